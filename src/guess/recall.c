#include "guess/recall.h"

#include "base/memory.h"

#include <stdatomic.h>
#include <stdlib.h>

/* The grade that a belief nearly always goes with. Without branches or a table, this vectorizes. */
static inline uint8_t likely_grade(belief held)
{
    _Static_assert(GRADE_YES == 14 && LEVELS == 32, "the stances stand for 0, 3, 7, 11 and 14");
    const uint8_t said = held / LEVELS;
    const uint8_t grade = (uint8_t)(4 * said - (said > STANCE_NO) - (said == STANCE_YES));
    return said > STANCE_YES ? GRADE_UNKNOWN : grade;
}

void recall_flip(uint8_t *restrict grades, const belief *restrict beliefs, const study *base)
{
    const size_t half = study_half(base), pairs = base->thing_count - half;
    for (size_t i = 0; i < pairs; i++)
        grades[i] ^= (uint8_t)(likely_grade(beliefs[i]) | likely_grade(beliefs[half + i]) << 4);
    if (pairs < half)
        grades[pairs] ^= likely_grade(beliefs[pairs]);
}

bool recall_grades(const hunch_guesser *guesser, size_t question)
{
    const study *base = &guesser->base;
    if (question >= base->question_count)
        return true;
    studied_question *column = &base->questions[question];
    if (!column->is_deferred || atomic_load(&column->grades))
        return true;
    uint8_t *grades = array_new_to_fill(study_half(base), 1), *none = NULL;
    if (!grades)
        return false;
    recall_flip(grades, guesser->columns[question].beliefs, base);
    /* Whoever came first has made the same. */
    if (!atomic_compare_exchange_strong(&column->grades, &none, grades))
        free(grades);
    return true;
}

bool recall_predictors(const hunch_guesser *guesser, size_t question)
{
    const study *base = &guesser->base;
    for (size_t i = 0; question < base->question_count && i < base->related_count; i++)
        if (!recall_grades(guesser, base->questions[question].related[i]))
            return false;
    return recall_grades(guesser, question);
}
