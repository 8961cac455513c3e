/* Playing a game that is kept in the database between moves, as the server does. Each player's
 * place in a game has an id, which is the only key to it. */
#ifndef CORE_PLAY_STORED_H
#define CORE_PLAY_STORED_H

#include "core/core.h"
#include "store/games.h"

/* Start from {0}. */
typedef struct play_report {
    buffer view; /* JSON, and the caller's; empty after a failure */
    char id[GAME_ID_SIZE];
    int64_t number; /* the game's, which is the same for both of its players */
    /* The move is saved. A call can still fail after that, if making the view is put off. */
    bool has_moved;
} play_report;

/* Shows the game that was started under that receipt. There is no view if none was. */
hunch_status play_recall(play_report *out, core *app, const actor *who, const char *receipt,
                         hunch_error *error);

/* Starts a game. `receipt` names the request, so that repeating it starts no other, or is "". */
hunch_status play_create(play_report *out, core *app, const actor *who, const json_t *options,
                         const char *receipt, hunch_error *error);

/* There is no view if the game is still at the revision `seen`. No game is at 0. */
hunch_status play_show(play_report *out, core *app, const actor *who, const char *id, int64_t seen,
                       hunch_error *error);

/* Fails as any other call would if there is no such game. */
hunch_status play_find(core *app, const actor *who, const char *id, hunch_error *error);

hunch_status play_submit(play_report *out, core *app, const actor *who, const char *id,
                         const json_t *move, hunch_error *error);

/* Makes a friend's first move, unless that has been made. */
hunch_status play_join(play_report *out, core *app, const actor *who, const char *id,
                       hunch_error *error);

/* As game_consult. */
hunch_status play_look_up(buffer *out, core *app, const actor *who, const char *id,
                          const json_t *request, hunch_error *error);

/* The revision of the game of that number, or 0 if it is gone. */
hunch_status play_revision(int64_t *out, core *app, const actor *who, int64_t number,
                           hunch_error *error);

/* Removes the games that nobody has moved in for too long. */
hunch_status play_expire(core *app, const actor *who, hunch_error *error);

#endif
