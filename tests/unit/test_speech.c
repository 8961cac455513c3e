/* The forms of a translation that has a count in it. */
#include "support.h"

#include "base/plural_rule.h"
#include "core/speaking.h"

static void test_a_rule_of_several_forms(void **state)
{
    (void)state;
    static const char polish[] =
        "(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n";
    static const size_t forms[][2] = {{0, 2}, {1, 0},  {2, 1},  {4, 1},
                                      {5, 2}, {12, 2}, {22, 1}, {101, 2}};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++)
        assert_int_equal(plural_rule_apply(polish, forms[i][0]), forms[i][1]);
}

static const char *things(const char *tag, size_t count)
{
    speech words;
    assert_ok(speaking_find(&words, tag, &problem));
    const speech before = speech_choose(words);
    const char *format = translated_count("%zu thing", "%zu things", count);
    speech_choose(before);
    return format;
}

static void test_a_count_takes_its_languages_form(void **state)
{
    (void)state;
    assert_string_equal(things("en", 0), "%zu things");
    assert_string_equal(things("es", 0), "%zu cosas");
    assert_string_equal(things("fr", 0), "%zu chose");
    assert_string_equal(things("fr", 2), "%zu choses");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_rule_of_several_forms),
        cmocka_unit_test(test_a_count_takes_its_languages_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
