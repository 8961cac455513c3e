#include "format/table_questions.h"

#include "base/memory.h"
#include "base/text.h"
#include "deck/wording.h"
#include "format/table_census.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_THRESHOLDS = 15 };

typedef struct column {
    table *read;
    const table_field *field;
    const char *heading;
    buffer key, text, made_from; /* of the question in hand */
    cell *cells;                 /* of that question, by thing */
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

static const table_word *word_of(const column *in_hand, size_t line)
{
    const table *read = in_hand->read;
    return &read->words[read->words[table_cell(read, line, in_hand->field)].spelling];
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
    buffer more = {0};
    if (count > 1)
        buffer_format(&more, " and %zu more", count - 1);
    const hunch_status status =
        import_note(read->work, error, "%s %s (%.60s): %s%s%s", read->is_turned ? "Row" : "Column",
                    table_label(read, in_hand->field).text, in_hand->heading,
                    count ? deck->questions[first].text : "", buffer_text(&more), remark);
    buffer_free(&more);
    return status;
}

static hunch_status add_answers(column *in_hand, hunch_error *error)
{
    table *read = in_hand->read;
    const census found = table_count(read, in_hand->field);
    const char *blank = read->work->options.blank;
    const bool x_is_no =
        strchr(found.letters, 'x') && (found.has_tick || (read->has_tick && found.distinct == 1 &&
                                                          found.filled == read->line_count));
    const bool dash_is_no = strchr(found.letters, '+') || found.has_tick;
    const bool blank_is_no =
        blank ? option_is(blank, "no") : found.filled > 0 && found.has_only_yeses && !x_is_no;
    size_t blanks = 0;
    for (size_t line = 0; line < read->line_count; line++) {
        const word_sense *means = &word_of(in_hand, line)->means;
        const bool is_no = blank_is_no || (dash_is_no && means->letter == '-');
        blanks += means->kind == WORD_BLANK && !(dash_is_no && means->letter == '-');
        if (means->kind == WORD_BLANK ? is_no : x_is_no && means->letter == 'x')
            hear(in_hand, line, sure(false));
        else
            hear(in_hand, line, means->value);
    }
    buffer_add_text(&in_hand->key, in_hand->heading);
    buffer_add_text(&in_hand->made_from, in_hand->heading);
    language_add_question(&in_hand->text, &read->work->spoken, in_hand->heading);
    TRY(add_question(in_hand, error));
    if (!language_is_question(in_hand->heading))
        TRY(note(in_hand, read->work->deck->question_count - 1, "", error));
    if (!x_is_no && !blanks)
        return HUNCH_OK;
    return import_count(read->work,
                        x_is_no       ? "Beside ticks, x is no"
                        : blank_is_no ? "Blank is no"
                                      : "Blank is unknown",
                        read->is_turned ? "row" : "column", table_label(read, in_hand->field).text,
                        error);
}

/* Shouting is lowered, but not a short code such as "UK". */
static void add_category_question(column *in_hand, const char *value, bool are_codes)
{
    buffer shown = {0};
    text_add_lowered(&shown, value, !are_codes && !text_has_lower_case(value) ? SIZE_MAX : 0);
    buffer_format(&in_hand->key, "%s=%s", in_hand->heading, value);
    buffer_format(&in_hand->made_from, "%s=%s", in_hand->heading, buffer_text(&shown));
    language_add_category(&in_hand->text, &in_hand->read->work->spoken, in_hand->heading,
                          buffer_text(&shown));
    in_hand->text.failed |= shown.failed;
    buffer_free(&shown);
}

static hunch_status add_categories(column *in_hand, hunch_error *error)
{
    enum { LONGEST_CODE = 3 };
    table *read = in_hand->read;
    const size_t first = read->work->deck->question_count, mark = read->last_mark + 2;
    const bool blank_is_no = option_is(read->work->options.blank, "no");
    TRY(table_failure(deck_check_size(read->work->deck->thing_count,
                                      first + table_count(read, in_hand->field).distinct, error),
                      read, read->heading_line, in_hand->field, error));
    read->last_mark = mark;
    bool are_codes = true;
    for (size_t line = 0; line < read->line_count; line++)
        are_codes = are_codes && strlen(table_text(read, line, in_hand->field)) <= LONGEST_CODE;
    for (size_t line = 0; line < read->line_count; line++) {
        table_word *value = &read->words[word_of(in_hand, line)->spelling];
        if (value->means.kind <= WORD_UNKNOWN || value->mark == mark)
            continue;
        value->mark = mark;
        for (size_t other = 0; other < read->line_count; other++) {
            const word_kind kind = word_of(in_hand, other)->means.kind;
            if (kind > WORD_UNKNOWN || (kind == WORD_BLANK && blank_is_no))
                hear(in_hand, other, sure(word_of(in_hand, other) == value));
        }
        add_category_question(in_hand, table_text(read, line, in_hand->field), are_codes);
        TRY(add_question(in_hand, error));
    }
    return note(in_hand, first,
                first < read->work->deck->question_count ? ", one for each value." : "no values.",
                error);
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

/* `values` has room for two for each line. */
static hunch_status add_thresholds(column *in_hand, double *values, hunch_error *error)
{
    const table *read = in_hand->read;
    const size_t first = read->work->deck->question_count;
    double *sorted = values + read->line_count, thresholds[MOST_THRESHOLDS];
    const char *unit = NULL;
    size_t known = 0;
    char mark;
    TRY(table_decimal_mark(&mark, read, in_hand->field, error));
    for (size_t line = 0; line < read->line_count; line++) {
        quantity number;
        const char *text = table_text(read, line, in_hand->field);
        values[line] = NAN;
        if (word_quantity(&number, text, mark) &&
            text_same(number.unit, unit ? unit : number.unit)) {
            unit = number.unit;
            values[line] = sorted[known++] = number.value;
        } else if (!in_hand->field->is_chosen &&
                   word_of(in_hand, line)->means.kind > WORD_UNKNOWN) {
            table_offer_role(read, in_hand->field, ROLE_NUMBERS,
                             "count what does not fit as unknown");
            error_set(error, "\"%.60s\" has another decimal mark than the rest", text);
            return table_failure(HUNCH_INVALID, read, read->lines[line], in_hand->field, error);
        }
    }
    qsort(sorted, known, sizeof *sorted, ascending);
    const size_t count = find_thresholds(thresholds, sorted, known);
    for (size_t i = 0; i < count; i++) {
        const number_text number = word_of_number(thresholds[i]);
        for (size_t line = 0; line < read->line_count; line++)
            if (!isnan(values[line]))
                hear(in_hand, line, sure(values[line] > thresholds[i]));
        buffer_format(&in_hand->key, "%s>%s", in_hand->heading, number.text);
        buffer_format(&in_hand->made_from, "%s>%s %s", in_hand->heading, number.text,
                      unit ? unit : "");
        language_add_threshold(&in_hand->text, &read->work->spoken, in_hand->heading, number.text,
                               unit ? unit : "");
        TRY(add_question(in_hand, error));
    }
    return note(in_hand, first,
                count ? ", from its numbers." : "left out, since its numbers do not differ.",
                error);
}

static hunch_status add_numbers(column *in_hand, hunch_error *error)
{
    double *values = array_new(2 * in_hand->read->line_count, sizeof *values);
    const hunch_status status =
        values ? add_thresholds(in_hand, values, error) : FAIL_MEMORY(error);
    free(values);
    return status;
}

static hunch_status add_column(column *in_hand, hunch_error *error)
{
    static const char *const remarks[ROLES] = {[ROLE_ALIASES] = "other names.",
                                               [ROLE_DESCRIPTION] = "descriptions.",
                                               [ROLE_PICTURE] = "pictures.",
                                               [ROLE_KIND] = "what each is a kind of.",
                                               [ROLE_POPULARITY] = "how often each is picked.",
                                               [ROLE_GROWN_UP] = "what children's games leave out.",
                                               [ROLE_SKIP] = "left out."};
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
        return add_categories(in_hand, error);
    case ROLE_NUMBERS:
        return add_numbers(in_hand, error);
    case ROLE_NAME:
        return HUNCH_OK;
    default:
        return note(in_hand, in_hand->read->work->deck->question_count,
                    remarks[in_hand->field->plays], error);
    }
}

hunch_status table_add_questions(table *read, const table_field *field, hunch_error *error)
{
    buffer numbered = {0};
    buffer_format(&numbered, "Column %s?", table_label(read, field).text);
    column in_hand = {.read = read,
                      .field = field,
                      .heading = *field->heading ? field->heading : buffer_text(&numbered),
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
