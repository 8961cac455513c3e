/* Each opponent rates the moves in its own way, and draws lots among the best. */
#include "base/random.h"
#include "duel/solver.h"

#include <limits.h>
#include <stdlib.h>

typedef enum taste { SAFE, RISKY, ANY } taste;

typedef struct lottery {
    rng generator;
    hunch_duel_move drawn;
    int best;
    size_t tied;
} lottery;

static void enter(lottery *lots, hunch_duel_move move, int rating)
{
    if (rating > lots->best) {
        lots->best = rating;
        lots->tied = 0;
    }
    if (rating == lots->best && rng_below(&lots->generator, ++lots->tied) == 0)
        lots->drawn = move;
}

static void enter_by_taste(lottery *lots, const hunch_board *board, hunch_faces mine, taste wanted)
{
    for (size_t question = 0; question < board->question_count; question++) {
        if (!board_splits(board, question, mine))
            continue;
        int yes = (int)faces_count(mine & board->questions[question].yes);
        int lopsidedness = abs(2 * yes - (int)faces_count(mine));
        const int ratings[] = {[SAFE] = -lopsidedness, [RISKY] = lopsidedness, [ANY] = 0};
        enter(lots, (hunch_duel_move){.index = question}, ratings[wanted]);
    }
}

static taste taste_of(hunch_opponent opponent, rng *generator)
{
    static const taste classic[] = {SAFE, SAFE, SAFE, SAFE, RISKY, RISKY, ANY};
    if (opponent == HUNCH_CLASSIC)
        return classic[rng_below(generator, sizeof classic / sizeof *classic)];
    return opponent == HUNCH_EVEN ? SAFE : ANY;
}

hunch_status hunch_opponent_move(hunch_duel_move *out, hunch_opponent opponent,
                                 hunch_solver *solver, hunch_faces mine, hunch_faces theirs,
                                 uint64_t seed, hunch_error *error)
{
    const hunch_board *board = solver_board(solver);
    TRY(board_check_position(board, mine, theirs, error));
    if ((unsigned)opponent > HUNCH_PERFECT)
        return FAIL(error, HUNCH_INVALID, IN_ENGLISH("%d is not an opponent"), (int)opponent);
    lottery lots = {.generator = {seed}, .best = INT_MIN};
    const hunch_duel_move guess = {
        .is_guess = true, .index = faces_nth(mine, rng_below(&lots.generator, faces_count(mine)))};
    if (opponent != HUNCH_PERFECT) {
        enter_by_taste(&lots, board, mine, taste_of(opponent, &lots.generator));
        *out = lots.tied ? lots.drawn : guess;
        return HUNCH_OK;
    }
    appraisal values;
    TRY(solver_appraise(&values, solver, mine, theirs, error));
    enter(&lots, guess, values.guess);
    for (size_t question = 0; question < board->question_count; question++)
        enter(&lots, (hunch_duel_move){.index = question}, values.questions[question]);
    *out = lots.drawn;
    out->is_approximate = values.is_approximate;
    return HUNCH_OK;
}
