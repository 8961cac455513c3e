#include "deck/translation.h"

#include "base/language_files.h"
#include "base/memory.h"
#include "base/naming.h"
#include "base/random.h"
#include "base/text.h"
#include "deck/foreign.h"
#include "deck/phrasebook.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct translator {
    hunch_deck *made;
    const hunch_deck *original;
    language spoken;
    size_t number;               /* of the language */
    excerpt *things, *questions; /* each one's entry, after its mark; empty if it has none */
    buffer text;
} translator;

static excerpt whole(const char *text)
{
    return (excerpt){text, strlen(text)};
}

english_mark english_mark_of(const char *english)
{
    english_mark made;
    const uint64_t hash = rng_next(&(rng){hash_bytes(english, strlen(english))});
    snprintf(made.text, sizeof made.text, "%04x", (unsigned)(hash & 0xFFFF));
    return made;
}

/* Takes the next entry. False at the phrasebook, which is then all that is left. */
static bool next_entry(char *kind, excerpt *key, excerpt *rest, excerpt *text)
{
    *rest = excerpt_take_until(text, '\n');
    if (rest->size == 0 || (*kind = *rest->start) == TRANSLATED_PHRASEBOOK)
        return false;
    *rest = (excerpt){rest->start + 1, rest->size - 1};
    *key = excerpt_take_until(rest, '|');
    return true;
}

translated_title translation_title(const deck_translation *words)
{
    char kind;
    for (excerpt text = words->text, key, rest;
         next_entry(&kind, &key, &rest, &text) && kind == TRANSLATED_DECK;) {
        const excerpt title = excerpt_take_until(&rest, '|');
        if (excerpt_is(key, words->deck))
            return (translated_title){title, rest};
    }
    return (translated_title){{""}, {""}};
}

/* Makes the excerpt the buffer's whole text. A failure shows when the buffer is next checked. */
static const char *held(buffer *out, excerpt text)
{
    buffer_resize(out, 0);
    buffer_add(out, text.start, text.size);
    return buffer_text(out);
}

hunch_status deck_take_translated_phrasebook(hunch_deck *deck, const deck_translation *words,
                                             hunch_error *error)
{
    char kind;
    excerpt text = words->text, key, rest;
    while (next_entry(&kind, &key, &rest, &text))
        continue;
    buffer lines = {0};
    held(&lines, text);
    buffer_add(&lines, "\n", text.size > 0 && text.start[text.size - 1] != '\n');
    const hunch_status status =
        lines.failed ? FAIL_MEMORY(error) : deck_set_phrasebook(deck, lines.bytes, error);
    buffer_free(&lines);
    return status;
}

hunch_status deck_add_translated_thing(hunch_deck *deck, const language *spoken,
                                       const deck_thing *like, excerpt entry, hunch_error *error)
{
    char *copy = strndup(entry.start, entry.size), *rest = copy, article[LONGEST_ARTICLE + 1];
    if (!copy)
        return FAIL_MEMORY(error);
    deck_thing thing = *like;
    char *names = strsep(&rest, "|");
    thing.name = naming_split_article(article, spoken, text_trim(strsep(&names, ",")));
    thing.article = article;
    for (char *comma = names; comma && (comma = strchr(comma, ','));)
        *comma = '\n';
    thing.aliases = names;
    thing.description = rest;
    const hunch_status status = deck_add_thing(deck, &thing, error);
    free(copy);
    return status;
}

/* Of the lines of a text, the words of the first that is marked with the language. */
static bool find_marked(excerpt *out, const translator *work, const char *lines)
{
    for (excerpt rest = whole(lines); rest.size > 0;)
        if (foreign_read_mark(out, excerpt_take_until(&rest, '\n')) == work->number)
            return true;
    return false;
}

/* HUNCH_NOT_FOUND if it has no name in the language. A key keeps its mark when its thing is
 * renamed. */
static hunch_status add_named_thing(translator *work, size_t index, hunch_error *error)
{
    deck_thing thing = work->original->things[index];
    char article[LONGEST_ARTICLE + 1];
    excerpt name;
    if (work->things[index].size > 0)
        return deck_add_translated_thing(work->made, &work->spoken, &thing, work->things[index],
                                         error);
    const bool is_own = find_marked(&name, work, thing.name);
    if (!is_own && !find_marked(&name, work, thing.aliases) && !find_marked(&name, work, thing.key))
        return HUNCH_NOT_FOUND;
    thing.name = held(&work->text, name);
    thing.aliases = NULL;
    if (!is_own) {
        thing.name = naming_split_article(article, &work->spoken, thing.name);
        thing.article = article;
        thing.description = NULL;
    }
    return work->text.failed ? FAIL_MEMORY(error) : deck_add_thing(work->made, &thing, error);
}

