#include "format/deck_json.h"

#include "base/json_read.h"
#include "base/memory.h"

#include <string.h>

enum { VERSION = 1 };
static const char FORMAT[] = "hunch-deck";

static bool lacked_memory(const json_error_t *problem)
{
    return json_error_code(problem) == json_error_out_of_memory;
}

/* A thing's cells are one text, "yes,no,2 of 3", which is many times smaller than an array. */
static hunch_status read_cells(hunch_deck *deck, const char *cells, hunch_error *error)
{
    size_t thing = deck->thing_count - 1;
    for (size_t question = 0; question < deck->question_count; question++) {
        char text[32] = "";
        size_t size = strcspn(cells, ",");
        cell value;
        if (size >= sizeof text || !cell_parse(&value, memcpy(text, cells, size)))
            return FAIL(error, HUNCH_INVALID, "cell %zu is not an answer", question + 1);
        TRY(deck_set_cell(deck, thing, question, value, error));
        cells += size + (cells[size] == ',');
    }
    return *cells ? FAIL(error, HUNCH_INVALID, "it has more cells than questions") : HUNCH_OK;
}

static hunch_status add_thing(hunch_deck *deck, deck_thing *thing, const json_t *aliases,
                              hunch_error *error)
{
    buffer lines = {0};
    bool are_texts = !aliases || json_is_array(aliases);
    for (size_t i = 0; i < json_array_size(aliases); i++) {
        const char *alias = json_string_value(json_array_get(aliases, i));
        are_texts = are_texts && alias;
        buffer_format(&lines, "%s\n", alias ? alias : "");
    }
    thing->aliases = buffer_text(&lines);
    const hunch_status status =
        lines.failed ? FAIL_MEMORY(error)
        : are_texts  ? deck_add_thing(deck, thing, error)
                     : FAIL(error, HUNCH_INVALID, "\"aliases\" must be a list of texts");
    buffer_free(&lines);
    return status;
}

static hunch_status read_thing(hunch_deck *deck, json_t *item, hunch_error *error)
{
    deck_thing thing = {0};
    const char *cells;
    json_t *aliases = NULL;
    json_error_t problem;
    if (json_unpack_ex(item, &problem, 0, "{s?s, s:s, s?s, s?o, s?s, s?s, s?s, s:s}", "key",
                       &thing.key, "name", &thing.name, "article", &thing.article, "aliases",
                       &aliases, "emoji", &thing.emoji, "description", &thing.description,
                       "picture", &thing.picture, "cells", &cells))
        return lacked_memory(&problem) ? FAIL_MEMORY(error)
                                       : FAIL(error, HUNCH_INVALID, "%s", problem.text);
    TRY(add_thing(deck, &thing, aliases, error));
    return read_cells(deck, cells, error);
}

static hunch_status read_question(hunch_deck *deck, json_t *item, hunch_error *error)
{
    const char *key = NULL, *text;
    json_error_t problem;
    if (json_unpack_ex(item, &problem, 0, "{s?s, s:s}", "key", &key, "text", &text))
        return lacked_memory(&problem) ? FAIL_MEMORY(error)
                                       : FAIL(error, HUNCH_INVALID, "it needs a \"text\"");
    return deck_add_question(deck, key, text, error);
}

