#include "game/setup.h"

#include "ask/secret.h"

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

static void write_keys(buffer *out, const char *name, const map *keys)
{
    const char *key;
    json_open_object(out, name);
    for (const struct map_entry *at = NULL; (at = map_next(keys, at, &key, &(size_t){0}));) {
        json_put_name(out, key);
        json_put_flag(out, NULL, true);
    }
    json_close_object(out);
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
    out->secret_key = texts_read_optional(texts, stored, "secret_key");
    out->difficulty = (unsigned)field_number(stored, "difficulty") % DIFFICULTIES;
    out->topic = texts_read_optional(texts, stored, "topic");
    out->day = texts_read_optional(texts, stored, "day");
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
    out->code = texts_read_optional(texts, stored, "code");
    out->side = field_number(stored, "side") == 1;
    if (json_object_get(stored, "faces"))
        TRY(dealt_board_read(&out->board, texts, stored, error));
    return texts->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

static const char *unless_empty(const char *text)
{
    return text && *text ? text : NULL;
}

static void write_series(buffer *out, const game_setup *setup)
{
    json_put_number(out, "round", setup->series.round);
    json_put_text(out, "invite", setup->invite);
    json_put_flag(out, "talking", setup->is_talking);
    if (setup->series.round == 1)
        return;
    json_open_array(out, "wins");
    for (size_t place = 0; place < 2; place++)
        json_put_number(out, NULL, setup->series.wins[place]);
    json_close_array(out);
}

void setup_write(buffer *out, const game_setup *setup)
{
    json_put_if_true(out, "children", setup->for_children);
    json_put_text(out, "deck", unless_empty(setup->deck));
    json_put_text(out, "tree", unless_empty(setup->tree));
    if (!typed_keys_are_empty(&setup->approved)) {
        json_open_object(out, "approved");
        write_keys(out, "things", &setup->approved.things);
        write_keys(out, "questions", &setup->approved.questions);
        json_close_object(out);
    }
    if (setup->turns > 0) {
        json_put_number(out, "turns", setup->turns);
        json_put_flag(out, "learn", !setup->skips_lesson);
    }
    if (setup->secret_key) {
        json_put_text(out, "secret_key", setup->secret_key);
        json_put_number(out, "difficulty", setup->difficulty);
        json_put_text(out, "topic", setup->topic);
        json_put_text(out, "day", setup->day);
    }
    if (unless_empty(setup->opponent)) {
        json_put_text(out, "opponent", setup->opponent);
        json_put_text(out, "player", setup->player);
        json_put_text(out, "scorer", setup->scorer);
        json_put_text(out, "browser", setup->browser);
        json_put_number(out, "secret", (int64_t)setup->secret);
    }
    if (setup->code) {
        json_put_text(out, "code", setup->code);
        json_put_number(out, "side", setup->side);
    }
    if (setup->series.round > 0)
        write_series(out, setup);
    if (setup->board.faces)
        dealt_board_write(out, &setup->board);
}

void setup_free(game_setup *setup)
{
    texts_free(&setup->texts);
    typed_keys_free(&setup->approved);
}
