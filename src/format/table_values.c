#include "format/table_values.h"

#include "base/memory.h"
#include "base/text.h"
#include "format/cell_list.h"

#include <stdlib.h>

char table_separator(const table *read, const table_field *field)
{
    bool has_brackets = false;
    for (const char *separator = ";|,/"; *separator; separator++) {
        for (size_t line = 0; line < read->line_count; line++) {
            const char *text = table_text(read, line, field);
            if (cell_list_is_bracketed(text))
                has_brackets = true;
            else if (table_meaning(read, line, field)->means.kind > WORD_UNKNOWN &&
                     strchr(text, *separator))
                return *separator;
        }
    }
    return has_brackets ? ',' : '\0';
}

/* The value's number, or HUNCH_NONE without memory. Most cells are found with no folding. */
static size_t number_of(table_values *values, span value)
{
    size_t number = map_get_part(&values->numbers, value.text, value.size);
    if (number != HUNCH_NONE)
        return number;
    const char *text = arena_copy(&values->texts, value.text, value.size);
    char *spelling = text ? word_spelling(text) : NULL;
    if (!spelling)
        return HUNCH_NONE;
    number = map_get(&values->numbers, spelling);
    if (number == HUNCH_NONE && ARRAY_RESERVE(values->each, values->capacity, values->count + 1)) {
        number = values->count++;
        values->each[number] = (table_value){text, .last_holder = HUNCH_NONE};
    }
    const bool is_kept = number != HUNCH_NONE && map_set(&values->numbers, spelling, number) &&
                         map_set(&values->numbers, text, number);
    free(spelling);
    return is_kept ? number : HUNCH_NONE;
}

static bool add_holder(table_values *values, span text, size_t line)
{
    const size_t number = number_of(values, text);
    if (number == HUNCH_NONE ||
        !ARRAY_RESERVE(values->holders, values->holder_capacity, values->holder_count + 1))
        return false;
    table_value *value = &values->each[number];
    if (value->count == 0 || values->holders[value->last_holder].line != line) {
        values->holders[values->holder_count] = (value_holder){line, value->last_holder};
        value->last_holder = values->holder_count++;
        value->count++;
    }
    return true;
}

static bool add_line(table_values *values, const table *read, size_t line, const table_field *field,
                     role plays, char separator)
{
    bool has_doubt = false, says_something = option_is(read->work->options.blank, "no");
    for (; field; field = field->next_slot) {
        const word_sense *means = &table_meaning(read, line, field)->means;
        has_doubt |= means->kind == WORD_UNKNOWN && plays != ROLE_SLOTS;
        says_something |= means->kind > WORD_UNKNOWN;
        if (means->kind <= WORD_UNKNOWN || (means->is_none && plays != ROLE_CATEGORIES))
            continue;
        cell_list list = cell_list_open(table_text(read, line, field), separator);
        for (span value; cell_list_next(&value, &list);)
            if ((value.size > 1 || *value.text != '?') && !add_holder(values, value, line))
                return false;
    }
    values->is_complete[line] = says_something && !has_doubt;
    return true;
}

hunch_status table_values_gather(table_values *out, const table *read, const table_field *field,
                                 role plays, hunch_error *error)
{
    *out = (table_values){.is_complete = array_new(read->line_count, sizeof *out->is_complete)};
    char separator = '\0';
    if (plays == ROLE_LISTS)
        separator = table_separator(read, field);
    bool has_memory = out->is_complete;
    for (size_t line = 0; has_memory && line < read->line_count; line++)
        has_memory = add_line(out, read, line, field, plays, separator);
    return has_memory ? HUNCH_OK : FAIL_MEMORY(error);
}

static size_t count_with_at_least(const table_values *values, size_t least)
{
    size_t count = 0;
    for (size_t i = 0; i < values->count; i++)
        count += values->each[i].count >= least;
    return count;
}

/* Values that tie stay or go together, so that the order of the rows does not matter. */
void table_values_keep_common(table_values *values, size_t most)
{
    size_t least = 2, kept = 0;
    while (count_with_at_least(values, least) > most)
        least++;
    /* Where all of them tie, the first are better than none. */
    least -= least > 2 && count_with_at_least(values, least) == 0;
    for (size_t i = 0; i < values->count && kept < most; i++)
        if (values->each[i].count >= least)
            values->each[kept++] = values->each[i];
    values->count = kept;
}

void table_values_free(table_values *values)
{
    free(values->each);
    free(values->holders);
    free(values->is_complete);
    map_free(&values->numbers);
    arena_free(&values->texts);
}
