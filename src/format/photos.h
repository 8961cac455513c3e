/* Which thing each photo is of, by the name of its file. */
#ifndef FORMAT_PHOTOS_H
#define FORMAT_PHOTOS_H

#include "deck/deck.h"

/* The thing whose picture names that file, with or without its folder and ending; or else the thing
 * with the file's name, as "anna_maria.JPG" has Anna Maria's. That is for `number` 1. A second
 * photo of that name is of "anna maria (2)", and so on. If there is no such thing, `out` is
 * HUNCH_NONE and `name` is what to call it. */
hunch_status photo_find_namesake(size_t *out, buffer *name, const hunch_deck *deck,
                                 const char *file, size_t number, hunch_error *error);

/* Whether a picture is a data URL, and not the name of a file or of a stored picture. */
bool picture_is_inline(const char *picture);

#endif
