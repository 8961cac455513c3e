/* Reads the source of a built-in deck, in the form that decks/README.md describes. */
#ifndef COMPILER_SOURCE_H
#define COMPILER_SOURCE_H

#include "deck/deck.h"

/* The labels of a kind or a thing: a cell for each question, unknown where none applies. */
typedef cell *labels;

/* Start from {.deck = an empty deck}. */
typedef struct source {
    hunch_deck *deck;
    char **requirements; /* for each question, as written */
    size_t requirement_capacity;
    map kind_names;
    labels *kinds;
    size_t kind_count, kind_capacity;
} source;

/* Each takes one trimmed line, which it may cut up. All questions come first. */
hunch_status source_add_question(source *in, char *line, hunch_error *error);
hunch_status source_add_entry(source *in, char *line, hunch_error *error);

/* Checks that the requirements name known questions. */
hunch_status source_end_questions(source *in, hunch_error *error);

void source_free(source *in);

#endif
