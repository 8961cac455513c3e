#include "format/workbook.h"

#include "base/memory.h"
#include "base/text.h"

#include <errno.h>
#include <expat.h>
#include <stdio.h>
#include <zip.h>

typedef struct parsing {
    XML_Parser parser;
    const xml_reader *reader;
    void *state;
    size_t depth;
    hunch_status status;
    hunch_error *error;
} parsing;

enum { DEEPEST = 100, LONGEST_TEXT = 1 << 20 };

static const char *without_prefix(const char *name)
{
    const char *colon = strchr(name, ':');
    return colon ? colon + 1 : name;
}

const char *xml_attribute(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2)
        if (strcmp(without_prefix(attributes[0]), name) == 0)
            return attributes[1];
    return "";
}

size_t xml_count(const char *text, size_t usual)
{
    const size_t digits = strspn(text, "0123456789");
    size_t count = 0;
    for (size_t i = 0; i < digits; i++)
        count = (size_t)MIN(10 * (uint64_t)count + (uint64_t)(text[i] - '0'), 1000000000);
    return digits ? count : usual;
}

int32_t xml_hex(const char *text, size_t digits)
{
    int32_t value = 0;
    for (size_t i = 0; i < digits; i++) {
        if (!text[i] || !strchr("0123456789abcdefABCDEF", text[i]))
            return -1;
        value = 16 * value + (text[i] <= '9' ? text[i] - '0' : (text[i] | ' ') - 'a' + 10);
    }
    return value;
}

void index_add(buffer *list, size_t index)
{
    buffer_add(list, &index, sizeof index);
}

size_t index_at(const buffer *list, size_t place)
{
    size_t index = HUNCH_NONE;
    if (place < list->size / sizeof index)
        memcpy(&index, list->bytes + place * sizeof index, sizeof index);
    return index;
}

/* Expat may call a handler again after it was told to stop. */
static void settle(parsing *part, hunch_status status)
{
    part->status = status;
    if (status != HUNCH_OK)
        XML_StopParser(part->parser, XML_FALSE);
}

static void on_open(void *opaque, const char *name, const char **attributes)
{
    parsing *part = opaque;
    if (part->status == HUNCH_OK)
        settle(part, ++part->depth > DEEPEST ? FAIL(part->error, HUNCH_TOO_LARGE,
                                                    "the workbook nests more than %d deep", DEEPEST)
                                             : part->reader->open(part->state, without_prefix(name),
                                                                  attributes, part->error));
}

static void on_close(void *opaque, const char *name)
{
    parsing *part = opaque;
    part->depth--;
    if (part->status == HUNCH_OK && part->reader->close)
        settle(part, part->reader->close(part->state, without_prefix(name), part->error));
}

static void on_text(void *opaque, const char *text, int size)
{
    parsing *part = opaque;
    buffer *out = part->status == HUNCH_OK && part->reader->text_for
                      ? part->reader->text_for(part->state)
                      : NULL;
    if (out && out->size + (size_t)size > LONGEST_TEXT)
        settle(part,
               FAIL(part->error, HUNCH_TOO_LARGE, "a cell is longer than %d bytes", LONGEST_TEXT));
    else if (out)
        buffer_add(out, text, (size_t)size);
}

/* No spreadsheet writes one, and its entities could swell without end. */
static void on_doctype(void *opaque, const char *name, const char *system, const char *public,
                       int has_subset)
{
    (void)name, (void)system, (void)public, (void)has_subset;
    parsing *part = opaque;
    settle(part, FAIL(part->error, HUNCH_INVALID,
                      "the workbook is damaged: it declares a document type"));
}

static hunch_status damaged(const char *part, const char *cause, hunch_error *error)
{
    return FAIL(error, HUNCH_INVALID, "the workbook is damaged, in %.80s: %s", part, cause);
}

static hunch_status feed(parsing *part, const char *name, zip_file_t *file, zip_uint64_t declared)
{
    enum { CHUNK = 1 << 16 };
    for (zip_int64_t size = 1; size > 0; declared -= (zip_uint64_t)size) {
        void *chunk = XML_GetBuffer(part->parser, CHUNK);
        if (!chunk)
            return FAIL_MEMORY(part->error);
        size = zip_fread(file, chunk, CHUNK);
        if (size < 0)
            return damaged(name, zip_file_strerror(file), part->error);
        if ((zip_uint64_t)size > declared)
            return damaged(name, translated("it unpacks to more than it says"), part->error);
        if (XML_ParseBuffer(part->parser, (int)size, size == 0) != XML_STATUS_OK)
            return part->status != HUNCH_OK
                       ? part->status
                       : damaged(name, XML_ErrorString(XML_GetErrorCode(part->parser)),
                                 part->error);
    }
    return HUNCH_OK;
}

/* Some programs for Windows put backslashes in the names of parts. */
static bool find_part(zip_stat_t *out, const workbook *book, const char *part)
{
    char name[256];
    if (zip_name_locate(book->archive, part, ZIP_FL_NOCASE) >= 0)
        return zip_stat(book->archive, part, ZIP_FL_NOCASE, out) == 0;
    snprintf(name, sizeof name, "%s", part);
    for (char *slash = name; (slash = strchr(slash, '/'));)
        *slash = '\\';
    return zip_stat(book->archive, name, ZIP_FL_NOCASE, out) == 0;
}

