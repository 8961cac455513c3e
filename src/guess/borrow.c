#include "guess/borrow.h"

#include "base/memory.h"

#include <stdlib.h>

enum {
    SOFTENING = 3,      /* divides log-likelihoods, so that several things lend */
    FARTHEST = 4 * NAT, /* behind the likeliest lender, once softened */
    USUAL_SHARE = 8     /* one part in this many comes from the column's average */
};

typedef struct lender {
    size_t thing;
    int32_t score;
    uint32_t weight;
} lender;

static bool is_well_known(const hunch_guesser *guesser, size_t thing)
{
    return 2 * (size_t)guesser->things[thing].known_cells > guesser->question_count;
}

static unsigned known_level(const guesser_column *column, size_t thing)
{
    belief held = column->beliefs[thing];
    return belief_is_known(held) ? belief_level(held) : column->usual_level;
}

static size_t find_lenders(lender *lenders, const hunch_guesser *guesser, size_t borrower)
{
    size_t count = 0;
    for (size_t thing = 0; thing < guesser->thing_count; thing++)
        if (is_well_known(guesser, thing))
            lenders[count++] = (lender){.thing = thing};
    for (size_t question = 0; question < guesser->question_count; question++) {
        hunch_answer answer = guesser_answer(guesser, borrower, question);
        if (answer == HUNCH_UNKNOWN)
            continue;
        const guesser_column *column = &guesser->columns[question];
        for (size_t i = 0; i < count; i++)
            lenders[i].score +=
                guesser->model.evidence[answer][known_level(column, lenders[i].thing)];
    }
    int32_t best = INT32_MIN;
    for (size_t i = 0; i < count; i++)
        best = MAX(best, lenders[i].score);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        int32_t behind = (best - lenders[i].score) / SOFTENING;
        if (behind < FARTHEST)
            lenders[kept++] =
                (lender){.thing = lenders[i].thing, .weight = guesser->model.weight[behind]};
    }
    return kept;
}

static unsigned lent_level(const guesser_column *column, const lender *lenders, size_t count)
{
    uint64_t levels = 0, weights = 0;
    for (size_t i = 0; i < count; i++) {
        levels += (uint64_t)lenders[i].weight * known_level(column, lenders[i].thing);
        weights += lenders[i].weight;
    }
    uint64_t lent = weights ? levels / weights : column->usual_level;
    return (unsigned)((lent * (USUAL_SHARE - 1) + column->usual_level) / USUAL_SHARE);
}

hunch_status borrow_for_taught_things(hunch_guesser *guesser, hunch_error *error)
{
    lender *lenders = array_new(guesser->thing_count, sizeof *lenders);
    if (!lenders)
        return FAIL_MEMORY(error);
    for (size_t thing = 0; thing < guesser->thing_count; thing++) {
        if (guesser->deck->things[thing].games == 0 ||
            guesser->things[thing].known_cells == guesser->question_count)
            continue;
        size_t count = is_well_known(guesser, thing) ? 0 : find_lenders(lenders, guesser, thing);
        for (size_t question = 0; question < guesser->question_count; question++) {
            guesser_column *column = &guesser->columns[question];
            if (!belief_is_known(column->beliefs[thing]))
                column->beliefs[thing] = belief_borrowed(lent_level(column, lenders, count));
        }
    }
    free(lenders);
    return HUNCH_OK;
}
