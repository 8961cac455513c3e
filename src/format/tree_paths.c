#include "format/tree_paths.h"

#include "base/map.h"
#include "base/memory.h"
#include "base/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct alphabet {
    const char *steps; /* yes, then no */
    const char *assumption;
} alphabet;

static const alphabet ALPHABETS[] = {
    {"01", TRANSLATABLE("In each path, 0 was taken for yes and 1 for no.")},
    {"12", TRANSLATABLE("In each path, 1 was taken for yes and 2 for no.")},
    {"lr", TRANSLATABLE("In each path, L was taken for yes and R for no.")},
    {"yn"},
    {"sn"},
    {"on"},
    {"jn"},
    {"tf"},
};
static const char BETWEEN_STEPS[] = "./-_";

/* A row and its node have the same index. */
typedef struct placing {
    const node_rows *rows;
    const char **keys; /* each id in lower case, with nothing between its steps */
    arena texts;
    map rows_by_key;
    size_t root, repeated, repeats;
    size_t shared_start;   /* of the other keys, which is the root's and no step */
    const alphabet *steps; /* NULL in a heap */
    uint64_t first_number; /* of a heap */
} placing;

static span without_root_word(span id)
{
    const size_t first = span_count_until(id, BETWEEN_STEPS);
    return tree_word_of((span){id.text, first}) == TREE_WORD_ROOT ? span_from(id, first) : id;
}

bool tree_path_is_possible(span id)
{
    id = without_root_word(id);
    return span_count_among(id, "0123456789./-_") == id.size ||
           span_count_among(id, "ynsojtflrYNSOJTFLR./-_") == id.size;
}

static hunch_status add_key(placing *work, size_t row, hunch_error *error)
{
    const span written = work->rows->items[row].id;
    const span id = written.size > 0 ? without_root_word(written) : written;
    char *key = arena_take(&work->texts, id.size + 1), *end = key;
    if (!key)
        return FAIL_MEMORY(error);
    for (size_t at = 0; at < id.size; at++)
        if (!strchr(BETWEEN_STEPS, id.text[at]))
            *end++ = (char)(id.text[at] >= 'A' && id.text[at] <= 'Z' ? id.text[at] - 'A' + 'a'
                                                                     : id.text[at]);
    *end = '\0';
    work->keys[row] = key;
    const size_t size = strlen(key), root_size = strlen(work->keys[work->root]);
    if (size < root_size || (size == root_size && strcmp(key, work->keys[work->root]) < 0))
        work->root = row;
    if (!map_has(&work->rows_by_key, key))
        return map_set(&work->rows_by_key, key, row) ? HUNCH_OK : FAIL_MEMORY(error);
    work->repeated = work->repeats++ == 0 ? row : work->repeated;
    return HUNCH_OK;
}

/* The root's key starts all the others, or does not. A root without one may still be their "0". */
static size_t count_shared_start(const placing *work)
{
    const char *start = work->keys[work->root];
    const bool is_unnumbered = !*start;
    const size_t size = is_unnumbered ? 1 : strlen(start);
    if (is_unnumbered)
        start = work->keys[work->root == 0];
    for (size_t i = 0; i < work->rows->count; i++)
        if (i != work->root && (strncmp(work->keys[i], start, size) != 0 ||
                                (is_unnumbered && strlen(work->keys[i]) <= size)))
            return 0;
    return size;
}

static bool are_all_steps(const placing *work, const char *steps, size_t start)
{
    for (size_t i = 0; i < work->rows->count; i++) {
        const char *key = i == work->root ? "" : work->keys[i] + start;
        if (key[strspn(key, steps)] != '\0')
            return false;
    }
    return true;
}

static bool choose_numbering(placing *work)
{
    const char *root = work->keys[work->root];
    work->shared_start = count_shared_start(work);
    /* In 1, 2, 3 without its last row, 2 is no step from 1. */
    const bool is_root_a_step = work->shared_start == 0 && *root && strcmp(root, "0") != 0;
    for (size_t i = 0; !is_root_a_step && !work->steps && i < COUNT_OF(ALPHABETS); i++)
        if (are_all_steps(work, ALPHABETS[i].steps, work->shared_start))
            work->steps = &ALPHABETS[i];
    work->first_number = *root ? strtoull(root, NULL, 10) : !map_has(&work->rows_by_key, "1");
    return work->steps || (work->first_number <= 1 && root[strspn(root, "01")] == '\0' &&
                           are_all_steps(work, "0123456789", 0));
}

