#include "learn/trust.h"

/* People overlook a trait far more often than they see one that is not there, so a yes against the
 * base counts twice what a no does. */
enum { POINTS_FOR_YES = 2, POINTS_FOR_NO = 1 };

/* Rates are in thousandths of the points that yeses against every cell would give. Answering
 * at random gives about 400, and lying more. */
enum { PLAYER_DOUBTED_ABOVE = 120, PLAYER_IGNORED_ABOVE = 200 };
enum { LESSON_DOUBTED_ABOVE = 200, LESSON_IGNORED_ABOVE = 350, UNTRUSTED_IGNORED_ABOVE = 60 };

/* So many agreeing answers are assumed, since a few answers show little. */
enum { ASSUMED_OF_PLAYER = 20, ASSUMED_OF_LESSON = 4 };

dispute dispute_of(hunch_answer given, cell base)
{
    const hunch_answer expected = cell_answer(base);
    if (given == HUNCH_UNKNOWN || (expected != HUNCH_YES && expected != HUNCH_NO))
        return (dispute){0};
    if (!answers_disagree(given, expected))
        return (dispute){.compared = 1};
    return (dispute){1, expected == HUNCH_NO ? POINTS_FOR_YES : POINTS_FOR_NO};
}

dispute dispute_beyond_one(dispute own)
{
    return (dispute){own.compared, own.points > POINTS_FOR_YES ? own.points - POINTS_FOR_YES : 0};
}

static unsigned rate_of(dispute counted, unsigned assumed)
{
    return (unsigned)(1000 * counted.points / (POINTS_FOR_YES * (counted.compared + assumed)));
}

static unsigned trust_between(unsigned rate, unsigned doubted_above, unsigned ignored_above)
{
    if (rate <= doubted_above)
        return FULL_TRUST;
    return rate >= ignored_above
               ? 0
               : FULL_TRUST * (ignored_above - rate) / (ignored_above - doubted_above);
}

unsigned trust_in_player(dispute all_lessons)
{
    return trust_between(rate_of(all_lessons, ASSUMED_OF_PLAYER), PLAYER_DOUBTED_ABOVE,
                         PLAYER_IGNORED_ABOVE);
}

unsigned trust_in_lesson(dispute own, unsigned in_player)
{
    const unsigned leeway = LESSON_IGNORED_ABOVE - UNTRUSTED_IGNORED_ABOVE;
    return trust_between(rate_of(own, ASSUMED_OF_LESSON),
                         LESSON_DOUBTED_ABOVE * in_player / FULL_TRUST,
                         UNTRUSTED_IGNORED_ABOVE + leeway * in_player / FULL_TRUST);
}
