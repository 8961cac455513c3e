#include "core/trees.h"

#include "base/language_files.h"
#include "core/deck_access.h"
#include "core/tree_growth.h"
#include "json/values.h"

#include <string.h>

static hunch_status fail_missing(const char *name, hunch_error *error)
{
    return FAIL(error, HUNCH_NOT_FOUND, "there is no tree named \"%.100s\"", name);
}

/* A tree is read, searched and saved whole. Up to this size, that takes about as long as a move. */
enum { MOST_QUICK_ANSWERS = 1000 };

static hunch_status take_time_for(core *app, const tree_row *row, hunch_error *error)
{
    return row->answers > MOST_QUICK_ANSWERS ? core_take_time(app, error) : HUNCH_OK;
}

static hunch_status refresh(core *app, const char *name, hunch_error *error)
{
    store *db = app->db;
    tree_row row;
    if (!tree_row_find(&row, db, name))
        return fail_missing(name, error);
    TRY(take_time_for(app, &row, error));
    if (app->trees.tree && app->trees.id == row.id && app->trees.revision == row.revision &&
        app->trees.epoch == store_epoch(db))
        return HUNCH_OK;
    tree_cache_empty(&app->trees);
    app->trees.id = row.id;
    app->trees.revision = row.revision;
    app->trees.epoch = store_epoch(db);
    return tree_growth_parse(&app->trees.tree, db, tree_row_file(db, row.id), error);
}

static hunch_status screen(const hunch_tree **out, core *app, const char *name, const char *child,
                           hunch_error *error)
{
    TRY(refresh(app, name, error));
    *out = app->trees.tree;
    if (!child || !tree_lessons_any_unapproved(app->db, app->trees.id, child))
        return HUNCH_OK;
    hunch_tree_free(app->trees.screened);
    app->trees.screened = NULL;
    TRY(tree_growth_grow(&app->trees.screened, app->db, app->trees.id, child, error));
    *out = app->trees.screened;
    return HUNCH_OK;
}

hunch_status stored_trees_lend(const hunch_tree **out, core *app, const char *name,
                               const char *child, hunch_error *error)
{
    store_begin(app->db, STORE_READ);
    return store_end(app->db, screen(out, app, name, child, error), error);
}

static hunch_status apply_lesson(core *app, const tree_teaching *given, hunch_error *error)
{
    TRY(refresh(app, given->tree, error));
    const tree_lesson_row row = {.tree = app->trees.id,
                                 .given_at = given->given_at,
                                 .grown_at = given->needs_review ? 0 : app->trees.revision,
                                 .game = given->game,
                                 .player = given->player,
                                 .status = given->needs_review ? LESSON_PENDING : LESSON_LIVE,
                                 .taught = given->lesson};
    if (!tree_lesson_add(app->db, &row) || given->needs_review)
        return HUNCH_OK;
    TRY(tree_graft(app->trees.tree, &given->lesson, error));
    app->trees.revision++;
    return tree_growth_write(app->db, given->tree, app->trees.tree, error);
}

hunch_status stored_trees_learn(core *app, const tree_teaching *given, hunch_error *error)
{
    store_begin(app->db, STORE_WRITE);
    const hunch_status status = store_end(app->db, apply_lesson(app, given, error), error);
    if (status != HUNCH_OK)
        tree_cache_empty(&app->trees); /* it may hold a lesson that the database does not */
    return status;
}

static hunch_status remove_lesson(core *app, const char *name, const char *game, hunch_error *error)
{
    tree_row row;
    if (!tree_row_find(&row, app->db, name))
        return HUNCH_OK;
    TRY(take_time_for(app, &row, error));
    return tree_lesson_remove(app->db, name, game) ? tree_growth_renew(app->db, name, error)
                                                   : HUNCH_OK;
}

hunch_status stored_trees_unlearn(core *app, const char *name, const char *game, hunch_error *error)
{
    store_begin(app->db, STORE_WRITE);
    return store_end(app->db, remove_lesson(app, name, game, error), error);
}

bool stored_trees_is_starter(const char *name, const speech *words)
{
    return strcmp(name, translated_in(words, FIRST_ANIMAL_NAME)) == 0;
}

static bool is_chosen_starter(const char *name)
{
    const speech chosen = speech_chosen();
    return chosen.language != ENGLISH && stored_trees_is_starter(name, &chosen);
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
        status = pack_append(trees, error, "{s:s, s:I, s:o*}", "name", each.name, "answers",
                             (json_int_t)each.answers, "starter",
                             is_chosen_starter(each.name) ? json_true() : NULL);
    return hand_over(out, trees, store_end(app->db, status, error));
}

hunch_status stored_tree_view(const hunch_tree **out, core *app, const actor *who, const char *name,
                              bool for_children, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_PLAYER, error));
    const bool is_for_child = for_children || (app->is_for_children && who->role != ACTOR_OWNER);
    return stored_trees_lend(out, app, name, is_for_child ? who->name : NULL, error);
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
    TRY(name_check(name, error));
    store_begin(app->db, STORE_WRITE);
    return store_end(app->db, plant(app->db, name, tree, replace, error), error);
}

hunch_status stored_tree_remove(core *app, const actor *who, const char *name, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    store_begin(app->db, STORE_WRITE);
    const bool existed = tree_row_remove(app->db, name);
    TRY(store_end(app->db, existed ? HUNCH_OK : fail_missing(name, error), error));
    const speech words = is_chosen_starter(name) ? speech_chosen() : (speech){0};
    return stored_trees_plant_starter(app, &words, error);
}

hunch_status stored_trees_plant_starter(core *app, const speech *words, hunch_error *error)
{
    const char *name = translated_in(words, FIRST_ANIMAL_NAME),
               *file = translated_in(words, FIRST_ANIMAL_TREE);
    hunch_tree *tree;
    TRY(hunch_tree_read(&tree, file, strlen(file), error));
    store_begin(app->db, STORE_WRITE);
    const hunch_status status = plant(app->db, name, tree, false, error);
    hunch_tree_free(tree);
    return store_end(app->db, status == HUNCH_CONFLICT ? HUNCH_OK : status, error);
}

hunch_status stored_tree_plant_first(core *app, const actor *who, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    return stored_trees_plant_starter(app, &(speech){0}, error);
}
