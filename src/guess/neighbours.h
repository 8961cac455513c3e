/* Finds the things most like each thing. Comparing every pair would take quadratic time, so a large
 * deck is first halved into groups of similar things, and neighbours come from within a group. */
#ifndef GUESS_NEIGHBOURS_H
#define GUESS_NEIGHBOURS_H

#include "base/progress.h"
#include "guess/grades.h"

hunch_status study_find_neighbours(study *base, const kernels *fast, progress *listener,
                                   hunch_error *error);

#endif
