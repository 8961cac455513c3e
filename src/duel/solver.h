/* The value of every move in a position, exact where the budget allows. */
#ifndef DUEL_SOLVER_H
#define DUEL_SOLVER_H

#include "duel/board.h"

enum {
    NO_SPLIT = -1,
    MOST_POSITIONS = 1500000 /* they take 36 MiB, and 45 MiB for a moment while growing */
};

/* Values count the pairs of secrets that the side to move wins. */
typedef struct appraisal {
    int pairs, best, guess;
    const int *questions; /* NO_SPLIT for one that may not be asked. Lent until the next call */
    bool is_approximate;
} appraisal;

/* As hunch_solver_new, with a budget of up to MOST_POSITIONS. */
hunch_status solver_create(hunch_solver **out, const hunch_board *board, size_t budget,
                           hunch_error *error);

/* Beyond the budget, it assumes that both sides could ask anything from their next turn on. */
hunch_status solver_appraise(appraisal *out, hunch_solver *solver, hunch_faces mine,
                             hunch_faces theirs, hunch_error *error);

/* The same, but beyond the budget it fails. */
hunch_status solver_appraise_exactly(appraisal *out, hunch_solver *solver, hunch_faces mine,
                                     hunch_faces theirs, hunch_error *error);

const hunch_board *solver_board(const hunch_solver *solver);
size_t solver_positions(const hunch_solver *solver);

#endif
