/* The letters and words that a player types to answer or to give an order, in the player's
 * language. The English ones work too, unless that language has given them another meaning. */
#ifndef CLI_KEYS_H
#define CLI_KEYS_H

#include <stdbool.h>

/* A table of these ends with one of zeros. */
typedef struct typed_key {
    const char *meaning;
    const char *spellings; /* TRANSLATABLE, with | between them */
    bool takes_name;       /* which follows it after a space */
} typed_key;

/* The meaning of the line, or "". Unless `name` is NULL, it becomes the name that follows, or "".
 */
const char *keys_read(const char **name, const typed_key *keys, const char *line);

/* "yes", "no", "quit" or "". */
const char *keys_read_reply(const char *line);

#endif
