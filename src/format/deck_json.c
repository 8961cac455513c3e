#include "format/deck_json.h"

#include "base/json_read.h"
#include "base/memory.h"
#include "deck/kinds.h"
#include "deck/phrasebook.h"
#include "deck/requirements.h"
#include "format/short_lesson.h"

#include <stdlib.h>
#include <string.h>

enum { PLAIN_VERSION = 1, SHORT_VERSION = 2 };
static const char FORMAT[] = "hunch-deck";

static bool lacked_memory(const json_error_t *problem)
{
    return json_error_code(problem) == json_error_out_of_memory;
}

/* With `has_runs`, "no*3" is a cell and the number of times that it stands. */
static bool take_cell(cell *out, size_t *times, const char **cells, bool has_runs)
{
    char text[48] = "";
    const size_t size = strcspn(*cells, ",");
    if (size >= sizeof text)
        return false;
    char *star = strchr(memcpy(text, *cells, size), '*');
    if (star && has_runs) {
        *star++ = '\0';
        *times = star[strspn(star, "0123456789")] ? 0 : strtoul(star, NULL, 10);
    }
    *cells += size + ((*cells)[size] == ',');
    return *times > 0 && cell_parse(out, text);
}

/* A thing's cells are one text, "yes,no,2 of 3", which is many times smaller than an array. */
static hunch_status read_cells(hunch_deck *deck, const char *cells, bool has_runs,
                               hunch_error *error)
{
    const size_t thing = deck->thing_count - 1;
    size_t left_in_run = 0;
    cell value = {0, 1};
    for (size_t question = 0; question < deck->question_count; question++, left_in_run--) {
        if (left_in_run == 0) {
            left_in_run = 1;
            value = (cell){0, 1};
            /* Nearly all of a large deck is a plain no, which is worth telling at a glance. */
            if (cells[0] == 'n' && cells[1] == 'o' && cells[2] == ',')
                cells += strlen("no,");
            else if (!take_cell(&value, &left_in_run, &cells, has_runs))
                return FAIL(error, HUNCH_INVALID, IN_ENGLISH("cell %zu is not an answer"),
                            question + 1);
        }
        TRY(deck_set_cell(deck, thing, question, value, error));
    }
    return *cells || left_in_run > 0
               ? FAIL(error, HUNCH_INVALID, "it has more cells than questions")
               : HUNCH_OK;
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

static hunch_status read_grown_up(bool *out, const json_t *item, hunch_error *error)
{
    const json_t *given = json_object_get(item, "grown_up");
    *out = json_is_true(given);
    return !given || json_is_null(given) || json_is_boolean(given)
               ? HUNCH_OK
               : FAIL(error, HUNCH_INVALID, "\"grown_up\" must be true or false");
}

static hunch_status read_thing(hunch_deck *deck, json_t *item, bool has_runs, hunch_error *error)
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
    const json_t *popularity = json_object_get(item, "popularity");
    thing.popularity = json_number_value(popularity);
    if (popularity && !json_is_null(popularity))
        TRY(deck_check_popularity(thing.popularity, error));
    TRY(read_grown_up(&thing.is_grown_up, item, error));
    thing.is_taught = json_is_true(json_object_get(item, "taught"));
    TRY(add_thing(deck, &thing, aliases, error));
    return read_cells(deck, cells, has_runs, error);
}

static hunch_status read_kind(hunch_deck *deck, size_t thing, const json_t *kind,
                              hunch_error *error)
{
    if (!kind || json_is_null(kind))
        return HUNCH_OK;
    return json_is_string(kind) ? deck_name_kind(deck, thing, json_string_value(kind), error)
                                : FAIL(error, HUNCH_INVALID, "\"kind_of\" must be a thing's key");
}

