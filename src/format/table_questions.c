#include "format/table_questions.h"

#include "base/headings.h"
#include "base/memory.h"
#include "base/text.h"
#include "deck/wording.h"
#include "format/heading_words.h"
#include "format/ranges.h"
#include "format/table_census.h"
#include "format/table_values.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_THRESHOLDS = 15, MOST_VALUES = 100 };

typedef struct column {
    table *read;
    const table_field *field;
    const char *heading, *wording; /* for its keys, and for its texts */
    buffer key, text, made_from;   /* of the question in hand */
    cell *cells;                   /* of that question, by thing */
} column;

static hunch_status add_question(column *in_hand, hunch_error *error)
{
    hunch_deck *deck = in_hand->read->work->deck;
    char *key = deck_fold_question(buffer_text(&in_hand->key));
    hunch_status status = key && !in_hand->key.failed && !in_hand->text.failed
                              ? deck_add_question(deck, key, buffer_text(&in_hand->text), error)
                              : FAIL_MEMORY(error);
    free(key);
    if (status == HUNCH_OK)
        status = deck_note_heading(deck, deck->question_count - 1, &in_hand->made_from, error);
    buffer_resize(&in_hand->made_from, 0);
    buffer_resize(&in_hand->key, 0);
    buffer_resize(&in_hand->text, 0);
    if (status == HUNCH_CONFLICT)
        table_offer_role(in_hand->read, in_hand->field, ROLE_SKIP, "leave the column out");
    if (status == HUNCH_OK)
        status = deck_set_column(deck, deck->question_count - 1, in_hand->cells, error);
    memset(in_hand->cells, 0, deck->thing_count * sizeof *in_hand->cells);
    return table_failure(status, in_hand->read, in_hand->read->heading_line, in_hand->field, error);
}

static void hear(column *in_hand, size_t line, cell value)
{
    cell *pooled = &in_hand->cells[in_hand->read->things[line]];
    *pooled = pooled->answers ? cell_add(*pooled, value) : value;
}

static cell sure(bool yes)
{
    return cell_from_answer(yes ? HUNCH_YES : HUNCH_NO);
}

/* Says what the questions from `first` on were made of. */
static hunch_status note(const column *in_hand, size_t first, const char *remark,
                         hunch_error *error)
{
    const table *read = in_hand->read;
    const hunch_deck *deck = read->work->deck;
    const size_t count = deck->question_count - first;
    const table_field *field = in_hand->field;
    buffer told = {0};
    buffer_format(&told, read->is_turned ? translated("Row %s") : translated("Column %s"),
                  table_label(read, field).text);
    if (*field->heading)
        buffer_format(&told, " (%.*s)",
                      (int)text_valid_prefix(field->heading, MIN(strlen(field->heading), 60)),
                      field->heading);
    for (const table_field *slot = field->next_slot; slot; slot = slot->next_slot)
        buffer_format(&told, slot == field->next_slot ? translated(" with %s") : ", %s",
                      table_label(read, slot).text);
    buffer_format(&told, ": %s", count ? deck->questions[first].text : "");
    if (count > 1)
        buffer_format(&told, translated(" and %zu more"), count - 1);
    const bool has_reason = field->reason && (count > 0 || field->plays > ROLE_SLOTS);
    if (*remark && has_reason)
        buffer_format(&told, translated("%s, as %s."), remark, translated(field->reason));
    else if (*remark)
        buffer_format(&told, "%s.", remark);
    const hunch_status status =
        told.failed ? FAIL_MEMORY(error) : import_note(read->work, error, "%s", told.bytes);
    buffer_free(&told);
    return status;
}

static void word_category(column *in_hand, const char *heading, const char *value)
{
    buffer_format(&in_hand->made_from, "%s=%s", heading, value);
    language_add_category(&in_hand->text, &in_hand->read->work->spoken, heading, value);
}

static void word_trait(column *in_hand, const char *trait)
{
    buffer_add_text(&in_hand->made_from, trait);
    language_add_question(&in_hand->text, &in_hand->read->work->spoken, trait);
}

