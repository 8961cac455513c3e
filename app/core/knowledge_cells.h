/* Giving a deck's cells, and its lessons' answers, to its guesser or its copy in memory. For
 * core/knowledge.c alone. */
#ifndef CORE_KNOWLEDGE_CELLS_H
#define CORE_KNOWLEDGE_CELLS_H

#include "core/knowledge.h"

/* Makes the guesser of a deck that holds just its base. Sets `has_base_columns` if it could give it
 * those as well. */
hunch_status knowledge_begin_guesser(bool *has_base_columns, store *db, knowledge *known,
                                     hunch_error *error);

/* Weighs the lessons. Then, unless cells are deferred, reads the columns from `first_new` on, and
 * the others if their lessons have changed. */
hunch_status knowledge_read_cells(store *db, knowledge *known, size_t first_new,
                                  hunch_error *error);

#endif
