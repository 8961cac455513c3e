/* Guess Who on a deck: boards, opponents and an exact solver.
 *
 * Each side has a secret face. A turn is one question that splits the faces still standing, or one
 * guess, which wins if it is right and loses if it is wrong. The caller keeps the secrets and the
 * position, which is two sets of faces: `mine`, which the side to move still suspects, and
 * `theirs`. After an answer, a side keeps its faces & hunch_board_yes, or the others.
 *
 * base.h has the rules for errors, ownership and threads. A board never changes, so threads may
 * share one, each with a solver of its own. */
#ifndef HUNCH_DUEL_H
#define HUNCH_DUEL_H

#include "deck.h"

#define HUNCH_MAX_FACES 64

/* A set of a board's faces, in which face n is bit n. */
typedef uint64_t hunch_faces;

typedef struct hunch_board hunch_board;
typedef struct hunch_solver hunch_solver;

/* All but the last guess only when no question is left. */
typedef enum hunch_opponent {
    HUNCH_EASY = 0,    /* asks any question */
    HUNCH_CLASSIC = 1, /* the most even 4 times in 7, the least even 2 times, and any once */
    HUNCH_EVEN = 2,    /* always the most even */
    HUNCH_PERFECT = 3  /* makes a move with the best chance against best play */
} hunch_opponent;

typedef struct hunch_duel_move {
    bool is_guess;
    size_t index;        /* of the board's face or question */
    bool is_approximate; /* the position was beyond the solver's budget */
} hunch_duel_move;

/* Makes a board of `faces` things that can be told apart, dealt by the seed. With 0 faces it takes
 * the whole deck, twins too, or deals 24 from a deck of more than HUNCH_MAX_FACES. The board has
 * the questions that all its faces answer clearly. Free it with hunch_board_free. It does not keep
 * the deck.
 *
 * HUNCH_INVALID  `faces` is 1 or over HUNCH_MAX_FACES, or the deck cannot tell so many apart */
HUNCH_API hunch_status hunch_board_new(hunch_board **out, const hunch_deck *deck, size_t faces,
                                       uint64_t seed, hunch_error *error);

/* Free its solvers first. NULL is allowed. */
HUNCH_API void hunch_board_free(hunch_board *board);

/* A board numbers its own faces and questions from 0. */
HUNCH_API size_t hunch_board_face_count(const hunch_board *board);
HUNCH_API size_t hunch_board_question_count(const hunch_board *board);

/* From the board's number to the deck's, or HUNCH_NONE if the board has no such entry. */
HUNCH_API size_t hunch_board_thing(const hunch_board *board, size_t face);
HUNCH_API size_t hunch_board_question(const hunch_board *board, size_t question);

/* All the faces, with which each side starts. */
HUNCH_API hunch_faces hunch_board_faces(const hunch_board *board);

/* The faces that answer yes, and none if the board has no such question. */
HUNCH_API hunch_faces hunch_board_yes(const hunch_board *board, size_t question);

/* Creates a solver, which remembers positions between calls within a budget of 64 MiB. Free it with
 * hunch_solver_free. It keeps the board, which must outlive it. */
HUNCH_API hunch_status hunch_solver_new(hunch_solver **out, const hunch_board *board,
                                        hunch_error *error);

/* NULL is allowed. */
HUNCH_API void hunch_solver_free(hunch_solver *solver);

/* Counts the pairs of secrets, of |mine| times |theirs|, that the side to move wins under best
 * play. That takes milliseconds for 24 faces, and seconds near the budget.
 *
 * HUNCH_INVALID    a side has no face, or one that the board lacks
 * HUNCH_TOO_LARGE  the position is beyond the budget */
HUNCH_API hunch_status hunch_solver_wins(unsigned *out, hunch_solver *solver, hunch_faces mine,
                                         hunch_faces theirs, hunch_error *error);

/* Chooses an opponent's move on the solver's board, by the seed among equals. It is given no
 * secret, so it can use none. Only HUNCH_PERFECT searches, and beyond the budget it approximates.
 *
 * HUNCH_INVALID  there is no such opponent, or a side has no face, or one that the board lacks */
HUNCH_API hunch_status hunch_opponent_move(hunch_duel_move *out, hunch_opponent opponent,
                                           hunch_solver *solver, hunch_faces mine,
                                           hunch_faces theirs, uint64_t seed, hunch_error *error);

#endif