static hunch_status read_requirements(hunch_deck *deck, size_t question, json_t *requires,
                                      hunch_error *error)
{
    const char *key;
    const json_t *answer;
    if (requires && !json_is_object(requires))
        return FAIL(error, HUNCH_INVALID, "\"requires\" must map questions' keys to yes or no");
    json_object_foreach (requires, key, answer) {
        const char *word = json_is_string(answer) ? json_string_value(answer) : "";
        const requirement required = {deck_question_by_key(deck, key), strcmp(word, "yes") == 0};
        if (required.question == HUNCH_NONE)
            return FAIL(error, HUNCH_INVALID, "it requires \"%.80s\", which is no question's key",
                        key);
        if (!required.is_yes && strcmp(word, "no") != 0)
            return FAIL(error, HUNCH_INVALID, "it must require yes or no of \"%.80s\"", key);
        TRY(deck_add_requirement(deck, question, required, error));
    }
    return HUNCH_OK;
}

/* Kinds and requirements may name entries that come later, so they are read last. */
static hunch_status read_links(hunch_deck *deck, const json_t *things, const json_t *questions,
                               hunch_error *error)
{
    size_t index;
    const json_t *item;
    json_array_foreach (questions, index, item) {
        const hunch_status status =
            read_requirements(deck, index, json_object_get(item, "requires"), error);
        TRY(ERROR_AT(status, error, "question %zu", index + 1));
    }
    json_array_foreach (things, index, item) {
        const hunch_status status = read_kind(deck, index, json_object_get(item, "kind_of"), error);
        TRY(ERROR_AT(status, error, "thing %zu", index + 1));
    }
    return deck_check_kinds(deck, error);
}

static hunch_status read_question(hunch_deck *deck, json_t *item, hunch_error *error)
{
    const char *key = NULL, *text;
    json_error_t problem;
    if (json_unpack_ex(item, &problem, 0, "{s?s, s:s}", "key", &key, "text", &text))
        return lacked_memory(&problem) ? FAIL_MEMORY(error)
                                       : FAIL(error, HUNCH_INVALID, "it needs a \"text\"");
    const size_t index = deck->question_count;
    TRY(deck_add_question(deck, key, text, error));
    TRY(read_grown_up(&deck->questions[index].is_grown_up, item, error));
    deck->questions[index].is_taught = json_is_true(json_object_get(item, "taught"));
    TRY(deck_set_made_from(deck, index, json_string_value(json_object_get(item, "made_from")),
                           error));
    return deck_set_subject(deck, index, json_string_value(json_object_get(item, "subject")),
                            error);
}

static hunch_status read_phrasebook(hunch_deck *deck, const json_t *lines, hunch_error *error)
{
    buffer text = {0};
    hunch_status status = HUNCH_OK;
    if (lines && !json_is_array(lines))
        return FAIL(error, HUNCH_INVALID, "\"phrasebook\" must be a list of texts");
    for (size_t i = 0; status == HUNCH_OK && i < json_array_size(lines); i++) {
        const char *line = json_string_value(json_array_get(lines, i));
        status = phrasebook_add_line(&text, line ? line : "", error);
    }
    if (status == HUNCH_OK)
        status = deck_set_phrasebook(deck, text.bytes, error);
    buffer_free(&text);
    return status;
}

static hunch_status read_settings(hunch_deck *deck, const json_t *root, hunch_error *error)
{
    const json_t *turns = json_object_get(root, "turns");
    if (turns && (json_integer_value(turns) < 1 || json_integer_value(turns) > MOST_TURNS))
        return FAIL(error, HUNCH_INVALID, "\"turns\" must be a whole number from 1 to %d",
                    MOST_TURNS);
    deck->turns = (unsigned)json_integer_value(turns);
    deck->is_consensus = json_is_true(json_object_get(root, "consensus"));
    TRY(read_phrasebook(deck, json_object_get(root, "phrasebook"), error));
    return deck_set_think_of(deck, json_string_value(json_object_get(root, "think_of")), error);
}

