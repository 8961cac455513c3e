/* An index for finding things that answer alike. It is a tree in which each node divides its things
 * by a question. A node knows what all its things answer, and what any of them does, which bounds
 * how far a row is from each of them. So a search can pass over a node, or count it, as a whole.
 * A small node that it cannot pass over is sifted, which is quicker than going further down.
 *
 * How the things are divided affects only the speed of a search, never its result. */
#ifndef DECK_ROW_INDEX_H
#define DECK_ROW_INDEX_H

#include "deck/kinds.h"
#include "deck/sieve.h"

typedef struct row_node {
    size_t start, end;               /* its things' places in `order` */
    size_t parent;                   /* HUNCH_NONE for the root */
    size_t first_child, child_count; /* a leaf has none */
    size_t earliest_thing, general_things;
    size_t fewest_yeses, most_yeses, fewest_noes, most_noes; /* that any one of its things has */
} row_node;

enum { ROOT_NODE = 0 };

typedef struct row_index {
    const clear_rows *rows;
    const kind_index *kinds;
    size_t *order;           /* of the things, with each node's together */
    size_t *places, *leaves; /* by thing */
    row_node *nodes;         /* children come after their parent */
    size_t node_count, node_capacity;
    clear_word *said_by_all, *said_by_any; /* a row for each node */
    sieve by_place;
} row_index;

static inline bool row_node_is_small(const row_node *node)
{
    return node->end - node->start <= SIEVE_MOST_PLACES;
}

/* It borrows the rows and the kinds. Free it after a failure too. */
hunch_status row_index_of(row_index *out, const clear_rows *rows, const kind_index *kinds,
                          hunch_error *error);
void row_index_free(row_index *index);

/* Bounds on the differences between a row and any thing of a node. Each may stop counting once it
 * has reached `enough`. */
size_t row_index_fewest(const row_index *index, size_t node, const clear_word *row, size_t enough);
size_t row_index_most(const row_index *index, size_t node, const clear_word *row, size_t enough);

#endif
