#include "format/xlsx.h"

#include "base/memory.h"
#include "base/text.h"
#include "format/number_format.h"
#include "format/workbook_gaps.h"
#include "format/xlsx_pictures.h"
#include "format/xlsx_styles.h"
#include "format/xlsx_text.h"

#include <stdio.h>

/* What a 0 is as the result of a formula. */
typedef enum zero_kind { ZERO_IS_RESULT, ZERO_IS_IN_DOUBT, ZERO_IS_PLACEHOLDER } zero_kind;

typedef struct xlsx {
    workbook *book;
    relationships parts;
    json_t *sheets;        /* [name, id, is hidden] */
    buffer shared, starts; /* texts, each with its NUL, and the index of each one's start */
    xlsx_styles styles;
    rich_values rich;
    bool counts_from_1904, asks_for_recalculation;

    const char *sheet_part;
    zero_kind zero;
    bool is_surveying, has_other_results, has_drawing;

    size_t row_number, column, style, rich_value;
    char type[16];
    bool has_formula, has_value, is_in_formula, is_in_text,
        is_in_reading; /* a reading is the pronunciation above Japanese text */
    buffer text, formula;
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
    if (xml_is(name, "sheet") && json_array_size(file->sheets) <= WORKBOOK_MOST_SHEETS)
        failed = json_array_append_new(
            file->sheets, json_pack("[s, s, b]", xml_attribute(attributes, "name"),
                                    xml_attribute(attributes, "id"),
                                    strstr(xml_attribute(attributes, "state"), "idden") != NULL));
    else if (xml_is(name, "workbookPr")) /* an extension has another, which leaves the dates out */
        file->counts_from_1904 |= is_true(xml_attribute(attributes, "date1904"));
    else if (xml_is(name, "calcPr"))
        file->asks_for_recalculation = is_true(xml_attribute(attributes, "fullCalcOnLoad"));
    return failed ? FAIL_MEMORY(error) : HUNCH_OK;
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

static void open_cell(xlsx *file, const char **attributes)
{
    const size_t column = column_of(xml_attribute(attributes, "r"));
    file->column = column == HUNCH_NONE ? file->column : column;
    file->style = xml_count(xml_attribute(attributes, "s"), 0);
    file->rich_value = xml_count(xml_attribute(attributes, "vm"), 0);
    file->has_formula = file->has_value = false;
    buffer_resize(&file->formula, 0);
    snprintf(file->type, sizeof file->type, "%s", xml_attribute(attributes, "t"));
}

/* Shared texts and sheets are read alike, since a cell may hold such a text itself. */
static hunch_status open_content(void *opaque, const char *name, const char **attributes,
                                 hunch_error *error)
{
    xlsx *file = opaque;
    const char *range = xml_is(name, "mergeCell") ? xml_attribute(attributes, "ref") : NULL;
    if (range && !file->is_surveying)
        return workbook_merge(file->book, row_of(range), row_of(strchr(range, ':')),
                              column_of(range), error);
    file->is_in_formula = xml_is(name, "f");
    file->is_in_text = xml_is(name, "v") || xml_is(name, "t");
    file->has_formula |= file->is_in_formula;
    file->has_value |= file->is_in_text;
    file->has_drawing |= xml_is(name, "drawing");
    file->is_in_reading = file->is_in_reading || xml_is(name, "rPh");
    if (xml_is(name, "c") || xml_is(name, "si"))
        buffer_resize(&file->text, 0);
    if (xml_is(name, "row")) {
        file->row_number = xml_count(xml_attribute(attributes, "r"), file->row_number + 1);
        file->column = 0;
    } else if (xml_is(name, "c")) {
        open_cell(file, attributes);
    }
    return HUNCH_OK;
}

static hunch_status keep_shared(xlsx *file, hunch_error *error)
{
    index_add(&file->starts, file->shared.size);
    xlsx_unescape(&file->text);
    buffer_add(&file->shared, buffer_text(&file->text), file->text.size + 1);
    return file->text.failed || file->shared.failed || file->starts.failed ? FAIL_MEMORY(error)
                                                                           : HUNCH_OK;
}

static hunch_status fetch_shared(xlsx *file, hunch_error *error)
{
    buffer *text = &file->text;
    const size_t start = index_at(&file->starts, xml_count(text->bytes, HUNCH_NONE));
    if (start == HUNCH_NONE)
        return FAIL(error, HUNCH_INVALID,
                    "row %zu, column %s: the workbook is damaged: a text is missing",
                    file->row_number, grid_letters(file->column).text);
    buffer_resize(text, 0);
    buffer_add_text(text, file->shared.bytes + start);
    return HUNCH_OK;
}

static hunch_status spell_value(xlsx *file, hunch_error *error)
{
    buffer *text = &file->text;
    const size_t stored = text->size;
    const char *code = xlsx_styles_code(&file->styles, file->style);
    if (xml_is(file->type, "s")) {
        TRY(fetch_shared(file, error));
    } else if (xml_is(file->type, "b")) {
        const bool value = is_true(text->bytes);
        buffer_resize(text, 0);
        buffer_add_text(text, value ? "true" : "false");
    } else if (xml_is(file->type, "d")) {
        number_format_apply_to_iso(text, code);
    } else if (xml_is(file->type, "n") || !*file->type) {
        number_format_apply(text, code, file->counts_from_1904);
    } else {
        xlsx_unescape(text);
    }
    /* A shared text or a format costs the file nothing, so it counts as unpacked each time. */
    const size_t added = text->size - MIN(stored, text->size);
    if (added > WORKBOOK_MOST_UNPACKED - file->book->unpacked)
        return FAIL(error, HUNCH_TOO_LARGE, "the workbook unpacks to more than the limit of %d MiB",
                    WORKBOOK_MOST_UNPACKED >> 20);
    file->book->unpacked += added;
    return HUNCH_OK;
}

/* An empty text is a result, but an empty number is none. */
static bool lacks_result(const xlsx *file)
{
    return file->has_formula && file->text.size == 0 &&
           !(file->has_value && (xml_is(file->type, "str") || xml_is(file->type, "inlineStr")));
}

static bool has_zero_result(const xlsx *file)
{
    return file->has_formula && !*file->type && xml_is(buffer_text(&file->text), "0");
}

static gap_kind gap_of_cell(const xlsx *file)
{
    const char *text = buffer_text(&file->text);
    const bool is_error = xml_is(file->type, "e");
    if (formula_shows_picture(buffer_text(&file->formula)) ||
        (is_error && file->rich_value && xml_is(text, "#VALUE!") &&
         rich_value_is_picture(&file->rich, file->rich_value)))
        return GAP_PICTURE;
    if (lacks_result(file) || (file->zero == ZERO_IS_PLACEHOLDER && has_zero_result(file)))
        return GAP_NO_RESULT;
    return is_error ? GAP_ERROR : GAP_NONE;
}

static hunch_status close_content(void *opaque, const char *name, hunch_error *error);

static buffer *text_for(void *opaque)
{
    xlsx *file = opaque;
    if (file->is_in_formula)
        return &file->formula;
    return file->is_in_text && !file->is_in_reading ? &file->text : NULL;
}

static const xml_reader LISTING = {open_listing}, CONTENT = {open_content, close_content, text_for};

/* XlsxWriter, and so pandas, stores 0 for every formula and asks for the workbook to be calculated
 * when it is opened. Only the rest of the sheet tells that from a true 0. */
static hunch_status settle_zero(xlsx *file, hunch_error *error)
{
    xlsx survey = {.book = file->book, .is_surveying = true};
    const size_t unpacked = file->book->unpacked;
    file->book->unpacked = 0; /* the part has been counted */
    hunch_status status = workbook_parse(file->book, file->sheet_part, &CONTENT, &survey, error);
    file->book->unpacked = unpacked;
    file->zero = survey.has_other_results ? ZERO_IS_RESULT : ZERO_IS_PLACEHOLDER;
    if (survey.text.failed || survey.formula.failed)
        status = FAIL_MEMORY(error);
    buffer_free(&survey.text);
    buffer_free(&survey.formula);
    return status;
}

static hunch_status close_cell(xlsx *file, hunch_error *error)
{
    workbook *book = file->book;
    if (file->text.failed || file->formula.failed)
        return FAIL_MEMORY(error);
    if (file->zero == ZERO_IS_IN_DOUBT && has_zero_result(file))
        TRY(settle_zero(file, error));
    const gap_kind gap = gap_of_cell(file);
    if (gap != GAP_NONE)
        gap_spell(&file->text, gap);
    else if (file->text.size > 0)
        TRY(spell_value(file, error));
    TRY(workbook_put(book, file->row_number, file->column, &file->text, error));
    book->has_results |= book->is_wanted && file->has_formula && gap < GAP_NO_RESULT;
    return workbook_mark_gap(book, gap, file->row_number, file->column++, error);
}

static hunch_status close_content(void *opaque, const char *name, hunch_error *error)
{
    xlsx *file = opaque;
    file->is_in_text = file->is_in_formula = false;
    file->is_in_reading = file->is_in_reading && !xml_is(name, "rPh");
    if (file->is_surveying) {
        file->has_other_results |=
            xml_is(name, "c") && file->has_formula && !lacks_result(file) && !has_zero_result(file);
        return HUNCH_OK;
    }
    if (xml_is(name, "si"))
        return keep_shared(file, error);
    return xml_is(name, "c") ? close_cell(file, error) : HUNCH_OK;
}

static hunch_status read_sheet(xlsx *file, const json_t *listed, hunch_error *error)
{
    buffer *name = &file->text;
    buffer_resize(name, 0);
    buffer_add_text(name, json_string_value(json_array_get(listed, 0)));
    xlsx_unescape(name);
    if (name->failed)
        return FAIL_MEMORY(error);
    TRY(workbook_begin_sheet(file->book, buffer_text(name), json_is_true(json_array_get(listed, 2)),
                             error));
    file->sheet_part =
        relationships_by_id(&file->parts, json_string_value(json_array_get(listed, 1)));
    if (!file->book->is_wanted || !file->sheet_part)
        return HUNCH_OK;
    file->row_number = 0;
    file->has_drawing = false;
    file->zero = file->asks_for_recalculation ? ZERO_IS_IN_DOUBT : ZERO_IS_RESULT;
    TRY(workbook_parse(file->book, file->sheet_part, &CONTENT, file, error));
    return file->has_drawing ? xlsx_mark_drawn_pictures(file->book, file->sheet_part, error)
                             : HUNCH_OK;
}

static hunch_status read_parts(xlsx *file, const char *main_part, hunch_error *error)
{
    workbook *book = file->book;
    TRY(workbook_parse(book, main_part, &LISTING, file, error));
    if (json_array_size(file->sheets) == 0)
        return HUNCH_OK;
    TRY(relationships_read(&file->parts, book, main_part, error));
    if (file->parts.by_id.count == 0)
        return FAIL(error, HUNCH_INVALID,
                    "the workbook is damaged: it does not say where its sheets are");
    const char *styles = relationships_find(&file->parts, book, "styles", "xl/styles.xml");
    const char *shared =
        relationships_find(&file->parts, book, "sharedStrings", "xl/sharedStrings.xml");
    if (styles)
        TRY(xlsx_styles_read(&file->styles, book, styles, error));
    if (shared)
        TRY(workbook_parse(book, shared, &CONTENT, file, error));
    TRY(rich_values_read(&file->rich, book, &file->parts, error));
    for (size_t i = 0; i < json_array_size(file->sheets); i++)
        TRY(read_sheet(file, json_array_get(file->sheets, i), error));
    return HUNCH_OK;
}

hunch_status xlsx_read(workbook *book, const char *main_part, hunch_error *error)
{
    xlsx file = {.book = book, .sheets = json_array()};
    const hunch_status status =
        file.sheets ? read_parts(&file, main_part, error) : FAIL_MEMORY(error);
    relationships_free(&file.parts);
    json_decref(file.sheets);
    buffer_free(&file.shared);
    buffer_free(&file.starts);
    xlsx_styles_free(&file.styles);
    rich_values_free(&file.rich);
    buffer_free(&file.text);
    buffer_free(&file.formula);
    return status;
}
