#include "guess/sample.h"

#include "base/memory.h"
#include "base/random.h"

enum { WANTED_CANDIDATES = 640, WANTED_TIMES = 192, LOT_BITS = 16 };

/* The lots of one turn of one round. */
static uint16_t lot_of(const hunch_round *round, size_t thing, uint16_t salt)
{
    return (uint16_t)(round->guesser->lots[thing] + salt);
}

/* Takes each thing with a chance of its weight over `cut`. False if they are too many. */
static bool pick_candidates(sample *out, const hunch_round *round, double cut, uint16_t salt)
{
    const hunch_guesser *guesser = round->guesser;
    const lottery drawing = {round->weights, guesser->lots, salt, (float)(cut / (1 << LOT_BITS))};
    out->candidate_count =
        guesser->fast->pick(out->candidates, MOST_CANDIDATES, &drawing, guesser->thing_count);
    return out->candidate_count < MOST_CANDIDATES;
}

static void weigh_candidates(sample *out, const hunch_round *round, uint64_t cut)
{
    const size_t count = out->candidate_count;
    /* In a large deck the cut can be above every weight, and beyond 32 bits. So this holds each
     * weight's excess over it, and doubles add the two exactly. */
    const uint32_t low_cut = (uint32_t)MIN(cut, INT32_MAX);
    uint64_t whole = cut * count;
    for (size_t i = 0; i < count; i++) {
        out->weights[i] = MAX(round->weights[out->candidates[i]], low_cut) - low_cut;
        whole += out->weights[i];
    }
    const double scale = SAMPLE_WEIGHT / (double)MAX(whole, 1);
    uint32_t total = 0;
    for (size_t i = 0; i < count; i++) {
        out->weights[i] =
            (uint32_t)(int32_t)(((double)(int32_t)out->weights[i] + (double)cut) * scale);
        total += out->weights[i];
    }
    out->total_weight = total;
}

/* Rounds each weight to whole draws, up or down by lot. False if they are too many. */
static bool pick_draws(sample *out, const hunch_round *round, uint32_t wanted, uint16_t salt)
{
    enum { SHUFFLE = 40503 }; /* odd, so that this lot has nothing to do with the first */
    size_t count = 0;
    uint32_t total = 0;
    for (size_t i = 0, candidates = out->candidate_count; i < candidates; i++) {
        const uint32_t thing = out->candidates[i];
        const uint32_t lot = (uint16_t)(lot_of(round, thing, salt) * (uint32_t)SHUFFLE);
        uint32_t times = (out->weights[i] * wanted / (SAMPLE_WEIGHT >> LOT_BITS) + lot) >> LOT_BITS;
        total += times;
        if (total >= DRAWS_MOST_TIMES)
            return false;
        for (; times > DRAW_MOST_TIMES; times -= DRAW_MOST_TIMES)
            out->draws[count++] = (draw){thing, DRAW_MOST_TIMES};
        out->draws[count] = (draw){thing, times};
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
