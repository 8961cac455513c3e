#include "core/trees.h"

#include "core/deck_access.h"
#include "core/tree_growth.h"
#include "json/values.h"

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

static hunch_status refresh(stored_trees *trees, const char *name, hunch_error *error)
{
    store *db = trees->db;
    tree_row row;
    if (!tree_row_find(&row, db, name))
        return fail_missing(name, error);
    if (trees->tree && trees->id == row.id && trees->revision == row.revision &&
        trees->epoch == store_epoch(db))
        return HUNCH_OK;
    stored_trees_free(trees);
    trees->id = row.id;
    trees->revision = row.revision;
    trees->epoch = store_epoch(db);
    return tree_growth_parse(&trees->tree, db, tree_row_file(db, row.id), error);
}

static hunch_status screen(const hunch_tree **out, stored_trees *trees, const char *name,
                           const char *child, hunch_error *error)
{
    TRY(refresh(trees, name, error));
    *out = trees->tree;
    if (!child || !tree_lessons_any_unapproved(trees->db, trees->id, child))
        return HUNCH_OK;
    hunch_tree_free(trees->screened);
    trees->screened = NULL;
    TRY(tree_growth_grow(&trees->screened, trees->db, trees->id, child, error));
    *out = trees->screened;
    return HUNCH_OK;
}

hunch_status stored_trees_lend(const hunch_tree **out, stored_trees *trees, const char *name,
                               const char *child, hunch_error *error)
{
    store_begin(trees->db, STORE_READ);
    return store_end(trees->db, screen(out, trees, name, child, error), error);
}

static hunch_status apply_lesson(stored_trees *trees, const tree_teaching *given,
                                 hunch_error *error)
{
    TRY(refresh(trees, given->tree, error));
    const tree_lesson_row row = {.tree = trees->id,
                                 .given_at = given->given_at,
                                 .grown_at = given->needs_review ? 0 : trees->revision,
                                 .game = given->game,
                                 .player = given->player,
                                 .status = given->needs_review ? LESSON_PENDING : LESSON_LIVE,
                                 .taught = given->lesson};
    if (!tree_lesson_add(trees->db, &row) || given->needs_review)
        return HUNCH_OK;
    TRY(tree_graft(trees->tree, &given->lesson, error));
    trees->revision++;
    return tree_growth_write(trees->db, given->tree, trees->tree, error);
}

hunch_status stored_trees_learn(stored_trees *trees, const tree_teaching *given, hunch_error *error)
{
    store_begin(trees->db, STORE_WRITE);
    const hunch_status status = store_end(trees->db, apply_lesson(trees, given, error), error);
    if (status != HUNCH_OK)
        stored_trees_free(trees); /* it may hold a lesson that the database does not */
    return status;
}

hunch_status stored_trees_unlearn(stored_trees *trees, const char *name, const char *game,
                                  hunch_error *error)
{
    store *db = trees->db;
    store_begin(db, STORE_WRITE);
    const bool was_there = tree_lesson_remove(db, name, game);
    return store_end(db, was_there ? tree_growth_renew(db, name, error) : HUNCH_OK, error);
}

void stored_trees_init(stored_trees *out, store *db)
{
    *out = (stored_trees){.db = db};
}

hunch_status stored_tree_list(json_t **out, core *app, const actor *who, hunch_error *error)
{
    json_t *trees;
    TRY(actor_require(who, ACTOR_PLAYER, error));
    TRY(pack(&trees, error, "[]"));
    store_begin(app->db, STORE_READ);
    tree_cursor *rows = tree_rows_list(app->db);
    hunch_status status = HUNCH_OK;
    for (listed_tree each; status == HUNCH_OK && tree_rows_next(&each, app->db, rows);)
        status = pack_append(trees, error, "{s:s, s:I}", "name", each.name, "answers",
                             (json_int_t)each.answers);
    return hand_over(out, trees, store_end(app->db, status, error));
}

hunch_status stored_tree_view(const hunch_tree **out, core *app, const actor *who, const char *name,
                              bool for_children, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_PLAYER, error));
    const bool is_for_child = for_children || (app->is_for_children && who->role != ACTOR_OWNER);
    return stored_trees_lend(out, app->trees, name, is_for_child ? who->name : NULL, error);
}

static hunch_status plant(store *db, const char *name, const hunch_tree *tree, bool replace,
                          hunch_error *error)
{
    if (!replace && tree_row_find(&(tree_row){0}, db, name))
        return FAIL(error, HUNCH_CONFLICT, "there is a tree named \"%s\" already", name);
    TRY(tree_growth_write(db, name, tree, error));
    tree_row_rebase(db, name);
    return HUNCH_OK;
}

hunch_status stored_tree_put(core *app, const actor *who, const char *name, const hunch_tree *tree,
                             bool replace, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    TRY(store_check_name(name, error));
    store_begin(app->db, STORE_WRITE);
    return store_end(app->db, plant(app->db, name, tree, replace, error), error);
}

hunch_status stored_tree_remove(core *app, const actor *who, const char *name, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    store_begin(app->db, STORE_WRITE);
    const bool existed = tree_row_remove(app->db, name);
    TRY(store_end(app->db, existed ? HUNCH_OK : fail_missing(name, error), error));
    return stored_tree_plant_first(app, who, error);
}

hunch_status stored_tree_plant_first(core *app, const actor *who, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    hunch_tree *tree;
    TRY(hunch_tree_read(&tree, FIRST_ANIMAL_TREE, strlen(FIRST_ANIMAL_TREE), error));
    const hunch_status status = stored_tree_put(app, who, "animal", tree, false, error);
    hunch_tree_free(tree);
    return status == HUNCH_CONFLICT ? HUNCH_OK : status;
}
