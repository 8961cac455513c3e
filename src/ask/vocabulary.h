/* The words that a deck's questions can be asked in: its language's, from languages/asking, and all
 * that its own texts use. Forms of one word share a root, and roots that mean the same share a
 * term. Once it is filled, any number of threads may read it. */
#ifndef ASK_VOCABULARY_H
#define ASK_VOCABULARY_H

#include "base/arena.h"
#include "base/buffer.h"
#include "base/excerpt.h"
#include "base/map.h"

/* What a term does in a question. languages/README.md explains each. */
typedef enum word_role {
    ROLE_CONTENT,
    /* These count as content too, until no wording fits. */
    ROLE_BIGGER,
    ROLE_HEAVIER,
    ROLE_LONGER,
    ROLE_MORE,
    ROLE_SAME_SIZE,
    ROLE_CENTIMETRES,
    ROLE_GRAMS,
    ROLE_NUMBER,
    ROLE_STARTS,
    ROLE_ENDS,
    ROLE_LETTER,
    ROLE_LETTERS,
    ROLE_WORDS,
    ROLE_VOWEL,
    ROLE_CONSONANT,
    ROLE_BIG,
    ROLE_KIND,
    ROLE_SPARE,
    ROLE_ASIDE,
    /* These are content or not by their place in the sentence. */
    ROLE_WEARS,
    ROLE_THING,
    LAST_CONTENT_ROLE = ROLE_THING,
    /* These link what follows to the thing. */
    ROLE_IS,
    ROLE_A,
    ROLE_DOES,
    ROLE_HAS,
    ROLE_LIKE,
    ROLE_LINK,
    LAST_LINK_ROLE = ROLE_LINK,
    ROLE_WEAK,
    ROLE_SOMEONE,
    ROLE_AND,
    ROLE_OR,
    ROLE_NOT,
    ROLE_LACKS,
    ROLE_OPEN,
    ROLE_IT,
    ROLE_ITS,
    ROLE_FILLER,
    WORD_ROLES
} word_role;

/* Roots and terms are indices of these. A term is the first root of its line in the language's
 * file. */
typedef struct root {
    uint32_t term;
    uint8_t role;
    bool is_opposite;      /* of its term, as "small" is of "big" */
    uint8_t longest_idiom; /* in words, of those that start with it */
    double amount;         /* of a number or a unit */
} root;

#define NO_ROOT UINT32_MAX
enum { LONGEST_WORD = 40, LONGEST_IDIOM = 6, MOST_NEAR_LINKS = 64 };
enum { MOST_SOUNDS = 48 };

typedef struct known_word {
    const char *spelling;
    uint32_t root, uses;
} known_word;

/* How a question that Hunch has worked out is put. `{}` stands for what it is about. */
typedef enum saying {
    SAY_KIND,
    SAY_BIGGER,
    SAY_SMALLER,
    SAY_HEAVIER,
    SAY_LIGHTER,
    SAY_LONGER,
    SAY_SHORTER,
    SAY_SAME_SIZE,
    SAY_STARTS,
    SAY_ENDS,
    SAY_LETTER_COUNT,
    SAY_WORD_COUNT,
    SAY_AND,
    SAY_DENIED,
    SAYINGS
} saying;

/* Start from {0} and vocabulary_begin. It may not move after that. */
typedef struct vocabulary {
    root *roots;
    size_t root_count, root_capacity;
    known_word *words;
    uint32_t *letter_sets; /* of each word, apart so that a search for a slip reads little */
    size_t word_count, word_capacity, letter_set_capacity;
    map spellings;  /* to words */
    map stems;      /* to roots */
    map idioms;     /* runs of roots, to a root of their own */
    map sounds;     /* how words sound, to the most used that sounds so */
    map real_stems; /* of words that are no slips, though nothing here may use them */

    /* The language's. */
    const char *stemmer, *vowels, *sayings[SAYINGS]; /* each may be NULL */
    excerpt passive_endings;
    struct sound {
        excerpt spelled, said;
    } sound_rules[MOST_SOUNDS];
    size_t sound_rule_count;
    uint32_t terms[WORD_ROLES]; /* each role's first, or NO_ROOT */
    struct near_link {
        uint32_t typed, known;
    } near_links[MOST_NEAR_LINKS];
    size_t near_link_count;
    arena texts;
} vocabulary;

void vocabulary_begin(vocabulary *known);

/* One thread's means of looking words up. Start from {.known = …}, and free it. */
typedef struct word_finder {
    const vocabulary *known;
    struct sb_stemmer *stemmer;
    bool has_failed; /* for want of memory */
} word_finder;
void word_finder_free(word_finder *finder);

/* The root of a word, or NO_ROOT. If the word is a likely slip for a known one, `spelling` becomes
 * that. */
uint32_t vocabulary_find(word_finder *finder, const char **spelling);

/* The root of a word, which is new if need be. With `stands_apart`, it shares none with the other
 * words of its stem. NO_ROOT if there is no memory. */
uint32_t vocabulary_add(vocabulary *known, word_finder *finder, const char *spelling,
                        bool stands_apart);

/* Follows the last vocabulary_add. False if there is no memory. */
bool vocabulary_index_sounds(vocabulary *known);

/* Notes that a word, in any of its forms, is no slip for another. False if there is no memory. */
bool vocabulary_add_real(vocabulary *known, word_finder *finder, const char *spelling);

/* vocabulary_find and vocabulary_add, for a run of 2 to LONGEST_IDIOM roots. */
uint32_t vocabulary_find_idiom(const vocabulary *known, const uint32_t *roots, size_t count);
uint32_t vocabulary_add_idiom(vocabulary *known, const uint32_t *roots, size_t count);

/* A copy that lasts as long as the vocabulary, or NULL. */
const char *vocabulary_keep(vocabulary *known, const char *text, size_t size);

void vocabulary_free(vocabulary *known);

#endif
