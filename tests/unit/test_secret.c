/* The secret thing of the reverse game, and the field of things that it may still be. */
#include "support.h"

#include "ask/secret.h"
#include "ask/understand.h"

static void the_field_keeps_the_secret_and_ideas_divide_it(void **state)
{
    (void)state;
    rng generator = {7};
    const deck_filter nothing = {0};
    hunch_deck *deck = random_deck(&generator, 300, 40, 2);
    hunch_guesser *guesser;
    lexicon *known;
    assert_ok(hunch_guesser_new(&guesser, deck, &problem));
    assert_ok(lexicon_new(&known, deck, &problem));
    const oracle from = {known, guesser};
    field left = {0};
    bool was_drawn[300] = {false};
    for (uint64_t day = 0; day < 300; day++) {
        size_t secret, ideas[MOST_IDEAS], turns = 0;
        assert_ok(field_begin(&left, from, &nothing, &problem));
        assert_ok(secret_draw(
            &secret, &left, (secret_terms){SIZE_MAX, DIFFICULTY_MEDIUM, .number = day}, &problem));
        assert_false(was_drawn[secret]);
        was_drawn[secret] = true;
        for (; field_list_ideas(ideas, &left) > 0; turns++) {
            const meaning asked = meaning_of_question(known, ideas[0]);
            const size_t at_worst = field_left_at_worst(&left, &asked);
            field_narrow(&left, &asked, oracle_answer(&from, &asked, secret).answer);
            assert_true(left.count <= at_worst);
        }
        assert_true(left.count == 1 && left.things[0] == secret && turns <= 10);
    }
    field_free(&left);
    lexicon_free(known);
    hunch_guesser_free(guesser);
    hunch_deck_free(deck);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_field_keeps_the_secret_and_ideas_divide_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
