#include "deck/deck.h"

#include "base/english.h"
#include "base/memory.h"
#include "base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

hunch_status hunch_deck_new(hunch_deck **out, hunch_error *error)
{
    hunch_deck *deck = malloc(sizeof *deck);
    if (!deck)
        return FAIL_MEMORY(error);
    *deck = (hunch_deck){.language = "en"};
    *out = deck;
    return HUNCH_OK;
}

hunch_status deck_set_language(hunch_deck *deck, const char *tag, hunch_error *error)
{
    TRY(language_check_tag(tag, error));
    memmove(deck->language, tag, strlen(tag) + 1);
    return HUNCH_OK;
}

static hunch_status replace_text(char **held, const char *text, const char *what,
                                 hunch_error *error)
{
    char *copy = NULL;
    if (text && *text)
        TRY(text_tidy(&copy, text, what, error));
    free(*held);
    *held = copy;
    return HUNCH_OK;
}

hunch_status deck_set_think_of(hunch_deck *deck, const char *text, hunch_error *error)
{
    return replace_text(&deck->think_of, text, TRANSLATABLE("what to think of"), error);
}

hunch_status deck_set_made_from(hunch_deck *deck, size_t question, const char *text,
                                hunch_error *error)
{
    return replace_text(&deck->questions[question].made_from, text, TRANSLATABLE("the heading"),
                        error);
}

hunch_status deck_set_subject(hunch_deck *deck, size_t question, const char *text,
                              hunch_error *error)
{
    return replace_text(&deck->questions[question].subject, text, TRANSLATABLE("the subject"),
                        error);
}

hunch_status deck_check_popularity(double popularity, hunch_error *error)
{
    return popularity >= 1e-9 && popularity <= 1e12
               ? HUNCH_OK
               : FAIL(error, HUNCH_INVALID,
                      "the popularity must be a positive number, from 1e-9 to 1e12");
}

int64_t thing_fame(const deck_thing *thing)
{
    return (int64_t)(512 * (log2(thing->popularity) + 32));
}

/* Most of a thing's texts are empty, and those are all this one. */
static const char NO_TEXT[] = "";

const char *thing_text_copy(const char *text)
{
    return text && *text ? strdup(text) : NO_TEXT;
}

void thing_text_free(const char *text)
{
    if (text != NO_TEXT)
        free((char *)text);
}

static void free_thing(const deck_thing *thing)
{
    const char *texts[] = {thing->key,   thing->name,        thing->article, thing->aliases,
                           thing->emoji, thing->description, thing->picture, thing->kind_of};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        thing_text_free(texts[i]);
}

static void free_question(deck_question *question)
{
    free(question->key);
    free(question->text);
    free(question->requires);
    free(question->subject);
    free(question->made_from);
    free(question->cells);
    sparse_free(&question->sparse);
}

void hunch_deck_free(hunch_deck *deck)
{
    if (!deck)
        return;
    for (size_t i = 0; i < deck->thing_count; i++)
        free_thing(&deck->things[i]);
    for (size_t i = 0; i < deck->question_count; i++)
        free_question(&deck->questions[i]);
    map_free(&deck->thing_keys);
    map_free(&deck->thing_names);
    map_free(&deck->bare_names);
    map_free(&deck->question_keys);
    map_free(&deck->question_texts);
    buffer_free(&deck->lessons);
    free(deck->think_of);
    free(deck->phrasebook);
    free(deck->things);
    free(deck->questions);
    free(deck);
}

hunch_status deck_check_size(size_t things, size_t questions, hunch_error *error)
{
    if (things > HUNCH_MAX_THINGS)
        return FAIL(error, HUNCH_TOO_LARGE, "a deck holds at most %d things", HUNCH_MAX_THINGS);
    if (questions > HUNCH_MAX_QUESTIONS)
        return FAIL(error, HUNCH_TOO_LARGE, "a deck holds at most %d questions",
                    HUNCH_MAX_QUESTIONS);
    if ((uint64_t)things * questions > HUNCH_MAX_CELLS)
        return FAIL(error, HUNCH_TOO_LARGE, "a deck holds at most %d million cells",
                    HUNCH_MAX_CELLS / 1000000);
    return HUNCH_OK;
}

/* Takes back the look-ups of an entry that could not be added whole. */
static void forget(map *table, size_t index)
{
    const char *key;
    size_t value;
    const struct map_entry *entry = map_next(table, NULL, &key, &value);
    while (entry) {
        const char *doomed = value == index ? key : NULL;
        entry = map_next(table, entry, &key, &value);
        if (doomed)
            map_remove(table, doomed);
    }
}

