/* Whole decks into the store and out of it, with their lessons and pictures. */
#ifndef CORE_TRANSFER_H
#define CORE_TRANSFER_H

#include "core/core.h"
#include "format/import.h"

typedef struct import_target {
    const char *name;
    /* An existing deck then keeps its lessons, but for those of the same games. Without this, the
     * result is HUNCH_CONFLICT. */
    bool replaces;
    const char *receipt; /* names the request, so that it is carried out once, or is "" */
} import_target;

/* Makes the import the base under that name, and adds the file's lessons. If lessons of the old
 * base lose questions, that is added to the notes. */
hunch_status deck_import(core *app, const actor *who, const import_target *target, importer *work,
                         hunch_error *error);

typedef enum export_form {
    EXPORT_TABLE,     /* with the lessons counted in */
    EXPORT_JSON,      /* the base, pictures and lessons */
    EXPORT_SHORT_JSON /* the same in version 2, however small the deck is */
} export_form;

/* Appends the deck. The language may be NULL; see deck_language.h. */
hunch_status deck_export(buffer *out, core *app, const actor *who, const char *name,
                         const char *language_tag, export_form form, hunch_error *error);

/* Appends the deck as JSON for other people: see handout.h. */
hunch_status deck_export_handout(buffer *out, core *app, const actor *who, const char *name,
                                 bool with_pictures, hunch_error *error);

#endif
