/* Reads the source of a built-in deck, in the form that decks/README.md describes. Lines may refer
 * to each other in any order, so they are all taken in first and resolved afterwards. */
#ifndef COMPILER_SOURCE_H
#define COMPILER_SOURCE_H

#include "deck/deck.h"

typedef enum entry_type { ENTRY_QUESTION, ENTRY_KIND, ENTRY_THING } entry_type;

/* How far a walk that follows @kinds has come with an entry. Meeting one that is under way means a
 * circle. */
typedef enum walk_state { NOT_BEGUN, UNDER_WAY, DONE } walk_state;

/* One line of the source. */
typedef struct entry {
    entry_type type;
    const char *path;
    size_t line_number;
    size_t index;  /* of a question or a thing, in the deck */
    char *text;    /* owns the labels */
    char **labels; /* of a question, its requirements */
    size_t label_count;
    bool is_grown_up;
    cell *row; /* a cell for each question, unknown where no label applies */
    walk_state labelling, placing;
} entry;

/* Start from {.deck = an empty deck}. */
typedef struct source {
    hunch_deck *deck;
    entry *entries;
    size_t entry_count, entry_capacity;
    map kinds, things; /* entries, by key */
    buffer phrasebook;
} source;

bool source_is_phrasebook(const char *path);

/* False if any line was faulty, which it has then reported. The paths must last. */
bool source_read(source *in, char *const *paths, size_t count);

/* Appends a line to a phrasebook, if the deck has all that it names. */
hunch_status source_add_phrases(buffer *out, const hunch_deck *deck, const char *line,
                                hunch_error *error);

void source_free(source *in);

#endif
