/* Telling JSON from the other texts that hold decks and trees. */
#ifndef FORMAT_JSON_TEXT_H
#define FORMAT_JSON_TEXT_H

#include "format/lines.h"

/* Whether the text is meant as JSON, perhaps below a title. `out` starts where the JSON does. */
bool json_text_find(lines *out, lines text);

#endif
