#include "guess/implied.h"

/* An answer follows if exceptions are this many times rarer than they would otherwise be: an anvil
 * does not make it sensible to ask whether something small is heavier than a grown-up. */
enum { RARER = 100, QUARTERS = 4, LARGE_DECK = 1000 };

/* How much of a yes each stance is. One that the base does not give counts as half. */
static const uint8_t QUARTERS_YES[STANCES] = {0, 1, 2, 3, 4, 2, 2, 2};

typedef struct share {
    uint64_t yes, whole;
} share;

static void count_in(share *out, belief held, uint64_t weight)
{
    out->yes += weight * QUARTERS_YES[belief_stance(held)];
    out->whole += weight * QUARTERS;
}

static uint64_t exceptions(share counted, bool to_yes)
{
    return to_yes ? counted.whole - counted.yes : counted.yes;
}

static bool fits(belief held, hunch_answer said)
{
    const unsigned yes = QUARTERS_YES[belief_stance(held)];
    return said > HUNCH_UNKNOWN ? 2 * yes > QUARTERS : 2 * yes < QUARTERS;
}

static bool follows_from(const hunch_round *round, const sample *drawn, const belief *asking,
                         heard_answer earlier)
{
    const hunch_guesser *guesser = round->guesser;
    const belief *premise = guesser->columns[earlier.question].beliefs;

    /* The question splits the candidates, so they nearly always settle it. */
    share fitting = {0};
    for (const draw *each = drawn->draws; each < drawn->draws + drawn->draw_count; each++)
        count_in(&fitting, asking[each->thing],
                 fits(premise[each->thing], earlier.answer) ? each->times : 0);
    const bool is_yes = 2 * fitting.yes > fitting.whole;
    if (2 * fitting.whole <= QUARTERS * drawn->total_times ||
        RARER * exceptions(fitting, is_yes) > fitting.whole)
        return false;

    share by_fit[2] = {0};
    for (size_t thing = 0; thing < guesser->base.thing_count; thing++)
        count_in(&by_fit[fits(premise[thing], earlier.answer)], asking[thing], 1);
    return RARER * exceptions(by_fit[true], is_yes) * by_fit[false].whole <=
           exceptions(by_fit[false], is_yes) * by_fit[true].whole;
}

/* 1 towards yes, -1 towards no, 0 for neither. */
static int leaning(belief held)
{
    return fits(held, HUNCH_YES) - fits(held, HUNCH_NO);
}

/* Whether all the things that do not go against the earlier answer lean one way. */
static bool has_no_exception(const hunch_guesser *guesser, const belief *asking,
                             heard_answer earlier)
{
    const belief *premise = guesser->columns[earlier.question].beliefs;
    const int against = earlier.answer > HUNCH_UNKNOWN ? -1 : 1;
    int only = 0;
    for (size_t thing = 0; thing < guesser->base.thing_count; thing++) {
        if (leaning(premise[thing]) == against)
            continue;
        const int lean = leaning(asking[thing]);
        if (lean == 0 || lean == -only)
            return false;
        only = lean;
    }
    return only != 0;
}

bool question_is_implied(const hunch_round *round, const sample *drawn, size_t question)
{
    const belief *asking = round->guesser->columns[question].beliefs;
    /* In a small deck, the lack of an exception is often chance. */
    const bool is_large =
        round->guesser->deck->is_consensus && round->guesser->base.thing_count >= LARGE_DECK;
    for (const heard_answer *earlier = round->heard; earlier < round->heard + round->heard_count;
         earlier++)
        if (earlier->answer != HUNCH_UNKNOWN &&
            (follows_from(round, drawn, asking, *earlier) ||
             (is_large && has_no_exception(round->guesser, asking, *earlier))))
            return true;
    return false;
}
