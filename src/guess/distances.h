/* How far apart two things of a base are, as rows of entries; see study_entry. */
#ifndef GUESS_DISTANCES_H
#define GUESS_DISTANCES_H

#include "guess/grades.h"

/* A known cell, by how far its entry is from that of an unknown one. */
typedef struct offset {
    uint16_t question;
    int16_t amount;
} offset;

typedef struct distances {
    const kernels *fast;
    uint32_t *squares; /* of each row's length */
    size_t length;
    uint8_t *rows; /* by thing, or NULL if the base is mostly unknown */

    /* Moving all rows alike changes no distance, so such a base needs only its known cells. A
     * thing has those from `offsets[starts[thing]]` up to `offsets[starts[thing + 1]]`. */
    uint32_t *starts;
    offset *offsets;
    int16_t *spread; /* one thing's, by question */
    size_t spread_thing;
} distances;

/* False if there is no memory. Free it either way. */
bool distances_begin(distances *out, const study *base, const kernels *fast);
void distances_free(distances *measure);

int64_t distances_sparse_dot(distances *measure, size_t a, size_t b);

/* The square of the Euclidean distance. It is quickest if `a` stays the same from call to call. */
static inline int64_t distance_between(distances *measure, size_t a, size_t b)
{
    const size_t length = measure->length;
    const int64_t dot = measure->rows ? measure->fast->dot(measure->rows + a * length,
                                                           measure->rows + b * length, length)
                                      : distances_sparse_dot(measure, a, b);
    return (int64_t)measure->squares[a] + measure->squares[b] - 2 * dot;
}

#endif
