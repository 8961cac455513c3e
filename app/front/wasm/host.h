/* All that passes between the module and its host, web/engine/engine.ts, but for the files' bytes.
 */
#ifndef WASM_HOST_H
#define WASM_HOST_H

#include "store/sql/hosted_files.h"

#include <stdint.h>

FROM_HOST(tellProgress) void host_tell_progress(const char *task, size_t done, size_t total);

#define TO_HOST(name) __attribute__((export_name(#name)))

/* The host reads it as five 32-bit numbers. It lasts until the next call. */
typedef struct hosted_reply {
    uint32_t status;
    const char *type, *disposition; /* each may be NULL */
    const char *body;
    size_t size;
} hosted_reply;

/* Where the host is to write the next request, or NULL if there is no memory for it. A request is
 * its method, path and Idempotency-Key, and then the names and values of its query, each ended by a
 * NUL and none of them escaped. The body follows. */
TO_HOST(makeRoom) char *wasm_make_room(size_t size);
TO_HOST(handle) const hosted_reply *wasm_handle(size_t head_size, size_t body_size);

/* The next request opens the database again, and so the host may change its file meanwhile. */
TO_HOST(close) void wasm_close(void);

/* Refuses HOSTED_BACKUP if it is no database of Hunch's. It reads only the start. */
TO_HOST(recogniseBackup) const hosted_reply *wasm_recognise_backup(void);

/* Each writes HOSTED_COPY, which must be empty, in today's schema. */
TO_HOST(copyDatabase) const hosted_reply *wasm_copy_database(void);
TO_HOST(copyBackup) const hosted_reply *wasm_copy_backup(void);

#endif
