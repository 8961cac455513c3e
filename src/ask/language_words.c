#include "ask/language_words.h"

#include "ask/word_list.h"
#include "base/language_files.h"
#include "base/memory.h"
#include "deck/phrasebook.h"

#include <string.h>

static const char *const ROLE_NAMES[WORD_ROLES] = {
    "word",   "bigger", "heavier", "longer", "more",    "same_size", "centimetres", "grams",
    "number", "starts", "ends",    "letter", "letters", "words",     "vowel",       "consonant",
    "big",    "kind",   "spare",   "aside",  "wears",   "thing",     "is",          "a",
    "does",   "has",    "like",    "link",   "weak",    "someone",   "and",         "or",
    "not",    "lacks",  "open",    "it",     "its",     "filler"};
static const char *const SAYING_NAMES[SAYINGS] = {
    "kind",      "bigger", "smaller", "heavier",      "lighter",    "longer", "shorter",
    "same_size", "starts", "ends",    "letter_count", "word_count", "and",    "denied"};

static size_t find_name(const char *const *names, size_t count, excerpt name)
{
    for (size_t i = 0; i < count; i++)
        if (excerpt_is(name, names[i]))
            return i;
    return HUNCH_NONE;
}

/* The root of one word or of several, or NO_ROOT if there is no memory. */
static uint32_t add_item(vocabulary *known, word_finder *finder, excerpt item, bool stands_apart)
{
    word_list words;
    uint32_t roots[LONGEST_IDIOM];
    if (!word_list_read(&words, item.start, item.size) || words.count == 0 ||
        words.count > LONGEST_IDIOM)
        return NO_ROOT;
    for (size_t i = 0; i < words.count; i++)
        if ((roots[i] = vocabulary_add(known, finder, words.spellings[i], stands_apart)) == NO_ROOT)
            return NO_ROOT;
    return words.count == 1 ? roots[0] : vocabulary_add_idiom(known, roots, words.count);
}

/* All the items of a line are one term, and those after a - are its opposite. */
static bool add_term(vocabulary *known, word_finder *finder, word_role role, double amount,
                     excerpt list)
{
    uint32_t term = NO_ROOT;
    for (excerpt item; phrasebook_next_item(&item, &list);) {
        /* "Partly" says nothing, but "part" does. */
        const bool is_one_word = !memchr(item.start, ' ', item.size);
        const uint32_t added = add_item(known, finder, item, role == ROLE_FILLER && is_one_word);
        if (added == NO_ROOT)
            return false;
        term = term == NO_ROOT ? added : term;
        known->roots[added] = (root){term, (uint8_t)role, *item.start == '-',
                                     known->roots[added].longest_idiom, amount};
    }
    if (known->terms[role] == NO_ROOT)
        known->terms[role] = term;
    return true;
}

static bool add_near_links(vocabulary *known, word_finder *finder, excerpt typed, excerpt list)
{
    const uint32_t from = add_item(known, finder, typed, false);
    for (excerpt item; phrasebook_next_item(&item, &list);) {
        const uint32_t to = add_item(known, finder, item, false);
        if (from == NO_ROOT || to == NO_ROOT || known->near_link_count == MOST_NEAR_LINKS)
            return false;
        known->near_links[known->near_link_count++] =
            (struct near_link){known->roots[from].term, known->roots[to].term};
    }
    return true;
}

static bool add_apart(vocabulary *known, word_finder *finder, excerpt list)
{
    for (excerpt item; phrasebook_next_item(&item, &list);)
        if (add_item(known, finder, item, true) == NO_ROOT)
            return false;
    return true;
}

/* These are many, so spaces are enough to part them. */
static bool add_real_words(vocabulary *known, word_finder *finder, excerpt list)
{
    word_list words;
    while (list.size > 0) {
        const excerpt item = excerpt_take_until(&list, ' ');
        if (!word_list_read(&words, item.start, item.size) ||
            (words.count > 0 && !vocabulary_add_real(known, finder, words.spellings[0])))
            return false;
    }
    return true;
}

static bool add_sounds(vocabulary *known, excerpt said, excerpt list)
{
    for (excerpt item; phrasebook_next_item(&item, &list);) {
        if (known->sound_rule_count == MOST_SOUNDS)
            return false;
        known->sound_rules[known->sound_rule_count++] = (struct sound){item, said};
    }
    return true;
}

static bool keep(const char **out, vocabulary *known, excerpt text)
{
    return (*out = vocabulary_keep(known, text.start, text.size)) != NULL;
}

static bool read_line(vocabulary *known, word_finder *finder, excerpt line)
{
    excerpt detail = excerpt_take_until(&line, '|');
    const excerpt name = excerpt_take_until(&detail, ' ');
    if (excerpt_is(name, "stemmer"))
        return keep(&known->stemmer, known, line);
    if (excerpt_is(name, "vowels"))
        return keep(&known->vowels, known, line);
    if (excerpt_is(name, "passive")) {
        known->passive_endings = line;
        return true;
    }
    if (excerpt_is(name, "sound"))
        return add_sounds(known, detail, line);
    if (excerpt_is(name, "apart"))
        return add_apart(known, finder, line);
    if (excerpt_is(name, "known"))
        return add_real_words(known, finder, line);
    if (excerpt_is(name, "near"))
        return add_near_links(known, finder, detail, line);
    const size_t said = find_name(SAYING_NAMES, SAYINGS, detail),
                 role = find_name(ROLE_NAMES, WORD_ROLES, name);
    if (excerpt_is(name, "say") && said != HUNCH_NONE)
        return keep(&known->sayings[said], known, line);
    return role != HUNCH_NONE &&
           add_term(known, finder, (word_role)role, excerpt_take_amount(&detail), line);
}

hunch_status language_words_read(vocabulary *out, word_finder *finder, const char *tag,
                                 hunch_error *error)
{
    excerpt text = language_file(tag, PART_ASKING);
    for (size_t role = 0; role < WORD_ROLES; role++)
        out->terms[role] = NO_ROOT;
    while (text.size > 0) {
        const excerpt line = excerpt_take_until(&text, '\n');
        if (line.size > 0 && *line.start != '#' && !read_line(out, finder, line))
            return FAIL(error, HUNCH_NO_MEMORY,
                        IN_ENGLISH("out of memory, or a fault in the words of %s: %.*s"), tag,
                        (int)MIN(line.size, 40), line.start);
    }
    return HUNCH_OK;
}
