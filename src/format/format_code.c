#include "format/format_code.h"

#include "base/memory.h"
#include "base/text.h"

static char lowered(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

static size_t run_of_letter(const char *code)
{
    size_t size = 0;
    while (code[size] && lowered(code[size]) == lowered(*code))
        size++;
    return size;
}

static size_t character_size(const char *code)
{
    int32_t character;
    return *code ? text_next(code, &character) : 0;
}

static const char *take(piece *out, piece_kind kind, const char *code, size_t size)
{
    *out = (piece){kind, {code, size}};
    return code + size;
}

static const char *read_enclosed(piece *out, const char *code)
{
    const char *end =
        take(out, PIECE_QUOTED, code + 1, strcspn(code + 1, *code == '"' ? "\"" : "]"));
    if (*code == '[') {
        const char letter = lowered(code[1]);
        out->is_elapsed =
            strspn(code + 1, "hHmMsS") > 0 && run_of_letter(code + 1) == out->text.size;
        out->kind = strspn(code + 1, "<=>") ? PIECE_CONDITION
                    : !out->is_elapsed      ? PIECE_UNSEEN
                    : letter == 'h'         ? PIECE_HOUR
                    : letter == 'm'         ? PIECE_MINUTE
                                            : PIECE_SECOND;
    }
    return end + (*end != '\0');
}

/* The letters e and g are the year and the name of an era, and aaa is the weekday in Japan. */
static const char *read_letters(piece *out, const char *code)
{
    const size_t size = run_of_letter(code);
    const char *after_half_day = text_after(code, "AM/PM");
    if (after_half_day || (after_half_day = text_after(code, "A/P")))
        return take(out, PIECE_HALF_DAY, code, (size_t)(after_half_day - code));
    switch (lowered(*code)) {
    case 'y':
    case 'e':
        return take(out, PIECE_YEAR, code, size);
    case 'g':
        return take(out, PIECE_UNSEEN, code, size);
    case 'm':
        return take(out, PIECE_MONTH, code, size);
    case 'd':
        return take(out, size > 2 ? PIECE_WEEKDAY : PIECE_DAY, code, size);
    case 'a':
        return take(out, size > 2 ? PIECE_WEEKDAY : PIECE_CHARACTER, code, size);
    case 'h':
        return take(out, PIECE_HOUR, code, size);
    case 's':
        return take(out, PIECE_SECOND, code, size);
    default:
        return take(out, PIECE_CHARACTER, code, character_size(code));
    }
}

static const char *read_piece(piece *out, const format_section *so_far, const char *code)
{
    const bool is_number = section_has(so_far, PIECE_DIGITS);
    if (*code == '"' || *code == '[')
        return read_enclosed(out, code);
    if (strchr("\\_*", *code))
        return take(out, *code == '\\' ? PIECE_CHARACTER : PIECE_UNSEEN, code + 1,
                    character_size(code + 1));
    if (section_has(so_far, PIECE_SECOND) && strchr(".,", *code) && code[1] == '0')
        return take(out, PIECE_FRACTION, code + 1, strspn(code + 1, "0"));
    if (section_is_moment(so_far))
        return read_letters(out, code);
    if (text_after(code, "General"))
        return take(out, PIECE_DIGITS, code, strlen("General"));
    if (is_number && (text_after(code, "E+") || text_after(code, "E-")))
        return take(out, PIECE_DIGITS, code, 2);
    if (strchr("0#?@", *code))
        return take(out, PIECE_DIGITS, code, strspn(code, "0#?@"));
    if (*code == '%' || (*code == ',' && is_number))
        return take(out, *code == '%' ? PIECE_PERCENT : PIECE_SCALE, code, 1);
    /* Scripts write 0 days, and leave the quotes out. */
    return is_number ? take(out, PIECE_CHARACTER, code, character_size(code))
                     : read_letters(out, code);
}

/* An m is the minute after an hour or before a second, and else the month. */
static void find_minutes(format_section *section)
{
    piece *previous = NULL;
    for (piece *each = section->pieces; each < section->pieces + section->count; each++) {
        if (each->kind < PIECE_YEAR)
            continue;
        if (previous && previous->kind == PIECE_HOUR && each->kind == PIECE_MONTH &&
            each->text.size <= 2)
            each->kind = PIECE_MINUTE;
        if (previous && previous->kind == PIECE_MONTH && each->kind == PIECE_SECOND)
            previous->kind = PIECE_MINUTE;
        previous = each;
    }
    section->kinds = 0;
    for (size_t i = 0; i < section->count; i++)
        section->kinds |= 1U << section->pieces[i].kind;
}

const char *format_section_read(format_section *out, const char *code)
{
    out->count = out->kinds = 0;
    while (*code && *code != ';') {
        piece next;
        code = read_piece(&next, out, code);
        if (out->count < MOST_PIECES) {
            out->pieces[out->count++] = next;
            out->kinds |= 1U << next.kind;
        }
    }
    find_minutes(out);
    return *code ? code + 1 : NULL;
}
