#include "format/deck_json.h"

#include <jansson.h>
#include <string.h>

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

static hunch_status read_thing(hunch_deck *deck, json_t *item, hunch_error *error)
{
    deck_thing thing = {0};
    const char *cells;
    json_error_t problem;
    if (json_unpack_ex(item, &problem, 0, "{s:s, s:s, s?s, s?s, s?s, s?s, s:s}", "key", &thing.key,
                       "name", &thing.name, "article", &thing.article, "aliases", &thing.aliases,
                       "emoji", &thing.emoji, "description", &thing.description, "cells", &cells))
        return FAIL(error, HUNCH_INVALID, "%s", problem.text);
    TRY(deck_add_thing(deck, &thing, error));
    return read_cells(deck, cells, error);
}

static hunch_status read_deck(hunch_deck *deck, json_t *root, hunch_error *error)
{
    size_t index;
    json_t *item;
    json_array_foreach (json_object_get(root, "questions"), index, item) {
        const char *key, *text;
        if (json_unpack(item, "{s:s, s:s}", "key", &key, "text", &text))
            return FAIL(error, HUNCH_INVALID, "question %zu needs a key and a text", index + 1);
        TRY(deck_add_question(deck, key, text, error));
    }
    json_array_foreach (json_object_get(root, "things"), index, item) {
        hunch_status status = read_thing(deck, item, error);
        TRY(ERROR_AT(status, error, "thing %zu", index + 1));
    }
    return HUNCH_OK;
}

hunch_status deck_read_json(hunch_deck **out, const void *bytes, size_t size, hunch_error *error)
{
    json_error_t problem;
    json_t *root = json_loadb(bytes, size, JSON_REJECT_DUPLICATES, &problem);
    if (!root)
        return FAIL(error, HUNCH_INVALID, "line %d: %s", problem.line, problem.text);
    hunch_deck *deck = NULL;
    hunch_status status = hunch_deck_new(&deck, error);
    if (status == HUNCH_OK)
        status = read_deck(deck, root, error);
    json_decref(root);
    if (status == HUNCH_OK)
        *out = deck;
    else
        hunch_deck_free(deck);
    return status;
}

static json_t *thing_to_json(const hunch_deck *deck, size_t index)
{
    const deck_thing *thing = &deck->things[index];
    buffer cells = {0};
    for (size_t question = 0; question < deck->question_count; question++) {
        buffer_add_text(&cells, question ? "," : "");
        cell_add_text(&cells, deck_cell(deck, index, question));
    }
    json_t *item = json_pack("{s:s, s:s, s:s*, s:s, s:s, s:s, s:s}", "key", thing->key, "name",
                             thing->name, "article", thing->article, "aliases", thing->aliases,
                             "emoji", thing->emoji, "description", thing->description, "cells",
                             cells.failed ? NULL : buffer_text(&cells));
    buffer_free(&cells);
    return item;
}

hunch_status deck_write_json(char **out, const hunch_deck *deck, hunch_error *error)
{
    json_t *questions = json_array(), *things = json_array();
    int failed = 0;
    for (size_t i = 0; i < deck->question_count; i++)
        failed |=
            json_array_append_new(questions, json_pack("{s:s, s:s}", "key", deck->questions[i].key,
                                                       "text", deck->questions[i].text));
    for (size_t i = 0; i < deck->thing_count; i++)
        failed |= json_array_append_new(things, thing_to_json(deck, i));
    json_t *root = json_pack("{s:o, s:o}", "questions", questions, "things", things);
    *out = failed ? NULL : json_dumps(root, JSON_COMPACT);
    json_decref(root);
    return *out ? HUNCH_OK : FAIL_MEMORY(error);
}
