/* The rows of trees and of their lessons. Each function runs inside the caller's transaction, and
 * lends its texts until it is called again or the transaction ends. */
#ifndef STORE_TREES_H
#define STORE_TREES_H

#include "store/lessons.h"
#include "tree/tree.h"

typedef struct sql_rows tree_cursor;

typedef struct tree_row {
    int64_t id, revision, answers;
} tree_row;

bool tree_row_find(tree_row *out, store *db, const char *name);

/* Two-line files: the tree as it is, and as it was before any lesson. "" if there is none. */
const char *tree_row_file(store *db, int64_t id);
const char *tree_row_base(store *db, int64_t id);

/* Creates it, or raises its revision. */
void tree_row_put(store *db, const char *name, size_t answers, const char *file);
/* Makes the present file the base, and deletes all lessons but the pending ones. */
void tree_row_rebase(store *db, const char *name);
bool tree_row_remove(store *db, const char *name);

typedef struct listed_tree {
    const char *name;
    int64_t answers;
} listed_tree;

/* In the order of their names. */
tree_cursor *tree_rows_list(store *db);
bool tree_rows_next(listed_tree *out, store *db, tree_cursor *rows);

typedef struct tree_lesson_row {
    int64_t tree, given_at;
    int64_t grown_at; /* the tree's revision when it first went live, or 0 */
    const char *game, *player;
    lesson_status status;
    hunch_tree_lesson taught;
} tree_lesson_row;

/* False if that game has a lesson already. */
bool tree_lesson_add(store *db, const tree_lesson_row *row);
/* False if there is none, or it is withdrawn and so stays. */
bool tree_lesson_remove(store *db, const char *tree, const char *game);
void tree_lesson_set_status(store *db, int64_t id, lesson_status status, bool is_approved);
bool tree_lesson_find(hunch_tree_lesson *out, store *db, int64_t id);
int64_t tree_lessons_count(store *db);

/* The live lessons, in the order in which they went live. With a `player`, only those that are
 * approved, that player's or the owner's. The last tells whether that leaves any out. */
tree_cursor *tree_lessons_live(store *db, int64_t tree, const char *player);
bool tree_lessons_next(hunch_tree_lesson *out, store *db, tree_cursor *rows);
bool tree_lessons_any_unapproved(store *db, int64_t tree, const char *player);

#endif
