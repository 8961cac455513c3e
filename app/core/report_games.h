/* A deck's live lessons as games and players, for the parts of the owner's report. */
#ifndef CORE_REPORT_GAMES_H
#define CORE_REPORT_GAMES_H

#include "learn/ledger.h"
#include "store/lessons.h"

typedef enum standing { STANDING_TRUSTED, STANDING_DOUBTED, STANDING_IGNORED } standing;

typedef struct reported_player {
    const char *name;
    size_t origin;         /* a number for their latest network, or HUNCH_NONE */
    size_t games, counted; /* the second have some weight */
    size_t weight;         /* of all their games */
    standing standing;
} reported_player;

typedef struct reported_game {
    int64_t lesson, given_at;
    size_t player;             /* HUNCH_NONE if all of their lessons are dormant */
    const kept_report *report; /* of its subject, or NULL if it is dormant */
    lesson_outcome outcome;
} reported_game;

/* Start from {0}. It borrows from the ledger, and numbers the players as that does. */
typedef struct report_games {
    reported_game *games; /* the oldest first */
    reported_player *players;
    size_t count, capacity, player_count;
    map origins;
} report_games;

/* Runs in the transaction in which the ledger was weighed. */
hunch_status report_games_read(report_games *out, store *db, int64_t deck, const ledger *book,
                               hunch_error *error);
void report_games_free(report_games *played);

#endif
