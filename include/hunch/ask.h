/* Questions in a player's own words, about a thing that the computer has thought of. They are read
 * in the deck's language, and rather not understood than taken for another question.
 *
 * base.h has the rules for errors, ownership and threads. */
#ifndef HUNCH_ASK_H
#define HUNCH_ASK_H

#include "guess.h"

/* The longest question, in characters. */
#define HUNCH_MAX_ASKED 200

typedef struct hunch_ask hunch_ask;

typedef struct hunch_ask_reply {
    bool is_understood;  /* if not, the rest is empty */
    bool is_right_guess; /* the words named the secret */
    hunch_answer answer; /* to the words as they were typed; HUNCH_UNKNOWN is also "sometimes" */
    size_t question;     /* the deck's one question that they come down to, or HUNCH_NONE */
    bool is_opposite;    /* `taken_for` asks the reverse of the words, and has the other answer */
    char taken_for[512]; /* the words as a question to show, cut if it is longer */
} hunch_ask_reply;

/* Indexes the words of the guesser's deck. Free it with hunch_ask_free. It keeps the guesser, which
 * must outlive it, and the deck must not change meanwhile.
 *
 * HUNCH_CONFLICT  the deck has grown since the guesser was made */
HUNCH_API hunch_status hunch_ask_new(hunch_ask **out, const hunch_guesser *guesser,
                                     hunch_error *error);

/* NULL is allowed. */
HUNCH_API void hunch_ask_free(hunch_ask *ask);

/* Answers a typed question about a thing of the deck. Words that are not understood are no failure.
 *
 * HUNCH_INVALID    there is no such thing, or the text is empty, is not UTF-8 or holds control
 *                  characters
 * HUNCH_TOO_LARGE  the text is longer than HUNCH_MAX_ASKED */
HUNCH_API hunch_status hunch_ask_question(hunch_ask_reply *out, const hunch_ask *ask, size_t secret,
                                          const char *typed, hunch_error *error);

#endif
