#include "guess/evidence.h"

#include "base/memory.h"
#include "base/ranking.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* An answer takes a likelihood down by 2^-7 at most. Rescaling this often, with a floor this far
 * below the top, keeps them all normal floats, and no thing is ever ruled out. */
enum { RESCALE_EVERY = 8, TOP_EXPONENT = 30 };
static const float FLOOR = 0x1p-50F;

hunch_status hunch_round_new(hunch_round **out, const hunch_guesser *guesser, unsigned turns,
                             uint64_t seed, hunch_error *error)
{
    const size_t things = guesser->thing_count, questions = guesser->question_count;
    hunch_round *round = calloc(1, sizeof *round);
    if (!round)
        return FAIL_MEMORY(error);
    *round = (hunch_round){
        .guesser = guesser,
        .size = sizeof *round + things * (sizeof(by_style) + 3 * sizeof(uint32_t) + 1) +
                questions * (sizeof(heard_answer) + 2 * sizeof(uint32_t) + 3),
        .seed = seed,
        .turn_limit = turns,
        .likelihoods = array_new(things, sizeof *round->likelihoods),
        .asked = array_new(questions, sizeof *round->asked),
        .is_rejected = array_new(things, sizeof *round->is_rejected),
        .heard = array_new(questions, sizeof *round->heard),
        .rejected = array_new(things, sizeof *round->rejected),
        .sums = array_new(things, sizeof *round->sums),
        .weights = array_new(things, sizeof *round->weights),
    };
    if (!settled_begin(&round->decided, &guesser->follows) || !round->likelihoods ||
        !round->asked || !round->is_rejected || !round->heard || !round->rejected || !round->sums ||
        !round->weights) {
        hunch_round_free(round);
        return FAIL_MEMORY(error);
    }
    const by_style styles = guesser->style_priors;
    for (size_t thing = 0; thing < things; thing++) {
        const float prior = guesser->priors[thing];
        for (size_t style = 0; style < STYLES; style++)
            round->likelihoods[thing].of[style] = prior * styles.of[style];
    }
    for (size_t style = 0; style < STYLES; style++)
        round->stranger +=
            guesser->tuned->stranger_odds * styles.of[style] * (double)MAX(things, 1);
    *out = round;
    return HUNCH_OK;
}

void hunch_round_free(hunch_round *round)
{
    if (!round)
        return;
    free(round->likelihoods);
    settled_free(&round->decided);
    free(round->asked);
    free(round->is_rejected);
    free(round->heard);
    free(round->rejected);
    free(round->sums);
    free(round->weights);
    free(round);
}

size_t round_size(const hunch_round *round)
{
    return round->size;
}

static void sum_styles(float *restrict sums, const by_style *restrict likelihoods, size_t count)
{
    _Static_assert(STYLES == 4, "the sum below names each style");
    for (size_t thing = 0; thing < count; thing++) {
        const float *of = likelihoods[thing].of;
        sums[thing] = (of[0] + of[1]) + (of[2] + of[3]);
    }
}

/* The power of two that brings the largest sum just below 2^TOP_EXPONENT. Floats that are not
 * negative are in the same order as their bits, and that comparison vectorizes. */
static float scale_for(const float *sums, size_t count, float *top)
{
    int32_t most = 0;
    for (size_t thing = 0; thing < count; thing++) {
        int32_t bits;
        memcpy(&bits, &sums[thing], sizeof bits);
        most = MAX(most, bits);
    }
    int exponent;
    memcpy(top, &most, sizeof *top);
    frexpf(*top, &exponent);
    return ldexpf(1, MIN(TOP_EXPONENT - exponent, 127));
}

static void rescale(hunch_round *round)
{
    const size_t things = round->guesser->thing_count;
    float top;
    sum_styles(round->sums, round->likelihoods, things);
    const float scale = scale_for(round->sums, things, &top);
    for (size_t thing = 0; thing < things; thing++)
        for (size_t style = 0; style < STYLES; style++) {
            float *likelihood = &round->likelihoods[thing].of[style];
            *likelihood = *likelihood * scale + FLOOR;
        }
    round->stranger = MIN(round->stranger * scale, 0x1p100);
    round->unscaled = 0;
}

static void note_evidence(hunch_round *round)
{
    round->is_weighed = false;
    if (++round->unscaled == RESCALE_EVERY)
        rescale(round);
}

