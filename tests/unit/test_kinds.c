/* Kinds, popularity and requirements, from a deck to a round. */
#include "support.h"

#include "deck/edit.h"
#include "deck/requirements.h"
#include "guess/round.h"

static const char DOGS[] = "name,kind_of,popularity,Barks?,Curly?,Small?,Purrs?,Big?\n"
                           "poodle,dog,10,yes,yes,no,no,no\n"
                           "dog,,100,yes,no,no,no,no\n"
                           "pug,dog,10,yes,no,yes,no,no\n"
                           "toy poodle,poodle,,?,yes,yes,no,no\n"
                           "cat,,100,no,no,yes,yes,no\n"
                           "cow,,10,no,no,no,no,yes\n";
enum { POODLE, DOG, PUG, TOY_POODLE, CAT, COW };
enum { BARKS, CURLY, SMALL, PURRS, BIG };

typedef struct playing {
    hunch_deck *deck;
    hunch_guesser *guesser;
    hunch_round *round;
} playing;

static playing start(hunch_deck *deck)
{
    playing made = {.deck = deck};
    assert_ok(hunch_guesser_new(&made.guesser, deck, &problem));
    assert_ok(hunch_round_new(&made.round, made.guesser, 20, 1, &problem));
    return made;
}

static void finish(const playing *game)
{
    hunch_round_free(game->round);
    hunch_guesser_free(game->guesser);
    hunch_deck_free(game->deck);
}

/* The odds of one thing against another. */
static double odds(const playing *game, size_t first, size_t second)
{
    hunch_round_confidence(game->round);
    return (double)game->round->weights[first] / game->round->weights[second];
}

static void a_round_starts_from_popularity_and_games_raise_it(void **state)
{
    (void)state;
    playing game = start(deck_from_csv(DOGS));
    assert_float_equal(odds(&game, CAT, COW), 10, 0.01);
    finish(&game);
    hunch_deck *deck = deck_from_csv(DOGS);
    deck->things[COW].games = 400;
    game = start(deck);
    assert_true(odds(&game, CAT, COW) < 1);
    finish(&game);
}

static void close_favours_the_members_and_costs_no_guess(void **state)
{
    (void)state;
    const playing game = start(deck_from_csv(DOGS));
    const double before = odds(&game, TOY_POODLE, COW);
    hunch_round_close(game.round, DOG);
    assert_true(odds(&game, TOY_POODLE, COW) > 5 * before);
    assert_float_equal(odds(&game, DOG, COW), 0, 0);
    assert_int_equal(game.round->turns_used, 1);
    assert_int_equal(round_guesses_left(game.round), HUNCH_GUESSES);
    finish(&game);
}

static void a_plain_no_lowers_the_members_and_never_rules_them_out(void **state)
{
    (void)state;
    const playing game = start(deck_from_csv(DOGS));
    size_t next;
    hunch_round_reject(game.round, DOG);
    hunch_round_reject(game.round, CAT);
    assert_true(odds(&game, POODLE, COW) > 0.1 && odds(&game, POODLE, COW) < 0.6);
    while (hunch_round_next(game.round, &next) == HUNCH_ASK)
        hunch_round_answer(game.round, next, cell_answer(deck_cell(game.deck, POODLE, next)));
    assert_int_equal(next, POODLE);
    finish(&game);
}

static void kinds_share_their_answers(void **state)
{
    (void)state;
    const playing game = start(deck_from_csv(DOGS));
    assert_int_equal(guesser_answer(game.guesser, DOG, CURLY), HUNCH_PROBABLY_NOT);
    assert_int_equal(guesser_answer(game.guesser, DOG, PURRS), HUNCH_NO);
    assert_int_equal(guesser_answer(game.guesser, POODLE, SMALL), HUNCH_NO);
    assert_int_equal(guesser_answer(game.guesser, TOY_POODLE, BARKS), HUNCH_YES);
    finish(&game);
}

static void members_move_up_when_their_kind_is_removed(void **state)
{
    (void)state;
    hunch_deck *deck = deck_from_csv(DOGS);
    assert_refused(deck_set_kind(deck, DOG, TOY_POODLE, &problem), HUNCH_INVALID, "of itself");
    assert_ok(deck_replace_thing(deck, POODLE, NULL, &problem));
    assert_string_equal(deck->things[deck_thing_by_key(deck, "toy poodle")].kind_of, "dog");
    hunch_deck_free(deck);
}

static void requirements_settle_forwards_backwards_and_in_chains(void **state)
{
    (void)state;
    hunch_deck *deck = deck_from_csv(DOGS);
    assert_ok(deck_add_requirement(deck, CURLY, (requirement){BARKS, true}, &problem));
    assert_ok(deck_add_requirement(deck, BARKS, (requirement){PURRS, false}, &problem));
    const playing game = start(deck);
    static const struct {
        size_t question;
        hunch_answer answer;
        const char *settles;
    } cases[] = {{CURLY, HUNCH_YES, "xx.x."}, {PURRS, HUNCH_PROBABLY, "xx.x."},
                 {BARKS, HUNCH_NO, "xx..."},  {CURLY, HUNCH_NO, ".x..."},
                 {PURRS, HUNCH_NO, "...x."},  {CURLY, HUNCH_UNKNOWN, "....."}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hunch_round *round;
        char found[] = ".....";
        assert_ok(hunch_round_new(&round, game.guesser, 20, 1, &problem));
        hunch_round_answer(round, cases[i].question, cases[i].answer);
        for (size_t question = 0; question <= BIG; question++)
            found[question] = settled_covers(&round->decided, question) ? 'x' : '.';
        assert_string_equal(found, cases[i].settles);
        hunch_round_free(round);
    }
    finish(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_starts_from_popularity_and_games_raise_it),
        cmocka_unit_test(close_favours_the_members_and_costs_no_guess),
        cmocka_unit_test(a_plain_no_lowers_the_members_and_never_rules_them_out),
        cmocka_unit_test(kinds_share_their_answers),
        cmocka_unit_test(members_move_up_when_their_kind_is_removed),
        cmocka_unit_test(requirements_settle_forwards_backwards_and_in_chains),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
