#include "format/table_census.h"

#include "base/text.h"
#include "format/ranges.h"

static void count_word(census *found, const table_word *word, bool is_new)
{
    const word_sense *means = &word->means;
    const bool is_yes =
        means->value.answers > 0 && means->value.yes == CELL_YES * means->value.answers;
    found->answers += means->kind == WORD_ANSWER;
    found->missing += means->is_missing;
    found->nones += means->is_none;
    found->yes_words += means->kind == WORD_ANSWER && is_yes && !means->letter;
    found->has_only_yeses &= is_yes;
    found->has_tick |= means->is_tick;
    const size_t letters = strlen(found->letters);
    if (is_new && means->letter && letters + 1 < sizeof found->letters)
        found->letters[letters] = means->letter;
}

census table_count(table *read, const table_field *field)
{
    census found = {
        .first_other = HUNCH_NONE, .first_unnumbered = HUNCH_NONE, .has_only_yeses = true};
    const size_t mark = ++read->last_mark;
    const char *unit = NULL;
    for (size_t line = 0; line < read->line_count; line++) {
        const uint32_t spelling = read->words[table_cell(read, line, field)].spelling;
        table_word *word = &read->words[spelling];
        found.has_only_yeses &= word->means.kind != WORD_UNKNOWN;
        if (word->means.kind <= WORD_UNKNOWN)
            continue;
        const bool is_new = word->mark != mark;
        if (is_new) {
            quantity number;
            const char *text = grid_text(read->sheet, spelling);
            const bool is_number = word_any_quantity(&number, text);
            unit = is_number && !unit ? number.unit : unit;
            word->value = is_number && (!*number.unit || !*unit ? *number.unit == *unit
                                                                : text_same(number.unit, unit));
            word->mark = mark;
        }
        found.filled++;
        found.distinct += is_new;
        found.numbers += word->value != 0;
        count_word(&found, word, is_new);
        if (word->means.kind != WORD_ANSWER && found.first_other == HUNCH_NONE)
            found.first_other = line;
        if (word->value == 0 && found.first_unnumbered == HUNCH_NONE)
            found.first_unnumbered = line;
    }
    return found;
}

bool table_x_is_no(const table *read, const census *found)
{
    const bool is_all_x = found->distinct == 1 && found->filled == read->line_count;
    return strchr(found->letters, 'x') && (found->has_tick || (read->has_tick && is_all_x));
}

size_t table_count_where(const table *read, const table_field *field,
                         bool (*test)(const char *text))
{
    size_t count = 0;
    for (size_t line = 0; line < read->line_count; line++)
        count += table_meaning(read, line, field)->means.kind > WORD_UNKNOWN &&
                 test(table_text(read, line, field));
    return count;
}

double table_mean_words(const table *read, const table_field *field)
{
    size_t words = 0, cells = 0;
    for (size_t line = 0; line < read->line_count; line++) {
        if (table_meaning(read, line, field)->means.kind > WORD_UNKNOWN) {
            words += text_count_words(table_text(read, line, field));
            cells++;
        }
    }
    return cells ? (double)words / (double)cells : 0;
}

/* The comma in "$12,000" is no decimal one. But "€1,659" may be the price of a litre of fuel. */
static bool is_english_price(const table *read, const char *text)
{
    range price;
    return read->work->spoken.is_english && range_read_price(&price, text, '.') &&
           !text_after(text, "€");
}

/* Whichever mark reads more cells. If both read all and differently, the language or the user says.
 */
hunch_status table_decimal_mark(char *out, const table *read, const table_field *field,
                                hunch_error *error)
{
    const char *given = read->work->options.decimal, *tag = read->work->options.language;
    const bool may_group_by_points =
        language_decimal_mark(&read->work->spoken) == ',' || (tag && !language_is_english(tag));
    size_t with_point = 0, with_comma = 0, unclear = HUNCH_NONE;
    for (size_t line = read->line_count; !given && line-- > 0;) {
        range point, comma;
        const char *text = table_text(read, line, field);
        const bool has_point = range_read(&point, text, '.'),
                   has_comma = range_read(&comma, text, ',');
        with_point += has_point;
        with_comma += has_comma;
        if (has_point && has_comma && (point.low != comma.low || point.high != comma.high) &&
            (may_group_by_points || (strchr(text, ',') && !is_english_price(read, text))))
            unclear = line;
    }
    *out = option_is(given, "comma") || with_comma > with_point ? ',' : '.';
    if (with_comma != with_point || unclear == HUNCH_NONE)
        return HUNCH_OK;
    import_offer(read->work, "decimal", "point", "1,200 is twelve hundred");
    import_offer(read->work, "decimal", "comma", "1.200 is twelve hundred");
    error_set(error, "\"%.60s\" could be a fraction or in the thousands",
              table_text(read, unclear, field));
    return table_failure(HUNCH_INVALID, read, read->lines[unclear], field, error);
}
