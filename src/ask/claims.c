#include "ask/claims.h"

#include "base/text.h"

#include <stdio.h>

static bool is_negated(clause said, size_t end)
{
    bool is_odd = false;
    for (size_t i = 0; i < end; i++)
        is_odd ^= said.tokens[i].role == ROLE_NOT;
    return is_odd;
}

/* said.count if there is none. */
static size_t find_content(clause said, size_t from)
{
    while (from < said.count && !token_is_content(&said.tokens[from]))
        from++;
    return from;
}

/* Finds the longest name that starts at one of the tokens from `*start` to `last_start`, and that
 * only fillers follow. A name may be a small word itself, as "a can" is. */
static size_t find_name(size_t *start, size_t last_start, const map *names, const lexicon *known,
                        const sentence *read, clause said)
{
    for (; *start <= last_start && *start < said.count; ++*start) {
        /* Run together, "a bus" would be Abu. */
        if (said.tokens[*start].role == ROLE_A && *start + 2 == said.count)
            continue;
        for (size_t end = said.count; end > *start; end--) {
            const token *last = &said.tokens[end - 1];
            const size_t first_word = said.tokens[*start].first_word;
            const size_t found = lexicon_find_name(known, names, read->spellings + first_word,
                                                   last->end_word - first_word);
            if (found != HUNCH_NONE)
                return found;
            if (last->role < ROLE_IT || end - 1 <= last_start)
                break;
        }
    }
    return HUNCH_NONE;
}

static bool may_lead_to_name(const token *each)
{
    return each->role == ROLE_IS || each->role == ROLE_A || each->role == ROLE_NOT ||
           each->role >= ROLE_IT;
}

bool claim_read_name(claim *out, const lexicon *known, const sentence *read, clause said)
{
    size_t start = 0, last_start = 0;
    while (last_start + 1 < said.count && may_lead_to_name(&said.tokens[last_start]))
        last_start++;
    /* A clause that was cut out of a longer one may go on from a link, as "meat" does in "has eggs
     * and meat". */
    const token *first = said.tokens;
    if (said.count == 0 || (!token_is_link(first) && first->link != NO_ROOT &&
                            known->words.roots[first->link].role > ROLE_A))
        return false;
    const size_t thing = find_name(&start, last_start, &known->names, known, read, said);
    *out = (claim){CLAIM_KIND, is_negated(said, MIN(start, said.count)), .thing = thing};
    return thing != HUNCH_NONE;
}

static void copy_words(claim *out, const sentence *read, size_t first_word, size_t end_word)
{
    for (size_t word = first_word; word < end_word; word++) {
        const size_t size = strlen(out->words), room = sizeof out->words - size;
        if (strlen(read->spellings[word]) + 1 < room)
            snprintf(out->words + size, room, "%s%s", size ? " " : "", read->spellings[word]);
    }
}

static double amount_of(const lexicon *known, const sentence *read, const token *each)
{
    const char *spelling = read->spellings[each->first_word];
    return each->role == ROLE_NUMBER ? known->words.roots[each->root].amount
                                     : excerpt_take_amount(&(excerpt){spelling, strlen(spelling)});
}

/* "10 pounds", "a foot", "6 feet tall". The unit says what is compared. */
static bool read_amount(claim *out, const lexicon *known, const sentence *read, clause said,
                        size_t from)
{
    size_t at = find_content(said, from);
    const double number = at < said.count ? amount_of(known, read, &said.tokens[at]) : 0;
    at = find_content(said, at + (number > 0));
    if (at >= said.count || find_content(said, at + 2) < said.count)
        return false;
    const token *unit = &said.tokens[at];
    if (unit->role != ROLE_GRAMS && unit->role != ROLE_CENTIMETRES)
        return false;
    const double amount = (number > 0 ? number : 1) * known->words.roots[unit->root].amount;
    const bool is_weight = unit->role == ROLE_GRAMS;
    out->kind = out->kind == CLAIM_SAME_SIZE ? out->kind : is_weight ? CLAIM_HEAVIER : CLAIM_LONGER;
    out->size = is_weight ? size_from(0, amount) : size_from(amount, 0);
    copy_words(out, read, said.tokens[from].first_word, unit->end_word);
    return known->sizes != NULL;
}

