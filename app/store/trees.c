#include "store/trees.h"

#include "core/deck_access.h"
#include "store/sql/sql.h"
#include "json/values.h"

#include <stdlib.h>
#include <string.h>

static hunch_status fail_missing(const char *name, hunch_error *error)
{
    return FAIL(error, HUNCH_NOT_FOUND, "there is no tree named \"%.100s\"", name);
}

void stored_trees_free(stored_trees *trees)
{
    hunch_tree_free(trees->tree);
    hunch_tree_free(trees->screened);
    trees->tree = trees->screened = NULL;
}

hunch_status trees_parse(hunch_tree **out, store *db, const char *file, hunch_error *error)
{
    const hunch_status status = hunch_tree_read(out, file, strlen(file), error);
    return status == HUNCH_OK || status == HUNCH_NO_MEMORY
               ? status
               : store_damaged(db, "a tree cannot be read");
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
    return trees_parse(&trees->tree, db, sql_next(db, rows) ? sql_text(rows, 0) : "", error);
}

hunch_status trees_write(store *db, const char *name, const hunch_tree *tree, hunch_error *error)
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

static hunch_status screen(const hunch_tree **out, stored_trees *trees, const char *name,
                           const char *child, hunch_error *error)
{
    TRY(refresh(trees, name, error));
    *out = trees->tree;
    if (!child || !sql_scalar(trees->db,
                              "SELECT 1 FROM tree_lesson WHERE tree = ?1 AND status = 'live'"
                              " AND approved = 0 AND player NOT IN (?2, ?3)",
                              VALUES(NUMBER(trees->id), TEXT(child), TEXT(OWNER_PLAYER))))
        return HUNCH_OK;
    hunch_tree_free(trees->screened);
    trees->screened = NULL;
    TRY(trees_regrow(&trees->screened, trees->db, name, child, error));
    *out = trees->screened;
    return HUNCH_OK;
}

static hunch_status lend(const hunch_tree **out, tree_keeper *keeper, const char *name,
                         const char *child, hunch_error *error)
{
    stored_trees *trees = (stored_trees *)keeper;
    store_begin(trees->db, STORE_READ);
    return store_end(trees->db, screen(out, trees, name, child, error), error);
}

static hunch_status apply_lesson(stored_trees *trees, const tree_teaching *given,
                                 hunch_error *error)
{
    const hunch_tree_lesson *taught = &given->lesson;
    TRY(refresh(trees, given->tree, error));
    const bool is_new = sql_change(
        trees->db,
        "INSERT INTO tree_lesson (tree, game, path, wrong, thing, question, yes, player, given_at,"
        " status, grown_at) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)"
        " ON CONFLICT DO NOTHING",
        VALUES(NUMBER(trees->id), TEXT(given->game), TEXT(taught->path), TEXT(taught->wrong),
               TEXT(taught->thing), TEXT(taught->question), NUMBER(taught->yes),
               TEXT(given->player), NUMBER(given->given_at),
               TEXT(LESSON_STATUSES[given->needs_review ? LESSON_PENDING : LESSON_LIVE]),
               NUMBER(given->needs_review ? 0 : trees->revision)));
    if (!is_new || given->needs_review)
        return HUNCH_OK;
    TRY(tree_graft(trees->tree, taught, error));
    trees->revision++;
    return trees_write(trees->db, given->tree, trees->tree, error);
}

static hunch_status learn(tree_keeper *keeper, const tree_teaching *given, hunch_error *error)
{
    stored_trees *trees = (stored_trees *)keeper;
    store_begin(trees->db, STORE_WRITE);
    hunch_status status = store_end(trees->db, apply_lesson(trees, given, error), error);
    if (status != HUNCH_OK)
        stored_trees_free(trees); /* it may hold a lesson that the database does not */
    return status;
}

/* One that the owner has withdrawn stays as the owner saw it. */
static hunch_status unlearn(tree_keeper *keeper, const char *name, const char *game,
                            hunch_error *error)
{
    sql *db = ((stored_trees *)keeper)->db;
    store_begin(db, STORE_WRITE);
    const bool was_there =
        sql_change(db,
                   "DELETE FROM tree_lesson WHERE game = ?2 AND status <> 'withdrawn'"
                   " AND tree = (SELECT id FROM tree WHERE name = ?1)",
                   VALUES(TEXT(name), TEXT(game)));
    return store_end(db, was_there ? trees_judge(db, name, NULL, LESSON_LIVE, error) : HUNCH_OK,
                     error);
}

void stored_trees_init(stored_trees *out, store *db)
{
    *out = (stored_trees){.keeper = {lend, learn, unlearn}, .db = db};
}

static hunch_status plant(sql *db, const char *name, const hunch_tree *tree, bool replace,
                          hunch_error *error)
{
    const int64_t taken = sql_scalar(db, "SELECT id FROM tree WHERE name = ?1", VALUES(TEXT(name)));
    if (taken && !replace)
        return FAIL(error, HUNCH_CONFLICT, "there is a tree named \"%s\" already", name);
    TRY(trees_write(db, name, tree, error));
    sql_run(db, "UPDATE tree SET base = file WHERE name = ?1", VALUES(TEXT(name)));
    sql_run(db, "DELETE FROM tree_lesson WHERE tree = ?1 AND status <> 'pending'",
            VALUES(NUMBER(taken)));
    return HUNCH_OK;
}

hunch_status store_put_tree(store *db, const char *name, const hunch_tree *tree, bool replace,
                            hunch_error *error)
{
    TRY(store_check_name(name, error));
    store_begin(db, STORE_WRITE);
    return store_end(db, plant(db, name, tree, replace, error), error);
}

hunch_status store_remove_tree(store *db, const char *name, hunch_error *error)
{
    store_begin(db, STORE_WRITE);
    bool existed =
        sql_scalar(db, "DELETE FROM tree WHERE name = ?1 RETURNING 1", VALUES(TEXT(name)));
    return store_end(db, existed ? HUNCH_OK : fail_missing(name, error), error);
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
    store_begin(db, STORE_READ);
    sql_rows *rows = sql_query(db, "SELECT name, answers FROM tree ORDER BY name", NULL);
    hunch_status status = HUNCH_OK;
    while (status == HUNCH_OK && sql_next(db, rows))
        status = pack_append(trees, error, "{s:s, s:I}", "name", sql_text(rows, 0), "answers",
                             (json_int_t)sql_number(rows, 1));
    return hand_over(out, trees, store_end(db, status, error));
}
