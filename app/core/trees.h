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

/* Each language has a starter tree under a name of its own, which for English is "animal". */
bool stored_trees_is_starter(const char *name, const speech *words);
/* Adds that tree as the game starts, unless there is one. */
hunch_status stored_trees_plant_starter(core *app, const speech *words, hunch_error *error);

/* For any player: an array of {"name", "answers"}, by name, and a tree that is lent as above.
 * Unless the chosen language is English, its "starter" is marked. */
hunch_status stored_tree_list(json_t **out, core *app, const actor *who, hunch_error *error);
hunch_status stored_tree_view(const hunch_tree **out, core *app, const actor *who, const char *name,
                              bool for_children, hunch_error *error);

/* The rest are the owner's. This makes a tree the base under that name. Of the lessons of one that
 * it replaces, only the pending stay. Without `replace`, a name that is taken is HUNCH_CONFLICT. */
hunch_status stored_tree_put(core *app, const actor *who, const char *name, const hunch_tree *tree,
                             bool replace, hunch_error *error);

/* Removing "animal", or the chosen language's starter, starts it afresh. Another language's comes
 * back at its next game. */
hunch_status stored_tree_remove(core *app, const actor *who, const char *name, hunch_error *error);

/* Plants "animal". The other starters wait for their first game. */
hunch_status stored_tree_plant_first(core *app, const actor *who, hunch_error *error);

#endif
