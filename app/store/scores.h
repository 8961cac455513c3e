/* Guess Who scores, a row for each player in each game. */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "store/store.h"

#include <jansson.h>

typedef enum outcome { OUTCOME_UNFINISHED, OUTCOME_WON, OUTCOME_LOST } outcome;

/* A score belongs to its `id`, in any case of letters, and is shown under the latest `label`. */
typedef struct scorer {
    const char *id, *label;
} scorer;

/* Replaces what the player had for that game. */
hunch_status store_set_score(store *db, const char *game, scorer player, unsigned points,
                             outcome result, hunch_error *error);

hunch_status store_total_score(int64_t *out, store *db, const char *id, hunch_error *error);

/* An array of {"player", "points", "won", "lost"}, the most points first. A browser's score also
 * has its "id", and any other goes by its name. */
hunch_status store_list_scores(json_t **out, store *db, hunch_error *error);

hunch_status store_remove_score(store *db, const char *id, hunch_error *error);

#endif
