/* A lesson's digest is all that the guesser needs of it: the keys of its things and questions, and
 * the answers. It is a sixth of the size of the lesson's JSON, and is read many times faster.
 *
 * It is a list of entries. Each is one byte, then the length of a key in two, and then the key. The
 * first byte is an answer to the question of that key, or else says that the answers which follow
 * are about the thing of that key. */
#ifndef CORE_DIGEST_H
#define CORE_DIGEST_H

#include "base/bytes.h"
#include "game/lesson.h"
#include "store/digests.h"

/* An entry's key in the digests and sums. PostgreSQL cannot index a very long one, so that becomes
 * a hash, and finds its entry by name instead. */
typedef struct key_room {
    char hash[66];
} key_room;
const char *digest_key(key_room *room, const char *key);

void digest_write(buffer *out, const game_lesson *said);

typedef struct digest_entry {
    bool is_thing;
    hunch_answer answer;
    const char *key; /* not ended by a NUL */
    size_t key_size;
} digest_entry;

/* It may run no statement. False if there is no memory. */
typedef bool digest_visitor(const digest_row *row, byte_reader digest, store *db, void *context);

/* Shows a deck's digests that changed after the revision `since`, inside a transaction. */
hunch_status digests_visit(store *db, int64_t deck, int64_t since, digest_visitor *visit,
                           void *context, hunch_error *error);

/* False at the end. If the digest is damaged, that also fails the store's operation. */
bool digest_next(digest_entry *out, byte_reader *in, store *db);

/* Makes and stores the digests that an upgrade has left to be made. */
hunch_status digests_complete(store *db, hunch_error *error);

#endif
