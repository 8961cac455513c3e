/* A deck as it stands: its base together with its live lessons.
 *
 * Lessons are matched to the base when they are read, by key and then by name, so a new base
 * rewrites none of them, and those that match nothing lie dormant. */
#ifndef CORE_KNOWLEDGE_H
#define CORE_KNOWLEDGE_H

#include "core/prepared.h"
#include "core/shared_deck.h"
#include "guess/guesser.h"
#include "learn/tally.h"
#include "match/things.h"
#include "store/base_layout.h"

typedef enum knowledge_form {
    KNOWLEDGE_CATALOGUE,  /* things and questions, no cells */
    KNOWLEDGE_GUESSER,    /* the catalogue, and a guesser */
    KNOWLEDGE_POOLED,     /* a deck with base and lessons pooled */
    KNOWLEDGE_KEPT_CLEAR, /* the same, but no clear yes or no of the base turns into a doubt */
    KNOWLEDGE_BOTH,       /* the pooled deck, and its guesser */
    KNOWLEDGE_BASE,       /* a deck with no lessons */
    KNOWLEDGE_BASE_FIRST  /* a deck in which lessons only fill what the base leaves unknown */
} knowledge_form;

/* Start from {.form = ...}. */
typedef struct knowledge {
    knowledge_form form;
    bool defers_cells;  /* the deck gets none until knowledge_read_column; not for a guesser */
    progress *listener; /* may be NULL */
    hunch_deck *deck;   /* the base's entries come first, then the taught ones */
    shared_deck *shared_deck; /* its owner with KNOWLEDGE_GUESSER, which forks hold too */
    size_t base_things, base_questions;
    hunch_guesser *guesser;
    /* Only catching up reads it, so a fork takes it away. Without it, that loads afresh. */
    _Atomic(ledger *) lessons;
    tally *sums; /* of those, while columns are still to be read */

    int64_t deck_id, revision;
    unsigned epoch;
    base_layout layout;
    /* How many entries of the stored base no live lesson teaches any more. Every form but
     * KNOWLEDGE_BASE leaves them out. */
    size_t absent;
    map renamed_things, renamed_questions; /* lessons' keys that the deck knows by another */
    name_index base_names;
    unsaved_parts prepared; /* knowledge_refresh saves them */
    bool has_dormant;
} knowledge;

/* Loads the deck, or what has changed in it since the last call. Indices and rounds from before
 * the call are void. After a failure the knowledge is empty. */
hunch_status knowledge_refresh(store *db, const char *name, knowledge *known, hunch_error *error);

/* The same for the core's own files, inside a transaction. */
hunch_status knowledge_catch_up(store *db, const char *name, knowledge *known, hunch_error *error);

/* Reads one question's cells, in the transaction that caught up. */
hunch_status knowledge_read_column(store *db, knowledge *known, size_t question,
                                   hunch_error *error);

/* A KNOWLEDGE_GUESSER equal to `from`, which can catch up while other threads play on `from`. The
 * two share whatever neither has changed, and either may be freed first. */
hunch_status knowledge_fork(knowledge *out, knowledge *from, hunch_error *error);

/* Compares it with the stored deck, and reads none of its cells. */
typedef enum knowledge_age {
    KNOWLEDGE_CURRENT,
    KNOWLEDGE_BEHIND, /* by some lessons */
    KNOWLEDGE_VOID    /* it must be loaded afresh */
} knowledge_age;
hunch_status knowledge_find_age(knowledge_age *out, store *db, const char *name,
                                const knowledge *known, hunch_error *error);

void knowledge_free(knowledge *known);

/* Loads a deck once, in a form without a guesser, for the caller to keep. */
hunch_status knowledge_load_deck(hunch_deck **out, store *db, const char *name, knowledge_form form,
                                 hunch_error *error);

/* About how many bytes its guesser and catalogue hold. */
size_t knowledge_size(const knowledge *known);

#endif
