#include "game/who_step.h"

#include "base/memory.h"

static hunch_status read_step(game_step *base, const json_t *stored, hunch_error *error)
{
    (void)error;
    who_step *step = (who_step *)base;
    step->index = (size_t)field_number(stored, base->type == WHO_PICK ? "face" : "index");
    step->is_approximate = field_flag(stored, "approximate");
    step->is_down = field_flag(stored, "down");
    for (size_t side = 0; side < 2; side++)
        step->secrets[side] =
            (size_t)json_integer_value(json_array_get(json_object_get(stored, "secrets"), side));
    if (json_object_get(stored, "player")) {
        step->terms.opponent = texts_read(&base->texts, stored, "opponent");
        step->terms.player = texts_read(&base->texts, stored, "player");
    }
    base->shown = json_incref(json_object_get(stored, base->type == WHO_HINT ? "advice" : "turns"));
    return HUNCH_OK;
}

static hunch_status write_step(json_t *stored, const game_step *base, hunch_error *error)
{
    const who_step *step = (const who_step *)base;
    const int index = (int)step->index;
    switch (base->type) {
    case WHO_ASK:
    case WHO_GUESS:
        return pack_merge(stored, error, "{s:i}", "index", index);
    case WHO_PICK:
        return pack_merge(stored, error, "{s:i, s:s*, s:s*}", "face", index, "opponent",
                          step->terms.opponent, "player", step->terms.player);
    case WHO_HINT:
        return pack_merge(stored, error, "{s:O}", "advice", base->shown);
    case WHO_COMPUTER_ASKS:
    case WHO_COMPUTER_GUESSES:
        return pack_merge(stored, error, "{s:i, s:b}", "index", index, "approximate",
                          step->is_approximate);
    case WHO_REVIEW:
        return pack_merge(stored, error, "{s:O}", "turns", base->shown);
    case WHO_DEAL:
        return pack_merge(stored, error, "{s:[i, i]}", "secrets", (int)step->secrets[0],
                          (int)step->secrets[1]);
    case WHO_FLIP:
        return pack_merge(stored, error, "{s:i, s:b}", "index", index, "down", step->is_down);
    default:
        return HUNCH_OK;
    }
}

static const step_name NAMES[] = {
    [WHO_ASK] = {"move", "ask"},
    [WHO_ANSWER] = {"move", "answer"},
    [WHO_GUESS] = {"move", "guess"},
    [WHO_PICK] = {"move", "pick"},
    [WHO_HINT] = {"move", "hint"},
    [WHO_COMPUTER_ASKS] = {"prompt", "ask"},
    [WHO_COMPUTER_GUESSES] = {"prompt", "guess"},
    [WHO_REVIEW] = {"prompt", "review"},
    [WHO_JOIN] = {"move", "join"},
    [WHO_DEAL] = {"prompt", "deal"},
    [WHO_FLIP] = {"move", "flip"},
    [WHO_REMATCH] = {"move", "new"},
};

const step_format WHO_STEPS = {sizeof(who_step), NAMES, COUNT_OF(NAMES), read_step, write_step};
