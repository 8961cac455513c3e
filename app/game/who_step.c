#include "game/who_step.h"

#include "base/memory.h"

#include <math.h>

/* A duel's chances are exact fractions. With fewer places, a front end that rounds again would show
 * 6/11 as 54.6%. */
static double rounded(double chance)
{
    return round(chance * 1e9) / 1e9;
}

json_t *who_show_advice(const who_advice *given)
{
    return json_pack("{s:o, s:o*, s:f}", given->question ? "question" : "guess",
                     given->question
                         ? json_pack("{s:i, s:s}", "number", given->question, "text", given->text)
                         : json_string(given->text),
                     "approximate", given->is_approximate ? json_true() : NULL, "chance",
                     rounded(given->chance));
}

static hunch_status add_reviewed(json_t *turns, const reviewed_turn *turn)
{
    TRY(pack_append(turns, NULL, "{s:f, s:f, s:f, s:b}", "chance_before",
                    rounded(turn->chance_before), "chance_with_move",
                    rounded(turn->chance_with_move), "chance", rounded(turn->chance_after),
                    "approximate", turn->is_approximate));
    return turn->better.text
               ? pack_merge(last_of(turns), NULL, "{s:o}", "better", who_show_advice(&turn->better))
               : HUNCH_OK;
}

json_t *who_show_review(const who_step *step)
{
    json_t *turns = json_array();
    for (size_t i = 0; i < step->reviewed_turns; i++) {
        if (add_reviewed(turns, &step->review[i]) != HUNCH_OK) {
            json_decref(turns);
            return NULL;
        }
    }
    return turns;
}

static double read_chance(const json_t *stored, const char *name)
{
    return json_number_value(json_object_get(stored, name));
}

static who_advice read_advice(kept_texts *texts, const json_t *stored)
{
    const json_t *question = json_object_get(stored, "question");
    return (who_advice){.text = question ? texts_read(texts, question, "text")
                                         : texts_read_optional(texts, stored, "guess"),
                        .question = (int)field_number(question, "number"),
                        .is_approximate = field_flag(stored, "approximate"),
                        .chance = read_chance(stored, "chance")};
}

static hunch_status read_review(who_step *step, const json_t *turns, hunch_error *error)
{
    kept_texts *texts = &step->base.texts;
    step->review = texts_new_array(texts, json_array_size(turns), sizeof *step->review);
    if (!step->review)
        return FAIL_MEMORY(error);
    step->reviewed_turns = json_array_size(turns);
    for (size_t i = 0; i < step->reviewed_turns; i++) {
        const json_t *turn = json_array_get(turns, i);
        step->review[i] =
            (reviewed_turn){.chance_before = read_chance(turn, "chance_before"),
                            .chance_with_move = read_chance(turn, "chance_with_move"),
                            .chance_after = read_chance(turn, "chance"),
                            .is_approximate = field_flag(turn, "approximate"),
                            .better = read_advice(texts, json_object_get(turn, "better"))};
    }
    return HUNCH_OK;
}

static hunch_status read_step(game_step *base, const json_t *stored, hunch_error *error)
{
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
    step->hint = read_advice(&base->texts, json_object_get(stored, "advice"));
    return base->type == WHO_REVIEW ? read_review(step, json_object_get(stored, "turns"), error)
                                    : HUNCH_OK;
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
        return pack_merge(stored, error, "{s:o}", "advice", who_show_advice(&step->hint));
    case WHO_COMPUTER_ASKS:
    case WHO_COMPUTER_GUESSES:
        return pack_merge(stored, error, "{s:i, s:b}", "index", index, "approximate",
                          step->is_approximate);
    case WHO_REVIEW:
        return pack_merge(stored, error, "{s:o}", "turns", who_show_review(step));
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
