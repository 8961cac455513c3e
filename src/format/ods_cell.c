#include "format/ods_cell.h"

#include "base/memory.h"
#include "base/text.h"
#include "format/moment.h"
#include "format/number_format.h"
#include "format/words.h"

#include <math.h>

static const char DIGITS[] = "0123456789";

void ods_cell_open(ods_cell *in_hand, const char **attributes)
{
    static const struct {
        const char *name, *attribute;
        ods_type type;
    } types[] = {{"string", "string-value", ODS_TEXT},      {"float", "value", ODS_NUMBER},
                 {"currency", "value", ODS_NUMBER},         {"percentage", "value", ODS_PERCENTAGE},
                 {"boolean", "boolean-value", ODS_BOOLEAN}, {"date", "date-value", ODS_DATE},
                 {"time", "time-value", ODS_TIME}};
    const char *formula = xml_attribute(attributes, "formula");
    *in_hand = (ods_cell){.has_formula = *formula != '\0',
                          .is_picture_formula = formula_shows_picture(formula),
                          .value = in_hand->value,
                          .shown = in_hand->shown};
    buffer_resize(&in_hand->value, 0);
    buffer_resize(&in_hand->shown, 0);
    /* LibreOffice calls an error a string, and corrects that in a second attribute of the name. */
    for (const char **each = attributes; *each; each += 2)
        in_hand->is_error |= xml_is(each[1], "error") && strstr(each[0], "value-type");
    const char *type = xml_attribute(attributes, "value-type");
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        if (xml_is(type, types[i].name)) {
            in_hand->type = types[i].type;
            buffer_add_text(&in_hand->value, xml_attribute(attributes, types[i].attribute));
        }
    }
}

/* Older programs store an error as 0, and show "#DIV/0!" or "Err:502", in any language. */
static bool shows_error(const ods_cell *in_hand)
{
    const char *shown = buffer_text(&in_hand->shown);
    return in_hand->has_formula && in_hand->type != ODS_TEXT &&
           (text_after(shown, "Err:") || (*shown == '#' && !strchr("# 0123456789", shown[1])));
}

static gap_kind gap_of(const ods_cell *in_hand)
{
    if (in_hand->is_picture_formula)
        return GAP_PICTURE;
    if (in_hand->is_error || shows_error(in_hand))
        return GAP_ERROR;
    const bool has_result =
        in_hand->has_paragraph || in_hand->value.size > 0 || in_hand->type == ODS_TEXT;
    return in_hand->has_formula && !has_result ? GAP_NO_RESULT : GAP_NONE;
}

/* "1.5 M" is stored as 1500000, which is then not in that unit. */
static bool is_scaled(const ods_cell *in_hand)
{
    quantity stored, shown;
    double largest = 0;
    for (const char *mark = ".,"; *mark; mark++)
        if (word_quantity(&shown, buffer_text(&in_hand->shown), *mark))
            largest = fmax(largest, fabs(shown.value));
    return word_quantity(&stored, buffer_text(&in_hand->value), '.') &&
           fabs(stored.value) > 100 * (largest + 1);
}

static void spell_number(ods_cell *in_hand)
{
    quantity shown;
    const bool has_unit = word_any_quantity(&shown, buffer_text(&in_hand->shown)) && *shown.unit &&
                          !is_scaled(in_hand);
    number_spell(&in_hand->value, has_unit ? shown.unit : "", in_hand->type == ODS_PERCENTAGE);
}

/* The size of a time such as "6:30:15 PM" in the text, or 0. */
static size_t find_time(const char **start, const char *text)
{
    const char *colon = strchr(text, ':');
    if (!colon || strspn(colon + 1, DIGITS) == 0)
        return 0;
    for (*start = colon; *start > text && strchr(DIGITS, (*start)[-1]);)
        --*start;
    const char *end = colon;
    while (*end && strchr(":.", *end) && strspn(end + 1, DIGITS) > 0)
        end += 1 + strspn(end + 1, DIGITS);
    end += text_after(end, " AM") || text_after(end, " PM") ? strlen(" AM") : 0;
    return (size_t)(end - *start);
}

/* As in moment_format.h. False if the cell shows only a part, such as the year or the time. */
static bool spell_date(ods_cell *in_hand)
{
    const char *shown = buffer_text(&in_hand->shown), *time = shown;
    const size_t time_size = find_time(&time, shown), size = in_hand->shown.size;
    const size_t digits_before = strcspn(shown, DIGITS);
    double days;
    if (size == 0) {
        number_format_apply_to_iso(&in_hand->value, "");
        return true;
    }
    if (digits_before == size || (size <= 4 && strspn(shown, DIGITS) == size) ||
        (shown + digits_before == time && time + time_size == shown + size))
        return false;
    if (moment_read(&days, buffer_text(&in_hand->value)) == MOMENT_DATE) {
        buffer_resize(&in_hand->value, 0);
        moment_add_date(&in_hand->value, days);
        if (time_size > 0 && days > floor(days))
            buffer_format(&in_hand->value, " %.*s", (int)time_size, time);
    }
    return true;
}

/* A value is taken as stored, since what is shown may be rounded or in any language. */
static const buffer *spell(ods_cell *in_hand, const map *labels)
{
    switch (in_hand->type) {
    case ODS_NUMBER:
    case ODS_PERCENTAGE:
        if (map_has(labels, buffer_text(&in_hand->shown)))
            return &in_hand->shown;
        spell_number(in_hand);
        break;
    case ODS_DATE:
        if (!spell_date(in_hand))
            return &in_hand->shown;
        break;
    case ODS_BOOLEAN:
        break;
    default:
        if (in_hand->shown.size > 0)
            return &in_hand->shown;
        if (in_hand->type == ODS_TIME)
            number_format_apply_to_iso(&in_hand->value, "");
    }
    return in_hand->value.size > 0 ? &in_hand->value : &in_hand->shown;
}

hunch_status ods_cell_close(const char **text, gap_kind *gap, ods_cell *in_hand, const map *labels,
                            hunch_error *error)
{
    if (in_hand->shown.size > 0)
        buffer_resize(&in_hand->shown, text_collapse_spaces(in_hand->shown.bytes));
    *gap = gap_of(in_hand);
    if (*gap != GAP_NONE)
        gap_spell(&in_hand->value, *gap);
    *text = buffer_text(*gap == GAP_NONE ? spell(in_hand, labels) : &in_hand->value);
    if (*gap == GAP_NONE && in_hand->has_picture)
        *gap = GAP_PICTURE;
    return in_hand->value.failed || in_hand->shown.failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

void ods_cell_free(ods_cell *in_hand)
{
    buffer_free(&in_hand->value);
    buffer_free(&in_hand->shown);
}
