/* A sheet's cells as texts, whatever kind of file they came from. Each distinct text is kept once,
 * as a word, and a cell is that word's number. */
#ifndef FORMAT_GRID_H
#define FORMAT_GRID_H

#include "base/arena.h"
#include "base/buffer.h"
#include "base/map.h"

enum { BLANK_WORD = 0, RECENT_WORDS = 256 };

typedef struct grid_column {
    uint32_t *words; /* by row; those beyond `capacity` are blank */
    size_t capacity;
} grid_column;

/* Start from {0}. Rows with nothing in them are left out. */
typedef struct grid {
    grid_column *columns;
    size_t column_count, column_capacity;
    size_t *row_numbers; /* as a spreadsheet shows them */
    size_t row_count, row_capacity;
    char **words; /* from 1, with white space tidied */
    size_t word_count, word_capacity;
    arena texts; /* of the words */
    /* Ids mostly count upwards, so a list finds them in memory that was just used. */
    uint32_t *words_by_id;
    size_t id_capacity;
    map words_by_text; /* the others */
    uint32_t recent[RECENT_WORDS];
} grid;

/* Rows come in order and count from 1, and columns from 0. Changes the text. */
hunch_status grid_put(grid *sheet, size_t row_number, size_t column, char *text,
                      hunch_error *error);
/* Gives a cell's word to the empty cells below it, as far as row `last`. Counts the rows in `work`.
 */
hunch_status grid_fill_down(grid *sheet, size_t *work, size_t first, size_t last, size_t column,
                            hunch_error *error);

void grid_free(grid *sheet);

static inline uint32_t grid_word(const grid *sheet, size_t row, size_t column)
{
    const grid_column *cells = &sheet->columns[column];
    return row < cells->capacity ? cells->words[row] : BLANK_WORD;
}

static inline const char *grid_text(const grid *sheet, uint32_t word)
{
    return word == BLANK_WORD ? "" : sheet->words[word];
}

/* "A", "B", … "AA". */
typedef struct column_letters {
    char text[16];
} column_letters;
column_letters grid_letters(size_t column);

/* Whether a spreadsheet would run the text as a formula. Written with an apostrophe in front,
 * it stays text, and grid_put drops that apostrophe again. */
bool grid_needs_guard(const char *text);

#endif
