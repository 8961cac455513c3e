/* Groups of twins: things that no question tells apart, and of which none is a kind of another. */
#ifndef DECK_TWINS_H
#define DECK_TWINS_H

#include "deck/row_index.h"

/* Each thing in turn joins the earliest group that it fits, or starts one. Fills in, by thing, the
 * first of its group, and the next one in it or HUNCH_NONE. */
hunch_status twins_group(size_t *first_twin, size_t *next_twin, const row_index *index,
                         hunch_error *error);

#endif
