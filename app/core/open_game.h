/* A stored game while one of its players has it in hand. For the core's own files. */
#ifndef CORE_OPEN_GAME_H
#define CORE_OPEN_GAME_H

#include "core/play_stored.h"
#include "core/recent_games.h"

typedef struct open_game {
    core *app;
    const actor *who;
    loaded_game game;
    unsigned place;
    const char *id; /* the place's */
    /* Empty unless they were written ahead. */
    buffer piece, view;
    bool is_piece_whole;
} open_game;

/* After a failure, as after success, the game is to be released. */
hunch_status open_game_take(open_game *out, core *app, const actor *who, const char *id,
                            hunch_error *error);

/* Takes it from memory without asking the store, so it may be out of date, and then cannot be
 * saved. False, with nothing to release, if it is not there. */
bool open_game_take_recent(open_game *out, core *app, const actor *who, const char *id);

/* Counts the request against the limits of the player whom a bot or the owner speaks for. */
hunch_status open_game_speak_for(const actor *who, const char *player, hunch_error *error);

/* Fails if the move says that it answers another revision than the game's. */
hunch_status open_game_check_revision(const open_game *at, const json_t *move, hunch_error *error);

/* Writes the record's next piece and the view, which the calls below would otherwise. It is for any
 * thread, and reads only what the game has been lent. */
hunch_status open_game_write_ahead(open_game *at);

/* Saves what the record has gained, or is HUNCH_CONFLICT if another move came first. */
hunch_status open_game_save(open_game *at, hunch_error *error);

/* Both return `status`. The second first makes the view, unless `status` is a failure. */
hunch_status open_game_release(open_game *at, hunch_status status);
hunch_status open_game_finish(play_report *out, open_game *at, hunch_status status,
                              hunch_error *error);

/* The time before which a game's last move makes it expire. */
int64_t open_game_oldest_alive(const core *app);

/* 0 if the game is gone. */
hunch_status open_game_read_revision(int64_t *out, store *db, int64_t number, hunch_error *error);

/* Gives a record's pieces as an array, oldest first, inside a transaction. The caller frees it even
 * after a failure. */
hunch_status open_game_read_pieces(json_t **out, stored_game *known, store *db, hunch_error *error);

#endif
