/* A question as its terms. Each term of content carries what the small words around it have said:
 * "is it a tree", "is it in a tree" and "does it have trees" differ only in the link of "tree". */
#ifndef ASK_SENTENCE_H
#define ASK_SENTENCE_H

#include "ask/word_list.h"
#include "base/excerpt.h"

/* Whether the thing does it or has it done: "does it eat" against "can you eat it". */
enum { VOICE_UNSAID, VOICE_ACTIVE, VOICE_PASSIVE };

typedef struct token {
    uint32_t term, root; /* NO_ROOT for an unknown word */
    uint32_t link;       /* the term of the link that it follows, or NO_ROOT in a fragment */
    uint8_t role, voice;
    uint8_t first_word, end_word;
    bool is_opposite;
    bool is_alternative; /* it stands beside an "or" */
    bool is_optional;    /* a heading, such as "hair" in "Is its hair red?" */
} token;

static inline bool token_is_content(const token *each)
{
    return each->role <= LAST_CONTENT_ROLE;
}

static inline bool token_is_link(const token *each)
{
    return !token_is_content(each) && each->role <= LAST_LINK_ROLE;
}

/* A run of tokens. */
typedef struct clause {
    const token *tokens;
    size_t count;
} clause;

typedef struct sentence {
    word_list typed;
    const char *spellings[MOST_WORDS]; /* with their slips mended */
    token tokens[MOST_WORDS];
    size_t count;
} sentence;

/* With `learner`, which is the finder's vocabulary, its words are added to that. False if there is
 * no memory. */
bool sentence_read(sentence *out, excerpt text, word_finder *finder, vocabulary *learner);

#endif
