#include "format/xlsx_styles.h"

#include "format/number_format.h"

/* Excel allows 255 characters. A code is read again for each cell, so a longer one is dropped. */
enum { LONGEST_CODE = 1023 };

static void define(xlsx_styles *styles, const char *id, const char *code)
{
    code = strlen(code) > LONGEST_CODE ? "" : code;
    styles->codes.failed |= !map_set(&styles->by_id, id, styles->codes.size);
    buffer_add(&styles->codes, code, strlen(code) + 1);
}

static hunch_status on_open(void *opaque, const char *name, const char **attributes,
                            hunch_error *error)
{
    xlsx_styles *styles = opaque;
    const char *id = xml_attribute(attributes, "numFmtId");
    if (xml_is(name, "cellXfs") || xml_is(name, "cellStyleXfs")) {
        styles->is_in_cell_styles = xml_is(name, "cellXfs");
    } else if (xml_is(name, "numFmt")) {
        define(styles, id, xml_attribute(attributes, "formatCode"));
    } else if (xml_is(name, "xf") && styles->is_in_cell_styles) {
        if (!map_has(&styles->by_id, id))
            define(styles, id, number_format_built_in(xml_count(id, 0)));
        index_add(&styles->starts, map_get(&styles->by_id, id));
    }
    return styles->codes.failed || styles->starts.failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

hunch_status xlsx_styles_read(xlsx_styles *out, workbook *book, const char *part,
                              hunch_error *error)
{
    return workbook_parse(book, part, &(xml_reader){on_open}, out, error);
}

const char *xlsx_styles_code(const xlsx_styles *styles, size_t index)
{
    const size_t start = index_at(&styles->starts, index);
    return start == HUNCH_NONE ? "" : styles->codes.bytes + start;
}

void xlsx_styles_free(xlsx_styles *styles)
{
    buffer_free(&styles->codes);
    map_free(&styles->by_id);
    buffer_free(&styles->starts);
}