static bool read_chance(double *out, const table *read, size_t line, const table_field *field)
{
    quantity number;
    const bool is_chance = word_any_quantity(&number, table_text(read, line, field)) &&
                           !*number.unit && fabs(number.value) <= 1;
    *out = is_chance ? number.value : 0;
    return is_chance;
}

/* Some programs count from -1 for no, with 0 for a doubt. */
static bool has_signed_chances(const table *read, const table_field *field)
{
    double chance;
    for (size_t line = 0; line < read->line_count; line++)
        if (table_meaning(read, line, field)->means.kind == WORD_OTHER &&
            read_chance(&chance, read, line, field) && chance < 0)
            return true;
    return false;
}

static cell answer_at(const table *read, size_t line, const table_field *field, bool is_signed)
{
    const word_sense *means = &table_meaning(read, line, field)->means;
    double chance;
    if ((means->kind != WORD_OTHER && !is_signed) || !read_chance(&chance, read, line, field))
        return means->value;
    return (cell){(uint32_t)lround(CELL_YES * (is_signed ? (chance + 1) / 2 : chance)), 1};
}

static hunch_status add_answers(column *in_hand, hunch_error *error)
{
    table *read = in_hand->read;
    const census found = table_count(read, in_hand->field);
    const char *blank = read->work->options.blank;
    const bool x_is_no = table_x_is_no(read, &found);
    const bool dash_is_no = strchr(found.letters, '+') || found.has_tick;
    const bool blank_is_no =
        blank ? option_is(blank, "no") : found.filled > 0 && found.has_only_yeses && !x_is_no;
    const bool is_signed = found.answers < found.filled && has_signed_chances(read, in_hand->field);
    size_t blanks = 0;
    for (size_t line = 0; line < read->line_count; line++) {
        const word_sense *means = &table_meaning(read, line, in_hand->field)->means;
        const bool is_no = blank_is_no || (dash_is_no && means->letter == '-');
        blanks += means->kind == WORD_BLANK && !(dash_is_no && means->letter == '-');
        if (means->kind == WORD_BLANK ? is_no : x_is_no && means->letter == 'x')
            hear(in_hand, line, sure(false));
        else
            hear(in_hand, line, answer_at(read, line, in_hand->field, is_signed));
    }
    buffer_add_text(&in_hand->key, in_hand->heading);
    if (in_hand->field->group)
        word_category(in_hand, in_hand->field->group, in_hand->field->value);
    else
        word_trait(in_hand, in_hand->wording);
    TRY(add_question(in_hand, error));
    if (!language_is_question(in_hand->wording))
        TRY(note(in_hand, read->work->deck->question_count - 1, "", error));
    if (in_hand->field->reason)
        TRY(import_count(read->work, "Numbers up to 1 are read as chances",
                         read->is_turned ? COUNTED_ROWS : COUNTED_COLUMNS,
                         table_label(read, in_hand->field).text, error));
    if (!x_is_no && !blanks)
        return HUNCH_OK;
    return import_count(read->work,
                        x_is_no       ? TRANSLATABLE("Beside ticks, x is no")
                        : blank_is_no ? TRANSLATABLE("Blank is no")
                                      : TRANSLATABLE("Blank is unknown"),
                        read->is_turned ? COUNTED_ROWS : COUNTED_COLUMNS,
                        table_label(read, in_hand->field).text, error);
}

/* A short value in capitals is a code such as "UK", unless the column shouts throughout. */
static bool is_long_shout(const char *value)
{
    enum { LONGEST_CODE = 4 };
    return !text_has_lower_case(value) && strcspn(value, "0123456789-/&.") > LONGEST_CODE;
}

static bool all_shout(const table_values *values)
{
    bool has_long_one = false;
    for (size_t i = 0; i < values->count; i++) {
        if (text_has_lower_case(values->each[i].text))
            return false;
        has_long_one |= is_long_shout(values->each[i].text);
    }
    return has_long_one;
}

