/* From the exact names that files and lessons hold to the things and questions of a deck. Each
 * look-up gives HUNCH_NONE when nothing matches. match/things.h reads what players type. */
#ifndef DECK_NAMES_H
#define DECK_NAMES_H

#include "deck/deck.h"

/* By a folded name or alias, with or without its article. */
size_t deck_thing_by_name(const hunch_deck *deck, const char *folded);

/* By key, or else by name or alias: a newer base may have given the same thing another key. */
hunch_status deck_match_thing(size_t *out, const hunch_deck *deck, const char *key,
                              const char *name, hunch_error *error);

/* By key, or else by text. */
hunch_status deck_match_question(size_t *out, const hunch_deck *deck, const char *key,
                                 const char *text, hunch_error *error);

/* Splits "an okapi", in place, into a thing's article and name. "The Hague" stays whole. */
deck_thing thing_from_phrase(char *phrase);

/* Appends the name as it follows "Is it": "an owl", "water". Only in English is an article guessed.
 */
void thing_add_phrase(buffer *out, const deck_thing *thing, const char *language_tag);

#endif
