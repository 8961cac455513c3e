/* What the guesser makes of a deck and its lessons, on decks of families. */
#include "support.h"

#include "guess/round.h"

#include <stdio.h>

enum { FAMILY = 10, THINGS = 200, QUESTIONS = 60, MOST_THINGS = THINGS + 8 };

typedef struct fixture {
    hunch_deck *deck;
    hunch_guesser *guesser;
    cell lessons[QUESTIONS][MOST_THINGS];
} fixture;

/* The first 40 questions are answered alike by a whole family. */
static hunch_deck *family_deck(size_t things)
{
    hunch_deck *deck = random_deck(&(rng){5}, things, QUESTIONS, 3);
    for (size_t thing = 0; thing < things; thing++)
        for (size_t question = 0; question < 40; question++)
            deck->questions[question].cells[thing] =
                deck_cell(deck, thing - thing % FAMILY, question);
    return deck;
}

static fixture *start(hunch_deck *deck)
{
    fixture *made = test_calloc(1, sizeof *made);
    made->deck = deck;
    assert_ok(hunch_guesser_new(&made->guesser, deck, &problem));
    return made;
}

static void finish(fixture *used)
{
    hunch_guesser_free(used->guesser);
    hunch_deck_free(used->deck);
    test_free(used);
}

static hunch_answer truth(const fixture *with, size_t thing, size_t question)
{
    return cell_answer(deck_cell(with->deck, thing, question));
}

static void hear(fixture *with, size_t thing, size_t question, hunch_answer answer)
{
    cell base[MOST_THINGS], *lessons = with->lessons[question];
    lessons[thing] = cell_add(lessons[thing], cell_from_answer(answer));
    deck_get_column(base, with->deck, question);
    assert_ok(guesser_load_column(with->guesser, question, base, lessons, &problem));
    assert_ok(guesser_prepare(with->guesser, &problem));
}

static float chance(const fixture *with, size_t thing, size_t question)
{
    const hunch_guesser *guesser = with->guesser;
    return guesser->model.level_chance[belief_level(guesser->columns[question].beliefs[thing])];
}

static size_t first_with(const fixture *with, size_t question, hunch_answer answer)
{
    size_t thing = 0;
    while (truth(with, thing, question) != answer)
        thing++;
    return thing;
}

/* The turn on which `name` is guessed for the answers of `like`, or 0. */
static unsigned play(const fixture *with, size_t like, const char *name, uint64_t *signature)
{
    hunch_round *round;
    unsigned won = 0;
    assert_ok(hunch_round_new(&round, with->guesser, 20, like, &problem));
    for (unsigned turn = 1; !won && !hunch_round_player_won(round); turn++) {
        size_t index;
        if (hunch_round_next(round, &index) == HUNCH_ASK) {
            *signature = *signature * 31 + index;
            hunch_round_answer(round, index, truth(with, like, index));
        } else if (strcmp(with->deck->things[index].name, name) == 0) {
            won = turn;
        } else {
            hunch_round_reject(round, index);
        }
    }
    hunch_round_free(round);
    return won;
}

static void a_cell_leans_to_its_family_unless_many_answers_hold_it(void **state)
{
    (void)state;
    fixture *plain = start(family_deck(THINGS));
    const size_t odd = first_with(plain, 0, HUNCH_YES), usual_no = first_with(plain, 0, HUNCH_NO);
    hunch_deck *deck = family_deck(THINGS);
    deck->questions[0].cells[odd] = (cell){0, 1};
    deck->questions[0].cells[odd + 1] = (cell){0, 50};
    deck->questions[0].cells[odd + 2] = (cell){0, 0};
    fixture *with = start(deck);
    assert_true(chance(with, odd, 0) > 5 * chance(with, usual_no, 0));
    assert_true(chance(with, odd + 1, 0) < chance(with, odd, 0) / 5);
    assert_true(chance(with, odd + 2, 0) > 0.5F);
    assert_int_equal(guesser_answer(with->guesser, odd, 0), HUNCH_NO);
    assert_int_equal(guesser_answer(with->guesser, odd + 2, 0), HUNCH_UNKNOWN);
    finish(plain);
    finish(with);
}

static void a_large_deck_still_finds_its_families(void **state)
{
    (void)state;
    enum { MANY = 4500 };
    fixture *with = start(family_deck(MANY));
    size_t kin = 0;
    for (size_t thing = 0; thing < MANY; thing++)
        kin += with->guesser->base.neighbours[thing][0] / FAMILY == thing / FAMILY;
    assert_in_range(kin, MANY * 9 / 10, MANY);
    finish(with);
}

