/* The database as a whole: opening it as it is, saving it, and putting it back. All of it is the
 * owner's. */
#ifndef CORE_DATABASE_H
#define CORE_DATABASE_H

#include "core/core.h"

/* Whether a place is a postgresql:// address, rather than a file's path. */
bool database_is_remote(const char *place);

/* Gives a core that has none a database that exists already. The second changes nothing in it. */
hunch_status database_open(core *app, const actor *who, const char *place, bool will_write,
                           hunch_error *error);
hunch_status database_open_backup(core *app, const actor *who, const char *path,
                                  hunch_error *error);

/* To a new SQLite file. */
hunch_status database_back_up(core *app, const actor *who, const char *path, hunch_error *error);

/* To a place that is new, or holds nothing that a user has made. */
hunch_status database_copy(core *app, const actor *who, const char *place, hunch_error *error);

/* Makes the database at `place` a copy of `backup`, which was opened from `path`. `kept` gets the
 * name of the file that holds what was there, if anything was. */
hunch_status database_restore(buffer *kept, core *backup, const actor *who, const char *path,
                              const char *place, hunch_error *error);

#endif