hunch_status deck_from_json(hunch_deck *deck, json_t *root, hunch_error *error)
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
    if (version > SHORT_VERSION)
        return FAIL(error, HUNCH_INVALID,
                    "this deck is from a newer Hunch; update Hunch to read it");
    if (!is_whole || version < PLAIN_VERSION || !json_is_array(questions) ||
        !json_is_array(things) || (lessons && !json_is_array(lessons)))
        return FAIL(error, HUNCH_INVALID,
                    "a deck needs its \"version\", and lists of \"questions\" and \"things\"");
    TRY(deck_check_size(json_array_size(things), json_array_size(questions), error));
    TRY(deck_set_language(deck, tag, error));
    TRY(read_settings(deck, root, error));
    size_t index;
    json_array_foreach (questions, index, item) {
        const hunch_status status = read_question(deck, item, error);
        TRY(ERROR_AT(status, error, "question %zu", index + 1));
    }
    json_array_foreach (things, index, item) {
        const hunch_status status = read_thing(deck, item, version == SHORT_VERSION, error);
        TRY(ERROR_AT(status, error, "thing %zu", index + 1));
    }
    return read_links(deck, things, questions, error);
}

static hunch_status check_short_lessons(file_lessons *lessons, const hunch_deck *deck,
                                        hunch_error *error)
{
    lessons->glossary = lesson_glossary(deck);
    return lessons->glossary ? file_lessons_visit(lessons, NULL, NULL, error) : FAIL_MEMORY(error);
}

bool deck_is_in_json(const json_t *root)
{
    const char *format = json_string_value(json_object_get(root, "format"));
    return format && strcmp(format, FORMAT) == 0;
}

hunch_status deck_from_document(hunch_deck *deck, deck_extras *extras, json_document *file,
                                hunch_error *error)
{
    file_lessons lessons = {.items = file->apart};
    file->apart = (json_items){0};
    hunch_status status = deck_from_json(deck, file->root, error);
    if (status == HUNCH_OK &&
        json_integer_value(json_object_get(file->root, "version")) == SHORT_VERSION)
        status = check_short_lessons(&lessons, deck, error);
    if (status == HUNCH_OK && extras)
        *extras = (deck_extras){lessons, json_is_true(json_object_get(file->root, "hidden"))};
    else
        file_lessons_free(&lessons);
    return status;
}

