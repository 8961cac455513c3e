/* From a question's cells to beliefs about the things of the base. A cell is blended with what the
 * rest of the deck predicts for it. Lessons then move the whole column, by how people answered the
 * question compared with the deck, and last their own cells. */
#ifndef GUESS_BELIEVE_H
#define GUESS_BELIEVE_H

#include "guess/beliefs.h"
#include "guess/column_lessons.h"

/* Also sets the column's usual chance and its worth. False if there is no memory. */
bool believe_column(hunch_guesser *guesser, size_t question, const cell *base,
                    const column_lessons *lessons);

#endif
