/* What the study of a base holds: every cell as a grade of four bits, and what was found in them.
 * Nothing that it holds changes once it is finished, so guessers share it. */
#ifndef GUESS_GRADES_H
#define GUESS_GRADES_H

#include "base/error.h"
#include "deck/cell.h"
#include "guess/kernels.h"

enum {
    NEIGHBOURS = 12,
    RELATED = 16,
    GRADE_YES = 14, /* a grade is a cell's share of yeses, in four bits */
    GRADES = 16,
    DOT_PER_GRADE = DOT_MOST / GRADE_YES
};

typedef struct studied_question {
    /* The first half of the things in the low bits, and the rest in the high ones. Where few cells
     * are known it is NULL, and those are listed in order, each as thing * GRADES + grade. */
    uint8_t *_Atomic grades;
    uint32_t *listed;
    bool is_deferred;   /* `grades` is NULL until it is needed: see recall.h */
    float mean;         /* of the known cells */
    uint8_t mean_entry; /* the same for a dot product */
    size_t known;
    /* A regression of this question on those that go with it most. */
    uint32_t related[RELATED];
    float weights[RELATED];
} studied_question;

typedef struct study {
    size_t thing_count, question_count;
    studied_question *questions;
    uint32_t (*neighbours)[NEIGHBOURS]; /* by thing, the nearest first */
    size_t neighbour_count, related_count;
    bool has_failed; /* a column found no memory, which study_finish reports */
} study;

/* Begin, load every column, and finish as study.h says. Free it after a failure too. */
hunch_status study_begin(study *out, size_t things, size_t questions, hunch_error *error);
void study_load_column(study *base, size_t question, const cell *cells);
void study_free(study *base);

/* The same study for one more owner, who frees it too. */
study study_share(const study *base);

/* In bytes, with the grades that are deferred. */
size_t study_size(const study *base);

/* Sets a column's grades from their packed form. False if there is no memory. */
bool study_set_grades(study *base, size_t question, const uint8_t *grades, size_t known);

/* In place of that, leaves them to recall.h. False if so few are known that they must be listed. */
bool study_defer_grades(study *base, size_t question, size_t known);

void study_set_mean(studied_question *column, float mean);

static inline unsigned grade_of(cell counted)
{
    return counted.answers ? (unsigned)(int)(cell_share(counted) * GRADE_YES + 0.5F)
                           : GRADE_UNKNOWN;
}

static inline size_t study_half(const study *base)
{
    return (base->thing_count + 1) / 2;
}

/* A column's grades in their packed form. Only a listed one uses `scratch`, of study_half bytes. */
const uint8_t *study_grades(const study *base, size_t question, uint8_t *scratch);

static inline unsigned study_unpack(const study *base, const uint8_t *grades, size_t thing)
{
    const size_t half = study_half(base);
    return thing < half ? grades[thing] % GRADES : grades[thing - half] / GRADES;
}

unsigned study_look_up(const studied_question *column, size_t thing);

static inline unsigned study_grade(const study *base, size_t question, size_t thing)
{
    const studied_question *column = &base->questions[question];
    const uint8_t *grades = column->grades;
    return grades ? study_unpack(base, grades, thing) : study_look_up(column, thing);
}

/* A grade as an entry for a dot product. An unknown one stands at its column's mean. */
static inline uint8_t study_entry(const studied_question *column, unsigned grade)
{
    return grade == GRADE_UNKNOWN ? column->mean_entry : (uint8_t)(grade * DOT_PER_GRADE);
}

#endif
