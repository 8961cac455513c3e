/* The relationships by which the parts of an xlsx file find each other. */
#ifndef FORMAT_PACKAGE_H
#define FORMAT_PACKAGE_H

#include "format/workbook.h"

/* Start from {0}, and free it after a failure too. */
typedef struct relationships {
    map by_id, by_type; /* offsets into `parts` */
    buffer parts;       /* names in the archive, each with its NUL */
} relationships;

/* Reads those of a part, or with "" those of the whole package. A part need not have any. */
hunch_status relationships_read(relationships *out, workbook *book, const char *source,
                                hunch_error *error);

/* The part that is named, or NULL. The archive may lack it. */
const char *relationships_by_id(const relationships *known, const char *id);

/* The first part of a type, which is the last word of its URL, or else `usual`, which may be NULL.
 * NULL if the archive has neither. */
const char *relationships_find(const relationships *known, const workbook *book, const char *type,
                               const char *usual);

void relationships_free(relationships *known);

#endif
