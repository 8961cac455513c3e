/* The machine that the games run on: its memory, database, clock and randomness. */
#ifndef CLI_SYSTEM_H
#define CLI_SYSTEM_H

#include "cli/command.h"

/* Makes large files quicker to read, but would slow a server's threads. Call it once. */
void system_prepare_memory(void);

/* Appends the database's path or address, and creates the folders above a file. */
hunch_status system_database_path(buffer *out, const call *given, hunch_error *error);

/* Appends the path of a file that is named from the program's own folder, with links followed.
 * False if the system does not say where the program is. */
bool system_path_from_program(buffer *out, const char *relative);

/* A core with no database. */
core system_core(void);

/* A core with the database open. The caller closes it with core_close, even after a failure. */
hunch_status system_open_core(core *out, const call *given, hunch_error *error);

#endif
