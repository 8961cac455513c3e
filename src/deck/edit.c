#include "deck/edit.h"

#include "base/text.h"
#include "deck/kinds.h"
#include "deck/part.h"

#include <stdlib.h>
#include <string.h>

typedef struct change {
    size_t thing, question; /* one is HUNCH_NONE */
    const deck_thing *with;
} change;

/* Adding everything to a new deck checks the change just as adding would. */
static hunch_status copy_catalogue(hunch_deck *copy, const hunch_deck *deck, change made,
                                   hunch_error *error)
{
    for (size_t i = 0; i < deck->thing_count; i++) {
        deck_thing thing = i == made.thing && made.with ? *made.with : deck->things[i];
        thing.key = deck->things[i].key;
        /* The members of a thing that is removed move up to its kind, and keep its mark. */
        if (!made.with && made.thing != HUNCH_NONE && deck_kind_of(deck, i) == made.thing) {
            thing.kind_of = deck->things[made.thing].kind_of;
            thing.is_grown_up |= deck->things[made.thing].is_grown_up;
        }
        if (i != made.thing || made.with)
            TRY(deck_add_thing(copy, &thing, error));
    }
    for (size_t i = 0; i < deck->question_count; i++) {
        const deck_question *question = &deck->questions[i];
        if (i != made.question)
            TRY(deck_add_question(copy, question->key, question->text, error));
    }
    return deck_take_details(copy, deck, error);
}

static void move_cells(hunch_deck *copy, hunch_deck *deck, change made)
{
    const size_t removed = made.with ? HUNCH_NONE : made.thing;
    deck_question *to = copy->questions;
    for (size_t i = 0; i < deck->question_count; i++) {
        deck_question *from = &deck->questions[i];
        if (i == made.question)
            continue;
        if (removed < from->cell_capacity)
            memmove(from->cells + removed, from->cells + removed + 1,
                    (--from->cell_capacity - removed) * sizeof *from->cells);
        if (removed != HUNCH_NONE)
            sparse_remove_thing(&from->sparse, removed);
        to->cells = from->cells;
        to->cell_capacity = from->cell_capacity;
        to++->sparse = from->sparse;
        from->cells = NULL;
        from->sparse = (sparse_column){0};
    }
}

static hunch_status apply(hunch_deck *deck, change made, hunch_error *error)
{
    hunch_deck *copy;
    TRY(hunch_deck_new(&copy, error));
    const hunch_status status = copy_catalogue(copy, deck, made, error);
    if (status == HUNCH_OK) {
        move_cells(copy, deck, made);
        const hunch_deck old = *deck;
        *deck = *copy;
        *copy = old;
    }
    hunch_deck_free(copy);
    return status;
}

hunch_status deck_replace_thing(hunch_deck *deck, size_t thing, const deck_thing *with,
                                hunch_error *error)
{
    return apply(deck, (change){.thing = thing, .question = HUNCH_NONE, .with = with}, error);
}

hunch_status deck_remove_question(hunch_deck *deck, size_t question, hunch_error *error)
{
    return apply(deck, (change){.thing = HUNCH_NONE, .question = question}, error);
}

static hunch_status index_wording(hunch_deck *deck, size_t question, const char *before,
                                  const char *after, hunch_error *error)
{
    if (!before || !after)
        return FAIL_MEMORY(error);
    if (strcmp(before, after) == 0)
        return HUNCH_OK;
    if (!*after)
        return FAIL(error, HUNCH_INVALID, "the question has no words");
    const size_t other = map_get(&deck->question_texts, after);
    if (other != HUNCH_NONE)
        return FAIL(error, HUNCH_CONFLICT, "the question \"%.80s\" is used twice",
                    deck->questions[other].text);
    if (!map_set(&deck->question_texts, after, question))
        return FAIL_MEMORY(error);
    map_remove(&deck->question_texts, before);
    return HUNCH_OK;
}

hunch_status deck_reword_question(hunch_deck *deck, size_t question, const char *text,
                                  hunch_error *error)
{
    char *tidied, **own = &deck->questions[question].text;
    TRY(text_tidy(&tidied, text, "the question", error));
    char *before = deck_fold_question(*own), *after = deck_fold_question(tidied);
    const hunch_status status = index_wording(deck, question, before, after, error);
    free(before);
    free(after);
    free(status == HUNCH_OK ? *own : tidied);
    if (status == HUNCH_OK)
        *own = tidied;
    return status;
}

hunch_status deck_set_picture(hunch_deck *deck, size_t thing, const char *picture,
                              hunch_error *error)
{
    const char *copy = thing_text_copy(picture);
    if (!copy)
        return FAIL_MEMORY(error);
    thing_text_free(deck->things[thing].picture);
    deck->things[thing].picture = copy;
    return HUNCH_OK;
}

hunch_status deck_clear_pictures(hunch_deck *deck, hunch_error *error)
{
    for (size_t thing = 0; thing < deck->thing_count; thing++)
        TRY(deck_set_picture(deck, thing, "", error));
    return HUNCH_OK;
}

static const char ADOPTED[] = "taught:";

static buffer unused_key(const hunch_deck *deck, const char *prefix, const char *stem)
{
    buffer key = {0};
    buffer_format(&key, "%s%s", prefix, stem);
    while (!key.failed && map_has(&deck->thing_keys, buffer_text(&key)))
        buffer_add_char(&key, '+');
    return key;
}

char *deck_new_thing_key(const hunch_deck *deck, const char *name)
{
    char *folded = text_fold(name);
    buffer key = folded ? unused_key(deck, "", folded) : (buffer){0};
    free(folded);
    if (key.failed)
        buffer_free(&key);
    return key.bytes;
}

hunch_status deck_adopt_thing(hunch_deck *deck, size_t thing, hunch_error *error)
{
    deck_thing *own = &deck->things[thing];
    buffer key = unused_key(deck, ADOPTED, own->key);
    /* The old key stays in the index, since other things may be kinds of this one. */
    if (key.failed || !map_set(&deck->thing_keys, buffer_text(&key), thing)) {
        buffer_free(&key);
        return FAIL_MEMORY(error);
    }
    free((char *)own->key);
    own->key = key.bytes;
    own->is_taught = false;
    return HUNCH_OK;
}

bool thing_was_taught(const deck_thing *thing)
{
    return thing->is_taught || strncmp(thing->key, ADOPTED, strlen(ADOPTED)) == 0;
}
