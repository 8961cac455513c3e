/* The built-in decks' wordings. Two that read alike must mean the same, or one of them would get
 * the other's answer. */
#include "support.h"

#include "ask/understand.h"
#include "base/language_files.h"
#include "core/deck_language.h"
#include "store/built_in.h"

static bool means(const lexicon *known, const understanding *read, const phrase *said)
{
    const claim *only = read->asked.claims;
    return !read->doubt && read->asked.count == 1 && only->kind == CLAIM_FORMULA &&
           !only->is_negated &&
           formula_is_same(&known->formulas[only->phrase->formula],
                           &known->formulas[said->formula]);
}

/* Prints what it was taken for, if that is something else. */
static bool is_taken_for_itself(const lexicon *known, const phrase *said)
{
    understanding read;
    buffer typed = {0}, taken = {0};
    buffer_add(&typed, said->text.start, said->text.size);
    assert_ok(understand(&read, known, buffer_text(&typed), &problem));
    const bool is_itself = means(known, &read, said);
    if (!is_itself) {
        if (!read.doubt)
            meaning_add_text(&taken, &read.asked, known);
        print_error("%s: \"%s\" was taken for \"%s\"\n", known->deck->language, buffer_text(&typed),
                    buffer_text(&taken));
    }
    buffer_free(&typed);
    buffer_free(&taken);
    return is_itself;
}

static size_t count_mistaken(const hunch_deck *deck)
{
    lexicon *known;
    size_t mistaken = 0;
    assert_ok(lexicon_new(&known, deck, &problem));
    assert_true(known->phrase_count > deck->question_count);
    for (size_t i = 0; i < known->phrase_count; i++)
        mistaken += !is_taken_for_itself(known, &known->phrases[i]);
    lexicon_free(known);
    return mistaken;
}

static void assert_each_phrase_is_taken_for_itself(const char *name)
{
    const built_in *source = built_in_find(name);
    hunch_deck *deck, *translated;
    assert_ok(hunch_deck_read(&deck, source->start, (size_t)(source->end - source->start), NULL,
                              &problem));
    size_t mistaken = count_mistaken(deck);
    for (size_t number = ENGLISH + 1; language_code(number); number++) {
        deck_translation words;
        assert_ok(deck_find_translation(&words, name, "en", true, language_code(number), &problem));
        assert_ok(deck_new_translation(&translated, deck, &words, &problem));
        mistaken += count_mistaken(translated);
        hunch_deck_free(translated);
    }
    hunch_deck_free(deck);
    assert_int_equal(mistaken, 0);
}

static void each_wording_of_things_is_taken_for_itself(void **state)
{
    (void)state;
    assert_each_phrase_is_taken_for_itself("things");
}

static void each_wording_of_faces_is_taken_for_itself(void **state)
{
    (void)state;
    assert_each_phrase_is_taken_for_itself("faces");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_wording_of_things_is_taken_for_itself),
        cmocka_unit_test(each_wording_of_faces_is_taken_for_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
