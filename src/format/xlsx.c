#include "format/xlsx.h"

#include "base/memory.h"
#include "base/text.h"
#include "format/words.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct number_style {
    bool is_date;
    char unit[15];
} number_style;

typedef struct xlsx {
    workbook *book;
    json_t *targets; /* of the workbook's relationships, by id */
    json_t *sheets;  /* [name, id, is hidden] */
    buffer shared;   /* texts, each with its NUL */
    size_t *starts, shared_count, shared_capacity;
    map custom_styles; /* indices into `formats`, by the id of a format */
    buffer formats;    /* of number_style */
    buffer styles;     /* number_style by the index of a cell's style */
    bool is_in_cell_styles, counts_from_1904;

    size_t row_number, column;
    char type[16];
    number_style style;
    bool has_formula, is_in_text,
        is_in_reading; /* a reading is the pronunciation above Japanese text */
    buffer text;
} xlsx;

static bool is_true(const char *value)
{
    return xml_is(value, "1") || xml_is(value, "true");
}

static hunch_status open_listing(void *opaque, const char *name, const char **attributes,
                                 hunch_error *error)
{
    xlsx *file = opaque;
    int failed = 0;
    if (xml_is(name, "Relationship") &&
        json_object_size(file->targets) <= 2 * (size_t)WORKBOOK_MOST_SHEETS)
        failed = json_object_set_new(file->targets, xml_attribute(attributes, "Id"),
                                     json_string(xml_attribute(attributes, "Target")));
    else if (xml_is(name, "sheet") && json_array_size(file->sheets) <= WORKBOOK_MOST_SHEETS)
        failed = json_array_append_new(
            file->sheets, json_pack("[s, s, b]", xml_attribute(attributes, "name"),
                                    xml_attribute(attributes, "id"),
                                    strstr(xml_attribute(attributes, "state"), "idden") != NULL));
    else if (xml_is(name, "workbookPr"))
        file->counts_from_1904 = is_true(xml_attribute(attributes, "date1904"));
    return failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

/* Quoted text after the digits is a unit. Escaped characters and [conditions] are passed over. */
static number_style style_of_code(const char *code)
{
    number_style style = {0};
    bool has_digits = false;
    for (; *code && *code != ';'; code++) {
        const char *end = *code == '"'   ? strchr(code + 1, '"')
                          : *code == '[' ? strchr(code, ']')
                                         : NULL;
        has_digits = has_digits || *code == '0' || *code == '#';
        if (end && *code == '"' && has_digits && (size_t)(end - code) <= sizeof style.unit) {
            snprintf(style.unit, sizeof style.unit, "%.*s", (int)(end - code - 1), code + 1);
            text_collapse_spaces(style.unit);
        }
        if (end)
            code = end;
        else if (*code == '\\' && code[1])
            code++;
        else if (*code == '%')
            return (number_style){.unit = "%"};
        else if (strchr("dDyY", *code))
            return (number_style){.is_date = true};
    }
    return style;
}

static number_style style_at(const buffer *styles, size_t index)
{
    number_style style = {0};
    if (index < styles->size / sizeof style)
        memcpy(&style, styles->bytes + index * sizeof style, sizeof style);
    return style;
}

static hunch_status open_style(void *opaque, const char *name, const char **attributes,
                               hunch_error *error)
{
    xlsx *file = opaque;
    const char *id = xml_attribute(attributes, "numFmtId");
    if (xml_is(name, "cellXfs") || xml_is(name, "cellStyleXfs"))
        file->is_in_cell_styles = xml_is(name, "cellXfs");
    if (xml_is(name, "numFmt")) {
        const number_style style = style_of_code(xml_attribute(attributes, "formatCode"));
        file->formats.failed |=
            !map_set(&file->custom_styles, id, file->formats.size / sizeof style);
        buffer_add(&file->formats, &style, sizeof style);
    } else if (xml_is(name, "xf") && file->is_in_cell_styles) {
        const size_t custom = map_get(&file->custom_styles, id), number = xml_count(id, 0);
        const bool is_date = (number >= 14 && number <= 17) || number == 22;
        const number_style style = custom != HUNCH_NONE
                                       ? style_at(&file->formats, custom)
                                       : style_of_code(is_date                       ? "d"
                                                       : number == 9 || number == 10 ? "%"
                                                                                     : "");
        buffer_add(&file->styles, &style, sizeof style);
    }
    return file->styles.failed || file->formats.failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

/* "BC12" is column 54. */
static size_t column_of(const char *reference)
{
    size_t column = 0;
    for (; *reference >= 'A' && *reference <= 'Z' && column < 1000000; reference++)
        column = 26 * column + (size_t)(*reference - 'A') + 1;
    return column - 1;
}

static size_t row_of(const char *reference)
{
    return reference ? xml_count(reference + strcspn(reference, "0123456789"), 0) : 0;
}

/* Shared texts and sheets are read alike, since a cell may hold such a text itself. */
static hunch_status open_content(void *opaque, const char *name, const char **attributes,
                                 hunch_error *error)
{
    xlsx *file = opaque;
    const char *range = xml_is(name, "mergeCell") ? xml_attribute(attributes, "ref") : NULL;
    if (range)
        return workbook_merge(file->book, row_of(range), row_of(strchr(range, ':')),
                              column_of(range), error);
    file->has_formula = xml_is(name, "f") || (file->has_formula && !xml_is(name, "c"));
    file->is_in_text = xml_is(name, "v") || xml_is(name, "t");
    file->is_in_reading = file->is_in_reading || xml_is(name, "rPh");
    if (xml_is(name, "c") || xml_is(name, "si"))
        buffer_resize(&file->text, 0);
    if (xml_is(name, "row")) {
        file->row_number = xml_count(xml_attribute(attributes, "r"), file->row_number + 1);
        file->column = 0;
    } else if (xml_is(name, "c")) {
        const size_t column = column_of(xml_attribute(attributes, "r"));
        const size_t style = xml_count(xml_attribute(attributes, "s"), 0);
        file->column = column == HUNCH_NONE ? file->column : column;
        file->style = style_at(&file->styles, style);
        snprintf(file->type, sizeof file->type, "%s", xml_attribute(attributes, "t"));
    }
    return HUNCH_OK;
}

/* Excel writes a carriage return in a text as _x000D_. */
static void blank_escaped_returns(buffer *text)
{
    for (char *at = text->bytes; at && (at = strstr(at, "_x000D_"));)
        memset(at, ' ', strlen("_x000D_"));
}

static hunch_status keep_shared(xlsx *file, hunch_error *error)
{
    size_t *starts =
        array_grow(file->starts, &file->shared_capacity, file->shared_count + 1, sizeof *starts);
    if (!starts)
        return FAIL_MEMORY(error);
    file->starts = starts;
    starts[file->shared_count++] = file->shared.size;
    blank_escaped_returns(&file->text);
    buffer_add(&file->shared, buffer_text(&file->text), file->text.size + 1);
    return file->text.failed || file->shared.failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

static void spell_date(buffer *text, bool from_1904)
{
    enum { DAYS_IN_400_YEARS = 146097, FROM_MARCH_OF_YEAR_0 = 693899 };
    const size_t day = MIN(xml_count(buffer_text(text), 0), 3000000) + FROM_MARCH_OF_YEAR_0 +
                       (from_1904 ? 1462 : 0);
    const size_t in_era = day % DAYS_IN_400_YEARS;
    const size_t year = (in_era - in_era / 1460 + in_era / 36524 - in_era / 146096) / 365;
    const size_t in_year = in_era - (365 * year + year / 4 - year / 100),
                 month = (5 * in_year + 2) / 153;
    buffer_resize(text, 0);
    buffer_format(text, "%zu-%02zu-%02zu", day / DAYS_IN_400_YEARS * 400 + year + (month >= 10),
                  (month + 2) % 12 + 1, in_year - (153 * month + 2) / 5 + 1);
}

static hunch_status close_cell(xlsx *file, hunch_error *error)
{
    buffer *text = &file->text;
    const bool is_number = xml_is(file->type, "n") || !*file->type;
    if (file->has_formula && is_number && text->size == 0)
        return FAIL(error, HUNCH_INVALID,
                    "row %zu, column %s: the formula has no saved result; open the workbook in a "
                    "spreadsheet program and save it again",
                    file->row_number, grid_letters(file->column).text);
    if (text->size > 0 && xml_is(file->type, "s")) {
        const size_t index = xml_count(text->bytes, SIZE_MAX);
        if (index >= file->shared_count)
            return FAIL(error, HUNCH_INVALID,
                        "row %zu, column %s: the workbook is damaged: a text is missing",
                        file->row_number, grid_letters(file->column).text);
        buffer_resize(text, 0);
        buffer_add_text(text, file->shared.bytes + file->starts[index]);
        /* A shared text costs the file nothing, so it counts as unpacked each time. */
        if (text->size > WORKBOOK_MOST_UNPACKED - file->book->unpacked)
            return FAIL(error, HUNCH_TOO_LARGE,
                        "the workbook unpacks to more than the limit of %d MiB",
                        WORKBOOK_MOST_UNPACKED >> 20);
        file->book->unpacked += text->size;
    } else if (text->size > 0 && xml_is(file->type, "b")) {
        const bool value = is_true(text->bytes);
        buffer_resize(text, 0);
        buffer_add_text(text, value ? "true" : "false");
    } else if (text->size > 0 && is_number && file->style.is_date) {
        spell_date(text, file->counts_from_1904);
    } else if (is_number) {
        workbook_spell_number(text, file->style.unit);
    }
    return workbook_put(file->book, file->row_number, file->column++, text, error);
}

static hunch_status close_content(void *opaque, const char *name, hunch_error *error)
{
    xlsx *file = opaque;
    file->is_in_text = false;
    file->is_in_reading = file->is_in_reading && !xml_is(name, "rPh");
    if (xml_is(name, "si"))
        return keep_shared(file, error);
    return xml_is(name, "c") ? close_cell(file, error) : HUNCH_OK;
}

static buffer *text_for(void *opaque)
{
    xlsx *file = opaque;
    return file->is_in_text && !file->is_in_reading ? &file->text : NULL;
}

static const xml_reader LISTING = {open_listing}, STYLES = {open_style},
                        CONTENT = {open_content, close_content, text_for};

static hunch_status read_sheet(xlsx *file, const json_t *listed, hunch_error *error)
{
    TRY(workbook_begin_sheet(file->book, json_string_value(json_array_get(listed, 0)),
                             json_is_true(json_array_get(listed, 2)), error));
    const char *target = json_string_value(
        json_object_get(file->targets, json_string_value(json_array_get(listed, 1))));
    if (!file->book->is_wanted || !target)
        return HUNCH_OK;
    buffer part = {0};
    buffer_format(&part, "%s%s", *target == '/' ? "" : "xl/", target + (*target == '/'));
    file->row_number = 0;
    const hunch_status status = part.failed
                                    ? FAIL_MEMORY(error)
                                    : workbook_parse(file->book, part.bytes, &CONTENT, file, error);
    buffer_free(&part);
    return status;
}

static hunch_status read_parts(xlsx *file, hunch_error *error)
{
    workbook *book = file->book;
    TRY(workbook_parse(book, "xl/workbook.xml", &LISTING, file, error));
    TRY(workbook_parse(book, "xl/_rels/workbook.xml.rels", &LISTING, file, error));
    if (workbook_has(book, "xl/styles.xml"))
        TRY(workbook_parse(book, "xl/styles.xml", &STYLES, file, error));
    if (workbook_has(book, "xl/sharedStrings.xml"))
        TRY(workbook_parse(book, "xl/sharedStrings.xml", &CONTENT, file, error));
    for (size_t i = 0; i < json_array_size(file->sheets); i++)
        TRY(read_sheet(file, json_array_get(file->sheets, i), error));
    return HUNCH_OK;
}

hunch_status xlsx_read(workbook *book, hunch_error *error)
{
    xlsx file = {.book = book, .targets = json_object(), .sheets = json_array()};
    const hunch_status status =
        file.targets && file.sheets ? read_parts(&file, error) : FAIL_MEMORY(error);
    json_decref(file.targets);
    json_decref(file.sheets);
    buffer_free(&file.shared);
    free(file.starts);
    map_free(&file.custom_styles);
    buffer_free(&file.styles);
    buffer_free(&file.formats);
    buffer_free(&file.text);
    return status;
}
