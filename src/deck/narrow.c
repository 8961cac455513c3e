#include "deck/narrow.h"

#include "base/memory.h"

_Static_assert((int)SAFE_MARGIN <= SIEVE_MOST_MARGIN, "the sieve must count that far");

typedef struct search {
    const row_index *index;
    const clear_word *row;
    size_t place;  /* only the things before it are counted, so that each pair is met once */
    size_t margin; /* that it needs from a thing that is not general */
} search;

static size_t count_by_sifting(const search *from, const row_node *node)
{
    const row_index *index = from->index;
    sifted near;
    sieve_sift(&near, &index->by_place, node->start, MIN(node->end, from->place), from->row,
               from->margin);
    if (node->general_things == 0)
        return sifted_count(&near);
    size_t count = 0;
    for (size_t place; (place = sifted_take(&near)) != HUNCH_NONE;) {
        const size_t other = index->order[place];
        count += !kinds_is_general(index->kinds, other) ||
                 clear_differences(index->rows, from->row, clear_row(index->rows, other), 1) == 0;
    }
    return count;
}

static size_t count_in(const search *from, size_t node)
{
    const row_node *own = &from->index->nodes[node];
    if (own->start >= from->place)
        return 0;
    const size_t fewest = row_index_fewest(from->index, node, from->row, from->margin);
    if (fewest >= from->margin)
        return 0;
    /* In a deck made from a tree every pair is narrow, which is too many to count one by one. */
    if (own->end <= from->place) {
        const size_t most = row_index_most(from->index, node, from->row, from->margin);
        if (most == 0)
            return own->end - own->start;
        if (most < from->margin && (fewest > 0 || own->general_things == 0))
            return own->end - own->start - own->general_things;
    }
    if (row_node_is_small(own))
        return count_by_sifting(from, own);
    size_t count = 0;
    for (size_t i = 0; i < own->child_count; i++)
        count += count_in(from, own->first_child + i);
    return count;
}

/* The kinds above a thing that nothing tells from it. */
static size_t count_like_kinds(const row_index *index, size_t thing)
{
    const clear_rows *rows = index->rows;
    size_t count = 0;
    for (size_t kind = thing; (kind = kinds_above(index->kinds, kind)) != HUNCH_NONE;)
        count += clear_differences(rows, clear_row(rows, thing), clear_row(rows, kind), 1) == 0;
    return count;
}

uint64_t narrow_count_pairs(const row_index *index, progress *listener)
{
    const size_t things = index->rows->thing_count;
    uint64_t narrow = 0, in_line = 0;
    for (size_t place = 0; place < things; place++) {
        const size_t thing = index->order[place];
        const search from = {.index = index,
                             .row = clear_row(index->rows, thing),
                             .place = place,
                             .margin = kinds_is_general(index->kinds, thing) ? 1 : SAFE_MARGIN};
        narrow += count_in(&from, ROOT_NODE);
        in_line += count_like_kinds(index, thing);
        progress_tell(listener, "Comparing things", place + 1, things);
    }
    return narrow - in_line;
}
