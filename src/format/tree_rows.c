#include "format/tree_rows.h"

#include "base/memory.h"
#include "format/tree_links.h"
#include "format/tree_paths.h"

#include <stdlib.h>

static void set_link(node_fields *fields, size_t side, tree_word label, span value)
{
    fields->has_links = true;
    fields->labels[side] = label;
    fields->under[TREE_WORD_YES + side] = span_trim(value);
}

void node_fields_set_nth_link(node_fields *fields, size_t nth, span value)
{
    set_link(fields, nth, TREE_WORD_OTHER, value);
}

void node_fields_set(node_fields *fields, tree_word word, span value)
{
    if (tree_word_is_branch(word)) {
        set_link(fields, word == TREE_WORD_NO || word == TREE_WORD_RIGHT, word, value);
        return;
    }
    value = span_trim(value);
    fields->other_count += word == TREE_WORD_OTHER;
    /* In {"answer": "yes", "name": "owl"}, the answer is the one that leads here. */
    if ((word == TREE_WORD_ANSWER || word == TREE_WORD_TEXT) &&
        fields->under[TREE_WORD_REPLY].size == 0 && value.size <= sizeof "false" &&
        tree_word_is_branch(tree_word_of(value)))
        word = TREE_WORD_REPLY;
    if (fields->under[word].size == 0)
        fields->under[word] = value;
}

span node_fields_text(const node_fields *fields, bool is_question)
{
    const tree_word preferred[] = {is_question ? TREE_WORD_QUESTION : TREE_WORD_ANSWER,
                                   TREE_WORD_TEXT, TREE_WORD_ANSWER, TREE_WORD_QUESTION};
    for (size_t i = 0; i < COUNT_OF(preferred); i++)
        if (fields->under[preferred[i]].size > 0)
            return fields->under[preferred[i]];
    return fields->other_count == 1 && fields->under[TREE_WORD_OTHER].size > 0
               ? fields->under[TREE_WORD_OTHER]
               : fields->under[TREE_WORD_REPLY];
}

static span unless_null(span link)
{
    static const char *const nulls[] = {"-",   "-1",  "-1.0", "null", "none",
                                        "nil", "nan", "na",   "n/a",  "\\N"};
    for (size_t i = 0; i < COUNT_OF(nulls); i++) {
        span rest = link;
        if (span_take(&rest, nulls[i]) && rest.size == 0)
            return rest;
    }
    return link;
}

hunch_status node_rows_add(node_rows *rows, const node_fields *fields, size_t line,
                           hunch_error *error)
{
    if (!ARRAY_RESERVE(rows->items, rows->capacity, rows->count + 1))
        return FAIL_MEMORY(error);
    const span *under = fields->under;
    node_row *row = &rows->items[rows->count++];
    *row =
        (node_row){.id = under[TREE_WORD_ID],
                   .links = {unless_null(under[TREE_WORD_YES]), unless_null(under[TREE_WORD_NO])},
                   .parent = unless_null(under[TREE_WORD_PARENT]),
                   .labels = {fields->labels[0], fields->labels[1]},
                   .reply = tree_word_of(under[TREE_WORD_REPLY]),
                   .line = line};
    row->text = node_fields_text(fields, row->links[0].size > 0 || !fields->has_links);
    row->is_answer = row->text.text == under[TREE_WORD_ANSWER].text;
    if (row->text.size == 0 && fields->has_links && !span_is_number(row->id))
        row->text = row->id;
    rows->questions += span_is_question(row->text);
    rows->has_links |= fields->has_links;
    rows->has_parents |= row->parent.size > 0;
    rows->has_other_fields |= fields->other_count > 0;
    rows->names_questions |= span_has_any(under[TREE_WORD_QUESTION], " ");
    rows->names_texts |= !row->is_answer;
    return HUNCH_OK;
}

bool node_rows_are_hopeless(const node_rows *rows)
{
    enum { ROWS_TRIED = 1000 };
    return rows->count >= ROWS_TRIED && rows->questions == 0 && !rows->has_links &&
           !rows->names_questions;
}

hunch_status node_rows_finish(hunch_tree **out, node_rows *rows, hunch_status reading,
                              hunch_error *error)
{
    node_list list = {0};
    if (reading == HUNCH_OK && rows->count > 0 && !node_rows_are_hopeless(rows))
        reading = rows->has_links || rows->has_parents ? tree_links_follow(&list, rows, error)
                                                       : tree_paths_follow(&list, rows, error);
    free(rows->items);
    arena_free(&rows->texts);
    *rows = (node_rows){0};
    return node_list_finish(out, &list, reading, error);
}
