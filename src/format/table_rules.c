#include "format/table_rules.h"

#include "base/headings.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/units.h"
#include "format/cell_list.h"
#include "format/heading_words.h"
#include "format/ranges.h"
#include "format/table_names.h"
#include "format/table_values.h"

#include <math.h>
#include <strings.h>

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

static bool are_most(const suspect *column, size_t cells)
{
    return 5 * cells >= 4 * column->found.filled;
}

static bool most_cells(const suspect *column, bool (*test)(const char *text))
{
    return are_most(column, table_count_where(column->read, column->field, test));
}

static bool every_cell(const suspect *column, bool (*test)(const char *text))
{
    return table_count_where(column->read, column->field, test) == column->found.filled;
}

static bool is_wordy(const suspect *column)
{
    return 2 * MAX(column->found.answers, column->found.numbers) <= column->found.filled;
}

/* In a short column, even one value that comes again is a sign of categories. */
static bool are_one_offs(const suspect *column)
{
    return column->found.distinct == column->found.filled ||
           (column->found.distinct >= LONG_TABLE && are_most(column, column->found.distinct));
}

static bool is_whole_number(const char *text)
{
    quantity number;
    return word_any_quantity(&number, text) && !*number.unit && number.value == floor(number.value);
}

static bool has_digit(const char *text)
{
    return strpbrk(text, "0123456789");
}

/* Whether each line's number is that of the line before, plus `least_step` to `most_step`. */
static bool rises(const suspect *column, double least_step, double most_step)
{
    quantity before = {0}, number;
    for (size_t line = 0; line < column->read->line_count; before = number, line++) {
        const char *text = table_text(column->read, line, column->field);
        if (!word_any_quantity(&number, text + (*text == '#')) ||
            (line > 0 &&
             (number.value < before.value + least_step || number.value > before.value + most_step)))
            return false;
    }
    return true;
}

static bool has_no_space(const char *text)
{
    return !strchr(text, ' ');
}

static bool is_phone_number(const char *text)
{
    return has_digit(text) && !text_has_lower_case(text);
}

/* "robot_id", but not a bird's "field id" of "red breast". Words that come again and again under
 * such a heading are categories. */
static bool is_headed_as_ids(suspect *column)
{
    static const char headings[] = "|id|uuid|guid|slug|sku|isbn|";
    const char *words = column->field->words;
    const bool may_say_so = heading_ends_in(words, headings) || text_after(words, "id ");
    return (word_is_among(headings, words) || text_after(words, "unnamed ") ||
            (may_say_so && (most_cells(column, has_no_space) || most_cells(column, has_digit))) ||
            (heading_ends_in(words, "|phone|telephone|") && most_cells(column, is_phone_number))) &&
           (2 * column->found.distinct > column->found.filled || !is_wordy(column));
}

/* "#" or "catalogue number". Forms of one thing may share a number, but then the numbers rise. A
 * team may be listed by "shirt number", so such a column must come first or be long. */
static bool numbers_the_rows(suspect *column)
{
    static const char headings[] =
        "|#|nr|no|n°|num|lp|number|index|idx|número|numero|numéro|nummer|";
    const char *words = column->field->words;
    if (!heading_ends_in(words, headings) || heading_has(words, "|atomic|") ||
        !most_cells(column, has_digit))
        return false;
    if (word_is_among(headings, words) && column->found.distinct == column->read->line_count)
        return true;
    const size_t least = column->field == column->read->fields ? FEW_THINGS : LONG_TABLE;
    return 2 * column->found.distinct > column->found.filled && rises(column, 0, INFINITY) &&
           (word_is_among(headings, words) || column->found.filled >= least);
}

/* 1, 2, 3 and so on, before everything else and under any heading. */
static bool counts_from_the_margin(suspect *column)
{
    return column->field == column->read->fields && column->found.filled >= LONG_TABLE &&
           !heading_has(column->field->words, "|atomic|age|") && rises(column, 1, 1);
}