static bool read_yardstick(claim *out, const lexicon *known, const sentence *read, clause said,
                           size_t from)
{
    const size_t last_start = MIN(find_content(said, from), said.count - 1);
    size_t start = from, thing_start = from;
    const size_t yardstick = find_name(&start, last_start, &known->yardsticks, known, read, said);
    out->thing = find_name(&thing_start, last_start, &known->names, known, read, said);
    if (yardstick == HUNCH_NONE || (out->thing != HUNCH_NONE && thing_start < start))
        return out->thing != HUNCH_NONE && (known->sizes || known->size_question_count > 0);
    out->thing = HUNCH_NONE;
    out->size = known->sizes[yardstick];
    copy_words(out, read, said.tokens[from].first_word, said.tokens[said.count - 1].end_word);
    return true;
}

bool claim_read_comparison(claim *out, const lexicon *known, const sentence *read, clause said)
{
    static const claim_kind kinds[] = {[ROLE_BIGGER] = CLAIM_BIGGER,
                                       [ROLE_HEAVIER] = CLAIM_HEAVIER,
                                       [ROLE_LONGER] = CLAIM_LONGER,
                                       [ROLE_MORE] = CLAIM_BIGGER,
                                       [ROLE_SAME_SIZE] = CLAIM_SAME_SIZE};
    const size_t at = find_content(said, 0);
    if (at + 1 >= said.count || said.tokens[at].role < ROLE_BIGGER ||
        said.tokens[at].role > ROLE_SAME_SIZE)
        return false;
    const token *word = &said.tokens[at];
    const claim plain = {kinds[word->role], is_negated(said, at), word->is_opposite,
                         .thing = HUNCH_NONE};
    *out = plain;
    if (read_amount(out, known, read, said, at + 1))
        return true;
    *out = plain;
    return word->role != ROLE_MORE && read_yardstick(out, known, read, said, at + 1);
}

static uint32_t letter_bit(char letter)
{
    return letter >= 'a' && letter <= 'z' ? 1U << (letter - 'a') : 0;
}

static uint32_t vowel_bits(const lexicon *known)
{
    uint32_t bits = 0;
    for (const char *vowel = known->words.vowels; vowel && *vowel; vowel++)
        bits |= letter_bit(*vowel);
    return bits;
}

static bool is_one_character(const char *spelling)
{
    return !spelling[text_next(spelling, &(int32_t){0})];
}

/* "b", "a b", "the letter b", "b or c", "a to m", "a vowel", "st". */
bool claim_read_letters(claim *out, const lexicon *known, const sentence *read, clause said)
{
    enum { ALPHABET = (1 << 26) - 1, LONGEST_PART = 4 };
    size_t at = 0;
    while (at < said.count &&
           (!token_is_content(&said.tokens[at]) || said.tokens[at].role == ROLE_LETTER))
        at++;
    if (at == said.count ||
        (said.tokens[at].role != ROLE_STARTS && said.tokens[at].role != ROLE_ENDS))
        return false;
    *out = (claim){said.tokens[at].role == ROLE_STARTS ? CLAIM_STARTS : CLAIM_ENDS,
                   is_negated(said, at), .thing = HUNCH_NONE};
    const token *end = said.tokens + said.count, *first = NULL, *last = NULL;
    size_t count = 0;
    bool is_list = false;
    for (const token *each = said.tokens + at + 1; each < end; each++) {
        const char *spelling = read->typed.spellings[each->first_word];
        const bool is_last = each + 1 == end, is_short = is_one_character(spelling);
        const bool is_article = each->role == ROLE_A && !is_last && !first &&
                                (each + 2 == end || each[1].role == ROLE_LETTER);
        is_list |= each->role == ROLE_OR;
        if (is_article || each->role == ROLE_LETTER ||
            (!is_short && !token_is_content(each) && !(is_last && !first)))
            continue;
        const bool is_class = each->role == ROLE_VOWEL || each->role == ROLE_CONSONANT;
        if (!is_class && !is_short && (first || strlen(spelling) > LONGEST_PART))
            return false;
        out->letters |= is_class ? vowel_bits(known) ^ (each->role == ROLE_VOWEL ? 0 : ALPHABET)
                                 : is_short * letter_bit(*spelling);
        first = first ? first : each;
        last = each;
        count++;
    }
    if (!first || (count > 1 && !out->letters))
        return false;
    const uint32_t from = letter_bit(*read->typed.spellings[first->first_word]),
                   to = letter_bit(*read->typed.spellings[last->first_word]);
    if (count == 2 && !is_list && from && from < to)
        out->letters = 2 * to - from;
    if (count == 1 && first->role != ROLE_VOWEL && first->role != ROLE_CONSONANT)
        snprintf(out->words, sizeof out->words, "%s", read->typed.spellings[first->first_word]);
    else
        copy_words(out, read,
                   (count == 1 && first[-1].role == ROLE_A ? first - 1 : first)->first_word,
                   last->end_word);
    return true;
}
