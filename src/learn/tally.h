/* Adding up a ledger's weighed lessons. However many games one source plays, it counts as only a
 * few answers to a cell, a few to a column, and a few games of a thing. */
#ifndef LEARN_TALLY_H
#define LEARN_TALLY_H

#include "guess/column_lessons.h"
#include "learn/ledger.h"

/* Room to add up in, for one ledger as it stands. */
typedef struct tally tally;

/* `things` is how many the deck has. NULL if there is no memory. */
tally *tally_new(const ledger *book, size_t things);
void tally_free(tally *room);

/* The result lasts until the next call. */
column_lessons tally_column(tally *room, size_t question);

/* By thing. It lasts as long as the tally, which is for nothing else afterwards. */
const uint32_t *tally_games(tally *room);

/* How a question was answered in the lessons that count at all. */
typedef struct question_record {
    size_t asked, unsure, disputed;
} question_record;

question_record tally_question(const ledger *book, size_t question);

#endif
