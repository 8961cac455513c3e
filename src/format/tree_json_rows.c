#include "format/tree_json_rows.h"

#include <stdio.h>
#include <string.h>

enum { MOST_MEMBERS = 16 };

tree_word tree_word_of_key(const char *key)
{
    return tree_word_of((span){key, strlen(key)});
}

bool span_from_json(span *out, const json_t *value, arena *texts)
{
    enum { ROOM = sizeof "-9223372036854775808" };
    *out = json_is_string(value)
               ? span_trim((span){json_string_value(value), json_string_length(value)})
               : (span){""};
    const double real = json_real_value(value);
    const bool is_whole =
        json_is_real(value) && real > -1e15 && real < 1e15 && real == (double)(long long)real;
    if (!json_is_integer(value) && !is_whole)
        return true;
    char *digits = arena_take(texts, ROOM);
    const long long number = is_whole ? (long long)real : json_integer_value(value);
    if (digits)
        *out = (span){digits, (size_t)snprintf(digits, ROOM, "%lld", number)};
    return digits;
}

static bool add_links(node_fields *out, const json_t *list, size_t first, arena *texts)
{
    for (size_t nth = 0; nth < 2 && first + nth < json_array_size(list); nth++) {
        span link;
        if (!span_from_json(&link, json_array_get(list, first + nth), texts))
            return false;
        node_fields_set_nth_link(out, nth, link);
    }
    return true;
}

bool node_fields_from_json(node_fields *out, json_t *object, arena *texts)
{
    const char *key;
    json_t *value;
    json_object_foreach (object, key, value) {
        const tree_word word = tree_word_of_key(key);
        span text;
        if (word == TREE_WORD_OTHER && !json_is_string(value))
            continue;
        if (word == TREE_WORD_CHILDREN && json_array_size(value) <= 2 &&
            !add_links(out, value, 0, texts))
            return false;
        if (!span_from_json(&text, value, texts))
            return false;
        if (word == TREE_WORD_REPLY && json_is_boolean(value))
            text = json_is_true(value) ? (span){"y", 1} : (span){"n", 1};
        node_fields_set(out, word, text);
    }
    return true;
}

/* A text alone, or [id, text, yes, no], of which the id and the links may be left out. */
static bool fields_by_position(node_fields *out, const json_t *node, arena *texts)
{
    const size_t first = json_array_size(node) == 4 || json_array_size(node) == 2;
    return span_from_json(&out->under[TREE_WORD_ID], first ? json_array_get(node, 0) : NULL,
                          texts) &&
           span_from_json(&out->under[TREE_WORD_TEXT],
                          json_is_array(node) ? json_array_get(node, first) : node, texts) &&
           add_links(out, node, first + 1, texts);
}

/* `key` is NULL in a list. */
static hunch_status add_row(node_rows *rows, const char *key, json_t *node, hunch_error *error)
{
    node_fields fields = {0};
    if (!(json_is_object(node) ? node_fields_from_json(&fields, node, &rows->texts)
                               : fields_by_position(&fields, node, &rows->texts)))
        return FAIL_MEMORY(error);
    if (key && fields.under[TREE_WORD_ID].size == 0)
        fields.under[TREE_WORD_ID] = (span){key, strlen(key)};
    return node_rows_add(rows, &fields, 0, error);
}

static bool is_too_wide(const json_t *node)
{
    return json_object_size(node) > MOST_MEMBERS || json_array_size(node) > 4;
}

/* As in {"start": "q1", "q1": ...}. The links tell the root anyway. */
static bool points_at_root(const json_t *nodes, const char *key, const json_t *value)
{
    return tree_word_of_key(key) == TREE_WORD_ROOT &&
           (json_is_integer(value) ||
            (json_is_string(value) && json_object_get(nodes, json_string_value(value))));
}

static hunch_status read_rows(node_rows *rows, json_t *nodes, hunch_error *error)
{
    size_t index;
    const char *key;
    json_t *node;
    json_array_foreach (nodes, index, node) {
        if (is_too_wide(node) || node_rows_are_hopeless(rows)) {
            rows->count = 0;
            break;
        }
        TRY(add_row(rows, NULL, node, error));
    }
    json_object_foreach (nodes, key, node) {
        if (is_too_wide(node) || node_rows_are_hopeless(rows)) {
            rows->count = 0;
            break;
        }
        if (!json_is_null(node) && !points_at_root(nodes, key, node))
            TRY(add_row(rows, key, node, error));
    }
    return HUNCH_OK;
}

hunch_status tree_from_json_rows(hunch_tree **out, json_t *nodes, hunch_error *error)
{
    node_rows rows = {0};
    const hunch_status status = read_rows(&rows, nodes, error);
    return node_rows_finish(out, &rows, status, error);
}