static bool is_no_plain_word(const char *text)
{
    enum { LONGEST_ABBREVIATION = 3 };
    return strlen(text) <= LONGEST_ABBREVIATION || !text_has_lower_case(text) ||
           strpbrk(text, "0123456789_-.");
}

/* A dress code may be "smart", and a tune's key "F". But a first column "key" may well be "owl". */
static bool is_headed_as_codes(suspect *column)
{
    const char *words = column->field->words;
    const bool is_first = column->field == column->read->fields;
    return column->found.distinct == column->read->line_count && column->found.filled > 2 &&
           ((is_first && word_is_among("|code|key|ref|código|clave|", words)) ||
            (!word_is_among("|key|clave|", words) &&
             heading_ends_in(words, "|code|key|ref|código|clave|") &&
             most_cells(column, is_no_plain_word)));
}

/* A path such as "/wiki/owl", but not the sound "/k/". */
static bool is_path(const char *text)
{
    const char *second_slash = *text == '/' ? strchr(text + 1, '/') : NULL;
    return *text == '/' && text[1] && !(second_slash && !second_slash[1]);
}

static bool is_address(const char *text)
{
    const char *at = strchr(text, '@');
    return (!strchr(text, ' ') || cell_list_is_bracketed(text)) &&
           (strstr(text, "://") || text_after(text, "www.") || is_path(text) ||
            (at && at > text && strchr(at, '.')));
}

static bool is_more_than_a_word(const char *text)
{
    return strpbrk(text, " ./@");
}

static bool holds_addresses(suspect *column)
{
    return most_cells(column, is_address) ||
           (heading_ends_in(column->field->words, "|url|link|email|address|dirección|adresse|") &&
            is_wordy(column) && are_most(column, column->found.distinct) &&
            most_cells(column, is_more_than_a_word));
}

static bool is_word_of_dates(const char *word, size_t size)
{
    static const char *const stems[] = {
        "jan", "ene", "feb", "fév", "mar", "mär", "apr", "abr", "avr", "may", "mai", "jun",
        "jui", "jul", "aug", "ago", "aoû", "sep", "oct", "okt", "nov", "dec", "dic", "déc",
        "dez", "utc", "gmt", "mon", "tue", "wed", "thu", "fri", "sat", "sun"};
    for (size_t i = 0; i < COUNT_OF(stems); i++)
        if (strncasecmp(word, stems[i], strlen(stems[i])) == 0)
            return true;
    /* As in "3rd", "10 am" or "T10:00Z". */
    return size <= 2;
}

/* A year beside a day, in any order and with any time: "2024/03/05 10:01" or "Jul 7, 2015", but not
 * "Rocky 2 (1979)". */
static bool is_date(const char *text)
{
    size_t years = 0, days = 0, letters = 0;
    for (size_t digits, size; *text; text += MAX(digits + size, 1)) {
        digits = strspn(text, "0123456789");
        size = digits ? 0 : strcspn(text, "0123456789 ,./:+-()");
        if (!is_word_of_dates(text, size))
            return false;
        years += digits == 4;
        days += digits == 1 || digits == 2;
        letters += size;
    }
    return years == 1 && days + (letters > 2) >= 2 && letters <= strlen("September");
}

static bool holds_dates(suspect *column)
{
    return column->found.distinct >= FEW_THINGS && is_wordy(column) &&
           2 * column->found.distinct > column->found.filled && most_cells(column, is_date);
}

static bool is_picture_file(const char *text)
{
    const char *dot = strrchr(text, '.');
    static const char *const endings[] = {".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg", ".bmp"};
    for (size_t i = 0; dot && i < COUNT_OF(endings); i++)
        if (text_same(dot, endings[i]))
            return true;
    return false;
}

static bool holds_picture_files(suspect *column)
{
    return most_cells(column, is_picture_file);
}