static void multiply(by_style *restrict likelihoods, const belief *restrict beliefs, size_t count,
                     const by_style *restrict factors)
{
#pragma GCC unroll 4
    for (size_t thing = 0; thing < count; thing++) {
        const by_style factor = factors[beliefs[thing]];
        for (size_t style = 0; style < STYLES; style++)
            likelihoods[thing].of[style] *= factor.of[style];
    }
}

/* People are unsure far more often of a doubtful cell than of a sure one. But one who is unsure of
 * much is so whatever the cell, and each further "don't know" tells less. */
static void weigh_unsure(by_style *out, unsigned earlier, const tuning *tuned)
{
    const float worn = (float)earlier / tuned->telling_unsures, force = 1 / (1 + worn * worn);
    for (stance each = STANCE_NO; each < STANCES; each++) {
        /* Where the base is silent, the chance lies between that of a sure cell and a maybe. */
        const float odds =
            each <= STANCE_YES ? tuned->unsure[each] : sqrtf(tuned->unsure[STANCE_NO]);
        const float factor = powf(odds, force);
        for (unsigned level = 0; level < LEVELS; level++)
            out[belief_of(each, level)] = (by_style){{factor, factor, factor, factor}};
    }
}

void hunch_round_answer(hunch_round *round, size_t question, hunch_answer answer)
{
    const hunch_guesser *guesser = round->guesser;
    round->turns_used++;
    if (question >= guesser->question_count || (unsigned)answer > HUNCH_YES)
        return;
    if (!round->asked[question])
        round->heard[round->heard_count++] = (heard_answer){(uint32_t)question, answer};
    round->asked[question] = true;
    by_style unsure[BELIEFS];
    if (answer == HUNCH_UNKNOWN)
        weigh_unsure(unsure, round->unsures++, guesser->tuned);
    else
        settled_hear(&round->decided, question, answer > HUNCH_UNKNOWN);
    const guesser_column *column = &guesser->columns[question];
    const by_style *factors = answer == HUNCH_UNKNOWN ? unsure : guesser->model.likelihood[answer];
    multiply(round->likelihoods, column->beliefs, guesser->thing_count, factors);
    const unsigned usual = level_of_log_odds(model_log_odds(&guesser->model, column->usual_chance));
    round->stranger *= factors[belief_of(STANCE_UNKNOWN, usual)].of[STYLE_USUAL];
    note_evidence(round);
}

/* Takes a thing out of the guessing. False if that is nothing new. */
static bool set_aside(hunch_round *round, size_t thing)
{
    if (thing >= round->guesser->thing_count || round->is_rejected[thing])
        return false;
    round->is_rejected[thing] = true;
    round->rejected[round->rejected_count++] = (uint32_t)thing;
    round->is_weighed = false;
    return true;
}

void round_leave_out(hunch_round *round, const deck_filter *filter)
{
    for (size_t thing = 0; filter->things && thing < round->guesser->thing_count; thing++)
        if (filter->things[thing])
            set_aside(round, thing);
    if (filter->questions)
        memcpy(round->asked, filter->questions, round->guesser->question_count * sizeof(bool));
}

double round_fit(const hunch_round *round, size_t thing)
{
    float sum;
    sum_styles(&sum, &round->likelihoods[thing], 1);
    return sum;
}

static void scale_thing(hunch_round *round, size_t thing, float factor)
{
    for (size_t style = 0; style < STYLES; style++)
        round->likelihoods[thing].of[style] *= factor;
}

void hunch_round_reject(hunch_round *round, size_t thing)
{
    const hunch_guesser *guesser = round->guesser;
    round->turns_used++;
    round->wrong_guesses++;
    if (!set_aside(round, thing) || !kinds_is_general(&guesser->kinds, thing))
        return;
    for (size_t other = 0; other < guesser->thing_count; other++)
        if (kinds_is_member(&guesser->kinds, other, thing))
            scale_thing(round, other, guesser->tuned->no_of_member);
    note_evidence(round);
}

