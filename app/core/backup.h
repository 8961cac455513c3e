/* Saving a database to a file, and putting such a file back. For the core's own files. */
#ifndef CORE_BACKUP_H
#define CORE_BACKUP_H

#include "base/buffer.h"
#include "store/store.h"

/* Copies it to a new SQLite file, which has its name only once it is whole and on the disk. */
hunch_status backup_save(store *source, const char *path, hunch_error *error);

/* Makes the database at `place` a copy of `backup`, which was opened from `path`. What was there,
 * even if it is damaged, is kept as the file `kept`: beside the database, or for PostgreSQL beside
 * the backup. `kept` stays empty if there was nothing. */
hunch_status backup_restore(buffer *kept, const char *place, store *backup, const char *path,
                            hunch_error *error);

#endif
