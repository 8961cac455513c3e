/* What a deck's base says about itself: which things are alike, which questions go together, and
 * so what each cell would be expected to hold. Lessons change none of it. */
#ifndef GUESS_STUDY_H
#define GUESS_STUDY_H

#include "base/progress.h"
#include "guess/grades.h"

/* Once every column is loaded. */
hunch_status study_finish(study *base, const kernels *fast, progress *listener, hunch_error *error);

/* Each thing's chance of a yes, judged without its own cell. `scratch` is as long as `out`. */
void study_predict(float *out, float *scratch, const study *base, size_t question,
                   float related_share, const kernels *fast);

/* The same to the bit, for just `count` things. */
void study_predict_some(float *out, const uint32_t *things, size_t count, const study *base,
                        size_t question, float related_share);

#endif
