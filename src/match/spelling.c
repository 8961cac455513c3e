#include "match/spelling.h"

#include "base/memory.h"
#include "base/text.h"

#include <string.h>

enum { MOST_LETTERS = 48 };

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

/* The next letter that counts, or 0 at the end. A mark before a digit counts: 1.5 is not 15. */
static int32_t next_letter(const char **text, bool ignores_accents)
{
    while (**text && strchr(" -'.,!?:", **text) && (**text == ' ' || !is_digit((*text)[1])))
        ++*text;
    int32_t code = 0;
    if (**text)
        *text += text_next(*text, &code);
    return ignores_accents ? text_unaccented(code) : code;
}

/* Whether the two agree to the end of the first, and the second then has `ending`. */
static bool agree_until(const char *a, const char *b, int32_t ending, bool ignores_accents)
{
    for (int32_t letter; (letter = next_letter(&a, ignores_accents));)
        if (letter != next_letter(&b, ignores_accents))
            return false;
    return next_letter(&b, ignores_accents) == ending;
}

bool spelling_is_same(const char *a, const char *b, bool ignores_accents)
{
    return agree_until(a, b, 0, ignores_accents);
}

bool spelling_is_noted(const char *typed, const char *known, bool ignores_accents)
{
    return agree_until(typed, known, '(', ignores_accents);
}

void spelling_add_key(buffer *out, const char *text)
{
    for (int32_t letter; (letter = next_letter(&text, true));) {
        if (letter > 0 && letter < 0x80)
            buffer_add_char(out, (char)letter);
        else
            buffer_format(out, " %x ", (unsigned)letter);
    }
}

typedef struct letters {
    int32_t at[MOST_LETTERS + 1];
    size_t count;
} letters;

/* False for a name that is too long, or has a digit: room 12 is no slip for room 13. */
static bool read_letters(letters *out, const char *text)
{
    if (strpbrk(text, "0123456789"))
        return false;
    for (out->count = 0; (out->at[out->count] = next_letter(&text, true));)
        if (++out->count > MOST_LETTERS)
            return false;
    return true;
}

static bool sound_alike(int32_t a, int32_t b)
{
    static const char *const groups[] = {"aeiouy", "ckq", "csz", "gj"};
    for (size_t i = 0; a < 0x80 && b < 0x80 && i < COUNT_OF(groups); i++)
        if (strchr(groups[i], a) && strchr(groups[i], b))
            return true;
    return a == b;
}

/* The slips that people make most cost less than others: two letters swapped, a letter doubled or
 * left single, and a letter that sounds like the right one. */
enum { COMMON_SLIP = 2, OTHER_SLIP = 3 };

static unsigned gap_cost(const letters *word, size_t count)
{
    return count > 1 && word->at[count - 1] == word->at[count - 2] ? COMMON_SLIP : OTHER_SLIP;
}

static unsigned cost_of_slips(const letters *a, const letters *b)
{
    /* In a short word, another letter nearly always makes another word: bat, bet, bit. */
    enum { SHORT = 4 };
    const unsigned alike = MAX(a->count, b->count) <= SHORT ? OTHER_SLIP : COMMON_SLIP;
    uint8_t costs[MOST_LETTERS + 1][MOST_LETTERS + 1];
    for (size_t j = 0; j <= b->count; j++)
        costs[0][j] = (uint8_t)(j * OTHER_SLIP);
    for (size_t i = 1; i <= a->count; i++) {
        costs[i][0] = (uint8_t)(i * OTHER_SLIP);
        for (size_t j = 1; j <= b->count; j++) {
            const int32_t left = a->at[i - 1], right = b->at[j - 1];
            const unsigned change = left == right              ? 0
                                    : sound_alike(left, right) ? alike
                                                               : OTHER_SLIP + 1;
            unsigned least =
                MIN(costs[i - 1][j] + gap_cost(a, i), costs[i][j - 1] + gap_cost(b, j));
            least = MIN(least, costs[i - 1][j - 1] + change);
            if (i > 1 && j > 1 && left == b->at[j - 2] && right == a->at[i - 2])
                least = MIN(least, costs[i - 2][j - 2] + (unsigned)COMMON_SLIP);
            costs[i][j] = (uint8_t)least;
        }
    }
    return costs[a->count][b->count];
}

/* People seldom get a name's first sound wrong. */
static bool start_alike(const letters *a, const letters *b)
{
    return sound_alike(a->at[0], b->at[0]) || (a->at[0] == b->at[1] && a->at[1] == b->at[0]);
}

unsigned spelling_likeness(const char *typed, const char *known)
{
    /* What the slips may cost in all, by the letters in the longer spelling. */
    static const uint8_t allowances[] = {0, 0, 0, 2, 2, 3, 4, 4, 5, 5, 6, 6, 7};
    enum { MOST_COST = 7 };
    letters a, b;
    if (!read_letters(&a, typed) || !read_letters(&b, known) || a.count < 2 || b.count < 2 ||
        MAX(a.count, b.count) - MIN(a.count, b.count) > MOST_COST / COMMON_SLIP ||
        !start_alike(&a, &b))
        return 0;
    const unsigned cost = cost_of_slips(&a, &b);
    return cost <= allowances[MIN(MAX(a.count, b.count), COUNT_OF(allowances) - 1)]
               ? MOST_COST + 1 - cost
               : 0;
}
