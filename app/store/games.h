/* Games in progress, as their records. */
#ifndef STORE_GAMES_H
#define STORE_GAMES_H

#include "store/store.h"

#include <jansson.h>

/* A game that nobody has moved in for this long is gone. */
enum { GAME_LIFETIME_DAYS = 7 };

enum { GAME_ID_SIZE = 40 };

/* A record is kept in pieces, so that a move writes only what it has added. */
typedef struct stored_game {
    char id[GAME_ID_SIZE];
    int64_t revision; /* 0 before the first piece */
    size_t size;      /* of the pieces together, in bytes */
    int64_t number, first_piece, last_piece, moved_at;
    bool is_shared; /* between friends, so its moves are news to other processes */
} stored_game;

/* Gives the pieces as an array, oldest first, and brings `known` up to date. Gives NULL if it was
 * up to date already. `now` is in seconds since 1970. */
hunch_status store_get_game(json_t **pieces, stored_game *known, store *db, int64_t now,
                            hunch_error *error);

/* Adds a piece as the next revision, or is HUNCH_CONFLICT if `known` is out of date. A whole record
 * replaces the pieces before it. */
hunch_status store_put_game(store *db, stored_game *known, const json_t *piece, bool is_whole,
                            int64_t now, hunch_error *error);

bool store_has_game_expired(const stored_game *known, int64_t now);

/* 0 if the game is gone. */
hunch_status store_game_revision(int64_t *out, store *db, int64_t number, hunch_error *error);

/* Removes the games that are gone, and the pieces that have been replaced. */
hunch_status store_expire_games(store *db, int64_t now, hunch_error *error);

/* For the store's own files, inside a transaction. The caller frees `out` even after a failure. */
hunch_status games_read_pieces(json_t **out, stored_game *known, store *db, hunch_error *error);

#endif
