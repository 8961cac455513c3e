/* From a source's labels to its deck's cells, kinds and requirements. */
#ifndef COMPILER_RESOLVE_H
#define COMPILER_RESOLVE_H

#include "source.h"

/* Resolves one line. Every question must be resolved before the first thing. */
hunch_status resolve_entry(source *in, entry *line, hunch_error *error);

/* The last step: makes the cells of general things doubtful where their members differ. */
hunch_status resolve_doubts(hunch_deck *deck, hunch_error *error);

#endif
