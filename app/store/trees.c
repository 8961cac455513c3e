#include "store/trees.h"

#include "store/sql/sql.h"

bool tree_row_find(tree_row *out, store *db, const char *name)
{
    sql_rows *rows =
        sql_query(db, "SELECT id, revision, answers FROM tree WHERE name = ?1", VALUES(TEXT(name)));
    if (!sql_next(db, rows))
        return false;
    *out = (tree_row){sql_number(rows, 0), sql_number(rows, 1), sql_number(rows, 2)};
    return true;
}

const char *tree_row_file(store *db, int64_t id)
{
    sql_rows *rows = sql_query(db, "SELECT file FROM tree WHERE id = ?1", VALUES(NUMBER(id)));
    return sql_next(db, rows) ? sql_text(rows, 0) : "";
}

const char *tree_row_base(store *db, int64_t id)
{
    sql_rows *rows = sql_query(db, "SELECT base FROM tree WHERE id = ?1", VALUES(NUMBER(id)));
    return sql_next(db, rows) ? sql_text(rows, 0) : "";
}

void tree_row_put(store *db, const char *name, size_t answers, const char *file)
{
    sql_run(
        db,
        "INSERT INTO tree (name, revision, answers, file) VALUES (?1, 1, ?2, ?3)"
        " ON CONFLICT (name) DO UPDATE SET revision = tree.revision + 1, answers = ?2, file = ?3",
        VALUES(TEXT(name), NUMBER(answers), TEXT(file)));
}

void tree_row_rebase(store *db, const char *name)
{
    sql_run(db, "UPDATE tree SET base = file WHERE name = ?1", VALUES(TEXT(name)));
    sql_run(db,
            "DELETE FROM tree_lesson WHERE status <> 'pending'"
            " AND tree = (SELECT id FROM tree WHERE name = ?1)",
            VALUES(TEXT(name)));
}

bool tree_row_remove(store *db, const char *name)
{
    return sql_scalar(db, "DELETE FROM tree WHERE name = ?1 RETURNING 1", VALUES(TEXT(name)));
}

tree_cursor *tree_rows_list(store *db)
{
    return sql_query(db, "SELECT name, answers FROM tree ORDER BY name", NULL);
}

bool tree_rows_next(listed_tree *out, store *db, tree_cursor *rows)
{
    if (!sql_next(db, rows))
        return false;
    *out = (listed_tree){sql_text(rows, 0), sql_number(rows, 1)};
    return true;
}

bool tree_lesson_add(store *db, const tree_lesson_row *row)
{
    const hunch_tree_lesson *taught = &row->taught;
    return sql_change(
        db,
        "INSERT INTO tree_lesson (tree, game, path, wrong, thing, question, yes, player, given_at,"
        " status, grown_at) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)"
        " ON CONFLICT DO NOTHING",
        VALUES(NUMBER(row->tree), TEXT(row->game), TEXT(taught->path), TEXT(taught->wrong),
               TEXT(taught->thing), TEXT(taught->question), NUMBER(taught->yes), TEXT(row->player),
               NUMBER(row->given_at), TEXT(LESSON_STATUSES[row->status]), NUMBER(row->grown_at)));
}

bool tree_lesson_remove(store *db, const char *tree, const char *game)
{
    return sql_change(db,
                      "DELETE FROM tree_lesson WHERE game = ?2 AND status <> 'withdrawn'"
                      " AND tree = (SELECT id FROM tree WHERE name = ?1)",
                      VALUES(TEXT(tree), TEXT(game)));
}

void tree_lesson_set_status(store *db, int64_t id, lesson_status status, bool is_approved)
{
    sql_run(db,
            "UPDATE tree_lesson SET status = ?2, approved = ?3,"
            " grown_at = CASE WHEN grown_at = 0 AND"
            " ?2 = 'live' THEN (SELECT revision FROM tree WHERE tree.id = tree_lesson.tree)"
            " ELSE grown_at END WHERE id = ?1",
            VALUES(NUMBER(id), TEXT(LESSON_STATUSES[status]), NUMBER(is_approved)));
}

bool tree_lesson_find(hunch_tree_lesson *out, store *db, int64_t id)
{
    return tree_lessons_next(
        out, db,
        sql_query(db, "SELECT path, wrong, thing, question, yes FROM tree_lesson WHERE id = ?1",
                  VALUES(NUMBER(id))));
}

int64_t tree_lessons_count(store *db)
{
    return sql_scalar(db, "SELECT count(*) FROM tree_lesson", NULL);
}

tree_cursor *tree_lessons_live(store *db, int64_t tree, const char *player)
{
    return sql_query(
        db,
        "SELECT path, wrong, thing, question, yes FROM tree_lesson"
        " WHERE tree = ?1 AND status = 'live'"
        " AND (?2 IS NULL OR approved = 1 OR player IN (?2, ?3)) ORDER BY grown_at, id",
        VALUES(NUMBER(tree), TEXT(player), TEXT(OWNER_PLAYER)));
}

bool tree_lessons_next(hunch_tree_lesson *out, store *db, tree_cursor *rows)
{
    if (!sql_next(db, rows))
        return false;
    *out = (hunch_tree_lesson){sql_text(rows, 0), sql_text(rows, 1), sql_text(rows, 2),
                               sql_text(rows, 3), sql_number(rows, 4)};
    return true;
}

bool tree_lessons_any_unapproved(store *db, int64_t tree, const char *player)
{
    return sql_scalar(db,
                      "SELECT 1 FROM tree_lesson WHERE tree = ?1 AND status = 'live'"
                      " AND approved = 0 AND player NOT IN (?2, ?3)",
                      VALUES(NUMBER(tree), TEXT(player), TEXT(OWNER_PLAYER)));
}
