/* The journal of lessons, and the sums that are kept in step with it.
 *
 * A lesson's answers are raw: an array with an entry for the thing that the game was about, then
 * one for any other thing that the player said something of.
 *
 *     [{"key": "okapi", "name": "okapi", "article": "an", "taught": true, "answers": [
 *         {"key": "stripes", "text": "Does it have stripes?", "answer": "yes", "taught": false}]}]
 *
 * Names and texts let a lesson find its thing in a later base. "taught" marks what the base lacked,
 * which therefore exists for as long as a live lesson says so. */
#ifndef STORE_LESSONS_H
#define STORE_LESSONS_H

#include "store/store.h"

#include <jansson.h>

typedef struct lesson {
    const char *deck, *game, *player;
    int64_t given_at; /* seconds since 1970 */
    const json_t *answers;
} lesson;

/* Makes this the game's one lesson, in place of any that it gave before. With NULL answers, the
 * game has none any more. */
hunch_status store_set_lesson(store *db, const lesson *given, hunch_error *error);

#endif
