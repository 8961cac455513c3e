#include "guess/study.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

hunch_status study_begin(study *out, size_t things, size_t questions, hunch_error *error)
{
    *out = (study){.thing_count = things,
                   .questions = array_new(questions, sizeof *out->questions),
                   .neighbours = array_new(things, sizeof *out->neighbours)};
    if (!out->questions || !out->neighbours)
        return FAIL_MEMORY(error);
    for (; out->question_count < questions; out->question_count++) {
        out->questions[out->question_count].grades = array_new(study_half(out), 1);
        if (!out->questions[out->question_count].grades)
            return FAIL_MEMORY(error);
    }
    return HUNCH_OK;
}

void study_free(study *base)
{
    for (size_t question = 0; question < base->question_count; question++)
        free(base->questions[question].grades);
    free(base->questions);
    free(base->neighbours);
    *base = (study){0};
}

void study_load_column(study *base, size_t question, const cell *cells)
{
    studied_question *column = &base->questions[question];
    const size_t half = study_half(base);
    size_t sum = 0, known = 0;
    for (size_t thing = 0; thing < base->thing_count; thing++) {
        unsigned grade = GRADE_UNKNOWN;
        if (cells[thing].answers > 0) {
            grade = (unsigned)(int)(cell_share(cells[thing]) * GRADE_YES + 0.5F);
            sum += grade;
            known++;
        }
        if (thing < half)
            column->grades[thing] = (uint8_t)grade;
        else
            column->grades[thing - half] |= (uint8_t)(grade * 16);
    }
    column->known = known;
    column->mean = known ? (float)sum / GRADE_YES / (float)known : 0.5F;
    column->mean_entry = (uint8_t)lroundf(column->mean * (GRADE_YES * DOT_PER_GRADE));
}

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
