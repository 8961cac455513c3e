#include "game/kind.h"

#include <inttypes.h>
#include <stdio.h>

void game_token(char out[GAME_TOKEN_SIZE], const game_inputs *inputs)
{
    snprintf(out, GAME_TOKEN_SIZE, "%016" PRIx64 "%016" PRIx64, inputs->entropy(),
             inputs->entropy());
}

hunch_status game_open_deck(deck_terms *out, const char **name, const game_context *context,
                            json_t *options, hunch_error *error)
{
    const char *key = "";
    TRY(option_text(name, options, "deck", error));
    TRY(option_text(&key, options, "key", error));
    TRY(context->inputs->sources->terms(out, context->inputs, *name, key, error));
    json_object_del(options, "key");
    return *out->key ? pack_merge(options, error, "{s:s}", "key", out->key) : HUNCH_OK;
}

bool game_learns(const game_context *context)
{
    return !context->setup.skips_lesson && context->inputs->learns;
}

void view_add_learning(buffer *view, const game_context *context, bool has_lesson)
{
    json_put_flag(view, "learning", has_lesson ? context->has_saved : game_learns(context));
    json_put_if_true(view, "pending", context->awaits_review);
}