hunch_status deck_read_json(hunch_deck *deck, deck_extras *extras, const void *bytes, size_t size,
                            hunch_error *error)
{
    json_document file;
    TRY(json_read_document(&file, (json_reading){.apart_name = DECK_LESSONS}, bytes, size, error));
    const hunch_status status = deck_from_document(deck, extras, &file, error);
    json_document_free(&file);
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

static int set_flag(json_t *object, const char *name, bool is_set)
{
    return is_set ? json_object_set_new(object, name, json_true()) : 0;
}

static int set_popularity(json_t *object, double popularity)
{
    const json_int_t whole = (json_int_t)popularity;
    return popularity == 1
               ? 0
               : json_object_set_new(object, "popularity",
                                     (double)whole == popularity ? json_integer(whole)
                                                                 : json_real(popularity));
}

static json_t *question_to_json(const hunch_deck *deck, size_t index)
{
    const deck_question *question = &deck->questions[index];
    json_t *item = json_pack("{s:s, s:s}", "key", question->key, "text", question->text);
    const char *cursor = question->requires;
    int failed = !item || set_flag(item, "grown_up", question->is_grown_up) ||
                 set_text(item, "subject", question->subject, false) ||
                 set_flag(item, "taught", question->is_taught) ||
                 set_text(item, "made_from", question->made_from, false) ||
                 (cursor && json_object_set_new(item, "requires", json_object()));
    for (requirement each; !failed && deck_next_requirement(&each, &cursor, deck);)
        failed = set_text(json_object_get(item, "requires"), deck->questions[each.question].key,
                          each.is_yes ? "yes" : "no", true);
    if (failed)
        json_decref(item);
    return failed ? NULL : item;
}

static void add_cells(buffer *out, const hunch_deck *deck, size_t thing, deck_selection columns,
                      bool in_runs)
{
    for (size_t question = 0, times; question < columns.count; question += times) {
        const cell value = deck_cell(deck, thing, deck_selected(columns, question));
        for (times = 1; in_runs && question + times < columns.count; times++) {
            const cell next = deck_cell(deck, thing, deck_selected(columns, question + times));
            if (next.yes != value.yes || next.answers != value.answers)
                break;
        }
        buffer_add_text(out, question ? "," : "");
        cell_add_text(out, value);
        if (times > 1)
            buffer_format(out, "*%zu", times);
    }
}

static json_t *thing_to_json(const hunch_deck *deck, size_t index, deck_selection columns,
                             bool in_runs)
{
    const deck_thing *thing = &deck->things[index];
    const size_t kind = deck_kind_of(deck, index);
    buffer cells = {0};
    add_cells(&cells, deck, index, columns, in_runs);
    json_t *item = json_pack("{s:s, s:s}", "key", thing->key, "name", thing->name);
    if (cells.failed || set_text(item, "article", thing->article, true) ||
        json_object_set_new(item, "aliases", aliases_to_json(thing->aliases)) ||
        set_text(item, "emoji", thing->emoji, false) ||
        set_text(item, "description", thing->description, false) ||
        set_text(item, "picture", thing->picture, false) ||
        set_text(item, "kind_of", kind == HUNCH_NONE ? NULL : deck->things[kind].key, false) ||
        set_popularity(item, thing->popularity) || set_flag(item, "grown_up", thing->is_grown_up) ||
        set_flag(item, "taught", thing->is_taught) ||
        set_text(item, "cells", buffer_text(&cells), true)) {
        json_decref(item);
        item = NULL;
    }
    buffer_free(&cells);
    return item;
}

static int set_phrasebook(json_t *whole, const char *text)
{
    json_t *lines = json_array();
    int failed = json_object_set_new(whole, "phrasebook", lines);
    for (size_t size; !failed && *text; text += size + (text[size] != '\0')) {
        size = strcspn(text, "\n");
        failed = json_array_append_new(lines, json_stringn(text, size));
    }
    return failed;
}

static json_t *selection_to_json(const hunch_deck *deck, deck_selection rows,
                                 deck_selection columns, int version)
{
    json_t *questions = json_array(), *things = json_array();
    int failed = 0;
    for (size_t i = 0; i < columns.count; i++)
        failed |=
            json_array_append_new(questions, question_to_json(deck, deck_selected(columns, i)));
    for (size_t i = 0; i < rows.count; i++)
        failed |= json_array_append_new(
            things, thing_to_json(deck, deck_selected(rows, i), columns, version == SHORT_VERSION));
    json_t *whole =
        json_pack("{s:s, s:i, s:s, s:o, s:o}", "format", failed ? NULL : FORMAT, "version", version,
                  "language", deck->language, "questions", questions, "things", things);
    const bool is_whole_deck =
        !rows.indices && rows.count == deck->thing_count && columns.count == deck->question_count;
    if (set_text(whole, "think_of", deck->think_of, false) == 0 &&
        (!deck->phrasebook || !is_whole_deck || set_phrasebook(whole, deck->phrasebook) == 0) &&
        set_flag(whole, "consensus", deck->is_consensus) == 0 &&
        (!deck->turns || json_object_set_new(whole, "turns", json_integer(deck->turns)) == 0))
        return whole;
    json_decref(whole);
    return NULL;
}

json_t *deck_corner_to_json(const hunch_deck *deck, size_t most_things, size_t most_questions)
{
    const deck_selection rows = {NULL, MIN(deck->thing_count, most_things)};
    const deck_selection columns = {NULL, MIN(deck->question_count, most_questions)};
    return deck_selection_to_json(deck, rows, columns);
}

json_t *deck_selection_to_json(const hunch_deck *deck, deck_selection rows, deck_selection columns)
{
    return selection_to_json(deck, rows, columns, PLAIN_VERSION);
}

json_t *deck_to_short_json(const hunch_deck *deck)
{
    return selection_to_json(deck, (deck_selection){NULL, deck->thing_count},
                             (deck_selection){NULL, deck->question_count}, SHORT_VERSION);
}

json_t *deck_to_json(const hunch_deck *deck)
{
    return deck_corner_to_json(deck, SIZE_MAX, SIZE_MAX);
}
