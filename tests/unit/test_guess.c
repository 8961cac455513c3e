#include "support.h"

#include "guess/round.h"

#include <math.h>

typedef struct fixture {
    hunch_deck *deck;
    hunch_guesser *guesser;
    hunch_round *round;
} fixture;

static fixture start(hunch_deck *deck, unsigned turns)
{
    fixture made = {.deck = deck};
    assert_ok(hunch_guesser_new(&made.guesser, deck, &problem));
    assert_ok(hunch_round_new(&made.round, made.guesser, turns, 1, &problem));
    return made;
}

static void finish(fixture *used)
{
    hunch_round_free(used->round);
    hunch_guesser_free(used->guesser);
    hunch_deck_free(used->deck);
}

/* The turn on which the thing is guessed, or 0. The answer on turn `slip` is wrong. */
static unsigned play(const fixture *with, size_t thing, unsigned slip)
{
    hunch_round *round;
    unsigned won = 0;
    assert_ok(hunch_round_new(&round, with->guesser, 20, thing, &problem));
    for (unsigned turn = 1; !won && !hunch_round_player_won(round); turn++) {
        size_t index;
        if (hunch_round_next(round, &index) == HUNCH_ASK) {
            hunch_answer truth = cell_answer(deck_cell(with->deck, thing, index));
            hunch_round_answer(round, index, turn == slip ? HUNCH_YES - truth : truth);
        } else if (index == thing) {
            won = turn;
        } else {
            hunch_round_reject(round, index);
        }
    }
    hunch_round_free(round);
    return won;
}

static void a_slip_costs_turns_and_not_the_game(void **state)
{
    (void)state;
    fixture with = start(random_deck(&(rng){7}, 128, 60, 2), 20);
    unsigned truthful = 0, slipping = 0;
    for (size_t thing = 0; thing < 128; thing++) {
        unsigned clean = play(&with, thing, 0),
                 slipped = play(&with, thing, 1 + (unsigned)thing % 5);
        assert_in_range(clean, 1, 12);
        assert_in_range(slipped, 1, 20);
        truthful += clean;
        slipping += slipped;
    }
    assert_in_range(slipping - truthful, 128, 6 * 128);
    finish(&with);
}

static const char FOUR[] = "name,Same?,Lopsided?,Even?\nd,y,y,y\nc,y,n,y\nb,y,n,n\na,y,n,n\n";

static void it_asks_the_question_that_tells_most(void **state)
{
    (void)state;
    fixture with = start(deck_from_csv(FOUR), 20);
    size_t index;
    assert_int_equal(hunch_round_next(with.round, &index), HUNCH_ASK);
    assert_int_equal(index, 2);
    finish(&with);
}

static double confidence_after(hunch_answer answer)
{
    fixture with = start(deck_from_csv(FOUR), 20);
    hunch_round_answer(with.round, 1, answer);
    double confidence = hunch_round_confidence(with.round);
    finish(&with);
    return confidence;
}

static void doubtful_answers_weigh_less(void **state)
{
    (void)state;
    assert_true(confidence_after(HUNCH_PROBABLY) > confidence_after(HUNCH_UNKNOWN));
    assert_true(confidence_after(HUNCH_YES) > confidence_after(HUNCH_PROBABLY));
    assert_true(confidence_after(HUNCH_YES) < 1);
}

static void not_knowing_favours_a_doubtful_cell_less_and_less(void **state)
{
    (void)state;
    fixture with =
        start(deck_from_csv("name,A?,B?,C?\nsure,no,no,no\nvague,maybe,maybe,maybe\n"), 20);
    double odds = 1, gain = INFINITY;
    for (size_t question = 0; question < 3; question++) {
        hunch_round_answer(with.round, question, HUNCH_UNKNOWN);
        hunch_round_confidence(with.round);
        const double now = (double)with.round->weights[1] / with.round->weights[0];
        assert_true(now > odds && now / odds < gain);
        gain = now / odds;
        odds = now;
    }
    finish(&with);
}

static void twins_are_guessed_by_key_until_it_is_stumped(void **state)
{
    (void)state;
    fixture with = start(deck_from_csv("name,Same?\nd,y\nb,y\nc,y\na,y\n"), 20);
    static const size_t expected[] = {3, 1, 2, 0};
    size_t index;
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(hunch_round_player_won(with.round), i >= HUNCH_GUESSES);
        assert_int_equal(hunch_round_next(with.round, &index), HUNCH_GUESS);
        assert_int_equal(index, expected[i]);
        hunch_round_reject(with.round, index);
    }
    assert_int_equal(hunch_round_next(with.round, &index), HUNCH_STUMPED);
    finish(&with);
}

