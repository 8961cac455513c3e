#include "store/review.h"

#include "store/sql/sql.h"

#define CHOSEN                                                                                     \
    " FROM any_lesson WHERE (?1 IS NULL OR kind || number = ?1)"                                   \
    " AND (?2 IS NULL OR kind = 'd' AND place = ?2) AND (?3 IS NULL OR kind = 't' AND place = ?3)" \
    " AND (?4 IS NULL OR player = ?4) AND (?5 IS NULL OR status = ?5)"                             \
    " AND given_at >= ?6 AND given_at <= ?7 AND number <= CASE kind WHEN 'd' THEN ?8 ELSE ?9 END"
#define UNAPPROVED "(approved = 0 AND has_typed = 1 AND player <> '" OWNER_PLAYER "')"
#define COLUMNS                                                                                    \
    "SELECT kind || number, place, player, status, number, given_at,"                              \
    " CASE WHEN " UNAPPROVED " THEN 1 ELSE 0 END"
#define FILTER(chosen)                                                                             \
    TEXT((chosen)->id), TEXT((chosen)->deck), TEXT((chosen)->tree), TEXT((chosen)->player),        \
        TEXT((chosen)->status), NUMBER((chosen)->since), NUMBER((chosen)->until),                  \
        NUMBER((chosen)->last.of_decks), NUMBER((chosen)->last.of_trees)

int64_t review_rows_count(store *db, const review_query *chosen)
{
    return sql_scalar(db, "SELECT count(*)" CHOSEN, VALUES(FILTER(chosen)));
}

int64_t review_rows_count_withdrawn(store *db, const review_query *chosen)
{
    return sql_scalar(db, "SELECT count(*)" CHOSEN " AND status = 'withdrawn'",
                      VALUES(FILTER(chosen)));
}

int64_t review_rows_count_pending(store *db)
{
    return sql_scalar(db, "SELECT count(*) FROM any_lesson WHERE status = 'pending'", NULL);
}

lesson_marks review_rows_latest(store *db)
{
    return (lesson_marks){sql_scalar(db, "SELECT coalesce(max(id), 0) FROM lesson", NULL),
                          sql_scalar(db, "SELECT coalesce(max(id), 0) FROM tree_lesson", NULL)};
}

review_cursor *review_rows_page(store *db, const review_query *chosen, int64_t skip, int64_t most)
{
    return sql_query(
        db, COLUMNS CHOSEN " ORDER BY given_at DESC, kind, number DESC LIMIT ?10 OFFSET ?11",
        VALUES(FILTER(chosen), NUMBER(most), NUMBER(skip)));
}

review_cursor *review_rows_to_change(store *db, const review_query *chosen, lesson_status status,
                                     bool with_withdrawn)
{
    return sql_query(db,
                     COLUMNS CHOSEN " AND (status <> ?10 OR status = 'live' AND " UNAPPROVED ")"
                                    " AND (?11 = 1 OR status <> 'withdrawn') ORDER BY number",
                     VALUES(FILTER(chosen), TEXT(LESSON_STATUSES[status]), NUMBER(with_withdrawn)));
}

bool review_rows_next(review_row *out, store *db, review_cursor *rows)
{
    if (!sql_next(db, rows))
        return false;
    *out = (review_row){sql_text(rows, 0),
                        sql_text(rows, 1),
                        sql_text(rows, 2),
                        sql_text(rows, 3),
                        sql_number(rows, 4),
                        sql_number(rows, 5),
                        .is_unapproved = sql_number(rows, 6) != 0};
    out->of_tree = *out->id == 't';
    return true;
}

review_cursor *review_rows_played(store *db, int64_t deck)
{
    return sql_scan(db,
                    "SELECT id, given_at, player, origin, outcome FROM lesson"
                    " WHERE deck = ?1 AND status = 'live' ORDER BY given_at, id",
                    VALUES(NUMBER(deck)));
}

bool review_rows_next_played(played_row *out, store *db, review_cursor *rows)
{
    if (!sql_next(db, rows))
        return false;
    *out = (played_row){sql_number(rows, 0), sql_number(rows, 1), sql_text(rows, 2),
                        sql_text(rows, 3), (lesson_outcome)sql_number(rows, 4)};
    return true;
}
