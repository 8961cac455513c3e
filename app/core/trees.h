/* Trees in the database. A lesson is applied to the stored tree inside one transaction, so players
 * who teach at the same leaf all keep theirs. */
#ifndef CORE_TREES_H
#define CORE_TREES_H

#include "core/core.h"

typedef struct tree_teaching {
    const char *tree, *game, *player;
    int64_t given_at; /* seconds since 1970 */
    bool needs_review;
    hunch_tree_lesson lesson;
} tree_teaching;

/* For games, whose player has been admitted already. The tree is lent until the next of these
 * calls. For a children's game `child` is its player, and other players' lessons count only once
 * they are approved. Otherwise it is NULL. A hurried core puts off all three for a large tree. */
hunch_status stored_trees_lend(const hunch_tree **out, core *app, const char *name,
                               const char *child, hunch_error *error);
hunch_status stored_trees_learn(core *app, const tree_teaching *given, hunch_error *error);
/* A lesson that the owner has withdrawn stays as the owner saw it. */
hunch_status stored_trees_unlearn(core *app, const char *name, const char *game,
                                  hunch_error *error);

/* For any player: an array of {"name", "answers"}, by name, and a tree that is lent as above. */
hunch_status stored_tree_list(json_t **out, core *app, const actor *who, hunch_error *error);
hunch_status stored_tree_view(const hunch_tree **out, core *app, const actor *who, const char *name,
                              bool for_children, hunch_error *error);

/* The rest are the owner's. This makes a tree the base under that name. Of the lessons of one that
 * it replaces, only the pending stay. Without `replace`, a name that is taken is HUNCH_CONFLICT. */
hunch_status stored_tree_put(core *app, const actor *who, const char *name, const hunch_tree *tree,
                             bool replace, hunch_error *error);

/* Removing "animal" starts it afresh. */
hunch_status stored_tree_remove(core *app, const actor *who, const char *name, hunch_error *error);

/* Adds the tree "animal", as that game starts, unless there is one. */
hunch_status stored_tree_plant_first(core *app, const actor *who, hunch_error *error);

#endif
