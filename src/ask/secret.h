/* What Hunch thinks of: a thing that players know, and that questions can find. */
#ifndef ASK_SECRET_H
#define ASK_SECRET_H

#include "ask/field.h"

typedef enum difficulty {
    DIFFICULTY_EASY,
    DIFFICULTY_MEDIUM,
    DIFFICULTY_HARD,
    DIFFICULTIES
} difficulty;

/* Draws from the field's things before `end`, by how popular they are. Draws of one `seed` with
 * successive `numbers` repeat no thing until all have come, whatever the deck's order.
 * HUNCH_NOT_FOUND if there is none. */
hunch_status secret_draw(size_t *out, const field *all, size_t end, difficulty level, uint64_t seed,
                         uint64_t number, hunch_error *error);

/* Whether a guess names the secret. Things may share a name, and differ by a note in brackets. */
bool secret_is_guessed(const hunch_deck *deck, size_t secret, size_t guess);

#endif
