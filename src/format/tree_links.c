#include "format/tree_links.h"

#include "base/map.h"
#include "base/memory.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ID_QUOTED = 40 };

/* A row and its node have the same index. */
typedef struct linking {
    const node_rows *rows;
    /* Most files number their nodes from 0 or 1 on. A map of those would outgrow the cache. */
    size_t *rows_by_number; /* one more than the row, or 0 */
    map rows_by_id;         /* the others */
    size_t repeated;        /* the first row whose id is an earlier one's, or HUNCH_NONE */
    size_t leaves;
} linking;

/* Data frames write 2 as 2.0 in a column that has blanks. */
static span plain_id(span id)
{
    if (text_ends_with(id.text, id.size, ".0") && span_is_number((span){id.text, id.size - 2}))
        id.size -= 2;
    return id;
}

static bool is_zero(span id)
{
    id = plain_id(id);
    return id.size == 1 && *id.text == '0';
}

/* HUNCH_NONE unless the id is a plain number, and no higher than the count of rows. */
static size_t small_number(const linking *work, span id)
{
    size_t number = 0;
    if (!span_is_number(id) || (id.size > 1 && *id.text == '0'))
        return HUNCH_NONE;
    for (size_t at = 0; at < id.size && number <= work->rows->count; at++)
        number = 10 * number + (size_t)(id.text[at] - '0');
    return number <= work->rows->count ? number : HUNCH_NONE;
}

static size_t row_named(const linking *work, span id)
{
    id = plain_id(id);
    const size_t number = small_number(work, id);
    if (number != HUNCH_NONE)
        return work->rows_by_number[number] > 0 ? work->rows_by_number[number] - 1 : HUNCH_NONE;
    return id.size > 0 ? map_get_part(&work->rows_by_id, id.text, id.size) : HUNCH_NONE;
}

/* 0 stands for no node, unless there is such a node and only one branch names it. */
static bool has_link(const linking *work, const node_row *row, size_t side)
{
    const span link = row->links[side];
    return link.size > 0 &&
           !(is_zero(link) && (is_zero(row->links[!side]) || row_named(work, link) == HUNCH_NONE));
}

/* Rows without ids are named by their place, from 0 or from 1, or else by their text. */
static size_t first_place(const node_rows *rows)
{
    char last[24];
    const size_t size = (size_t)snprintf(last, sizeof last, "%zu", rows->count);
    size_t first = HUNCH_NONE;
    for (size_t i = 0; i < 2 * rows->count; i++) {
        const span link = plain_id(rows->items[i / 2].links[i % 2]);
        if (link.size == size && memcmp(link.text, last, size) == 0)
            return 1;
        first = span_is_number(link) ? 0 : first;
    }
    return first;
}

static hunch_status index_rows(linking *work, hunch_error *error)
{
    const size_t first = first_place(work->rows);
    buffer id = {0};
    bool has_memory = true;
    for (size_t i = 0; has_memory && i < work->rows->count; i++) {
        const node_row *row = &work->rows->items[i];
        char place[24];
        span name = row->id.size > 0 ? plain_id(row->id) : row->text;
        if (row->id.size == 0 && (first != HUNCH_NONE || name.size == 0))
            name = (span){place, (size_t)snprintf(place, sizeof place, "%zu", first + i)};
        if (row_named(work, name) != HUNCH_NONE)
            work->repeated = MIN(work->repeated, i);
        else if (small_number(work, name) != HUNCH_NONE)
            work->rows_by_number[small_number(work, name)] = i + 1;
        else
            has_memory = span_copy(&id, name) && map_set(&work->rows_by_id, id.bytes, i);
    }
    buffer_free(&id);
    for (size_t i = 0; i < work->rows->count; i++)
        work->leaves +=
            !has_link(work, &work->rows->items[i], 0) && !has_link(work, &work->rows->items[i], 1);
    return has_memory ? HUNCH_OK : FAIL_MEMORY(error);
}

static size_t size_before_digits(span id)
{
    while (id.size > 0 && strchr("0123456789", id.text[id.size - 1]))
        id.size--;
    return id.size;
}

/* Where no answer has a row, a branch holds its answer itself. "q7" beside "q2" is none. */
static bool holds_answer(const linking *work, const node_row *row, span link)
{
    const size_t stem = size_before_digits(plain_id(link));
    return work->leaves == 0 && stem > 0 && row_named(work, link) == HUNCH_NONE &&
           !(stem < link.size && stem == size_before_digits(row->id) &&
             memcmp(link.text, row->id.text, stem) == 0);
}

