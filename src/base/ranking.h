/* The best few of many. */
#ifndef BASE_RANKING_H
#define BASE_RANKING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Whether one item belongs strictly before another. */
typedef bool rank_order(const void *item, const void *other, const void *context);

/* Keeps the first `most` (at least one) offers in `list`, in order. Of equals, the earlier stays
 * ahead. It is inline so that the order and the copies cost no calls. */
static inline void rank_offer_by(void *list, size_t *count, size_t most, const void *offer,
                                 size_t item_size, rank_order *is_ahead, const void *context)
{
    char *items = list;
    if (*count == most && !is_ahead(offer, items + (most - 1) * item_size, context))
        return;
    size_t place = *count < most ? (*count)++ : most - 1;
    for (; place > 0 && is_ahead(offer, items + (place - 1) * item_size, context); place--)
        memcpy(items + place * item_size, items + (place - 1) * item_size, item_size);
    memcpy(items + place * item_size, offer, item_size);
}

typedef struct ranked {
    int64_t score;
    size_t index;
} ranked;

static inline bool rank_scores_higher(const void *item, const void *other, const void *context)
{
    (void)context;
    return ((const ranked *)item)->score > ((const ranked *)other)->score;
}

/* The usual case: the highest scores first. */
static inline void rank_offer(ranked *list, size_t *count, size_t most, ranked offer)
{
    rank_offer_by(list, count, most, &offer, sizeof offer, rank_scores_higher, NULL);
}

#endif
