#include "guess/question.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/ranking.h"
#include "guess/endgame.h"
#include "guess/implied.h"

#include <string.h>

enum { SHORTLIST = 12, ABREAST = 4, OPENING_TURNS = 2, DOUBT_SHIFT = 32, LOT_BITS = 32 };

typedef struct search {
    const hunch_round *round;
    size_t subject;
    sample drawn;
    endgame plan;
    size_t open_count;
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
    int32_t chances[BELIEFS];
    for (size_t held = 0; held < BELIEFS; held++) {
        float yes = 0;
        for (size_t style = 0; style < STYLES; style++)
            yes += shares.of[style] * tables->yes[held].of[style];
        chances[held] = (int32_t)yes;
    }
    for (size_t held = 0; held < BELIEFS; held++)
        work->forecast[held] =
            (uint64_t)tables->entropy[chances[held]] << DOUBT_SHIFT | (uint32_t)chances[held];
}

static bool is_known_of_subject(const search *work, size_t question)
{
    return work->subject != HUNCH_NONE &&
           belief_stance(column_belief(&work->round->guesser->columns[question], work->subject)) !=
               STANCE_UNKNOWN;
}

_Static_assert((int)CLOSED_BITS == (int)SKETCH_WIDTH, "a word of closed questions is a block's");

static uint64_t open_in_block(const hunch_round *round, size_t block)
{
    const size_t width = beliefs_block(round->guesser, block).width;
    return ~round->decided.closed[block] & UINT64_MAX >> (SKETCH_WIDTH - width);
}

/* The rows that will be summed after this block's, or else its own. */
static const sketch_row *rows_after(const hunch_round *round, size_t block)
{
    const sketch_block *sketch = round->guesser->sketch;
    for (size_t next = block + 1; next < sketch_blocks_for(round->guesser->question_count); next++)
        if (sketch[next].rows && open_in_block(round, next))
            return sketch[next].rows;
    return sketch[block].rows;
}

/* Lists the questions that may be asked. A block in which none may is not even summed. */
static void list_open(search *work)
{
    const hunch_round *round = work->round;
    const hunch_guesser *guesser = round->guesser;
    const sample *drawn = &work->drawn;
    const uint32_t scale = (UNIT << 16) / (MAX(drawn->total_times, 1) * SHADE_UNIT);
    const size_t marked = guesser->full_count < guesser->question_count ? drawn->draw_count : 0;
    for (size_t i = 0; i < marked; i++)
        round->times[drawn->draws[i].thing] += (uint16_t)drawn->draws[i].times;
    open_question *listed = round->open;
    for (size_t block = 0; block < sketch_blocks_for(guesser->question_count); block++) {
        const block_columns from = beliefs_block(guesser, block);
        uint64_t open = open_in_block(round, block);
        if (!open)
            continue;
        const sketch_row *rows = guesser->sketch[block].rows;
        block_sums sums;
        if (rows)
            guesser->fast->sum_block(&sums, rows, rows_after(round, block), drawn->draws,
                                     drawn->draw_count, &guesser->model.shades);
        else
            sketch_sum_columns(&sums, &from, drawn->draws, drawn->draw_count, round->times,
                               drawn->total_times);
        for (; open; open &= open - 1) {
            const size_t i = (size_t)__builtin_ctzll(open);
            *listed++ =
                (open_question){(uint16_t)(block * SKETCH_WIDTH + i),
                                (int16_t)(guesser->model.entropy[sums.yes[i] * scale >> 16] -
                                          (int32_t)(sums.doubt[i] * scale >> 16))};
        }
    }
    work->open_count = (size_t)(listed - round->open);
    for (size_t i = 0; i < marked; i++)
        round->times[drawn->draws[i].thing] = 0;
}

/* Most rounds have had no "don't know", and need not fetch these from memory. */
static unsigned halvings_of(const hunch_round *round, size_t question)
{
    return round->unsures ? round->halvings[question] : 0;
}

/* The open questions with the highest rough scores below `ceiling`. A score ends in the lot of the
 * key, so that the order of the questions does not decide between equals. */
static size_t make_shortlist(ranked *out, const search *work, int64_t ceiling)
{
    const hunch_guesser *guesser = work->round->guesser;
    const open_question *open = work->round->open;
    size_t count = 0;
    int64_t least_bits = INT64_MIN; /* with fewer, not even a question of full worth gets in */
    for (size_t i = 0, end = work->open_count; i < end; i++) {
        const size_t question = open[i].question;
        const int64_t bits = open[i].rough_bits;
        if (bits < least_bits)
            continue;
        const guesser_column *column = &guesser->columns[question];
        const int64_t told = bits * column->worth;
        const int64_t hoped = told > 0 ? told >> halvings_of(work->round, question) : told;
        const int64_t score = hoped * ((int64_t)1 << LOT_BITS) + column->lot;
        if (score >= ceiling || is_known_of_subject(work, question))
            continue;
        rank_offer(out, &count, SHORTLIST, (ranked){score, question});
        if (count == SHORTLIST && out[count - 1].score >= (int64_t)FULL_WORTH << LOT_BITS)
            least_bits = (out[count - 1].score >> LOT_BITS) / FULL_WORTH;
    }
    return count;
}

