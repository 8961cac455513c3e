#include "guess/endgame.h"

#include <math.h>

enum { PLANNED_QUESTIONS = 6 };

/* Keeps the largest weights, in falling order. */
static void offer(uint32_t leaders[HUNCH_GUESSES], uint32_t weight)
{
    for (size_t place = 0; place < HUNCH_GUESSES; place++) {
        const uint32_t held = leaders[place];
        leaders[place] = MAX(held, weight);
        weight = MIN(held, weight);
    }
}

void endgame_begin(endgame *out, const hunch_round *round, const sample *drawn, unsigned guesses)
{
    *out = (endgame){.guesses = guesses};
    if (guesses == 0 || round->turns_used + guesses >= round->turn_limit)
        return;
    const unsigned later = round->turn_limit - round->turns_used - guesses - 1;
    if (later >= PLANNED_QUESTIONS)
        return;
    /* Each later question may change the leaders again, and halves what they matter now. */
    out->bits_per_weight = ldexp(round->guesser->tuned->win_bits, -(int)later) / SAMPLE_WEIGHT;
    for (size_t i = 0; i < drawn->candidate_count; i++) {
        if (drawn->weights[i] > SAMPLE_WEIGHT / MOST_CONTENDERS) {
            out->things[out->count] = drawn->candidates[i];
            out->weights[out->count++] = drawn->weights[i];
            offer(out->leaders, drawn->weights[i]);
        }
    }
}

double endgame_bits(const endgame *plan, const guesser_column *column,
                    const uint64_t forecast[BELIEFS])
{
    uint32_t if_yes[HUNCH_GUESSES] = {0}, if_no[HUNCH_GUESSES] = {0};
    for (size_t i = 0; i < plan->count; i++) {
        const uint32_t chance = (uint32_t)forecast[column_belief(column, plan->things[i])];
        const uint32_t yes = plan->weights[i] * chance / UNIT;
        offer(if_yes, yes);
        offer(if_no, plan->weights[i] - yes);
    }
    int64_t gain = 0;
    for (size_t place = 0; place < plan->guesses; place++)
        gain += (int64_t)if_yes[place] + if_no[place] - plan->leaders[place];
    return (double)gain * plan->bits_per_weight;
}