static bool is_emoji(const char *text)
{
    enum { FIRST_EMOJI = 0x1F000 };
    int32_t code;
    text_next(text, &code);
    return code >= FIRST_EMOJI && !text_is_letter(code) && !strchr(text, ' ');
}

static bool holds_emoji(suspect *column)
{
    return column->found.distinct >= FEW_THINGS && are_one_offs(column) &&
           most_cells(column, is_emoji) && table_field_for(column->read, ROLE_NAME);
}

static bool holds_the_first_pictures(suspect *column)
{
    return (holds_picture_files(column) || holds_emoji(column)) &&
           !table_field_for(column->read, ROLE_PICTURE);
}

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

/* A note may be private, so it is not shown as a description. */
static bool holds_notes(suspect *column)
{
    return (text_same(column->field->words, "note") ||
            heading_ends_in(column->field->words,
                            "|notes|comment|comments|remarks|notas|comentarios|remarques|"
                            "commentaires|notizen|bemerkungen|")) &&
           is_wordy(column) && are_most(column, column->found.distinct) &&
           table_mean_words(column->read, column->field) >= 2;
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

/* Such as the birthday "11-02", the hours "9-5" or the mark "1-". */
static bool only_looks_like_a_range(const char *text)
{
    range any;
    return text[strspn(text, "0123456789-")] == '\0' &&
           (!range_read_any(&any, text) || *any.unit == '-');
}

static bool has_ranges(const suspect *column)
{
    if (10 * table_count_where(column->read, column->field, only_looks_like_a_range) >=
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

/* In lists most values come again, beside other ones. "Paris, France" has a comma but is no list.
 */
static bool holds_lists(suspect *column)
{
    enum { LONGEST_VALUE = 4 };
    if (most_cells(column, cell_list_is_bracketed))
        return true;
    if (!is_wordy(column) || !table_separator(column->read, column->field))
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

static const char IDS[] = TRANSLATABLE("it holds ids");
static const char CODES[] = TRANSLATABLE("its numbers seem to be codes");

static const rule BEFORE_THE_NAMES[] = {
    {is_headed_as_ids, ROLE_SKIP, IDS},
    {is_headed_as_codes, ROLE_SKIP, IDS},
    {numbers_the_rows, ROLE_SKIP, TRANSLATABLE("it numbers the things")},
    {counts_from_the_margin, ROLE_SKIP, TRANSLATABLE("it numbers the things")},
    {holds_addresses, ROLE_SKIP, TRANSLATABLE("it holds addresses")},
    {holds_dates, ROLE_SKIP, TRANSLATABLE("it holds dates")},
    {holds_the_first_pictures, ROLE_PICTURE, TRANSLATABLE("it seems to hold them")},
    {holds_picture_files, ROLE_SKIP, TRANSLATABLE("it names more picture files")},
    {NULL},
};

static const rule AFTER_THE_NAMES[] = {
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

static void apply_first(const rule *rules, suspect *column)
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

void table_set_aside(table *read)
{
    for (table_field *field = read->fields; field < read->fields + read->field_count; field++)
        if (field->plays == ROLE_UNDECIDED)
            apply_first(BEFORE_THE_NAMES, &(suspect){read, field, table_count(read, field)});
}

bool table_is_index(table *read, table_field *field, const census *found)
{
    if (field == read->fields)
        return found->distinct == read->line_count && found->numbers == found->filled;
    return found->filled > 2 && rises(&(suspect){read, field, *found}, 1, 1);
}

hunch_status table_apply_rules(table *read, table_field *field, const census *found,
                               hunch_error *error)
{
    suspect column = {read, field, *found};
    /* A few odd cells among answers are a doubt for the user, and no sign of another role. */
    if (2 * found->answers <= found->filled || found->numbers == found->filled)
        apply_first(AFTER_THE_NAMES, &column);
    return column.failed ? FAIL_MEMORY(error) : HUNCH_OK;
}
