/* Finding the pairs of things that none of a few questions tells apart. The things are sorted by
 * one question after another, and a yes is never compared with a no. */
#ifndef DECK_AGREEING_H
#define DECK_AGREEING_H

#include "deck/clear_rows.h"

typedef struct respondent {
    clear_word answers;    /* to the few questions, from the lowest bit */
    uint32_t thing, group; /* pairs within one group need not be found */
} respondent;

typedef struct agreement_search {
    size_t question_count; /* at most WORD_BITS */
    uint64_t budget;       /* the steps that are left, each about one comparison of two words */
    void (*found)(void *context, size_t one, size_t other);
    void *context;
} agreement_search;

/* Reorders the respondents. False if the budget ran out, so that some pairs may be missing. */
bool agreeing_find_pairs(agreement_search *search, respondent *all, size_t count);

#endif
