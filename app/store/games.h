/* Games in progress, as their records. A saved move survives a crash of the program; only lessons,
 * trees and scores wait for the disk as well. */
#ifndef STORE_GAMES_H
#define STORE_GAMES_H

#include "store/store.h"

#include <jansson.h>

/* A game that nobody has moved in for this long is gone. */
enum { GAME_LIFETIME_DAYS = 7 };

/* The records that were last saved, still parsed, since the next move usually follows soon. One is
 * used only while its revision is the stored one. Start from {0}. */
enum { RECENT_GAMES = 1024 };
typedef struct recent_games {
    struct recent_game {
        char id[40];
        int64_t revision;
        json_t *record;
    } slots[RECENT_GAMES];
} recent_games;

void recent_games_free(recent_games *recent);

/* The record is the caller's alone. `now` is in seconds since 1970. */
hunch_status store_get_game(json_t **record, int64_t *revision, store *db, recent_games *recent,
                            const char *id, int64_t now, hunch_error *error);

/* Revision 1 creates the game. Any other must follow the stored one, or it is HUNCH_CONFLICT.
 * The record must not be changed afterwards. */
hunch_status store_put_game(store *db, recent_games *recent, const char *id, int64_t revision,
                            json_t *record, int64_t now, hunch_error *error);

hunch_status store_expire_games(store *db, int64_t now, hunch_error *error);

#endif
