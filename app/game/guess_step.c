#include "game/guess_step.h"

#include "base/memory.h"
#include "deck/names.h"

#include <string.h>

static const char CLOSE[] = "close";

guess_thing guess_copy_thing(kept_texts *texts, const hunch_deck *deck, size_t index)
{
    const deck_thing *thing = &deck->things[index];
    buffer phrase = {0};
    thing_add_phrase(&phrase, thing, deck->language);
    texts->failed |= phrase.failed;
    guess_thing copy = {0};
    copy.key = texts_keep(texts, thing->key);
    copy.name = texts_keep(texts, thing->name);
    copy.text = texts_keep(texts, buffer_text(&phrase));
    copy.article = texts_keep(texts, thing->article);
    copy.emoji = texts_keep_unless_empty(texts, thing->emoji);
    copy.description = texts_keep_unless_empty(texts, thing->description);
    copy.picture = texts_keep_picture_address(texts, thing->picture);
    buffer_free(&phrase);
    return copy;
}

guess_question guess_copy_question(kept_texts *texts, const deck_question *question)
{
    return (guess_question){.key = texts_keep(texts, question->key),
                            .text = texts_keep(texts, question->text)};
}

const char *guess_reply_word(guess_reply reply)
{
    return reply.is_close ? CLOSE : answer_word(reply.answer);
}

bool guess_read_reply(guess_reply *out, const char *word)
{
    out->is_close = strcmp(word, CLOSE) == 0;
    return answer_from_word(&out->answer, word) || out->is_close;
}

void guess_describe_thing(buffer *out, const guess_thing *thing)
{
    json_put_text(out, "name", thing->name);
    json_put_text(out, "text", thing->text);
    json_put_text(out, "emoji", thing->emoji);
    json_put_text(out, "description", thing->description);
    json_put_text(out, "picture", thing->picture);
    if (thing->general != GENERAL_UNSAID)
        json_put_flag(out, "general", thing->general == GENERAL_YES);
}

void guess_show_thing(buffer *out, const char *name, const guess_thing *thing)
{
    json_open_object(out, name);
    guess_describe_thing(out, thing);
    json_close_object(out);
}

void guess_show_ending(buffer *out, const guess_step *step)
{
    json_open_array(out, "disagreements");
    for (size_t i = 0; i < step->disagreement_count; i++) {
        const guess_disagreement *each = &step->disagreements[i];
        json_open_object(out, NULL);
        json_put_number(out, "turn", (int64_t)each->turn);
        json_put_text(out, "question", each->question);
        json_put_text(out, "answer", answer_word(each->given));
        json_put_text(out, "deck", answer_word(each->expected));
        json_close_object(out);
    }
    json_close_array(out);
    if (step->namesake_count == 0)
        return;
    json_open_array(out, "namesakes");
    for (size_t i = 0; i < step->namesake_count; i++)
        guess_show_thing(out, NULL, &step->namesakes[i]);
    json_close_array(out);
}

static void read_thing(guess_thing *out, kept_texts *texts, const json_t *stored)
{
    out->key = texts_read(texts, stored, "key");
    out->name = texts_read(texts, stored, "name");
    out->text = texts_read(texts, stored, "text");
    out->article = texts_read_optional(texts, stored, "article");
    out->emoji = texts_read_optional(texts, stored, "emoji");
    out->description = texts_read_optional(texts, stored, "description");
    out->picture = texts_read_optional(texts, stored, "picture");
    if (json_object_get(stored, "general"))
        out->general = field_flag(stored, "general") ? GENERAL_YES : GENERAL_NO;
}

static hunch_status read_ending(guess_step *step, const json_t *stored, hunch_error *error)
{
    kept_texts *texts = &step->base.texts;
    const json_t *disagreements = json_object_get(stored, "disagreements"),
                 *namesakes = json_object_get(stored, "namesakes");
    step->disagreement_count = json_array_size(disagreements);
    step->namesake_count = json_array_size(namesakes);
    step->disagreements =
        texts_new_array(texts, step->disagreement_count, sizeof *step->disagreements);
    step->namesakes = texts_new_array(texts, step->namesake_count, sizeof *step->namesakes);
    if (!step->disagreements || !step->namesakes)
        return FAIL_MEMORY(error);
    for (size_t i = 0; i < step->disagreement_count; i++) {
        const json_t *listed = json_array_get(disagreements, i);
        guess_disagreement *each = &step->disagreements[i];
        each->turn = (size_t)field_number(listed, "turn");
        each->question = texts_read(texts, listed, "question");
        answer_from_word(&each->given, field_text(listed, "answer"));
        answer_from_word(&each->expected, field_text(listed, "deck"));
    }
    for (size_t i = 0; i < step->namesake_count; i++)
        read_thing(&step->namesakes[i], texts, json_array_get(namesakes, i));
    return HUNCH_OK;
}

static hunch_status read_step(game_step *base, const json_t *stored, hunch_error *error)
{
    guess_step *step = (guess_step *)base;
    const json_t *question = json_object_get(stored, "question");
    if (base->type == STEP_GUESS || base->type == STEP_REVEAL)
        read_thing(&step->thing, &base->texts, json_object_get(stored, "thing"));
    if (base->type == STEP_QUESTION || question) {
        step->question.key = texts_read(&base->texts, question, "key");
        step->question.text = texts_read(&base->texts, question, "text");
        step->question.wording = texts_read_optional(&base->texts, question, "wording");
    }
    guess_read_reply(&step->reply, field_text(stored, "answer"));
    step->turn = (size_t)field_number(stored, "turn");
    step->is_new = field_flag(stored, "new");
    step->is_grown_up = field_flag(stored, "grown_up");
    return json_object_get(stored, "disagreements") ? read_ending(step, stored, error) : HUNCH_OK;
}

static void write_step(buffer *out, const game_step *base)
{
    const guess_step *step = (const guess_step *)base;
    const guess_question *question = &step->question;
    if (step->thing.key) {
        json_open_object(out, "thing");
        json_put_text(out, "key", step->thing.key);
        json_put_text(out, "article", step->thing.article);
        guess_describe_thing(out, &step->thing);
        json_close_object(out);
        json_put_if_true(out, "new", step->is_new);
        json_put_if_true(out, "grown_up", step->is_grown_up);
    }
    if (question->key) {
        json_open_object(out, "question");
        json_put_text(out, "key", question->key);
        json_put_text(out, "text", question->text);
        json_put_text(out, "wording", question->wording);
        json_close_object(out);
    }
    if (base->type == STEP_CHANGE)
        json_put_number(out, "turn", (int64_t)step->turn);
    if (base->type == STEP_REVEAL ? question->key != NULL : base->is_move)
        json_put_text(out, "answer", guess_reply_word(step->reply));
    if (step->disagreements)
        guess_show_ending(out, step);
}

static const step_name NAMES[] = {
    [STEP_ANSWER] = {"move", "answer"},   [STEP_QUESTION] = {"prompt", "question"},
    [STEP_GUESS] = {"prompt", "guess"},   [STEP_STUMPED] = {"prompt", "stumped"},
    [STEP_TAUGHT] = {"prompt", "taught"}, [STEP_CHANGE] = {"move", "change"},
    [STEP_REVEAL] = {"move", "reveal"},
};

const step_format GUESS_STEPS = {sizeof(guess_step), NAMES, COUNT_OF(NAMES), read_step, write_step};
