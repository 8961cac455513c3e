#include "format/workbook_read.h"

#include "format/ods.h"
#include "format/xlsx.h"

#include <errno.h>
#include <zip.h>

static hunch_status check_one_sheet(workbook *book, const char *kind, hunch_error *error)
{
    const json_t *filled = book->filled_sheets;
    const char *asked = book->work->options.sheet;
    TRY(workbook_fill_merged(book, error));
    if (json_array_size(filled) == 1)
        return import_note(book->work, error, "Read the sheet \"%.60s\" of an %s workbook.",
                           json_string_value(json_array_get(filled, 0)), kind);
    if (json_array_size(filled) == 0 && asked)
        return FAIL(error, HUNCH_INVALID, "no sheet \"%.40s\" has cells; the sheets are %.300s",
                    asked, buffer_text(&book->all_sheets));
    if (json_array_size(filled) == 0)
        return FAIL(error, HUNCH_INVALID, "the workbook is empty");
    for (size_t i = 0; i < json_array_size(filled); i++)
        import_offer(book->work, "sheet", json_string_value(json_array_get(filled, i)),
                     "read this sheet");
    return FAIL(error, HUNCH_INVALID, "%zu sheets have cells, and a deck comes from one",
                json_array_size(filled));
}

static hunch_status read_archive(workbook *book, hunch_error *error)
{
    if (workbook_has(book, "xl/workbook.xml")) {
        TRY(xlsx_read(book, error));
        return check_one_sheet(book, "xlsx", error);
    }
    if (workbook_has(book, "content.xml")) {
        TRY(ods_read(book, error));
        return check_one_sheet(book, "ods", error);
    }
    return FAIL(error, HUNCH_INVALID,
                "this archive is no workbook; save the table as xlsx, ods or CSV");
}

hunch_status workbook_read(grid *out, importer *work, const void *bytes, size_t size,
                           hunch_error *error)
{
    if (size > WORKBOOK_MOST_BYTES)
        return FAIL(error, HUNCH_TOO_LARGE,
                    "the workbook is larger than the limit of %d MiB; save the sheet as CSV",
                    WORKBOOK_MOST_BYTES >> 20);
    zip_error_t problem;
    zip_error_init(&problem);
    errno = 0;
    zip_source_t *source = zip_source_buffer_create(bytes, size, 0, &problem);
    workbook book = {.work = work,
                     .out = out,
                     .archive = source ? zip_open_from_source(source, ZIP_RDONLY, &problem) : NULL,
                     .filled_sheets = json_array()};
    hunch_status status;
    if (book.archive) {
        status = book.filled_sheets ? read_archive(&book, error) : FAIL_MEMORY(error);
        zip_discard(book.archive);
    } else {
        status = FAIL(error, HUNCH_INVALID, "the workbook is damaged or cut off: %s",
                      zip_error_strerror(&problem));
        zip_source_free(source);
    }
    /* Neither libzip nor expat always says that this was the cause. */
    if (status == HUNCH_INVALID && errno == ENOMEM)
        status = FAIL_MEMORY(error);
    zip_error_fini(&problem);
    json_decref(book.filled_sheets);
    buffer_free(&book.sheet_name);
    buffer_free(&book.all_sheets);
    buffer_free(&book.merges);
    return status;
}
