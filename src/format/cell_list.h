/* The values in one cell: "red, green", or a list as programs print one, "['red', 'green']". */
#ifndef FORMAT_CELL_LIST_H
#define FORMAT_CELL_LIST_H

#include "format/lines.h"

typedef struct cell_list {
    span rest;
    char separator; /* or NUL if the cell is one value */
    bool has_quotes;
} cell_list;

bool cell_list_is_bracketed(const char *text);

/* A list in brackets is always split, at its commas. */
cell_list cell_list_open(const char *text, char separator);

/* Takes the next value that is not empty. A separator between parentheses is part of a value. */
bool cell_list_next(span *out, cell_list *from);

#endif
