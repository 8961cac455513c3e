#include "guess/implied.h"

/* An answer follows if exceptions are this many times rarer than they would otherwise be: an anvil
 * does not make it sensible to ask whether something small is heavier than a grown-up. */
enum { RARER = 100, LARGE_DECK = 1000 };

/* Nothing follows from a question with more dissent than this. The player may well have answered it
 * otherwise than the deck, and a like question is the way to find out. */
static const float MOST_DISSENT = 0.1F;

/* How much of a yes some things are, in quarters. */
typedef struct share {
    uint64_t yes, whole;
} share;

static uint64_t exceptions(share counted, bool to_yes)
{
    return to_yes ? counted.whole - counted.yes : counted.yes;
}

/* The question that may be implied. */
typedef struct asking {
    const belief *beliefs;
    /* The draws of the base's things that lean to no in it, and those that lean to yes. */
    uint16_t leaning[2][DRAWS_MOST_TIMES];
    size_t leaning_count[2];
} asking;

static void sort_draws(asking *out, const sample *drawn, size_t base_things)
{
    size_t noes = 0, yeses = 0;
    for (size_t i = 0; i < drawn->draw_count && drawn->draws[i].thing < base_things; i++) {
        const belief held = out->beliefs[drawn->draws[i].thing];
        out->leaning[false][noes] = out->leaning[true][yeses] = (uint16_t)i;
        noes += belief_leans(held, false);
        yeses += belief_leans(held, true);
    }
    out->leaning_count[false] = noes;
    out->leaning_count[true] = yeses;
}

/* Whether the draws that fit the earlier answer and lean this way are too many to be exceptions. */
static bool has_witnesses(const asking *asked, bool to_yes, const sample *drawn,
                          const belief *premise, bool said_yes)
{
    enum { LEAST_QUARTERS = 3 }; /* of a thing that leans */
    uint32_t times = 0;
    for (size_t i = 0; i < asked->leaning_count[to_yes]; i++) {
        const draw each = drawn->draws[asked->leaning[to_yes][i]];
        times += each.times * belief_leans(premise[each.thing], said_yes);
        if (RARER * LEAST_QUARTERS * times > QUARTERS * drawn->total_times)
            return true;
    }
    return false;
}

static bool follows_from(const hunch_guesser *guesser, const sample *drawn, const belief *asked,
                         const belief *premise, bool said_yes)
{
    share fitting = {0};
    for (const draw *each = drawn->draws; each < drawn->draws + drawn->draw_count; each++) {
        const uint64_t times = (uint64_t)each->times * belief_leans(premise[each->thing], said_yes);
        fitting.yes += times * belief_quarters(asked[each->thing]);
        fitting.whole += times * QUARTERS;
    }
    const bool is_yes = 2 * fitting.yes > fitting.whole;
    if (2 * fitting.whole <= QUARTERS * drawn->total_times ||
        RARER * exceptions(fitting, is_yes) > fitting.whole)
        return false;

    const uint64_t things = guesser->base.thing_count;
    const agreement found =
        guesser->fast->agree(premise, said_yes, asked, guesser->base.thing_count);
    const share fit = {found.fitting_quarters, (uint64_t)found.fitting * QUARTERS};
    const share rest = {found.all_quarters - found.fitting_quarters,
                        (things - found.fitting) * QUARTERS};
    return RARER * exceptions(fit, is_yes) * rest.whole <= exceptions(rest, is_yes) * fit.whole;
}

bool question_is_implied(const hunch_round *round, const sample *drawn, size_t question)
{
    const hunch_guesser *guesser = round->guesser;
    const size_t things = guesser->base.thing_count;
    /* In a small deck, the lack of an exception is often chance. */
    const bool is_large = guesser->deck->is_consensus && things >= LARGE_DECK;
    asking asked;
    asked.beliefs = round_beliefs(round, question, 0);
    sort_draws(&asked, drawn, things);
    for (const heard_answer *earlier = round->heard; earlier < round->heard + round->heard_count;
         earlier++) {
        if (earlier->answer == HUNCH_UNKNOWN ||
            guesser->columns[earlier->question].dissent > MOST_DISSENT)
            continue;
        const belief *premise = round_beliefs(round, earlier->question, 1);
        const bool said_yes = earlier->answer > HUNCH_UNKNOWN;
        /* The question splits the candidates, so a few of them mostly refute both rules below. */
        if (has_witnesses(&asked, true, drawn, premise, said_yes) &&
            has_witnesses(&asked, false, drawn, premise, said_yes))
            continue;
        if ((is_large && guesser->fast->is_unanimous(premise, said_yes, asked.beliefs, things)) ||
            follows_from(guesser, drawn, asked.beliefs, premise, said_yes))
            return true;
    }
    return false;
}
