#include "guess/round.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The odds, before any answer, that the player has something in mind that the deck lacks. */
static const double STRANGER_ODDS = 0.05;

enum { LOOKALIKE_SOFTENING = 3 };

hunch_status hunch_round_new(hunch_round **out, const hunch_guesser *guesser, unsigned turns,
                             uint64_t seed, hunch_error *error)
{
    hunch_round *round = calloc(1, sizeof *round);
    if (!round)
        return FAIL_MEMORY(error);
    *round = (hunch_round){
        .guesser = guesser,
        .seed = seed,
        .turn_limit = turns,
        .scores = array_new(guesser->thing_count, sizeof *round->scores),
        .rejected = array_new(guesser->thing_count, sizeof *round->rejected),
        .asked = array_new(guesser->question_count, sizeof *round->asked),
        .candidates = array_new(guesser->thing_count, sizeof *round->candidates),
    };
    if (!round->scores || !round->rejected || !round->asked || !round->candidates) {
        hunch_round_free(round);
        return FAIL_MEMORY(error);
    }
    for (size_t thing = 0; thing < guesser->thing_count; thing++)
        round->scores[thing] = guesser->things[thing].prior;
    double stranger_prior = STRANGER_ODDS * (double)MAX(guesser->thing_count, 1);
    round->stranger_score = (int32_t)lround(log(stranger_prior) * NAT);
    *out = round;
    return HUNCH_OK;
}

void hunch_round_free(hunch_round *round)
{
    if (!round)
        return;
    free(round->scores);
    free(round->rejected);
    free(round->asked);
    free(round->candidates);
    free(round);
}

void hunch_round_answer(hunch_round *round, size_t question, hunch_answer answer)
{
    const hunch_guesser *guesser = round->guesser;
    round->turns_used++;
    if (question >= guesser->question_count)
        return;
    round->asked[question] = true;
    const int32_t *evidence = guesser->model.evidence[answer];
    const guesser_column *column = &guesser->columns[question];
    for (size_t thing = 0; thing < guesser->thing_count; thing++)
        round->scores[thing] += evidence[belief_level(column->beliefs[thing])];
    round->stranger_score += evidence[column->usual_level];
}

void hunch_round_reject(hunch_round *round, size_t thing)
{
    round->turns_used++;
    round->wrong_guesses++;
    if (thing < round->guesser->thing_count)
        round->rejected[thing] = true;
}

static bool leads(const hunch_round *round, size_t thing, size_t leader)
{
    if (leader == HUNCH_NONE || round->scores[thing] > round->scores[leader])
        return true;
    const deck_thing *things = round->guesser->deck->things;
    return round->scores[thing] == round->scores[leader] &&
           strcmp(things[thing].key, things[leader].key) < 0;
}

static void weigh(hunch_round *round, bool with_rejected, int32_t softening)
{
    const hunch_guesser *guesser = round->guesser;
    round->leader = HUNCH_NONE;
    round->candidate_count = 0;
    round->total_weight = 0;
    for (size_t thing = 0; thing < guesser->thing_count; thing++)
        if ((with_rejected || !round->rejected[thing]) && leads(round, thing, round->leader))
            round->leader = thing;
    if (round->leader == HUNCH_NONE)
        return;

    const int32_t best = round->scores[round->leader];
    for (size_t thing = 0; thing < guesser->thing_count; thing++) {
        int32_t behind = (best - round->scores[thing]) / softening;
        if ((with_rejected || !round->rejected[thing]) && behind < FAINTEST) {
            uint32_t weight = guesser->model.weight[behind];
            round->candidates[round->candidate_count++] = (candidate){(uint32_t)thing, weight};
            round->total_weight += weight;
        }
    }
    int32_t ahead = MIN(round->stranger_score - best, 2 * FAINTEST);
    round->stranger_weight = guesser->model.weight[0] * exp((double)ahead / NAT);
}

void round_weigh(hunch_round *round)
{
    weigh(round, false, 1);
}

void round_weigh_lookalikes(hunch_round *round)
{
    weigh(round, true, LOOKALIKE_SOFTENING);
}

double hunch_round_confidence(hunch_round *round)
{
    round_weigh(round);
    if (round->leader == HUNCH_NONE)
        return 0;
    return round->guesser->model.weight[0] / ((double)round->total_weight + round->stranger_weight);
}

size_t round_leaders(leading_thing *out, size_t most, hunch_round *round)
{
    round_weigh(round);
    const double whole = (double)round->total_weight + round->stranger_weight;
    size_t count = 0;
    for (const candidate *each = round->candidates;
         each < round->candidates + round->candidate_count; each++) {
        size_t place = count;
        count = MIN(count + 1, most);
        for (; place > 0 && leads(round, each->thing, out[place - 1].thing); place--)
            if (place < most)
                out[place] = out[place - 1];
        if (place < most)
            out[place] = (leading_thing){each->thing, each->weight / whole};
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
