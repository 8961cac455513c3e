/* QR codes, for a page and for a terminal. */
#ifndef API_QR_H
#define API_QR_H

#include "base/buffer.h"

hunch_status qr_add_svg(buffer *out, const char *text, hunch_error *error);

/* Two rows to a line, with the light squares as blocks, so it reads on a dark background. */
hunch_status qr_add_blocks(buffer *out, const char *text, hunch_error *error);

#endif
