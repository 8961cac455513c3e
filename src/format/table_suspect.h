/* What the rules that guess a column's role share. A column whose role was given as an option meets
 * none of them, and the import tells the user of each guess. */
#ifndef FORMAT_TABLE_SUSPECT_H
#define FORMAT_TABLE_SUSPECT_H

#include "base/memory.h"
#include "base/text.h"
#include "format/table_census.h"

/* A column that the rules look at. It has cells, and they are not all answers. */
typedef struct suspect {
    table *read;
    table_field *field;
    census found;
    bool failed; /* for want of memory */
} suspect;

typedef struct rule {
    bool (*holds)(suspect *column);
    role plays;
    const char *reason;
} rule;

static inline bool are_most(const suspect *column, size_t cells)
{
    return 5 * cells >= 4 * column->found.filled;
}

static inline bool most_cells(const suspect *column, bool (*test)(const char *text))
{
    return are_most(column, table_count_where(column->read, column->field, test));
}

static inline bool every_cell(const suspect *column, bool (*test)(const char *text))
{
    return table_count_where(column->read, column->field, test) == column->found.filled;
}

static inline bool is_wordy(const suspect *column)
{
    return 2 * MAX(column->found.answers, column->found.numbers) <= column->found.filled;
}

/* In a short column, even one value that comes again is a sign of categories. */
static inline bool are_one_offs(const suspect *column)
{
    return column->found.distinct == column->found.filled ||
           (column->found.distinct >= LONG_TABLE && are_most(column, column->found.distinct));
}

/* The list ends with an empty rule. */
static inline void apply_first(const rule *rules, suspect *column)
{
    /* The ids of two things, 0 and 1, look like answers. */
    const bool may_count_two =
        text_same(column->field->heading, "id") && column->found.numbers == 2;
    if (column->found.answers == column->found.filled && !may_count_two)
        return;
    while (rules->holds && !rules->holds(column))
        rules++;
    column->field->plays = rules->plays;
    column->field->reason = rules->reason;
}

#endif
