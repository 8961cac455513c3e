#include "deck/twins.h"

#include "base/memory.h"

#include <stdlib.h>

/* A group goes by the number of its first thing. */
typedef struct grouping {
    const row_index *index;
    size_t *first_twin, *next_twin;
    size_t *last_twin; /* by group */
    /* All that each group's things answer, at its first one's place. A thing with unknown cells may
     * be like two that differ, so it must be like a whole group. */
    sieve groups;
    size_t *earliest_group; /* by node, of those whose first thing is in it, or HUNCH_NONE */
} grouping;

static bool is_in_line_with_any(const grouping *in, size_t thing, size_t group)
{
    const kind_index *kinds = in->index->kinds;
    for (size_t kind = thing; (kind = kinds_above(kinds, kind)) != HUNCH_NONE;)
        if (kind < thing && in->first_twin[kind] == group)
            return true;
    if (kinds_is_general(kinds, thing))
        for (size_t twin = group; twin != HUNCH_NONE; twin = in->next_twin[twin])
            if (kinds_is_member(kinds, twin, thing))
                return true;
    return false;
}

static size_t sift_groups(const grouping *in, const row_node *node, size_t thing, size_t found)
{
    const row_index *index = in->index;
    sifted alike;
    sieve_sift(&alike, &in->groups, node->start, node->end, clear_row(index->rows, thing), 1);
    for (size_t place; (place = sifted_take(&alike)) != HUNCH_NONE;) {
        const size_t group = index->order[place];
        if (group < found && !is_in_line_with_any(in, thing, group))
            found = group;
    }
    return found;
}

/* The node's earliest group that the thing fits, if that comes before `found`, or else `found`. */
static size_t find_group(const grouping *in, size_t node, size_t thing, size_t found)
{
    const row_index *index = in->index;
    const row_node *own = &index->nodes[node];
    if (in->earliest_group[node] >= found ||
        row_index_fewest(index, node, clear_row(index->rows, thing), 1) > 0)
        return found;
    if (row_node_is_small(own))
        return sift_groups(in, own, thing, found);
    for (size_t i = 0; i < own->child_count; i++)
        found = find_group(in, own->first_child + i, thing, found);
    return found;
}

static void join(const grouping *in, size_t thing, size_t group)
{
    const row_index *index = in->index;
    if (group != thing)
        in->next_twin[in->last_twin[group]] = thing;
    else
        for (size_t node = index->leaves[thing]; node != HUNCH_NONE;
             node = index->nodes[node].parent)
            in->earliest_group[node] = MIN(in->earliest_group[node], group);
    in->first_twin[thing] = group;
    in->next_twin[thing] = HUNCH_NONE;
    in->last_twin[group] = thing;
    sieve_add(&in->groups, index->places[group], clear_row(index->rows, thing));
}

hunch_status twins_group(size_t *first_twin, size_t *next_twin, const row_index *index,
                         hunch_error *error)
{
    const size_t things = index->rows->thing_count;
    grouping in = {.index = index,
                   .first_twin = first_twin,
                   .next_twin = next_twin,
                   .last_twin = array_new(things, sizeof(size_t)),
                   .earliest_group = array_new(index->node_count, sizeof(size_t))};
    const bool has_room =
        in.last_twin && in.earliest_group && sieve_create(&in.groups, index->rows);
    for (size_t node = 0; has_room && node < index->node_count; node++)
        in.earliest_group[node] = HUNCH_NONE;
    for (size_t thing = 0; has_room && thing < things; thing++)
        join(&in, thing, find_group(&in, ROOT_NODE, thing, thing));
    free(in.last_twin);
    sieve_free(&in.groups);
    free(in.earliest_group);
    return has_room ? HUNCH_OK : FAIL_MEMORY(error);
}
