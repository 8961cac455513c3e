#include "store/audit.h"

#include "store/sql/sql.h"

void audit_rows_inspect(buffer *faults, store *db)
{
    sql_inspect(faults, db);
}

bool audit_rows_lack_picture(store *db, int64_t deck)
{
    return sql_scalar(db,
                      "SELECT 1 FROM base_thing WHERE deck = ?1 AND picture <> ''"
                      " AND NOT EXISTS (SELECT 1 FROM picture WHERE id = base_thing.picture)",
                      VALUES(NUMBER(deck)));
}

audit_cursor *audit_rows_sums(store *db, int64_t deck)
{
    return sql_scan(db,
                    "SELECT '', key, taught FROM thing_sum WHERE deck = ?1"
                    " UNION ALL SELECT key, '', taught FROM question_sum WHERE deck = ?1",
                    VALUES(NUMBER(deck)));
}

bool audit_rows_next_sum(audited_sum *out, store *db, audit_cursor *rows)
{
    if (!sql_next(db, rows))
        return false;
    *out = (audited_sum){sql_text(rows, 0), sql_text(rows, 1), sql_number(rows, 2)};
    return true;
}

audit_cursor *audit_rows_games(store *db)
{
    return sql_query(db, "SELECT first_piece, last_piece FROM game", NULL);
}

bool audit_rows_next_game(int64_t *first, int64_t *last, store *db, audit_cursor *rows)
{
    if (!sql_next(db, rows))
        return false;
    *first = sql_number(rows, 0);
    *last = sql_number(rows, 1);
    return true;
}