/* A table of votes has columns for yes and no too, but its numbers do not reach most rows. */
static hunch_status judge_links(node_list *out, const linking *work, hunch_error *error)
{
    const node_rows *rows = work->rows;
    bool *is_reached = array_new(rows->count, sizeof *is_reached), holds_answers = false;
    if (!is_reached)
        return FAIL_MEMORY(error);
    size_t reached = 1;
    for (size_t i = 0; i < 2 * rows->count; i++) {
        const node_row *row = &rows->items[i / 2];
        if (!has_link(work, row, i % 2))
            continue;
        const size_t target = row_named(work, row->links[i % 2]);
        holds_answers = holds_answers || holds_answer(work, row, row->links[i % 2]);
        if (target != HUNCH_NONE && target != i / 2) {
            reached += !is_reached[target];
            is_reached[target] = true;
        }
    }
    free(is_reached);
    const size_t asking = rows->count - work->leaves;
    const bool asks = rows->names_questions || 2 * rows->questions > asking;
    if (asking > 0 && (work->leaves > 0 || (holds_answers && asks)) && 2 * reached > rows->count) {
        out->shape = "numbered";
        out->is_surely_a_tree = asks;
    }
    return HUNCH_OK;
}

/* Kinds of things have parents too, so these rows must also ask questions. */
static void judge_parents(node_list *out, const linking *work)
{
    const node_rows *rows = work->rows;
    size_t below_questions = 0;
    for (size_t i = 0; i < rows->count; i++) {
        const size_t parent = row_named(work, rows->items[i].parent);
        below_questions += parent != HUNCH_NONE && (span_is_question(rows->items[parent].text) ||
                                                    tree_word_is_branch(rows->items[i].reply));
    }
    out->is_surely_a_tree = 2 * below_questions > rows->count;
    out->shape = out->is_surely_a_tree ? "numbered" : NULL;
}

static hunch_status refuse_dangling(const node_list *list, size_t node, const char *relation,
                                    span id, hunch_error *error)
{
    return node_list_refuse(list, node, error, "%s \"%.*s\", but there is no such node",
                            translated(relation), (int)MIN(id.size, ID_QUOTED), id.text);
}

static hunch_status follow_branch(node_list *list, const linking *work, size_t node, size_t side,
                                  hunch_error *error)
{
    const node_row *row = &work->rows->items[node];
    const span link = row->links[side];
    size_t child = row_named(work, link);
    if (holds_answer(work, row, link)) {
        child = list->count;
        TRY(node_list_add(list, link, row->line, error));
    }
    return child == HUNCH_NONE ? refuse_dangling(list, node, TRANSLATABLE("leads to"), link, error)
                               : node_list_link(list, node, row->labels[side], child, error);
}

static hunch_status follow_parent(node_list *list, const linking *work, size_t node,
                                  hunch_error *error)
{
    const node_row *row = &work->rows->items[node];
    const size_t parent = row_named(work, row->parent);
    if (parent != HUNCH_NONE)
        return node_list_link(list, parent, row->reply, node, error);
    return row->parent.size == 0 || is_zero(row->parent)
               ? HUNCH_OK
               : refuse_dangling(list, node, TRANSLATABLE("has the parent"), row->parent, error);
}

static hunch_status follow(node_list *list, linking *work, hunch_error *error)
{
    const node_rows *rows = work->rows;
    TRY(index_rows(work, error));
    if (rows->has_links)
        TRY(judge_links(list, work, error));
    else
        judge_parents(list, work);
    if (!list->shape)
        return HUNCH_OK;
    for (size_t i = 0; i < rows->count; i++) {
        TRY(node_list_add(list, rows->items[i].text, rows->items[i].line, error));
        list->nodes[i].is_answer = rows->items[i].is_answer;
    }
    if (work->repeated != HUNCH_NONE)
        return node_list_refuse(list, work->repeated, error, "has the same id as an earlier node");
    for (size_t i = 0; i < rows->count; i++) {
        if (!rows->has_links)
            TRY(follow_parent(list, work, i, error));
        for (size_t side = 0; side < 2; side++)
            if (has_link(work, &rows->items[i], side))
                TRY(follow_branch(list, work, i, side, error));
    }
    return HUNCH_OK;
}

hunch_status tree_links_follow(node_list *out, const node_rows *rows, hunch_error *error)
{
    linking work = {.rows = rows, .repeated = HUNCH_NONE};
    work.rows_by_number = array_new(rows->count + 1, sizeof *work.rows_by_number);
    const hunch_status status =
        work.rows_by_number ? follow(out, &work, error) : FAIL_MEMORY(error);
    free(work.rows_by_number);
    map_free(&work.rows_by_id);
    return status;
}
