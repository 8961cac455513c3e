#include "guess/study.h"

#include "base/memory.h"
#include "guess/neighbours.h"
#include "guess/related.h"

hunch_status study_finish(study *base, const kernels *fast, progress *listener, hunch_error *error)
{
    TRY(study_find_neighbours(base, fast, listener, error));
    return study_relate_questions(base, fast, listener, error);
}

static void add_grades(float *restrict out, const uint8_t *restrict grades, size_t count,
                       unsigned shift, float mean, float weight)
{
    for (size_t i = 0; i < count; i++) {
        const int grade = grades[i] >> shift & 15, is_known = grade != GRADE_UNKNOWN;
        out[i] += ((float)grade - mean * GRADE_YES) * (float)is_known * (weight / GRADE_YES);
    }
}

/* Adds how far each known cell is from its column's mean, weighted. */
static void add_deviations(float *out, const study *base, size_t question, float weight)
{
    const studied_question *column = &base->questions[question];
    const size_t half = study_half(base);
    add_grades(out, column->grades, half, 0, column->mean, weight);
    add_grades(out + half, column->grades, base->thing_count - half, 4, column->mean, weight);
}

static float within_chances(float chance)
{
    return MIN(MAX(chance, 0.0F), 1.0F);
}

void study_predict(float *out, float *scratch, const study *base, size_t question,
                   float related_share)
{
    const studied_question *column = &base->questions[question];
    for (size_t thing = 0; thing < base->thing_count; thing++) {
        out[thing] = column->mean;
        scratch[thing] = 0;
    }
    for (size_t i = 0; i < base->related_count; i++)
        add_deviations(out, base, column->related[i], column->weights[i]);

    float weights[NEIGHBOURS] = {0}, whole = 0;
    for (size_t i = 0; i < base->neighbour_count; i++)
        whole += 1 / (float)(i + 2);
    for (size_t i = 0; i < base->neighbour_count; i++)
        weights[i] = 1 / (float)(i + 2) / whole;
    add_deviations(scratch, base, question, 1);
    for (size_t thing = 0; thing < base->thing_count; thing++) {
        float alike = column->mean;
        for (size_t i = 0; i < NEIGHBOURS; i++)
            alike += weights[i] * scratch[base->neighbours[thing][i]];
        out[thing] = within_chances(alike + related_share * (within_chances(out[thing]) - alike));
    }
}
