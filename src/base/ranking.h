/* The best few of many. */
#ifndef BASE_RANKING_H
#define BASE_RANKING_H

#include <stddef.h>
#include <stdint.h>

typedef struct ranked {
    int64_t score;
    size_t index;
} ranked;

/* Keeps the `most` (at least one) highest offers in `list`, highest first. Of equals, the earlier
 * stays ahead. */
static inline void rank_offer(ranked *list, size_t *count, size_t most, ranked offer)
{
    if (*count == most && offer.score <= list[most - 1].score)
        return;
    size_t place = *count < most ? (*count)++ : most - 1;
    for (; place > 0 && offer.score > list[place - 1].score; place--)
        list[place] = list[place - 1];
    list[place] = offer;
}

#endif
