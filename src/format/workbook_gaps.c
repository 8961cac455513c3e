#include "format/workbook_gaps.h"

#include "base/text.h"

#include <stdio.h>

typedef struct gap {
    gap_kind kind;
    uint32_t sheet_number;
    size_t row_number, column;
} gap;

bool formula_shows_picture(const char *formula)
{
    static const char *const names[] = {"IMAGE(", "DISPIMG("};
    const char *start = formula + strcspn(formula, "(");
    while (start > formula && !strchr(".=: ", start[-1]))
        start--;
    return text_after(start, names[0]) || text_after(start, names[1]);
}

void gap_spell(buffer *text, gap_kind kind)
{
    buffer_resize(text, 0);
    buffer_add_text(text, kind == GAP_PICTURE ? "" : "?");
}

hunch_status workbook_mark_gap(workbook *book, gap_kind kind, size_t row_number, size_t column,
                               hunch_error *error)
{
    if (kind == GAP_NONE || !book->is_wanted)
        return HUNCH_OK;
    /* A picture leaves its cell empty, so nothing else counts it. */
    if (kind == GAP_PICTURE)
        TRY(workbook_count_cell(book, error));
    buffer_add(&book->gaps, &(gap){kind, (uint32_t)book->sheet_number, row_number, column},
               sizeof(gap));
    return book->gaps.failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

/* What follows the notes on a kind, and stands in for them after a failure. */
static hunch_status advise(const workbook *book, gap_kind kind, const char *first_place,
                           hunch_error *error)
{
    importer *work = book->work;
    if (!*work->caveat)
        snprintf(
            work->caveat, sizeof work->caveat,
            kind == GAP_ERROR
                ? translated(
                      "cells with an error are read as \"?\", as in %.20s; mend their formulas")
            : kind == GAP_NO_RESULT
                ? translated("formulas with no saved result are read as \"?\", as in %.20s; "
                             "recalculate the workbook in a spreadsheet program and save it again")
                : translated("pictures in cells are not read, as in %.20s; type words, or put the "
                             "names of their files in a column headed picture"),
            first_place);
    if (kind == GAP_PICTURE)
        return import_note(work, error,
                           "To give things pictures, put the names of their files in a column "
                           "headed picture, or add them in the web app's workshop.");
    if (kind == GAP_ERROR)
        return HUNCH_OK;
    return import_note(
        work, error,
        "%sTo get the results, recalculate the workbook in a spreadsheet program and save it "
        "again.",
        book->has_results
            ? ""
            : translated(
                  "No formula in the sheet has a saved result, as when a script wrote it. "));
}

static hunch_status tell_kind(const workbook *book, gap_kind kind, hunch_error *error)
{
    static const char *const statements[GAP_KINDS] = {
        [GAP_ERROR] = TRANSLATABLE("An error is unknown"),
        [GAP_NO_RESULT] = TRANSLATABLE("A formula with no saved result is unknown"),
        [GAP_PICTURE] = TRANSLATABLE("A picture in a cell is left out")};
    char first_place[40] = "";
    for (size_t at = 0; at < book->gaps.size; at += sizeof(gap)) {
        gap each;
        memcpy(&each, book->gaps.bytes + at, sizeof each);
        if (each.kind != kind || (book->read_sheet && each.sheet_number != book->read_sheet))
            continue;
        if (!*first_place)
            snprintf(first_place, sizeof first_place, "%s%zu", grid_letters(each.column).text,
                     each.row_number);
        TRY(import_count(book->work, statements[kind], COUNTED_CELLS, first_place, error));
    }
    return *first_place ? advise(book, kind, first_place, error) : HUNCH_OK;
}

hunch_status workbook_tell_gaps(workbook *book, hunch_error *error)
{
    TRY(tell_kind(book, GAP_NO_RESULT, error));
    TRY(tell_kind(book, GAP_PICTURE, error));
    return tell_kind(book, GAP_ERROR, error);
}
