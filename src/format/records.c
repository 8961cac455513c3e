#include "format/records.h"

#include "base/arena.h"
#include "base/json_read.h"
#include "base/memory.h"
#include "base/text.h"
#include "format/records_find.h"
#include "format/table_read.h"
#include "format/words.h"

#include <stdlib.h>

/* Records with few keys in common make a table far larger than their file. */
enum { DEEPEST_RECORD = 8, MOST_EMPTY_CELLS = 10000000 };

typedef struct record_column {
    const char *group, *heading;
    bool has_value; /* other than null */
    /* One with only nulls may stand where other records have an object. It then has no column in
     * the table, and passes each null on to that object's members. 0 ends their list. */
    size_t first_member, next_member;
} record_column;

typedef struct record_cell {
    size_t record, column;
    const json_t *value;
} record_cell;

typedef struct flattening {
    const json_t *questions; /* the file's own list, or NULL */
    map questions_by_id;     /* to places in that list */
    record_column *columns;  /* the first is for the key of a record that has one */
    size_t column_count, column_capacity;
    map paths; /* to columns */
    record_cell *cells;
    size_t cell_count, cell_capacity;
    size_t record_count;
    bool has_groups, has_names;
    buffer path, text;
    arena headings;
} flattening;

static const json_t *member_among(const json_t *object, const char *keys)
{
    const char *key;
    json_t *member;
    json_object_foreach ((json_t *)object, key, member)
        if (word_is_among(keys, key))
            return member;
    return NULL;
}

/* An object in a list stands for its name, or else for the first text inside it. */
static const json_t *text_within(const json_t *value, size_t depth)
{
    const json_t *first =
        json_is_string(value) ? value : member_among(value, "|text|question|pregunta|frage|");
    if (json_is_string(first))
        return first;
    const char *key;
    json_t *member;
    first = NULL;
    json_object_foreach ((json_t *)value, key, member) {
        if (json_is_string(member) && records_key_is_name(key))
            return member;
        first = first || depth == DEEPEST_RECORD ? first : text_within(member, depth + 1);
    }
    return first;
}

