#include "format/table_footnotes.h"

#include "base/memory.h"
#include "format/lines.h"
#include "format/words.h"

#include <stdlib.h>
#include <string.h>

static bool is_count(span inside)
{
    enum { MOST_DIGITS = 3 };
    return inside.size > 0 && inside.size <= MOST_DIGITS &&
           span_count_among(inside, "0123456789") == inside.size;
}

static bool is_mark(span inside, bool may_be_count)
{
    if (span_take(&inside, "citation needed"))
        return inside.size == 0;
    if (inside.size == 1 && *inside.text >= 'a' && *inside.text <= 'h')
        return true;
    return (span_take(&inside, "note ") || span_take(&inside, "nb ") || may_be_count) &&
           is_count(inside);
}

/* A mark touches what it is about, so "plan [b]" has none. */
static size_t size_without_marks(const char *text, bool may_be_count)
{
    size_t size = strlen(text);
    while (size > 0 && text[size - 1] == ']') {
        size_t inside = size - 1;
        while (inside > 0 && text[inside - 1] != '[')
            inside--;
        if (inside < 2 || text[inside - 2] == ' ' ||
            !is_mark((span){text + inside, size - 1 - inside}, may_be_count))
            break;
        size = inside - 1;
    }
    return size;
}

/* What was cut off a text. Only a single letter or digit after a word may have belonged to it. */
typedef enum cut { CUT_NOTHING, CUT_FOOTNOTE, CUT_LETTER } cut;

/* "[3]" is a footnote after an amount, an answer or the end of "Old?" or "Height (m)", but may be
 * part of a word such as "int[3]". */
static hunch_status cut_marks(cut *out, char *text, hunch_error *error)
{
    size_t size = size_without_marks(text, true);
    *out = CUT_NOTHING;
    if (!text[size])
        return HUNCH_OK;
    text[size] = '\0';
    char *folded = word_spelling(text);
    text[size] = '[';
    if (!folded)
        return FAIL_MEMORY(error);
    quantity amount;
    const bool is_word =
        word_meaning(folded).kind >= WORD_INITIAL && !word_any_quantity(&amount, folded);
    free(folded);
    if (is_word && !strchr("?)", text[size - 1]))
        size = size_without_marks(text, false);
    if (text[size])
        *out = is_word && strlen(text + size) == strlen("[a]") ? CUT_LETTER : CUT_FOOTNOTE;
    text[size] = '\0';
    return HUNCH_OK;
}

/* Counts, for each text that lost a letter, the words that now have that text. If one of them is in
 * several cells they are a category, and the count is HUNCH_NONE. False without memory. */
static bool count_alike(map *alike, const grid *sheet, const cut *cuts)
{
    for (size_t word = 1; word < sheet->word_count; word++)
        if (cuts[word] == CUT_LETTER && !map_set(alike, sheet->words[word], 0))
            return false;
    if (alike->count == 0)
        return true;
    size_t *cells = array_new(sheet->word_count, sizeof *cells);
    if (!cells)
        return false;
    for (size_t column = 0; column < sheet->column_count; column++)
        for (size_t row = 0; row < MIN(sheet->row_count, sheet->columns[column].capacity); row++)
            cells[grid_word(sheet, row, column)]++;
    bool is_counted = true;
    for (size_t word = 1; is_counted && word < sheet->word_count; word++) {
        const size_t count = map_get(alike, sheet->words[word]);
        if (count != HUNCH_NONE)
            is_counted =
                map_set(alike, sheet->words[word], cells[word] > 1 ? HUNCH_NONE : count + 1);
    }
    free(cells);
    return is_counted;
}

/* Names such as "row[a]" and "row[b]" differ only in their letters, so they get them back. */
static hunch_status restore_letters(grid *sheet, cut *cuts, hunch_error *error)
{
    map alike = {0};
    const bool is_counted = count_alike(&alike, sheet, cuts);
    for (size_t word = 1; is_counted && word < sheet->word_count; word++) {
        const size_t count = cuts[word] == CUT_LETTER ? map_get(&alike, sheet->words[word]) : 0;
        if (count > 1 && count != HUNCH_NONE) {
            sheet->words[word][strlen(sheet->words[word])] = '[';
            cuts[word] = CUT_NOTHING;
        }
    }
    map_free(&alike);
    return is_counted ? HUNCH_OK : FAIL_MEMORY(error);
}

static hunch_status cut_all(importer *work, grid *sheet, cut *cuts, hunch_error *error)
{
    for (size_t word = 1; word < sheet->word_count; word++)
        TRY(cut_marks(&cuts[word], sheet->words[word], error));
    TRY(restore_letters(sheet, cuts, error));
    for (size_t word = 1; word < sheet->word_count; word++)
        work->has_cut_footnotes |= cuts[word] != CUT_NOTHING;
    if (!work->has_cut_footnotes)
        return HUNCH_OK;
    return import_note(
        work, error,
        work->is_preview
            ? TRANSLATABLE("Footnote marks such as [1] are left out.")
            : TRANSLATABLE(
                  "Footnote marks such as [1] are left out; --footnotes keep keeps them."));
}

hunch_status table_cut_footnotes(importer *work, grid *sheet, hunch_error *error)
{
    if (option_is(work->options.footnotes, "keep"))
        return HUNCH_OK;
    cut *cuts = array_new(sheet->word_count, sizeof *cuts);
    const hunch_status status = cuts ? cut_all(work, sheet, cuts, error) : FAIL_MEMORY(error);
    free(cuts);
    return status;
}
