#include "match/things.h"

#include "base/english.h"
#include "base/language_files.h"
#include "base/memory.h"
#include "base/ranking.h"
#include "base/text.h"
#include "deck/names.h"
#include "match/loosely.h"
#include "match/spelling.h"

#include <stdlib.h>
#include <string.h>

static const char *skip_any(const char *text, const char *const *openings)
{
    for (; *openings; openings++)
        if (text_after(text, *openings))
            return text + strlen(*openings);
    return text;
}

/* Cuts the quotes and sentence marks around a name, in place. "U.S.A." keeps its last stop. */
static char *trim_marks(char *text)
{
    static const char *const opening[] = {"\"", "“", "„", "«", "¿", "¡", " ", NULL};
    static const char *const closing[] = {"\"", "”", "“", "»", "?", "!", ".", ",", "…", " ", NULL};
    for (const char *rest; (rest = skip_any(text, opening)) != text;)
        text += rest - text;
    size_t size = strlen(text);
    for (const char *const *mark = closing; *mark;) {
        const bool is_initial =
            **mark == '.' && size > 3 && text[size - 3] == '.' && text[size - 2] != '.';
        if (text_ends_with(text, size, *mark) && !is_initial) {
            size -= strlen(*mark);
            mark = closing;
        } else {
            mark++;
        }
    }
    text[size] = '\0';
    return text;
}

static bool is_english(const typed_name *name)
{
    return language_is_english(name->deck->language);
}

static const char *key_in(name_index *index, const char *folded)
{
    buffer_resize(&index->key, 0);
    spelling_add_key(&index->key, english_skip_article(folded));
    return buffer_text(&index->key);
}

static const char *without_article(const typed_name *name, const char *text)
{
    const char *rest = name->spoken.file ? naming_skip(&name->spoken, "articles", text) : text;
    return rest == text ? english_skip_article(text) : rest;
}

static size_t find_spelt(const typed_name *name, const char *folded)
{
    if (name->index)
        return map_get(&name->index->spellings, key_in(name->index, folded));
    size_t thing = deck_thing_by_name(name->deck, folded);
    if (thing != HUNCH_NONE)
        return thing;
    const char *known, *bare = without_article(name, folded);
    for (const struct map_entry *entry = NULL;
         (entry = map_next(&name->deck->thing_names, entry, &known, &thing));)
        if (spelling_is_same(bare, without_article(name, known), is_english(name)))
            return thing;
    return HUNCH_NONE;
}

/* "Williams" need not be William. But a phone gives a capital to "Dogs" too, so it takes both. */
static bool may_change_number(const typed_name *name, size_t index)
{
    const deck_thing *thing = &name->deck->things[index];
    return (thing->article && *thing->article) || !text_starts_with_capital(thing->name) ||
           !text_starts_with_capital(without_article(name, name->phrase));
}

