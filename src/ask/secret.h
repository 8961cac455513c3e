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

/* Lessons may change what is fair to think of. This leaves in `hidden` only what is fair by the
 * deck's base, which has its cells, so that everyone who has that base agrees. */
void secret_hide_unfair(deck_filter *hidden, const lexicon *known, const hunch_deck *base);

typedef struct secret_terms {
    size_t end; /* only the things before it */
    difficulty level;
    bool is_any_fair;
    uint64_t seed, number;
} secret_terms;

/* Draws from the field's things, by how popular they are. Draws of one seed with successive numbers
 * repeat no thing until all have come, whatever the deck's order. HUNCH_NOT_FOUND if there is none.
 */
hunch_status secret_draw(size_t *out, const field *all, secret_terms terms, hunch_error *error);

/* Whether a guess names the secret. Things may share a name, and differ by a note in brackets. */
bool secret_is_guessed(const hunch_deck *deck, size_t secret, size_t guess);

#endif