static void lessons_about_a_question_reach_things_never_played(void **state)
{
    (void)state;
    fixture *with = start(family_deck(THINGS));
    const size_t unplayed = first_with(with, 1, HUNCH_YES);
    const float before = chance(with, unplayed, 1), elsewhere = chance(with, unplayed, 2);
    for (size_t thing = unplayed + FAMILY; thing < THINGS; thing++)
        hear(with, thing, 1, HUNCH_NO);
    assert_true(before > 0.7F && chance(with, unplayed, 1) < 0.3F);
    assert_true(chance(with, unplayed, 2) == elsewhere);
    finish(with);
}

static void one_mischievous_lesson_spoils_nothing(void **state)
{
    (void)state;
    for (size_t victim = 3; victim < THINGS; victim += 25) {
        fixture *with = start(family_deck(THINGS));
        uint64_t signature = 0;
        const char *name = with->deck->things[victim].name;
        const unsigned before = play(with, victim, name, &signature);
        for (size_t question = 0; question < QUESTIONS; question += 2)
            hear(with, victim, question, HUNCH_YES - truth(with, victim, question));
        assert_in_range(play(with, victim, name, &signature), 1, before + 4);
        assert_false(
            answers_disagree(guesser_answer(with->guesser, victim, 0), truth(with, victim, 0)));
        finish(with);
    }
}

/* It is like the thing `like` on the even questions. */
static size_t teach(fixture *with, size_t like)
{
    char name[32];
    snprintf(name, sizeof name, "like %zu", like);
    assert_ok(hunch_deck_add_thing(with->deck, name, &problem));
    for (size_t question = 0; question < QUESTIONS; question += 2)
        hear(with, with->deck->thing_count - 1, question, truth(with, like, question));
    return with->deck->thing_count - 1;
}

static void a_taught_thing_borrows_from_its_lookalikes(void **state)
{
    (void)state;
    fixture *with = start(family_deck(THINGS));
    const size_t taught = teach(with, 55);
    for (size_t question = 1; question < 40; question += 2) {
        assert_int_equal(guesser_answer(with->guesser, taught, question), HUNCH_UNKNOWN);
        assert_int_equal(chance(with, taught, question) > 0.4F,
                         truth(with, 55, question) == HUNCH_YES);
    }
    finish(with);
}

static void the_order_of_teaching_changes_no_game(void **state)
{
    (void)state;
    fixture *forwards = start(family_deck(THINGS)), *backwards = start(family_deck(THINGS));
    for (size_t i = 0; i < 8; i++) {
        teach(forwards, 20 * i);
        teach(backwards, 20 * (7 - i));
    }
    for (size_t thing = 0; thing < THINGS; thing += 5) {
        uint64_t one = 0, other = 0;
        const char *name = forwards->deck->things[thing].name;
        assert_int_equal(play(forwards, thing, name, &one), play(backwards, thing, name, &other));
        assert_int_equal(one, other);
    }
    finish(forwards);
    finish(backwards);
}

static void a_thousand_contradictions_rule_nothing_out(void **state)
{
    (void)state;
    fixture *with = start(family_deck(THINGS));
    hunch_round *round;
    assert_ok(hunch_round_new(&round, with->guesser, 2000, 1, &problem));
    for (size_t turn = 0; turn < 1000; turn++)
        hunch_round_answer(round, turn % QUESTIONS, truth(with, 7, turn % QUESTIONS));
    assert_true(hunch_round_confidence(round) > 0.99);
    for (size_t turn = 0; turn < 5 * QUESTIONS; turn++)
        hunch_round_answer(round, turn % QUESTIONS, truth(with, 150, turn % QUESTIONS));
    hunch_candidate leader;
    assert_int_equal(hunch_round_candidates(round, &leader, 1), 1);
    assert_int_equal(leader.thing, 150);
    hunch_round_free(round);
    finish(with);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cell_leans_to_its_family_unless_many_answers_hold_it),
        cmocka_unit_test(a_large_deck_still_finds_its_families),
        cmocka_unit_test(lessons_about_a_question_reach_things_never_played),
        cmocka_unit_test(one_mischievous_lesson_spoils_nothing),
        cmocka_unit_test(a_taught_thing_borrows_from_its_lookalikes),
        cmocka_unit_test(the_order_of_teaching_changes_no_game),
        cmocka_unit_test(a_thousand_contradictions_rule_nothing_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
