#include "ask/claims.h"

#include "base/text.h"

#include <math.h>
#include <stdio.h>

static bool is_negated(clause said, size_t end)
{
    bool is_odd = false;
    for (size_t i = 0; i < end; i++)
        is_odd ^= said.tokens[i].role == ROLE_NOT;
    return is_odd;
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
            /* "A kitchen thing" is no kitchen. */
            if (last->role < ROLE_IT || known->words.roots[last->root].role == ROLE_THING ||
                end - 1 <= last_start)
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
    if (said.count == 0 ||
        (!token_is_link(first) && first->link != NO_ROOT &&
         first->link != known->words.terms[ROLE_IS] && first->link != known->words.terms[ROLE_A]))
        return false;
    const size_t thing = find_name(&start, last_start, &known->names, known, read, said);
    *out = (claim){CLAIM_KIND, is_negated(said, MIN(start, said.count)), .thing = thing};
    return thing != HUNCH_NONE;
}

size_t claim_find_object(size_t *start, const lexicon *known, const sentence *read, clause said)
{
    *start = 1;
    return find_name(start, said.count, &known->names, known, read, said);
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
    const bool is_number = each->role == ROLE_NUMBER || each->role == ROLE_FILLER;
    return is_number ? known->words.roots[each->root].amount
                     : excerpt_take_amount(&(excerpt){spelling, strlen(spelling)});
}

