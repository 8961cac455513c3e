#include "format/table_roles.h"

#include "base/memory.h"
#include "base/text.h"
#include "format/table_aside.h"
#include "format/table_names.h"
#include "format/table_rules.h"
#include "format/table_slots.h"

#include <math.h>
#include <stdlib.h>

/* S and N are south and north as often as sí and no, so they need a question or another language.
 */
static bool holds_initials(const table *read, const table_field *field, const census *found)
{
    static const char *const pairs[] = {"jn", "on", "tf", "vf", "wf", "sn"};
    const bool is_asked = language_is_question(field->heading);
    const size_t usable = COUNT_OF(pairs) - (read->work->spoken.is_english && !is_asked);
    for (size_t i = 0; i < usable; i++)
        if (strspn(found->letters, pairs[i]) == found->distinct &&
            (found->distinct == 2 || is_asked))
            return true;
    return false;
}

static hunch_status refuse_stray(table *read, table_field *field, size_t line, role usual,
                                 hunch_error *error)
{
    field->plays = usual;
    field->allows_strays = true;
    table_offer_role(read, field, usual, "count what does not fit as unknown");
    table_offer_role(read, field, ROLE_CATEGORIES, "make a question of each value");
    table_offer_role(read, field, ROLE_SKIP, "leave the column out");
    error_set(error,
              usual == ROLE_NUMBERS
                  ? TRANSLATABLE("\"%.60s\" is not a number like the others")
                  : TRANSLATABLE("\"%.60s\" is not an answer; use yes, no, probably, maybe, "
                                 "probably not, 80%%, 2 of 3 or ?"),
              table_text(read, line, field));
    return table_failure(HUNCH_INVALID, read, read->lines[line], field, error);
}

/* In a long column of numbers, one odd cell in a hundred is not worth a question to the user. */
static bool has_rare_strays(const census *found)
{
    const size_t strays = found->filled - found->numbers - found->missing;
    return strays > 0 && 100 * strays <= found->filled && 2 * found->answers < found->filled;
}

/* Decides between answers, categories and numbers, or fails if the field could be either. */
static hunch_status decide_role(table *read, table_field *field, hunch_error *error)
{
    const census found = table_count(read, field);
    const bool is_asked = language_is_question(field->heading);
    const bool mostly_answers = 2 * found.answers >= found.filled;
    TRY(table_apply_rules(read, field, &found, error));
    if (field->plays != ROLE_UNDECIDED)
        return HUNCH_OK;
    /* Statistics programs write NA for what is missing. Among categories it may be North America.
     */
    field->allows_strays = found.missing > 0 && found.missing < found.filled &&
                           MAX(found.answers, found.numbers) + found.missing == found.filled;
    if (has_rare_strays(&found)) {
        field->allows_strays = true;
        TRY(import_count(read->work,
                         "A few cells among numbers are no numbers, and count as unknown",
                         read->is_turned ? COUNTED_ROWS : COUNTED_COLUMNS,
                         table_label(read, field).text, error));
    }
    if (field->allows_strays)
        field->plays = found.answers >= found.numbers ? ROLE_ANSWERS : ROLE_NUMBERS;
    else if (found.answers == found.filled || holds_initials(read, field, &found))
        field->plays = ROLE_ANSWERS;
    else if (found.numbers == found.filled && !(is_asked && mostly_answers))
        field->plays = ROLE_NUMBERS;
    else if (found.yes_words > 0 || (mostly_answers && found.answers >= found.numbers) ||
             (is_asked && found.numbers == 0 && (found.answers > 0 || found.distinct < 2)))
        return refuse_stray(read, field, found.first_other, ROLE_ANSWERS, error);
    else if (found.numbers == found.filled)
        return refuse_stray(read, field, found.first_other, ROLE_NUMBERS, error);
    else if (2 * found.numbers > found.filled)
        return refuse_stray(read, field, found.first_unnumbered, ROLE_NUMBERS, error);
    else
        field->plays = ROLE_CATEGORIES;
    return HUNCH_OK;
}

