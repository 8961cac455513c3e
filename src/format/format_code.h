/* The pieces of a spreadsheet's number format, such as [Red]0.0" kg";"none" or h:mm AM/PM. */
#ifndef FORMAT_FORMAT_CODE_H
#define FORMAT_FORMAT_CODE_H

#include "format/lines.h"

typedef enum piece_kind {
    PIECE_UNSEEN, /* a colour, a locale or padding */
    PIECE_CONDITION,
    PIECE_QUOTED,
    PIECE_CHARACTER, /* shown as it is */
    PIECE_DIGITS,
    PIECE_PERCENT,
    PIECE_SCALE, /* a comma after the digits, which shows thousands */
    PIECE_YEAR,
    PIECE_MONTH,
    PIECE_DAY,
    PIECE_WEEKDAY,
    PIECE_HOUR,
    PIECE_MINUTE,
    PIECE_SECOND,
    PIECE_FRACTION, /* of a second */
    PIECE_HALF_DAY
} piece_kind;

typedef struct piece {
    piece_kind kind;
    span text;       /* without its quotes, brackets or backslash */
    bool is_elapsed; /* [h] goes on beyond 24 */
} piece;

enum { MOST_PIECES = 64 };

/* What stands between semicolons. */
typedef struct format_section {
    piece pieces[MOST_PIECES];
    size_t count;
    unsigned kinds; /* a bit for each kind among the pieces */
} format_section;

/* Reads the first section. Returns the code of the next, or NULL after the last. */
const char *format_section_read(format_section *out, const char *code);

static inline bool section_has(const format_section *section, piece_kind kind)
{
    return section->kinds >> kind & 1;
}

static inline bool section_is_moment(const format_section *section)
{
    return section->kinds >> PIECE_YEAR != 0;
}

#endif
