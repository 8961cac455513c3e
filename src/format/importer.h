/* An import under way: what every reader is given, and how it reports to the user. Formats,
 * statements and meanings are translated here. */
#ifndef FORMAT_IMPORTER_H
#define FORMAT_IMPORTER_H

#include "base/language.h"
#include "base/progress.h"
#include "format/deck_json.h"

#include <jansson.h>
#include <string.h>

/* Each is a text as the user gave it, or NULL. docs/decks.md has their values. */
typedef struct import_options {
    const char *language, *sheet, *headings, *things, *repeats, *columns, *decimal, *blank,
        *nameless, *encoding, *footnotes;
} import_options;

/* Lists each option's name and field, for front ends that read them by name. */
#define IMPORT_OPTIONS(EACH)                                                                       \
    EACH(language)                                                                                 \
    EACH(sheet)                                                                                    \
    EACH(headings)                                                                                 \
    EACH(things)                                                                                   \
    EACH(repeats)                                                                                  \
    EACH(columns) EACH(decimal) EACH(blank) EACH(nameless) EACH(encoding) EACH(footnotes)

/* Start from {.options = ...}, and free it with import_free, after a failure too. */
typedef struct importer {
    import_options options;
    bool is_preview;    /* nothing will be stored, and messages name controls rather than flags */
    progress *listener; /* may be NULL */
    hunch_deck *deck;   /* a thing's picture is a data URL, or the name of a file */
    deck_extras extras; /* from our own JSON */
    json_t *notes;      /* sentences that say what was understood */
    json_t *columns;    /* of a table: [{"label", "heading", "role"}] */
    json_t *counted;    /* by statement: [its place among the notes, its count, its first place] */
    json_t *doubts;     /* after a failure: the message of each thing that is unclear */
    json_t *choices;    /* after a failure: [{"option", "value", "meaning", "doubt"}] */
    size_t choices_with_doubts;
    bool has_cut_footnotes;
    char caveat[320]; /* what may be the real cause, should the import fail */
    language spoken;
} importer;

hunch_status import_note(importer *work, hunch_error *error, const char *format, ...)
    PRINTF_LIKE(3, 4);

typedef enum counted_unit { COUNTED_ROWS, COUNTED_COLUMNS, COUNTED_CELLS } counted_unit;

/* A note that is made once however often it holds: "Blank is no: column B.", and later "Blank is
 * no: 24 columns, from column B on." */
hunch_status import_count(importer *work, const char *statement, counted_unit unit,
                          const char *place, hunch_error *error);

/* Keeps a failure that has offered choices as a doubt and gives HUNCH_OK, so that the import can go
 * on to find the others. Any other status is passed on. `error` is not NULL. */
hunch_status import_defer(importer *work, hunch_status status, hunch_error *error);

/* The outcome of the whole import: a failure that states every doubt, if there were any. */
hunch_status import_conclude(importer *work, hunch_status status, hunch_error *error);

/* Without memory the choice is left out, and the failure's message still stands. */
void import_offer(importer *work, const char *option, const char *value, const char *meaning);

static inline bool option_is(const char *given, const char *value)
{
    return given && strcmp(given, value) == 0;
}

#endif
