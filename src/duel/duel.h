/* The rules of one game of Guess Who. Side 0 moves first.
 *
 * Invariant: each side's standing faces hold the other's secret. Every question knocks out at least
 * one of them, so a game always ends. */
#ifndef DUEL_DUEL_H
#define DUEL_DUEL_H

#include "duel/board.h"

enum { DUEL_POINTS_PER_FACE = 10, DUEL_MOST_TURNS = 2 * HUNCH_MAX_FACES };

typedef struct duel_turn {
    hunch_faces mine, theirs; /* before the move, as its maker saw them */
    hunch_duel_move move;
    bool yes; /* the answer, or whether the guess was right */
    unsigned knocked_out;
} duel_turn;

typedef struct duel {
    const hunch_board *board;
    size_t secrets[2];
    hunch_faces standing[2];
    duel_turn turns[DUEL_MOST_TURNS];
    size_t turn_count;
} duel;

void duel_start(duel *out, const hunch_board *board, size_t first_secret, size_t second_secret);

unsigned duel_mover(const duel *played);
bool duel_is_over(const duel *played);

/* Only once it is over. */
unsigned duel_winner(const duel *played);

unsigned duel_points(const duel *played, unsigned side);

/* Says why the mover may not make this move, or returns NULL. There is no passing: a question must
 * knock out a face whatever its answer. */
const char *duel_refusal(const duel *played, hunch_duel_move move);

/* The true answer to the mover's question or guess. */
bool duel_answer(const duel *played, hunch_duel_move move);

/* The move must be one that is not refused. */
void duel_play(duel *played, hunch_duel_move move);

/* Asks an opponent for the mover's move, showing it only the faces that stand. */
hunch_status duel_choose(hunch_duel_move *out, const duel *played, hunch_opponent opponent,
                         hunch_solver *solver, uint64_t seed, hunch_error *error);

typedef struct match_result {
    uint64_t first_wins;
    bool was_approximate;
} match_result;

/* Plays two opponents against each other, with secrets drawn independently for each game. */
hunch_status duel_match(match_result *out, const hunch_board *board,
                        const hunch_opponent opponents[2], uint64_t games, uint64_t seed,
                        hunch_error *error);

#endif
