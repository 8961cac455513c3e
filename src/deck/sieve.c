#include "deck/sieve.h"

#include "base/memory.h"

#include <stdlib.h>

bool sieve_create(sieve *out, const clear_rows *rows)
{
    const size_t blocks = (rows->thing_count + BLOCK_PLACES - 1) / BLOCK_PLACES;
    *out = (sieve){.question_count = rows->question_count,
                   .words = rows->words,
                   .taken = array_new(blocks, sizeof *out->taken),
                   .yeses = array_new(blocks * rows->question_count, sizeof *out->yeses),
                   .noes = array_new(blocks * rows->question_count, sizeof *out->noes),
                   .said_by_any = array_new(blocks * rows->words, sizeof *out->said_by_any)};
    return out->taken && out->yeses && out->noes && out->said_by_any;
}

void sieve_free(sieve *all)
{
    free(all->taken);
    free(all->yeses);
    free(all->noes);
    free(all->said_by_any);
    *all = (sieve){0};
}

static size_t lowest_bit(uint64_t bits)
{
    return (size_t)__builtin_ctzll(bits);
}

static void mark(block_bits *bits, size_t place)
{
    bits->words[place % BLOCK_PLACES / WORD_BITS] |= (uint64_t)1 << place % WORD_BITS;
}

void sieve_add(const sieve *all, size_t place, const clear_word *row)
{
    const size_t block = place / BLOCK_PLACES;
    clear_word *any = all->said_by_any + block * all->words;
    mark(&all->taken[block], place);
    for (size_t i = 0; i < all->words; i++) {
        const size_t first = block * all->question_count + i * WORD_BITS;
        any[i] = (clear_word){any[i].yes | row[i].yes, any[i].no | row[i].no};
        for (uint64_t left = row[i].yes; left; left &= left - 1)
            mark(&all->yeses[first + lowest_bit(left)], place);
        for (uint64_t left = row[i].no; left; left &= left - 1)
            mark(&all->noes[first + lowest_bit(left)], place);
    }
}

/* Two words, which compilers keep in one vector register. */
typedef uint64_t lanes __attribute__((vector_size(16)));
enum { BLOCK_LANES = sizeof(block_bits) / sizeof(lanes) };

/* The places of a block that have differed at least so often. */
typedef struct tally {
    lanes once[BLOCK_LANES], twice[BLOCK_LANES], thrice[BLOCK_LANES];
} tally;

static inline void count_clashes(tally *so_far, const block_bits *opposites, uint64_t questions)
{
    for (; questions; questions &= questions - 1) {
        const uint64_t *words = opposites[lowest_bit(questions)].words;
        for (size_t i = 0; i < BLOCK_LANES; i++) {
            const lanes clashing = {words[2 * i], words[2 * i + 1]};
            so_far->thrice[i] |= so_far->twice[i] & clashing;
            so_far->twice[i] |= so_far->once[i] & clashing;
            so_far->once[i] |= clashing;
        }
    }
}

/* Clears the bit of each place that differs at least `margin` times. */
static void sift_block(uint64_t *places, const sieve *all, size_t block, const clear_word *row,
                       size_t margin)
{
    const clear_word *any = all->said_by_any + block * all->words;
    tally so_far;
    /* With a smaller margin, every place starts as if it had differed already. */
    for (size_t i = 0; i < BLOCK_LANES; i++) {
        const lanes none = {0};
        so_far.once[i] = margin <= 2 ? ~none : none;
        so_far.twice[i] = margin <= 1 ? ~none : none;
        so_far.thrice[i] = ~(lanes){places[2 * i], places[2 * i + 1]};
    }
    for (size_t word = 0; word < all->words; word++) {
        lanes left = {0};
        for (size_t i = 0; i < BLOCK_LANES; i++)
            left |= ~so_far.thrice[i];
        if (!(left[0] | left[1]))
            break;
        const size_t first = block * all->question_count + word * WORD_BITS;
        count_clashes(&so_far, all->noes + first, row[word].yes & any[word].no);
        count_clashes(&so_far, all->yeses + first, row[word].no & any[word].yes);
    }
    for (size_t i = 0; i < BLOCK_LANES; i++) {
        places[2 * i] = ~so_far.thrice[i][0];
        places[2 * i + 1] = ~so_far.thrice[i][1];
    }
}

/* Of the places that a word has from `first` on, the bits of those before `end`. */
static uint64_t bits_before(size_t end, size_t first)
{
    if (end <= first)
        return 0;
    return end - first >= WORD_BITS ? UINT64_MAX : ((uint64_t)1 << (end - first)) - 1;
}

void sieve_sift(sifted *out, const sieve *all, size_t start, size_t end, const clear_word *row,
                size_t margin)
{
    *out = (sifted){.first_place = start - start % BLOCK_PLACES};
    for (size_t block = start / BLOCK_PLACES; block * BLOCK_PLACES < end; block++) {
        uint64_t *places = out->words + out->word_count;
        for (size_t i = 0; i < BLOCK_WORDS; i++) {
            const size_t first = block * BLOCK_PLACES + i * WORD_BITS;
            places[i] =
                all->taken[block].words[i] & bits_before(end, first) & ~bits_before(start, first);
        }
        sift_block(places, all, block, row, margin);
        out->word_count += BLOCK_WORDS;
    }
}

size_t sifted_count(const sifted *found)
{
    size_t count = 0;
    for (size_t i = 0; i < found->word_count; i++)
        count += count_bits(found->words[i]);
    return count;
}

size_t sifted_take(sifted *found)
{
    for (; found->next_word < found->word_count; found->next_word++) {
        uint64_t *word = &found->words[found->next_word];
        if (!*word)
            continue;
        const size_t place = found->first_place + found->next_word * WORD_BITS + lowest_bit(*word);
        *word &= *word - 1;
        return place;
    }
    return HUNCH_NONE;
}
