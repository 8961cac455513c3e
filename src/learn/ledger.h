/* What a deck's live lessons say, in memory, by the numbers of the deck's things and questions.
 *
 * What it gives depends only on which lessons it holds, never on the order in which they came and
 * went. So taking a lesson out is exact. */
#ifndef LEARN_LEDGER_H
#define LEARN_LEDGER_H

#include "deck/cell.h"

typedef struct ledger ledger;

typedef struct given_answer {
    uint16_t question;
    uint8_t answer; /* a hunch_answer */
} given_answer;

/* What one lesson says of one thing. */
typedef struct thing_report {
    int64_t lesson;
    size_t thing;
    bool is_subject; /* the game was about this thing */
    const given_answer *answers;
    size_t answer_count;
} thing_report;

/* NULL if there is no memory. */
ledger *ledger_new(void);
void ledger_free(ledger *book);
size_t ledger_size(const ledger *book);

/* False if there is no memory, and the ledger is then fit only to be freed. */
bool ledger_add(ledger *book, const thing_report *report);

/* Takes out all that the lesson says, if anything. */
void ledger_remove(ledger *book, int64_t lesson);

/* Whether the question's column has changed since the last call. */
bool ledger_take_change(ledger *book, size_t question);

/* Both add to an array by thing, which has room for every thing that has been reported. */
void ledger_add_column(cell *cells, const ledger *book, size_t question);
void ledger_add_games(uint32_t *games, const ledger *book);

#endif
