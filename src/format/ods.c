#include "format/ods.h"

#include "base/memory.h"
#include "base/text.h"
#include "format/ods_cell.h"
#include "format/ods_labels.h"

#include <stdlib.h>

typedef struct filled_run {
    size_t column, count, rows, text; /* `text` is an offset into the row's texts */
    gap_kind gap;
} filled_run;

typedef struct ods {
    workbook *book;
    map hidden_styles;
    buffer style; /* the name of the one being defined */
    size_t row_number, row_repeats, column, cell_repeats, rows_spanned;
    size_t skipped_depth; /* within a comment or a drawing */
    bool is_in_cell, is_in_paragraph;
    bool is_in_object; /* a chart, which comes with a picture of itself */
    ods_labels labels;
    ods_cell cell;
    buffer text, row_texts;
    filled_run *runs;
    size_t run_count, run_capacity;
} ods;

static void open_cell(ods *sheet, const char **attributes)
{
    sheet->cell_repeats = xml_count(xml_attribute(attributes, "number-columns-repeated"), 1);
    sheet->rows_spanned = xml_count(xml_attribute(attributes, "number-rows-spanned"), 1);
    ods_cell_open(&sheet->cell, attributes);
    sheet->is_in_cell = true;
}

static void open_within_cell(ods *sheet, const char *name)
{
    sheet->is_in_object = xml_is(name, "object") || (sheet->is_in_object && !xml_is(name, "frame"));
    sheet->cell.has_picture |= xml_is(name, "image") && !sheet->is_in_object;
    if (sheet->skipped_depth > 0 || (!sheet->is_in_paragraph && !xml_is(name, "p"))) {
        sheet->skipped_depth++;
        return;
    }
    if (xml_is(name, "p") || xml_is(name, "s") || xml_is(name, "tab") || xml_is(name, "line-break"))
        buffer_add(&sheet->cell.shown, " ", sheet->cell.shown.size > 0);
    sheet->is_in_paragraph = sheet->cell.has_paragraph = true;
}

static hunch_status on_open(void *opaque, const char *name, const char **attributes,
                            hunch_error *error)
{
    ods *sheet = opaque;
    if (sheet->is_in_cell) {
        open_within_cell(sheet, name);
    } else if (xml_is(name, "table-cell") || xml_is(name, "covered-table-cell")) {
        open_cell(sheet, attributes);
    } else if (xml_is(name, "table-row")) {
        sheet->row_repeats = xml_count(xml_attribute(attributes, "number-rows-repeated"), 1);
        sheet->column = sheet->run_count = 0;
        buffer_resize(&sheet->row_texts, 0);
    } else if (xml_is(name, "table")) {
        sheet->row_number = 1;
        return workbook_begin_sheet(
            sheet->book, xml_attribute(attributes, "name"),
            map_get(&sheet->hidden_styles, xml_attribute(attributes, "style-name")) != HUNCH_NONE,
            error);
    } else if (xml_is(name, "style")) {
        buffer_resize(&sheet->style, 0);
        buffer_add_text(&sheet->style, xml_attribute(attributes, "name"));
    } else if (xml_is(name, "table-properties") &&
               xml_is(xml_attribute(attributes, "display"), "false")) {
        return map_set(&sheet->hidden_styles, buffer_text(&sheet->style), 0) ? HUNCH_OK
                                                                             : FAIL_MEMORY(error);
    } else {
        return ODS_LABELS.open(&sheet->labels, name, attributes, error);
    }
    return HUNCH_OK;
}