/* "10 pounds", "a foot", "6 feet tall". The unit says what is compared. */
static bool read_amount(claim *out, const lexicon *known, const sentence *read, clause said,
                        size_t from)
{
    size_t at = clause_find_content(said, from);
    const double number = at < said.count ? amount_of(known, read, &said.tokens[at]) : 0;
    at = clause_find_content(said, at + (number > 0));
    if (at >= said.count || clause_find_content(said, at + 2) < said.count)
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
    const size_t last_start = MIN(clause_find_content(said, from), said.count - 1);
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
    const size_t at = clause_find_content(said, 0);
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

static bool is_about_spelling(const token *each)
{
    return each->role >= ROLE_LETTER && each->role <= ROLE_WORDS;
}

enum { ALPHABET = (1 << 26) - 1 };

/* "B", "A–M" or "B/D". */
static void name_letters(claim *out)
{
    const uint32_t lowest = out->letters & -out->letters;
    const bool is_range = ((out->letters + lowest) & out->letters) == 0;
    char *end = out->words;
    for (uint32_t bit = 1, letter = 'A'; bit <= out->letters; bit *= 2, letter++) {
        if (!(out->letters & bit) || (is_range && bit != lowest && (out->letters & 2 * bit)))
            continue;
        end = stpcpy(end, bit == lowest ? "" : is_range ? "–" : "/");
        *end++ = (char)letter;
    }
    *end = '\0';
}

/* The words that stand for letters, and what joins them. */
typedef struct letter_words {
    const token *first, *last, *bound; /* a bound is "before" or "after" */
    size_t count;
    uint32_t bits;
    bool is_list;
} letter_words;

static bool is_class(const token *each)
{
    return each->role == ROLE_VOWEL || each->role == ROLE_CONSONANT;
}

/* "A" is a letter in "a-m" and "a, b", and an article in "a b" and "a letter before m". */
static bool is_article(const sentence *read, const token *each, const token *end)
{
    return each->role == ROLE_A && each + 1 < end && !read->typed.marks[each[1].first_word] &&
           (each + 2 == end || is_about_spelling(each + 1));
}

static bool find_letter_words(letter_words *out, const lexicon *known, const sentence *read,
                              clause said)
{
    enum { LONGEST_PART = 4 };
    const token *end = said.tokens + said.count;
    *out = (letter_words){0};
    for (const token *each = said.tokens; each < end; each++) {
        const char *spelling = read->typed.spellings[each->first_word];
        const bool is_short = is_one_character(spelling) && each->first_word + 1 == each->end_word;
        out->is_list |= each->role == ROLE_OR || read->typed.marks[each->first_word] == ',';
        out->bound = each->role == ROLE_MORE ? each : out->bound;
        /* In Spanish, "or" and "and" are letters themselves. */
        const bool joins = (each->role == ROLE_OR || each->role == ROLE_AND) && out->first &&
                           each + 1 < end && read->typed.marks[each->first_word] != ',';
        if (joins || (!out->first && is_article(read, each, end)) || is_about_spelling(each) ||
            each == out->bound ||
            (!is_short && !token_is_content(each) && (each + 1 < end || out->first)))
            continue;
        if (!is_class(each) && !is_short && (out->first || strlen(spelling) > LONGEST_PART))
            return false;
        out->bits |= is_class(each) ? vowel_bits(known) ^ (each->role == ROLE_VOWEL ? 0 : ALPHABET)
                                    : is_short * letter_bit(*spelling);
        out->first = out->first ? out->first : each;
        out->last = each;
        out->count++;
    }
    return out->count == 1 || out->bits;
}

/* "b", "a b", "the letter b", "b or c", "a to m", "before m", "a vowel", "st". */
bool claim_read_letters(claim *out, const lexicon *known, const sentence *read, clause said)
{
    letter_words found;
    size_t at = clause_find_content(said, 0);
    while (at < said.count && is_about_spelling(&said.tokens[at]))
        at = clause_find_content(said, at + 1);
    if (at == said.count ||
        (said.tokens[at].role != ROLE_STARTS && said.tokens[at].role != ROLE_ENDS) ||
        !find_letter_words(&found, known, read,
                           (clause){said.tokens + at + 1, said.count - at - 1}))
        return false;
    *out = (claim){said.tokens[at].role == ROLE_STARTS ? CLAIM_STARTS : CLAIM_ENDS,
                   is_negated(said, at), .thing = HUNCH_NONE, .letters = found.bits};
    const token *first = found.first;
    const uint32_t from = letter_bit(*read->typed.spellings[first->first_word]),
                   to = letter_bit(*read->typed.spellings[found.last->first_word]);
    if (found.bound && (found.count > 1 || found.bits != from || !from))
        return false;
    if (found.bound)
        out->letters = found.bound->is_opposite ? from - 1 : ALPHABET & ~(2 * from - 1);
    if (found.count == 2 && !found.is_list && from < to && found.bits == (from | to))
        out->letters = 2 * to - from;
    if (found.count == 1 && is_class(first))
        copy_words(out, read, (first - (first[-1].role == ROLE_A))->first_word, first->end_word);
    else if (found.bits)
        name_letters(out);
    else
        snprintf(out->words, sizeof out->words, "%s", read->typed.spellings[first->first_word]);
    return *out->words;
}

/* "Does it have more than six letters", "is it one word". */
bool claim_read_count(claim *out, const lexicon *known, const sentence *read, clause said)
{
    const token *end = said.tokens + said.count, *number = NULL, *bound = NULL;
    for (const token *each = said.tokens; each < end; each++) {
        if (!number && each + 1 < end &&
            (each[1].role == ROLE_LETTERS || each[1].role == ROLE_WORDS) &&
            amount_of(known, read, each) > 0)
            number = each;
        else if (!number && each->role >= ROLE_BIGGER && each->role <= ROLE_MORE)
            bound = each;
        else if (each->role == ROLE_OR || each->role == ROLE_LINK ||
                 (token_is_content(each) && !is_about_spelling(each) &&
                  !(number && each->role == ROLE_SPARE)))
            return false;
    }
    if (!number)
        return false;
    *out = (claim){number[1].role == ROLE_LETTERS ? CLAIM_LETTER_COUNT : CLAIM_WORD_COUNT,
                   is_negated(said, said.count), .thing = HUNCH_NONE, .most = INFINITY};
    const double amount = amount_of(known, read, number);
    /* A bound's own amount is 1 if it takes in the number, as "at least" does. */
    const double step = bound ? 1 - known->words.roots[bound->root].amount : 0;
    if (!bound || !bound->is_opposite)
        out->least = amount + step;
    if (!bound || bound->is_opposite)
        out->most = amount - step;
    copy_words(out, read, (bound ? bound : number)->first_word, number->end_word);
    return true;
}
