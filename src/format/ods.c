#include "format/ods.h"

#include "base/memory.h"
#include "base/text.h"
#include "format/words.h"

#include <stdlib.h>

typedef struct filled_run {
    size_t column, count, rows, text; /* `text` is an offset into the row's texts */
} filled_run;

typedef struct ods {
    workbook *book;
    map hidden_styles;
    buffer style; /* the name of the one being defined */
    size_t row_number, row_repeats, column, cell_repeats, rows_spanned;
    size_t skipped_depth; /* within a comment or a drawing */
    bool is_in_cell, is_in_paragraph, is_number, is_percentage;
    buffer text, value, row_texts; /* what is shown, and what is stored */
    filled_run *runs;
    size_t run_count, run_capacity;
} ods;

static void open_cell(ods *sheet, const char **attributes)
{
    const char *type = xml_attribute(attributes, "value-type");
    buffer_resize(&sheet->text, 0);
    buffer_resize(&sheet->value, 0);
    sheet->cell_repeats = xml_count(xml_attribute(attributes, "number-columns-repeated"), 1);
    sheet->rows_spanned = xml_count(xml_attribute(attributes, "number-rows-spanned"), 1);
    sheet->is_percentage = xml_is(type, "percentage");
    sheet->is_number = sheet->is_percentage || xml_is(type, "float") || xml_is(type, "currency");
    if (sheet->is_number || xml_is(type, "boolean") || xml_is(type, "date"))
        buffer_add_text(&sheet->value,
                        xml_attribute(attributes, sheet->is_number       ? "value"
                                                  : xml_is(type, "date") ? "date-value"
                                                                         : "boolean-value"));
    sheet->is_in_cell = true;
}

/* A value is taken as stored, since what is shown may be rounded or in any language. */
static const char *cell_text(ods *sheet)
{
    quantity shown;
    const char *text = buffer_text(&sheet->text);
    const bool has_unit = word_any_quantity(&shown, text);
    if (sheet->is_number)
        workbook_spell_number(&sheet->value, sheet->is_percentage ? "%"
                                             : has_unit           ? shown.unit
                                                                  : "");
    return sheet->value.size > 0 ? sheet->value.bytes : text;
}

static void open_within_cell(ods *sheet, const char *name)
{
    if (sheet->skipped_depth > 0 || (!sheet->is_in_paragraph && !xml_is(name, "p"))) {
        sheet->skipped_depth++;
        return;
    }
    if (xml_is(name, "p") || xml_is(name, "s") || xml_is(name, "tab") || xml_is(name, "line-break"))
        buffer_add(&sheet->text, " ", sheet->text.size > 0);
    sheet->is_in_paragraph = true;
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
    }
    return HUNCH_OK;
}

static hunch_status close_cell(ods *sheet, hunch_error *error)
{
    const char *text = cell_text(sheet);
    sheet->is_in_cell = false;
    sheet->column += sheet->cell_repeats;
    if (!sheet->book->is_wanted || !text[strspn(text, " \t\r\n")] || sheet->cell_repeats == 0)
        return HUNCH_OK;
    if (sheet->column > 2 * (size_t)HUNCH_MAX_QUESTIONS)
        return deck_check_size(0, sheet->column, error);
    filled_run *runs =
        array_grow(sheet->runs, &sheet->run_capacity, sheet->run_count + 1, sizeof *runs);
    if (!runs)
        return FAIL_MEMORY(error);
    sheet->runs = runs;
    runs[sheet->run_count++] =
        (filled_run){sheet->column - sheet->cell_repeats, sheet->cell_repeats, sheet->rows_spanned,
                     sheet->row_texts.size};
    buffer_add(&sheet->row_texts, text, strlen(text) + 1);
    return sheet->text.failed || sheet->value.failed || sheet->row_texts.failed ? FAIL_MEMORY(error)
                                                                                : HUNCH_OK;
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
    return HUNCH_OK;
}

static buffer *text_for(void *opaque)
{
    ods *sheet = opaque;
    return sheet->is_in_paragraph ? &sheet->text : NULL;
}

hunch_status ods_read(workbook *book, hunch_error *error)
{
    ods sheet = {.book = book};
    const hunch_status status = workbook_parse(
        book, "content.xml", &(xml_reader){on_open, on_close, text_for}, &sheet, error);
    map_free(&sheet.hidden_styles);
    buffer_free(&sheet.style);
    buffer_free(&sheet.text);
    buffer_free(&sheet.value);
    buffer_free(&sheet.row_texts);
    free(sheet.runs);
    return status;
}
