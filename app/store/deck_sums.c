#include "store/deck_sums.h"

#include "store/sql/sql.h"

deck_cursor *deck_sums_things(store *db, int64_t deck, int64_t since)
{
    return sql_query(db,
                     "SELECT key, name, article, kind_of, taught FROM thing_sum"
                     " WHERE deck = ?1 AND revision > ?2 ORDER BY taught = 0, key",
                     VALUES(NUMBER(deck), NUMBER(since)));
}

bool deck_sums_next_thing(summed_thing *out, store *db, deck_cursor *rows)
{
    if (!sql_next(db, rows))
        return false;
    *out = (summed_thing){sql_text(rows, 0), sql_text(rows, 1), sql_text_or_null(rows, 2),
                          sql_text(rows, 3), sql_number(rows, 4) > 0};
    return true;
}

deck_cursor *deck_sums_questions(store *db, int64_t deck, int64_t since)
{
    return sql_query(db,
                     "SELECT key, text, taught FROM question_sum"
                     " WHERE deck = ?1 AND revision > ?2 ORDER BY taught = 0, key",
                     VALUES(NUMBER(deck), NUMBER(since)));
}

bool deck_sums_next_question(summed_question *out, store *db, deck_cursor *rows)
{
    if (!sql_next(db, rows))
        return false;
    *out = (summed_question){sql_text(rows, 0), sql_text(rows, 1), sql_number(rows, 2) > 0};
    return true;
}
