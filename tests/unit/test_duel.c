#include "support.h"

#include "duel/coach.h"
#include "duel/solver.h"

#include <math.h>

enum { SMALL = 9 };

static hunch_board *random_board(rng *generator, size_t faces, size_t questions, size_t one_in)
{
    hunch_board *board;
    assert_ok(board_create(&board, faces, questions, &problem));
    for (size_t i = 0; i < questions * faces; i++)
        if (rng_below(generator, one_in) == 0)
            board->questions[i / faces].yes |= faces_one(i % faces);
    return board;
}

static hunch_solver *solver_for(const hunch_board *board)
{
    hunch_solver *solver;
    assert_ok(hunch_solver_new(&solver, board, &problem));
    return solver;
}

static int16_t plain_memory[1 << SMALL][1 << SMALL];
static int plain_wins(const hunch_board *board, hunch_faces mine, hunch_faces theirs);

static int plain_question(const hunch_board *board, hunch_faces mine, hunch_faces theirs,
                          size_t question)
{
    hunch_faces yes = mine & board->questions[question].yes;
    if (yes == 0 || yes == mine)
        return NO_SPLIT;
    return (int)(faces_count(mine) * faces_count(theirs)) - plain_wins(board, theirs, yes) -
           plain_wins(board, theirs, mine ^ yes);
}

static int plain_wins(const hunch_board *board, hunch_faces mine, hunch_faces theirs)
{
    if (!plain_memory[mine][theirs]) {
        int best = (int)faces_count(theirs);
        for (size_t question = 0; question < board->question_count; question++) {
            int value = plain_question(board, mine, theirs, question);
            best = MAX(best, value);
        }
        plain_memory[mine][theirs] = (int16_t)best;
    }
    return plain_memory[mine][theirs];
}

static void the_solver_agrees_with_brute_force(void **state)
{
    (void)state;
    rng generator = {1};
    int with_twins = 0;
    for (int round = 0; round < 600; round++) {
        size_t faces = 4 + rng_below(&generator, SMALL - 3),
               questions = 1 + rng_below(&generator, 9);
        hunch_board *board = random_board(&generator, faces, questions, 2 + (size_t)round % 3);
        hunch_solver *solver = solver_for(board);
        with_twins += faces_count(board_twins(board, 0)) > 1;
        memset(plain_memory, 0, sizeof plain_memory);
        hunch_faces all = hunch_board_faces(board), mine = all, theirs = all;
        for (int position = 0; position < 10; position++) {
            appraisal values;
            assert_ok(solver_appraise_exactly(&values, solver, mine, theirs, &problem));
            assert_int_equal(values.best, plain_wins(board, mine, theirs));
            for (size_t question = 0; question < questions; question++)
                assert_int_equal(values.questions[question],
                                 plain_question(board, mine, theirs, question));
            mine = 1 + rng_below(&generator, all);
            theirs = 1 + rng_below(&generator, all);
        }
        hunch_solver_free(solver);
        hunch_board_free(board);
    }
    assert_in_range(with_twins, 100, 500);
}

/* Splits of every size are on offer in every position, as in the game of Cushing and others. */
static void the_free_game_is_worth_five_ninths(void **state)
{
    (void)state;
    hunch_board *board;
    assert_ok(board_create(&board, 24, 23, &problem));
    for (size_t question = 0; question < 23; question++)
        board->questions[question].yes = faces_first(question + 1);
    hunch_solver *solver = solver_for(board);
    unsigned wins;
    assert_ok(hunch_solver_wins(&wins, solver, faces_first(24), faces_first(24), &problem));
    assert_int_equal(wins, 576 * 5 / 9);
    assert_refused(hunch_solver_wins(&wins, solver, 0, 1, &problem), HUNCH_INVALID, "one face");
    hunch_solver_free(solver);
    hunch_board_free(board);
}

/* Question 0 is safe, 1 risky, 2 and 3 neither, and 4 splits nothing. */
static void assert_mix(hunch_opponent opponent, const double expected[5])
{
    enum { DRAWS = 28000 };
    static const hunch_faces traits[] = {0x0F, 0x01, 0x07, 0x30, 0xFF};
    hunch_board *board;
    assert_ok(board_create(&board, 8, 5, &problem));
    for (size_t question = 0; question < 5; question++)
        board->questions[question].yes = traits[question];
    hunch_solver *solver = solver_for(board);
    int asked[5] = {0};
    for (uint64_t seed = 0; seed < DRAWS; seed++) {
        hunch_duel_move move;
        assert_ok(hunch_opponent_move(&move, opponent, solver, 0xFF, 0x01, seed, &problem));
        assert_false(move.is_guess);
        asked[move.index]++;
    }
    for (size_t question = 0; question < 5; question++)
        assert_true(fabs((double)asked[question] / DRAWS - expected[question]) <=
                    (expected[question] > 0 ? 0.01 : 0));
    hunch_solver_free(solver);
    hunch_board_free(board);
}

static void opponents_ask_in_their_proportions(void **state)
{
    (void)state;
    const double any = 1.0 / 7 / 4;
    assert_mix(HUNCH_CLASSIC, (double[]){4.0 / 7 + any, 2.0 / 7 + any, any, any, 0});
    assert_mix(HUNCH_EASY, (double[]){0.25, 0.25, 0.25, 0.25, 0});
    assert_mix(HUNCH_EVEN, (double[]){1, 0, 0, 0, 0});
}

