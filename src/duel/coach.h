/* Advice from the solver. A chance counts every pair of secrets that the answers still allow, and
 * assumes best play by both sides from there on. A budget is the solver's, in positions. */
#ifndef DUEL_COACH_H
#define DUEL_COACH_H

#include "duel/duel.h"

/* A best move for the side to move, and its chance. A guess names the first face standing. */
typedef struct advice {
    hunch_duel_move move;
    double chance;
} advice;

typedef struct turn_review {
    double chance;       /* the mover's, with the move that was made and before its answer */
    double chance_after; /* the mover's, once it was answered */
    advice best;
    bool could_be_better;
} turn_review;

hunch_status coach_hint(advice *out, const duel *played, size_t budget, hunch_error *error);

/* Fills in one entry for each turn of a finished game. */
hunch_status coach_review(turn_review *out, const duel *played, size_t budget, hunch_error *error);

#endif
