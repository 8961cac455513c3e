#include "game/typed_keys.h"

hunch_status typed_keys_gather(typed_keys *typed, const game_lesson *lesson, hunch_error *error)
{
    for (size_t i = 0; i < lesson->thing_count; i++) {
        const lesson_thing *thing = &lesson->things[i];
        if (thing->is_taught && !map_set(&typed->things, thing->key, 0))
            return FAIL_MEMORY(error);
        for (size_t j = 0; j < thing->answer_count; j++) {
            const lesson_answer *answer = &thing->answers[j];
            if (answer->is_taught && !map_set(&typed->questions, answer->key, 0))
                return FAIL_MEMORY(error);
        }
    }
    return HUNCH_OK;
}

bool typed_keys_are_empty(const typed_keys *typed)
{
    return typed->things.count == 0 && typed->questions.count == 0;
}

static bool have_same_keys(const map *one, const map *other)
{
    const char *key;
    for (const struct map_entry *at = NULL; (at = map_next(one, at, &key, &(size_t){0}));)
        if (!map_has(other, key))
            return false;
    return one->count == other->count;
}

bool typed_keys_equal(const typed_keys *one, const typed_keys *other)
{
    return have_same_keys(&one->things, &other->things) &&
           have_same_keys(&one->questions, &other->questions);
}

void typed_keys_free(typed_keys *typed)
{
    map_free(&typed->things);
    map_free(&typed->questions);
}
