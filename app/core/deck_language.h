/* A deck in the player's language. Only the built-in decks have translations, which they keep when
 * they are edited. For any other deck, or a language that Hunch lacks, these change nothing. */
#ifndef CORE_DECK_LANGUAGE_H
#define CORE_DECK_LANGUAGE_H

#include "deck/translation.h"

#include <jansson.h>

/* `language_tag` may be NULL. `out->language` is NULL if the deck stays as it is. `own_language`
 * and `is_consensus` are the deck's. */
hunch_status deck_find_translation(deck_translation *out, const char *name,
                                   const char *own_language, bool is_consensus,
                                   const char *language_tag, hunch_error *error);

/* Gives an object that describes the deck its translated "title" and "think_of", if it has any. */
hunch_status deck_add_title(json_t *described, const deck_translation *words, hunch_error *error);

/* Trades the deck for its translation. After a failure it is as it was. */
hunch_status deck_put_into(hunch_deck **deck, const char *name, const char *language_tag,
                           hunch_error *error);

/* The same, without the entries that have no words in the language. A failure frees the deck. */
hunch_status deck_put_only_into(hunch_deck **deck, const char *name, const char *language_tag,
                                hunch_error *error);

/* Marks what a lesson taught as the translated deck's own entries are marked. */
hunch_status deck_put_lesson_into(json_t *lesson, const hunch_deck *translated, hunch_error *error);

#endif
