/* The player's seat at a game: what the commands that play through app/game have in common. */
#ifndef CLI_SEAT_H
#define CLI_SEAT_H

#include "cli/command.h"

typedef struct seat {
    game *played;
    json_t *view; /* always the current one */
    bool has_left;
    bool has_failed; /* something could not be saved or read */
} seat;

/* Starts the game that `options` describes, which it takes, adding the call's --seed. Then speaks
 * JSON lines under --json, and otherwise lets `converse` talk to the player.
 * Returns the exit status. */
int seat_play(const call *given, json_t *options, void (*converse)(seat *));

/* The parts of seat_play, for a command with a host of its own. Start from {0}. */
hunch_status seat_start(seat *at, game_host *host, const json_t *options, hunch_error *error);
void seat_leave(seat *at);

/* Each takes a move and makes it. seat_move tells the player why if it cannot. */
hunch_status seat_try_move(seat *at, json_t *move, hunch_error *error);
bool seat_move(seat *at, json_t *move);

/* Takes the request. NULL, after telling the player why, if there is no reply. */
json_t *seat_consult(seat *at, json_t *request);

/* Whether a typed line can go into a move or a request. If not, it tells the player why. */
bool seat_check_text(const char *typed);

bool seat_is_open(const seat *at);

#endif
