#include "format/table_headings.h"

#include "base/headings.h"
#include "base/text.h"
#include "format/heading_words.h"

/* What a row holds, to the right of the names. */
typedef struct row_count {
    size_t filled, questions, data, labels;
    size_t spanned; /* cells that are blank or like the one to their left, above a filled one */
} row_count;

static bool is_data(const table *read, uint32_t word)
{
    quantity number;
    return word != BLANK_WORD &&
           (read->words[word].means.kind < WORD_INITIAL ||
            (word_any_quantity(&number, grid_text(read->sheet, word)) && !*number.unit));
}

static row_count count_row(const table *read, size_t row, size_t first_column)
{
    const grid *sheet = read->sheet;
    row_count found = {0};
    for (size_t column = first_column + 1; row < sheet->row_count && column < sheet->column_count;
         column++) {
        const uint32_t word = grid_word(sheet, row, column);
        const char *text = grid_text(sheet, word);
        const bool goes_on =
            found.filled > 0 && (word == BLANK_WORD || word == grid_word(sheet, row, column - 1));
        found.spanned += goes_on && grid_word(sheet, row + 1, column) != BLANK_WORD;
        found.filled += word != BLANK_WORD;
        found.data += is_data(read, word);
        found.questions += !is_data(read, word) && language_is_question(text);
        found.labels += text_ends_with(text, strlen(text), ":");
    }
    return found;
}

static bool has_no_name(const table *read, size_t row, size_t other_row, size_t first_column)
{
    const uint32_t word = grid_word(read->sheet, row, first_column);
    return word == BLANK_WORD || word == grid_word(read->sheet, other_row, first_column);
}

/* Words with no name beside them, above answers; or questions above anything else. */
static bool has_headings_below(const table *read, size_t top, size_t first_column)
{
    const row_count own = count_row(read, top, first_column),
                    below = count_row(read, top + 1, first_column),
                    further = count_row(read, top + 2, first_column);
    if (own.questions > 0 || below.filled == 0 || below.data > 0 ||
        top + 2 >= read->sheet->row_count)
        return false;
    return (2 * below.questions > below.filled && further.questions == 0 && further.filled > 0 &&
            (further.data > 0 || below.filled > 1)) ||
           (has_no_name(read, top + 1, top, first_column) && further.data > 0);
}

void table_find_second_row(table *read, size_t *top, size_t first_column)
{
    const row_count own = count_row(read, *top, first_column);
    if (has_headings_below(read, *top, first_column)) {
        if (own.spanned > 0)
            read->group_line = (*top)++;
        else
            read->question_line = *top + 1;
        return;
    }
    if (*top == 0 || own.questions > 0)
        return;
    /* A title is one cell, or starts in the margin. */
    const row_count above = count_row(read, *top - 1, first_column);
    if (above.questions > 1 && 2 * above.questions > own.filled)
        read->question_line = *top - 1;
    else if (above.filled > 1 && above.spanned > 0 && above.data + above.labels == 0 &&
             has_no_name(read, *top - 1, *top, first_column))
        read->group_line = *top - 1;
}

static const char *joined(table *read, const char *first, const char *between, const char *second)
{
    buffer both = {0};
    buffer_format(&both, "%s%s%s", first, between, second);
    const char *kept = both.failed ? NULL : arena_copy(&read->texts, both.bytes, both.size);
    buffer_free(&both);
    return kept;
}

/* A heading keeps its own key if it can. "colour" under both "Hair" and "Eyes" needs its group. */
static hunch_status tell_repeats_apart(table *read, hunch_error *error)
{
    const size_t once = ++read->last_mark, again = ++read->last_mark;
    table_field *const end = read->fields + read->field_count;
    for (table_field *field = read->fields; field < end; field++) {
        table_word *word = &read->words[read->words[field->heading_word].spelling];
        word->mark = word->mark < once ? once : again;
    }
    for (table_field *field = read->fields; field < end; field++) {
        const table_word *word = &read->words[read->words[field->heading_word].spelling];
        if (!field->group || word->mark != again)
            continue;
        field->heading_word = BLANK_WORD;
        if (!(field->heading = joined(read, field->group, " ", field->heading)))
            return FAIL_MEMORY(error);
    }
    return HUNCH_OK;
}

hunch_status table_read_headings(table *read, hunch_error *error)
{
    table_field *const end = read->fields + read->field_count;
    const char *group = NULL;
    for (table_field *field = read->fields; field < end; field++) {
        const uint32_t upper = read->group_line == HUNCH_NONE
                                   ? BLANK_WORD
                                   : table_word_at(read, read->group_line, field);
        if (read->heading_line != HUNCH_NONE)
            field->heading_word = table_word_at(read, read->heading_line, field);
        if (field->heading_word == BLANK_WORD || field->heading_word == upper) {
            field->heading_word = upper;
            group = NULL;
        } else if (upper != BLANK_WORD) {
            group = grid_text(read->sheet, upper);
        }
        field->heading = grid_text(read->sheet, field->heading_word);
        field->group = group;
    }
    if (read->group_line != HUNCH_NONE)
        TRY(tell_repeats_apart(read, error));
    for (table_field *field = read->fields; field < end; field++) {
        const char *question = read->question_line == HUNCH_NONE
                                   ? ""
                                   : table_text_at(read, read->question_line, field);
        field->key = field->heading;
        field->wording = *question ? question : field->heading;
        if (!(field->words = heading_words(&read->texts, field->heading)))
            return FAIL_MEMORY(error);
    }
    return HUNCH_OK;
}

/* "Wears" and "glasses" make one phrase, as do "Hair" and "colour". "black" is a value of "Hair",
 * and "can fly" needs no group. */
static hunch_status word_with_group(table *read, table_field *field, hunch_error *error)
{
    const language *spoken = &read->work->spoken;
    const char *group = field->group, *own = table_text_at(read, read->heading_line, field),
               *group_words = heading_words(&read->texts, group),
               *own_words = heading_words(&read->texts, own);
    if (!group_words || !own_words)
        return FAIL_MEMORY(error);
    const heading_form form = language_form_of(spoken, own_words);
    const bool is_repeated = field->heading_word == BLANK_WORD,
               has_answers = field->plays == ROLE_ANSWERS,
               stands_alone = form == FORM_SENTENCE || language_is_question(own) ||
                              (form != FORM_ADJECTIVE &&
                               read->words[field->heading_word].hint == HINT_TRAIT) ||
                              word_is_among("|height|weight|age|speed|", own_words),
               needs_a_noun =
                   word_is_among("|colour|color|length|size|shape|style|type|count|", own_words),
               is_verb = language_form_of(spoken, group_words) == FORM_SENTENCE;
    field->group = NULL;
    if (!is_repeated && (heading_is_empty_title(group_words) || (is_verb && !has_answers)))
        return HUNCH_OK;
    if ((is_verb && form != FORM_SENTENCE) || needs_a_noun ||
        (!has_answers && (is_repeated || !stands_alone))) {
        field->wording = joined(read, group_words, " ", own_words);
    } else if (is_repeated || !stands_alone) {
        field->group = form == FORM_ADJECTIVE ? group : joined(read, group, "", "?");
        field->value = own_words;
        return field->group ? HUNCH_OK : FAIL_MEMORY(error);
    }
    return field->wording ? HUNCH_OK : FAIL_MEMORY(error);
}

hunch_status table_word_groups(table *read, hunch_error *error)
{
    for (table_field *field = read->fields; field < read->fields + read->field_count; field++)
        if (field->group && field->plays != ROLE_SLOTS)
            TRY(word_with_group(read, field, error));
    return HUNCH_OK;
}
