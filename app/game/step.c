#include "game/step.h"

#include "base/memory.h"

#include <stdlib.h>

void step_free(game_step *step)
{
    texts_free(&step->texts);
    free(step);
}

static bool make_room(step_list *steps, size_t more)
{
    if (steps->count + more <= steps->capacity)
        return true;
    game_step **items = (game_step **)array_grow((void *)steps->items, &steps->capacity,
                                                 steps->count + more, sizeof(game_step *));
    if (items)
        steps->items = items;
    return items != NULL;
}

hunch_status steps_add(step_list *steps, game_step *step, hunch_error *error)
{
    if (step->texts.failed || !make_room(steps, 1)) {
        step_free(step);
        return FAIL_MEMORY(error);
    }
    steps->items[steps->count++] = step;
    return HUNCH_OK;
}

void steps_cut(step_list *steps, size_t kept)
{
    while (steps->count > kept)
        step_free(steps->items[--steps->count]);
}

void steps_free(step_list *steps)
{
    steps_cut(steps, 0);
    free((void *)steps->items);
    *steps = (step_list){0};
}

hunch_status steps_move(step_list *to, step_list *from, size_t first, hunch_error *error)
{
    if (!make_room(to, from->count - first))
        return FAIL_MEMORY(error);
    for (size_t i = first; i < from->count; i++)
        to->items[to->count++] = from->items[i];
    from->count = first;
    return HUNCH_OK;
}

static hunch_status read_step(game_step *step, const step_format *format, const json_t *stored,
                              hunch_error *error)
{
    step->is_move = json_object_get(stored, "seat") != NULL;
    step->place = field_number(stored, "seat") != 0;
    for (step->type = 1; step->type < format->name_count; step->type++)
        if (field_is(stored, format->names[step->type].field, format->names[step->type].word))
            return format->read(step, stored, error);
    return FAIL(error, HUNCH_STORAGE, GAME_DAMAGED);
}

hunch_status steps_read(step_list *steps, const step_format *format, const json_t *stored,
                        hunch_error *error)
{
    for (size_t i = 0; i < json_array_size(stored); i++) {
        game_step *step = calloc(1, format->size);
        if (!step)
            return FAIL_MEMORY(error);
        const hunch_status status = read_step(step, format, json_array_get(stored, i), error);
        if (status != HUNCH_OK) {
            step_free(step);
            return status;
        }
        TRY(steps_add(steps, step, error));
    }
    return HUNCH_OK;
}

void steps_write(buffer *out, const step_format *format, const step_list *steps, size_t first)
{
    for (size_t i = first; i < steps->count; i++) {
        const game_step *step = steps->items[i];
        json_open_object(out, NULL);
        json_put_text(out, format->names[step->type].field, format->names[step->type].word);
        format->write(out, step);
        if (step->is_move)
            json_put_number(out, "seat", step->place);
        json_close_object(out);
    }
}
