#include "support.h"

#include "base/encoding.h"
#include "base/english.h"
#include "base/text.h"

#include <stdio.h>

static void assert_folds(const char *text, const char *expected)
{
    char *folded = text_fold(text);
    assert_string_equal(folded, expected);
    free(folded);
}

static void folding_ignores_case_form_and_spacing_but_not_marks(void **state)
{
    (void)state;
    assert_folds("  Polar \t BEAR\u00A0", "polar bear");
    assert_folds("Straße", "strasse");
    assert_folds("An\u0303o", "año");
    assert_folds("ＯＷＬ", "owl");
    assert_folds("Rubik’s cube", "rubik's cube");
}

static void tidying_refuses_what_no_name_holds(void **state)
{
    (void)state;
    char *tidied, long_name[HUNCH_MAX_TEXT + 2] = "";
    assert_refused(text_tidy(&tidied, " \n", "the name", &problem), HUNCH_INVALID, "is empty");
    assert_refused(text_tidy(&tidied, "a\033[2J", "it", &problem), HUNCH_INVALID, "U+001B");
    assert_refused(text_tidy(&tidied, "caf\xE9", "it", &problem), HUNCH_INVALID, "UTF-8");
    memset(long_name, 'a', HUNCH_MAX_TEXT + 1);
    assert_refused(text_tidy(&tidied, long_name, "it", &problem), HUNCH_TOO_LARGE, "4096");
    assert_ok(text_tidy(&tidied, long_name + 1, "it", &problem));
    free(tidied);
}

static void width_counts_columns(void **state)
{
    (void)state;
    assert_int_equal(text_width("猫a"), 3);
    assert_int_equal(text_width("e\u0301"), 1);
    buffer clipped = {0};
    text_add_clipped(&clipped, "猫猫猫", 4);
    assert_string_equal(clipped.bytes, "猫…");
    buffer_free(&clipped);
}

static void distance_counts_a_swap_as_one_edit(void **state)
{
    (void)state;
    assert_int_equal(text_distance("girafe", "giraffe"), 1);
    assert_int_equal(text_distance("paly", "play"), 1);
    assert_int_equal(text_distance("año", "ano"), 1);
    assert_int_equal(text_distance("", "owl"), 3);
}

static void messages_are_printable_even_when_cut(void **state)
{
    (void)state;
    buffer text = {0};
    for (int i = 0; i < 400; i++)
        buffer_add_text(&text, "é");
    error_set(&problem, "\033\a%s", text.bytes);
    assert_memory_equal(problem.message, "??é", 4);
    size_t size = strlen(problem.message);
    assert_int_equal(text_valid_prefix(problem.message, size), size);
    buffer_free(&text);
}

static void assert_decodes(const char *bytes, size_t size, encoding source)
{
    decoded text;
    assert_ok(encoding_decode(&text, bytes, size, ENCODING_WINDOWS_1252, false, &problem));
    assert_int_equal(text.source, source);
    assert_int_equal(text.size, strlen("né€"));
    assert_memory_equal(text.text, "né€", text.size);
    decoded_free(&text);
}

static void each_encoding_gives_the_same_text(void **state)
{
    (void)state;
    assert_decodes("né€", 6, ENCODING_UTF8);
    assert_decodes("\uFEFFné€", 9, ENCODING_UTF8_BOM);
    assert_decodes("n\xE9\x80", 3, ENCODING_WINDOWS_1252);
    assert_decodes("\xFF\xFEn\0\xE9\0\xAC\x20", 8, ENCODING_UTF16_LE);
    assert_decodes("n\0\xE9\0\xAC\x20", 6, ENCODING_UTF16_LE);
    assert_decodes("\xFE\xFF\0n\0\xE9\x20\xAC", 8, ENCODING_UTF16_BE);

    decoded text;
    assert_refused(encoding_decode(&text, "é\n\xE9!", 5, ENCODING_WINDOWS_1252, false, &problem),
                   HUNCH_INVALID, "line 2");
    assert_refused(encoding_decode(&text, "ab\n\0", 4, ENCODING_WINDOWS_1252, false, &problem),
                   HUNCH_INVALID, "NUL");
}

static void articles_follow_the_sound(void **state)
{
    (void)state;
    assert_string_equal(english_article("emu"), "an");
    assert_string_equal(english_article("unicorn"), "a");
    assert_string_equal(english_article("triceratops"), "a");
    assert_string_equal(english_article("painting"), "a");
    assert_string_equal(english_article("hourglass"), "an");
    assert_string_equal(english_article("Paris"), "");
    assert_string_equal(english_article("the moon"), "");
}

static void ascii_folds_as_it_does_beside_other_letters(void **state)
{
    (void)state;
    for (char byte = 1; byte > 0; byte = (char)((byte + 1) % 0x80)) {
        char text[16];
        snprintf(text, sizeof text, "%cA%c%cz\u00AD", byte, byte, byte);
        char *by_unicode = text_fold(text);
        text[5] = '\0'; /* cuts off the soft hyphen, which folding drops */
        assert_folds(text, by_unicode);
        free(by_unicode);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(folding_ignores_case_form_and_spacing_but_not_marks),
        cmocka_unit_test(ascii_folds_as_it_does_beside_other_letters),
        cmocka_unit_test(tidying_refuses_what_no_name_holds),
        cmocka_unit_test(width_counts_columns),
        cmocka_unit_test(distance_counts_a_swap_as_one_edit),
        cmocka_unit_test(messages_are_printable_even_when_cut),
        cmocka_unit_test(each_encoding_gives_the_same_text),
        cmocka_unit_test(articles_follow_the_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