/* The entry's own text with a mark, or its number if even that cannot be had. */
static const char *foreign_text(translator *work, const char *text, size_t index, bool as_number)
{
    excerpt words;
    const size_t marked = foreign_read_mark(&words, whole(text));
    buffer_resize(&work->text, 0);
    if (as_number)
        buffer_format(&work->text, "#%zu [%s]", index, language_code(ENGLISH));
    else if (marked == HUNCH_NONE)
        foreign_add_marked(&work->text, text, language_code(ENGLISH));
    else
        buffer_add_text(&work->text, text);
    return buffer_text(&work->text);
}

static bool may_try_again(const translator *work, hunch_status status)
{
    return status != HUNCH_OK && status != HUNCH_NO_MEMORY && !work->text.failed;
}

/* A taught name may be one that the translation has since given to another thing. */
static hunch_status add_thing(translator *work, size_t index, hunch_error *error)
{
    const deck_thing *original = &work->original->things[index];
    hunch_status status = add_named_thing(work, index, error);
    for (int tries = 0; tries < 2 && may_try_again(work, status); tries++) {
        deck_thing thing = *original;
        thing.name =
            foreign_text(work, original->name, index, tries > 0 || status != HUNCH_NOT_FOUND);
        thing.aliases = NULL;
        status = deck_add_thing(work->made, &thing, error);
    }
    return work->text.failed ? FAIL_MEMORY(error) : status;
}

static hunch_status add_question(translator *work, size_t index, hunch_error *error)
{
    const deck_question *original = &work->original->questions[index];
    excerpt text = work->questions[index];
    hunch_status status = HUNCH_NOT_FOUND;
    if (text.size > 0 || find_marked(&text, work, original->text) ||
        find_marked(&text, work, original->key))
        status = deck_add_question(work->made, original->key, held(&work->text, text), error);
    for (int tries = 0; tries < 2 && may_try_again(work, status); tries++)
        status = deck_add_question(
            work->made, original->key,
            foreign_text(work, original->text, index, tries > 0 || status != HUNCH_NOT_FOUND),
            error);
    return work->text.failed ? FAIL_MEMORY(error) : status;
}

static void find_entries(translator *work, excerpt text)
{
    char kind;
    for (excerpt key, rest; next_entry(&kind, &key, &rest, &text);) {
        const bool is_thing = kind == TRANSLATED_THING;
        const size_t index =
            map_get_part(is_thing ? &work->original->thing_keys : &work->original->question_keys,
                         key.start, key.size);
        if (kind == TRANSLATED_DECK || index == HUNCH_NONE)
            continue;
        const english_mark now = english_mark_of(is_thing ? work->original->things[index].name
                                                          : work->original->questions[index].text);
        if (excerpt_is(excerpt_take_until(&rest, '|'), now.text))
            (is_thing ? work->things : work->questions)[index] = rest;
    }
}

static hunch_status translate(translator *work, const deck_translation *words, hunch_error *error)
{
    const hunch_deck *original = work->original;
    TRY(hunch_deck_new(&work->made, error));
    TRY(language_open(&work->spoken, words->language, error));
    find_entries(work, words->text);
    for (size_t thing = 0; thing < original->thing_count; thing++)
        TRY(add_thing(work, thing, error));
    for (size_t question = 0; question < original->question_count; question++)
        TRY(add_question(work, question, error));
    TRY(deck_take_details(work->made, original, error));
    /* Only English questions are reworded for a subject. */
    for (size_t question = 0; question < original->question_count; question++)
        TRY(deck_set_subject(work->made, question, NULL, error));
    TRY(deck_set_language(work->made, words->language, error));
    TRY(deck_set_think_of(work->made, held(&work->text, translation_title(words).think_of), error));
    if (original->phrasebook)
        TRY(deck_take_translated_phrasebook(work->made, words, error));
    return work->text.failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

hunch_status deck_new_translation(hunch_deck **out, const hunch_deck *deck,
                                  const deck_translation *words, hunch_error *error)
{
    translator work = {.original = deck,
                       .number = language_number(words->language),
                       .things = array_new(deck->thing_count, sizeof *work.things),
                       .questions = array_new(deck->question_count, sizeof *work.questions)};
    const hunch_status status =
        work.things && work.questions ? translate(&work, words, error) : FAIL_MEMORY(error);
    if (status == HUNCH_OK)
        *out = work.made;
    else
        hunch_deck_free(work.made);
    language_close(&work.spoken);
    buffer_free(&work.text);
    free(work.things);
    free(work.questions);
    return status;
}

hunch_status deck_translate(hunch_deck **deck, const deck_translation *words, hunch_error *error)
{
    hunch_deck *made;
    TRY(deck_new_translation(&made, *deck, words, error));
    for (size_t i = 0; i < made->question_count; i++) {
        deck_question *from = &(*deck)->questions[i], *to = &made->questions[i];
        to->cells = from->cells;
        to->cell_capacity = from->cell_capacity;
        to->sparse = from->sparse;
        from->cells = NULL;
        from->sparse = (sparse_column){0};
    }
    hunch_deck_free(*deck);
    *deck = made;
    return HUNCH_OK;
}
