#include "format/table_rules.h"

#include "base/headings.h"
#include "base/units.h"
#include "format/cell_list.h"
#include "format/heading_words.h"
#include "format/ranges.h"
#include "format/table_names.h"
#include "format/table_suspect.h"
#include "format/table_values.h"

#include <math.h>

static bool is_tidy(const char *text)
{
    return text_check_tidy(text, "", NULL) == HUNCH_OK;
}

/* Under "French", "B+", "2-" and "C1" are marks at school. */
static bool is_grade(const char *text)
{
    return strchr("ABCDEFU123456", *text) && strspn(text + 1, "+-*12") == strlen(text + 1);
}

static bool holds_other_names(suspect *column)
{
    return table_is_headed_as_other_names(column->read, column->field) && is_wordy(column) &&
           !most_cells(column, is_grade) && are_most(column, column->found.distinct) &&
           every_cell(column, is_tidy);
}

/* "Teacher note" or "note from teacher", but not "lowest note", "top notes" or "note value". */
static bool is_headed_as_notes(const char *words)
{
    static const char notes[] =
        "|note|notes|comment|comments|remark|remarks|nota|notas|comentario|comentarios|"
        "observaciones|remarque|remarques|commentaire|commentaires|notiz|notizen|bemerkung|"
        "bemerkungen|anmerkung|anmerkungen|kommentar|";
    if ((heading_ends_in(words, "|note|nota|") || text_count_words(words) == 2) &&
        heading_has(words, "|lowest|highest|tuning|tasting|top|base|starting|primera|"))
        return false;
    return heading_ends_in(words, notes) ||
           (heading_has(words, notes) &&
            heading_has(words, "|from|by|on|about|for|de|del|sobre|du|des|von|vom|"));
}

/* A note may be private, so it is neither asked about nor shown as a description. A column
 * of mostly single words may hold grades or musical notes. */
static bool holds_notes(suspect *column)
{
    return is_headed_as_notes(column->field->words) && is_wordy(column) &&
           are_most(column, column->found.distinct) &&
           table_mean_words(column->read, column->field) >= 1.5;
}

/* Short phrases such as "tropical rain forest" may all differ by chance, but only in a few rows. */
static bool holds_free_text(suspect *column)
{
    enum { PHRASE = 3, SENTENCE = 5, MANY_PHRASES = 8 };
    if (!is_wordy(column) || !are_most(column, column->found.distinct))
        return false;
    const double words = table_mean_words(column->read, column->field);
    return words >= SENTENCE ||
           (words >= PHRASE && column->found.distinct >= MANY_PHRASES && are_one_offs(column)) ||
           (heading_is_for_free_text(column->field->words) && words > 1);
}

static bool holds_the_first_free_text(suspect *column)
{
    return holds_free_text(column) && !table_field_for(column->read, ROLE_DESCRIPTION) &&
           every_cell(column, is_tidy);
}

static bool is_range_or_number(const char *text)
{
    range any;
    return range_read_any(&any, text);
}

/* Such as the age groups "0-9" and "10-19": a few, which many things share and which never overlap.
 */
static bool holds_bands(const suspect *column)
{
    enum { MOST_BANDS = 12 };
    range bands[MOST_BANDS], own;
    size_t count = 0;
    for (size_t line = 0; line < column->read->line_count; line++) {
        if (!range_read_any(&own, table_text(column->read, line, column->field)))
            continue;
        size_t same = 0;
        for (; same < count && (bands[same].low != own.low || bands[same].high != own.high); same++)
            if (own.low < bands[same].high && bands[same].low < own.high)
                return false;
        if (same == MOST_BANDS)
            return false;
        bands[same] = own;
        count += same == count;
    }
    return 2 * column->found.numbers <= column->found.filled && 2 * count <= column->found.filled;
}

/* "3 March" and "2nd" each read as a number and a unit, but are no sign of ranges. */
static bool is_range_or_price(const char *text)
{
    range any;
    quantity plain;
    return range_read_any(&any, text) && (any.low != any.high || !word_any_quantity(&plain, text));
}

/* Such as the birthday "03-12", the hours "9-5" or the mark "1-". */
static bool only_looks_like_a_range(const char *text)
{
    range any;
    return text[strspn(text, "0123456789-")] == '\0' &&
           (!range_read_any(&any, text) || *any.unit == '-' ||
            (*text == '0' && text[1] >= '1' && text[1] <= '9'));
}

