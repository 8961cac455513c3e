/* Changes to a stored deck's base, which are gathered in memory and then written to only the rows
 * that they touch. No more than one stored column is in memory at a time. For the core's own
 * files, inside one writing transaction. */
#ifndef CORE_BASE_EDIT_H
#define CORE_BASE_EDIT_H

#include "core/knowledge.h"

/* Start from {0}. */
typedef struct base_edit {
    /* The base's catalogue, to add to and to change. Removals and cells must go through the
     * functions below, and its cells are not for reading. */
    hunch_deck *deck;

    knowledge stored;
    map removed_things, removed_questions; /* by key: one that is added again starts afresh */
} base_edit;

hunch_status base_edit_begin(base_edit *edit, store *db, const char *name, hunch_error *error);
void base_edit_free(base_edit *edit);

hunch_status base_edit_set_cell(base_edit *edit, size_t thing, size_t question, cell value,
                                hunch_error *error);
hunch_status base_edit_remove_thing(base_edit *edit, size_t thing, hunch_error *error);
hunch_status base_edit_remove_question(base_edit *edit, size_t question, hunch_error *error);

/* Stores the changes, and makes the deck the user's own. The edit can then only be freed. */
hunch_status base_edit_write(base_edit *edit, store *db, hunch_error *error);

#endif