bool workbook_has(const workbook *book, const char *part)
{
    zip_stat_t about;
    return find_part(&about, book, part);
}

hunch_status workbook_forgive(hunch_status status)
{
    return status == HUNCH_INVALID && errno != ENOMEM ? HUNCH_OK : status;
}

hunch_status workbook_parse(workbook *book, const char *part, const xml_reader *reader, void *state,
                            hunch_error *error)
{
    zip_stat_t about;
    if (!find_part(&about, book, part))
        return damaged(part, translated("that part is missing"), error);
    book->is_locked |= about.encryption_method != ZIP_EM_NONE;
    if (about.size > WORKBOOK_MOST_UNPACKED - book->unpacked)
        return FAIL(error, HUNCH_TOO_LARGE,
                    "the workbook unpacks to more than the limit of %d MiB; save the sheet as CSV",
                    WORKBOOK_MOST_UNPACKED >> 20);
    if (about.size > 16 << 20 && about.size / WORKBOOK_MOST_RATIO > about.comp_size)
        return FAIL(error, HUNCH_TOO_LARGE,
                    "the workbook is compressed beyond the limit of %d to 1; save the sheet as CSV",
                    WORKBOOK_MOST_RATIO);
    book->unpacked += (size_t)about.size;
    zip_file_t *file = zip_fopen_index(book->archive, about.index, 0);
    if (!file)
        return damaged(part, zip_strerror(book->archive), error);
    parsing current = {
        .parser = XML_ParserCreate(NULL), .reader = reader, .state = state, .error = error};
    hunch_status status = HUNCH_OK;
    if (current.parser) {
        XML_SetUserData(current.parser, &current);
        XML_SetElementHandler(current.parser, on_open, on_close);
        XML_SetCharacterDataHandler(current.parser, on_text);
        XML_SetStartDoctypeDeclHandler(current.parser, on_doctype);
        status = feed(&current, part, file, about.size);
        XML_ParserFree(current.parser);
    } else {
        status = FAIL_MEMORY(error);
    }
    zip_fclose(file);
    return status;
}

hunch_status workbook_begin_sheet(workbook *book, const char *name, bool is_hidden,
                                  hunch_error *error)
{
    const char *asked = book->work->options.sheet;
    char number[24];
    if (++book->sheet_number > WORKBOOK_MOST_SHEETS)
        return FAIL(error, HUNCH_TOO_LARGE, "a workbook may have at most %d sheets",
                    WORKBOOK_MOST_SHEETS);
    snprintf(number, sizeof number, "%zu", book->sheet_number);
    buffer_resize(&book->sheet_name, 0);
    text_add_printable(&book->sheet_name, name);
    buffer_format(&book->all_sheets, "%s\"%.40s\"", book->all_sheets.size ? ", " : "", name);
    book->is_wanted =
        asked ? json_array_size(book->filled_sheets) == 0 &&
                    text_same(asked,
                              book->chooses_by_number ? number : buffer_text(&book->sheet_name))
              : !is_hidden;
    book->has_cells = false;
    return book->sheet_name.failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

hunch_status workbook_count_cell(workbook *book, hunch_error *error)
{
    if (++book->cells > WORKBOOK_MOST_CELLS)
        return FAIL(error, HUNCH_TOO_LARGE,
                    "a sheet may have at most %d million cells; save it as CSV",
                    WORKBOOK_MOST_CELLS / 1000000);
    return HUNCH_OK;
}

hunch_status workbook_put(workbook *book, size_t row_number, size_t column, buffer *text,
                          hunch_error *error)
{
    if (text->failed)
        return FAIL_MEMORY(error);
    if (!book->is_wanted || !text->bytes || !text->bytes[strspn(text->bytes, " \t\r\n")])
        return HUNCH_OK;
    if (!book->has_cells &&
        json_array_append_new(book->filled_sheets, json_string(buffer_text(&book->sheet_name))))
        return FAIL_MEMORY(error);
    book->has_cells = true;
    book->is_wanted = json_array_size(book->filled_sheets) == 1;
    book->read_sheet = book->is_wanted ? book->sheet_number : book->read_sheet;
    TRY(workbook_count_cell(book, error));
    const grid *out = book->out;
    if (book->is_wanted && out->row_count > 0 && row_number < out->row_numbers[out->row_count - 1])
        return FAIL(error, HUNCH_INVALID, "the workbook is damaged: row %zu is out of order",
                    row_number);
    return book->is_wanted ? grid_put(book->out, row_number, column, text->bytes, error) : HUNCH_OK;
}

typedef struct merge {
    size_t first_row, last_row, column;
} merge;

hunch_status workbook_merge(workbook *book, size_t first_row, size_t last_row, size_t column,
                            hunch_error *error)
{
    if (book->is_wanted && book->has_cells && last_row > first_row)
        buffer_add(&book->merges, &(merge){first_row, last_row, column}, sizeof(merge));
    return book->merges.failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

hunch_status workbook_fill_merged(workbook *book, hunch_error *error)
{
    for (size_t at = 0; at < book->merges.size; at += sizeof(merge)) {
        merge each;
        memcpy(&each, book->merges.bytes + at, sizeof each);
        TRY(grid_fill_down(book->out, &book->cells, each.first_row, each.last_row, each.column,
                           error));
        TRY(workbook_count_cell(book, error));
    }
    return HUNCH_OK;
}
