/* The files of a WebAssembly build. Its host holds them in memory, and keeps them wherever it can
 * between two calls. web/engine/engine.ts is the other side. Offsets are doubles, which JavaScript
 * takes as they are. */
#ifndef STORE_SQL_HOSTED_FILES_H
#define STORE_SQL_HOSTED_FILES_H

#include <stdbool.h>
#include <stddef.h>

#define FROM_HOST(name) __attribute__((import_module("hunch"), import_name(#name)))

/* With BUILT_IN_DATABASE and the translations, these are all the files. The last is no database: it
 * has the prepared parts of the deck `things`. */
#define HOSTED_DATABASE "data"
#define HOSTED_BACKUP "backup"
#define HOSTED_COPY "copy"
#define HOSTED_PREPARED "prepared"

enum { NO_HOSTED_FILE = -1 };

/* A file's number, or NO_HOSTED_FILE. The module can neither make a file nor remove one. */
FROM_HOST(findFile) int hosted_file_find(const char *name);

FROM_HOST(fileSize) double hosted_file_size(int file);
FROM_HOST(resizeFile) void hosted_file_resize(int file, double size);

/* Past the end, the first gives zeros and the second makes the file longer. */
FROM_HOST(readFile) void hosted_file_read(int file, void *out, int size, double offset);
FROM_HOST(writeFile) void hosted_file_write(int file, const void *bytes, int size, double offset);

/* Whether the file begins as Hunch's databases do. */
bool hosted_file_is_hunchs(const char *name);

#endif
