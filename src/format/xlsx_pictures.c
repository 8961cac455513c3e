#include "format/xlsx_pictures.h"

#include "base/memory.h"
#include "base/text.h"
#include "format/workbook_gaps.h"

static hunch_status open_rich(void *opaque, const char *name, const char **attributes,
                              hunch_error *error)
{
    rich_values *known = opaque;
    const char *type = xml_attribute(attributes, "t");
    if (xml_is(name, "valueMetadata") || xml_is(name, "cellMetadata"))
        known->are_blocks_of_values = xml_is(name, "valueMetadata");
    else if (xml_is(name, "rc") && known->are_blocks_of_values)
        index_add(&known->blocks, xml_count(xml_attribute(attributes, "v"), HUNCH_NONE));
    else if (xml_is(name, "rvb"))
        index_add(&known->values, xml_count(xml_attribute(attributes, "i"), HUNCH_NONE));
    else if (xml_is(name, "rv"))
        index_add(&known->structures, xml_count(xml_attribute(attributes, "s"), HUNCH_NONE));
    else if (xml_is(name, "s"))
        index_add(&known->are_pictures,
                  text_same(type, "_localImage") || text_same(type, "_webImage"));
    return known->blocks.failed || known->values.failed || known->structures.failed ||
                   known->are_pictures.failed
               ? FAIL_MEMORY(error)
               : HUNCH_OK;
}

hunch_status rich_values_read(rich_values *out, workbook *book, const relationships *of_workbook,
                              hunch_error *error)
{
    static const char *const types[] = {"sheetMetadata", "rdRichValue", "rdRichValueStructure"};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        const char *part = relationships_find(of_workbook, book, types[i], NULL);
        if (part)
            TRY(workbook_forgive(workbook_parse(book, part, &(xml_reader){open_rich}, out, error)));
    }
    return HUNCH_OK;
}

bool rich_value_is_picture(const rich_values *known, size_t number)
{
    const size_t value = index_at(&known->values, index_at(&known->blocks, number - 1));
    return index_at(&known->are_pictures, index_at(&known->structures, value)) != 0;
}

void rich_values_free(rich_values *known)
{
    buffer_free(&known->blocks);
    buffer_free(&known->values);
    buffer_free(&known->structures);
    buffer_free(&known->are_pictures);
}

typedef struct drawing {
    workbook *book;
    size_t row, column; /* of the corner of the shape in hand, from 0 */
    bool is_in_corner;
    buffer text;
} drawing;

static hunch_status open_drawn(void *opaque, const char *name, const char **attributes,
                               hunch_error *error)
{
    (void)attributes;
    drawing *shape = opaque;
    buffer_resize(&shape->text, 0);
    shape->is_in_corner = shape->is_in_corner || xml_is(name, "from");
    return xml_is(name, "pic")
               ? workbook_mark_gap(shape->book, GAP_PICTURE, shape->row + 1, shape->column, error)
               : HUNCH_OK;
}

static hunch_status close_drawn(void *opaque, const char *name, hunch_error *error)
{
    drawing *shape = opaque;
    if (shape->is_in_corner && (xml_is(name, "row") || xml_is(name, "col")))
        *(xml_is(name, "row") ? &shape->row : &shape->column) =
            xml_count(buffer_text(&shape->text), 0);
    shape->is_in_corner = shape->is_in_corner && !xml_is(name, "from");
    return shape->text.failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

static buffer *text_for(void *opaque)
{
    drawing *shape = opaque;
    return shape->is_in_corner ? &shape->text : NULL;
}

hunch_status xlsx_mark_drawn_pictures(workbook *book, const char *sheet_part, hunch_error *error)
{
    relationships of_sheet = {0};
    drawing shape = {.book = book};
    hunch_status status = relationships_read(&of_sheet, book, sheet_part, error);
    const char *part = relationships_find(&of_sheet, book, "drawing", NULL);
    if (status == HUNCH_OK && part)
        status = workbook_parse(book, part, &(xml_reader){open_drawn, close_drawn, text_for},
                                &shape, error);
    relationships_free(&of_sheet);
    buffer_free(&shape.text);
    return workbook_forgive(status);
}
