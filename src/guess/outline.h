/* What every move needs from the deck's catalogue, looked up once. Its arrays are those of
 * base/shared.h, and never change. */
#ifndef GUESS_OUTLINE_H
#define GUESS_OUTLINE_H

#include "deck/kinds.h"

/* Start from {0}. */
typedef struct outline {
    /* A thing's members are those from `members[starts[thing]]` up to `members[starts[thing + 1]]`.
     * Both are NULL if the deck has no kinds. */
    uint32_t *starts, *members;
    uint32_t *subjects; /* the questions that bring one */
    size_t subject_count;
} outline;

/* False, with the outline as it was, if there is no memory. */
bool outline_update(outline *out, const hunch_deck *deck, const kind_index *kinds);

/* For a copy of the struct, which is then released too. */
void outline_keep(const outline *shared);
void outline_release(const outline *shared);

static inline const uint32_t *outline_members(size_t *count, const outline *of, size_t general)
{
    *count = of->starts ? of->starts[general + 1] - of->starts[general] : 0;
    return of->starts ? of->members + of->starts[general] : NULL;
}

#endif
