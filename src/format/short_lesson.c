#include "format/short_lesson.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

/* Three bytes expand to hundreds, so one lesson may not have them without end. */
enum { MOST_SHORT_ANSWERS = 20000 };

static const struct {
    const char *mark, *word;
} ANSWERS[] = {
    {"y", "yes"}, {"n", "no"}, {"p", "probably"}, {"pn", "probably_not"}, {"?", "unknown"}};

static const char *text_of(const json_t *object, const char *name)
{
    const char *text = json_string_value(json_object_get(object, name));
    return text ? text : "";
}

/* NULL if the answer says more than its question's number and a mark can. */
static const char *mark_of(size_t *question, const json_t *answer, const hunch_deck *deck)
{
    const size_t plain_fields = json_is_false(json_object_get(answer, "taught")) ? 4 : 3;
    *question = deck_question_by_key(deck, text_of(answer, "key"));
    if (*question == HUNCH_NONE || json_object_size(answer) != plain_fields ||
        strcmp(deck->questions[*question].text, text_of(answer, "text")) != 0)
        return NULL;
    for (size_t i = 0; i < COUNT_OF(ANSWERS); i++)
        if (strcmp(ANSWERS[i].word, text_of(answer, "answer")) == 0)
            return ANSWERS[i].mark;
    return NULL;
}

/* Moves any short answers that have gathered into the list. Not 0 if there is no memory. */
static int flush_run(json_t *list, buffer *run)
{
    const int failed =
        run->failed || (run->size > 0 && json_array_append_new(list, json_string(run->bytes)));
    buffer_free(run);
    *run = (buffer){0};
    return failed;
}

static hunch_status shorten_thing(json_t *thing, size_t *room, const hunch_deck *deck,
                                  hunch_error *error)
{
    const size_t known = deck_thing_by_key(deck, text_of(thing, "key"));
    if (known != HUNCH_NONE && strcmp(deck->things[known].name, text_of(thing, "name")) == 0)
        json_object_del(thing, "name");
    if (json_is_false(json_object_get(thing, "taught")))
        json_object_del(thing, "taught");

    size_t index, question;
    json_t *list = json_array(), *answer;
    buffer run = {0};
    int failed = 0;
    json_array_foreach (json_object_get(thing, "answers"), index, answer) {
        const char *mark = *room > 0 ? mark_of(&question, answer, deck) : NULL;
        if (mark) {
            buffer_format(&run, "%s%zu%s", run.size > 0 ? "," : "", question + 1, mark);
            --*room;
        } else {
            failed |= flush_run(list, &run) || json_array_append(list, answer);
        }
    }
    failed |= flush_run(list, &run);
    return json_object_set_new(thing, "answers", list) || failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

hunch_status lesson_shorten(json_t *lesson, const hunch_deck *deck, hunch_error *error)
{
    size_t index, room = MOST_SHORT_ANSWERS;
    json_t *thing;
    json_array_foreach (json_object_get(lesson, "answers"), index, thing)
        TRY(shorten_thing(thing, &room, deck, error));
    return HUNCH_OK;
}

json_t *lesson_glossary(const hunch_deck *deck)
{
    json_t *glossary = json_pack("{s:{}, s:[]}", "names", "questions");
    json_t *names = json_object_get(glossary, "names");
    json_t *questions = json_object_get(glossary, "questions");
    int failed = 0;
    for (size_t i = 0; !failed && i < deck->thing_count; i++)
        failed = json_object_set_new(names, deck->things[i].key, json_string(deck->things[i].name));
    for (size_t i = 0; !failed && i < deck->question_count; i++)
        failed =
            json_array_append_new(questions, json_pack("{s:s, s:s}", "key", deck->questions[i].key,
                                                       "text", deck->questions[i].text));
    if (failed)
        json_decref(glossary);
    return failed ? NULL : glossary;
}

/* Appends in full the short answer that is the first `size` bytes of `text`. */
static hunch_status expand_answer(json_t *list, const char *text, size_t size,
                                  const json_t *questions, hunch_error *error)
{
    const size_t digits = strspn(text, "0123456789");
    const char *word = NULL;
    for (size_t i = 0; digits > 0 && i < COUNT_OF(ANSWERS); i++)
        if (strlen(ANSWERS[i].mark) == size - digits && text_after(text + digits, ANSWERS[i].mark))
            word = ANSWERS[i].word;
    const int shown = (int)text_valid_prefix(text, MIN(size, 40));
    if (!word)
        return FAIL(error, HUNCH_INVALID,
                    "the answer \"%.*s\" must be a question's number and y, n, p, pn or ?", shown,
                    text);
    const json_t *question = json_array_get(questions, strtoul(text, NULL, 10) - 1);
    if (!question)
        return FAIL(error, HUNCH_INVALID,
                    "the answer \"%.*s\" is to none of the deck's %zu questions", shown, text,
                    json_array_size(questions));
    json_t *answer =
        json_pack("{s:O, s:O, s:s, s:b}", "key", json_object_get(question, "key"), "text",
                  json_object_get(question, "text"), "answer", word, "taught", false);
    return json_array_append_new(list, answer) ? FAIL_MEMORY(error) : HUNCH_OK;
}

static hunch_status expand_run(json_t *list, size_t *room, const char *run, const json_t *questions,
                               hunch_error *error)
{
    for (;;) {
        const size_t size = strcspn(run, ",");
        if (*room == 0)
            return FAIL(error, HUNCH_INVALID, "it has more than %d short answers",
                        MOST_SHORT_ANSWERS);
        --*room;
        TRY(expand_answer(list, run, size, questions, error));
        if (!run[size])
            return HUNCH_OK;
        run += size + 1;
    }
}

static hunch_status expand_answers(json_t *list, size_t *room, const json_t *given,
                                   const json_t *questions, hunch_error *error)
{
    size_t index;
    json_t *item;
    json_array_foreach (given, index, item) {
        if (json_is_string(item))
            TRY(expand_run(list, room, json_string_value(item), questions, error));
        else if (json_array_append(list, item))
            return FAIL_MEMORY(error);
    }
    return HUNCH_OK;
}

static hunch_status expand_thing(json_t *thing, size_t *room, const json_t *glossary,
                                 hunch_error *error)
{
    const char *key = json_string_value(json_object_get(thing, "key"));
    const json_t *given = json_object_get(thing, "answers");
    if (!key || !json_is_array(given))
        return FAIL(error, HUNCH_INVALID, "a thing needs its \"key\" and a list of \"answers\"");
    if (!json_object_get(thing, "name")) {
        json_t *name = json_object_get(json_object_get(glossary, "names"), key);
        if (!name)
            return FAIL(error, HUNCH_INVALID,
                        "\"%.80s\" needs its \"name\", since no thing of the deck has that key",
                        key);
        if (json_object_set(thing, "name", name))
            return FAIL_MEMORY(error);
    }
    if (!json_object_get(thing, "taught") && json_object_set_new(thing, "taught", json_false()))
        return FAIL_MEMORY(error);

    json_t *list = json_array();
    hunch_status status =
        expand_answers(list, room, given, json_object_get(glossary, "questions"), error);
    if (status == HUNCH_OK && json_object_set(thing, "answers", list))
        status = FAIL_MEMORY(error);
    json_decref(list);
    return status;
}

hunch_status lesson_expand(json_t *lesson, const json_t *glossary, hunch_error *error)
{
    size_t index, room = MOST_SHORT_ANSWERS;
    json_t *thing;
    json_array_foreach (json_object_get(lesson, "answers"), index, thing)
        TRY(expand_thing(thing, &room, glossary, error));
    return HUNCH_OK;
}
