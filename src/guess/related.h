/* For each question, a ridge regression on the few that go with it most, over a sample of things:
 * what has feathers lays eggs, even where no similar thing says so. */
#ifndef GUESS_RELATED_H
#define GUESS_RELATED_H

#include "base/progress.h"
#include "guess/grades.h"

hunch_status study_relate_questions(study *base, const kernels *fast, progress *listener,
                                    hunch_error *error);

#endif
