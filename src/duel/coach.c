#include "duel/coach.h"

#include "duel/solver.h"

/* A question that is as good as the guess comes first: it also scores points. */
static advice best_of(const appraisal *values, const hunch_board *board, hunch_faces mine)
{
    advice best = {{true, faces_nth(mine, 0), values->is_approximate},
                   (double)values->best / values->pairs};
    for (size_t question = board->question_count; question-- > 0;)
        if (values->questions[question] == values->best)
            best.move = (hunch_duel_move){false, question, values->is_approximate};
    return best;
}

hunch_status coach_hint(advice *out, const duel *played, size_t budget, hunch_error *error)
{
    const unsigned side = duel_mover(played);
    hunch_solver *solver;
    appraisal values;
    TRY(solver_create(&solver, played->board, budget, error));
    hunch_status status =
        solver_appraise(&values, solver, played->standing[side], played->standing[!side], error);
    if (status == HUNCH_OK)
        *out = best_of(&values, played->board, played->standing[side]);
    hunch_solver_free(solver);
    return status;
}

/* Backwards, so that the solver meets the small positions first and knows when to stop trying. */
static hunch_status review_turns(turn_review *out, const duel *played, hunch_solver *solver,
                                 hunch_error *error)
{
    for (size_t index = played->turn_count; index-- > 0;) {
        const duel_turn *turn = &played->turns[index];
        appraisal values;
        TRY(solver_appraise(&values, solver, turn->mine, turn->theirs, error));
        int value = turn->move.is_guess ? values.guess : values.questions[turn->move.index];
        out[index] = (turn_review){
            .chance = (double)value / values.pairs,
            .chance_after = turn->move.is_guess ? turn->yes : 1 - out[index + 1].best.chance,
            .best = best_of(&values, played->board, turn->mine),
            .could_be_better = value < values.best,
        };
    }
    return HUNCH_OK;
}

hunch_status coach_review(turn_review *out, const duel *played, size_t budget, hunch_error *error)
{
    hunch_solver *solver;
    TRY(solver_create(&solver, played->board, budget, error));
    hunch_status status = review_turns(out, played, solver, error);
    hunch_solver_free(solver);
    return status;
}
