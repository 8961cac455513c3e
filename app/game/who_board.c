/* A duel's board, from its deck and into its record. */
#include "game/who.h"

#include "game/children.h"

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

hunch_status who_describe_board(buffer *out, const hunch_board *board, const hunch_deck *deck,
                                hunch_error *error)
{
    dealt_board dealt;
    kept_texts texts = {0};
    const hunch_status status = dealt_board_copy(&dealt, &texts, board, deck, error);
    if (status == HUNCH_OK)
        dealt_board_print(out, &dealt);
    texts_free(&texts);
    json_put_flag(out, "is_dealt", deck->thing_count > HUNCH_MAX_FACES);
    return status;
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
    TRY(children_set_up(context, options, name, player, error));
    TRY(children_play(context)
            ? load_for_children(&deck, context, name, error)
            : context->inputs->sources->deck(&deck, context->inputs, name, error));
    /* The setup holds the board itself from here on. */
    typed_keys_free(&context->setup.approved);
    TRY(who_deal(&board, deck, name, (size_t)faces, context->seed, error));
    const hunch_status status =
        dealt_board_copy(&context->setup.board, &context->setup.texts, board, deck, error);
    hunch_board_free(board);
    hunch_deck_free(deck);
    return status;
}

hunch_status who_read_board(who_state *state, hunch_error *error)
{
    const game_setup *setup = &state->context->setup;
    const dealt_board *dealt = state->dealt = &setup->board;
    if (setup->secret >= dealt->face_count)
        return FAIL(error, HUNCH_STORAGE, GAME_DAMAGED);
    TRY(board_create(&state->board, dealt->face_count, dealt->question_count, error));
    for (size_t i = 0; i < dealt->question_count; i++)
        state->board->questions[i].yes = dealt->questions[i].yes;
    return HUNCH_OK;
}

hunch_status who_check_step(const who_state *state, const who_step *step, hunch_error *error)
{
    const size_t faces = state->dealt->face_count;
    const bool asks = step->base.type == WHO_ASK || step->base.type == WHO_COMPUTER_ASKS;
    return step->index < (asks ? state->dealt->question_count : faces) &&
                   step->secrets[0] < faces && step->secrets[1] < faces
               ? HUNCH_OK
               : FAIL(error, HUNCH_STORAGE, GAME_DAMAGED);
}
