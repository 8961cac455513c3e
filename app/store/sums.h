/* Writing the sums: a row for each thing and question that a deck's lessons have named, with how
 * many of the live ones teach it. All of this runs inside the caller's transaction. */
#ifndef STORE_SUMS_H
#define STORE_SUMS_H

#include "store/store.h"

/* `taught` is what to add. An entry that no lesson teaches yet takes the spelling given, and
 * remembers the `lesson`. */
typedef struct thing_change {
    const char *key, *name, *kind_of;
    const char *article; /* may be NULL */
    int taught;
    int64_t lesson;
} thing_change;

typedef struct question_change {
    const char *key, *text;
    int taught;
    int64_t lesson;
} question_change;

void sum_row_add_thing(store *db, int64_t deck, int64_t revision, const thing_change *change);
void sum_row_add_question(store *db, int64_t deck, int64_t revision, const question_change *change);

/* A NULL spelling is any. */
bool sum_row_is_thing_taught(store *db, int64_t deck, const char *key, const char *spelling);
bool sum_row_is_question_taught(store *db, int64_t deck, const char *key, const char *spelling);

/* The lesson that brought the entry, or 0 if that was not noted. False if it is not taught. */
bool sum_row_find_thing_author(int64_t *lesson, store *db, int64_t deck, const char *key);
bool sum_row_find_question_author(int64_t *lesson, store *db, int64_t deck, const char *key);

/* Who gave that lesson, as seen by a player. It is BY_THE_NETWORK if it has the player's origin,
 * which may be NULL, and the player has no earlier lesson. */
typedef enum authorship { BY_ANOTHER, BY_THE_PLAYER, BY_THE_NETWORK } authorship;
authorship sum_row_authorship(store *db, int64_t lesson, const char *player, const char *origin);

/* These set only the spelling, and tell whether it was another. */
bool sum_row_spell_thing(store *db, int64_t deck, const thing_change *change);
bool sum_row_spell_question(store *db, int64_t deck, const char *key, const char *text);

/* Sets the deck's revisions, by which its readers notice the change. */
void sum_rows_mark(store *db, int64_t deck, int64_t revision, int64_t reload_revision);

/* Of every deck, and the digests too. */
void sum_rows_clear(store *db);

#endif