static hunch_status close_cell(ods *sheet, hunch_error *error)
{
    const char *text;
    gap_kind gap;
    TRY(ods_cell_close(&text, &gap, &sheet->cell, &sheet->labels.words, error));
    sheet->is_in_cell = false;
    sheet->column += sheet->cell_repeats;
    if (!sheet->book->is_wanted || (!*text && gap == GAP_NONE) || sheet->cell_repeats == 0)
        return HUNCH_OK;
    sheet->book->has_results |= sheet->cell.has_formula && gap < GAP_NO_RESULT;
    if (sheet->column > 2 * (size_t)HUNCH_MAX_QUESTIONS)
        return deck_check_size(0, sheet->column, error);
    filled_run *runs =
        array_grow(sheet->runs, &sheet->run_capacity, sheet->run_count + 1, sizeof *runs);
    if (!runs)
        return FAIL_MEMORY(error);
    sheet->runs = runs;
    runs[sheet->run_count++] =
        (filled_run){sheet->column - sheet->cell_repeats, sheet->cell_repeats, sheet->rows_spanned,
                     sheet->row_texts.size, gap};
    buffer_add(&sheet->row_texts, text, strlen(text) + 1);
    return sheet->row_texts.failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

/* Repeats cost a file nothing, so what they would come to is checked before any is made. */
static hunch_status close_row(ods *sheet, hunch_error *error)
{
    const size_t first_row = sheet->row_number;
    sheet->row_number += sheet->row_repeats;
    if (sheet->run_count == 0)
        return HUNCH_OK;
    uint64_t bytes = 0;
    for (size_t i = 0; i < sheet->run_count; i++)
        bytes += sheet->runs[i].count * (strlen(sheet->row_texts.bytes + sheet->runs[i].text) + 24);
    if (sheet->row_repeats > (WORKBOOK_MOST_UNPACKED - sheet->book->unpacked) / bytes)
        return FAIL(error, HUNCH_TOO_LARGE,
                    "row %zu: repeated cells take the workbook beyond the limit of %d MiB",
                    first_row, WORKBOOK_MOST_UNPACKED >> 20);
    sheet->book->unpacked += (size_t)bytes * sheet->row_repeats;
    for (size_t row = 0; row < sheet->row_repeats; row++) {
        for (const filled_run *run = sheet->runs; run < sheet->runs + sheet->run_count; run++) {
            for (size_t i = 0; i < run->count; i++) {
                buffer_resize(&sheet->text, 0);
                buffer_add_text(&sheet->text, sheet->row_texts.bytes + run->text);
                TRY(workbook_put(sheet->book, first_row + row, run->column + i, &sheet->text,
                                 error));
                TRY(workbook_mark_gap(sheet->book, run->gap, first_row + row, run->column + i,
                                      error));
            }
        }
    }
    for (const filled_run *run = sheet->runs; run < sheet->runs + sheet->run_count; run++)
        TRY(workbook_merge(sheet->book, first_row, first_row + MAX(run->rows, 1) - 1, run->column,
                           error));
    sheet->run_count = 0;
    return HUNCH_OK;
}

static hunch_status on_close(void *opaque, const char *name, hunch_error *error)
{
    ods *sheet = opaque;
    if (sheet->skipped_depth > 0)
        sheet->skipped_depth--;
    else if (sheet->is_in_paragraph)
        sheet->is_in_paragraph = !xml_is(name, "p");
    else if (sheet->is_in_cell)
        return close_cell(sheet, error);
    else if (xml_is(name, "table-row"))
        return close_row(sheet, error);
    else
        return ODS_LABELS.close(&sheet->labels, name, error);
    return HUNCH_OK;
}

static buffer *text_for(void *opaque)
{
    ods *sheet = opaque;
    return sheet->is_in_paragraph ? &sheet->cell.shown : ODS_LABELS.text_for(&sheet->labels);
}

hunch_status ods_read(workbook *book, hunch_error *error)
{
    ods sheet = {.book = book};
    hunch_status status = HUNCH_OK;
    if (workbook_has(book, "styles.xml"))
        status =
            workbook_forgive(workbook_parse(book, "styles.xml", &ODS_LABELS, &sheet.labels, error));
    if (status == HUNCH_OK)
        status = workbook_parse(book, "content.xml", &(xml_reader){on_open, on_close, text_for},
                                &sheet, error);
    ods_labels_free(&sheet.labels);
    map_free(&sheet.hidden_styles);
    buffer_free(&sheet.style);
    buffer_free(&sheet.text);
    ods_cell_free(&sheet.cell);
    buffer_free(&sheet.row_texts);
    free(sheet.runs);
    return status;
}
