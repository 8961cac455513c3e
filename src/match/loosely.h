/* A typed name in a language other than English, whatever its article, accents and number. */
#ifndef MATCH_LOOSELY_H
#define MATCH_LOOSELY_H

#include "match/things.h"

/* The nearest spelling wins, so "papá" is a father and "papa" a potato. HUNCH_NONE if none fits. */
hunch_status match_loosely(size_t *out, const typed_name *name, hunch_error *error);

#endif
