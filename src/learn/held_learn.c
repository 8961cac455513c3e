/* A finished round as a lesson that its deck holds. */
#include "base/json_write.h"
#include "base/random.h"
#include "base/text.h"
#include "deck/edit.h"
#include "guess/evidence.h"
#include "learn/held.h"
#include "learn/trust.h"
#include "match/things.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void write_lesson(buffer *out, const hunch_deck *deck, const hunch_round *round,
                         const deck_thing *thing, const char *player)
{
    /* The program tells lessons apart by their games, and the library has no entropy to name one.
     */
    char game[40];
    snprintf(game, sizeof game, "%016" PRIx64 "-%zu",
             rng_stream(round->seed, hash_bytes(thing->key, strlen(thing->key))).state,
             deck->lessons.size);
    json_open_object(out, NULL);
    json_put_text(out, "game", game);
    json_put_text(out, "player", player);
    json_put_text(out, "status", "live");
    json_open_array(out, "answers");
    json_open_object(out, NULL);
    json_put_text(out, "key", thing->key);
    json_put_text(out, "name", thing->name);
    json_put_text(out, "article", thing->article);
    json_put_text(out, "kind_of", thing->is_taught && *thing->kind_of ? thing->kind_of : NULL);
    json_put_flag(out, "taught", thing->is_taught);
    json_open_array(out, "answers");
    for (size_t i = 0; i < round->heard_count; i++) {
        const deck_question *question = &deck->questions[round->heard[i].question];
        json_open_object(out, NULL);
        json_put_text(out, "key", question->key);
        json_put_text(out, "text", question->text);
        json_put_text(out, "answer", answer_word(round->heard[i].answer));
        json_put_flag(out, "taught", false);
        json_close_object(out);
    }
    json_close_array(out);
    json_close_object(out);
    json_close_array(out);
    json_close_object(out);
}

/* All that can fail comes before the deck changes. */
static hunch_status learn(hunch_deck *deck, const hunch_round *round, typed_name *name,
                          const char *player, buffer *lesson, hunch_error *error)
{
    const bool is_new = name->known == HUNCH_NONE;
    deck_thing thing =
        is_new ? match_new_thing(name, round->close_thing) : deck->things[name->known];
    char *key = is_new ? deck_new_thing_key(deck, thing.name) : NULL;
    if (is_new) {
        thing.key = key ? key : "";
        thing.kind_of =
            round->close_thing == HUNCH_NONE ? "" : deck->things[round->close_thing].key;
        thing.is_taught = true;
    }
    write_lesson(lesson, deck, round, &thing, player);
    hunch_status status = HUNCH_OK;
    if ((is_new && !key) || lesson->failed || !buffer_reserve(&deck->lessons, lesson->size + 1))
        status = FAIL_MEMORY(error);
    else if (is_new)
        status = deck_add_thing(deck, &thing, error);
    deck->lessons.failed = false;
    free(key);
    TRY(status);
    deck->lesson_things += is_new;
    buffer_add(&deck->lessons, lesson->bytes, lesson->size + 1);
    return HUNCH_OK;
}

hunch_status hunch_deck_learn(size_t *thing, hunch_deck *deck, const hunch_round *round,
                              const char *name, const char *player, hunch_error *error)
{
    if (round->guesser->deck != deck)
        return FAIL(error, HUNCH_INVALID, IN_ENGLISH("the round is of another deck"));
    char *tidied;
    typed_name read;
    buffer lesson = {0};
    TRY(text_tidy(&tidied, player ? player : OWNER_PLAYER, "the name", error));
    hunch_status status = match_read(&read, deck, name, error);
    if (status == HUNCH_OK)
        status = learn(deck, round, &read, tidied, &lesson, error);
    if (status == HUNCH_OK && thing)
        *thing = read.known == HUNCH_NONE ? deck->thing_count - 1 : read.known;
    match_free(&read);
    buffer_free(&lesson);
    free(tidied);
    return status;
}
