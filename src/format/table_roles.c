#include "format/table_roles.h"

#include "base/memory.h"
#include "base/text.h"
#include "format/table_census.h"

#include <stdlib.h>

/* More values than this, or as many as there are things in a table this long, are hardly
 * categories. */
enum { MOST_CATEGORIES = 100, LONG_TABLE = 12 };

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
    field->is_chosen = true;
    table_offer_role(read, field, usual, "count what does not fit as unknown");
    table_offer_role(read, field, ROLE_CATEGORIES, "make a question of each value");
    table_offer_role(read, field, ROLE_SKIP, "leave the column out");
    error_set(error,
              usual == ROLE_NUMBERS ? "\"%.60s\" is not a number like the others"
                                    : "\"%.60s\" is not an answer; use yes, no, probably, maybe, "
                                      "probably not, 80%%, 2 of 3 or ?",
              table_text(read, line, field));
    return table_failure(HUNCH_INVALID, read, read->lines[line], field, error);
}

static hunch_status refuse_many_values(table *read, const table_field *field, size_t values,
                                       hunch_error *error)
{
    table_offer_role(read, field, ROLE_DESCRIPTION, "it describes each thing");
    table_offer_role(read, field, ROLE_ALIASES, "it holds other names");
    table_offer_role(read, field, ROLE_CATEGORIES, "make a question of each value");
    table_offer_role(read, field, ROLE_SKIP, "leave the column out");
    error_set(error, "the column has %zu different values, which is a lot for categories", values);
    return table_failure(HUNCH_INVALID, read, read->lines[0], field, error);
}

/* Decides between answers, categories and numbers, or fails if the field could be either. */
static hunch_status decide_role(table *read, table_field *field, hunch_error *error)
{
    const census found = table_count(read, field);
    const bool is_asked = language_is_question(field->heading);
    const bool mostly_answers = 2 * found.answers >= found.filled;
    if (found.answers == found.filled || holds_initials(read, field, &found))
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
    else if (found.distinct > MOST_CATEGORIES ||
             (found.distinct >= LONG_TABLE && found.distinct == read->line_count))
        return refuse_many_values(read, field, found.distinct, error);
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
        return FAIL(error, HUNCH_INVALID,
                    "\"%.60s\" must be a column, = and one of answers, categories, numbers, name, "
                    "aliases, description, picture, kind_of, popularity, grown_up or skip",
                    choice);
    *equals = '\0';
    choice = text_trim(choice);
    for (int by_heading = 0; by_heading < 2; by_heading++) {
        for (table_field *field = read->fields; field < read->fields + read->field_count; field++) {
            if (text_same(choice, by_heading ? field->heading : table_label(read, field).text)) {
                field->plays = plays;
                field->is_chosen = true;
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

static bool is_taken(const table *read, role plays)
{
    for (size_t i = 0; i < read->field_count; i++)
        if (read->fields[i].plays == plays)
            return true;
    return false;
}

/* A column headed "picture" that holds yes and no is a question, as is an "index" that repeats and
 * a "popularity" that is high or low. */
static bool fits_role(table *read, const table_field *field, role plays)
{
    const census found = table_count(read, field);
    if (plays == ROLE_SKIP)
        return found.distinct == read->line_count &&
               (found.numbers == found.filled || strpbrk(table_text(read, 0, field), "0123456789"));
    if (plays == ROLE_POPULARITY)
        return 2 * found.numbers >= found.filled &&
               !(found.answers == found.filled && strchr(found.letters, '0'));
    return plays == ROLE_NAME || plays == ROLE_GROWN_UP || found.filled == 0 ||
           found.answers < found.filled;
}

static void take_role_from_heading(table *read, table_field *field)
{
    const role plays = read->words[table_word_at(read, read->heading_line, field)].as_heading;
    if (field->is_chosen || plays == ROLE_UNDECIDED)
        return;
    if (fits_role(read, field, plays) &&
        (plays == ROLE_SKIP || plays == ROLE_PICTURE || !is_taken(read, plays)))
        field->plays = plays;
}

/* One with a heading such as "animal"; else the first with the most different words; else the
 * first. */
static table_field *likeliest_names(table *read)
{
    table_field *best = NULL;
    size_t most = 0;
    for (table_field *field = read->fields;
         read->heading_line != HUNCH_NONE && field < read->fields + read->field_count; field++)
        if (field->plays == ROLE_UNDECIDED &&
            read->words[table_word_at(read, read->heading_line, field)].hint == HINT_THINGS) {
            const census found = table_count(read, field);
            if (found.distinct == read->line_count && found.answers + found.numbers == 0)
                return field;
        }
    for (table_field *field = read->fields; field < read->fields + read->field_count; field++) {
        if (field->plays != ROLE_UNDECIDED)
            continue;
        const census found = table_count(read, field);
        const bool has_words = 2 * MAX(found.answers, found.numbers) <= found.filled;
        const size_t worth =
            has_words && !language_is_question(field->heading) ? found.distinct : 0;
        if (!best || worth > most) {
            best = field;
            most = worth;
        }
        /* A repeat or two among the names must not hand the role to a column of notes. */
        if (10 * most >= 8 * read->line_count)
            break;
    }
    return best;
}

static hunch_status check_unheaded(table *read, table_field *field, hunch_error *error)
{
    const census found = table_count(read, field);
    /* A data frame's export starts with a nameless count of the rows. */
    if (found.filled == 0 || (field == read->fields && found.distinct == read->line_count &&
                              found.numbers == found.filled)) {
        field->plays = ROLE_SKIP;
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
    if (!is_taken(read, ROLE_NAME)) {
        table_field *names = likeliest_names(read);
        if (!names)
            return FAIL(error, HUNCH_INVALID, "no column is left for the names");
        names->plays = ROLE_NAME;
    }
    for (table_field *field = read->fields; field < end; field++)
        if (field->plays == ROLE_UNDECIDED)
            TRY(import_defer(read->work,
                             has_headings && !*field->heading ? check_unheaded(read, field, error)
                                                              : decide_role(read, field, error),
                             error));
    return HUNCH_OK;
}
