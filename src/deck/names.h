/* From what players type, and what lessons recorded, to the things and questions of a deck.
 * Each look-up sets HUNCH_NONE when nothing matches. */
#ifndef DECK_NAMES_H
#define DECK_NAMES_H

#include "deck/deck.h"

/* By key, or else by name or alias: a newer base may have given the same thing another key. */
hunch_status deck_match_thing(size_t *out, const hunch_deck *deck, const char *key,
                              const char *name, hunch_error *error);

/* By key, or else by text. */
hunch_status deck_match_question(size_t *out, const hunch_deck *deck, const char *key,
                                 const char *text, hunch_error *error);

/* The thing that an unknown name could be a typo for. A known name has no near miss. */
hunch_status deck_near_miss(size_t *out, const hunch_deck *deck, const char *name,
                            hunch_error *error);

/* Lists the things with a name or alias that starts with the text, then those with a later word
 * that does. `count` comes as the room in `out`, and leaves as the number listed. */
hunch_status deck_complete(size_t *out, size_t *count, const hunch_deck *deck, const char *start,
                           hunch_error *error);

/* Splits "an okapi", in place, into a thing's article and name. "The Hague" stays whole. */
deck_thing thing_from_phrase(char *phrase);

/* Appends the name as it follows "Is it": "an owl", "water". Only in English is an article guessed.
 */
void thing_add_phrase(buffer *out, const deck_thing *thing, const char *language_tag);

#endif
