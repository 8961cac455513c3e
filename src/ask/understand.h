/* From a question as a player typed it to what it asks. It would rather not understand than answer
 * another question, and it never looks at a cell, so what it makes of the words tells nothing of a
 * secret. */
#ifndef ASK_UNDERSTAND_H
#define ASK_UNDERSTAND_H

#include "ask/meaning.h"

#include <hunch/ask.h>

enum { LONGEST_TYPED_QUESTION = HUNCH_MAX_ASKED, MOST_NEAR_QUESTIONS = 8 };

typedef enum puzzlement {
    UNDERSTOOD,
    PUZZLED_BY_WORDS,
    PUZZLED_BY_CHOICE,  /* "A or B?" */
    PUZZLED_BY_OPENNESS /* yes or no would not answer it */
} puzzlement;

typedef struct understanding {
    puzzlement doubt;
    meaning asked;
    /* If it is in doubt: what might have been meant, the likeliest first. */
    meaning near[MOST_NEAR_QUESTIONS];
    size_t near_count;
} understanding;

/* Fails only for want of memory. The result points into the lexicon. */
hunch_status understand(understanding *out, const lexicon *known, const char *typed,
                        hunch_error *error);

/* The meanings of one of the deck's questions, and of a guess. */
meaning meaning_of_question(const lexicon *known, size_t question);
meaning meaning_of_guess(size_t thing);

#endif
