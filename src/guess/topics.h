/* A topic is the questions that one column of a table became: the limits of a number, or the values
 * of a category. Whoever cannot answer one of them can seldom answer the rest.
 *
 * Topics are recognised and not stored, since an exported table keeps only wordings and cells. */
#ifndef GUESS_TOPICS_H
#define GUESS_TOPICS_H

#include "deck/deck.h"
#include "guess/grades.h"

typedef struct topic {
    uint32_t first, end; /* its questions follow one another */
    bool is_number;
} topic;

typedef struct topic_list {
    topic *items; /* an array of base/shared.h that never changes, in the order of the questions */
    size_t count;
} topic_list;

/* Among the questions of the base, whose columns are loaded. False if there is no memory. */
bool topics_find(topic_list *out, const hunch_deck *deck, const study *base);

/* NULL if the question stands alone. */
const topic *topic_of(const topic_list *topics, size_t question);

#endif
