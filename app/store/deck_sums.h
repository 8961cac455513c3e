/* Reading the sums of a deck's live lessons, which name things and questions by key. Transactions
 * and texts are as in store/decks.h. */
#ifndef STORE_DECK_SUMS_H
#define STORE_DECK_SUMS_H

#include "store/decks.h"

typedef struct summed_thing {
    const char *key, *name, *article, *kind_of;
    bool is_taught;
} summed_thing;

typedef struct summed_question {
    const char *key, *text;
    bool is_taught;
} summed_question;

/* Those changed after the revision `since`, the taught ones first. */
deck_cursor *deck_sums_things(store *db, int64_t deck, int64_t since);
bool deck_sums_next_thing(summed_thing *out, store *db, deck_cursor *rows);
deck_cursor *deck_sums_questions(store *db, int64_t deck, int64_t since);
bool deck_sums_next_question(summed_question *out, store *db, deck_cursor *rows);

#endif