/* Shouting is lowered. In a list of "traits", each is asked as a heading would be. */
static void word_value(column *in_hand, const char *value, bool shouts)
{
    buffer shown = {0};
    text_add_lowered(&shown, value, shouts || is_long_shout(value) ? SIZE_MAX : 0);
    buffer_format(&in_hand->key, "%s=%s", in_hand->heading, value);
    if (in_hand->field->plays == ROLE_LISTS && heading_is_empty_title(in_hand->field->words))
        word_trait(in_hand, buffer_text(&shown));
    else
        word_category(in_hand, in_hand->wording, buffer_text(&shown));
    in_hand->text.failed |= shown.failed;
    buffer_free(&shown);
}

static void hear_value(column *in_hand, const table_values *values, const table_value *value)
{
    size_t holder = value->last_holder;
    for (size_t line = in_hand->read->line_count; line-- > 0;) {
        const bool holds = holder != HUNCH_NONE && values->holders[holder].line == line;
        if (holds || values->is_complete[line])
            hear(in_hand, line, sure(holds));
        holder = holds ? values->holders[holder].earlier : holder;
    }
}

static hunch_status add_each_value(column *in_hand, table_values *values, hunch_error *error)
{
    const table *read = in_hand->read;
    const size_t first = read->work->deck->question_count, all = values->count;
    /* In a class or a small zoo, even a value that one thing has makes a fair question. */
    enum { MANY_VALUES = 40 };
    const bool are_mostly_rare = all >= MANY_VALUES && 5 * all >= 4 * values->holder_count;
    if ((all > MOST_VALUES || are_mostly_rare) && !in_hand->field->is_chosen)
        table_values_keep_common(values, MOST_VALUES);
    TRY(table_failure(deck_check_size(read->work->deck->thing_count, first + values->count, error),
                      read, read->heading_line, in_hand->field, error));
    const bool shouts = all_shout(values);
    for (size_t i = 0; i < values->count; i++) {
        hear_value(in_hand, values, &values->each[i]);
        word_value(in_hand, values->each[i].text, shouts);
        TRY(add_question(in_hand, error));
    }
    char remark[160];
    snprintf(remark, sizeof remark, translated(", for the commonest of its %zu values"), all);
    return note(in_hand, first,
                all == 0              ? translated("no values")
                : values->count == 0  ? translated("left out, since no two things share a value")
                : values->count < all ? remark
                                      : translated(", one for each value"),
                error);
}

static hunch_status add_values(column *in_hand, hunch_error *error)
{
    table_values values;
    hunch_status status =
        table_values_gather(&values, in_hand->read, in_hand->field, in_hand->field->plays, error);
    if (status == HUNCH_OK)
        status = add_each_value(in_hand, &values, error);
    table_values_free(&values);
    return status;
}

static int ascending(const void *left, const void *right)
{
    const double *a = left, *b = right;
    return (*a > *b) - (*a < *b);
}

/* Every value but the largest, or if they are many, those that cut the things into equal parts. */
static size_t find_thresholds(double *out, const double *sorted, size_t count)
{
    size_t distinct = 0, found = 0;
    for (size_t i = 0; i + 1 < count; i++)
        distinct += sorted[i] < sorted[i + 1];
    for (size_t i = 0, seen = 0; i + 1 < count && found < MOST_THRESHOLDS; i++) {
        if (sorted[i] == sorted[i + 1])
            continue;
        const bool has_room_for_all = distinct - seen++ <= MOST_THRESHOLDS - found;
        if (has_room_for_all || (i + 1) * (MOST_THRESHOLDS + 1) >= (found + 1) * count)
            out[found++] = sorted[i];
    }
    return found;
}

static bool read_amount(range *out, const table_field *field, const char *text, char mark)
{
    quantity number;
    if (field->has_ranges)
        return range_read(out, text, mark);
    if (!word_quantity(&number, text, mark))
        return false;
    *out = (range){number.value, number.value, number.unit};
    return true;
}