static void twins_force_a_guess_and_perfect_gambles_when_behind(void **state)
{
    (void)state;
    hunch_board *board;
    assert_ok(board_create(&board, 3, 1, &problem));
    board->questions[0].yes = 0x1;
    hunch_solver *solver = solver_for(board);
    for (hunch_opponent opponent = HUNCH_EASY; opponent <= HUNCH_PERFECT; opponent++) {
        hunch_duel_move move;
        assert_ok(hunch_opponent_move(&move, opponent, solver, 0x6, 0x7, 1, &problem));
        assert_true(move.is_guess && move.index > 0);
        assert_ok(hunch_opponent_move(&move, opponent, solver, 0x3, 0x1, 1, &problem));
        assert_int_equal(move.is_guess, opponent == HUNCH_PERFECT);
    }
    hunch_solver_free(solver);
    hunch_board_free(board);
}

static void perfect_play_wins_as_often_as_the_solver_says(void **state)
{
    (void)state;
    hunch_board *board = random_board(&(rng){5}, 12, 7, 3);
    hunch_solver *solver = solver_for(board);
    unsigned wins;
    match_result result;
    assert_ok(hunch_solver_wins(&wins, solver, 0xFFF, 0xFFF, &problem));
    assert_ok(duel_match(&result, board, (hunch_opponent[]){HUNCH_PERFECT, HUNCH_PERFECT}, 20000, 1,
                         &problem));
    assert_true(fabs((double)result.first_wins / 20000 - wins / 144.0) < 0.012);
    hunch_solver_free(solver);
    hunch_board_free(board);
}

static void the_coach_sees_a_missed_guess(void **state)
{
    (void)state;
    hunch_board *board;
    assert_ok(board_create(&board, 3, 2, &problem));
    board->questions[0].yes = 0x1;
    board->questions[1].yes = 0x2;
    duel played;
    duel_start(&played, board, 0, 2);
    duel_play(&played, (hunch_duel_move){.index = 0});
    duel_play(&played, (hunch_duel_move){.index = 0});
    assert_non_null(duel_refusal(&played, (hunch_duel_move){.index = 0}));
    assert_non_null(duel_refusal(&played, (hunch_duel_move){.is_guess = true, .index = 0}));
    duel_play(&played, (hunch_duel_move){.index = 1});
    duel_play(&played, (hunch_duel_move){.is_guess = true, .index = 0});
    assert_true(duel_winner(&played) == 1 && duel_points(&played, 0) == 20);

    turn_review turns[4];
    assert_ok(coach_review(turns, &played, MOST_POSITIONS, &problem));
    assert_false(turns[0].could_be_better);
    assert_true(turns[1].chance_after == 0.5);
    assert_true(turns[2].could_be_better && turns[2].best.move.is_guess);
    assert_true(turns[2].chance == 0 && turns[2].best.chance == 0.5);
    assert_true(turns[3].chance_after == 1);
    hunch_board_free(board);
}

static void a_deal_has_no_twins_and_only_clear_questions(void **state)
{
    (void)state;
    rng generator = {9};
    hunch_deck *deck = random_deck(&generator, 150, 14, 3);
    for (size_t thing = 0; thing < 150; thing += 2)
        assert_ok(deck_set_cell(deck, thing, rng_below(&generator, 14), (cell){CELL_PROBABLY, 1},
                                &problem));
    size_t first_things = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        hunch_board *board;
        assert_ok(hunch_board_new(&board, deck, seed % 2 ? 40 : 0, seed, &problem));
        assert_int_equal(hunch_board_face_count(board), seed % 2 ? 40 : 24);
        first_things |= (size_t)1 << hunch_board_thing(board, 0) % 32;
        for (size_t face = 0; face < board->face_count; face++) {
            assert_int_equal(faces_count(board_twins(board, face)), 1);
            for (size_t i = 0; i < hunch_board_question_count(board); i++)
                assert_int_equal(
                    deck_cell(deck, hunch_board_thing(board, face), hunch_board_question(board, i))
                        .yes,
                    faces_have(hunch_board_yes(board, i), face) ? CELL_YES : 0);
        }
        hunch_board_free(board);
    }
    assert_true(faces_count(first_things) > 2);
    hunch_deck_free(deck);
}

static void a_deck_that_makes_no_board_gets_the_reason(void **state)
{
    (void)state;
    static const struct {
        const char *table;
        size_t faces;
        const char *reason;
    } cases[] = {
        {"name,A?\na,y\n", 0, "has only 1"},
        {"name,A?\na,y\nb,maybe\n", 0, "no question has a clear yes or no"},
        {"name,A?\na,y\nb,y\n", 0, "answer alike"},
        {"name,A?\na,y\nb,n\nc,n\n", 3, "only 2 of the things apart"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hunch_board *board;
        hunch_deck *deck = deck_from_csv(cases[i].table);
        assert_refused(hunch_board_new(&board, deck, cases[i].faces, 1, &problem), HUNCH_INVALID,
                       cases[i].reason);
        hunch_deck_free(deck);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solver_agrees_with_brute_force),
        cmocka_unit_test(the_free_game_is_worth_five_ninths),
        cmocka_unit_test(opponents_ask_in_their_proportions),
        cmocka_unit_test(twins_force_a_guess_and_perfect_gambles_when_behind),
        cmocka_unit_test(perfect_play_wins_as_often_as_the_solver_says),
        cmocka_unit_test(the_coach_sees_a_missed_guess),
        cmocka_unit_test(a_deal_has_no_twins_and_only_clear_questions),
        cmocka_unit_test(a_deck_that_makes_no_board_gets_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