static bool has_ranges(const suspect *column)
{
    if (heading_ends_in(column->field->words,
                        "|birthday|date|result|cumpleaños|fecha|anniversaire|geburtstag|datum|") ||
        10 * table_count_where(column->read, column->field, only_looks_like_a_range) >=
            column->found.filled)
        return false;
    const size_t readable = table_count_where(column->read, column->field, is_range_or_number);
    return readable > column->found.numbers &&
           table_count_where(column->read, column->field, is_range_or_price) > 0 &&
           2 * readable > column->found.filled && !holds_bands(column);
}

static bool mixes_units(const suspect *column)
{
    const char *unit = NULL;
    for (size_t line = 0; line < column->read->line_count; line++) {
        range own;
        if (!range_read_any(&own, table_text(column->read, line, column->field)))
            continue;
        if (unit && !text_same(own.unit, unit))
            return true;
        unit = own.unit;
    }
    return false;
}

static bool is_price(const char *text)
{
    range any;
    return range_read_price(&any, text, '.') || range_read_price(&any, text, ',');
}

static bool has_words_among_prices(const suspect *column)
{
    const size_t prices = table_count_where(column->read, column->field, is_price);
    return prices > 0 && prices + column->found.missing < column->found.filled;
}

/* Days beside years, or "free" beside "£5". A few such values make fair categories, whereas many
 * are a doubt for the user. */
static bool holds_a_few_uneven_ranges(suspect *column)
{
    return column->found.distinct < LONG_TABLE && is_wordy(column) && has_ranges(column) &&
           (mixes_units(column) || has_words_among_prices(column));
}

static bool holds_ranges(suspect *column)
{
    column->field->has_ranges = has_ranges(column);
    return column->field->has_ranges;
}

static bool is_within_one(const char *text)
{
    quantity number;
    return word_any_quantity(&number, text) && !*number.unit && fabs(number.value) <= 1;
}

/* "Tail (m)?" asks for an amount, unlike "Heavier than 5 kg?" and "Worth the price?". */
static bool is_headed_as_a_measure(const suspect *column)
{
    static const char measures[] =
        "|weight|mass|height|length|width|depth|thickness|diameter|radius|wingspan|distance|area|"
        "volume|density|size|speed|duration|price|cost|value|rate|ratio|peso|altura|longitud|"
        "precio|poids|taille|longueur|prix|gewicht|höhe|länge|preis|";
    const table_field *field = column->field;
    if (language_form_of(&column->read->work->spoken, field->words) == FORM_SENTENCE ||
        heading_has(field->words, "|than|over|under|worth|que|als|"))
        return false;
    if (heading_ends_in(field->words, "|mean|fat|salary|"))
        return !language_is_question(field->wording);
    return unit_in_heading(field->words).unit.size > 0 || heading_ends_in(field->words, measures) ||
           heading_has(field->words, "|per|") ||
           (heading_has(field->words, measures) && heading_has(field->words, "|for|in|at|"));
}

/* Under a yes-or-no question, 0.75 is three quarters of a yes. "Weight in kg?" is none. */
static bool holds_chances(suspect *column)
{
    const table_field *field = column->field;
    return (language_is_question(field->wording) ||
            language_form_of(&column->read->work->spoken, field->words) != FORM_OTHER) &&
           !heading_has(field->words,
                        "|how|what|cuánto|cuánta|cuál|combien|quel|quelle|wie|wieviel|") &&
           !is_headed_as_a_measure(column) && every_cell(column, is_within_one);
}

static bool is_whole_number(const char *text)
{
    quantity number;
    return word_any_quantity(&number, text) && !*number.unit && number.value == floor(number.value);
}

/* "People in family" is a count. */
static bool holds_codes_under(suspect *column, const char *headings)
{
    return heading_ends_in(column->field->words, headings) &&
           !heading_has(column->field->words, "|in|of|per|en|dans|") &&
           column->found.distinct < column->found.filled && every_cell(column, is_whole_number);
}

static bool holds_coded_categories(suspect *column)
{
    return holds_codes_under(column, "|type|kind|family|genre|code|id|label|tipo|typ|");
}

/* A class at school or a storm's category has an order. */
static bool holds_numbered_classes(suspect *column)
{
    return holds_codes_under(column, "|class|category|group|clase|categoría|grupo|classe|catégorie|"
                                     "groupe|klasse|kategorie|gruppe|");
}

