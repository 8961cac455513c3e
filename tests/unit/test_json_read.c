#include "support.h"

#include "base/json_read.h"

#include <float.h>
#include <math.h>
#include <stdio.h>

static hunch_status read_json(json_t **out, const char *text)
{
    return json_read(out, text, strlen(text), &problem);
}

static void assert_real(const char *text, double expected)
{
    json_t *value;
    assert_ok(read_json(&value, text));
    const double real = json_real_value(value);
    assert_true(json_is_real(value));
    assert_memory_equal(&real, &expected, sizeof real);
    json_decref(value);
}

static void every_double_comes_back(void **state)
{
    (void)state;
    rng generator = {1};
    for (int trial = 0; trial < 5000; trial++) {
        const uint64_t bits = rng_next(&generator);
        double real;
        char text[40];
        memcpy(&real, &bits, sizeof real);
        snprintf(text, sizeof text, "%.16e", real);
        if (isfinite(real))
            assert_real(text, real);
    }
}

static void numbers_are_exact_at_the_edges(void **state)
{
    (void)state;
    assert_real("0.3", 0.3);
    assert_real("1e23", 1e23);
    assert_real("-0.0", -0.0);
    assert_real("0e999", 0);
    assert_real("1e-99999999999999999999999", 0);
    assert_real("4.9e-324", DBL_TRUE_MIN);
    assert_real("1.7976931348623158e308", DBL_MAX);
    json_t *value;
    assert_refused(read_json(&value, "1.7976931348623159e308"), HUNCH_INVALID, "too large");
    assert_refused(read_json(&value, "1e99999999999999999999999"), HUNCH_INVALID, "too large");
    assert_refused(read_json(&value, "9223372036854775808"), HUNCH_INVALID, "too large");
    assert_refused(read_json(&value, "-9223372036854775809"), HUNCH_INVALID, "too large");
    assert_ok(read_json(&value, "-9223372036854775808"));
    assert_true(json_integer_value(value) == INT64_MIN);
    json_decref(value);
}

static void a_distant_digit_breaks_a_tie(void **state)
{
    (void)state;
    char text[2100];
    snprintf(text, sizeof text, "9007199254740993.%02000d", 0);
    assert_real(text, 9007199254740992.0);
    snprintf(text, sizeof text, "9007199254740993.%02000d", 1);
    assert_real(text, 9007199254740994.0);
    snprintf(text, sizeof text, "0.%02000de2000", 7);
    assert_real(text, 7);
}

static void any_byte_is_noticed_anywhere_in_a_text(void **state)
{
    (void)state;
    for (size_t at = 1; at <= 20; at++) {
        for (int byte = 1; byte <= UINT8_MAX; byte++) {
            char text[] = "\"nnnnnnnnnnnnnnnnnnnn, and é after it\"";
            text[at] = (char)byte;
            json_t *own = NULL, *theirs = json_loads(text, JSON_DECODE_ANY, NULL);
            assert_int_equal(read_json(&own, text), theirs ? HUNCH_OK : HUNCH_INVALID);
            assert_true(!theirs || json_equal(own, theirs));
            json_decref(own);
            json_decref(theirs);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_double_comes_back),
        cmocka_unit_test(numbers_are_exact_at_the_edges),
        cmocka_unit_test(a_distant_digit_breaks_a_tie),
        cmocka_unit_test(any_byte_is_noticed_anywhere_in_a_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
