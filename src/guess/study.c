#include "guess/study.h"

#include "base/memory.h"
#include "guess/neighbours.h"
#include "guess/related.h"

hunch_status study_finish(study *base, const kernels *fast, progress *listener, hunch_error *error)
{
    if (base->has_failed)
        return FAIL_MEMORY(error);
    TRY(study_find_neighbours(base, fast, listener, error));
    return study_relate_questions(base, fast, listener, error);
}

static float deviation(const studied_question *column, unsigned grade, float weight)
{
    return grade == GRADE_UNKNOWN
               ? 0
               : ((float)grade - column->mean * GRADE_YES) * (weight / GRADE_YES);
}

/* Adds how far each known cell is from its column's mean, weighted. */
static void add_deviations(float *out, const study *base, size_t question, float weight,
                           const kernels *fast)
{
    const studied_question *column = &base->questions[question];
    if (!column->grades) {
        for (size_t place = 0; place < column->known; place++)
            out[column->listed[place] / GRADES] +=
                deviation(column, column->listed[place] % GRADES, weight);
        return;
    }
    const size_t half = study_half(base);
    const float centre = column->mean * GRADE_YES;
    fast->add_grades(out, column->grades, half, 0, centre, weight / GRADE_YES);
    fast->add_grades(out + half, column->grades, base->thing_count - half, 4, centre,
                     weight / GRADE_YES);
}

static float within_chances(float chance)
{
    const float raised = chance > 0 ? chance : 0;
    return raised < 1 ? raised : 1;
}

static float mix_predictions(float by_neighbours, float by_related, float related_share)
{
    return within_chances(by_neighbours +
                          related_share * (within_chances(by_related) - by_neighbours));
}

/* The nearer count for more, and those that a tiny deck lacks for nothing. */
static void weigh_neighbours(float weights[NEIGHBOURS], const study *base)
{
    float whole = 0;
    for (size_t i = 0; i < base->neighbour_count; i++)
        whole += 1 / (float)(i + 2);
    for (size_t i = 0; i < NEIGHBOURS; i++)
        weights[i] = i < base->neighbour_count ? 1 / (float)(i + 2) / whole : 0;
}

void study_predict(float *out, float *scratch, const study *base, size_t question,
                   float related_share, const kernels *fast)
{
    enum { ABREAST = 4 }; /* things at a time, which makes a vector of each addition */
    const studied_question *column = &base->questions[question];
    const size_t things = base->thing_count;
    const float mean = column->mean;
    for (size_t thing = 0; thing < things; thing++) {
        out[thing] = mean;
        scratch[thing] = 0;
    }
    for (size_t i = 0; i < base->related_count; i++)
        add_deviations(out, base, column->related[i], column->weights[i], fast);
    add_deviations(scratch, base, question, 1, fast);

    float weights[NEIGHBOURS];
    weigh_neighbours(weights, base);
    for (size_t first = 0; first < things; first += ABREAST) {
        float alike[ABREAST] = {mean, mean, mean, mean};
#pragma GCC unroll 12
        for (size_t i = 0; i < NEIGHBOURS; i++)
            for (size_t lane = 0; lane < ABREAST; lane++)
                alike[lane] +=
                    weights[i] * scratch[base->neighbours[MIN(first + lane, things - 1)][i]];
        for (size_t thing = first; thing < MIN(first + ABREAST, things); thing++)
            out[thing] = mix_predictions(alike[thing - first], out[thing], related_share);
    }
}

void study_predict_some(float *out, const uint32_t *things, size_t count, const study *base,
                        size_t question, float related_share)
{
    const studied_question *column = &base->questions[question];
    float weights[NEIGHBOURS];
    weigh_neighbours(weights, base);
    for (size_t place = 0; place < count; place++) {
        const size_t thing = things[place];
        float by_related = column->mean, alike = column->mean;
        for (size_t i = 0; i < base->related_count; i++)
            by_related +=
                deviation(&base->questions[column->related[i]],
                          study_grade(base, column->related[i], thing), column->weights[i]);
        for (size_t i = 0; i < NEIGHBOURS; i++)
            alike += weights[i] *
                     deviation(column, study_grade(base, question, base->neighbours[thing][i]), 1);
        out[place] = mix_predictions(alike, by_related, related_share);
    }
}
