/* The unit at the end of a heading, as in "Weight (kg)" or "height_in_cm". */
#ifndef BASE_UNITS_H
#define BASE_UNITS_H

#include "base/excerpt.h"

typedef struct measure {
    excerpt name, unit;
} measure;

/* If the heading ends in no well-known unit, all of it is the name. */
measure unit_in_heading(const char *heading);

#endif
