/* What a typed question asks, and the answer to it for any thing. */
#ifndef ASK_MEANING_H
#define ASK_MEANING_H

#include "ask/lexicon.h"
#include "guess/beliefs.h"

typedef enum claim_kind {
    CLAIM_FORMULA, /* the deck's questions answer it */
    CLAIM_KIND,    /* it is that thing, or a kind of it */
    CLAIM_BIGGER,
    CLAIM_HEAVIER,
    CLAIM_LONGER,
    CLAIM_SAME_SIZE,
    CLAIM_STARTS,
    CLAIM_ENDS,
    CLAIM_LETTER_COUNT,
    CLAIM_WORD_COUNT
} claim_kind;

typedef struct claim {
    claim_kind kind;
    bool is_negated;
    bool is_less; /* of a comparison: smaller, lighter or shorter */
    const phrase *phrase;
    size_t thing;    /* that it names or compares with, or HUNCH_NONE */
    thing_size size; /* that it compares with, unless that is a thing's */
    /* What it is about, where that is no thing: "3 feet", "b". */
    char words[2 * LONGEST_WORD];
    uint32_t letters;   /* any of these, with a as the lowest bit; or if none, `words` */
    double least, most; /* of a count */
} claim;

enum { MOST_CLAIMS = 3 };

/* All of its claims must hold. */
typedef struct meaning {
    claim claims[MOST_CLAIMS];
    size_t count;
    size_t guess; /* the thing that the words may just name, or HUNCH_NONE */
} meaning;

/* HUNCH_UNKNOWN is "sometimes" here, unless the deck really does not know. */
typedef struct verdict {
    hunch_answer answer;
    bool is_unknown;
} verdict;

/* The guesser has the cells of the lexicon's deck. */
typedef struct oracle {
    const lexicon *known;
    const hunch_guesser *guesser;
} oracle;

verdict oracle_answer(const oracle *from, const meaning *asked, size_t thing);
verdict oracle_answer_formula(const oracle *from, const formula *asked, size_t thing);

/* The deck's one question that it comes down to, or HUNCH_NONE. */
size_t meaning_question(bool *is_opposite, const meaning *asked, const lexicon *known);

/* Appends it as a question. True if the answer to that is the opposite of the answer to what was
 * asked. */
bool meaning_add_text(buffer *out, const meaning *asked, const lexicon *known);

#endif
