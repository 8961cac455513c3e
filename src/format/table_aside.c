#include "format/table_aside.h"

#include "format/cell_list.h"
#include "format/heading_words.h"
#include "format/table_suspect.h"

#include <math.h>
#include <strings.h>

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
    const bool may_say_so =
        (heading_ends_in(words, headings) && !heading_has(words, "|by|from|")) ||
        text_after(words, "id ");
    return (word_is_among(headings, words) || text_after(words, "unnamed ") ||
            (may_say_so && (most_cells(column, has_digit) ||
                            (most_cells(column, has_no_space) && are_one_offs(column)))) ||
            (heading_ends_in(words, "|phone|telephone|") && most_cells(column, is_phone_number))) &&
           (2 * column->found.distinct > column->found.filled || !is_wordy(column));
}

/* These rise from row to row if the table is sorted by them, but they are traits. */
static const char RISING_TRAITS[] = "|atomic|age|shirt|jersey|squad|";

/* "#" or "catalogue number". Forms of one thing may share a number, but then the numbers rise. A
 * short table may just be sorted by that column, so the weaker the signs, the more rows it takes.
 */
static bool numbers_the_rows(suspect *column)
{
    static const char headings[] =
        "|#|nr|no|n°|num|lp|number|index|idx|número|numero|numéro|nummer|";
    const char *words = column->field->words;
    if (!heading_ends_in(words, headings) || heading_has(words, RISING_TRAITS) ||
        !most_cells(column, has_digit))
        return false;
    if (word_is_among(headings, words) && column->found.distinct == column->read->line_count)
        return true;
    enum { MORE_THAN_A_TEAM = 36 };
    const size_t least = column->field == column->read->fields ? FEW_THINGS
                         : rises(column, 0, 1)                 ? LONG_TABLE
                                                               : MORE_THAN_A_TEAM;
    return 2 * column->found.distinct > column->found.filled && rises(column, 0, INFINITY) &&
           (word_is_among(headings, words) || column->found.filled >= least);
}

/* 1, 2, 3 and so on, before everything else and under any heading. */
static bool counts_from_the_margin(suspect *column)
{
    return column->field == column->read->fields && column->found.filled >= LONG_TABLE &&
           !heading_has(column->field->words, RISING_TRAITS) && rises(column, 1, 1);
}

/* Neither a plain word nor the dots and dashes of Morse. */
static bool looks_like_a_code(const char *text)
{
    enum { LONGEST_ABBREVIATION = 3 };
    int32_t first;
    text_next(text + strspn(text, "#_-."), &first);
    if (!text_is_letter(first) && !has_digit(text))
        return false;
    return strlen(text) <= LONGEST_ABBREVIATION || !text_has_lower_case(text) ||
           strpbrk(text, "0123456789_-.");
}

/* A dress code may be "smart", and a tune's key "F". But a first column "key" may well be "owl". */
static bool is_headed_as_codes(suspect *column)
{
    const char *words = column->field->words;
    const bool is_first = column->field == column->read->fields;
    /* A few letter codes among blanks, such as allergies, are categories. */
    const bool may_be_categories = !is_first && column->found.filled < column->read->line_count &&
                                   column->found.distinct < LONG_TABLE &&
                                   !most_cells(column, has_digit);
    return are_one_offs(column) && !may_be_categories && column->found.filled > 2 &&
           ((is_first && word_is_among("|code|key|ref|código|clave|", words)) ||
            (!word_is_among("|key|clave|", words) &&
             heading_ends_in(words, "|code|key|ref|código|clave|") &&
             most_cells(column, looks_like_a_code)));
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

static bool is_spanish_street(const char *text)
{
    static const char *const starts[] = {"calle ",  "c/",     "avenida ",  "plaza ",
                                         "camino ", "paseo ", "carretera "};
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (text_after(text, starts[i]))
            return true;
    return has_digit(text);
}

/* A film's "dirección" is its director. */
static bool is_headed_as_addresses(suspect *column)
{
    const char *words = column->field->words;
    return heading_ends_in(words, "|url|link|email|address|adresse|") ||
           (heading_ends_in(words, "|dirección|") &&
            table_count_where(column->read, column->field, is_spanish_street) > 0);
}

static bool holds_addresses(suspect *column)
{
    return most_cells(column, is_address) ||
           (is_headed_as_addresses(column) && is_wordy(column) &&
            are_most(column, column->found.distinct) && most_cells(column, is_more_than_a_word));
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

static const char IDS[] = TRANSLATABLE("it holds ids");

static const rule RULES[] = {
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

void table_set_aside(table *read)
{
    for (table_field *field = read->fields; field < read->fields + read->field_count; field++)
        if (field->plays == ROLE_UNDECIDED)
            apply_first(RULES, &(suspect){read, field, table_count(read, field)});
}

bool table_is_index(table *read, table_field *field, const census *found)
{
    if (field == read->fields)
        return found->distinct == read->line_count && found->numbers == found->filled;
    return found->filled > 2 && rises(&(suspect){read, field, *found}, 1, 1);
}
