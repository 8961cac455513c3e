/* Guess Who's views as text. A screen and its prompt fit 80 columns by 24 rows. */
#ifndef CLI_WHO_SCREEN_H
#define CLI_WHO_SCREEN_H

#include "cli/command.h"

/* Both boards, the player's face, the open questions and the last moves. */
void who_show_screen(const json_t *view);

void who_show_twins(const json_t *view);
void who_show_face(const json_t *view, const json_t *face, bool in_full);
void who_show_question(const json_t *question);

/* The winner, the secrets and the coach's review. */
void who_show_ending(const json_t *view);

/* Appends a hint or a better move, such as `asking "Are they bald?" (57%)`. */
void who_add_advice(buffer *out, const json_t *given);

/* A face or question of the view, by its number from 1. */
const json_t *who_entry(const json_t *view, const char *list, int64_t number);

/* In the player's language. */
const char *who_opponent_name(const char *opponent);

#endif
