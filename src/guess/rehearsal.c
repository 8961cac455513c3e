#include "guess/rehearsal.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/ranking.h"
#include "guess/round.h"

const unsigned REHEARSAL_WRONG_PERCENT[REHEARSAL_PLAYERS] = {0, 5, 10};

/* How often people answer yes, and how often they are unsure, in thousandths, by what the deck
 * says. Measured on the cells that a survey of people shares with the built-in deck; see
 * docs/guesser.md. */
static const unsigned PEOPLE_YES[] = {23, 172, 365, 589, 918},
                      PEOPLE_UNSURE[] = {103, 480, 454, 299, 53};

enum { LIKE_PEOPLE = REHEARSAL_PLAYERS };

hunch_answer answer_like_people(cell held, rng *generator)
{
    const hunch_answer answer = cell_answer(held);
    const size_t lot = rng_below(generator, 1000);
    if (held.answers > 0 && lot < PEOPLE_YES[answer])
        return HUNCH_YES;
    return held.answers == 0 || lot < PEOPLE_YES[answer] + PEOPLE_UNSURE[answer] ? HUNCH_UNKNOWN
                                                                                 : HUNCH_NO;
}

static hunch_answer answer_of(size_t player, cell held, rng *generator)
{
    const hunch_answer answer = cell_answer(held);
    if (player != LIKE_PEOPLE)
        return rng_below(generator, 100) < REHEARSAL_WRONG_PERCENT[player] ? HUNCH_YES - answer
                                                                           : answer;
    return answer_like_people(held, generator);
}

/* Returns the winning turn, or 0. */
static unsigned play(hunch_round *round, hard_thing *played, const hunch_deck *answers,
                     size_t player, rng *generator)
{
    for (unsigned turn = 1; !hunch_round_player_won(round); turn++) {
        size_t index;
        const hunch_prompt prompt = hunch_round_next(round, &index);
        if (prompt == HUNCH_STUMPED)
            break;
        played->turns++;
        if (prompt == HUNCH_ASK) {
            const cell held = deck_cell(answers, played->thing, index);
            hunch_round_answer(round, index, answer_of(player, held, generator));
        } else if (index == played->thing) {
            return turn;
        } else if (kinds_is_member(&round->guesser->kinds, played->thing, index)) {
            hunch_round_close(round, index);
        } else {
            played->taken_for = played->taken_for == HUNCH_NONE ? index : played->taken_for;
            hunch_round_reject(round, index);
        }
    }
    return 0;
}

typedef struct game_setting {
    const hunch_guesser *guesser;
    const hunch_deck *answers;
    const rehearsal_plan *plan;
    rng *generator;
} game_setting;

static hunch_status play_game(unsigned *winning_turn, hard_thing *played, size_t player,
                              const game_setting *with, hunch_error *error)
{
    hunch_round *round;
    TRY(hunch_round_new(&round, with->guesser, with->plan->turns, rng_next(with->generator),
                        error));
    round_leave_out(round, &with->plan->left_out);
    *winning_turn = play(round, played, with->answers, player, with->generator);
    hunch_round_free(round);
    return HUNCH_OK;
}

static bool is_harder(const void *item, const void *other, const void *context)
{
    (void)context;
    const hard_thing *a = item, *b = other;
    return a->lost != b->lost ? a->lost > b->lost : a->turns > b->turns;
}

static hunch_status play_thing(rehearsal *out, size_t thing, const hunch_guesser *guesser,
                               const hunch_deck *answers, const rehearsal_plan *plan,
                               hunch_error *error)
{
    hard_thing played = {.thing = thing, .taken_for = HUNCH_NONE};
    rng generator = rng_stream(plan->seed, thing);
    for (size_t player = 0; player < REHEARSAL_PLAYERS; player++) {
        unsigned winning_turn;
        TRY(play_game(&winning_turn, &played, player,
                      &(game_setting){guesser, answers, plan, &generator}, error));
        out->won[player] += winning_turn > 0;
        out->turns[player] += winning_turn;
        played.lost += winning_turn == 0;
    }
    out->games++;
    rank_offer_by(out->hardest, &out->hardest_count, MOST_HARDEST, &played, sizeof played,
                  is_harder, NULL);
    return HUNCH_OK;
}

static double share_of_games(const hunch_deck *deck, const rehearsal_plan *plan, size_t thing)
{
    const bool is_hidden = thing < deck->thing_count && filter_hides_thing(&plan->left_out, thing);
    return is_hidden ? 0 : plan->picks[thing];
}

/* Deals at even steps through the sum of the shares, so that each thing gets its part of the games,
 * or for a rare one its chance of a game. */
static hunch_status play_like_people(rehearsal *out, const hunch_guesser *guesser,
                                     const hunch_deck *answers, const rehearsal_plan *plan,
                                     hunch_error *error)
{
    const size_t absent = answers->thing_count;
    rng generator = rng_stream(plan->seed, absent);
    double whole = 0, passed = 0;
    for (size_t thing = 0; thing <= absent; thing++)
        whole += share_of_games(answers, plan, thing);
    const double offset = (double)rng_below(&generator, UNIT) / UNIT;
    for (size_t game = 0, thing = 0; game < out->games; game++) {
        const double mark = whole * ((double)game + offset) / (double)out->games;
        while (thing < absent && passed + share_of_games(answers, plan, thing) <= mark)
            passed += share_of_games(answers, plan, thing++);
        if (thing == absent)
            break;
        unsigned winning_turn;
        TRY(play_game(&winning_turn, &(hard_thing){.thing = thing}, LIKE_PEOPLE,
                      &(game_setting){guesser, answers, plan, &generator}, error));
        out->people_won += winning_turn > 0;
        out->people_turns += winning_turn;
        progress_tell(plan->listener, "Playing like people", game + 1, out->games);
    }
    return HUNCH_OK;
}

hunch_status rehearse(rehearsal *out, const hunch_guesser *guesser, const hunch_deck *answers,
                      const rehearsal_plan *plan, hunch_error *error)
{
    size_t left = 0;
    for (size_t thing = 0; thing < answers->thing_count; thing++)
        left += !filter_hides_thing(&plan->left_out, thing);
    const size_t wanted = MIN(plan->things, left);
    rng generator = {plan->seed};
    *out = (rehearsal){0};
    for (size_t thing = 0; out->games < wanted; thing++) {
        if (filter_hides_thing(&plan->left_out, thing) ||
            rng_below(&generator, left--) >= wanted - out->games)
            continue;
        TRY(play_thing(out, thing, guesser, answers, plan, error));
        progress_tell(plan->listener, "Playing", out->games, wanted);
    }
    return play_like_people(out, guesser, answers, plan, error);
}
