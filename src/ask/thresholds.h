/* A table's column of numbers is asked at thresholds: "Does it have more than 2 legs?", "… than 4
 * legs?". Players ask for "4 legs", "at least 4 legs" or just "legs", which the thresholds on
 * either side answer. */
#ifndef ASK_THRESHOLDS_H
#define ASK_THRESHOLDS_H

#include "ask/meaning.h"

bool thresholds_read(meaning *out, const lexicon *known, const sentence *read, clause said);

#endif
