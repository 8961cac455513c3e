/* A built-in deck in another language: the same keys, order and cells, under other words.
 *
 * The build makes a translation from the files that decks/README.md describes. It is text, with an
 * entry on each line, and with the phrasebook last:
 *
 *     =animals|animales|un animal       a deck's name, its title, and what to think of
 *     ?fly|9a41|¿Puede volar?           a question's key, mark and text
 *     .dog|71c2|un perro, chucho|       a thing's key, mark, name, aliases and description
 *     +                                 all that follows is the phrasebook */
#ifndef DECK_TRANSLATION_H
#define DECK_TRANSLATION_H

#include "base/excerpt.h"
#include "deck/deck.h"

enum {
    TRANSLATED_DECK = '=',
    TRANSLATED_QUESTION = '?',
    TRANSLATED_THING = '.',
    TRANSLATED_PHRASEBOOK = '+'
};

/* A short hash of the English that was translated. An entry that the deck's owner has since
 * reworded may mean something else, so it no longer takes the translation. */
typedef struct english_mark {
    char text[5];
} english_mark;
english_mark english_mark_of(const char *english);

typedef struct deck_translation {
    const char *language;
    const char *deck; /* its name, since topics share their whole deck's text */
    excerpt text;
} deck_translation;

/* Both are empty if the text has none for the deck. */
typedef struct translated_title {
    excerpt title, think_of;
} translated_title;
translated_title translation_title(const deck_translation *words);

/* A catalogue with the same indices. An entry with no words in the language stays, and is marked as
 * foreign.h says. */
hunch_status deck_new_translation(hunch_deck **out, const hunch_deck *deck,
                                  const deck_translation *words, hunch_error *error);

/* Trades the deck for its translation, which takes its cells. After a failure it is as it was. */
hunch_status deck_translate(hunch_deck **deck, const deck_translation *words, hunch_error *error);

hunch_status deck_take_translated_phrasebook(hunch_deck *deck, const deck_translation *words,
                                             hunch_error *error);

/* Adds a thing with the words of an entry, from after its mark, and all else as in `like`. */
hunch_status deck_add_translated_thing(hunch_deck *deck, const language *spoken,
                                       const deck_thing *like, excerpt entry, hunch_error *error);

#endif
