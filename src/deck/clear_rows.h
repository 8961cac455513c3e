/* A deck's clear answers as bits, a row for each thing, in which two things are quickly compared.
 * Yes and probably are a clear yes; no and probably not are a clear no. */
#ifndef DECK_CLEAR_ROWS_H
#define DECK_CLEAR_ROWS_H

#include "deck/deck.h"

enum { WORD_BITS = 64 };

/* A thing's clear answers to 64 questions. */
typedef struct clear_word {
    uint64_t yes, no;
} clear_word;

typedef struct clear_column {
    size_t yeses, noes;
    uint64_t pattern; /* a hash that is the same for a question and for its opposite */
} clear_column;

typedef struct clear_rows {
    size_t thing_count, question_count;
    size_t words; /* in a row */
    clear_word *bits;
    clear_column *columns; /* by question */
} clear_rows;

/* Free them after a failure too. */
hunch_status clear_rows_of(clear_rows *out, const hunch_deck *deck, hunch_error *error);
void clear_rows_free(clear_rows *rows);

static inline const clear_word *clear_row(const clear_rows *rows, size_t thing)
{
    return rows->bits + thing * rows->words;
}

/* 1 for a clear yes, -1 for a clear no, 0 for neither. */
static inline int clear_answer(const clear_word *row, size_t question)
{
    const clear_word word = row[question / WORD_BITS];
    return (int)(word.yes >> question % WORD_BITS & 1) - (int)(word.no >> question % WORD_BITS & 1);
}

/* Adds neighbouring bits in ever wider fields. The builtin is a slower call, unless the build may
 * assume the instruction. */
static inline size_t count_bits(uint64_t bits)
{
    bits -= bits >> 1 & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
    return (size_t)(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56);
}

/* The questions on which two words clearly differ. */
static inline uint64_t clear_clashes(clear_word a, clear_word b)
{
    return (a.yes & b.no) | (a.no & b.yes);
}

/* How many questions tell two rows apart. It may stop counting once it has reached `enough`. */
static inline size_t clear_differences(const clear_rows *rows, const clear_word *a,
                                       const clear_word *b, size_t enough)
{
    size_t count = 0;
    for (size_t i = 0; i < rows->words && count < enough; i++)
        count += count_bits(clear_clashes(a[i], b[i]));
    return count;
}

#endif
