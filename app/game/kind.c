#include "game/kind.h"

bool game_learns(const game_context *context)
{
    return !json_is_false(json_object_get(context->setup, "learn")) &&
           context->app->rights.lessons != LESSONS_IGNORED;
}

hunch_status view_add_learning(json_t *view, const game_context *context, bool has_lesson,
                               hunch_error *error)
{
    return pack_merge(view, error, "{s:b, s:o*}", "learning",
                      has_lesson ? context->has_saved : game_learns(context), "pending",
                      context->awaits_review ? json_true() : NULL);
}
