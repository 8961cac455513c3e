#include "guess/round.h"

#include "guess/question.h"

/* A question that tells less than this, in bits, is not worth a turn. */
static const double USEFUL_BITS = 0.005;

/* A leader with less than this chance is not worth a guess. Once the player has won, the guesser
 * stops when a stranger is this many times likelier than all that it knows. */
static const double WORTH_A_TRY = 0.1, HOPELESS_ODDS = 20;

enum { PATIENCE = 5 /* times "don't know" */ };

/* A guess of "dog" costs no guess if the thing is a poodle, so it is safe as soon as dogs of any
 * kind hold the share. It is worth its turn if the plain dog is likely too. HUNCH_NONE if there is
 * none. */
static size_t general_guess(const hunch_round *round, size_t leader, double enough)
{
    const kind_index *kinds = &round->guesser->kinds;
    const double least = round->guesser->tuned->general_enough * (double)round->total_weight;
    for (size_t thing = leader; thing != HUNCH_NONE; thing = kinds_above(kinds, thing))
        if (kinds_is_general(kinds, thing) && round->weights[thing] >= least &&
            round_family_share(round, thing) >= enough)
            return thing;
    return HUNCH_NONE;
}

static size_t leader_of(hunch_round *round)
{
    hunch_candidate leader = {HUNCH_NONE};
    hunch_round_candidates(round, &leader, 1);
    return leader.thing;
}

hunch_prompt hunch_round_next(hunch_round *round, size_t *index)
{
    const double confidence = hunch_round_confidence(round);
    const bool lost = hunch_round_player_won(round);
    *index = HUNCH_NONE;
    if (round->total_weight == 0 ||
        (lost && round->stranger_weight > HOPELESS_ODDS * (double)round->total_weight))
        return HUNCH_STUMPED;

    /* Once the player has won, guesses are free. */
    const unsigned guesses = lost ? 0 : round_guesses_left(round);
    const double share = round->top_weight / (double)round->total_weight;
    const double enough = round->guesser->tuned->sure_enough[guesses];
    const bool out_of_time = !lost && round->turn_limit - round->turns_used <= guesses;
    if (!out_of_time && (lost ? confidence : share) < enough) {
        if (!lost && round->guesser->kinds.entries &&
            share >= round->guesser->tuned->general_enough)
            *index = general_guess(round, leader_of(round), enough);
        if (*index != HUNCH_NONE)
            return HUNCH_GUESS;
        const choice best = best_question(round);
        /* For a while, a question that the player can hardly answer still beats a wild guess. */
        const bool persists = share < WORTH_A_TRY && round->unsures < PATIENCE;
        if ((persists ? best.bits : best.hoped_bits) >= USEFUL_BITS) {
            *index = best.question;
            return HUNCH_ASK;
        }
        if (lost && confidence < WORTH_A_TRY)
            return HUNCH_STUMPED;
    }
    *index = leader_of(round);
    return HUNCH_GUESS;
}

size_t round_follow_up(hunch_round *round, size_t thing)
{
    round_weigh_lookalikes(round);
    return best_follow_up(round, thing);
}
