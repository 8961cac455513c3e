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

/* The first token from `from` that is content, or said.count. */
static inline size_t clause_find_content(clause said, size_t from)
{
    while (from < said.count && !token_is_content(&said.tokens[from]))
        from++;
    return from;
}

static inline bool clause_has_content(clause said)
{
    return clause_find_content(said, 0) < said.count;
}

static inline size_t clause_count_content(clause said)
{
    size_t count = 0;
    for (size_t i = 0; i < said.count; i++)
        count += token_is_content(&said.tokens[i]);
    return count;
}

/* The first token that has the role, or said.count. */
static inline size_t clause_find_role(clause said, word_role role)
{
    size_t at = 0;
    while (at < said.count && said.tokens[at].role != role)
        at++;
    return at;
}

static inline bool clause_has_role(clause said, word_role role)
{
    return clause_find_role(said, role) < said.count;
}

/* A "not" reverses a question only if it comes before what is asked. "Is it an animal that cannot
 * fly" is not the reverse of "is it an animal that can fly". */
typedef struct negation {
    bool of_whole, of_part;
} negation;
negation clause_negation(clause said);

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
