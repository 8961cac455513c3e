#include "format/ods_labels.h"

#include "base/text.h"
#include "format/number_format.h"

static hunch_status check_memory(const ods_labels *labels, hunch_error *error)
{
    return labels->texts.failed || labels->name.failed || labels->text.failed ||
                   labels->sections.failed
               ? FAIL_MEMORY(error)
               : HUNCH_OK;
}

/* Each section of a format is a style, and the last one maps to the others. */
static hunch_status on_open(void *opaque, const char *name, const char **attributes,
                            hunch_error *error)
{
    ods_labels *labels = opaque;
    labels->is_in_text = labels->is_in_style && xml_is(name, "text");
    if (xml_is(name, "number-style") || xml_is(name, "text-style")) {
        labels->is_in_style = true;
        labels->has_digits = false;
        buffer_resize(&labels->name, 0);
        buffer_resize(&labels->text, 0);
        buffer_resize(&labels->sections, 0);
        buffer_add_text(&labels->name, xml_attribute(attributes, "name"));
    } else if (labels->is_in_style && xml_is(name, "map")) {
        const size_t text =
            map_get(&labels->wordy_styles, xml_attribute(attributes, "apply-style-name"));
        labels->has_digits |= text == HUNCH_NONE;
        index_add(&labels->sections, text);
    } else if (xml_is(name, "number") || xml_is(name, "scientific-number") ||
               xml_is(name, "fraction")) {
        labels->has_digits = true;
    }
    return check_memory(labels, error);
}

static hunch_status on_close(void *opaque, const char *name, hunch_error *error)
{
    enum { LONGEST_LABEL = 127 };
    ods_labels *labels = opaque;
    labels->is_in_text = false;
    if (!xml_is(name, "number-style") && !xml_is(name, "text-style"))
        return HUNCH_OK;
    labels->is_in_style = false;
    if (labels->has_digits || labels->text.size > LONGEST_LABEL)
        return HUNCH_OK;
    if (labels->text.bytes)
        buffer_resize(&labels->text, text_collapse_spaces(labels->text.bytes));
    const size_t own = labels->texts.size, mapped = labels->sections.size / sizeof own;
    labels->texts.failed |= !map_set(&labels->wordy_styles, buffer_text(&labels->name), own);
    buffer_add(&labels->texts, buffer_text(&labels->text), labels->text.size + 1);
    index_add(&labels->sections, own);
    TRY(check_memory(labels, error));
    /* A style that maps to none may be a section of a format whose others have digits. */
    for (size_t i = 0; mapped > 0 && i <= mapped; i++) {
        const char *word = labels->texts.bytes + index_at(&labels->sections, i);
        if (number_is_label(word) && !map_set(&labels->words, word, 0))
            return FAIL_MEMORY(error);
    }
    return HUNCH_OK;
}

static buffer *text_for(void *opaque)
{
    ods_labels *labels = opaque;
    return labels->is_in_text ? &labels->text : NULL;
}

const xml_reader ODS_LABELS = {on_open, on_close, text_for};

void ods_labels_free(ods_labels *labels)
{
    map_free(&labels->words);
    map_free(&labels->wordy_styles);
    buffer_free(&labels->texts);
    buffer_free(&labels->name);
    buffer_free(&labels->text);
    buffer_free(&labels->sections);
}
