/* A duel's board, from its deck and into its record. */
#include "game/who.h"

#include "game/children.h"
#include "json/picture_address.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

hunch_status who_find_opponent(hunch_opponent *out, const char *name, hunch_error *error)
{
    static const char *const names[] = {"easy", "classic", "even", "perfect"};
    for (hunch_opponent opponent = HUNCH_EASY; opponent <= HUNCH_PERFECT; opponent++) {
        if (strcmp(name, names[opponent]) == 0) {
            *out = opponent;
            return HUNCH_OK;
        }
    }
    return FAIL(error, HUNCH_INVALID, "\"opponent\" must be easy, classic, even or perfect");
}

hunch_status who_deal(hunch_board **board, hunch_deck *deck, const char *name, size_t faces,
                      uint64_t seed, hunch_error *error)
{
    const hunch_status status = hunch_board_new(board, deck, faces, seed, error);
    if (status != HUNCH_OK)
        hunch_deck_free(deck);
    return ERROR_AT(status, error, "the deck \"%s\" cannot make a board", name);
}

static hunch_status load_for_children(hunch_deck **out, const game_context *context,
                                      const char *name, hunch_error *error)
{
    hunch_deck *whole;
    deck_filter filter;
    *out = NULL;
    TRY(context->inputs->sources->deck(&whole, context->inputs, name, error));
    hunch_status status = children_filter(&filter, context, whole, error);
    if (status == HUNCH_OK)
        status = hunch_deck_new(out, error);
    if (status == HUNCH_OK)
        status = deck_fill_part(*out, whole, &filter, error);
    if (status != HUNCH_OK)
        hunch_deck_free(*out);
    filter_free(&filter);
    hunch_deck_free(whole);
    return status;
}

static hunch_status write_faces(json_t *out, const hunch_board *board, const hunch_deck *deck,
                                hunch_error *error)
{
    TRY(pack_merge(out, error, "{s:s, s:[], s:[]}", "language", deck->language, "faces",
                   "questions"));
    for (size_t face = 0; face < board->face_count; face++) {
        const deck_thing *thing = &deck->things[board->things[face]];
        TRY(pack_append(json_object_get(out, "faces"), error, "{s:s, s:s*, s:s*, s:o*}", "name",
                        thing->name, "emoji", *thing->emoji ? thing->emoji : NULL, "description",
                        *thing->description ? thing->description : NULL, "picture",
                        picture_address(thing->picture)));
    }
    return HUNCH_OK;
}

/* A question's faces are hexadecimal, since JSON's numbers do not hold 64 bits. */
static hunch_status write_board(json_t *out, const hunch_board *board, const hunch_deck *deck,
                                hunch_error *error)
{
    TRY(write_faces(out, board, deck, error));
    for (size_t i = 0; i < board->question_count; i++) {
        const deck_question *question = &deck->questions[board->questions[i].in_deck];
        char yes[17];
        snprintf(yes, sizeof yes, "%" PRIx64, board->questions[i].yes);
        TRY(pack_append(json_object_get(out, "questions"), error, "{s:s, s:s, s:s}", "key",
                        question->key, "text", question->text, "yes", yes));
    }
    return HUNCH_OK;
}

json_t *who_describe_traits(const hunch_board *board, size_t face)
{
    json_t *traits = json_array();
    for (size_t question = 0; question < board->question_count; question++) {
        if (faces_have(board->questions[question].yes, face) &&
            json_array_append_new(traits, json_integer((json_int_t)question + 1))) {
            json_decref(traits);
            return NULL;
        }
    }
    return traits;
}

hunch_status who_describe_board(json_t *out, const hunch_board *board, const hunch_deck *deck,
                                hunch_error *error)
{
    TRY(write_board(out, board, deck, error));
    TRY(pack_merge(out, error, "{s:b}", "is_dealt", deck->thing_count > HUNCH_MAX_FACES));
    for (size_t face = 0; face < board->face_count; face++)
        TRY(pack_merge(json_array_get(json_object_get(out, "faces"), face), error, "{s:o}",
                       "traits", who_describe_traits(board, face)));
    for (size_t question = 0; question < board->question_count; question++)
        json_object_del(json_array_get(json_object_get(out, "questions"), question), "yes");
    return HUNCH_OK;
}

hunch_status who_set_up_board(game_context *context, json_t *options, const char *player,
                              hunch_error *error)
{
    const char *name = "faces";
    int64_t faces = 0;
    hunch_board *board;
    hunch_deck *deck;
    TRY(option_number(&faces, options, "faces", 2, HUNCH_MAX_FACES, error));
    TRY(game_open_deck(&(deck_terms){0}, &name, context, options, error));
    context->setup.deck = texts_keep(&context->setup.texts, name);
    TRY(pack(&context->setup.board, error, "{}"));
    TRY(children_set_up(context, options, name, player, error));
    TRY(children_play(context)
            ? load_for_children(&deck, context, name, error)
            : context->inputs->sources->deck(&deck, context->inputs, name, error));
    /* The setup holds the board itself from here on. */
    json_decref(context->setup.approved);
    context->setup.approved = NULL;
    TRY(who_deal(&board, deck, name, (size_t)faces, context->seed, error));
    const hunch_status status = write_board(context->setup.board, board, deck, error);
    hunch_board_free(board);
    hunch_deck_free(deck);
    return status;
}

hunch_status who_read_board(who_state *state, hunch_error *error)
{
    state->faces = json_object_get(state->context->setup.board, "faces");
    state->questions = json_object_get(state->context->setup.board, "questions");
    TRY(board_create(&state->board, json_array_size(state->faces),
                     json_array_size(state->questions), error));
    for (size_t i = 0; i < state->board->question_count; i++)
        state->board->questions[i].yes =
            strtoull(field_text(json_array_get(state->questions, i), "yes"), NULL, 16);
    return HUNCH_OK;
}