/* The commonest of the first few units, or NULL if there are no amounts. */
static const char *usual_unit(const table *read, const table_field *field, char mark)
{
    enum { MOST_UNITS = 8 };
    const char *units[MOST_UNITS] = {NULL};
    size_t counts[MOST_UNITS] = {0}, leader = 0;
    for (size_t line = 0; line < read->line_count; line++) {
        range amount;
        if (!read_amount(&amount, field, table_text(read, line, field), mark))
            continue;
        size_t at = 0;
        while (at < MOST_UNITS && units[at] && !text_same(units[at], amount.unit))
            at++;
        if (at == MOST_UNITS)
            continue;
        units[at] = amount.unit;
        if (++counts[at] > counts[leader])
            leader = at;
    }
    return units[leader];
}

/* Reads each line's amount, or NAN for both ends, and gives the unit that they share. */
static hunch_status read_amounts(range *out, const char **unit, const column *in_hand,
                                 hunch_error *error)
{
    const table *read = in_hand->read;
    const table_field *field = in_hand->field;
    char mark;
    TRY(table_decimal_mark(&mark, read, field, error));
    /* Plain numbers were counted by the first one's unit when their role was decided. */
    *unit = field->has_ranges ? usual_unit(read, field, mark) : NULL;
    for (size_t line = 0; line < read->line_count; line++) {
        const char *text = table_text(read, line, field);
        if (read_amount(&out[line], field, text, mark) &&
            text_same(out[line].unit, *unit ? *unit : out[line].unit)) {
            *unit = out[line].unit;
            continue;
        }
        out[line] = (range){NAN, NAN};
        const word_sense *means = &table_meaning(read, line, field)->means;
        if (!field->allows_strays && means->kind > WORD_UNKNOWN && !means->is_missing) {
            table_offer_role(read, field, ROLE_NUMBERS, "count what does not fit as unknown");
            table_offer_role(read, field, ROLE_CATEGORIES, "make a question of each value");
            error_set(error,
                      field->has_ranges
                          ? TRANSLATABLE("\"%.60s\" is not a number or a range like the others")
                          : TRANSLATABLE("\"%.60s\" has another decimal mark than the rest"),
                      text);
            return table_failure(HUNCH_INVALID, read, read->lines[line], field, error);
        }
    }
    return HUNCH_OK;
}

/* Tables of heights and weights often have -99 or the like for what nobody knows. True if it
 * dropped any. */
static bool drop_placeholders(range *amounts, size_t count)
{
    bool has_dropped = false;
    for (size_t i = 0; i < count; i++)
        if (amounts[i].high < 0 && amounts[i].high != -99 && amounts[i].high != -999 &&
            amounts[i].high != -9999)
            return false;
    for (size_t i = 0; i < count; i++) {
        has_dropped |= amounts[i].high < 0;
        if (amounts[i].high < 0)
            amounts[i] = (range){NAN, NAN};
    }
    return has_dropped;
}

static cell is_more(range amount, double threshold)
{
    return amount.low > threshold || amount.high <= threshold ? sure(amount.low > threshold)
                                                              : (cell){CELL_MAYBE, 1};
}

