#include "deck/clear_rows.h"

#include "base/memory.h"
#include "base/random.h"

#include <stdlib.h>

static int leaning(cell counted)
{
    const hunch_answer answer = cell_answer(counted);
    return (answer > HUNCH_UNKNOWN) - (answer < HUNCH_UNKNOWN);
}

/* Sets the question's bit in each thing's word. */
static clear_column read_column(clear_word *words, const hunch_deck *deck, size_t question)
{
    clear_column column = {0};
    int first_lean = 0;
    for (size_t thing = 0; (thing = deck_next_known(deck, question, thing)) < deck->thing_count;
         thing++) {
        const int lean = leaning(deck_cell(deck, thing, question));
        if (lean == 0)
            continue;
        first_lean = first_lean ? first_lean : lean;
        words[thing].yes |= (uint64_t)(lean > 0) << question % WORD_BITS;
        words[thing].no |= (uint64_t)(lean < 0) << question % WORD_BITS;
        column.yeses += lean > 0;
        column.noes += lean < 0;
        column.pattern += rng_next(&(rng){2 * thing + (lean == first_lean)});
    }
    return column;
}

/* Each thing's word is gathered in `words` first, since a walk down the rows misses the cache. */
static void fill(clear_rows *rows, clear_word *words, const hunch_deck *deck)
{
    for (size_t word = 0; word < rows->words; word++) {
        const size_t end = MIN((word + 1) * WORD_BITS, rows->question_count);
        for (size_t question = word * WORD_BITS; question < end; question++)
            rows->columns[question] = read_column(words, deck, question);
        for (size_t thing = 0; thing < rows->thing_count; thing++) {
            rows->bits[thing * rows->words + word] = words[thing];
            words[thing] = (clear_word){0};
        }
    }
}

hunch_status clear_rows_of(clear_rows *out, const hunch_deck *deck, hunch_error *error)
{
    const size_t width = (deck->question_count + WORD_BITS - 1) / WORD_BITS;
    *out = (clear_rows){.thing_count = deck->thing_count,
                        .question_count = deck->question_count,
                        .words = width,
                        .bits = array_new(deck->thing_count * width, sizeof *out->bits),
                        .columns = array_new(deck->question_count, sizeof *out->columns)};
    clear_word *words = array_new(deck->thing_count, sizeof *words);
    const bool has_room = out->bits && out->columns && words;
    if (has_room)
        fill(out, words, deck);
    free(words);
    return has_room ? HUNCH_OK : FAIL_MEMORY(error);
}

void clear_rows_free(clear_rows *rows)
{
    free(rows->bits);
    free(rows->columns);
    *rows = (clear_rows){0};
}