/* Makes a name or alias lead to the thing that is being added. */
static hunch_status index_name(hunch_deck *deck, const char *name, hunch_error *error)
{
    char *folded = text_fold(name);
    if (!folded)
        return FAIL_MEMORY(error);
    const char *bare = english_skip_article(folded);
    size_t added = deck->thing_count, other = map_get(&deck->thing_names, folded);
    hunch_status status = HUNCH_OK;
    if (other != HUNCH_NONE && other != added)
        status = FAIL(error, HUNCH_CONFLICT, "the name \"%.80s\" is used twice", name);
    else if (!map_set(&deck->thing_names, folded, added) ||
             (bare != folded && !map_set(&deck->bare_names, bare, added)))
        status = FAIL_MEMORY(error);
    free(folded);
    return status;
}

static hunch_status index_aliases(hunch_deck *deck, const char *aliases, hunch_error *error)
{
    while (*aliases) {
        size_t size = strcspn(aliases, "\n");
        char *alias = strndup(aliases, size);
        hunch_status status = alias ? index_name(deck, alias, error) : FAIL_MEMORY(error);
        free(alias);
        TRY(status);
        aliases += size + (aliases[size] == '\n');
    }
    return HUNCH_OK;
}

static hunch_status index_key(map *keys, const char *key, size_t index, hunch_error *error)
{
    if (map_get(keys, key) != HUNCH_NONE)
        return FAIL(error, HUNCH_CONFLICT, "the key \"%.80s\" is used twice", key);
    return map_set(keys, key, index) ? HUNCH_OK : FAIL_MEMORY(error);
}

static hunch_status copy_optional(const char **out, const char *text, const char *what,
                                  hunch_error *error)
{
    *out = NO_TEXT;
    if (!text || !*text)
        return HUNCH_OK;
    char *copy = strdup(text);
    *out = copy;
    if (!copy)
        return FAIL_MEMORY(error);
    return text_collapse_spaces(copy) == 0 ? HUNCH_OK : text_check_tidy(copy, what, error);
}

static hunch_status add_tidy_aliases(buffer *out, char *lines, hunch_error *error)
{
    for (char *line, *alias; (line = strsep(&lines, "\n"));) {
        if (text_collapse_spaces(line) == 0)
            continue;
        TRY(text_tidy(&alias, line, "an alias", error));
        if (out->size > 0)
            buffer_add_char(out, '\n');
        buffer_add_text(out, alias);
        free(alias);
    }
    return HUNCH_OK;
}

static hunch_status copy_aliases(const char **out, const char *aliases, hunch_error *error)
{
    *out = NO_TEXT;
    if (!aliases || !*aliases)
        return HUNCH_OK;
    buffer tidied = {0};
    char *lines = strdup(aliases);
    const hunch_status status =
        lines ? add_tidy_aliases(&tidied, lines, error) : FAIL_MEMORY(error);
    *out = status == HUNCH_OK && !tidied.failed ? strdup(buffer_text(&tidied)) : NULL;
    free(lines);
    buffer_free(&tidied);
    TRY(status);
    return *out ? HUNCH_OK : FAIL_MEMORY(error);
}

static hunch_status copy_thing(deck_thing *copy, const deck_thing *thing, hunch_error *error)
{
    char *name;
    TRY(text_tidy(&name, thing->name, "the name", error));
    *copy = (deck_thing){
        .key = thing->key ? strdup(thing->key) : text_fold(name),
        .name = name,
        .picture = thing_text_copy(thing->picture),
        .kind_of = thing_text_copy(thing->kind_of),
        .popularity = thing->popularity == 0 ? 1 : thing->popularity,
        .games = thing->games,
        .is_grown_up = thing->is_grown_up,
        .is_taught = thing->is_taught,
    };
    if (!copy->key || !copy->picture || !copy->kind_of)
        return FAIL_MEMORY(error);
    TRY(deck_check_popularity(copy->popularity, error));
    if (thing->article)
        TRY(copy_optional(&copy->article, thing->article, TRANSLATABLE("the article"), error));
    TRY(copy_aliases(&copy->aliases, thing->aliases, error));
    TRY(copy_optional(&copy->emoji, thing->emoji, TRANSLATABLE("the emoji"), error));
    TRY(copy_optional(&copy->description, thing->description, TRANSLATABLE("the description"),
                      error));
    return *copy->key ? HUNCH_OK : FAIL(error, HUNCH_INVALID, "the name has nothing visible in it");
}