/* Both arrays have room for each line. The thresholds are upper ends, so each has a sure no. */
static hunch_status add_thresholds(column *in_hand, range *amounts, double *sorted,
                                   hunch_error *error)
{
    const table *read = in_hand->read;
    const size_t first = read->work->deck->question_count;
    double thresholds[MOST_THRESHOLDS];
    const char *unit = NULL;
    size_t known = 0;
    TRY(read_amounts(amounts, &unit, in_hand, error));
    if (!in_hand->field->is_chosen && drop_placeholders(amounts, read->line_count))
        TRY(import_count(read->work, TRANSLATABLE("-99, -999 and -9999 count as unknown"),
                         read->is_turned ? COUNTED_ROWS : COUNTED_COLUMNS,
                         table_label(read, in_hand->field).text, error));
    for (const range *amount = amounts; amount < amounts + read->line_count; amount++)
        if (!isnan(amount->low))
            sorted[known++] = isinf(amount->high) ? amount->low : amount->high;
    qsort(sorted, known, sizeof *sorted, ascending);
    const size_t count = find_thresholds(thresholds, sorted, known);
    for (size_t i = 0; i < count; i++) {
        const number_text number = word_of_number(thresholds[i]);
        for (size_t line = 0; line < read->line_count; line++)
            if (!isnan(amounts[line].low))
                hear(in_hand, line, is_more(amounts[line], thresholds[i]));
        buffer_format(&in_hand->key, "%s>%s", in_hand->heading, number.text);
        buffer_format(&in_hand->made_from, "%s>%s %s", in_hand->wording, number.text,
                      unit ? unit : "");
        language_add_threshold(&in_hand->text, &read->work->spoken, in_hand->wording, number.text,
                               unit ? unit : "");
        TRY(add_question(in_hand, error));
    }
    return note(in_hand, first,
                count ? translated(", from its numbers")
                      : translated("left out, since its numbers do not differ"),
                error);
}

static hunch_status add_numbers(column *in_hand, hunch_error *error)
{
    range *amounts = array_new(in_hand->read->line_count, sizeof *amounts);
    double *sorted = array_new(in_hand->read->line_count, sizeof *sorted);
    const hunch_status status =
        amounts && sorted ? add_thresholds(in_hand, amounts, sorted, error) : FAIL_MEMORY(error);
    free(amounts);
    free(sorted);
    return status;
}

static hunch_status add_column(column *in_hand, hunch_error *error)
{
    static const char *const remarks[ROLES] = {
        [ROLE_ALIASES] = TRANSLATABLE("other names"),
        [ROLE_DESCRIPTION] = TRANSLATABLE("descriptions"),
        [ROLE_PICTURE] = TRANSLATABLE("pictures"),
        [ROLE_KIND] = TRANSLATABLE("what each is a kind of"),
        [ROLE_POPULARITY] = TRANSLATABLE("how often each is picked"),
        [ROLE_GROWN_UP] = TRANSLATABLE("what children's games leave out"),
        [ROLE_SKIP] = TRANSLATABLE("left out")};
    /* It may well be a trait, as in a table of a family, so it is not taken for the mark. */
    if (in_hand->field->plays == ROLE_ANSWERS &&
        (text_same(in_hand->heading, "grown up") || text_same(in_hand->heading, "grown-up")))
        TRY(import_note(in_hand->read->work, error,
                        "\"%s\" is read as a question. To leave things out of children's games, "
                        "head it grown_up.",
                        in_hand->heading));
    switch (in_hand->field->plays) {
    case ROLE_ANSWERS:
        return add_answers(in_hand, error);
    case ROLE_CATEGORIES:
    case ROLE_LISTS:
    case ROLE_SLOTS:
        return in_hand->field->is_later_slot ? HUNCH_OK : add_values(in_hand, error);
    case ROLE_NUMBERS:
        return add_numbers(in_hand, error);
    case ROLE_NAME:
        return HUNCH_OK;
    default:
        return note(in_hand, in_hand->read->work->deck->question_count,
                    translated(remarks[in_hand->field->plays]), error);
    }
}

hunch_status table_add_questions(table *read, const table_field *field, hunch_error *error)
{
    buffer numbered = {0};
    buffer_format(&numbered, "Column %s?", table_label(read, field).text);
    column in_hand = {.read = read,
                      .field = field,
                      .heading = *field->key ? field->key : buffer_text(&numbered),
                      .wording = *field->wording ? field->wording : buffer_text(&numbered),
                      .cells = array_new(read->work->deck->thing_count, sizeof *in_hand.cells)};
    const hunch_status status =
        in_hand.cells && !numbered.failed ? add_column(&in_hand, error) : FAIL_MEMORY(error);
    free(in_hand.cells);
    buffer_free(&in_hand.key);
    buffer_free(&in_hand.text);
    buffer_free(&in_hand.made_from);
    buffer_free(&numbered);
    return status;
}
