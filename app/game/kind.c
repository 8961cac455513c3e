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

hunch_status view_add_learning(json_t *view, const game_context *context, bool has_lesson,
                               hunch_error *error)
{
    return pack_merge(view, error, "{s:b, s:o*}", "learning",
                      has_lesson ? context->has_saved : game_learns(context), "pending",
                      context->awaits_review ? json_true() : NULL);
}
