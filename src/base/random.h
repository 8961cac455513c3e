/* Seeded random numbers (SplitMix64), the same on every machine. Not for secrets. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stddef.h>
#include <stdint.h>

typedef struct rng {
    uint64_t state;
} rng;

/* One of many unrelated streams from one seed. */
rng rng_stream(uint64_t seed, uint64_t stream);

uint64_t rng_next(rng *generator);

/* Uniform from 0 to bound - 1. The bound must not be 0. */
size_t rng_below(rng *generator, size_t bound);

/* FNV-1a, to name a stream after a key or to notice that some bytes have changed. */
uint64_t hash_bytes(const void *bytes, size_t size);

#endif
