/* The owner's view of the lessons of every deck and tree: listing, approving and withdrawing them.
 * A lesson's id is "d" for a deck's or "t" for a tree's, and a number. */
#ifndef CORE_REVIEW_H
#define CORE_REVIEW_H

#include "core/core.h"
#include "store/lessons.h"

/* A lesson is chosen if it matches all that is given. Texts may be NULL. */
typedef struct lesson_filter {
    const char *id, *deck, *tree, *player, *status;
    int64_t since, until; /* seconds since 1970, both included; 0 is no bound */
    const char *as_of;    /* from a list, to leave out the lessons that came after it */
    const json_t *ids;    /* an array of the ids to choose among; not for a list */
} lesson_filter;

/* Gives {"total", "withdrawn", "as_of", "lessons"}, the newest first. A lesson has its "id", "deck"
 * or "tree", "player", "given_at", "status", whether it is "unapproved" for children, "thing", the
 * "typed" names and questions that it brings, and "answers", each a "question" and its "answer". */
hunch_status review_list(json_t **out, core *app, const actor *who, const lesson_filter *chosen,
                         int64_t skip, int64_t most, hunch_error *error);

/* Makes the chosen lessons live or withdrawn, and counts those that were not so already. Decks and
 * trees are then as if only their live lessons had ever been given. A withdrawn lesson is made live
 * only if it is chosen by its id or its status. Making one live also approves its words for
 * children, even if it was live already. */
hunch_status review_judge(int64_t *changed, core *app, const actor *who,
                          const lesson_filter *chosen, lesson_status verdict, hunch_error *error);

/* Undoes a withdrawal: makes those of the chosen lessons that are withdrawn live, but approves
 * nothing for children that was not approved before. */
hunch_status review_restore(int64_t *changed, core *app, const actor *who,
                            const lesson_filter *chosen, hunch_error *error);

/* Judges each of the ids, all or none. With no ids, the filter alone chooses. */
hunch_status review_judge_each(int64_t *changed, core *app, const actor *who, lesson_filter chosen,
                               const char *const *ids, size_t count, lesson_status verdict,
                               hunch_error *error);

#endif
