/* Compares a row with hundreds of others at once. The others have numbered places, and are kept
 * question by question, with a bit for each place. So one answer is held against a whole block of
 * them in a few instructions, however little pattern their answers have. */
#ifndef DECK_SIEVE_H
#define DECK_SIEVE_H

#include "deck/clear_rows.h"

enum {
    SIEVE_MOST_MARGIN = 3,
    SIEVE_MOST_PLACES = 1024, /* in one sifting */
    BLOCK_WORDS = 4,
    BLOCK_PLACES = BLOCK_WORDS * WORD_BITS
};

typedef struct block_bits {
    uint64_t words[BLOCK_WORDS];
} block_bits;

typedef struct sieve {
    size_t question_count, words; /* as in clear_rows */
    block_bits *taken;            /* by block, the places that have a row */
    block_bits *yeses, *noes;     /* by block, then by question */
    clear_word *said_by_any;      /* a row for each block */
} sieve;

/* With an empty place for each of the rows. Free it after a failure too. */
bool sieve_create(sieve *out, const clear_rows *rows);
void sieve_free(sieve *all);

/* A place that has a row already gains the answers of this one. */
void sieve_add(const sieve *all, size_t place, const clear_word *row);

typedef struct sifted {
    size_t first_place; /* that of the first bit */
    size_t next_word, word_count;
    uint64_t words[SIEVE_MOST_PLACES / WORD_BITS + BLOCK_WORDS];
} sifted;

/* Finds the places from `start` to before `end` whose rows differ from `row` on fewer than `margin`
 * questions. The margin is at least 1. */
void sieve_sift(sifted *out, const sieve *all, size_t start, size_t end, const clear_word *row,
                size_t margin);

size_t sifted_count(const sifted *found);

/* Removes and gives the lowest place, or HUNCH_NONE. */
size_t sifted_take(sifted *found);

#endif
