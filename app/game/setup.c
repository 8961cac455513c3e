#include "game/setup.h"

/* A set of keys is stored as {key: true, …}. */
static hunch_status read_keys(map *out, json_t *stored, hunch_error *error)
{
    const char *key;
    const json_t *value;
    json_object_foreach (stored, key, value)
        if (json_is_true(value) && !map_set(out, key, 0))
            return FAIL_MEMORY(error);
    return HUNCH_OK;
}

static hunch_status write_keys(json_t *stored, const map *keys, hunch_error *error)
{
    const char *key;
    for (const struct map_entry *at = NULL; (at = map_next(keys, at, &key, &(size_t){0}));)
        if (json_object_set(stored, key, json_true()))
            return FAIL_MEMORY(error);
    return HUNCH_OK;
}

static hunch_status write_approved(json_t *stored, const typed_keys *approved, hunch_error *error)
{
    TRY(pack_merge(stored, error, "{s:{s:{}, s:{}}}", "approved", "things", "questions"));
    const json_t *both = json_object_get(stored, "approved");
    TRY(write_keys(json_object_get(both, "things"), &approved->things, error));
    return write_keys(json_object_get(both, "questions"), &approved->questions, error);
}

hunch_status setup_read(game_setup *out, const json_t *stored, hunch_error *error)
{
    kept_texts *texts = &out->texts;
    out->deck = texts_read(texts, stored, "deck");
    out->tree = texts_read(texts, stored, "tree");
    out->for_children = field_flag(stored, "children");
    const json_t *approved = json_object_get(stored, "approved");
    TRY(read_keys(&out->approved.things, json_object_get(approved, "things"), error));
    TRY(read_keys(&out->approved.questions, json_object_get(approved, "questions"), error));
    out->turns = (unsigned)field_number(stored, "turns");
    out->skips_lesson = json_is_false(json_object_get(stored, "learn"));
    out->opponent = texts_read(texts, stored, "opponent");
    out->player = texts_read(texts, stored, "player");
    out->scorer = texts_read_optional(texts, stored, "scorer");
    out->browser = texts_read_optional(texts, stored, "browser");
    out->secret = (size_t)field_number(stored, "secret");
    out->series.round = field_number(stored, "round");
    for (size_t place = 0; place < 2; place++)
        out->series.wins[place] =
            (int)json_integer_value(json_array_get(json_object_get(stored, "wins"), place));
    out->invite = texts_read_optional(texts, stored, "invite");
    out->is_talking = field_flag(stored, "talking");
    if (json_object_get(stored, "faces"))
        TRY(dealt_board_read(&out->board, texts, stored, error));
    return texts->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

static const char *unless_empty(const char *text)
{
    return text && *text ? text : NULL;
}

hunch_status setup_write(json_t *stored, const game_setup *setup, hunch_error *error)
{
    const game_series *series = &setup->series;
    TRY(pack_merge(stored, error, "{s:o*, s:s*, s:s*}", "children",
                   setup->for_children ? json_true() : NULL, "deck", unless_empty(setup->deck),
                   "tree", unless_empty(setup->tree)));
    if (!typed_keys_are_empty(&setup->approved))
        TRY(write_approved(stored, &setup->approved, error));
    if (setup->turns > 0)
        TRY(pack_merge(stored, error, "{s:i, s:b}", "turns", (int)setup->turns, "learn",
                       !setup->skips_lesson));
    if (unless_empty(setup->opponent))
        TRY(pack_merge(stored, error, "{s:s, s:s, s:s*, s:s*, s:i}", "opponent", setup->opponent,
                       "player", setup->player, "scorer", setup->scorer, "browser", setup->browser,
                       "secret", (int)setup->secret));
    if (series->round > 0)
        TRY(pack_merge(stored, error, "{s:I, s:s*, s:b}", "round", (json_int_t)series->round,
                       "invite", setup->invite, "talking", setup->is_talking));
    if (series->round > 1)
        TRY(pack_merge(stored, error, "{s:[i, i]}", "wins", series->wins[0], series->wins[1]));
    return setup->board.faces ? dealt_board_write(stored, &setup->board, error) : HUNCH_OK;
}

void setup_free(game_setup *setup)
{
    texts_free(&setup->texts);
    typed_keys_free(&setup->approved);
}
