/* What a finished guessing game teaches. It owns nothing: whoever fills it in keeps the arrays and
 * texts alive. */
#ifndef GAME_LESSON_H
#define GAME_LESSON_H

#include "deck/deck.h"

/* Whether a live lesson keeps a taught entry in the deck. The core decides: see core/keeping.h. */
typedef enum lesson_keeping { KEEPS_IF_TAUGHT, KEEPS_ANYWAY, KEEPS_NOT } lesson_keeping;

static inline bool lesson_keeps(lesson_keeping keeping, bool is_taught)
{
    return keeping == KEEPS_IF_TAUGHT ? is_taught : keeping == KEEPS_ANYWAY;
}

/* Names and texts let a lesson find its entries in a later version of the deck. `is_taught` marks
 * what the player typed and the deck lacked. */
typedef struct lesson_answer {
    const char *key, *text; /* of the question */
    hunch_answer answer;
    bool is_taught;
    lesson_keeping keeping;
} lesson_answer;

typedef struct lesson_thing {
    const char *key, *name;
    const char *article; /* may be NULL */
    const char *kind_of; /* the key of the guess to which the player said "close", or NULL */
    bool is_taught;
    lesson_answer *answers;
    size_t answer_count;
    lesson_keeping keeping;
} lesson_thing;

/* The thing that the game was about, then any other that the player said something of. */
typedef struct game_lesson {
    lesson_thing *things;
    size_t thing_count;
} game_lesson;

#endif
