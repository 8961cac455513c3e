#include "guess/rehearsal.h"

#include "base/memory.h"
#include "base/random.h"

const unsigned REHEARSAL_WRONG_PERCENT[REHEARSAL_PLAYERS] = {0, 5, 10};

/* Returns the winning turn, or 0. */
static unsigned play(hunch_round *round, hard_thing *played, const hunch_deck *answers,
                     unsigned wrong_percent, rng *generator)
{
    for (unsigned turn = 1; !hunch_round_player_won(round); turn++) {
        size_t index;
        const hunch_prompt prompt = hunch_round_next(round, &index);
        if (prompt == HUNCH_STUMPED)
            break;
        played->turns++;
        if (prompt == HUNCH_ASK) {
            const hunch_answer answer = cell_answer(deck_cell(answers, played->thing, index));
            const bool slips = rng_below(generator, 100) < wrong_percent;
            hunch_round_answer(round, index, slips ? HUNCH_YES - answer : answer);
        } else if (index == played->thing) {
            return turn;
        } else {
            played->taken_for = played->taken_for == HUNCH_NONE ? index : played->taken_for;
            hunch_round_reject(round, index);
        }
    }
    return 0;
}

static bool is_harder(hard_thing a, hard_thing b)
{
    return a.lost != b.lost ? a.lost > b.lost : a.turns > b.turns;
}

static void rank(rehearsal *out, hard_thing played)
{
    size_t place = out->hardest_count;
    out->hardest_count = MIN(place + 1, MOST_HARDEST);
    for (; place > 0 && is_harder(played, out->hardest[place - 1]); place--)
        if (place < MOST_HARDEST)
            out->hardest[place] = out->hardest[place - 1];
    if (place < MOST_HARDEST)
        out->hardest[place] = played;
}

static hunch_status play_thing(rehearsal *out, size_t thing, const hunch_guesser *guesser,
                               const hunch_deck *answers, const rehearsal_plan *plan,
                               hunch_error *error)
{
    hard_thing played = {.thing = thing, .taken_for = HUNCH_NONE};
    rng generator = rng_stream(plan->seed, thing);
    for (size_t player = 0; player < REHEARSAL_PLAYERS; player++) {
        hunch_round *round;
        TRY(hunch_round_new(&round, guesser, plan->turns, rng_next(&generator), error));
        const unsigned winning_turn =
            play(round, &played, answers, REHEARSAL_WRONG_PERCENT[player], &generator);
        hunch_round_free(round);
        out->won[player] += winning_turn > 0;
        out->turns[player] += winning_turn;
        played.lost += winning_turn == 0;
    }
    out->games++;
    rank(out, played);
    return HUNCH_OK;
}

hunch_status rehearse(rehearsal *out, const hunch_guesser *guesser, const hunch_deck *answers,
                      const rehearsal_plan *plan, hunch_error *error)
{
    const size_t things = answers->thing_count, wanted = MIN(plan->things, things);
    rng generator = {plan->seed};
    *out = (rehearsal){0};
    for (size_t thing = 0; out->games < wanted; thing++) {
        if (rng_below(&generator, things - thing) >= wanted - out->games)
            continue;
        TRY(play_thing(out, thing, guesser, answers, plan, error));
        progress_tell(plan->listener, "Playing", out->games, wanted);
    }
    return HUNCH_OK;
}
