/* Printing what a command has found: as JSON under --json, and otherwise for a person. */
#ifndef CLI_RESULTS_H
#define CLI_RESULTS_H

#include "cli/command.h"

/* Prints one line of JSON, flushed, and takes the value. */
void print_json(json_t *value);

/* Takes the result, and prints it as JSON or lets `show` put it in words. */
hunch_status print_result(const call *given, json_t *result, void (*show)(const json_t *),
                          hunch_error *error);

/* The width of a table's column that has this heading, and this field of each row. */
size_t column_width(const char *heading, const json_t *rows, const char *field);

#endif
