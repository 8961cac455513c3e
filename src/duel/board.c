#include "duel/board.h"

#include <stdlib.h>

size_t faces_nth(hunch_faces faces, size_t position)
{
    for (; position > 0; position--)
        faces &= faces - 1;
    return (size_t)__builtin_ctzll(faces);
}

hunch_status board_create(hunch_board **out, size_t faces, size_t questions, hunch_error *error)
{
    hunch_board *board = calloc(1, sizeof *board + questions * sizeof *board->questions);
    if (!board)
        return FAIL_MEMORY(error);
    board->face_count = faces;
    board->question_count = questions;
    *out = board;
    return HUNCH_OK;
}

void hunch_board_free(hunch_board *board)
{
    free(board);
}

bool board_splits(const hunch_board *board, size_t question, hunch_faces faces)
{
    hunch_faces yes = board->questions[question].yes & faces;
    return yes != 0 && yes != faces;
}

hunch_faces board_twins(const hunch_board *board, size_t face)
{
    hunch_faces alike = hunch_board_faces(board);
    for (size_t i = 0; i < board->question_count && alike != faces_one(face); i++) {
        hunch_faces yes = board->questions[i].yes;
        alike &= faces_have(yes, face) ? yes : ~yes;
    }
    return alike;
}

hunch_status board_check_position(const hunch_board *board, hunch_faces mine, hunch_faces theirs,
                                  hunch_error *error)
{
    if (!mine || !theirs || ((mine | theirs) & ~hunch_board_faces(board)))
        return FAIL(error, HUNCH_INVALID,
                    IN_ENGLISH("each side needs at least one face, all from the board"));
    return HUNCH_OK;
}

size_t hunch_board_face_count(const hunch_board *board)
{
    return board->face_count;
}

size_t hunch_board_question_count(const hunch_board *board)
{
    return board->question_count;
}

size_t hunch_board_thing(const hunch_board *board, size_t face)
{
    return face < board->face_count ? board->things[face] : HUNCH_NONE;
}

size_t hunch_board_question(const hunch_board *board, size_t question)
{
    return question < board->question_count ? board->questions[question].in_deck : HUNCH_NONE;
}

hunch_faces hunch_board_faces(const hunch_board *board)
{
    return faces_first(board->face_count);
}

hunch_faces hunch_board_yes(const hunch_board *board, size_t question)
{
    return question < board->question_count ? board->questions[question].yes : 0;
}
