#include "game/ask_step.h"

static const char *const ANSWERS[] = {"no", "probably_not", "maybe", "probably", "yes"};
static const char *const DOUBTS[] = {
    [PUZZLED_BY_WORDS] = "words", [PUZZLED_BY_CHOICE] = "either", [PUZZLED_BY_OPENNESS] = "open"};

void ask_step_show(buffer *out, const ask_step *step)
{
    json_put_text(out, "typed", step->typed);
    json_put_text(out, "answer", step->doubt ? "not_understood" : ANSWERS[step->given.answer]);
    json_put_text(out, "why", DOUBTS[step->doubt]);
    json_put_text(out, "question", step->question);
    json_put_text(out, "wording", step->wording);
    json_put_if_true(out, "opposite", step->is_opposite);
    json_put_if_true(out, "close", step->is_close);
    json_put_if_true(out, "unknown", step->given.is_unknown);
}

static void write_step(buffer *out, const game_step *base)
{
    const ask_step *step = (const ask_step *)base;
    if (base->type != ASK_GIVE_UP)
        ask_step_show(out, step);
    json_put_text(out, "key", step->key);
    json_put_if_true(out, "won", step->has_won);
}

static hunch_status read_step(game_step *base, const json_t *stored, hunch_error *error)
{
    ask_step *step = (ask_step *)base;
    step->typed = texts_read_optional(&base->texts, stored, "typed");
    step->key = texts_read_optional(&base->texts, stored, "key");
    step->question = texts_read_optional(&base->texts, stored, "question");
    step->wording = texts_read_optional(&base->texts, stored, "wording");
    for (hunch_answer answer = HUNCH_NO; answer <= HUNCH_YES; answer++)
        if (field_is(stored, "answer", ANSWERS[answer]))
            step->given.answer = answer;
    for (puzzlement doubt = PUZZLED_BY_WORDS; doubt <= PUZZLED_BY_OPENNESS; doubt++)
        if (field_is(stored, "why", DOUBTS[doubt]))
            step->doubt = doubt;
    step->given.is_unknown = field_flag(stored, "unknown");
    step->is_opposite = field_flag(stored, "opposite");
    step->is_close = field_flag(stored, "close");
    step->has_won = field_flag(stored, "won");
    const char *const needed[] = {[ASK_QUESTION] = step->typed,
                                  [ASK_GUESS] = step->key,
                                  [ASK_HINT] = step->question,
                                  [ASK_GIVE_UP] = ""};
    return needed[base->type] ? HUNCH_OK : FAIL(error, HUNCH_STORAGE, GAME_DAMAGED);
}

static const step_name NAMES[] = {[ASK_QUESTION] = {"move", "ask"},
                                  [ASK_GUESS] = {"move", "guess"},
                                  [ASK_HINT] = {"move", "hint"},
                                  [ASK_GIVE_UP] = {"move", "give_up"}};

const step_format ASK_STEPS = {sizeof(ask_step), NAMES, COUNT_OF(NAMES), read_step, write_step};
