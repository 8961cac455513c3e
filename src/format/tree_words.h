/* What other programs call the parts of a tree, in keys, headings and labels. */
#ifndef FORMAT_TREE_WORDS_H
#define FORMAT_TREE_WORDS_H

#include "format/lines.h"

typedef enum tree_word {
    TREE_WORD_YES,
    TREE_WORD_NO,
    TREE_WORD_LEFT,
    TREE_WORD_RIGHT,
    TREE_WORD_MAYBE,
    TREE_WORD_QUESTION,
    TREE_WORD_ANSWER,
    TREE_WORD_TEXT, /* of either */
    TREE_WORD_ID,
    TREE_WORD_PARENT,
    TREE_WORD_REPLY, /* that leads from the parent */
    TREE_WORD_CHILDREN,
    TREE_WORD_ROOT,
    TREE_WORD_KIND, /* of node, which its branches tell anyway */
    TREE_WORD_OTHER,
    TREE_WORDS
} tree_word;

/* Whatever its case, accents and punctuation: "yesNode", "if_yes" and "[Sí]" are all yes. */
tree_word tree_word_of(span written);

static inline bool tree_word_is_branch(tree_word word)
{
    return word <= TREE_WORD_RIGHT;
}

static inline bool tree_word_is_text(tree_word word)
{
    return word >= TREE_WORD_QUESTION && word <= TREE_WORD_TEXT;
}

/* A question mark alone is a cell that says "unknown". */
bool span_ends_as_question(span text);

/* The same, or it starts as one does, since many programs add the mark only when they ask. */
bool span_is_question(span text);

bool span_is_number(span text);

/* Whether a text on one line holds a question and goes on after it, as a tree does that has lost
 * its line ends. */
bool span_runs_on(span text);

#endif
