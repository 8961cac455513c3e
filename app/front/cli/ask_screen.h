/* What hunch ask prints of a view. */
#ifndef CLI_ASK_SCREEN_H
#define CLI_ASK_SCREEN_H

#include <jansson.h>

/* Brings a line under what the player has typed after the prompt. */
#define ASK_INDENT "        "

void ask_show_opening(const json_t *view);
void ask_show_reply(const json_t *reply);

/* The secret, the review and the result to share. */
void ask_show_ending(const json_t *view);

#endif
