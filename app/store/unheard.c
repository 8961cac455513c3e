#include "store/unheard.h"

#include "store/sql/sql.h"

void unheard_row_count(store *db, int64_t deck, const char *key, const char *text)
{
    const int64_t latest =
        1 + sql_scalar(db, "SELECT coalesce(max(latest), 0) FROM unheard WHERE deck = ?1",
                       VALUES(NUMBER(deck)));
    if (sql_change(db,
                   "UPDATE unheard SET asked = asked + 1, latest = ?2 WHERE deck = ?1 AND key = ?3",
                   VALUES(NUMBER(deck), NUMBER(latest), TEXT(key))))
        return;
    sql_run(db, "INSERT INTO unheard (deck, latest, key, text, asked) VALUES (?1, ?2, ?3, ?4, 1)",
            VALUES(NUMBER(deck), NUMBER(latest), TEXT(key), TEXT(text)));
    sql_run(db,
            "DELETE FROM unheard WHERE deck = ?1"
            " AND latest NOT IN (SELECT latest FROM unheard WHERE deck = ?1"
            "                    ORDER BY latest DESC LIMIT ?2)"
            " AND latest NOT IN (SELECT latest FROM unheard WHERE deck = ?1"
            "                    ORDER BY asked DESC, latest DESC LIMIT ?2)",
            VALUES(NUMBER(deck), NUMBER(UNHEARD_KEPT)));
}

unheard_cursor *unheard_rows_list(store *db, int64_t deck)
{
    return sql_query(
        db, "SELECT text, asked FROM unheard WHERE deck = ?1 ORDER BY asked DESC, latest DESC",
        VALUES(NUMBER(deck)));
}

bool unheard_rows_next(unheard_row *out, store *db, unheard_cursor *rows)
{
    if (!sql_next(db, rows))
        return false;
    *out = (unheard_row){sql_text(rows, 0), sql_number(rows, 1)};
    return true;
}

void unheard_rows_clear(store *db, int64_t deck)
{
    sql_run(db, "DELETE FROM unheard WHERE deck = ?1", VALUES(NUMBER(deck)));
}
