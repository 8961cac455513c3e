#include "guess/sample.h"

#include "base/memory.h"
#include "base/random.h"

enum { WANTED_CANDIDATES = 640, WANTED_TIMES = 256, LOT_BITS = 16, STRIP = 32 };

/* The lots of one turn of one round. */
static uint16_t lot_of(const hunch_round *round, size_t thing, uint16_t salt)
{
    return (uint16_t)(round->guesser->lots[thing] + salt);
}

/* Most strips of a large deck hold no candidate, and this test of a whole strip vectorizes. */
static bool mark_strip(uint8_t *restrict marks, const uint32_t *restrict weights,
                       const uint16_t *restrict lots, size_t count, uint16_t salt, float per_lot)
{
    uint8_t any = 0;
    for (size_t i = 0; i < count; i++) {
        marks[i] =
            (float)(int32_t)weights[i] > per_lot * ((float)(uint16_t)(lots[i] + salt) + 0.5F);
        any |= marks[i];
    }
    return any;
}

/* Takes each thing with a chance of its weight over `cut`. False if they are too many. */
static bool pick_candidates(sample *out, const hunch_round *round, double cut, uint16_t salt)
{
    const size_t things = round->guesser->thing_count;
    size_t count = 0;
    for (size_t first = 0; first < things; first += STRIP) {
        const size_t length = MIN(things - first, STRIP);
        uint8_t marks[STRIP];
        if (!mark_strip(marks, round->weights + first, round->guesser->lots + first, length, salt,
                        (float)(cut / (1 << LOT_BITS))))
            continue;
        for (size_t i = 0; i < length; i++) {
            out->candidates[MIN(count, MOST_CANDIDATES - 1)].thing = (uint32_t)(first + i);
            count += marks[i];
        }
    }
    out->candidate_count = count;
    return count < MOST_CANDIDATES;
}

static void weigh_candidates(sample *out, const hunch_round *round, uint64_t cut)
{
    uint64_t whole = 0;
    for (size_t i = 0; i < out->candidate_count; i++)
        whole += MAX(round->weights[out->candidates[i].thing], cut);
    const double scale = SAMPLE_WEIGHT / (double)MAX(whole, 1);
    out->total_weight = 0;
    for (candidate *each = out->candidates; each < out->candidates + out->candidate_count; each++) {
        each->weight = (uint32_t)((double)(int64_t)MAX(round->weights[each->thing], cut) * scale);
        out->total_weight += each->weight;
    }
}

/* Rounds each weight to whole draws, up or down by lot. False if they are too many. */
static bool pick_draws(sample *out, const hunch_round *round, uint32_t wanted, uint16_t salt)
{
    enum { SHUFFLE = 40503 }; /* odd, so that this lot has nothing to do with the first */
    size_t count = 0;
    uint32_t total = 0;
    for (const candidate *each = out->candidates; each < out->candidates + out->candidate_count;
         each++) {
        const uint32_t lot = (uint16_t)(lot_of(round, each->thing, salt) * (uint32_t)SHUFFLE);
        uint32_t times = (each->weight * wanted / (SAMPLE_WEIGHT >> LOT_BITS) + lot) >> LOT_BITS;
        total += times;
        if (total >= DRAWS_MOST_TIMES)
            return false;
        for (; times > DRAW_MOST_TIMES; times -= DRAW_MOST_TIMES)
            out->draws[count++] = (draw){each->thing, DRAW_MOST_TIMES};
        out->draws[count] = (draw){each->thing, times};
        count += times > 0;
    }
    out->draw_count = count;
    out->total_times = total;
    return true;
}

void sample_round(sample *out, const hunch_round *round)
{
    rng generator = rng_stream(round->seed, round->turns_used);
    const uint16_t salt = (uint16_t)rng_next(&generator);
    uint64_t cut = MAX(round->total_weight / WANTED_CANDIDATES, 1);
    while (!pick_candidates(out, round, (double)cut, salt))
        cut *= 2;
    weigh_candidates(out, round, cut);
    uint32_t wanted = WANTED_TIMES;
    while (!pick_draws(out, round, wanted, salt))
        wanted /= 2;
}
