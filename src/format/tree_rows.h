/* A tree as a flat list, from a table, from lines or from JSON: a row for each node. */
#ifndef FORMAT_TREE_ROWS_H
#define FORMAT_TREE_ROWS_H

#include "format/tree_nodes.h"

/* All that a record says of a node, by the word that it stands under. Start from {0}. */
typedef struct node_fields {
    span under[TREE_WORDS];
    size_t other_count;
    bool has_links;      /* it has a place for a branch, even an empty one */
    tree_word labels[2]; /* of its links, which are under TREE_WORD_YES and TREE_WORD_NO */
} node_fields;

/* The first value under a word stands. It is borrowed. */
void node_fields_set(node_fields *fields, tree_word word, span value);

/* A link that only its position makes yes or no. */
void node_fields_set_nth_link(node_fields *fields, size_t nth, span value);

span node_fields_text(const node_fields *fields, bool is_question);

typedef struct node_row {
    span id, text, links[2], parent;
    tree_word labels[2], reply;
    size_t line;
    bool is_answer;
} node_row;

/* Start from {0}. */
typedef struct node_rows {
    node_row *items;
    size_t count, capacity;
    size_t questions; /* the texts that read as such */
    bool has_links, has_parents, has_other_fields;
    bool names_questions; /* some words stand under a key or heading such as "question" */
    bool names_texts;     /* one says more than "name", which any table of things may */
    arena texts;          /* those that are not in the file as they stand */
} node_rows;

hunch_status node_rows_add(node_rows *rows, const node_fields *fields, size_t line,
                           hunch_error *error);

/* Whether so many rows have had no sign of a tree that the rest are not worth reading. */
bool node_rows_are_hopeless(const node_rows *rows);

/* As node_list_finish. */
hunch_status node_rows_finish(hunch_tree **out, node_rows *rows, hunch_status reading,
                              hunch_error *error);

#endif
