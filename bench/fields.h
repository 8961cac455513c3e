/* Reading the fields of a view. One that is absent reads as empty, 0 or false. */
#ifndef BENCH_FIELDS_H
#define BENCH_FIELDS_H

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

const char *field_text(const json_t *object, const char *name);
int64_t field_number(const json_t *object, const char *name);
bool field_flag(const json_t *object, const char *name);
bool field_is(const json_t *object, const char *name, const char *text);

#endif
