#include "guess/grades.h"

#include "base/memory.h"
#include "base/shared.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A column is listed if at most one cell in this many is known. */
enum { SPARSENESS = 16, BOTH_UNKNOWN = GRADE_UNKNOWN * GRADES + GRADE_UNKNOWN };

hunch_status study_begin(study *out, size_t things, size_t questions, hunch_error *error)
{
    *out = (study){.thing_count = things,
                   .question_count = questions,
                   .questions = shared_new(questions, sizeof *out->questions),
                   .neighbours = shared_new(things, sizeof *out->neighbours),
                   .neighbour_count = things ? MIN(things - 1, NEIGHBOURS) : 0,
                   .related_count = things && questions ? MIN(questions - 1, RELATED) : 0};
    return out->questions && out->neighbours ? HUNCH_OK : FAIL_MEMORY(error);
}

static void free_grades(void *items)
{
    studied_question *questions = items;
    for (size_t question = 0; question < shared_size(items) / sizeof *questions; question++) {
        free(questions[question].grades);
        free(questions[question].listed);
    }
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
    size_t size = shared_size(base->questions) + shared_size(base->neighbours);
    for (size_t question = 0; question < base->question_count; question++) {
        const studied_question *column = &base->questions[question];
        size += column->listed ? column->known * sizeof *column->listed : study_half(base);
    }
    return size;
}

void study_set_mean(studied_question *column, float mean)
{
    column->mean = mean;
    column->mean_entry = (uint8_t)lroundf(mean * (GRADE_YES * DOT_PER_GRADE));
}

static bool are_few(const study *base, size_t known)
{
    return known <= base->thing_count / SPARSENESS;
}

/* Gives a column room for one of its two forms. False if there is no memory. */
static bool make_room(study *base, studied_question *column, size_t known)
{
    const bool is_listed = are_few(base, known);
    free(column->grades);
    free(column->listed);
    column->grades = is_listed ? NULL : array_new_to_fill(study_half(base), 1);
    column->listed = is_listed ? array_new(known, sizeof *column->listed) : NULL;
    const bool has_room = column->grades || column->listed;
    column->known = has_room ? known : 0;
    base->has_failed = base->has_failed || !has_room;
    return has_room;
}

static uint32_t count_known(const cell *cells, size_t count)
{
    uint32_t known = 0;
    for (size_t thing = 0; thing < count; thing++)
        known += cells[thing].answers > 0;
    return known;
}

/* This and the next return the sum of the known grades. */
static size_t list_cells(studied_question *column, const cell *cells, size_t things)
{
    enum { STRIP = 64 };
    size_t sum = 0, place = 0;
    for (size_t first = 0; place < column->known; first += STRIP) {
        const size_t end = MIN(first + STRIP, things);
        if (count_known(cells + first, end - first) == 0)
            continue;
        for (size_t thing = first; thing < end; thing++) {
            if (cells[thing].answers > 0) {
                sum += grade_of(cells[thing]);
                column->listed[place++] = (uint32_t)(thing * GRADES + grade_of(cells[thing]));
            }
        }
    }
    return sum;
}

static size_t pack_cells(uint8_t *restrict grades, const cell *cells, size_t things, size_t half)
{
    size_t sum = 0;
    for (size_t thing = 0; thing < things; thing++) {
        const unsigned grade = grade_of(cells[thing]);
        sum += grade == GRADE_UNKNOWN ? 0 : grade;
        if (thing < half)
            grades[thing] = (uint8_t)grade;
        else
            grades[thing - half] |= (uint8_t)(grade * GRADES);
    }
    return sum;
}

void study_load_column(study *base, size_t question, const cell *cells)
{
    studied_question *column = &base->questions[question];
    const size_t things = base->thing_count, known = count_known(cells, things);
    if (!make_room(base, column, known))
        return;
    const size_t sum = column->listed ? list_cells(column, cells, things)
                                      : pack_cells(column->grades, cells, things, study_half(base));
    study_set_mean(column, known ? (float)sum / GRADE_YES / (float)known : 0.5F);
}

/* Lists the known grades of the things from `start` up to `end`, which share one half of each byte.
 */
static void list_half(studied_question *column, size_t most, const uint8_t *grades, unsigned shift,
                      size_t start, size_t end)
{
    for (size_t i = 0; i < end - start && column->known < most; i++) {
        uint64_t word = 0;
        if (i + sizeof word <= end - start)
            memcpy(&word, grades + i, sizeof word);
        const unsigned grade = grades[i] >> shift & (GRADES - 1);
        if (word == UINT64_MAX)
            i += sizeof word - 1;
        else if (grade != GRADE_UNKNOWN)
            column->listed[column->known++] = (uint32_t)((start + i) * GRADES + grade);
    }
}

bool study_set_grades(study *base, size_t question, const uint8_t *grades, size_t known)
{
    studied_question *column = &base->questions[question];
    const size_t half = study_half(base);
    if (!make_room(base, column, known))
        return false;
    if (!column->listed) {
        memcpy(column->grades, grades, half);
        return true;
    }
    column->known = 0;
    list_half(column, known, grades, 0, 0, half);
    list_half(column, known, grades, 4, half, base->thing_count);
    return true;
}

bool study_defer_grades(study *base, size_t question, size_t known)
{
    if (are_few(base, known))
        return false;
    base->questions[question].is_deferred = true;
    base->questions[question].known = known;
    return true;
}

const uint8_t *study_grades(const study *base, size_t question, uint8_t *scratch)
{
    const studied_question *column = &base->questions[question];
    if (column->grades)
        return column->grades;
    const size_t half = study_half(base);
    memset(scratch, BOTH_UNKNOWN, half);
    if (base->thing_count % 2)
        scratch[half - 1] = GRADE_UNKNOWN;
    for (size_t place = 0; place < column->known; place++) {
        const size_t thing = column->listed[place] / GRADES;
        const unsigned change = (column->listed[place] % GRADES) ^ GRADE_UNKNOWN;
        scratch[thing < half ? thing : thing - half] ^=
            (uint8_t)(thing < half ? change : change * GRADES);
    }
    return scratch;
}

unsigned study_look_up(const studied_question *column, size_t thing)
{
    size_t low = 0, high = column->known;
    while (low < high) {
        const size_t middle = (low + high) / 2, found = column->listed[middle] / GRADES;
        if (found == thing)
            return column->listed[middle] % GRADES;
        if (found < thing)
            low = middle + 1;
        else
            high = middle;
    }
    return GRADE_UNKNOWN;
}