static hunch_status read_deck(hunch_deck *deck, json_t *root, hunch_error *error)
{
    const char *format = "", *tag = "en";
    json_int_t version = 0;
    json_t *questions = NULL, *things = NULL, *lessons = NULL, *item;
    json_error_t problem;
    const bool is_whole = !json_unpack_ex(
        root, &problem, 0, "{s:s, s:I, s?s, s:o, s:o, s?o}", "format", &format, "version", &version,
        "language", &tag, "questions", &questions, "things", &things, "lessons", &lessons);
    if (!is_whole && lacked_memory(&problem))
        return FAIL_MEMORY(error);
    if (strcmp(format, FORMAT) != 0)
        return FAIL(error, HUNCH_INVALID,
                    "this JSON is no Hunch deck: its \"format\" is not \"%s\"", FORMAT);
    if (version > VERSION)
        return FAIL(error, HUNCH_INVALID,
                    "this deck is from a newer Hunch; update Hunch to read it");
    if (!is_whole || version < 1 || !json_is_array(questions) || !json_is_array(things) ||
        (lessons && !json_is_array(lessons)))
        return FAIL(error, HUNCH_INVALID,
                    "a deck needs its \"version\", and lists of \"questions\" and \"things\"");
    TRY(deck_check_size(json_array_size(things), json_array_size(questions), error));
    TRY(deck_set_language(deck, tag, error));
    size_t index;
    json_array_foreach (questions, index, item) {
        const hunch_status status = read_question(deck, item, error);
        TRY(ERROR_AT(status, error, "question %zu", index + 1));
    }
    json_array_foreach (things, index, item) {
        const hunch_status status = read_thing(deck, item, error);
        TRY(ERROR_AT(status, error, "thing %zu", index + 1));
    }
    return HUNCH_OK;
}

hunch_status deck_read_json(hunch_deck *deck, json_t **lessons, const void *bytes, size_t size,
                            hunch_error *error)
{
    json_t *root;
    TRY(json_read(&root, bytes, size, error));
    const hunch_status status = read_deck(deck, root, error);
    if (status == HUNCH_OK && lessons)
        *lessons = json_incref(json_object_get(root, "lessons"));
    json_decref(root);
    return status;
}

static json_t *aliases_to_json(const char *aliases)
{
    json_t *list = json_array();
    for (size_t size; list && *aliases; aliases += size + (aliases[size] == '\n')) {
        size = strcspn(aliases, "\n");
        if (json_array_append_new(list, json_stringn(aliases, size))) {
            json_decref(list);
            return NULL;
        }
    }
    return list;
}

/* json_pack's "s*" would leave out a text for which it has no memory. */
static int set_text(json_t *object, const char *name, const char *text, bool even_if_empty)
{
    return text && (*text || even_if_empty) ? json_object_set_new(object, name, json_string(text))
                                            : 0;
}

static json_t *thing_to_json(const hunch_deck *deck, size_t index, size_t questions)
{
    const deck_thing *thing = &deck->things[index];
    buffer cells = {0};
    for (size_t question = 0; question < questions; question++) {
        buffer_add_text(&cells, question ? "," : "");
        cell_add_text(&cells, deck_cell(deck, index, question));
    }
    json_t *item = json_pack("{s:s, s:s}", "key", thing->key, "name", thing->name);
    if (cells.failed || set_text(item, "article", thing->article, true) ||
        json_object_set_new(item, "aliases", aliases_to_json(thing->aliases)) ||
        set_text(item, "emoji", thing->emoji, false) ||
        set_text(item, "description", thing->description, false) ||
        set_text(item, "picture", thing->picture, false) ||
        set_text(item, "cells", buffer_text(&cells), true)) {
        json_decref(item);
        item = NULL;
    }
    buffer_free(&cells);
    return item;
}

json_t *deck_corner_to_json(const hunch_deck *deck, size_t most_things, size_t most_questions)
{
    const size_t question_count = MIN(deck->question_count, most_questions);
    json_t *questions = json_array(), *things = json_array();
    int failed = 0;
    for (size_t i = 0; i < question_count; i++)
        failed |=
            json_array_append_new(questions, json_pack("{s:s, s:s}", "key", deck->questions[i].key,
                                                       "text", deck->questions[i].text));
    for (size_t i = 0; i < MIN(deck->thing_count, most_things); i++)
        failed |= json_array_append_new(things, thing_to_json(deck, i, question_count));
    return json_pack("{s:s, s:i, s:s, s:o, s:o}", "format", failed ? NULL : FORMAT, "version",
                     VERSION, "language", deck->language, "questions", questions, "things", things);
}

json_t *deck_to_json(const hunch_deck *deck)
{
    return deck_corner_to_json(deck, SIZE_MAX, SIZE_MAX);
}
