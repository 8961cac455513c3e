#include "guess/evidence.h"

#include "base/memory.h"
#include "base/ranking.h"
#include "guess/steer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* An answer takes a likelihood down by 2^-7 at most. Rescaling this often, with a floor this far
 * below the top, keeps them all normal floats, and no thing is ever ruled out. */
enum { RESCALE_EVERY = 8, TOP_EXPONENT = 30 };
static const float FLOOR = 0x1p-50F;

enum { CACHE_LINE = 64, WORD_BITS = 64 };

/* Where each array lies in a round's allocation. Those up to `zeroed` start as zeros. */
typedef struct layout {
    size_t halvings, closed, holds, rejected, times, zeroed;
    size_t waiting, heard, open, spread, sums, likelihoods, size;
} layout;

static size_t place_array(layout *plan, size_t count, size_t item_size)
{
    const size_t start = plan->size;
    plan->size += (count * item_size + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    return start;
}

static layout layout_for(const hunch_guesser *guesser)
{
    const size_t things = guesser->thing_count, questions = guesser->question_count;
    const size_t claims = 2 * guesser->follows.question_count;
    const size_t sparse_things = guesser->full_count < questions ? things : 0;
    layout plan = {0};
    plan.halvings = place_array(&plan, questions, sizeof(uint8_t));
    plan.closed = place_array(&plan, questions / CLOSED_BITS + 1, sizeof(uint64_t));
    plan.holds = place_array(&plan, claims, sizeof(bool));
    plan.rejected = place_array(&plan, things / WORD_BITS + 1, sizeof(uint64_t));
    plan.times = place_array(&plan, sparse_things, sizeof(uint16_t));
    plan.zeroed = plan.size;
    plan.waiting = place_array(&plan, claims, sizeof(uint16_t));
    plan.heard = place_array(&plan, questions, sizeof(heard_answer));
    plan.open = place_array(&plan, questions, sizeof(open_question));
    plan.spread = place_array(&plan, 2 * sparse_things, sizeof(belief));
    plan.sums = place_array(&plan, things, sizeof(float));
    plan.likelihoods = place_array(&plan, things, sizeof(by_style));
    return plan;
}

hunch_status hunch_round_new(hunch_round **out, const hunch_guesser *guesser, unsigned turns,
                             uint64_t seed, hunch_error *error)
{
    const layout plan = layout_for(guesser);
    const size_t things = guesser->thing_count, size = sizeof(hunch_round) + CACHE_LINE + plan.size;
    hunch_round *round = malloc(size);
    if (!round)
        return FAIL_MEMORY(error);
    char *arrays = (char *)(round + 1) + CACHE_LINE - (uintptr_t)(round + 1) % CACHE_LINE;
    memset(arrays, 0, plan.zeroed);
    *round = (hunch_round){
        .guesser = guesser,
        .size = size,
        .seed = seed,
        .turn_limit = turns,
        .close_thing = HUNCH_NONE,
        .likelihoods = (void *)(arrays + plan.likelihoods),
        .halvings = (void *)(arrays + plan.halvings),
        .rejected = (void *)(arrays + plan.rejected),
        .decided = {&guesser->follows, (void *)(arrays + plan.holds),
                    (void *)(arrays + plan.waiting), (void *)(arrays + plan.closed)},
        .heard = (void *)(arrays + plan.heard),
        .open = (void *)(arrays + plan.open),
        .spread = (void *)(arrays + plan.spread),
        .times = (void *)(arrays + plan.times),
        .holds = HOLDS_SUMS,
        .sums = (void *)(arrays + plan.sums),
    };
    const by_style styles = guesser->style_priors;
    guesser->fast->start(round->likelihoods, round->sums, guesser->priors, things, styles);
    for (size_t style = 0; style < STYLES; style++)
        round->stranger +=
            guesser->tuned->stranger_odds * styles.of[style] * (double)MAX(things, 1);
    *out = round;
    return HUNCH_OK;
}

void hunch_round_free(hunch_round *round)
{
    free(round);
}

size_t round_size(const hunch_round *round)
{
    return round->size;
}

static void sum_styles(hunch_round *round)
{
    /* Scaling by one changes nothing but the sums. */
    if (round->holds != HOLDS_SUMS)
        round->guesser->fast->rescale(round->likelihoods, round->sums, round->guesser->thing_count,
                                      1, 0);
    round->holds = HOLDS_SUMS;
}

/* The power of two that brings the largest sum just below 2^TOP_EXPONENT. */
static float scale_for(float *top, const hunch_round *round)
{
    int exponent;
    *top = round->guesser->fast->largest(round->sums, round->guesser->thing_count);
    frexpf(*top, &exponent);
    return ldexpf(1, MIN(TOP_EXPONENT - exponent, 127));
}

static void note_evidence(hunch_round *round)
{
    if (++round->unscaled < RESCALE_EVERY)
        return;
    float top;
    sum_styles(round);
    const float scale = scale_for(&top, round);
    round->guesser->fast->rescale(round->likelihoods, round->sums, round->guesser->thing_count,
                                  scale, FLOOR);
    round->stranger = MIN(round->stranger * scale, 0x1p100);
    round->unscaled = 0;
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

static bool has_heard(const hunch_round *round, size_t question)
{
    for (size_t i = 0; i < round->heard_count; i++)
        if (round->heard[i].question == question)
            return true;
    return false;
}

void hunch_round_answer(hunch_round *round, size_t question, hunch_answer answer)
{
    const hunch_guesser *guesser = round->guesser;
    round->turns_used++;
    if (question >= guesser->question_count || (unsigned)answer > HUNCH_YES)
        return;
    by_style unsure[BELIEFS];
    if (answer == HUNCH_UNKNOWN)
        weigh_unsure(unsure, round->unsures++, guesser->tuned);
    else
        settled_hear(&round->decided, question, answer > HUNCH_UNKNOWN);
    if (!has_heard(round, question)) {
        round->heard[round->heard_count++] = (heard_answer){(uint16_t)question, (uint8_t)answer};
        steer_round(round);
    }
    settled_close(&round->decided, question);
    const guesser_column *column = &guesser->columns[question];
    const by_style *factors = answer == HUNCH_UNKNOWN ? unsure : guesser->model.likelihood[answer];
    guesser->fast->multiply(round->likelihoods, round->sums, round_beliefs(round, question, 0),
                            guesser->thing_count, factors);
    round->holds = HOLDS_SUMS;
    const unsigned usual = level_of_log_odds(model_log_odds(&guesser->model, column->usual_chance));
    round->stranger *= factors[belief_of(STANCE_UNKNOWN, usual)].of[STYLE_USUAL];
    note_evidence(round);
}

/* Takes a thing out of the guessing. False if that is nothing new. */
static bool set_aside(hunch_round *round, size_t thing)
{
    const uint64_t bit = (uint64_t)1 << thing % WORD_BITS;
    if (thing >= round->guesser->thing_count || round->rejected[thing / WORD_BITS] & bit)
        return false;
    round->rejected[thing / WORD_BITS] |= bit;
    round->has_rejected = true;
    if (round->holds == HOLDS_WEIGHTS)
        round->holds = HOLDS_NOTHING;
    return true;
}

void round_leave_out(hunch_round *round, const deck_filter *filter)
{
    for (size_t thing = 0; filter->things && thing < round->guesser->thing_count; thing++)
        if (filter->things[thing])
            set_aside(round, thing);
    for (size_t question = 0; filter->questions && question < round->guesser->question_count;
         question++)
        if (filter->questions[question])
            settled_close(&round->decided, question);
}

double round_fit(const hunch_round *round, size_t thing)
{
    return sum_of_styles(round->likelihoods[thing]);
}

static void scale_thing(hunch_round *round, size_t thing, float factor)
{
    for (size_t style = 0; style < STYLES; style++)
        round->likelihoods[thing].of[style] *= factor;
    round->holds = HOLDS_NOTHING;
}

void hunch_round_reject(hunch_round *round, size_t thing)
{
    const hunch_guesser *guesser = round->guesser;
    round->turns_used++;
    round->wrong_guesses++;
    if (!set_aside(round, thing) || !kinds_is_general(&guesser->kinds, thing))
        return;
    size_t count;
    const uint32_t *members = outline_members(&count, &guesser->catalogue, thing);
    for (size_t i = 0; i < count; i++)
        scale_thing(round, members[i], guesser->tuned->no_of_member);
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

void hunch_round_close(hunch_round *round, size_t thing)
{
    static const float CLOSE_OF_OTHERS = 0x1p-7F;
    const hunch_guesser *guesser = round->guesser;
    round->turns_used++;
    if (!set_aside(round, thing))
        return;
    round->close_thing = thing;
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
    float top;
    const float scale = scale_for(&top, round);
    round->total_weight =
        round->guesser->fast->weigh(round->sums, round->guesser->thing_count, scale);
    round->top_weight = (uint32_t)(top * scale);
    round->stranger_weight = round->stranger * scale;
}

/* Weighs the things not yet rejected. */
static void weigh(hunch_round *round)
{
    if (round->holds == HOLDS_WEIGHTS)
        return;
    sum_styles(round);
    for (size_t first = 0; round->has_rejected && first < round->guesser->thing_count;
         first += WORD_BITS)
        for (uint64_t word = round->rejected[first / WORD_BITS]; word; word &= word - 1)
            round->sums[first + (size_t)__builtin_ctzll(word)] = 0;
    weigh_sums(round);
    round->holds = HOLDS_WEIGHTS;
}

void round_weigh_lookalikes(hunch_round *round)
{
    sum_styles(round);
    for (size_t thing = 0; thing < round->guesser->thing_count; thing++)
        round->sums[thing] = sqrtf(round->sums[thing]);
    weigh_sums(round);
    round->holds = HOLDS_NOTHING;
}

/* Likelihoods take a player's errors to be independent. Where the deck's raters disagree they are
 * not, and a thing's rivals are likelier than they seem. */
static double chance_of(const hunch_round *round, uint32_t weight)
{
    const double rivals = (double)(round->total_weight - weight) + round->stranger_weight;
    return weight ? weight / (weight + rivals * (1 + round->guesser->dissent)) : 0;
}

double hunch_round_confidence(hunch_round *round)
{
    weigh(round);
    return chance_of(round, round->top_weight);
}

double round_family_share(const hunch_round *round, size_t general)
{
    size_t count;
    const uint32_t *members = outline_members(&count, &round->guesser->catalogue, general);
    uint64_t weight = round->weights[general];
    for (size_t i = 0; i < count; i++)
        weight += round->weights[members[i]];
    return (double)weight / (double)round->total_weight;
}

static bool leads(const void *item, const void *other, const void *context)
{
    const hunch_round *round = context;
    const size_t a = ((const hunch_candidate *)item)->thing,
                 b = ((const hunch_candidate *)other)->thing;
    if (round->weights[a] != round->weights[b])
        return round->weights[a] > round->weights[b];
    const deck_thing *things = round->guesser->deck->things;
    return strcmp(things[a].key, things[b].key) < 0;
}

/* The first thing from `thing` onwards with that much weight, or `count`. */
static size_t next_heavy(const uint32_t *weights, size_t thing, size_t count, uint32_t least)
{
    enum { STRIP = 32 };
    for (; thing + STRIP <= count && weights[thing] < least; thing += STRIP) {
        /* Weights are small enough that the difference has its top bit set only if it is negative.
         */
        uint32_t all = UINT32_MAX;
        for (size_t i = 0; i < STRIP; i++)
            all &= weights[thing + i] - least;
        if (all >> 31 == 0)
            break;
    }
    while (thing < count && weights[thing] < least)
        thing++;
    return thing;
}

size_t hunch_round_candidates(hunch_round *round, hunch_candidate *out, size_t most)
{
    weigh(round);
    const size_t things = round->guesser->thing_count;
    size_t count = 0;
    uint32_t least = most == 1 ? MAX(round->top_weight, 1) : 1;
    for (size_t thing = 0;
         most > 0 && (thing = next_heavy(round->weights, thing, things, least)) < things; thing++) {
        const hunch_candidate offer = {thing, chance_of(round, round->weights[thing])};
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