/* Sums the forecast over the candidates. One multiplication weighs both the chance and the doubt.
 */
static uint64_t sum_forecast(const search *work, const belief *beliefs)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < work->drawn.candidate_count; i++)
        sum += work->drawn.weights[i] * work->forecast[beliefs[work->drawn.candidates[i]]];
    return sum;
}

/* The same for several questions, which read each candidate once and wait for memory together. */
static void sum_forecasts(uint64_t out[ABREAST], const search *work,
                          const belief *const beliefs[ABREAST])
{
    uint64_t sums[ABREAST] = {0};
    for (size_t i = 0; i < work->drawn.candidate_count; i++) {
        const size_t thing = work->drawn.candidates[i];
        const uint64_t weight = work->drawn.weights[i];
#pragma GCC unroll 4
        for (size_t lane = 0; lane < ABREAST; lane++)
            sums[lane] += weight * work->forecast[beliefs[lane][thing]];
    }
    memcpy(out, sums, sizeof sums);
}

static void sum_shortlist(uint64_t *out, const search *work, const ranked *shortlist, size_t count)
{
    for (size_t first = 0; first < count; first += ABREAST) {
        const belief *beliefs[ABREAST];
        size_t ready = 0;
        while (ready < ABREAST && first + ready < count &&
               (beliefs[ready] =
                    work->round->guesser->columns[shortlist[first + ready].index].beliefs))
            ready++;
        if (ready == ABREAST)
            sum_forecasts(out + first, work, beliefs);
        else
            for (size_t i = first; i < MIN(first + ABREAST, count); i++)
                out[i] = sum_forecast(work, round_beliefs(work->round, shortlist[i].index, 0));
    }
}

/* The mutual information between the thing and the answer. */
static double information(const search *work, uint64_t sum)
{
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
    if (a->hoped_bits != b->hoped_bits)
        return a->hoped_bits > b->hoped_bits;
    return strcmp(questions[a->question].key, questions[b->question].key) < 0;
}

static choice best_on_shortlist(const search *work, const ranked *shortlist, size_t count)
{
    const hunch_round *round = work->round;
    choice sorted[SHORTLIST];
    size_t kept = 0;
    uint64_t sums[SHORTLIST];
    sum_shortlist(sums, work, shortlist, count);
    for (size_t i = 0; i < count; i++) {
        const size_t question = shortlist[i].index;
        const double planned =
            endgame_bits(&work->plan, &round->guesser->columns[question], work->forecast);
        const double bits = (information(work, sums[i]) + planned) * worth(round, question);
        const choice weighed = {question, bits, bits / (1 << halvings_of(round, question))};
        rank_offer_by(sorted, &kept, SHORTLIST, &weighed, sizeof weighed, is_better,
                      round->guesser->deck);
    }
    for (size_t i = 0; i < count; i++)
        if (!round->guesser->tuned->skips_implied ||
            !question_is_implied(round, &work->drawn, sorted[i].question))
            return sorted[i];
    return (choice){.question = HUNCH_NONE};
}

static choice choose(const hunch_round *round, size_t subject, bool will_guess)
{
    enum { MOST_SHORTLISTS = 8 };
    search work;
    work.round = round;
    work.subject = subject;
    sample_round(&work.drawn, round);
    endgame_begin(&work.plan, round, &work.drawn, will_guess ? round_guesses_left(round) : 0);
    make_forecast(&work);
    list_open(&work);
    int64_t ceiling = INT64_MAX;
    for (int tried = 0; tried < MOST_SHORTLISTS; tried++) {
        ranked shortlist[SHORTLIST];
        const size_t count = make_shortlist(shortlist, &work, ceiling);
        const choice best = best_on_shortlist(&work, shortlist, count);
        if (best.question != HUNCH_NONE || count < SHORTLIST)
            return best;
        ceiling = shortlist[count - 1].score;
    }
    return (choice){.question = HUNCH_NONE};
}

choice best_question(const hunch_round *round)
{
    return choose(round, HUNCH_NONE, true);
}

size_t best_follow_up(const hunch_round *round, size_t subject)
{
    return choose(round, subject, false).question;
}
