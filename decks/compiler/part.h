/* A topic: some of a source's things, as a deck of their own. */
#ifndef COMPILER_PART_H
#define COMPILER_PART_H

#include "source.h"

/* Fills an empty deck with the things whose file's path holds one of `places`, which are separated
 * by commas, and with the questions that split them. */
hunch_status part_fill(hunch_deck *part, const source *whole, const char *places,
                       hunch_error *error);

#endif
