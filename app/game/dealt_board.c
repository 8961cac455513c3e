#include "game/dealt_board.h"

#include "deck/deck.h"
#include "game/step.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static hunch_status make_room(dealt_board *out, kept_texts *texts, size_t faces, size_t questions,
                              hunch_error *error)
{
    out->faces = texts_new_array(texts, faces, sizeof *out->faces);
    out->questions = texts_new_array(texts, questions, sizeof *out->questions);
    if (!out->faces || !out->questions)
        return FAIL_MEMORY(error);
    out->face_count = faces;
    out->question_count = questions;
    return HUNCH_OK;
}

hunch_status dealt_board_copy(dealt_board *out, kept_texts *texts, const hunch_board *board,
                              const hunch_deck *deck, hunch_error *error)
{
    TRY(make_room(out, texts, board->face_count, board->question_count, error));
    out->language = texts_keep(texts, deck->language);
    for (size_t i = 0; i < out->face_count; i++) {
        const deck_thing *thing = &deck->things[board->things[i]];
        out->faces[i] =
            (dealt_face){.name = texts_keep(texts, thing->name),
                         .emoji = texts_keep_unless_empty(texts, thing->emoji),
                         .description = texts_keep_unless_empty(texts, thing->description),
                         .picture = texts_keep_picture_address(texts, thing->picture)};
    }
    for (size_t i = 0; i < out->question_count; i++) {
        const deck_question *question = &deck->questions[board->questions[i].in_deck];
        out->questions[i] = (dealt_question){.key = texts_keep(texts, question->key),
                                             .text = texts_keep(texts, question->text),
                                             .yes = board->questions[i].yes};
    }
    return texts->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

hunch_status dealt_board_read(dealt_board *out, kept_texts *texts, const json_t *stored,
                              hunch_error *error)
{
    const json_t *faces = json_object_get(stored, "faces"),
                 *questions = json_object_get(stored, "questions");
    if (json_array_size(faces) > HUNCH_MAX_FACES)
        return FAIL(error, HUNCH_STORAGE, GAME_DAMAGED);
    TRY(make_room(out, texts, json_array_size(faces), json_array_size(questions), error));
    out->language = texts_read(texts, stored, "language");
    for (size_t i = 0; i < out->face_count; i++) {
        const json_t *face = json_array_get(faces, i);
        out->faces[i] = (dealt_face){.name = texts_read(texts, face, "name"),
                                     .emoji = texts_read_optional(texts, face, "emoji"),
                                     .description = texts_read_optional(texts, face, "description"),
                                     .picture = texts_read_optional(texts, face, "picture")};
    }
    for (size_t i = 0; i < out->question_count; i++) {
        const json_t *question = json_array_get(questions, i);
        out->questions[i] =
            (dealt_question){.key = texts_read(texts, question, "key"),
                             .text = texts_read(texts, question, "text"),
                             .yes = strtoull(field_text(question, "yes"), NULL, 16)};
    }
    return texts->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

static void describe_face(buffer *out, const dealt_face *face)
{
    json_put_text(out, "name", face->name);
    json_put_text(out, "emoji", face->emoji);
    json_put_text(out, "description", face->description);
    json_put_text(out, "picture", face->picture);
}

void dealt_board_show_face(buffer *out, const dealt_board *board, size_t face)
{
    describe_face(out, &board->faces[face]);
    json_open_array(out, "traits");
    for (size_t i = 0; i < board->question_count; i++)
        if (faces_have(board->questions[i].yes, face))
            json_put_number(out, NULL, (int64_t)i + 1);
    json_close_array(out);
}

/* Who says yes is stored with each question, in hexadecimal since JSON's numbers do not hold 64
 * bits. It is printed with each face. */
static void add_board(buffer *out, const dealt_board *board, bool is_stored)
{
    json_put_text(out, "language", board->language);
    json_open_array(out, "faces");
    for (size_t i = 0; i < board->face_count; i++) {
        json_open_object(out, NULL);
        if (is_stored)
            describe_face(out, &board->faces[i]);
        else
            dealt_board_show_face(out, board, i);
        json_close_object(out);
    }
    json_close_array(out);
    json_open_array(out, "questions");
    for (size_t i = 0; i < board->question_count; i++) {
        const dealt_question *question = &board->questions[i];
        char yes[17];
        snprintf(yes, sizeof yes, "%" PRIx64, question->yes);
        json_open_object(out, NULL);
        json_put_text(out, "key", question->key);
        json_put_text(out, "text", question->text);
        json_put_text(out, "yes", is_stored ? yes : NULL);
        json_close_object(out);
    }
    json_close_array(out);
}

void dealt_board_write(buffer *out, const dealt_board *board)
{
    add_board(out, board, true);
}

void dealt_board_print(buffer *out, const dealt_board *board)
{
    add_board(out, board, false);
}
