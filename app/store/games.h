/* The rows of games in progress, inside the caller's transaction. */
#ifndef STORE_GAMES_H
#define STORE_GAMES_H

#include "store/store.h"

enum { GAME_ID_SIZE = 40 };

/* A record is kept in pieces, so that a move writes only what it has added. */
typedef struct stored_game {
    char id[GAME_ID_SIZE];
    int64_t revision; /* 0 before the first piece */
    size_t size;      /* of the pieces together, in bytes */
    int64_t number, first_piece, last_piece;
    int64_t moved_at; /* in seconds since 1970 */
    bool is_shared;   /* between friends, so its moves are news to other processes */
} stored_game;

/* Fills in the row of the game with that id. */
bool game_row_find(stored_game *known, store *db);

/* 0 if the game is gone. */
int64_t game_row_revision(store *db, int64_t number);

/* Lends a piece's text, which is "" if it is missing, and gives the piece before it. */
const char *game_row_piece(int64_t *previous, store *db, int64_t piece);

/* Adds a piece as the next revision. False if `known` is out of date. A whole record replaces the
 * pieces before it. */
bool game_row_add_piece(store *db, stored_game *known, const char *text, bool is_whole,
                        int64_t now);

/* Removes the games and receipts from before that time, and the pieces that have been replaced. */
void game_rows_expire(store *db, int64_t oldest_alive);

#endif
