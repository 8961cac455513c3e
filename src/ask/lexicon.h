/* A deck's questions, wordings, names and sizes, indexed to understand what a player types. It
 * keeps the deck, which must not change while it lasts, and reads none of its cells. Once it is
 * made, any number of threads may use it. */
#ifndef ASK_LEXICON_H
#define ASK_LEXICON_H

#include "ask/sentence.h"
#include "deck/phrasebook.h"

/* A question's own text, or one of the phrasebook's wordings. */
typedef struct phrase {
    excerpt text;
    uint32_t formula;
    uint32_t first_token;
    uint8_t token_count, content_count;
    bool is_own, has_choice;
    negation denied;
} phrase;

/* Natural logarithms, of centimetres and of the cube root of grams, so that they grow alike. */
typedef struct thing_size {
    float length, weight;
    bool has_length, has_weight;
} thing_size;

thing_size size_from(double centimetres, double grams);

enum { MOST_USUAL_SIZES = 16, MOST_SIZE_QUESTIONS = 16 };

typedef struct lexicon {
    const hunch_deck *deck;
    language spoken;
    vocabulary words;

    formula *formulas;
    phrase *phrases; /* the phrasebook's, each question's own, and then any that are borrowed */
    size_t first_own;
    token *tokens;
    size_t formula_count, phrase_count, token_count;
    size_t formula_capacity, phrase_capacity, token_capacity;
    /* The phrases that use a term are uses[first_use[term]] up to uses[first_use[term + 1]]. Those
     * with no content come under a term of their own, after the last. */
    uint32_t *first_use, *uses;
    size_t term_count;

    map names;            /* run together, to things */
    bool *is_too_general; /* by thing: it has too many kinds to be a secret, as "an animal" has */

    /* The things' own, and then the yardsticks'. NULL if the deck has no sizes. */
    thing_size *sizes;
    size_t size_count, size_capacity;
    map yardsticks; /* run together, to sizes */
    struct usual_size {
        formula of;
        thing_size size;
    } usual_sizes[MOST_USUAL_SIZES];
    size_t usual_size_count;
    /* Without sizes, things are compared by the questions that say "big" or "bigger". */
    struct formula_part size_questions[MOST_SIZE_QUESTIONS];
    size_t size_question_count;

    formula fair; /* empty if anything is */
} lexicon;

hunch_status lexicon_new(lexicon **out, const hunch_deck *deck, hunch_error *error);
void lexicon_free(lexicon *known);

/* Looks words up in `names` or `yardsticks`, whatever their number. HUNCH_NONE if they
 * are no name. */
size_t lexicon_find_name(const lexicon *known, const map *names, const char *const *spellings,
                         size_t count);

static inline clause lexicon_clause(const lexicon *known, const phrase *of)
{
    return (clause){known->tokens + of->first_token, of->token_count};
}

#endif