static void the_last_turn_is_a_guess(void **state)
{
    (void)state;
    fixture with = start(deck_from_csv(FOUR), 1);
    size_t index;
    assert_int_equal(hunch_round_next(with.round, &index), HUNCH_GUESS);
    hunch_round_reject(with.round, index);
    assert_true(hunch_round_player_won(with.round));
    finish(&with);
}

/* "Half?" tells most, but wastes a guess after a yes, where "Rare?" brings six things in reach. */
static void the_last_question_serves_the_guesses(void **state)
{
    (void)state;
    static const char table[] =
        "name,popularity,Half?,Rare?\n"
        "a,25,y,n\nb,25,y,n\nc,25,n,n\nd,7,n,y\ne,6,n,y\nf,6,n,y\ng,6,n,n\n";
    static const unsigned turns[] = {20, HUNCH_GUESSES + 1};
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        fixture with = start(deck_from_csv(table), turns[i]);
        size_t index;
        assert_int_equal(hunch_round_next(with.round, &index), HUNCH_ASK);
        assert_int_equal(index, i);
        finish(&with);
    }
}

/* The confidence shown for one of two twins, over its share of the weight. */
static double boldness(const char *table)
{
    fixture with = start(deck_from_csv(table), 20);
    const double shown = hunch_round_confidence(with.round);
    const double whole = (double)with.round->total_weight + with.round->stranger_weight;
    const double share = with.round->top_weight / whole;
    finish(&with);
    return shown / share;
}

static void raters_who_disagree_temper_the_confidence(void **state)
{
    (void)state;
    assert_true(fabs(boldness("name,A?,B?\na,3 of 3,0 of 3\nb,3 of 3,0 of 3\n") - 1) < 1e-9);
    assert_true(boldness("name,A?,B?\na,2 of 3,0 of 3\nb,2 of 3,0 of 3\n") < 0.85);
}

static bool asks_again_after_a_yes(const char *table)
{
    fixture with = start(deck_from_csv(table), 20);
    size_t index;
    hunch_round_answer(with.round, 0, HUNCH_YES);
    const bool asks = hunch_round_next(with.round, &index) == HUNCH_ASK;
    finish(&with);
    return asks;
}

static void nothing_follows_from_a_disputed_question(void **state)
{
    (void)state;
    assert_false(asks_again_after_a_yes("name,A?,B?\na,3 of 3,3 of 3\nb,3 of 3,3 of 3\n"
                                        "c,0 of 3,0 of 3\nd,0 of 3,0 of 3\n"));
    assert_true(asks_again_after_a_yes("name,A?,B?\na,3 of 3,3 of 3\nb,3 of 3,3 of 3\n"
                                       "c,1 of 3,0 of 3\nd,0 of 3,0 of 3\n"));
}

static void it_asks_before_it_tosses_a_coin(void **state)
{
    (void)state;
    fixture with = start(deck_from_csv("name,A?\na,y\nb,n\n"), 20);
    size_t index;
    assert_int_equal(hunch_round_next(with.round, &index), HUNCH_ASK);
    finish(&with);
}

static void an_empty_deck_is_stumped_at_once(void **state)
{
    (void)state;
    fixture with = start(random_deck(&(rng){1}, 0, 0, 2), 20);
    size_t index;
    assert_int_equal(hunch_round_next(with.round, &index), HUNCH_STUMPED);
    finish(&with);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slip_costs_turns_and_not_the_game),
        cmocka_unit_test(it_asks_the_question_that_tells_most),
        cmocka_unit_test(doubtful_answers_weigh_less),
        cmocka_unit_test(not_knowing_favours_a_doubtful_cell_less_and_less),
        cmocka_unit_test(twins_are_guessed_by_key_until_it_is_stumped),
        cmocka_unit_test(the_last_turn_is_a_guess),
        cmocka_unit_test(the_last_question_serves_the_guesses),
        cmocka_unit_test(raters_who_disagree_temper_the_confidence),
        cmocka_unit_test(nothing_follows_from_a_disputed_question),
        cmocka_unit_test(it_asks_before_it_tosses_a_coin),
        cmocka_unit_test(an_empty_deck_is_stumped_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
