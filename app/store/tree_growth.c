/* A stored tree is its base, with its live lessons applied in the order in which they went live. */
#include "store/sql/sql.h"
#include "store/trees.h"

#include <stdlib.h>

hunch_status trees_regrow(hunch_tree **out, store *db, const char *name, const char *child,
                          hunch_error *error)
{
    sql_rows *rows = sql_query(db, "SELECT base, id FROM tree WHERE name = ?1", VALUES(TEXT(name)));
    const bool exists = sql_next(db, rows);
    TRY(trees_parse(out, db, exists ? sql_text(rows, 0) : "", error));
    rows =
        sql_query(db,
                  "SELECT path, wrong, thing, question, yes FROM tree_lesson"
                  " WHERE tree = ?1 AND status = 'live'"
                  " AND (?2 IS NULL OR approved = 1 OR player IN (?2, ?3)) ORDER BY grown_at, id",
                  VALUES(NUMBER(sql_number(rows, 1)), TEXT(child), TEXT(OWNER_PLAYER)));
    while (sql_next(db, rows)) {
        const hunch_tree_lesson each = {sql_text(rows, 0), sql_text(rows, 1), sql_text(rows, 2),
                                        sql_text(rows, 3), sql_number(rows, 4)};
        /* One whose wrong answer came from a withdrawn lesson lies dormant. */
        if (tree_graft(*out, &each, NULL) == HUNCH_NO_MEMORY)
            return FAIL_MEMORY(error);
    }
    return HUNCH_OK;
}

hunch_status trees_judge(store *db, const char *name, const json_t *numbers, lesson_status verdict,
                         hunch_error *error)
{
    for (size_t i = 0; i < json_array_size(numbers); i++)
        sql_run(db,
                "UPDATE tree_lesson SET status = ?2, approved = ?3,"
                " grown_at = CASE WHEN grown_at = 0 AND"
                " ?2 = 'live' THEN (SELECT revision FROM tree WHERE tree.id = tree_lesson.tree)"
                " ELSE grown_at END WHERE id = ?1",
                VALUES(NUMBER(json_integer_value(json_array_get(numbers, i))),
                       TEXT(LESSON_STATUSES[verdict]), NUMBER(verdict == LESSON_LIVE)));
    hunch_tree *tree = NULL;
    hunch_status status = trees_regrow(&tree, db, name, NULL, error);
    if (status == HUNCH_OK)
        status = trees_write(db, name, tree, error);
    hunch_tree_free(tree);
    return status;
}

hunch_status trees_compare(bool *agrees, store *db, const char *name, hunch_error *error)
{
    hunch_tree *tree = NULL;
    char *file = NULL;
    hunch_status status = trees_regrow(&tree, db, name, NULL, error);
    if (status == HUNCH_OK)
        status = hunch_tree_write(&file, NULL, tree, HUNCH_TREE_TWO_LINE, error);
    *agrees = sql_scalar(db, "SELECT 1 FROM tree WHERE name = ?1 AND file = ?2",
                         VALUES(TEXT(name), TEXT(file)));
    hunch_tree_free(tree);
    free(file);
    return status;
}
