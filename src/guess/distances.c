#include "guess/distances.h"

#include "base/memory.h"

#include <stdlib.h>

enum {
    SPARSENESS = 32, /* whole rows are quicker if more than one cell in this many is known */
    STRIP = 64       /* rows that stay in the cache together */
};

static bool fill_rows(distances *out, const study *base)
{
    const size_t length = out->length;
    uint8_t *rows = out->rows = array_new(base->thing_count, length);
    for (size_t first = 0; rows && first < base->thing_count; first += STRIP) {
        const size_t end = MIN(first + STRIP, base->thing_count);
        for (size_t question = 0; question < base->question_count; question++)
            for (size_t thing = first; thing < end; thing++)
                rows[thing * length + question] =
                    study_entry(&base->questions[question], study_grade(base, question, thing));
        for (size_t thing = first; thing < end; thing++)
            out->squares[thing] =
                out->fast->dot(rows + thing * length, rows + thing * length, length);
    }
    return rows;
}

/* Without `offsets` this only counts. With them it fills each thing's list from its end, which
 * leaves `starts` at the beginnings. */
static void note_cell(distances *out, const study *base, size_t question, size_t thing,
                      unsigned grade)
{
    const studied_question *column = &base->questions[question];
    const int amount = study_entry(column, grade) - column->mean_entry;
    if (amount != 0 && !out->offsets) {
        out->starts[thing]++;
    } else if (amount != 0) {
        out->offsets[--out->starts[thing]] = (offset){(uint16_t)question, (int16_t)amount};
        out->squares[thing] += (uint32_t)(amount * amount);
    }
}

static void note_cells(distances *out, const study *base)
{
    for (size_t question = 0; question < base->question_count; question++) {
        const studied_question *column = &base->questions[question];
        const uint8_t *grades = column->grades;
        for (size_t thing = 0; grades && thing < base->thing_count; thing++)
            note_cell(out, base, question, thing, study_unpack(base, grades, thing));
        for (size_t place = 0; column->listed && place < column->known; place++)
            note_cell(out, base, question, column->listed[place] / GRADES,
                      column->listed[place] % GRADES);
    }
}

static bool list_offsets(distances *out, const study *base)
{
    out->starts = array_new(base->thing_count + 1, sizeof *out->starts);
    out->spread = array_new(base->question_count, sizeof *out->spread);
    if (!out->starts || !out->spread)
        return false;
    note_cells(out, base);
    for (size_t thing = 0; thing < base->thing_count; thing++)
        out->starts[thing + 1] += out->starts[thing];
    out->offsets = array_new(out->starts[base->thing_count], sizeof *out->offsets);
    if (out->offsets)
        note_cells(out, base);
    return out->offsets;
}

bool distances_begin(distances *out, const study *base, const kernels *fast)
{
    *out = (distances){.fast = fast,
                       .squares = array_new(base->thing_count, sizeof *out->squares),
                       .length = dot_length(MAX(base->question_count, 1)),
                       .spread_thing = HUNCH_NONE};
    size_t known = 0;
    for (size_t question = 0; question < base->question_count; question++)
        known += base->questions[question].known;
    const bool is_sparse = known < base->thing_count * base->question_count / SPARSENESS;
    return out->squares && (is_sparse ? list_offsets(out, base) : fill_rows(out, base));
}

void distances_free(distances *measure)
{
    free(measure->squares);
    free(measure->rows);
    free(measure->starts);
    free(measure->offsets);
    free(measure->spread);
}

static void spread_out(distances *measure, size_t thing)
{
    const uint32_t *starts = measure->starts;
    const offset *offsets = measure->offsets;
    const size_t was = measure->spread_thing;
    if (was != HUNCH_NONE)
        for (size_t i = starts[was]; i < starts[was + 1]; i++)
            measure->spread[offsets[i].question] = 0;
    for (size_t i = starts[thing]; i < starts[thing + 1]; i++)
        measure->spread[offsets[i].question] = offsets[i].amount;
    measure->spread_thing = thing;
}

int64_t distances_sparse_dot(distances *measure, size_t a, size_t b)
{
    if (measure->spread_thing != a)
        spread_out(measure, a);
    int64_t sum = 0;
    for (size_t i = measure->starts[b]; i < measure->starts[b + 1]; i++)
        sum += (int64_t)measure->offsets[i].amount * measure->spread[measure->offsets[i].question];
    return sum;
}
