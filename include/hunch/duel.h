/* Guess Who on a deck: boards, opponents and an exact solver.
 *
 * Each side has a secret face. A turn is one question that splits the faces still standing, or one
 * guess, which wins if it is right and loses if it is wrong. A position is two sets of faces:
 * `mine`, which the side to move still suspects, and `theirs`. Neither is ever empty. */
#ifndef HUNCH_DUEL_H
#define HUNCH_DUEL_H

#include "deck.h"

#define HUNCH_MAX_FACES 64

/* The solver's budget. It then holds 36 MiB, and 45 MiB for a moment while growing. */
#define HUNCH_MAX_POSITIONS 1500000

/* Face n is bit n. */
typedef uint64_t hunch_faces;

typedef struct hunch_board hunch_board;
typedef struct hunch_solver hunch_solver;

typedef enum hunch_opponent {
    HUNCH_EASY,    /* asks any question */
    HUNCH_CLASSIC, /* the most even 4 times in 7, the least even 2 times, and any once */
    HUNCH_EVEN,    /* always the most even */
    HUNCH_PERFECT  /* a move with the best chance against best play */
} hunch_opponent;

typedef struct hunch_duel_move {
    bool is_guess;
    size_t index;        /* of the face or the question */
    bool is_approximate; /* the position was beyond the solver's budget */
} hunch_duel_move;

/* Makes a board of `faces` things that can be told apart, dealt by the seed. With 0 faces it takes
 * the whole deck, twins too, or deals 24 from a deck of more than HUNCH_MAX_FACES. The board has
 * the questions that all its faces answer clearly. It does not refer to the deck afterwards. */
HUNCH_API hunch_status hunch_board_new(hunch_board **out, const hunch_deck *deck, size_t faces,
                                       uint64_t seed, hunch_error *error);
HUNCH_API void hunch_board_free(hunch_board *board);

HUNCH_API size_t hunch_board_face_count(const hunch_board *board);
HUNCH_API size_t hunch_board_question_count(const hunch_board *board);

/* From the board's numbering to the deck's. */
HUNCH_API size_t hunch_board_thing(const hunch_board *board, size_t face);
HUNCH_API size_t hunch_board_question(const hunch_board *board, size_t question);

/* All the faces, and those that answer a question with yes. */
HUNCH_API hunch_faces hunch_board_faces(const hunch_board *board);
HUNCH_API hunch_faces hunch_board_yes(const hunch_board *board, size_t question);

/* A solver remembers positions between calls. The board must outlive it. */
HUNCH_API hunch_status hunch_solver_new(hunch_solver **out, const hunch_board *board,
                                        hunch_error *error);
HUNCH_API void hunch_solver_free(hunch_solver *solver);

/* Counts the pairs of secrets, of |mine| × |theirs|, that the side to move wins under best play.
 * Beyond the budget the result is HUNCH_TOO_LARGE. */
HUNCH_API hunch_status hunch_solver_wins(unsigned *out, hunch_solver *solver, hunch_faces mine,
                                         hunch_faces theirs, hunch_error *error);

/* Chooses an opponent's move. It is given no secret, so it can use none. */
HUNCH_API hunch_status hunch_opponent_move(hunch_duel_move *out, hunch_opponent opponent,
                                           hunch_solver *solver, hunch_faces mine,
                                           hunch_faces theirs, uint64_t seed, hunch_error *error);

#endif
