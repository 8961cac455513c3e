#include "ask/vocabulary.h"

#include "base/memory.h"
#include "match/spelling.h"

#include <libstemmer.h>
#include <stdlib.h>
#include <string.h>

void vocabulary_begin(vocabulary *known)
{
    known->spellings.lender = known->stems.lender = known->idioms.lender = known->sounds.lender =
        known->real_stems.lender = &known->texts;
}

void word_finder_free(word_finder *finder)
{
    sb_stemmer_delete(finder->stemmer);
    finder->stemmer = NULL;
}

/* Lent until the next call. */
static const char *stem_of(word_finder *finder, const char *spelling)
{
    if (!finder->known->stemmer)
        return spelling;
    if (!finder->stemmer)
        finder->stemmer = sb_stemmer_new(finder->known->stemmer, NULL);
    const sb_symbol *stem =
        finder->stemmer
            ? sb_stemmer_stem(finder->stemmer, (const sb_symbol *)spelling, (int)strlen(spelling))
            : NULL;
    finder->has_failed |= !stem;
    return stem ? (const char *)stem : spelling;
}

static uint32_t letter_set_of(const char *spelling)
{
    uint32_t set = 0;
    for (; *spelling; spelling++)
        set |= 1U << (unsigned char)*spelling % 32;
    return set;
}

static bool has_at_most_two_bits(uint32_t bits)
{
    bits &= bits - 1;
    return (bits & (bits - 1)) == 0;
}

/* "Aminal": two letters inside a word have changed places, though they are not side by side. */
static bool is_swap(const char *typed, const char *known, size_t size)
{
    size_t first = 0, last = size - 1;
    while (first < last && typed[first] == known[first])
        first++;
    while (first < last && typed[last] == known[last])
        last--;
    return first > 0 && last == first + 2 && last + 1 < size && typed[first] == known[last] &&
           typed[last] == known[first] && typed[first + 1] == known[first + 1];
}

/* An unknown word may well be a real one, so this forgives less than a search for a name does,
 * where the player can say no. */
static const known_word *find_slip(const vocabulary *known, const char *typed)
{
    enum { SHORTEST = 3, LONG_WORD = 6, LIKENESS = 5, LIKENESS_IF_LONG = 4 };
    const size_t size = strlen(typed);
    const uint32_t letters = letter_set_of(typed);
    unsigned best = size >= LONG_WORD ? LIKENESS_IF_LONG : LIKENESS;
    const known_word *found = NULL;
    uint32_t fewest_uses = 0; /* that would win a tie */
    for (size_t i = 0; size >= SHORTEST && i < known->word_count; i++) {
        if (!has_at_most_two_bits(letters ^ known->letter_sets[i]))
            continue;
        const known_word *word = &known->words[i];
        const size_t other = strlen(word->spelling);
        const unsigned likeness = other == size && is_swap(typed, word->spelling, size) ? LIKENESS
                                  : other + 2 >= size && size + 2 >= other
                                      ? spelling_likeness(typed, word->spelling)
                                      : 0;
        if (likeness > best || (likeness == best && word->uses >= fewest_uses)) {
            best = likeness;
            found = word;
            fewest_uses = word->uses + 1;
        }
    }
    return found;
}

typedef struct sound_key {
    char text[LONGEST_WORD + 1];
} sound_key;

/* What the next letters sound like, by the first of the language's rules that fits. A rule that
 * ends in $ fits only the end of a word. */
static excerpt take_sound(const vocabulary *known, const char **at)
{
    for (size_t i = 0; i < known->sound_rule_count; i++) {
        const excerpt spelled = known->sound_rules[i].spelled;
        if (*spelled.start != **at)
            continue;
        const bool is_ending = spelled.start[spelled.size - 1] == '$';
        const size_t size = spelled.size - is_ending;
        if (strncmp(*at, spelled.start, size) == 0 && !(is_ending && (*at)[size])) {
            *at += size;
            return known->sound_rules[i].said;
        }
    }
    return (excerpt){(*at)++, 1};
}

/* Doubled letters count once. Vowels after the first syllable, which people misspell most, are all
 * alike. */
static sound_key sound_of(const vocabulary *known, const char *spelling)
{
    sound_key key = {""};
    size_t size = 0;
    bool is_past_first_vowel = false, follows_vowel = false;
    while (*spelling) {
        const excerpt said = take_sound(known, &spelling);
        for (size_t i = 0; i < said.size && size < LONGEST_WORD; i++) {
            const bool is_vowel = known->vowels && strchr(known->vowels, said.start[i]);
            is_past_first_vowel |= follows_vowel && !is_vowel;
            follows_vowel = is_vowel;
            const char letter = *(is_vowel && is_past_first_vowel ? known->vowels : said.start + i);
            if (size == 0 || key.text[size - 1] != letter)
                key.text[size++] = letter;
        }
    }
    return key;
}

/* The word that was meant: one that sounds the same, or else one that is spelled nearly so. */
static const known_word *find_meant(const vocabulary *known, const char *typed)
{
    enum { SHORTEST = 3 };
    const sound_key key = sound_of(known, typed);
    const size_t word = strlen(typed) < SHORTEST ? HUNCH_NONE : map_get(&known->sounds, key.text);
    return word == HUNCH_NONE ? find_slip(known, typed) : &known->words[word];
}

