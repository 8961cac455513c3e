/* How well a deck tells its things apart. A question does so clearly for two things if it is yes
 * or probably for one, and no or probably not for the other. A general thing is doubtful by design,
 * so it is held to less: it must only be no twin of a thing other than its members and kinds. */
#ifndef DECK_CHECK_H
#define DECK_CHECK_H

#include "deck/closest.h"
#include "deck/narrow.h"

typedef enum question_fault {
    QUESTION_USEFUL,
    QUESTION_NEVER_YES,
    QUESTION_NEVER_NO,
    QUESTION_REPEATS /* its answers are those of an earlier one, or their opposites */
} question_fault;

typedef struct question_verdict {
    question_fault fault;
    size_t repeated;
} question_verdict;

typedef struct deck_findings {
    /* For each thing, the first of its group, in which no question tells any two apart, and the
     * next one in it or HUNCH_NONE. A thing with no twin is a group of its own. */
    size_t *first_twin, *next_twin;
    closest_pairs closest; /* of the pairs that are not twins */
    uint64_t narrow_pairs; /* below SAFE_MARGIN, twins included */
    question_verdict *questions;
} deck_findings;

/* Finds what comparing every pair of things would, unless `closest` says otherwise. Free the
 * findings whatever the result. */
hunch_status deck_check(deck_findings *out, const hunch_deck *deck, progress *listener,
                        hunch_error *error);
void deck_findings_free(deck_findings *findings);

bool deck_tells_apart(const hunch_deck *deck, size_t question, size_t first, size_t second);

#endif
