#include "guess/implied.h"

enum { LEANS_NO = 1, LEANS_YES = 2, VARIES = LEANS_NO | LEANS_YES };

/* A doubtful cell could be answered either way. */
static unsigned leaning(belief held)
{
    const stance own = belief_stance(held);
    return own == STANCE_NO ? LEANS_NO : own == STANCE_YES ? LEANS_YES : VARIES;
}

static bool follows_from(const hunch_round *round, const sample *drawn, const belief *asking,
                         heard_answer earlier)
{
    const hunch_guesser *guesser = round->guesser;
    const belief *premise = guesser->columns[earlier.question].beliefs;
    const unsigned said = earlier.answer == HUNCH_YES ? LEANS_YES : LEANS_NO;

    /* The question splits the candidates, so they nearly always settle it at once. */
    unsigned seen = 0;
    uint32_t fitting = 0;
    for (size_t i = 0; i < drawn->candidate_count && seen != VARIES; i++) {
        const candidate each = drawn->candidates[i];
        if (leaning(premise[each.thing]) == said) {
            seen |= leaning(asking[each.thing]);
            fitting += each.weight;
        }
    }
    if (seen == VARIES || fitting <= drawn->total_weight / 2)
        return false;
    for (size_t thing = 0; thing < guesser->base.thing_count && seen != VARIES; thing++)
        seen |= leaning(premise[thing]) == said ? leaning(asking[thing]) : 0;
    return seen != VARIES;
}

bool question_is_implied(const hunch_round *round, const sample *drawn, size_t question)
{
    const belief *asking = round->guesser->columns[question].beliefs;
    for (const heard_answer *earlier = round->heard; earlier < round->heard + round->heard_count;
         earlier++)
        if ((earlier->answer == HUNCH_YES || earlier->answer == HUNCH_NO) &&
            follows_from(round, drawn, asking, *earlier))
            return true;
    return false;
}
