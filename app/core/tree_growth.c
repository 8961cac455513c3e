#include "core/tree_growth.h"

#include <stdlib.h>
#include <string.h>

hunch_status tree_growth_parse(hunch_tree **out, store *db, const char *file, hunch_error *error)
{
    const hunch_status status = hunch_tree_read(out, file, strlen(file), error);
    return status == HUNCH_OK || status == HUNCH_NO_MEMORY
               ? status
               : store_damaged(db, "a tree cannot be read");
}

hunch_status tree_growth_write(store *db, const char *name, const hunch_tree *tree,
                               hunch_error *error)
{
    char *file;
    TRY(hunch_tree_write(&file, NULL, tree, HUNCH_TREE_TWO_LINE, error));
    tree_row_put(db, name, node_count_answers(tree->root), file);
    free(file);
    return HUNCH_OK;
}

hunch_status tree_growth_grow(hunch_tree **out, store *db, int64_t id, const char *child,
                              hunch_error *error)
{
    TRY(tree_growth_parse(out, db, tree_row_base(db, id), error));
    tree_cursor *rows = tree_lessons_live(db, id, child);
    /* One whose wrong answer came from a withdrawn lesson lies dormant. */
    for (hunch_tree_lesson each; tree_lessons_next(&each, db, rows);)
        if (tree_graft(*out, &each, NULL) == HUNCH_NO_MEMORY)
            return FAIL_MEMORY(error);
    return HUNCH_OK;
}

hunch_status tree_growth_renew(store *db, const char *name, hunch_error *error)
{
    tree_row row = {0};
    hunch_tree *tree = NULL;
    tree_row_find(&row, db, name);
    hunch_status status = tree_growth_grow(&tree, db, row.id, NULL, error);
    if (status == HUNCH_OK)
        status = tree_growth_write(db, name, tree, error);
    hunch_tree_free(tree);
    return status;
}

hunch_status tree_growth_compare(bool *agrees, store *db, const char *name, hunch_error *error)
{
    tree_row row = {0};
    hunch_tree *tree = NULL;
    char *file = NULL;
    tree_row_find(&row, db, name);
    hunch_status status = tree_growth_grow(&tree, db, row.id, NULL, error);
    if (status == HUNCH_OK)
        status = hunch_tree_write(&file, NULL, tree, HUNCH_TREE_TWO_LINE, error);
    *agrees = file && strcmp(file, tree_row_file(db, row.id)) == 0;
    hunch_tree_free(tree);
    free(file);
    return status;
}
