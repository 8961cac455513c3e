/* The journal of lessons, and the sums that are kept in step with it.
 * For the core's own files. The answers are in the form that core/lesson_json.h describes. */
#ifndef CORE_LESSONS_H
#define CORE_LESSONS_H

#include "deck/deck.h"
#include "format/file_lessons.h"
#include "game/typed_keys.h"
#include "store/lessons.h"

#include <jansson.h>

typedef struct lesson {
    const char *deck, *game, *player;
    int64_t given_at; /* seconds since 1970 */
    game_lesson said;
    bool needs_review;    /* if it teaches a name or question that the deck lacks */
    bool is_approved;     /* already, as one from an exported deck may be */
    lesson_status status; /* live, unless it comes from a file; storing it may make it another */
    const char *origin;   /* the actor's, or NULL */
    lesson_outcome outcome;
} lesson;

/* Makes this the game's one lesson, in place of any that it gave before. With one that is about no
 * thing, the game has none any more. One that was withdrawn stays as it is. */
hunch_status lessons_save(store *db, lesson *given, hunch_error *error);

/* Adds what was typed in a deck's live lessons and may reach a children's game of `player`, since
 * that player or the owner typed it, or the owner approved it. */
hunch_status lessons_list_approved(typed_keys *out, store *db, const char *deck, const char *player,
                                   hunch_error *error);

/* The rest runs inside a transaction. */

hunch_status lessons_set(store *db, lesson *given, hunch_error *error);

/* Adds the keys of what the player typed. */
hunch_status lesson_gather_typed(typed_keys *typed, const json_t *answers, hunch_error *error);

/* journal.c. The first shows each lesson as {"game", "player", "given_at", "status", "answers"} and
 * any "approved", to a visitor that may run no statement. The second checks one in that form, and
 * stores it. */
hunch_status lessons_visit(store *db, int64_t deck, lesson_visitor *visit, void *context,
                           hunch_error *error);
hunch_status lessons_restore(store *db, const char *deck, const json_t *listed, hunch_error *error);

/* Takes a thing or a question of `deck` out of every lesson, so that no approval can bring it back.
 * The other is HUNCH_NONE. */
hunch_status lessons_forget(store *db, const char *name, const hunch_deck *deck, size_t thing,
                            size_t question, hunch_error *error);

#endif