static void add_scalar(buffer *out, const json_t *value)
{
    if (json_is_integer(value))
        buffer_format(out, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    else if (json_is_real(value))
        buffer_add_text(out, word_of_number(json_real_value(value)).text);
    else if (json_is_boolean(value))
        buffer_add_text(out, json_is_true(value) ? "true" : "false");
    else
        buffer_add_text(out,
                        text_within(value, 0) ? json_string_value(text_within(value, 0)) : "?");
}

/* The question that the file lists for a key, or NULL. */
static const char *question_for(const flattening *flat, const char *key)
{
    const json_t *listed =
        json_is_object(flat->questions)
            ? json_object_get(flat->questions, key)
            : json_array_get(flat->questions, map_get(&flat->questions_by_id, key));
    return json_string_value(text_within(listed, 0));
}

static void add_cell_text(buffer *out, const flattening *flat, const json_t *value)
{
    if (!json_is_array(value)) {
        add_scalar(out, value);
        return;
    }
    size_t index;
    const json_t *item;
    buffer_add_char(out, '[');
    json_array_foreach (value, index, item) {
        if (json_is_null(item))
            continue;
        buffer_add_text(out, out->size > 1 ? ", \"" : "\"");
        const size_t start = out->size;
        add_scalar(out, json_is_array(item) ? json_array_get(item, 0) : item);
        const char *question = out->failed ? NULL : question_for(flat, out->bytes + start);
        if (question) {
            buffer_resize(out, start);
            buffer_add_text(out, question);
        }
        buffer_add_char(out, '"');
    }
    buffer_add_char(out, ']');
}

static bool index_questions(flattening *flat)
{
    size_t index;
    const json_t *question;
    json_array_foreach (flat->questions, index, question) {
        const json_t *id = member_among(question, "|id|key|attribute|property|trait|field|");
        if (!id)
            continue;
        add_scalar(&flat->text, id);
        if (flat->text.failed || !map_set(&flat->questions_by_id, buffer_text(&flat->text), index))
            return false;
        buffer_resize(&flat->text, 0);
    }
    return true;
}

static hunch_status add_cell(flattening *flat, const char *group, const char *key,
                             const json_t *value, hunch_error *error)
{
    if (flat->path.failed)
        return FAIL_MEMORY(error);
    size_t column = map_get(&flat->paths, buffer_text(&flat->path));
    if (column == HUNCH_NONE) {
        const char *question = question_for(flat, key);
        TRY(deck_check_size(0, flat->column_count, error));
        column = flat->column_count++;
        if (!ARRAY_RESERVE(flat->columns, flat->column_capacity, flat->column_count) ||
            !map_set(&flat->paths, buffer_text(&flat->path), column))
            return FAIL_MEMORY(error);
        flat->columns[column] =
            question ? (record_column){NULL, question} : (record_column){group, key};
        flat->has_groups |= flat->columns[column].group != NULL;
        flat->has_names |= !group && records_key_is_name(key);
    }
    if (!ARRAY_RESERVE(flat->cells, flat->cell_capacity, flat->cell_count + 1))
        return FAIL_MEMORY(error);
    flat->columns[column].has_value |= value && !json_is_null(value);
    flat->cells[flat->cell_count++] = (record_cell){flat->record_count, column, value};
    return HUNCH_OK;
}

/* A list with a number or a flag for each of the file's questions. */
static bool answers_the_questions(const flattening *flat, const json_t *list)
{
    const json_t *first = json_array_get(list, 0);
    return json_array_size(list) == json_array_size(flat->questions) &&
           (json_is_number(first) || json_is_boolean(first));
}

static const char ANSWER_KEYS[] = "|value|answer|respuesta|réponse|antwort|";

/* In {"questionId": 4, "value": 1}, the key of the question. NULL if it is no such pair. */
static const json_t *asked_in(const json_t *pair)
{
    const json_t *answer = member_among(pair, ANSWER_KEYS);
    const char *key;
    json_t *member;
    json_object_foreach ((json_t *)pair, key, member)
        if (answer && json_object_size(pair) == 2 && !word_is_among(ANSWER_KEYS, key))
            return member;
    return NULL;
}

static hunch_status add_member(flattening *flat, const char *group, const char *key,
                               const json_t *value, size_t depth, hunch_error *error)
{
    if (depth > DEEPEST_RECORD)
        return FAIL(error, HUNCH_TOO_LARGE, "record %zu nests more than %d objects deep",
                    flat->record_count + 1, DEEPEST_RECORD);
    const size_t before = flat->path.size;
    buffer_format(&flat->path, "%s\n", key);
    size_t index;
    const char *name;
    json_t *inner;
    if (json_is_object(value)) {
        json_object_foreach ((json_t *)value, name, inner)
            TRY(add_member(flat, depth > 0 ? key : NULL, name, inner, depth + 1, error));
    } else if (asked_in(json_array_get(value, 0))) {
        json_array_foreach (value, index, inner) {
            add_scalar(&flat->text, asked_in(inner));
            name = flat->text.failed
                       ? NULL
                       : arena_copy(&flat->headings, buffer_text(&flat->text), flat->text.size);
            buffer_resize(&flat->text, 0);
            TRY(name ? add_member(flat, NULL, name, member_among(inner, ANSWER_KEYS), depth + 1,
                                  error)
                     : FAIL_MEMORY(error));
        }
    } else if (answers_the_questions(flat, value)) {
        json_array_foreach (value, index, inner) {
            name = json_string_value(text_within(json_array_get(flat->questions, index), 0));
            TRY(add_member(flat, NULL, name ? name : "", inner, depth + 1, error));
        }
    } else if (!json_is_null(value) || !records_key_is_name(key)) {
        const char *alone = json_is_array(value) ? "traits" : "name";
        TRY(add_cell(flat, group, depth > 0 ? key : alone, value, error));
    }
    buffer_resize(&flat->path, before);
    return HUNCH_OK;
}

static hunch_status add_record(flattening *flat, const json_t *record, hunch_error *error)
{
    TRY(deck_check_size(flat->record_count + 1, 0, error));
    TRY(add_member(flat, NULL, "", record, 0, error));
    flat->record_count++;
    return HUNCH_OK;
}

/* A data frame's columns are lists, or objects whose keys are the same rows. */
static hunch_status add_rows_of_columns(flattening *flat, const json_t *columns, hunch_error *error)
{
    json_t *first = json_object_iter_value(json_object_iter((json_t *)columns)), *column;
    void *row = json_object_iter(first);
    for (; row || flat->record_count < json_array_size(first); flat->record_count++) {
        const char *key;
        TRY(deck_check_size(flat->record_count + 1, 0, error));
        json_object_foreach ((json_t *)columns, key, column) {
            const json_t *value = row ? json_object_get(column, json_object_iter_key(row))
                                      : json_array_get(column, flat->record_count);
            TRY(add_member(flat, NULL, key, value, 1, error));
        }
        row = row ? json_object_iter_next(first, row) : NULL;
    }
    return HUNCH_OK;
}

static hunch_status flatten(flattening *flat, const json_t *records, hunch_error *error)
{
    size_t index;
    const char *key;
    json_t *record;
    flat->column_count = 1;
    if (!index_questions(flat) || !ARRAY_RESERVE(flat->columns, flat->column_capacity, 1))
        return FAIL_MEMORY(error);
    if (records_are_columns(records))
        return add_rows_of_columns(flat, records, error);
    json_array_foreach (records, index, record)
        TRY(add_record(flat, record, error));
    bool are_numbers = true;
    json_object_foreach ((json_t *)records, key, record) {
        are_numbers &= key[strspn(key, "0123456789")] == '\0';
        TRY(add_record(flat, record, error));
    }
    if (json_is_object(records))
        flat->columns[0].heading = flat->has_names || are_numbers ? "id" : "name";
    return HUNCH_OK;
}

/* The nearest column of nulls whose path starts this one, or HUNCH_NONE. */
static size_t find_null_object(const flattening *flat, const char *path)
{
    for (size_t size = strlen(path); size-- > 1;) {
        const size_t column =
            path[size - 1] == '\n' ? map_get_part(&flat->paths, path, size) : HUNCH_NONE;
        if (column != HUNCH_NONE && !flat->columns[column].has_value)
            return column;
    }
    return HUNCH_NONE;
}

static void link_members(flattening *flat)
{
    const char *path;
    size_t column;
    for (const struct map_entry *entry = NULL;
         (entry = map_next(&flat->paths, entry, &path, &column));) {
        const size_t object = find_null_object(flat, path);
        if (object == HUNCH_NONE)
            continue;
        flat->columns[column].next_member = flat->columns[object].first_member;
        flat->columns[object].first_member = column;
    }
}

/* Puts the buffer's text in a cell, and empties the buffer. */
static hunch_status put(grid *sheet, size_t row, size_t column, buffer *text, hunch_error *error)
{
    if (text->failed)
        return FAIL_MEMORY(error);
    TRY(text->size ? grid_put(sheet, row, column, text->bytes, error) : HUNCH_OK);
    buffer_resize(text, 0);
    return HUNCH_OK;
}

/* Records in a list have no keys, and then their columns start at the left. */
static size_t first_column(const flattening *flat)
{
    return !flat->columns[0].heading;
}

/* A column with no group has its heading in both rows, which ends the group to its left. */
static hunch_status put_headings(grid *sheet, flattening *flat, hunch_error *error)
{
    for (size_t row = 1; row <= 1 + (size_t)flat->has_groups; row++) {
        for (size_t i = first_column(flat); i < flat->column_count; i++) {
            const record_column *column = &flat->columns[i];
            if (column->first_member)
                continue;
            buffer_add_text(&flat->text,
                            row == 1 && column->group ? column->group : column->heading);
            TRY(put(sheet, row, i - first_column(flat), &flat->text, error));
        }
    }
    return sheet->row_count == 1 + (size_t)flat->has_groups
               ? HUNCH_OK
               : FAIL(error, HUNCH_INVALID, "the records are empty");
}

static hunch_status put_value(grid *sheet, flattening *flat, record_cell each, hunch_error *error)
{
    const size_t column = each.column;
    for (each.column = flat->columns[column].first_member; each.column;
         each.column = flat->columns[each.column].next_member)
        TRY(put_value(sheet, flat, each, error));
    if (flat->columns[column].first_member)
        return HUNCH_OK;
    add_cell_text(&flat->text, flat, each.value);
    return put(sheet, each.record + 1, column - first_column(flat), &flat->text, error);
}

/* Messages then count the rows as the records, from 1. */
static hunch_status fill(grid *sheet, flattening *flat, const json_t *records, hunch_error *error)
{
    if ((uint64_t)flat->record_count * flat->column_count > flat->cell_count + MOST_EMPTY_CELLS)
        return FAIL(error, HUNCH_TOO_LARGE,
                    "the records have too few keys in common: over %d million cells would be empty",
                    MOST_EMPTY_CELLS / 1000000);
    link_members(flat);
    TRY(put_headings(sheet, flat, error));
    const size_t headings = sheet->row_count;
    memset(sheet->row_numbers, 0, headings * sizeof *sheet->row_numbers);
    void *keys = flat->columns[0].heading ? json_object_iter((json_t *)records) : NULL;
    size_t next = 0;
    for (size_t record = 0; record < flat->record_count; record++) {
        if (keys) {
            buffer_add_text(&flat->text, json_object_iter_key(keys));
            TRY(put(sheet, record + 1, 0, &flat->text, error));
            keys = json_object_iter_next((json_t *)records, keys);
        }
        for (; next < flat->cell_count && flat->cells[next].record == record; next++)
            TRY(put_value(sheet, flat, flat->cells[next], error));
    }
    return HUNCH_OK;
}

static hunch_status fill_from_rows(grid *sheet, const json_t *rows, hunch_error *error)
{
    buffer text = {0};
    hunch_status status = HUNCH_OK;
    for (size_t row = 0; row < json_array_size(rows); row++) {
        const json_t *cells = json_array_get(rows, row);
        for (size_t column = 0; status == HUNCH_OK && column < json_array_size(cells); column++) {
            add_cell_text(&text, &(flattening){0}, json_array_get(cells, column));
            status = put(sheet, row + 1, column, &text, error);
        }
    }
    buffer_free(&text);
    return status;
}

static hunch_status fill_from_records(grid *sheet, size_t *heading_rows, const found_records *found,
                                      hunch_error *error)
{
    flattening flat = {.questions = found->questions};
    hunch_status status = flatten(&flat, found->records, error);
    if (status == HUNCH_OK)
        status = fill(sheet, &flat, found->records, error);
    *heading_rows = 1 + (size_t)flat.has_groups;
    free(flat.columns);
    free(flat.cells);
    map_free(&flat.paths);
    map_free(&flat.questions_by_id);
    arena_free(&flat.headings);
    buffer_free(&flat.path);
    buffer_free(&flat.text);
    return status;
}

hunch_status records_read(importer *work, const json_t *whole, hunch_error *error)
{
    found_records found;
    TRY(records_find(&found, work, whole, error));
    TRY(import_note(work, error, "Read JSON as a table, with a row for each record."));
    grid sheet = {0};
    size_t heading_rows = 0;
    hunch_status status = json_is_array(json_array_get(found.records, 0))
                              ? fill_from_rows(&sheet, found.records, error)
                              : fill_from_records(&sheet, &heading_rows, &found, error);
    if (status == HUNCH_OK)
        status = table_read_under(work, &sheet, heading_rows, error);
    grid_free(&sheet);
    return status;
}

bool records_are_lines(lines text)
{
    span first, second;
    return lines_next(&first, &text) && lines_next(&second, &text) && *first.text == '{' &&
           first.text[first.size - 1] == '}' && *second.text == '{';
}

hunch_status records_read_lines(importer *work, lines text, hunch_error *error)
{
    json_t *records = json_array(), *record;
    hunch_status status = records ? HUNCH_OK : FAIL_MEMORY(error);
    for (span line; status == HUNCH_OK && lines_next(&line, &text);) {
        status = json_read(&record, line.text, line.size, error);
        status = ERROR_AT(status, error, "record %zu", json_array_size(records) + 1);
        if (status == HUNCH_OK && json_array_append_new(records, record))
            status = FAIL_MEMORY(error);
    }
    if (status == HUNCH_OK)
        status = records_read(work, records, error);
    json_decref(records);
    return status;
}
