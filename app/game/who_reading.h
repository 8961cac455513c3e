/* What a player's own words ask of the board. Nothing here looks at a secret. */
#ifndef GAME_WHO_READING_H
#define GAME_WHO_READING_H

#include "game/who.h"

typedef enum reading_kind {
    READ_QUESTION,
    READ_GUESS,
    READ_UNKNOWN_WORDS,
    READ_AMBIGUOUS,
    READ_SEVERAL, /* "A or B?", "A and B?" */
    READ_OPEN,    /* yes or no would not answer it */
    READ_ABSENT,  /* it is understood, and the board has no such question */
    READ_SPENT
} reading_kind;

enum { MOST_NEAR = 6 };

typedef struct who_reading {
    reading_kind kind;
    size_t question; /* that it asks, even if that is spent; or HUNCH_NONE */
    bool is_opposite;
    /* What may have been meant: questions that the mover may still ask, and faces. */
    size_t near[MOST_NEAR], near_count;
    hunch_faces faces;
} who_reading;

hunch_status who_read_words(who_reading *out, const who_state *state, const char *typed,
                            hunch_error *error);

/* Whether the mover may ask it. */
bool who_may_ask(const who_state *state, size_t question);

#endif
