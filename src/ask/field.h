/* The things that a player's answers still allow, and the questions that would tell them apart.
 * Only field_choose_hint is given the secret, so nothing else here can betray it. */
#ifndef ASK_FIELD_H
#define ASK_FIELD_H

#include "ask/meaning.h"
#include "deck/part.h"

/* Start from {0}, and free it after a failure too. */
typedef struct field {
    oracle from;
    const deck_filter *hidden;
    uint32_t *things; /* in the deck's order */
    size_t count;
    bool
        *is_asked; /* by question. These are no ideas or hints, even if their answer told nothing */
} field;

/* Starts, or starts again, with all that the filter leaves in. The filter must last. */
hunch_status field_begin(field *out, oracle from, const deck_filter *hidden, hunch_error *error);
void field_free(field *left);

/* Keeps the things whose answer leans the same way, and those that have none. */
void field_narrow(field *left, const meaning *asked, hunch_answer given);

/* How many the least helpful answer would leave. */
size_t field_left_at_worst(const field *left, const meaning *asked);

/* Lists up to MOST_IDEAS questions that divide the things most evenly, the best first. */
enum { MOST_IDEAS = 24 };
size_t field_list_ideas(size_t *out, const field *left);

/* Whether a text has the name of a thing that is left, other than in words that `typed` has too.
 * Offering it could seem to name the secret. */
bool field_is_named_in(const field *left, const char *text, const char *typed);

/* A question with a clear yes for the secret, and for about one thing in `odds`. HUNCH_NONE if
 * every such question has a yes for all of them. */
size_t field_choose_hint(const field *left, size_t secret, unsigned odds);

#endif
