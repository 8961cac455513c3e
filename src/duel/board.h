/* A board is a set of faces for each question: those that say yes. */
#ifndef DUEL_BOARD_H
#define DUEL_BOARD_H

#include "base/error.h"

#include <hunch/duel.h>

typedef struct board_question {
    hunch_faces yes;
    size_t in_deck;
} board_question;

struct hunch_board {
    size_t face_count, question_count;
    size_t things[HUNCH_MAX_FACES];
    board_question questions[];
};

static inline unsigned faces_count(hunch_faces faces)
{
    return (unsigned)__builtin_popcountll(faces);
}

static inline hunch_faces faces_one(size_t face)
{
    return (hunch_faces)1 << face;
}

static inline hunch_faces faces_first(size_t count)
{
    return count < HUNCH_MAX_FACES ? faces_one(count) - 1 : ~(hunch_faces)0;
}

static inline bool faces_have(hunch_faces faces, size_t face)
{
    return faces >> face & 1;
}

/* The face at that position in the set, counting from 0. */
size_t faces_nth(hunch_faces faces, size_t position);

/* A board whose questions the caller fills in. */
hunch_status board_create(hunch_board **out, size_t faces, size_t questions, hunch_error *error);

/* Whether some of the faces say yes and some no. */
bool board_splits(const hunch_board *board, size_t question, hunch_faces faces);

hunch_status board_check_position(const hunch_board *board, hunch_faces mine, hunch_faces theirs,
                                  hunch_error *error);

/* The faces that no question tells from this one, itself included. */
hunch_faces board_twins(const hunch_board *board, size_t face);

#endif
