/* What to do next: the question with the most information, a guess, or giving up. */
#include "base/random.h"
#include "guess/round.h"

#include <math.h>
#include <string.h>

/* The leader's share of the candidates at which a guess beats a question, by the guesses left.
 * The last guess waits longest. With none left the game is lost anyway, and guesses are free. */
static const double SURE_ENOUGH[HUNCH_GUESSES + 1] = {0.7, 0.9, 0.75, 0.6};

/* A question that tells less than this, in bits, is not worth a turn. */
static const double USEFUL_BITS = 0.01;

/* Once the player has won, a leader with less than this chance is not worth a guess, and the
 * guesser stops when a stranger is this many times likelier than all that it knows. */
static const double WORTH_A_TRY = 0.1, HOPELESS_ODDS = 20;

/* On the first turns, the seed raises the worth of each question by up to this share. */
static const double OPENING_SLACK = 0.6;
enum { OPENING_TURNS = 2 };

typedef struct choice {
    size_t question;
    double bits;
} choice;

/* Most candidates are faint. Those that are left out weigh under a tenth of all together. The rest
 * are scaled so that a weighted sum of forecasts cannot carry out of either half. */
static void narrow_candidates(hunch_round *round)
{
    enum { ONE_PART_IN = 10, MOST_WEIGHT = UINT32_MAX / UNIT };
    const uint64_t whole = round->total_weight;
    const uint64_t least = whole / (ONE_PART_IN * round->candidate_count + 1);
    size_t kept = 0;
    round->total_weight = 0;
    for (size_t i = 0; i < round->candidate_count; i++) {
        candidate scaled = round->candidates[i];
        if (scaled.weight < least)
            continue;
        scaled.weight = (uint32_t)((uint64_t)scaled.weight * MOST_WEIGHT / whole);
        round->candidates[kept++] = scaled;
        round->total_weight += scaled.weight;
    }
    round->candidate_count = kept;
}

/* The mutual information between the thing and the answer. Choosing spends its time here, so one
 * multiplication weighs both the chance and the doubt. Gives 0 for what is clearly below `to_beat`.
 */
static double information(const hunch_round *round, size_t question, double to_beat)
{
    const uint64_t *forecast = round->guesser->model.forecast;
    const belief *beliefs = round->guesser->columns[question].beliefs;
    uint64_t sum = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < round->candidate_count; i++)
        sum += round->candidates[i].weight * forecast[beliefs[round->candidates[i].thing]];
    const double whole = (double)round->total_weight * UNIT;
    const double chance = (uint32_t)sum / whole, doubt = (uint32_t)(sum >> DOUBT_SHIFT) / whole;
    /* This bound on the entropy spares most questions its logarithms. */
    if (to_beat > 0 && 2 * sqrt(chance * (1 - chance)) - doubt < to_beat)
        return 0;
    return entropy_bits(chance) - doubt;
}

static double opening_bonus(const hunch_round *round, const char *key)
{
    enum { STEPS = 1000 };
    if (round->turns_used >= OPENING_TURNS)
        return 1;
    rng generator = rng_stream(round->seed, hash_bytes(key, strlen(key)));
    return 1 + OPENING_SLACK * (double)rng_below(&generator, STEPS) / STEPS;
}

/* Passes over questions already asked, and those that the deck can answer for `subject`. */
static choice best_question(hunch_round *round, size_t subject)
{
    narrow_candidates(round);
    const hunch_guesser *guesser = round->guesser;
    const deck_question *questions = guesser->deck->questions;
    choice best = {HUNCH_NONE, -1};
    for (size_t question = 0; question < guesser->question_count; question++) {
        if (round->asked[question] ||
            (subject != HUNCH_NONE && belief_is_known(guesser->columns[question].beliefs[subject])))
            continue;
        const char *key = questions[question].key;
        const double bonus = opening_bonus(round, key);
        const double bits =
            round->candidate_count ? bonus * information(round, question, best.bits / bonus) : 0;
        if (bits > best.bits ||
            (bits == best.bits && strcmp(key, questions[best.question].key) < 0))
            best = (choice){question, bits};
    }
    return best;
}

hunch_prompt hunch_round_next(hunch_round *round, size_t *index)
{
    double confidence = hunch_round_confidence(round);
    bool lost = hunch_round_player_won(round);
    *index = HUNCH_NONE;
    if (round->leader == HUNCH_NONE ||
        (lost && round->stranger_weight > HOPELESS_ODDS * (double)round->total_weight))
        return HUNCH_STUMPED;

    unsigned guesses = lost ? 0 : round_guesses_left(round);
    double share = round->guesser->model.weight[0] / (double)round->total_weight;
    bool out_of_time = !lost && round->turn_limit - round->turns_used <= guesses;
    if (!out_of_time && (lost ? confidence : share) < SURE_ENOUGH[guesses]) {
        choice best = best_question(round, HUNCH_NONE);
        if (best.bits >= USEFUL_BITS) {
            *index = best.question;
            return HUNCH_ASK;
        }
        if (lost && confidence < WORTH_A_TRY)
            return HUNCH_STUMPED;
    }
    *index = round->leader;
    return HUNCH_GUESS;
}

size_t round_follow_up(hunch_round *round, size_t thing)
{
    round_weigh_lookalikes(round);
    return best_question(round, thing).question;
}
