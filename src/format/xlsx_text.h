/* The escapes with which xlsx writes what XML cannot hold: _x000D_ is a carriage return. */
#ifndef FORMAT_XLSX_TEXT_H
#define FORMAT_XLSX_TEXT_H

#include "base/buffer.h"

/* Undoes them in place. A control that breaks a line becomes a space, and others are dropped, since
 * the sheet shows nothing for them. */
void xlsx_unescape(buffer *text);

#endif
