#include "guess/believe.h"

#include "base/memory.h"

#include <math.h>

/* A deck of this size has few truly similar things, and its predictions count half. */
enum { FEW_THINGS = 30 };

/* How a column's known cells behave. */
typedef struct habits {
    float mean;
    float erratic; /* the part of its variance that the predictions miss */
    float dissent; /* the part that lies between the raters of one cell */
} habits;

static habits habits_of(const studied_question *column, const cell *base, const float *predicted,
                        size_t things)
{
    float variance = 0, missed = 0, dissent = 0;
    for (size_t thing = 0; thing < things; thing++) {
        if (base[thing].answers == 0)
            continue;
        const float share = cell_share(base[thing]), answers = (float)base[thing].answers;
        variance += (share - column->mean) * (share - column->mean);
        missed += (share - predicted[thing]) * (share - predicted[thing]);
        if (answers > 1)
            dissent += share * (1 - share) * answers / (answers - 1);
    }
    /* The small terms stand in for the variance of a column that has none. */
    const float known = (float)MAX(column->known, 1), mean = column->mean;
    return (habits){.mean = mean,
                    .erratic = MIN(missed / (variance + 0.002F * known), 1.2F),
                    .dissent = MIN(dissent / known / (mean * (1 - mean) + 0.001F), 1.0F)};
}

/* Turns the predictions in `values` into log-odds for the cells that the base knows. */
static void blend(float *values, const hunch_guesser *guesser, const cell *base, habits column)
{
    const tuning *tuned = guesser->tuned;
    const float things = (float)guesser->base.thing_count, grounds = things / (things + FEW_THINGS);
    const float trust =
        grounds * tuned->prediction_answers * expf(tuned->erratic_boost * (column.erratic - 0.5F));
    const float shrink = tuned->dissent_shrink * column.dissent;
    const float shift = tuned->shift - tuned->lean_correction * column.mean;
    for (size_t thing = 0; thing < guesser->base.thing_count; thing++) {
        if (base[thing].answers == 0)
            continue;
        const float blended = ((float)base[thing].yes / CELL_YES + trust * values[thing]) /
                              ((float)base[thing].answers + trust);
        const float chance = blended + shrink * (column.mean - blended);
        values[thing] =
            tuned->sharpness * model_log_odds(&guesser->model, chance) +
            grounds * tuned->prediction_pull * model_log_odds(&guesser->model, values[thing]) +
            shift;
    }
}

/* The average cell, counting one of 50% too. The sum is whole, so the order of things is moot. */
static float usual_chance(const cell *base, size_t base_things, const cell *lessons, size_t things)
{
    uint64_t sum = UNIT / 2, known = 1;
    for (size_t thing = 0; thing < things; thing++) {
        const cell counted =
            thing < base_things && base[thing].answers ? base[thing] : lessons[thing];
        if (counted.answers > 0) {
            sum += (uint32_t)(cell_share(counted) * UNIT);
            known++;
        }
    }
    return (float)sum / UNIT / (float)known;
}

/* An unknown cell follows its prediction as far as its column is known. In a column that is mostly
 * unknown, such as a tree's, the few cells say little of the others. */
static void fill_unknown(float *values, const hunch_guesser *guesser, const cell *base, float usual,
                         float coverage)
{
    for (size_t thing = 0; thing < guesser->base.thing_count; thing++)
        if (base[thing].answers == 0)
            values[thing] =
                model_log_odds(&guesser->model, usual + coverage * (values[thing] - usual));
}

typedef struct correction {
    float shift, slope; /* log-odds become shift + (1 + slope) * log-odds */
} correction;

/* A logistic regression of the lessons on the base's log-odds, by Newton's method, held back by how
 * far a column is expected to move. A thing counts at most twice, however often it was played. */
static correction calibrate(const float *log_odds, const cell *base, const cell *lessons,
                            size_t things, const tuning *tuned)
{
    enum { STEPS = 6 };
    const float a_unit = tuned->shift_spread, b_unit = tuned->slope_spread;
    float a = 0, b = 0;
    for (int step = 0; step < STEPS; step++) {
        float a_pull = -a, b_pull = -b, aa = 1, ab = 0, bb = 1;
        for (size_t thing = 0; thing < things; thing++) {
            if (lessons[thing].answers == 0 || base[thing].answers == 0)
                continue;
            const float answers = (float)lessons[thing].answers,
                        weight = 2 * answers / (answers + 1);
            const float x = b_unit * log_odds[thing];
            const float chance = chance_of_log_odds(log_odds[thing] + a * a_unit + b * x);
            const float miss = weight * (cell_share(lessons[thing]) - chance);
            /* The floor shortens the steps that a sure cell would make overshoot. */
            const float curve = weight * MAX(chance * (1 - chance), 0.05F);
            a_pull += miss * a_unit;
            b_pull += miss * x;
            aa += curve * a_unit * a_unit;
            ab += curve * a_unit * x;
            bb += curve * x * x;
        }
        if (a_pull == 0 && b_pull == 0)
            break;
        const float determinant = aa * bb - ab * ab;
        a += (bb * a_pull - ab * b_pull) / determinant;
        b += (aa * b_pull - ab * a_pull) / determinant;
    }
    return (correction){a * a_unit, b * b_unit};
}

bool believe_column(hunch_guesser *guesser, size_t question, const cell *base, const cell *lessons)
{
    const tuning *tuned = guesser->tuned;
    const size_t things = guesser->base.thing_count;
    guesser_column *column = &guesser->columns[question];
    float *values = guesser->scratch.values, coverage = 0;
    column->usual_chance = usual_chance(base, things, lessons, guesser->thing_count);
    column->worth = FULL_WORTH;
    if (question < guesser->base.question_count) {
        const studied_question *studied = &guesser->base.questions[question];
        study_predict(values, values + things, &guesser->base, question, tuned->related_share);
        const habits found = habits_of(studied, base, values, things);
        blend(values, guesser, base, found);
        column->worth = (uint32_t)(FULL_WORTH * expf(-tuned->dissent_penalty * found.dissent));
        coverage = (float)studied->known / (float)MAX(things, 1);
    }
    fill_unknown(values, guesser, base, column->usual_chance, coverage);

    const correction learned = calibrate(values, base, lessons, things, tuned);
    for (size_t thing = 0; thing < things; thing++) {
        const cell own = base[thing];
        const float log_odds = learned.shift + (1 + learned.slope) * values[thing];
        const float firmness = own.answers ? tuned->belief_answers + (float)(own.answers - 1)
                                           : tuned->borrowed_answers;
        guesser->scratch.beliefs[thing] =
            lessons[thing].answers
                ? belief_after_lessons(own, lessons[thing], chance_of_log_odds(log_odds), firmness)
                : belief_of(own.answers ? (stance)cell_answer(own) : STANCE_UNKNOWN,
                            level_of_log_odds(log_odds));
    }
    return beliefs_set_column(guesser, question, guesser->scratch.beliefs);
}
