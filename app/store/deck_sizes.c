#include "store/deck_sizes.h"

#include "store/sql/sql.h"

void deck_size_keep(store *db, int64_t deck, int64_t revision, deck_size size)
{
    sql_run(db,
            "INSERT INTO deck_size (deck, revision, things, questions)"
            " SELECT id, ?2, ?3, ?4 FROM deck WHERE id = ?1 ON CONFLICT (deck)"
            " DO UPDATE SET revision = ?2, things = ?3, questions = ?4"
            " WHERE deck_size.revision <= ?2",
            VALUES(NUMBER(deck), NUMBER(revision), NUMBER(size.things), NUMBER(size.questions)));
}

/* The row stays, so that a count that was begun earlier cannot take its place. */
void deck_size_void(store *db, int64_t deck, int64_t revision)
{
    sql_run(db,
            "INSERT INTO deck_size (deck, revision) VALUES (?1, ?2) ON CONFLICT (deck)"
            " DO UPDATE SET revision = ?2, things = NULL, questions = NULL",
            VALUES(NUMBER(deck), NUMBER(revision)));
}
