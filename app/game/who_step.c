#include "game/who_step.h"

#include "base/memory.h"

#include <math.h>

/* A duel's chances are exact fractions. With fewer places, a front end that rounds again would show
 * 6/11 as 54.6%. */
static double rounded(double chance)
{
    return round(chance * 1e9) / 1e9;
}

void who_describe_move(buffer *out, int question, const char *text, bool is_approximate)
{
    if (question) {
        json_open_object(out, "question");
        json_put_number(out, "number", question);
        json_put_text(out, "text", text);
        json_close_object(out);
    } else {
        json_put_text(out, "guess", text);
    }
    json_put_if_true(out, "approximate", is_approximate);
}

void who_show_advice(buffer *out, const char *name, const who_advice *given)
{
    json_open_object(out, name);
    who_describe_move(out, given->question, given->text, given->is_approximate);
    json_put_real(out, "chance", rounded(given->chance));
    json_close_object(out);
}

void who_show_review(buffer *out, const char *name, const who_step *step)
{
    json_open_array(out, name);
    for (const reviewed_turn *turn = step->review; turn < step->review + step->reviewed_turns;
         turn++) {
        json_open_object(out, NULL);
        json_put_real(out, "chance_before", rounded(turn->chance_before));
        json_put_real(out, "chance_with_move", rounded(turn->chance_with_move));
        json_put_real(out, "chance", rounded(turn->chance_after));
        json_put_flag(out, "approximate", turn->is_approximate);
        if (turn->better.text)
            who_show_advice(out, "better", &turn->better);
        json_close_object(out);
    }
    json_close_array(out);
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
    step->reversal = texts_read_optional(&base->texts, stored, "reversal");
    step->is_right = field_flag(stored, "right");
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

static void write_step(buffer *out, const game_step *base)
{
    const who_step *step = (const who_step *)base;
    const int64_t index = (int64_t)step->index;
    switch (base->type) {
    case WHO_ASK:
    case WHO_GUESS:
        json_put_number(out, "index", index);
        if (step->reversal)
            json_put_text(out, "reversal", step->reversal);
        break;
    case WHO_PICK:
        json_put_number(out, "face", index);
        json_put_text(out, "opponent", step->terms.opponent);
        json_put_text(out, "player", step->terms.player);
        break;
    case WHO_HINT:
        who_show_advice(out, "advice", &step->hint);
        break;
    case WHO_COMPUTER_ASKS:
    case WHO_COMPUTER_GUESSES:
        json_put_number(out, "index", index);
        json_put_flag(out, "approximate", step->is_approximate);
        break;
    case WHO_REVIEW:
        who_show_review(out, "turns", step);
        break;
    case WHO_DEAL:
        json_open_array(out, "secrets");
        for (size_t side = 0; side < 2; side++)
            json_put_number(out, NULL, (int64_t)step->secrets[side]);
        json_close_array(out);
        break;
    case WHO_FLIP:
        json_put_number(out, "index", index);
        json_put_flag(out, "down", step->is_down);
        break;
    case WHO_GUESSED:
        json_put_flag(out, "right", step->is_right);
        break;
    default:
        break;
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
    [WHO_START] = {"move", "start"},
    [WHO_GUESSED] = {"move", "guessed"},
};

const step_format WHO_STEPS = {sizeof(who_step), NAMES, COUNT_OF(NAMES), read_step, write_step};
