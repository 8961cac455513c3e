/* Importing a deck that arrives whole, with its photos, or previewing that import. */
#ifndef CORE_DECK_UPLOAD_H
#define CORE_DECK_UPLOAD_H

#include "core/transfer.h"

typedef struct uploaded_deck {
    import_target target;
    const char *file, *text; /* the first is in base64; with neither, the deck starts empty */
    const json_t *photos;    /* as import_photos takes them, or NULL */
    const json_t *wordings;  /* a new text for some of the questions, by their keys; or NULL */
} uploaded_deck;

/* `work` comes with its options, and after a failure may have choices that would settle it. Gives
 * {"things", "questions", "notes", "photos"}. A preview stores nothing and needs no target; it adds
 * a "sample", the "columns", "footnotes_cut", all "wordings" and any "findings". */
hunch_status deck_upload(json_t **out, core *app, const actor *who, importer *work,
                         const uploaded_deck *sent, hunch_error *error);

#endif
