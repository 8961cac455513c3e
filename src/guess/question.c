#include "guess/question.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/ranking.h"
#include "guess/implied.h"

#include <string.h>

enum { SHORTLIST = 12, OPENING_TURNS = 2, DOUBT_SHIFT = 32, LOT_BITS = 32 };

typedef struct search {
    const hunch_round *round;
    size_t subject;
    sample drawn;
    uint64_t forecast[BELIEFS]; /* the chance of a yes, and above it its entropy */
} search;

/* Mixes the styles as the answers so far suggest. */
static void make_forecast(search *work)
{
    const hunch_round *round = work->round;
    const model *tables = &round->guesser->model;
    uint32_t weights[STYLES] = {0}, whole = 0;
    for (const draw *each = work->drawn.draws; each < work->drawn.draws + work->drawn.draw_count;
         each++) {
        const float *of = round->likelihoods[each->thing].of;
        const float scale = (float)(each->times * UNIT) / (of[0] + of[1] + of[2] + of[3]);
        for (size_t style = 0; style < STYLES; style++)
            weights[style] += (uint32_t)(int32_t)(of[style] * scale);
    }
    by_style shares;
    for (size_t style = 0; style < STYLES; style++)
        whole += weights[style];
    for (size_t style = 0; style < STYLES; style++)
        shares.of[style] = (float)weights[style] * UNIT / (float)MAX(whole, 1);
    for (size_t held = 0; held < BELIEFS; held++) {
        float yes = 0;
        for (size_t style = 0; style < STYLES; style++)
            yes += shares.of[style] * tables->yes[held].of[style];
        work->forecast[held] = (uint64_t)tables->entropy[(int)yes] << DOUBT_SHIFT | (uint32_t)yes;
    }
}

static bool is_open(const search *work, size_t question)
{
    return !work->round->asked[question] && !settled_covers(&work->round->decided, question) &&
           (work->subject == HUNCH_NONE ||
            belief_stance(work->round->guesser->columns[question].beliefs[work->subject]) ==
                STANCE_UNKNOWN);
}

/* The open questions with the highest rough scores below `ceiling`. A score ends in the lot of the
 * key, so that the order of the questions does not decide between equals. */
static size_t make_shortlist(ranked *out, const search *work, int64_t ceiling)
{
    const hunch_guesser *guesser = work->round->guesser;
    const uint32_t scale = (UNIT << 16) / (MAX(work->drawn.total_times, 1) * SHADE_UNIT);
    size_t count = 0;
    int64_t floor = INT64_MIN;
    for (size_t first = 0; first < guesser->question_count; first += SKETCH_WIDTH) {
        block_sums sums;
        guesser->fast->sum_block(&sums, guesser->sketch[first / SKETCH_WIDTH].rows,
                                 work->drawn.draws, work->drawn.draw_count, &guesser->model.shades);
        const size_t width = MIN(guesser->question_count - first, SKETCH_WIDTH);
        for (size_t i = 0; i < width; i++) {
            const guesser_column *column = &guesser->columns[first + i];
            const int64_t bits = guesser->model.entropy[sums.yes[i] * scale >> 16] -
                                 (int64_t)(sums.doubt[i] * scale >> 16);
            const int64_t score = bits * column->worth * ((int64_t)1 << LOT_BITS) + column->lot;
            if (score > floor && score < ceiling && is_open(work, first + i)) {
                rank_offer(out, &count, SHORTLIST, (ranked){score, first + i});
                floor = count == SHORTLIST ? out[count - 1].score : floor;
            }
        }
    }
    return count;
}

/* The mutual information between the thing and the answer. One multiplication weighs both the
 * chance and the doubt. */
static double information(const search *work, size_t question)
{
    const belief *beliefs = work->round->guesser->columns[question].beliefs;
    const candidate *candidates = work->drawn.candidates;
    uint64_t sum = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < work->drawn.candidate_count; i++)
        sum += candidates[i].weight * work->forecast[beliefs[candidates[i].thing]];
    const double whole = (double)MAX(work->drawn.total_weight, 1) * UNIT;
    return entropy_bits((uint32_t)sum / whole) - (uint32_t)(sum >> DOUBT_SHIFT) / whole;
}

static double worth(const hunch_round *round, size_t question)
{
    enum { STEPS = 1000 };
    const guesser_column *column = &round->guesser->columns[question];
    const double usual = (double)column->worth / FULL_WORTH;
    if (round->turns_used >= OPENING_TURNS)
        return usual;
    rng generator = rng_stream(round->seed, column->lot);
    return usual * (1 + round->guesser->tuned->opening_slack *
                            (double)rng_below(&generator, STEPS) / STEPS);
}

static bool is_better(const void *item, const void *other, const void *deck)
{
    const choice *a = item, *b = other;
    const deck_question *questions = ((const hunch_deck *)deck)->questions;
    if (a->bits != b->bits)
        return a->bits > b->bits;
    return strcmp(questions[a->question].key, questions[b->question].key) < 0;
}

static choice best_on_shortlist(const search *work, const ranked *shortlist, size_t count)
{
    const hunch_round *round = work->round;
    choice sorted[SHORTLIST];
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const size_t question = shortlist[i].index;
        const choice weighed = {question, information(work, question) * worth(round, question)};
        rank_offer_by(sorted, &kept, SHORTLIST, &weighed, sizeof weighed, is_better,
                      round->guesser->deck);
    }
    for (size_t i = 0; i < count; i++)
        if (!round->guesser->tuned->skips_implied ||
            !question_is_implied(round, &work->drawn, sorted[i].question))
            return sorted[i];
    return (choice){HUNCH_NONE, 0};
}

choice best_question(const hunch_round *round, size_t subject)
{
    enum { MOST_SHORTLISTS = 8 };
    search work;
    work.round = round;
    work.subject = subject;
    sample_round(&work.drawn, round);
    make_forecast(&work);
    int64_t ceiling = INT64_MAX;
    for (int tried = 0; tried < MOST_SHORTLISTS; tried++) {
        ranked shortlist[SHORTLIST];
        const size_t count = make_shortlist(shortlist, &work, ceiling);
        const choice best = best_on_shortlist(&work, shortlist, count);
        if (best.question != HUNCH_NONE || count < SHORTLIST)
            return best;
        ceiling = shortlist[count - 1].score;
    }
    return (choice){HUNCH_NONE, 0};
}
