/* A board of Guess Who with all its words, so that a game outlives changes to its deck. */
#ifndef GAME_DEALT_BOARD_H
#define GAME_DEALT_BOARD_H

#include "duel/board.h"
#include "game/texts.h"

typedef struct dealt_face {
    const char *name;
    const char *emoji, *description, *picture; /* each may be NULL */
} dealt_face;

typedef struct dealt_question {
    const char *key, *text;
    hunch_faces yes;
} dealt_question;

typedef struct dealt_board {
    const char *language;
    dealt_face *faces;
    dealt_question *questions;
    size_t face_count, question_count;
} dealt_board;

/* In both, `texts` owns all that the board points to. */
hunch_status dealt_board_copy(dealt_board *out, kept_texts *texts, const hunch_board *board,
                              const hunch_deck *deck, hunch_error *error);
hunch_status dealt_board_read(dealt_board *out, kept_texts *texts, const json_t *stored,
                              hunch_error *error);

/* Each writes "language", "faces" and "questions": to be stored, or to be printed. */
void dealt_board_write(buffer *out, const dealt_board *board);
void dealt_board_print(buffer *out, const dealt_board *board);

/* Writes the fields of a face as players see it, with the numbers of its yeses as "traits". */
void dealt_board_show_face(buffer *out, const dealt_board *board, size_t face);

#endif