/* Any numbered list has the shape of a heap, so its texts must be a tree's too. */
static void judge(node_list *out, const placing *work)
{
    const node_rows *rows = work->rows;
    size_t replies = 0;
    for (size_t i = 0; i < rows->count; i++)
        replies += tree_word_is_branch(tree_word_of(rows->items[i].text));
    span last = rows->items[rows->count - 1].text;
    const bool is_questionnaire = rows->questions == rows->count && !span_take(&last, "Is it ");
    if (2 * replies >= rows->count || 4 * work->repeats >= rows->count ||
        (!work->steps && is_questionnaire))
        return;
    out->is_surely_a_tree =
        span_is_question(rows->items[work->root].text) && 4 * rows->questions >= rows->count;
    if (work->steps || out->is_surely_a_tree)
        out->shape = work->steps ? "paths" : "numbered";
    out->assumption = work->steps ? work->steps->assumption
                      : work->first_number
                          ? TRANSLATABLE("Below node n, node 2n was taken for yes.")
                          : TRANSLATABLE("Below node n, node 2n+1 was taken for yes.");
}

static size_t parent_by_path(bool *is_no, const placing *work, const char *key)
{
    const size_t size = strlen(key);
    *is_no = key[size - 1] == work->steps->steps[1];
    return size - 1 == work->shared_start ? work->root
                                          : map_get_part(&work->rows_by_key, key, size - 1);
}

static size_t parent_in_heap(bool *is_no, const placing *work, const char *key)
{
    const uint64_t place = strtoull(key, NULL, 10) + 1 - work->first_number;
    char parent[24];
    const uint64_t number = place / 2 - 1 + work->first_number;
    *is_no = place % 2;
    if (place / 2 == 1)
        return work->root;
    /* Numbers may be padded with zeros to one width. */
    snprintf(parent, sizeof parent, "%0*" PRIu64, (int)strlen(key), number);
    const size_t padded = map_get(&work->rows_by_key, parent);
    return padded != HUNCH_NONE ? padded
                                : map_get(&work->rows_by_key, parent + strspn(parent, "0"));
}

static hunch_status place_row(node_list *list, const placing *work, size_t row, hunch_error *error)
{
    enum { MOST_DIGITS = 19 };
    const char *key = work->keys[row];
    bool is_no;
    if (!work->steps && strlen(key) > MOST_DIGITS)
        return node_list_refuse(list, row, error, "has a number beyond the limit of %d digits",
                                MOST_DIGITS);
    const size_t parent = (work->steps ? parent_by_path : parent_in_heap)(&is_no, work, key);
    if (parent == HUNCH_NONE)
        return node_list_refuse(list, row, error,
                                "is never used: the question above %.40s is missing", key);
    return node_list_link(list, parent, is_no ? TREE_WORD_NO : TREE_WORD_YES, row, error);
}

static hunch_status follow(node_list *list, placing *work, hunch_error *error)
{
    const node_rows *rows = work->rows;
    for (size_t i = 0; i < rows->count; i++) {
        if (rows->items[i].id.size > 0 && !tree_path_is_possible(rows->items[i].id))
            return HUNCH_OK;
        TRY(add_key(work, i, error));
    }
    if (choose_numbering(work))
        judge(list, work);
    if (!list->shape)
        return HUNCH_OK;
    for (size_t i = 0; i < rows->count; i++)
        TRY(node_list_add(list, rows->items[i].text, rows->items[i].line, error));
    if (work->repeats > 0)
        return node_list_refuse(list, work->repeated, error,
                                "has the same number or path as an earlier node");
    for (size_t i = 0; i < rows->count; i++)
        if (i != work->root)
            TRY(place_row(list, work, i, error));
    return HUNCH_OK;
}

hunch_status tree_paths_follow(node_list *out, const node_rows *rows, hunch_error *error)
{
    if (rows->count < 2 || rows->has_other_fields || !rows->names_texts)
        return HUNCH_OK;
    placing work = {.rows = rows, .keys = (const char **)array_new(rows->count, sizeof(char *))};
    work.rows_by_key.lender = &work.texts;
    const hunch_status status = work.keys ? follow(out, &work, error) : FAIL_MEMORY(error);
    free((void *)work.keys);
    arena_free(&work.texts);
    map_free(&work.rows_by_key);
    return status;
}
