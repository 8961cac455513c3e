/* What a deck's live lessons say, in memory, by the numbers of the deck's things and questions.
 *
 * What it gives depends only on which lessons it holds, never on the order in which they came and
 * went. So taking a lesson out is exact. After any change, compare the columns that need it with
 * the base, weigh the lessons, and then read the results with learn/tally.h. */
#ifndef LEARN_LEDGER_H
#define LEARN_LEDGER_H

#include "base/map.h"
#include "learn/trust.h"

typedef struct given_answer {
    uint16_t question;
    uint8_t answer; /* a hunch_answer */
} given_answer;

/* What one lesson says of one thing. */
typedef struct thing_report {
    int64_t lesson;
    const char *player;
    /* All the players of one source count as one person. NULL is the deck's owner, who has no
     * bound.
     */
    const char *source;
    size_t thing;
    bool is_subject; /* the game was about this thing */
    const given_answer *answers;
    size_t answer_count;
} thing_report;

/* A report that has been taken out stays where it is, and has no weight. */
typedef struct kept_report {
    int64_t lesson;
    size_t first_answer;
    uint32_t player, voice, answer_count;
    uint16_t compared, points; /* as in a dispute */
    uint8_t weight;            /* in parts of FULL_TRUST */
    bool is_subject, is_live;
    bool is_mostly_unsure;         /* which says nothing of any one question */
    bool is_contested, is_founder; /* see learn/founding.h */
} kept_report;

/* One source's reports of one thing. The owner is source 0. */
typedef struct voice {
    uint32_t source, thing;
} voice;

typedef struct ledger_entry {
    uint32_t report : 28, answer : 3, is_disputed : 1;
} ledger_entry;

typedef struct ledger_column {
    ledger_entry *entries;
    size_t count, capacity;
    size_t compared; /* of them, with the base */
    bool has_changed;
} ledger_column;

typedef struct player_record {
    size_t lessons;
    dispute disputed;
} player_record;

enum { FOUNDING_LIKES = 8 };

/* A contested thing's first report, and the things of the base that it fits best. */
typedef struct founding {
    size_t report, like_count;
    uint32_t likes[FOUNDING_LIKES];
} founding;

typedef struct ledger {
    kept_report *reports;
    uint32_t *by_lesson; /* the reports' numbers, in the order of their lessons' */
    size_t report_count, report_capacity, order_capacity;
    given_answer *asked; /* the answers of each report in turn */
    size_t asked_count, asked_capacity;
    ledger_column *columns;
    size_t column_capacity;

    map player_numbers, source_numbers, voice_numbers;
    player_record *players;
    voice *voices;
    size_t player_capacity, voice_capacity;
    founding *foundings;
    size_t founding_count;
} ledger;

/* NULL if there is no memory. */
ledger *ledger_new(void);
void ledger_free(ledger *book);
size_t ledger_size(const ledger *book);

/* False if there is no memory, and the ledger is then fit only to be freed. */
bool ledger_add(ledger *book, const thing_report *report);

/* Takes out all that the lesson says, if anything. */
void ledger_remove(ledger *book, int64_t lesson);

/* What a lesson says of the thing that its game was about, or NULL. */
const kept_report *ledger_find_subject(const ledger *book, int64_t lesson);

/* `base` has a cell for every thing that has been reported. */
bool ledger_needs_comparing(const ledger *book, size_t question);
void ledger_compare(ledger *book, size_t question, const cell *base);

/* Forgets every comparison. */
void ledger_compare_afresh(ledger *book);

/* Brings the players' records and the reports' weights up to date. */
void ledger_weigh(ledger *book);

/* Notes that the columns of the report's answers have changed. */
void ledger_mark_columns(ledger *book, const kept_report *report);

/* Whether the question's column has changed since the last call. */
bool ledger_take_change(ledger *book, size_t question);

#endif
