#include "game/setup.h"

hunch_status setup_read(game_setup *out, const json_t *stored, hunch_error *error)
{
    kept_texts *texts = &out->texts;
    out->deck = texts_read(texts, stored, "deck");
    out->tree = texts_read(texts, stored, "tree");
    out->for_children = field_flag(stored, "children");
    out->approved = json_incref(json_object_get(stored, "approved"));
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
        TRY(pack(&out->board, error, "{s:O*, s:O, s:O*}", "language",
                 json_object_get(stored, "language"), "faces", json_object_get(stored, "faces"),
                 "questions", json_object_get(stored, "questions")));
    return texts->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

static const char *unless_empty(const char *text)
{
    return text && *text ? text : NULL;
}

hunch_status setup_write(json_t *stored, const game_setup *setup, hunch_error *error)
{
    const game_series *series = &setup->series;
    TRY(pack_merge(stored, error, "{s:o*, s:O*, s:s*, s:s*}", "children",
                   setup->for_children ? json_true() : NULL, "approved", setup->approved, "deck",
                   unless_empty(setup->deck), "tree", unless_empty(setup->tree)));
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
    return setup->board && json_object_update(stored, setup->board) ? FAIL_MEMORY(error) : HUNCH_OK;
}

void setup_free(game_setup *setup)
{
    texts_free(&setup->texts);
    json_decref(setup->approved);
    json_decref(setup->board);
}
