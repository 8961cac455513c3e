#include "format/tree_other.h"

#include "format/csv.h"
#include "format/deck_json.h"
#include "format/json_text.h"
#include "format/tree_words.h"

hunch_status tree_refuse_one_line(lines text, hunch_error *error)
{
    span line, next;
    if (!lines_next(&line, &text))
        return HUNCH_OK;
    const size_t number = text.number;
    if (lines_next(&next, &text) || !span_runs_on(line))
        return HUNCH_OK;
    return FAIL(error, HUNCH_INVALID,
                "line %zu: it has questions but no tags, so their ends cannot be told; put each "
                "question on a line after Q: and each answer after A:",
                number);
}

hunch_status tree_from_lines(hunch_tree **out, lines text, hunch_error *error)
{
    *out = NULL;
    /* This is how an exported table starts. */
    span start = text.rest;
    if (csv_is_list_of_names(text) || span_take(&start, "name,"))
        return HUNCH_OK;
    TRY(tree_from_keyed_lines(out, text, error));
    return *out ? HUNCH_OK : tree_from_outline(out, text, error);
}

static hunch_status read_json(hunch_tree **out, lines text, hunch_error *error)
{
    json_document file;
    const json_reading how = {.deepest = TREE_JSON_DEPTH, .lines_before = text.number};
    TRY(json_read_document(&file, how, text.rest.text, text.rest.size, error));
    const hunch_status status =
        deck_is_in_json(file.root) ? HUNCH_OK : tree_from_json(out, file.root, error);
    json_document_free(&file);
    return status;
}

/* A table that breaks off is a broken tree if the rows before that were like one. */
static hunch_status read_table(hunch_tree **out, lines text, hunch_error *error)
{
    grid sheet = {0};
    const char *layout;
    const hunch_status reading = csv_read(&sheet, &layout, text, NULL, error);
    const hunch_status status =
        reading == HUNCH_NO_MEMORY
            ? reading
            : tree_from_grid(out, &sheet, reading == HUNCH_OK ? error : NULL);
    grid_free(&sheet);
    if (reading == HUNCH_OK || (status == HUNCH_OK && !*out))
        return status;
    hunch_tree_free(*out);
    *out = NULL;
    return status == HUNCH_NO_MEMORY ? FAIL_MEMORY(error) : reading;
}

hunch_status tree_from_other_text(hunch_tree **out, lines text, hunch_error *error)
{
    lines json;
    *out = NULL;
    if (json_text_find(&json, text))
        return read_json(out, json, error);
    TRY(tree_from_lines(out, text, error));
    return *out ? HUNCH_OK : read_table(out, text, error);
}