hunch_status deck_add_thing(hunch_deck *deck, const deck_thing *thing, hunch_error *error)
{
    size_t index = deck->thing_count;
    TRY(deck_check_size(index + 1, deck->question_count, error));
    deck_thing *things = array_grow(deck->things, &deck->thing_capacity, index + 1, sizeof *things);
    if (!things)
        return FAIL_MEMORY(error);
    deck->things = things;

    deck_thing copy = {0};
    hunch_status status = copy_thing(&copy, thing, error);
    if (status == HUNCH_OK)
        status = index_name(deck, copy.name, error);
    if (status == HUNCH_OK)
        status = index_aliases(deck, copy.aliases, error);
    if (status == HUNCH_OK)
        status = index_key(&deck->thing_keys, copy.key, index, error);
    if (status != HUNCH_OK) {
        forget(&deck->thing_names, index);
        forget(&deck->bare_names, index);
        free_thing(&copy);
        return status;
    }
    things[deck->thing_count++] = copy;
    deck->has_brackets |= text_ends_with(copy.name, strlen(copy.name), "]");
    return HUNCH_OK;
}

char *deck_fold_question(const char *text)
{
    char *folded = text_fold(text);
    size_t size = folded ? strlen(folded) : 0;
    while (size > 0 && strchr("? ", folded[size - 1]))
        folded[--size] = '\0';
    return folded;
}

static hunch_status index_question(hunch_deck *deck, const deck_question *question,
                                   const char *folded, hunch_error *error)
{
    if (!folded || !question->key)
        return FAIL_MEMORY(error);
    if (!*folded)
        return FAIL(error, HUNCH_INVALID, "the question has no words");
    if (map_get(&deck->question_texts, folded) != HUNCH_NONE)
        return FAIL(error, HUNCH_CONFLICT, "the question \"%.80s\" is used twice", question->text);
    TRY(index_key(&deck->question_keys, question->key, deck->question_count, error));
    if (map_set(&deck->question_texts, folded, deck->question_count))
        return HUNCH_OK;
    map_remove(&deck->question_keys, question->key);
    return FAIL_MEMORY(error);
}

hunch_status deck_add_question(hunch_deck *deck, const char *key, const char *text,
                               hunch_error *error)
{
    size_t index = deck->question_count;
    TRY(deck_check_size(deck->thing_count, index + 1, error));
    deck_question *questions =
        array_grow(deck->questions, &deck->question_capacity, index + 1, sizeof *questions);
    if (!questions)
        return FAIL_MEMORY(error);
    deck->questions = questions;

    deck_question question = {0};
    TRY(text_tidy(&question.text, text, "the question", error));
    char *folded = deck_fold_question(question.text);
    deck->has_brackets |= text_ends_with(question.text, strlen(question.text), "]");
    question.key = folded ? strdup(key ? key : folded) : NULL;
    hunch_status status = index_question(deck, &question, folded, error);
    free(folded);
    if (status == HUNCH_OK)
        questions[deck->question_count++] = question;
    else
        free_question(&question);
    return status;
}

size_t deck_thing_by_key(const hunch_deck *deck, const char *key)
{
    return map_get(&deck->thing_keys, key);
}

size_t deck_question_by_key(const hunch_deck *deck, const char *key)
{
    return map_get(&deck->question_keys, key);
}

hunch_status hunch_deck_add_thing(hunch_deck *deck, const char *name, hunch_error *error)
{
    TRY(deck_add_thing(deck, &(deck_thing){.name = name}, error));
    deck->lesson_things = 0;
    return HUNCH_OK;
}

hunch_status hunch_deck_add_question(hunch_deck *deck, const char *text, hunch_error *error)
{
    TRY(deck_add_question(deck, NULL, text, error));
    deck->lesson_questions = 0;
    return HUNCH_OK;
}

hunch_status hunch_deck_add_answer(hunch_deck *deck, size_t thing, size_t question,
                                   hunch_answer answer, hunch_error *error)
{
    if (thing >= deck->thing_count || question >= deck->question_count)
        return FAIL(error, HUNCH_INVALID,
                    IN_ENGLISH("the deck has no cell for thing %zu and question %zu"), thing,
                    question);
    if ((unsigned)answer > HUNCH_YES)
        return FAIL(error, HUNCH_INVALID, IN_ENGLISH("%d is not an answer"), (int)answer);
    cell pooled = cell_add(deck_cell(deck, thing, question), cell_from_answer(answer));
    TRY(deck_set_cell(deck, thing, question, pooled, error));
    deck_claim(deck, thing, question);
    return HUNCH_OK;
}

size_t hunch_deck_thing_count(const hunch_deck *deck)
{
    return deck->thing_count;
}

size_t hunch_deck_question_count(const hunch_deck *deck)
{
    return deck->question_count;
}

const char *hunch_deck_thing_name(const hunch_deck *deck, size_t thing)
{
    return thing < deck->thing_count ? deck->things[thing].name : NULL;
}

const char *hunch_deck_question_text(const hunch_deck *deck, size_t question)
{
    return question < deck->question_count ? deck->questions[question].text : NULL;
}
