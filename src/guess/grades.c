#include "guess/grades.h"

#include "base/memory.h"
#include "base/shared.h"

#include <math.h>
#include <stdlib.h>

hunch_status study_begin(study *out, size_t things, size_t questions, hunch_error *error)
{
    *out = (study){.thing_count = things,
                   .question_count = questions,
                   .questions = shared_new(questions, sizeof *out->questions),
                   .neighbours = shared_new(things, sizeof *out->neighbours),
                   .neighbour_count = things ? MIN(things - 1, NEIGHBOURS) : 0,
                   .related_count = things && questions ? MIN(questions - 1, RELATED) : 0};
    if (!out->questions || !out->neighbours)
        return FAIL_MEMORY(error);
    for (size_t question = 0; question < questions; question++) {
        out->questions[question].grades = array_new(study_half(out), 1);
        if (!out->questions[question].grades)
            return FAIL_MEMORY(error);
    }
    return HUNCH_OK;
}

static void free_grades(void *items)
{
    studied_question *questions = items;
    for (size_t question = 0; question < shared_size(items) / sizeof *questions; question++)
        free(questions[question].grades);
}

void study_free(study *base)
{
    shared_release_with(base->questions, free_grades);
    shared_release(base->neighbours);
    *base = (study){0};
}

study study_share(const study *base)
{
    shared_keep(base->questions);
    shared_keep(base->neighbours);
    return *base;
}

size_t study_size(const study *base)
{
    return shared_size(base->questions) + shared_size(base->neighbours) +
           base->question_count * study_half(base);
}

void study_set_mean(studied_question *column, float mean)
{
    column->mean = mean;
    column->mean_entry = (uint8_t)lroundf(mean * (GRADE_YES * DOT_PER_GRADE));
}

void study_load_column(study *base, size_t question, const cell *cells)
{
    studied_question *column = &base->questions[question];
    const size_t half = study_half(base);
    size_t sum = 0, known = 0;
    for (size_t thing = 0; thing < base->thing_count; thing++) {
        const unsigned grade = grade_of(cells[thing]);
        if (grade != GRADE_UNKNOWN) {
            sum += grade;
            known++;
        }
        if (thing < half)
            column->grades[thing] = (uint8_t)grade;
        else
            column->grades[thing - half] |= (uint8_t)(grade * 16);
    }
    column->known = known;
    study_set_mean(column, known ? (float)sum / GRADE_YES / (float)known : 0.5F);
}
