/* The files that the compilers read and write. */
#ifndef COMPILER_FILES_H
#define COMPILER_FILES_H

#include "base/error.h"

/* Reports a failure as a compiler does, with its file and line. */
bool line_passed(hunch_status status, const char *path, size_t number, const hunch_error *error);

/* Takes one trimmed line, which it may cut up. */
typedef hunch_status line_reader(void *context, char *line, const char *path, size_t number,
                                 hunch_error *error);

/* Hands over every line but the comments. False if any was faulty, which it has then reported. */
bool read_lines(const char *path, line_reader *take, void *context);

hunch_status write_file(const char *stem, const char *ending, const char *bytes, size_t size,
                        hunch_error *error);

#endif
