/* Copying a deck's things and questions, without its cells. */
#include "deck/deck.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* Gives NULL for NULL, and clears `has_room` if there is no memory. */
static char *duplicate(const char *text, bool *has_room)
{
    char *copy = text ? strdup(text) : NULL;
    *has_room &= copy || !text;
    return copy;
}

static bool duplicate_thing(deck_thing *out, const deck_thing *thing)
{
    bool has_room = true;
    *out = *thing;
    const char **texts[] = {&out->key,   &out->name,        &out->article, &out->aliases,
                            &out->emoji, &out->description, &out->picture, &out->kind_of};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        if (!*texts[i])
            continue;
        *texts[i] = thing_text_copy(*texts[i]);
        has_room = has_room && *texts[i];
    }
    return has_room;
}

static bool duplicate_question(deck_question *out, const deck_question *question)
{
    bool has_room = true;
    *out = *question;
    out->cells = NULL;
    out->cell_capacity = 0;
    out->sparse = (sparse_column){0};
    char **texts[] = {&out->key, &out->text, &out->requires, &out->subject, &out->made_from};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        *texts[i] = duplicate(*texts[i], &has_room);
    return has_room;
}

/* After a failure the copy is fit only to be freed. */
static bool duplicate_catalogue(hunch_deck *copy, const hunch_deck *deck)
{
    *copy = (hunch_deck){.turns = deck->turns,
                         .is_consensus = deck->is_consensus,
                         .has_brackets = deck->has_brackets,
                         .things = array_new(deck->thing_count, sizeof *copy->things),
                         .thing_capacity = deck->thing_count,
                         .questions = array_new(deck->question_count, sizeof *copy->questions),
                         .question_capacity = deck->question_count};
    bool has_room = copy->things && copy->questions;
    memcpy(copy->language, deck->language, sizeof copy->language);
    copy->think_of = duplicate(deck->think_of, &has_room);
    copy->phrasebook = duplicate(deck->phrasebook, &has_room);
    for (size_t i = 0; has_room && i < deck->thing_count; i++)
        has_room = duplicate_thing(&copy->things[copy->thing_count++], &deck->things[i]);
    for (size_t i = 0; has_room && i < deck->question_count; i++)
        has_room =
            duplicate_question(&copy->questions[copy->question_count++], &deck->questions[i]);
    return has_room && map_add_all(&copy->thing_keys, &deck->thing_keys) &&
           map_add_all(&copy->thing_names, &deck->thing_names) &&
           map_add_all(&copy->bare_names, &deck->bare_names) &&
           map_add_all(&copy->question_keys, &deck->question_keys) &&
           map_add_all(&copy->question_texts, &deck->question_texts);
}

hunch_status deck_copy_catalogue(hunch_deck **out, const hunch_deck *deck, hunch_error *error)
{
    hunch_deck *copy;
    TRY(hunch_deck_new(&copy, error));
    if (!duplicate_catalogue(copy, deck)) {
        hunch_deck_free(copy);
        return FAIL_MEMORY(error);
    }
    *out = copy;
    return HUNCH_OK;
}
