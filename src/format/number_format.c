#include "format/number_format.h"

#include "base/memory.h"
#include "base/text.h"
#include "format/moment.h"
#include "format/moment_format.h"
#include "format/words.h"

#include <stdio.h>

/* A fourth section is for texts. */
enum { NUMBER_SECTIONS = 3 };

const char *number_format_built_in(size_t id)
{
    /* Those from 27 to 36 and from 50 on are East Asian and Thai. Some of them are a time in one
     * country and a date in the next. */
    static const char date[] = "y-m-d", either[] = "[<1]h:mm;y-m-d";
    static const struct {
        size_t first, last;
        const char *code;
    } known[] = {
        {9, 10, "0%"},          {14, 17, date},
        {18, 18, "h:mm AM/PM"}, {19, 19, "h:mm:ss AM/PM"},
        {20, 20, "h:mm"},       {21, 21, "h:mm:ss"},
        {22, 22, "y-m-d h:mm"}, {27, 31, date},
        {32, 32, "h:mm"},       {33, 33, "h:mm:ss"},
        {34, 36, either},       {45, 45, "mm:ss"},
        {46, 46, "[h]:mm:ss"},  {47, 47, "mm:ss.0"},
        {50, 58, either},       {67, 68, "0%"},
        {71, 74, date},         {75, 75, "h:mm"},
        {76, 76, "h:mm:ss"},    {77, 77, "y-m-d h:mm"},
        {78, 78, "mm:ss"},      {79, 79, "[h]:mm:ss"},
        {80, 80, "mm:ss.0"},    {81, 81, date},
    };
    for (size_t i = 0; i < COUNT_OF(known); i++)
        if (id >= known[i].first && id <= known[i].last)
            return known[i].code;
    return "";
}

static void spell(buffer *text, double value, const char *unit)
{
    const number_text spelled = word_of_number(value);
    /* Three decimals would look like thousands. */
    const char *point = strchr(spelled.text, '.');
    buffer_resize(text, 0);
    buffer_format(text, "%s%s%s%s", spelled.text,
                  point && strspn(point + 1, "0123456789") == 3 && !point[4] ? "0" : "",
                  *unit && strcmp(unit, "%") != 0 ? " " : "", unit);
}

void number_spell(buffer *text, const char *unit, bool is_in_hundredths)
{
    quantity number;
    if (word_quantity(&number, buffer_text(text), '.'))
        spell(text, is_in_hundredths ? 100 * number.value : number.value,
              is_in_hundredths ? "%" : unit);
}

bool number_is_label(const char *shown)
{
    size_t letters = 0;
    for (int32_t code; *shown;) {
        shown += text_next(shown, &code);
        /* One character is a word in East Asia. */
        letters += !text_is_letter(code) ? 0 : code >= 0x2E80 ? 2 : 1;
    }
    return letters > 1;
}

/* The text after the last digit, or "" if there is no room for it. */
static void copy_ending(char *out, size_t room, const format_section *section)
{
    size_t size = 0;
    bool is_meant = false; /* rather than a bracket or a dash that lines numbers up */
    for (const piece *each = section->pieces; each < section->pieces + section->count; each++) {
        if (each->kind == PIECE_DIGITS)
            size = is_meant = 0;
        if (each->kind != PIECE_QUOTED && each->kind != PIECE_CHARACTER)
            continue;
        is_meant |= each->kind == PIECE_QUOTED || !strchr(" ()-+./:123456789", *each->text.text);
        if (size + each->text.size < room)
            memcpy(out + size, each->text.text, each->text.size);
        size += each->text.size;
    }
    out[is_meant && size < room ? size : 0] = '\0';
    text_collapse_spaces(out);
}

/* "1.5 M" is stored as 1500000, which is then not in that unit. */
static bool is_scaled(const format_section *section)
{
    for (size_t i = section->count; i-- > 0 && section->pieces[i].kind != PIECE_DIGITS;)
        if (section->pieces[i].kind == PIECE_SCALE)
            return true;
    return false;
}

static bool meets(double value, span condition)
{
    char text[48];
    quantity bound;
    snprintf(text, sizeof text, "%.*s", (int)condition.size, condition.text);
    return word_quantity(&bound, text + strspn(text, "<=> "), '.') &&
           strchr(text, value < bound.value   ? '<'
                        : value > bound.value ? '>'
                                              : '=');
}

/* Unless conditions say otherwise, the sections are for above, below and at zero. */
static const format_section *section_for(double value, const format_section *sections, size_t count)
{
    if (!section_has(&sections[0], PIECE_CONDITION))
        return &sections[value < 0 && count > 1 ? 1 : value == 0 && count > 2 ? 2 : 0];
    for (const format_section *each = sections; each < sections + count; each++) {
        size_t i = 0;
        while (i < each->count && each->pieces[i].kind != PIECE_CONDITION)
            i++;
        if (i == each->count || meets(value, each->pieces[i].text))
            return each;
    }
    return NULL;
}

static bool spell_moment(buffer *text, const format_section *format, double value, bool from_1904)
{
    enum { START_OF_1904 = 1462, MARCH_OF_1900 = 60 };
    /* Excel counts a 29 February 1900, which never was. */
    const double first_day = from_1904 ? START_OF_1904 : value >= 1 && value < MARCH_OF_1900;
    if (!moment_is_in_calendar(first_day + value))
        return false;
    buffer_resize(text, 0);
    moment_add_formatted(text, format, first_day + value, first_day);
    return true;
}

void number_format_apply(buffer *text, const char *code, bool counts_from_1904)
{
    quantity number;
    if (!word_quantity(&number, buffer_text(text), '.'))
        return;
    format_section sections[NUMBER_SECTIONS];
    size_t count = 0;
    /* The first that shows the value speaks for all, so that a column keeps to one unit. */
    const format_section *usual = NULL;
    do {
        format_section *section = &sections[count++];
        code = format_section_read(section, code);
        if (!usual && (section_has(section, PIECE_DIGITS) || section_is_moment(section)))
            usual = section;
    } while (code && count < NUMBER_SECTIONS);
    const format_section *own = section_for(number.value, sections, count);
    if (usual && own && number.value >= 0 &&
        (section_is_moment(own) || (section_is_moment(usual) && section_has(own, PIECE_DIGITS))))
        usual = own;
    if (usual && section_is_moment(usual) &&
        spell_moment(text, usual, number.value, counts_from_1904))
        return;
    char unit[15] = "", label[128] = "";
    if (usual && !section_is_moment(usual) && !is_scaled(usual))
        copy_ending(unit, sizeof unit, usual);
    if (!usual && own)
        copy_ending(label, sizeof label, own);
    if (number_is_label(label)) {
        buffer_resize(text, 0);
        buffer_add_text(text, label);
    } else if (usual && section_has(usual, PIECE_PERCENT)) {
        spell(text, 100 * number.value, "%");
    } else {
        spell(text, number.value, unit);
    }
}

void number_format_apply_to_iso(buffer *text, const char *code)
{
    double days;
    const moment_kind kind = moment_read(&days, buffer_text(text));
    if (kind == MOMENT_NONE)
        return;
    format_section format;
    format_section_read(&format, code);
    if (!section_is_moment(&format))
        format_section_read(&format, kind == MOMENT_DATE ? "y-m-d hh:mm:ss" : "[hh]:mm:ss");
    buffer_resize(text, 0);
    moment_add_formatted(text, &format, days, 0);
}
