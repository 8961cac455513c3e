#include "format/table_footnotes.h"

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

/* "[3]" is a footnote after an amount or an answer, but may be part of a word such as "int[3]". */
static hunch_status cut_marks(bool *has_cut, char *text, hunch_error *error)
{
    size_t size = size_without_marks(text, true);
    if (!text[size])
        return HUNCH_OK;
    text[size] = '\0';
    char *folded = word_spelling(text);
    text[size] = '[';
    if (!folded)
        return FAIL_MEMORY(error);
    quantity amount;
    if (word_meaning(folded).kind >= WORD_INITIAL && !word_any_quantity(&amount, folded))
        size = size_without_marks(text, false);
    free(folded);
    *has_cut |= text[size] != '\0';
    text[size] = '\0';
    return HUNCH_OK;
}

hunch_status table_cut_footnotes(importer *work, grid *sheet, hunch_error *error)
{
    bool has_cut = false;
    for (size_t word = 1; word < sheet->word_count; word++)
        TRY(cut_marks(&has_cut, sheet->words[word], error));
    return has_cut ? import_note(work, error, "Footnote marks such as [1] are left out.")
                   : HUNCH_OK;
}
