#include "store/digests.h"

#include "store/sql/sql.h"

#define DIGESTS                                                                                    \
    "SELECT lesson, bytes, CASE WHEN bytes IS NULL THEN"                                           \
    " coalesce((SELECT answers FROM lesson WHERE id = digest.lesson), '') END, player, origin"     \
    " FROM digest"

/* A copy of the database gives out the ids of its last deleted lessons again. */
void digest_row_put(store *db, int64_t deck, int64_t lesson, int64_t revision, const buffer *bytes)
{
    sql_run(db,
            "INSERT INTO digest (lesson, deck, revision, bytes, player, origin)"
            " VALUES (?1, ?2, ?3, ?4, coalesce((SELECT player FROM lesson WHERE id = ?1), ''),"
            " coalesce((SELECT origin FROM lesson WHERE id = ?1), ''))"
            " ON CONFLICT (lesson) DO UPDATE SET deck = ?2, revision = ?3, bytes = ?4,"
            " player = excluded.player, origin = excluded.origin",
            VALUES(NUMBER(lesson), NUMBER(deck), NUMBER(revision),
                   BLOB(buffer_text(bytes), bytes->size)));
}

bool digest_row_find_unmade(digest_row *out, store *db)
{
    return digest_rows_next(
        out, db, sql_query(db, DIGESTS " WHERE bytes IS NULL ORDER BY lesson LIMIT 1", NULL));
}

void digest_row_fill(store *db, int64_t lesson, const buffer *bytes)
{
    sql_run(db, "UPDATE digest SET bytes = ?2 WHERE lesson = ?1",
            VALUES(NUMBER(lesson), BLOB(buffer_text(bytes), bytes->size)));
}

digest_cursor *digest_rows_scan(store *db, int64_t deck, int64_t since)
{
    return sql_scan(db, DIGESTS " WHERE deck = ?1 AND revision > ?2 ORDER BY revision, lesson",
                    VALUES(NUMBER(deck), NUMBER(since)));
}

bool digest_rows_next(digest_row *out, store *db, digest_cursor *rows)
{
    if (!sql_next(db, rows))
        return false;
    out->lesson = sql_number(rows, 0);
    out->bytes = sql_blob(rows, 1, &out->size);
    out->undigested = sql_text_or_null(rows, 2);
    out->player = sql_text(rows, 3);
    out->origin = sql_text(rows, 4);
    return true;
}
