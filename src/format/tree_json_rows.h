/* A tree in JSON as a flat list or object of nodes, which name each other or have paths as keys. */
#ifndef FORMAT_TREE_JSON_ROWS_H
#define FORMAT_TREE_JSON_ROWS_H

#include "format/tree_rows.h"

#include <jansson.h>

tree_word tree_word_of_key(const char *key);

/* A text, or a whole number's digits in `texts`; otherwise empty. False if there is no memory. */
bool span_from_json(span *out, const json_t *value, arena *texts);

/* Adds an object's texts and numbers. False if there is no memory. */
bool node_fields_from_json(node_fields *out, json_t *object, arena *texts);

/* As the readers in tree_other.h. */
hunch_status tree_from_json_rows(hunch_tree **out, json_t *nodes, hunch_error *error);

#endif
