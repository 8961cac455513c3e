/* Guess Who scores, a row for each player in each game. Names that differ only in case are one. */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "store/store.h"

#include <jansson.h>

typedef enum outcome { OUTCOME_UNFINISHED, OUTCOME_WON, OUTCOME_LOST } outcome;

/* Replaces what the player had for that game. */
hunch_status store_set_score(store *db, const char *game, const char *player, unsigned points,
                             outcome result, hunch_error *error);

hunch_status store_total_score(int64_t *out, store *db, const char *player, hunch_error *error);

/* An array of {"player", "points", "won", "lost"}, the most points first. */
hunch_status store_list_scores(json_t **out, store *db, hunch_error *error);

#endif