/* But a table that writes even yes and no as digits was made for a program, and its classes are
 * codes. */
static bool holds_coded_classes(suspect *column)
{
    if (!holds_numbered_classes(column))
        return false;
    table *read = column->read;
    bool has_flags = false;
    for (const table_field *field = read->fields; field < read->fields + read->field_count;
         field++) {
        if (field->plays >= ROLE_NAME)
            continue;
        const census found = table_count(read, field);
        if (found.numbers < found.filled)
            return false;
        has_flags |= found.filled > 0 && found.answers == found.filled;
    }
    return has_flags;
}

static bool is_headed_as_lists(const table_field *field)
{
    return heading_ends_in(
        field->words,
        "|genre|genres|tags|keywords|categories|types|traits|features|"
        "languages|colors|colours|habitats|abilities|powers|skills|ingredients|accessories|"
        "géneros|idiomas|colores|langues|couleurs|sprachen|farben|");
}

/* Such as the ratings "4/5" and "3,5/5 stars", but not the list "3/4, 6/8". */
static bool is_fraction(const char *text)
{
    const size_t number = strspn(text, "0123456789., ");
    return number > 0 && text[number] == '/' && strpbrk(text + number, "0123456789") &&
           !strpbrk(text + number, ",;");
}

/* In lists most values come again, beside other ones. "Paris, France" has a comma but is no list.
 */
static bool holds_lists(suspect *column)
{
    enum { LONGEST_VALUE = 4 };
    if (most_cells(column, cell_list_is_bracketed))
        return true;
    if (!is_wordy(column) || !table_separator(column->read, column->field) ||
        2 * table_count_where(column->read, column->field, is_fraction) > column->found.filled)
        return false;
    table_values values;
    column->failed |=
        table_values_gather(&values, column->read, column->field, ROLE_LISTS, NULL) != HUNCH_OK;
    size_t shared = 0, words = 0;
    for (size_t i = 0; i < values.count; i++) {
        const table_value *value = &values.each[i];
        shared += value->count > 1 ? value->count : 0;
        words += text_count_words(value->text);
    }
    const bool are_lists =
        values.holder_count > column->found.filled - column->found.nones &&
        words <= LONGEST_VALUE * values.count &&
        (values.count <= column->found.distinct ||
         (shared > 0 && is_headed_as_lists(column->field)) ||
         (column->found.filled >= FEW_THINGS && 2 * column->found.distinct > column->found.filled &&
          3 * shared >= 2 * values.holder_count));
    table_values_free(&values);
    return are_lists;
}

static bool has_a_value_for_each(suspect *column)
{
    return is_wordy(column) && column->found.distinct >= LONG_TABLE &&
           column->found.distinct == column->read->line_count;
}

static const char CODES[] = TRANSLATABLE("its numbers seem to be codes");

static const rule RULES[] = {
    {holds_other_names, ROLE_ALIASES, TRANSLATABLE("its heading says so")},
    {holds_notes, ROLE_SKIP, TRANSLATABLE("it holds notes")},
    {holds_chances, ROLE_ANSWERS, TRANSLATABLE("its numbers are chances")},
    {holds_a_few_uneven_ranges, ROLE_CATEGORIES,
     TRANSLATABLE("some of its amounts are words, or in another unit")},
    {holds_ranges, ROLE_NUMBERS, TRANSLATABLE("it holds ranges or prices")},
    {holds_coded_categories, ROLE_CATEGORIES, CODES},
    {holds_coded_classes, ROLE_CATEGORIES, CODES},
    {holds_numbered_classes, ROLE_NUMBERS, TRANSLATABLE("they seem to have an order")},
    {holds_lists, ROLE_LISTS, TRANSLATABLE("its cells list several")},
    {holds_the_first_free_text, ROLE_DESCRIPTION, TRANSLATABLE("it holds free text")},
    {holds_free_text, ROLE_SKIP, TRANSLATABLE("it holds free text")},
    {has_a_value_for_each, ROLE_SKIP, TRANSLATABLE("no two things share a value")},
    {NULL},
};

hunch_status table_apply_rules(table *read, table_field *field, const census *found,
                               hunch_error *error)
{
    suspect column = {read, field, *found};
    /* A few odd cells among answers are a doubt for the user, and no sign of another role. */
    if (2 * found->answers <= found->filled || found->numbers == found->filled)
        apply_first(RULES, &column);
    return column.failed ? FAIL_MEMORY(error) : HUNCH_OK;
}
