/* Between a lesson's structs and the JSON in which it is stored and exported.
 *
 * A lesson's answers are raw: an array with an entry for the thing that the game was about, then
 * one for any other thing that the player said something of.
 *
 *     [{"key": "okapi", "name": "okapi", "article": "an", "taught": true, "answers": [
 *         {"key": "stripes", "text": "Does it have stripes?", "answer": "yes", "taught": false}]}]
 *
 * Names and texts let a lesson find its thing in a later base. "taught" marks what the player typed
 * and the base lacked, which therefore exists for as long as a live lesson says so. A taught thing
 * may have "kind_of", the key of the guess to which the player said "close". "keeps", where it is
 * given, overrules "taught" as to whether the lesson keeps the entry in the deck. */
#ifndef CORE_LESSON_JSON_H
#define CORE_LESSON_JSON_H

#include "game/lesson.h"
#include "store/store.h"

#include <jansson.h>

/* A lesson, and the JSON that its texts point into. All zeros is an empty one. */
typedef struct parsed_lesson {
    game_lesson said;
    json_t *source;
} parsed_lesson;

/* Both leave it empty after a failure. Stored text that is not JSON fails the transaction. */
hunch_status lesson_from_json(parsed_lesson *out, const json_t *answers, hunch_error *error);
hunch_status lesson_read(parsed_lesson *out, store *db, const char *stored, hunch_error *error);
void lesson_free(parsed_lesson *parsed);

void lesson_write(buffer *out, const game_lesson *said);

#endif