static hunch_status find_in_any_number(typed_name *name, const char *folded, hunch_error *error)
{
    bool (*const changes[])(buffer *, const char *, size_t) = {english_add_singular,
                                                               english_add_plural};
    buffer form = {0};
    name->known = find_spelt(name, folded);
    for (size_t i = 0; i < COUNT_OF(changes) && is_english(name); i++) {
        for (size_t attempt = 0; name->known == HUNCH_NONE && changes[i](&form, folded, attempt);
             attempt++) {
            const size_t thing = find_spelt(name, buffer_text(&form));
            if (thing != HUNCH_NONE && may_change_number(name, thing))
                name->known = thing;
            buffer_resize(&form, 0);
        }
    }
    const bool failed = form.failed;
    buffer_free(&form);
    return failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

/* The whole name comes first, since a deck may have "my mum" or "a cup of tea" as they stand. */
static hunch_status find_phrase(typed_name *name, hunch_error *error)
{
    static const char *const owners[] = {"my ", "your ", "our ", "some ", NULL};
    static const char *const portions[] = {"pair of ",  "piece of ", "slice of ", "cup of ",
                                           "glass of ", "bowl of ",  "can of ",   "bottle of ",
                                           "bar of ",   "bunch of ", "loaf of ",  NULL};
    if (name->spoken.file)
        return match_loosely(&name->known, name, error);
    TRY(find_in_any_number(name, name->folded, error));
    const char *bare = without_article(name, name->folded);
    const char *core = skip_any(skip_any(bare, owners), portions);
    return name->known == HUNCH_NONE && core != bare && is_english(name)
               ? find_in_any_number(name, core, error)
               : HUNCH_OK;
}

static size_t find_by_emoji(const hunch_deck *deck, const char *emoji)
{
    size_t best = HUNCH_NONE;
    for (size_t thing = 0; thing < deck->thing_count; thing++)
        if (strcmp(deck->things[thing].emoji, emoji) == 0 &&
            (best == HUNCH_NONE || deck->things[thing].popularity > deck->things[best].popularity))
            best = thing;
    return best;
}

/* "An apple" is no company, so only "the" is passed over. */
static size_t list_namesakes(size_t *out, const typed_name *name)
{
    const char *known, *typed = name->spoken.file
                                    ? without_article(name, name->folded)
                                    : skip_any(name->folded, (const char *const[]){"the ", NULL});
    size_t count = 0, thing;
    if (name->known != HUNCH_NONE && !filter_hides_thing(name->hidden, name->known))
        out[count++] = name->known;
    for (const struct map_entry *entry = NULL;
         count < MOST_NAMESAKES &&
         (entry = map_next(&name->deck->thing_names, entry, &known, &thing));)
        if (thing != name->known && (count == 0 || thing != out[count - 1]) &&
            !filter_hides_thing(name->hidden, thing) &&
            spelling_is_noted(typed, without_article(name, known),
                              is_english(name) || name->spoken.file))
            out[count++] = thing;
    return count;
}

static hunch_status mentions(bool *out, const deck_thing *thing, const char *folded,
                             hunch_error *error)
{
    buffer texts = {0};
    buffer_format(&texts, "%s %s %s", thing->name, thing->aliases, thing->description);
    char *all = texts.failed ? NULL : text_fold(texts.bytes);
    *out = all && strstr(all, folded);
    const hunch_status status = all ? HUNCH_OK : FAIL_MEMORY(error);
    free(all);
    buffer_free(&texts);
    return status;
}

/* "Donkey from Shrek" is the one of all the Donkeys whose names or description mention Shrek. */
static hunch_status find_by_source(typed_name *name, hunch_error *error)
{
    const char *link = strstr(name->folded, " from "),
               *source = link ? link + strlen(" from ") : NULL;
    if (name->spoken.file)
        link = naming_find_source(&source, &name->spoken, name->folded);
    if (!link)
        return HUNCH_OK;
    char *from = name->folded + (link - name->folded);
    source = without_article(name, source);
    size_t things[MOST_NAMESAKES];
    *from = '\0';
    name->known = find_spelt(name, name->folded);
    const size_t count = list_namesakes(things, name);
    *from = ' ';
    name->known = HUNCH_NONE;
    for (size_t i = 0; i < count && name->known == HUNCH_NONE; i++) {
        bool is_meant;
        TRY(mentions(&is_meant, &name->deck->things[things[i]], source, error));
        name->known = is_meant ? things[i] : HUNCH_NONE;
    }
    return HUNCH_OK;
}

size_t match_namesakes(size_t *out, const typed_name *name)
{
    const size_t count = list_namesakes(out, name);
    const bool is_only_known = count == 1 && out[0] == name->known && !name->is_by_note;
    return is_only_known ? 0 : count;
}

/* Also finds a thing that has the name just as it was typed, marks and all. */
static hunch_status read_phrase(typed_name *out, const hunch_deck *deck, const char *typed,
                                hunch_error *error)
{
    static const char *const lead_ins[] = {"it was ", "it is ", "it's ", "it’s ", "its ", NULL};
    *out = (typed_name){.deck = deck, .known = HUNCH_NONE};
    TRY(text_tidy(&out->text, typed, "the name", error));
    TRY(hunch_deck_find_thing(&out->known, deck, out->text, error));
    const char *phrase = skip_any(out->text, lead_ins);
    if (!is_english(out) && language_number(deck->language) != HUNCH_NONE) {
        TRY(language_open(&out->spoken, deck->language, error));
        phrase = naming_skip(&out->spoken, "lead_ins", trim_marks(out->text));
    }
    out->phrase = trim_marks(out->text + (phrase - out->text));
    out->folded = text_fold(out->phrase);
    return out->folded ? HUNCH_OK : FAIL_MEMORY(error);
}

hunch_status match_read(typed_name *out, const hunch_deck *deck, const char *typed,
                        hunch_error *error)
{
    TRY(read_phrase(out, deck, typed, error));
    if (out->known != HUNCH_NONE)
        return HUNCH_OK;
    if (!text_has_word(out->folded))
        return FAIL(error, HUNCH_INVALID, "the name needs a letter or a digit in it");
    TRY(find_phrase(out, error));
    size_t namesakes[MOST_NAMESAKES];
    out->is_by_note = out->known == HUNCH_NONE && list_namesakes(namesakes, out) == 1;
    if (out->is_by_note)
        out->known = namesakes[0];
    if (out->known == HUNCH_NONE)
        TRY(find_by_source(out, error));
    if (out->known == HUNCH_NONE)
        out->known = find_by_emoji(deck, out->phrase);
    return HUNCH_OK;
}

void match_free(typed_name *name)
{
    free(name->text);
    free(name->folded);
    language_close(&name->spoken);
    *name = (typed_name){0};
}

hunch_status match_thing(size_t *out, const hunch_deck *deck, const char *typed, hunch_error *error)
{
    typed_name name;
    const hunch_status status = match_read(&name, deck, typed, error);
    *out = name.known;
    match_free(&name);
    return status;
}

static hunch_status fill_index(name_index *index, const hunch_deck *deck, size_t count,
                               hunch_error *error)
{
    const char *known;
    size_t thing;
    for (const struct map_entry *entry = NULL;
         (entry = map_next(&deck->thing_names, entry, &known, &thing));) {
        const char *key = key_in(index, known);
        if (thing < count && map_get(&index->spellings, key) == HUNCH_NONE &&
            !map_set(&index->spellings, key, thing))
            return FAIL_MEMORY(error);
    }
    return HUNCH_OK;
}

hunch_status match_old_name(size_t *out, name_index *index, const hunch_deck *deck, size_t count,
                            const char *name, hunch_error *error)
{
    typed_name read;
    if (index->spellings.count == 0)
        TRY(fill_index(index, deck, count, error));
    hunch_status status = read_phrase(&read, deck, name, error);
    read.index = index;
    if (status == HUNCH_OK)
        status = find_phrase(&read, error);
    *out = read.known;
    match_free(&read);
    return index->key.failed ? FAIL_MEMORY(error) : status;
}

void name_index_free(name_index *index)
{
    map_free(&index->spellings);
    buffer_free(&index->key);
}

size_t match_slip(const typed_name *name)
{
    const char *typed = without_article(name, name->folded), *known;
    ranked best = {0, HUNCH_NONE};
    size_t count = 0, thing;
    for (const struct map_entry *entry = NULL;
         name->known == HUNCH_NONE &&
         (entry = map_next(&name->deck->thing_names, entry, &known, &thing));) {
        const int64_t likeness = spelling_likeness(typed, without_article(name, known));
        if (likeness > 0 && !filter_hides_thing(name->hidden, thing))
            rank_offer(
                &best, &count, 1,
                (ranked){likeness << FAME_BITS | thing_fame(&name->deck->things[thing]), thing});
    }
    return best.index;
}

/* 0 if `known` does not go on from `start`. A thing's own name counts for more than an alias, whose
 * thing may look like a wrong offer, and a first word for more than a later one. */
static int64_t rate_completion(const deck_thing *thing, const char *known, const char *start)
{
    enum { SHORTEST_FOR_ALIASES = 4 };
    const char *word = known;
    while (word && !text_after(word, start))
        word = (word = strchr(word, ' ')) ? word + 1 : NULL;
    if (!word)
        return 0;
    if (text_same(known, thing->name) || strcmp(known, thing->key) == 0)
        return word == known ? 3 : 2;
    return word == known && strlen(start) >= SHORTEST_FOR_ALIASES;
}

size_t match_completions(size_t *out, const typed_name *name)
{
    const char *start = without_article(name, name->folded), *known;
    ranked best[MOST_COMPLETIONS];
    size_t count = 0, thing, last = HUNCH_NONE;
    if (name->known != HUNCH_NONE && !filter_hides_thing(name->hidden, name->known))
        rank_offer(best, &count, MOST_COMPLETIONS, (ranked){INT64_MAX, name->known});
    /* A thing's name comes before its aliases, so its first offer is its best. */
    for (const struct map_entry *entry = NULL;
         *start && (entry = map_next(&name->deck->thing_names, entry, &known, &thing));) {
        const deck_thing *named = &name->deck->things[thing];
        const int64_t rating = rate_completion(named, known, start);
        if (rating == 0 || thing == last || thing == name->known ||
            filter_hides_thing(name->hidden, thing))
            continue;
        rank_offer(best, &count, MOST_COMPLETIONS,
                   (ranked){rating << FAME_BITS | thing_fame(named), thing});
        last = thing;
    }
    for (size_t i = 0; i < count; i++)
        out[i] = best[i].index;
    return count;
}

static bool is_uncounted(const hunch_deck *deck, size_t thing)
{
    return thing != HUNCH_NONE && deck->things[thing].article && !*deck->things[thing].article &&
           !text_starts_with_capital(deck->things[thing].name);
}

/* A phone gives "Un gato" its capital, but in "El Cid" the article is a part of the name. */
static deck_thing split_in_its_language(typed_name *name, char *phrase)
{
    const char *rest = name->spoken.file ? naming_skip(&name->spoken, "articles", phrase) : phrase;
    if (rest == phrase || (text_starts_with_capital(phrase) && text_starts_with_capital(rest) &&
                           !language_keeps_capitals(&name->spoken)))
        return (deck_thing){.name = phrase};
    *phrase = (char)(*phrase >= 'A' && *phrase <= 'Z' ? *phrase - 'A' + 'a' : *phrase);
    return (deck_thing){.name = naming_split_article(name->article, &name->spoken, phrase),
                        .article = name->article};
}

deck_thing match_new_thing(typed_name *name, size_t kind)
{
    char *phrase = name->text + (name->phrase - name->text);
    if (!is_english(name))
        return split_in_its_language(name, phrase);
    deck_thing thing = thing_from_phrase(phrase);
    /* Spelling cannot tell that "mango juice" and "gouda" take no article, but the deck knows that
     * juice and cheese take none. */
    size_t size;
    const char *head = english_head(name->folded, &size);
    const size_t noun = map_get_part(&name->deck->thing_names, head, size);
    if (!thing.article && is_uncounted(name->deck, noun == HUNCH_NONE ? kind : noun))
        thing.article = "";
    return thing;
}

hunch_status hunch_deck_match_thing(size_t *out, size_t *slip, const hunch_deck *deck,
                                    const char *typed, hunch_error *error)
{
    typed_name name;
    const hunch_status status = match_read(&name, deck, typed, error);
    if (status == HUNCH_OK)
        *out = name.known;
    if (status == HUNCH_OK && slip)
        *slip = match_slip(&name);
    match_free(&name);
    return status;
}
