#include "game/children.h"

hunch_status children_set_up(game_context *context, const json_t *options, const char *deck,
                             const char *player, hunch_error *error)
{
    bool is_wanted = false;
    TRY(option_flag(&is_wanted, options, "children", error));
    if (!is_wanted && !context->inputs->for_children)
        return HUNCH_OK;
    if (deck)
        TRY(context->inputs->sources->approved(&context->setup.approved, context->inputs, deck,
                                               player, error));
    context->setup.for_children = true;
    return HUNCH_OK;
}

hunch_status children_filter(deck_filter *out, const game_context *context, const hunch_deck *deck,
                             hunch_error *error)
{
    const typed_keys *approved = &context->setup.approved;
    *out = (deck_filter){0};
    if (!children_play(context))
        return HUNCH_OK;
    TRY(filter_for_children(out, deck, error));
    for (size_t i = 0; i < deck->thing_count; i++)
        out->things[i] |=
            deck->things[i].is_taught && !map_has(&approved->things, deck->things[i].key);
    for (size_t i = 0; i < deck->question_count; i++)
        out->questions[i] |=
            deck->questions[i].is_taught && !map_has(&approved->questions, deck->questions[i].key);
    return HUNCH_OK;
}
