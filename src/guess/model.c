#include "guess/model.h"

#include <math.h>

/* No answer is impossible, so none rules a thing out. People overlook a trait that a thing has far
 * more often than they see one that it lacks, hence the two rates. */
static const double YES_AGAINST_DECK = 0.03, NO_AGAINST_DECK = 0.10;

/* The column's average counts as this much of an answer in every cell. */
static const double USUAL_WEIGHT = 0.05;

double entropy_bits(double chance)
{
    if (chance <= 0 || chance >= 1)
        return 0;
    return -chance * log2(chance) - (1 - chance) * log2(1 - chance);
}

void model_init(model *out)
{
    for (unsigned level = 0; level < LEVELS; level++) {
        double share = (double)level / (LEVELS - 1);
        double chance = share * (1 - NO_AGAINST_DECK) + (1 - share) * YES_AGAINST_DECK;
        const uint64_t parts = (uint64_t)lround(chance * UNIT);
        const uint64_t doubt = (uint64_t)lround(entropy_bits((double)parts / UNIT) * UNIT);
        out->forecast[level << 1] = out->forecast[level << 1 | 1] = doubt << DOUBT_SHIFT | parts;
        for (hunch_answer answer = HUNCH_NO; answer <= HUNCH_YES; answer++) {
            cell given = cell_from_answer(answer);
            double yes = (double)given.yes / CELL_YES;
            double likelihood = given.answers ? yes * chance + (1 - yes) * (1 - chance) : 1;
            out->evidence[answer][level] = (int32_t)lround(log(likelihood) * NAT);
        }
    }
    for (unsigned behind = 0; behind < FAINTEST; behind++)
        out->weight[behind] = (uint32_t)lround(exp((double)(FAINTEST - behind) / NAT));
}

unsigned level_of_cell(cell counted)
{
    uint64_t whole = (uint64_t)CELL_YES * counted.answers;
    return (unsigned)(((uint64_t)counted.yes * (LEVELS - 1) + whole / 2) / whole);
}

belief belief_from_cell(cell counted, unsigned usual_level)
{
    if (counted.answers == 0)
        return belief_borrowed(usual_level);
    double levels = (double)counted.yes / CELL_YES * (LEVELS - 1) + USUAL_WEIGHT * usual_level;
    unsigned level = (unsigned)lround(levels / (counted.answers + USUAL_WEIGHT));
    return (belief)(level << 1 | 1);
}