/* Players also say "close" when a guess is only much like their thing, or is one kind of it. */
static bool is_kin(const hunch_guesser *guesser, size_t other, size_t guessed)
{
    const size_t kind = kinds_above(&guesser->kinds, guessed);
    if (kind != HUNCH_NONE && (kinds_above(&guesser->kinds, other) == kind ||
                               kinds_is_member(&guesser->kinds, guessed, other)))
        return true;
    const study *base = &guesser->base;
    for (size_t i = 0; guessed < base->thing_count && i < base->neighbour_count; i++)
        if (base->neighbours[guessed][i] == other)
            return true;
    return false;
}

void round_hear_close(hunch_round *round, size_t thing)
{
    static const float CLOSE_OF_OTHERS = 0x1p-7F;
    const hunch_guesser *guesser = round->guesser;
    round->turns_used++;
    if (!set_aside(round, thing))
        return;
    for (size_t other = 0; other < guesser->thing_count; other++)
        if (!kinds_is_member(&guesser->kinds, other, thing))
            scale_thing(round, other,
                        is_kin(guesser, other, thing) ? guesser->tuned->close_of_kin
                                                      : CLOSE_OF_OTHERS);
    round->stranger *= guesser->tuned->close_of_kin;
    note_evidence(round);
}

static void weigh_sums(hunch_round *round)
{
    const size_t things = round->guesser->thing_count;
    const float *restrict sums = round->sums;
    uint32_t *restrict weights = round->weights;
    float top;
    const float scale = scale_for(sums, things, &top);
    uint64_t total = 0;
    for (size_t thing = 0; thing < things; thing++) {
        weights[thing] = (uint32_t)(int32_t)(sums[thing] * scale);
        total += weights[thing];
    }
    round->top_weight = (uint32_t)(top * scale);
    round->total_weight = total;
    round->stranger_weight = round->stranger * scale;
}

/* Weighs the things not yet rejected. */
static void weigh(hunch_round *round)
{
    if (round->is_weighed)
        return;
    sum_styles(round->sums, round->likelihoods, round->guesser->thing_count);
    for (size_t i = 0; i < round->rejected_count; i++)
        round->sums[round->rejected[i]] = 0;
    weigh_sums(round);
    round->is_weighed = true;
}

void round_weigh_lookalikes(hunch_round *round)
{
    sum_styles(round->sums, round->likelihoods, round->guesser->thing_count);
    for (size_t thing = 0; thing < round->guesser->thing_count; thing++)
        round->sums[thing] = sqrtf(round->sums[thing]);
    weigh_sums(round);
    round->is_weighed = false;
}

static double chance_of(const hunch_round *round, uint32_t weight)
{
    return weight ? weight / ((double)round->total_weight + round->stranger_weight) : 0;
}

double hunch_round_confidence(hunch_round *round)
{
    weigh(round);
    return chance_of(round, round->top_weight);
}

double round_family_share(const hunch_round *round, size_t general)
{
    uint64_t weight = round->weights[general];
    for (size_t thing = 0; thing < round->guesser->thing_count; thing++)
        if (round->weights[thing] && kinds_is_member(&round->guesser->kinds, thing, general))
            weight += round->weights[thing];
    return (double)weight / (double)round->total_weight;
}

static bool leads(const void *item, const void *other, const void *context)
{
    const hunch_round *round = context;
    const size_t a = ((const leading_thing *)item)->thing,
                 b = ((const leading_thing *)other)->thing;
    if (round->weights[a] != round->weights[b])
        return round->weights[a] > round->weights[b];
    const deck_thing *things = round->guesser->deck->things;
    return strcmp(things[a].key, things[b].key) < 0;
}

size_t round_leaders(leading_thing *out, size_t most, hunch_round *round)
{
    weigh(round);
    size_t count = 0;
    uint32_t least = most == 1 ? MAX(round->top_weight, 1) : 1;
    for (size_t thing = 0; thing < round->guesser->thing_count; thing++) {
        if (round->weights[thing] < least)
            continue;
        const leading_thing offer = {thing, chance_of(round, round->weights[thing])};
        rank_offer_by(out, &count, most, &offer, sizeof offer, leads, round);
        least = count == most ? round->weights[out[most - 1].thing] : least;
    }
    return count;
}

unsigned round_guesses_left(const hunch_round *round)
{
    return HUNCH_GUESSES - MIN(round->wrong_guesses, HUNCH_GUESSES);
}

bool hunch_round_player_won(const hunch_round *round)
{
    return round->turns_used >= round->turn_limit || round_guesses_left(round) == 0;
}
