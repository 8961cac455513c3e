/* Changing and removing a deck's entries. Each takes time in proportion to the catalogue, and after
 * a failure the deck is as it was. */
#ifndef DECK_EDIT_H
#define DECK_EDIT_H

#include "deck/deck.h"

/* The thing keeps its key and its cells. NULL removes it. */
hunch_status deck_replace_thing(hunch_deck *deck, size_t thing, const deck_thing *with,
                                hunch_error *error);
hunch_status deck_remove_question(hunch_deck *deck, size_t question, hunch_error *error);

/* These change one text, at once. */
hunch_status deck_reword_question(hunch_deck *deck, size_t question, const char *text,
                                  hunch_error *error);
hunch_status deck_set_picture(hunch_deck *deck, size_t thing, const char *picture,
                              hunch_error *error);

hunch_status deck_clear_pictures(hunch_deck *deck, hunch_error *error);

/* The key for a new thing: its folded name, and a "+" while that is taken, as it is after a
 * thing was renamed. The caller frees it. NULL if there is no memory. */
char *deck_new_thing_key(const hunch_deck *deck, const char *name);

/* Makes a taught thing last without its lessons. Its key then begins with "taught:", which is how
 * every copy of the deck still knows that no author has filled in its cells. */
hunch_status deck_adopt_thing(hunch_deck *deck, size_t thing, hunch_error *error);
bool thing_was_taught(const deck_thing *thing);

#endif
