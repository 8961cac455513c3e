/* The player's conversation at a game: what the commands that play through app/game have in common.
 */
#ifndef CLI_CONVERSATION_H
#define CLI_CONVERSATION_H

#include "cli/command.h"
#include "core/play.h"

typedef struct conversation {
    core *app;
    game *played;
    json_t *view; /* always the current one */
    bool has_left;
    bool has_failed; /* something could not be saved or read */
} conversation;

/* Starts the game that `options` describes, which it takes, adding the call's --seed. Then speaks
 * JSON lines under --json, and otherwise lets `converse` talk to the player.
 * Returns the exit status. */
int conversation_play(const call *given, json_t *options, void (*converse)(conversation *));

/* The parts of conversation_play, for a command with a core of its own. Start from {0}. */
hunch_status conversation_start(conversation *at, core *app, const json_t *options,
                                hunch_error *error);
void conversation_leave(conversation *at);

/* Each takes a move and makes it. conversation_move tells the player why if it cannot. */
hunch_status conversation_try_move(conversation *at, json_t *move, hunch_error *error);
bool conversation_move(conversation *at, json_t *move);

/* Takes the request. NULL, after telling the player why, if there is no reply. */
json_t *conversation_consult(conversation *at, json_t *request);

/* Shows a message as a sentence. */
void conversation_explain(const char *message);

/* Whether a typed line can go into a move or a request. If not, it tells the player why. */
bool conversation_check_text(const char *typed);

bool conversation_is_open(const conversation *at);

#endif
