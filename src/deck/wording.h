/* Questions that Hunch worded itself, and can word again in another language. Each remembers what
 * it was made from: a heading ("hat"), a heading and a value ("hair=red"), or a heading and a limit
 * ("height>150 cm"). */
#ifndef DECK_WORDING_H
#define DECK_WORDING_H

#include "deck/deck.h"

/* Remembers the heading, unless the question is that heading word for word. */
hunch_status deck_note_heading(hunch_deck *deck, size_t question, const buffer *heading,
                               hunch_error *error);

/* Sets the language, and words again each question that still reads as Hunch made it. */
hunch_status deck_change_language(hunch_deck *deck, const char *tag, hunch_error *error);

#endif
