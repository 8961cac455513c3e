/* A deck as JSON, with all that a table leaves out. docs/decks.md describes it, and the built-in
 * decks are embedded in it. */
#ifndef FORMAT_DECK_JSON_H
#define FORMAT_DECK_JSON_H

#include "deck/deck.h"
#include "format/file_lessons.h"

#include <jansson.h>

/* What a file holds for the store, beside the deck. */
typedef struct deck_extras {
    file_lessons lessons; /* the caller frees them */
    bool is_hidden;
} deck_extras;

/* Fills an empty deck. `extras` may be NULL. */
hunch_status deck_read_json(hunch_deck *deck, deck_extras *extras, const void *bytes, size_t size,
                            hunch_error *error);

/* Whether the JSON says that it is a Hunch deck. */
bool deck_is_in_json(const json_t *root);

/* As deck_read_json, from a document that was read with DECK_LESSONS apart. It takes those. */
#define DECK_LESSONS "lessons"
hunch_status deck_from_document(hunch_deck *deck, deck_extras *extras, json_document *file,
                                hunch_error *error);

/* The same from JSON that has been read, and with no extras. */
hunch_status deck_from_json(hunch_deck *deck, json_t *root, hunch_error *error);

/* The deck without lessons, and with its pictures as they are. NULL if there is no memory. */
json_t *deck_to_json(const hunch_deck *deck);
json_t *deck_corner_to_json(const hunch_deck *deck, size_t most_things, size_t most_questions);

/* As deck_to_json, in version 2: its cells are in runs, and it may be given short lessons. */
json_t *deck_to_short_json(const hunch_deck *deck);

/* Some of a deck's things or questions. Without `indices` they are the first ones. */
typedef struct deck_selection {
    const size_t *indices;
    size_t count;
} deck_selection;

static inline size_t deck_selected(deck_selection among, size_t nth)
{
    return among.indices ? among.indices[nth] : nth;
}

json_t *deck_selection_to_json(const hunch_deck *deck, deck_selection rows, deck_selection columns);

#endif
