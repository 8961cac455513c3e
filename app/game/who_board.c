/* A duel's board, from its deck and into its record. */
#include "game/who.h"

#include "deck/edit.h"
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
    TRY(context->inputs->sources->deck(&whole, context->inputs, name, error));
    hunch_status status = children_filter(&filter, context, whole, error);
    if (status == HUNCH_OK)
        status = deck_new_part(out, whole, &filter, error);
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

/* Notes the deck's name in the setup. */
static hunch_status read_options(size_t *faces, game_context *context, json_t *options,
                                 hunch_error *error)
{
    const char *name = "faces";
    int64_t wanted = 0;
    TRY(option_number(&wanted, options, "faces", 2, HUNCH_MAX_FACES, error));
    TRY(game_open_deck(&(deck_terms){0}, &name, context, options, error));
    context->setup.deck = texts_keep(&context->setup.texts, name);
    *faces = (size_t)wanted;
    return context->setup.texts.failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

hunch_status who_set_up_board(game_context *context, json_t *options, const char *player,
                              hunch_error *error)
{
    size_t faces;
    hunch_board *board;
    hunch_deck *deck;
    TRY(read_options(&faces, context, options, error));
    const char *name = context->setup.deck;
    TRY(children_set_up(context, options, name, player, error));
    TRY(children_play(context)
            ? load_for_children(&deck, context, name, error)
            : context->inputs->sources->deck(&deck, context->inputs, name, error));
    /* The setup holds the board itself from here on. */
    typed_keys_free(&context->setup.approved);
    TRY(who_deal(&board, deck, name, faces, context->seed, error));
    const hunch_status status =
        dealt_board_copy(&context->setup.board, &context->setup.texts, board, deck, error);
    hunch_board_free(board);
    hunch_deck_free(deck);
    return status;
}

/* A deal prefers things with photos, so it is not shown them. Its faces get theirs back after. */
static hunch_status deal_blind(game_setup *setup, hunch_deck *part, const hunch_deck *whole,
                               size_t faces, uint64_t seed, hunch_error *error)
{
    hunch_board *board;
    TRY(deck_clear_pictures(part, error));
    hunch_status status = hunch_board_new(&board, part, faces, seed, error);
    TRY(ERROR_AT(status, error, "the deck \"%s\" cannot make a board for all ages", setup->deck));
    for (size_t face = 0; status == HUNCH_OK && face < board->face_count; face++) {
        const size_t thing = board->things[face];
        const size_t original = deck_thing_by_key(whole, part->things[thing].key);
        status = deck_set_picture(part, thing, whole->things[original].picture, error);
    }
    if (status == HUNCH_OK)
        status = dealt_board_copy(&setup->board, &setup->texts, board, part, error);
    hunch_board_free(board);
    return status;
}

hunch_status who_set_up_common_board(game_context *context, json_t *options, uint64_t seed,
                                     hunch_error *error)
{
    size_t faces;
    hunch_deck *whole, *part = NULL;
    deck_filter filter;
    TRY(read_options(&faces, context, options, error));
    TRY(children_set_up(context, options, NULL, NULL, error));
    TRY(context->inputs->sources->base(&whole, context->inputs, context->setup.deck, error));
    hunch_status status = filter_for_children(&filter, whole, error);
    if (status == HUNCH_OK)
        status = deck_new_part(&part, whole, &filter, error);
    if (status == HUNCH_OK)
        status = deal_blind(&context->setup, part, whole, faces, seed, error);
    filter_free(&filter);
    hunch_deck_free(part);
    hunch_deck_free(whole);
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
