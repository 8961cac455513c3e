#include "base/random.h"

uint64_t rng_next(rng *generator)
{
    uint64_t mixed = generator->state += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31);
}

rng rng_stream(uint64_t seed, uint64_t stream)
{
    rng generator = {seed};
    generator.state = rng_next(&generator) ^ stream;
    return (rng){rng_next(&generator)};
}

size_t rng_below(rng *generator, size_t bound)
{
    const uint64_t biased = (0 - (uint64_t)bound) % bound;
    uint64_t drawn;
    do
        drawn = rng_next(generator);
    while (drawn < biased);
    return (size_t)(drawn % bound);
}

uint64_t hash_bytes(const void *bytes, size_t size)
{
    uint64_t hash = 0xCBF29CE484222325U;
    for (const unsigned char *byte = bytes; size > 0; size--)
        hash = (hash ^ *byte++) * 0x100000001B3U;
    return hash;
}
