#include "format/workbook_read.h"

#include "base/text.h"
#include "format/ods.h"
#include "format/other_files.h"
#include "format/package.h"
#include "format/workbook_gaps.h"
#include "format/xlsx.h"

#include <errno.h>
#include <zip.h>

static hunch_status check_one_sheet(workbook *book, const char *kind, hunch_error *error)
{
    const json_t *filled = book->filled_sheets;
    const char *asked = book->work->options.sheet;
    TRY(workbook_fill_merged(book, error));
    if (json_array_size(filled) == 1)
        TRY(import_note(book->work, error, "Read the sheet \"%.60s\" of an %s workbook.",
                        json_string_value(json_array_get(filled, 0)), kind));
    if (json_array_size(filled) <= 1)
        TRY(workbook_tell_gaps(book, error));
    if (json_array_size(filled) == 1)
        return HUNCH_OK;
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

static hunch_status read_sheets(workbook *book, const char *main_part, hunch_error *error)
{
    if (main_part)
        return xlsx_read(book, main_part, error);
    return workbook_has(book, "content.xml") ? ods_read(book, error) : HUNCH_OK;
}

/* Sheets may have numbers for names, so a name goes before a place. */
static hunch_status read_parts(workbook *book, const char *main_part, hunch_error *error)
{
    if (main_part && text_ends_with(main_part, strlen(main_part), ".bin"))
        return FAIL(error, HUNCH_INVALID, "this is an xlsb workbook; save it as xlsx, ods or CSV");
    TRY(read_sheets(book, main_part, error));
    const char *asked = book->work->options.sheet;
    if (asked && xml_count(asked, 0) > 0 && json_array_size(book->filled_sheets) == 0) {
        book->chooses_by_number = true;
        book->sheet_number = book->unpacked = book->cells = 0;
        buffer_resize(&book->all_sheets, 0);
        TRY(read_sheets(book, main_part, error));
    }
    if (book->sheet_number > 0)
        return check_one_sheet(book, main_part ? "xlsx" : "ods", error);
    return FAIL(error, HUNCH_INVALID,
                "this archive is no workbook; save the table as xlsx, ods or CSV");
}

static hunch_status read_archive(workbook *book, hunch_error *error)
{
    relationships of_package = {0};
    hunch_status status = workbook_forgive(relationships_read(&of_package, book, "", error));
    if (status == HUNCH_OK)
        status = read_parts(
            book, relationships_find(&of_package, book, "officeDocument", "xl/workbook.xml"),
            error);
    relationships_free(&of_package);
    return status;
}

static hunch_status open_manifest(void *opaque, const char *name, const char **attributes,
                                  hunch_error *error)
{
    (void)attributes, (void)error;
    workbook *book = opaque;
    book->is_locked |= xml_is(name, "encryption-data");
    return HUNCH_OK;
}

/* What is encrypted looks damaged, so the real cause is sought after a failure. A zip file marks
 * each entry, the first in its seventh byte, and an ods file has a list. */
static hunch_status blame_password(workbook *book, const unsigned char *bytes, hunch_error *error)
{
    static const char manifest[] = "META-INF/manifest.xml";
    hunch_error unwanted;
    if (workbook_has(book, manifest) && workbook_parse(book, manifest, &(xml_reader){open_manifest},
                                                       book, &unwanted) == HUNCH_NO_MEMORY)
        return FAIL_MEMORY(error);
    return book->is_locked || (bytes[6] & 1) ? refuse_locked_workbook(error) : HUNCH_INVALID;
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
        if (status == HUNCH_INVALID && book.read_sheet == 0)
            status = blame_password(&book, bytes, error);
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
    buffer_free(&book.gaps);
    return status;
}
