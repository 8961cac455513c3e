#include "store/trees.h"

#include "store/decks.h"
#include "store/json.h"
#include "store/sql.h"

#include <stdlib.h>
#include <string.h>

static hunch_status fail_missing(const char *name, hunch_error *error)
{
    return FAIL(error, HUNCH_NOT_FOUND, "there is no tree named \"%.100s\"", name);
}

void stored_trees_free(stored_trees *trees)
{
    hunch_tree_free(trees->tree);
    trees->tree = NULL;
}

static hunch_status refresh(stored_trees *trees, const char *name, hunch_error *error)
{
    sql *db = trees->db;
    sql_rows *rows =
        sql_query(db, "SELECT id, revision FROM tree WHERE name = ?1", VALUES(TEXT(name)));
    if (!sql_next(db, rows))
        return fail_missing(name, error);
    if (trees->tree && trees->id == sql_number(rows, 0) && trees->revision == sql_number(rows, 1) &&
        trees->epoch == store_epoch(db))
        return HUNCH_OK;
    stored_trees_free(trees);
    trees->id = sql_number(rows, 0);
    trees->revision = sql_number(rows, 1);
    trees->epoch = store_epoch(db);
    rows = sql_query(db, "SELECT file FROM tree WHERE id = ?1", VALUES(NUMBER(trees->id)));
    const char *file = sql_next(db, rows) ? sql_text(rows, 0) : "";
    hunch_status status = hunch_tree_read(&trees->tree, file, strlen(file), error);
    return status == HUNCH_OK || status == HUNCH_NO_MEMORY
               ? status
               : sql_damaged(db, "a tree cannot be read");
}

static hunch_status write_tree(sql *db, const char *name, const hunch_tree *tree,
                               hunch_error *error)
{
    char *file;
    TRY(hunch_tree_write(&file, NULL, tree, HUNCH_TREE_TWO_LINE, error));
    sql_run(
        db,
        "INSERT INTO tree (name, revision, answers, file) VALUES (?1, 1, ?2, ?3)"
        " ON CONFLICT (name) DO UPDATE SET revision = tree.revision + 1, answers = ?2, file = ?3",
        VALUES(TEXT(name), NUMBER(node_count_answers(tree->root)), TEXT(file)));
    free(file);
    return HUNCH_OK;
}

static hunch_status lend(const hunch_tree **out, tree_keeper *keeper, const char *name,
                         hunch_error *error)
{
    stored_trees *trees = (stored_trees *)keeper;
    sql_begin(trees->db, SQL_READ);
    TRY(sql_end(trees->db, refresh(trees, name, error), error));
    *out = trees->tree;
    return HUNCH_OK;
}

static hunch_status apply_lesson(stored_trees *trees, const char *name, const char *game,
                                 const hunch_tree_lesson *lesson, hunch_error *error)
{
    TRY(refresh(trees, name, error));
    bool is_new =
        sql_scalar(trees->db,
                   "INSERT INTO tree_lesson (tree, game, path, wrong, thing, question, yes)"
                   " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO NOTHING RETURNING 1",
                   VALUES(NUMBER(trees->id), TEXT(game), TEXT(lesson->path), TEXT(lesson->wrong),
                          TEXT(lesson->thing), TEXT(lesson->question), NUMBER(lesson->yes)));
    if (!is_new)
        return HUNCH_OK;
    TRY(hunch_tree_learn(trees->tree, lesson, error));
    trees->revision++;
    return write_tree(trees->db, name, trees->tree, error);
}

static hunch_status learn(tree_keeper *keeper, const char *name, const char *game,
                          const hunch_tree_lesson *lesson, hunch_error *error)
{
    stored_trees *trees = (stored_trees *)keeper;
    sql_begin(trees->db, SQL_WRITE);
    hunch_status status = sql_end(trees->db, apply_lesson(trees, name, game, lesson, error), error);
    if (status != HUNCH_OK)
        stored_trees_free(trees); /* it may hold a lesson that the database does not */
    return status;
}

void stored_trees_init(stored_trees *out, store *db)
{
    *out = (stored_trees){.keeper = {lend, learn}, .db = db};
}

hunch_status store_put_tree(store *db, const char *name, const hunch_tree *tree, bool replace,
                            hunch_error *error)
{
    TRY(store_check_name(name, error));
    sql_begin(db, SQL_WRITE);
    bool is_taken = sql_scalar(db, "SELECT 1 FROM tree WHERE name = ?1", VALUES(TEXT(name)));
    return sql_end(db,
                   is_taken && !replace
                       ? FAIL(error, HUNCH_CONFLICT, "there is a tree named \"%s\" already", name)
                       : write_tree(db, name, tree, error),
                   error);
}

hunch_status store_remove_tree(store *db, const char *name, hunch_error *error)
{
    sql_begin(db, SQL_WRITE);
    bool existed =
        sql_scalar(db, "DELETE FROM tree WHERE name = ?1 RETURNING 1", VALUES(TEXT(name)));
    return sql_end(db, existed ? HUNCH_OK : fail_missing(name, error), error);
}

hunch_status store_plant_first_tree(store *db, hunch_error *error)
{
    hunch_tree *tree;
    TRY(hunch_tree_read(&tree, FIRST_ANIMAL_TREE, strlen(FIRST_ANIMAL_TREE), error));
    hunch_status status = store_put_tree(db, "animal", tree, false, error);
    hunch_tree_free(tree);
    return status == HUNCH_CONFLICT ? HUNCH_OK : status;
}

hunch_status store_list_trees(json_t **out, store *db, hunch_error *error)
{
    json_t *trees;
    TRY(pack(&trees, error, "[]"));
    sql_begin(db, SQL_READ);
    sql_rows *rows = sql_query(db, "SELECT name, answers FROM tree ORDER BY name", NULL);
    hunch_status status = HUNCH_OK;
    while (status == HUNCH_OK && sql_next(db, rows))
        status = pack_append(trees, error, "{s:s, s:I}", "name", sql_text(rows, 0), "answers",
                             (json_int_t)sql_number(rows, 1));
    return hand_over(out, trees, sql_end(db, status, error));
}
