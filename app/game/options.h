/* The fields of options and moves, which come from outside. Each may be absent or null, in which
 * case `out` keeps its default. */
#ifndef GAME_OPTIONS_H
#define GAME_OPTIONS_H

#include "json/values.h"

hunch_status option_text(const char **out, const json_t *object, const char *name,
                         hunch_error *error);
hunch_status option_flag(bool *out, const json_t *object, const char *name, hunch_error *error);
hunch_status option_number(int64_t *out, const json_t *object, const char *name, int64_t least,
                           int64_t most, hunch_error *error);

enum { LONGEST_PLAYER = 100 };

/* The "player", or `usual` if that is absent or empty, tidied, for the caller to free. */
hunch_status option_player(char **out, const json_t *object, const char *usual, hunch_error *error);

#endif
