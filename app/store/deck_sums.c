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

deck_cursor *deck_sums_game_counts(store *db, int64_t deck)
{
    return sql_query(db, "SELECT key, games FROM thing_sum WHERE deck = ?1", VALUES(NUMBER(deck)));
}

bool deck_sums_next_game_count(summed_games *out, store *db, deck_cursor *rows)
{
    if (!sql_next(db, rows))
        return false;
    *out = (summed_games){sql_text(rows, 0), (uint32_t)sql_number(rows, 1)};
    return true;
}

deck_cursor *deck_sums_cells(store *db, int64_t deck, const char *question)
{
    return sql_query(db,
                     "SELECT thing, yes, answers FROM cell_sum WHERE deck = ?1 AND question = ?2",
                     VALUES(NUMBER(deck), TEXT(question)));
}

bool deck_sums_next_cell(summed_cell *out, store *db, deck_cursor *rows)
{
    if (!sql_next(db, rows))
        return false;
    *out = (summed_cell){sql_text(rows, 0), sql_number(rows, 1), sql_number(rows, 2)};
    return true;
}
