/* Which thing each photo is of, by the name of its file. */
#ifndef FORMAT_PHOTOS_H
#define FORMAT_PHOTOS_H

#include "deck/deck.h"

/* The thing whose picture names that file, with or without its folder and ending; or else the thing
 * with the file's name, as "anna_maria.JPG" has Anna Maria's. HUNCH_NONE if there is none. */
hunch_status photo_find_thing(size_t *out, const hunch_deck *deck, const char *file,
                              hunch_error *error);

/* Appends the name that the file suggests for a new thing. */
void photo_add_name(buffer *out, const char *file);

/* Whether a picture is a data URL, and not the name of a file or of a stored picture. */
bool picture_is_inline(const char *picture);

#endif