uint32_t vocabulary_find(word_finder *finder, const char **spelling)
{
    const vocabulary *known = finder->known;
    const size_t word = map_get(&known->spellings, *spelling);
    if (word != HUNCH_NONE)
        return known->words[word].root;
    const char *stem = stem_of(finder, *spelling);
    const size_t by_stem = map_get(&known->stems, stem);
    if (by_stem != HUNCH_NONE)
        return (uint32_t)by_stem;
    /* Room 11 is no slip for room 1. */
    if (map_has(&known->real_stems, stem) || strpbrk(*spelling, "0123456789"))
        return NO_ROOT;
    const known_word *meant = find_meant(known, *spelling);
    if (meant)
        *spelling = meant->spelling;
    return meant ? meant->root : NO_ROOT;
}

static uint32_t add_root(vocabulary *known, map *index, const char *key)
{
    const uint32_t added = (uint32_t)known->root_count;
    if (!ARRAY_RESERVE(known->roots, known->root_capacity, known->root_count + 1) ||
        (index && !map_set(index, key, added)))
        return NO_ROOT;
    known->roots[known->root_count++] = (root){.term = added};
    return added;
}

static uint32_t find_or_add_root(vocabulary *known, map *index, const char *key)
{
    const size_t found = map_get(index, key);
    return found == HUNCH_NONE ? add_root(known, index, key) : (uint32_t)found;
}

uint32_t vocabulary_add(vocabulary *known, word_finder *finder, const char *spelling,
                        bool stands_apart)
{
    const size_t found = map_get(&known->spellings, spelling), count = known->word_count;
    if (found != HUNCH_NONE) {
        known->words[found].uses++;
        return known->words[found].root;
    }
    const known_word word = {
        vocabulary_keep(known, spelling, strlen(spelling)),
        stands_apart ? add_root(known, NULL, NULL)
                     : find_or_add_root(known, &known->stems, stem_of(finder, spelling))};
    if (!word.spelling || word.root == NO_ROOT || finder->has_failed ||
        !ARRAY_RESERVE(known->words, known->word_capacity, count + 1) ||
        !ARRAY_RESERVE(known->letter_sets, known->letter_set_capacity, count + 1) ||
        !map_set(&known->spellings, spelling, count))
        return NO_ROOT;
    known->words[count] = word;
    known->letter_sets[known->word_count++] = letter_set_of(spelling);
    return word.root;
}

bool vocabulary_index_sounds(vocabulary *known)
{
    for (size_t i = 0; i < known->word_count; i++) {
        const sound_key sound = sound_of(known, known->words[i].spelling);
        const size_t rival = map_get(&known->sounds, sound.text);
        if ((rival == HUNCH_NONE || known->words[i].uses > known->words[rival].uses) &&
            !map_set(&known->sounds, sound.text, i))
            return false;
    }
    return true;
}

bool vocabulary_add_real(vocabulary *known, word_finder *finder, const char *spelling)
{
    return map_set(&known->real_stems, stem_of(finder, spelling), 0) && !finder->has_failed;
}

/* A map's key is a text, so each root is written as five bytes of seven bits, none of them zero. */
enum { KEY_BYTES_A_ROOT = 5 };
typedef struct idiom_key {
    char text[KEY_BYTES_A_ROOT * LONGEST_IDIOM + 1];
} idiom_key;

static idiom_key key_of(const uint32_t *roots, size_t count)
{
    idiom_key key = {""};
    for (size_t i = 0; i < KEY_BYTES_A_ROOT * count; i++)
        key.text[i] = (char)(roots[i / KEY_BYTES_A_ROOT] >> 7 * (i % KEY_BYTES_A_ROOT) | 0x80);
    return key;
}

uint32_t vocabulary_find_idiom(const vocabulary *known, const uint32_t *roots, size_t count)
{
    const idiom_key key = key_of(roots, count);
    const size_t found = map_get(&known->idioms, key.text);
    return found == HUNCH_NONE ? NO_ROOT : (uint32_t)found;
}

uint32_t vocabulary_add_idiom(vocabulary *known, const uint32_t *roots, size_t count)
{
    const idiom_key key = key_of(roots, count);
    root *first = &known->roots[roots[0]];
    first->longest_idiom = (uint8_t)MAX(first->longest_idiom, count);
    return find_or_add_root(known, &known->idioms, key.text);
}

const char *vocabulary_keep(vocabulary *known, const char *text, size_t size)
{
    char *copy = arena_take(&known->texts, size + 1);
    if (!copy)
        return NULL;
    copy[size] = '\0';
    return memcpy(copy, text, size);
}

void vocabulary_free(vocabulary *known)
{
    free(known->roots);
    free(known->words);
    free(known->letter_sets);
    map_free(&known->spellings);
    map_free(&known->stems);
    map_free(&known->idioms);
    map_free(&known->sounds);
    map_free(&known->real_stems);
    arena_free(&known->texts);
}