static hunch_status choose_role(table *read, char *choice, hunch_error *error)
{
    char *equals = strrchr(choice, '=');
    role plays = ROLE_ANSWERS;
    while (equals && plays < ROLES && !text_same(text_trim(equals + 1), ROLE_NAMES[plays]))
        plays++;
    if (!equals || plays == ROLES)
        return FAIL(
            error, HUNCH_INVALID,
            "\"%.60s\" must be a column, = and one of answers, categories, numbers, lists, "
            "slots, name, aliases, description, picture, kind_of, popularity, grown_up or skip",
            choice);
    *equals = '\0';
    choice = text_trim(choice);
    for (int by_heading = 0; by_heading < 2; by_heading++) {
        for (table_field *field = read->fields; field < read->fields + read->field_count; field++) {
            if (text_same(choice, by_heading ? field->heading : table_label(read, field).text)) {
                field->plays = plays;
                field->is_chosen = field->allows_strays = true;
                field->has_ranges = plays == ROLE_NUMBERS;
                return HUNCH_OK;
            }
        }
    }
    return FAIL(error, HUNCH_INVALID, "the table has no column \"%.60s\"", choice);
}

static hunch_status choose_roles(table *read, hunch_error *error)
{
    char *list = strdup(read->work->options.columns ? read->work->options.columns : ""),
         *rest = list;
    hunch_status status = list ? HUNCH_OK : FAIL_MEMORY(error);
    for (char *choice; status == HUNCH_OK && (choice = strsep(&rest, ","));)
        status = *choice ? choose_role(read, choice, error) : HUNCH_OK;
    free(list);
    return status;
}

/* In a ranking the first is the most popular, which is the reverse of a popularity. */
static bool holds_ranks(const table *read, const table_field *field, const census *found)
{
    quantity number;
    for (size_t line = 0; line < read->line_count; line++)
        if (word_any_quantity(&number, table_text(read, line, field)) &&
            (number.value > (double)read->line_count || number.value != floor(number.value)))
            return false;
    return found->distinct >= LONG_TABLE && found->distinct == found->filled;
}

/* A column headed "picture" that holds yes and no is a question, as is a "popularity" that is high
 * or low. */
static bool fits_role(table *read, const table_field *field, role plays)
{
    const census found = table_count(read, field);
    if (plays == ROLE_POPULARITY)
        return 2 * found.numbers >= found.filled && !holds_ranks(read, field, &found) &&
               !(found.answers == found.filled && strchr(found.letters, '0'));
    return plays == ROLE_NAME || plays == ROLE_GROWN_UP || found.filled == 0 ||
           found.answers < found.filled;
}

static void take_role_from_heading(table *read, table_field *field)
{
    const role plays = read->words[field->heading_word].as_heading;
    if (field->is_chosen || plays == ROLE_UNDECIDED)
        return;
    if (fits_role(read, field, plays) && (plays == ROLE_PICTURE || !table_field_for(read, plays)))
        field->plays = plays;
}

static hunch_status check_unheaded(table *read, table_field *field, hunch_error *error)
{
    const census found = table_count(read, field);
    if (found.filled == 0 || table_is_index(read, field, &found)) {
        field->plays = ROLE_SKIP;
        field->reason = found.filled ? TRANSLATABLE("it numbers the things") : NULL;
        return HUNCH_OK;
    }
    size_t line = 0;
    while (table_cell(read, line, field) == BLANK_WORD)
        line++;
    field->plays = ROLE_SKIP;
    table_offer_role(read, field, ROLE_SKIP, "leave the column out");
    error_set(error, "\"%.60s\" is in a column with no heading", table_text(read, line, field));
    return table_failure(HUNCH_INVALID, read, read->lines[line], field, error);
}

hunch_status table_assign_roles(table *read, hunch_error *error)
{
    table_field *const end = read->fields + read->field_count;
    const bool has_headings = read->heading_line != HUNCH_NONE;
    TRY(choose_roles(read, error));
    for (table_field *field = read->fields; has_headings && field < end; field++)
        take_role_from_heading(read, field);
    table_set_aside(read);
    if (!table_field_for(read, ROLE_NAME)) {
        table_field *names = table_find_names(read);
        if (!names)
            return FAIL(error, HUNCH_INVALID, "no column is left for the names");
        names->plays = ROLE_NAME;
    }
    TRY(table_link_slots(read, error));
    for (table_field *field = read->fields; field < end; field++)
        if (field->plays == ROLE_UNDECIDED)
            TRY(import_defer(read->work,
                             has_headings && !*field->heading ? check_unheaded(read, field, error)
                                                              : decide_role(read, field, error),
                             error));
    return HUNCH_OK;
}
