/* The rows of lessons' digests, which core/digest.h describes. A lesson that has been live has one,
 * and it is empty unless the lesson is live now. Transactions and texts are as in store/lessons.h.
 */
#ifndef STORE_DIGESTS_H
#define STORE_DIGESTS_H

#include "base/buffer.h"
#include "store/store.h"

typedef struct digest_row {
    int64_t lesson;
    const char *player, *origin; /* the lesson's */
    const uint8_t *bytes;
    size_t size;
    const char *undigested; /* the lesson's answers, if its digest is still to be made */
} digest_row;

/* `revision` is the deck's at which readers are to notice it. The lesson's row comes first. */
void digest_row_put(store *db, int64_t deck, int64_t lesson, int64_t revision, const buffer *bytes);

bool digest_row_find_unmade(digest_row *out, store *db);
void digest_row_fill(store *db, int64_t lesson, const buffer *bytes);

/* Those changed after the revision `since`. Nothing else may be read or written until the last has
 * been. */
typedef struct sql_rows digest_cursor;
digest_cursor *digest_rows_scan(store *db, int64_t deck, int64_t since);
bool digest_rows_next(digest_row *out, store *db, digest_cursor *rows);

#endif
