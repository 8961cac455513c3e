#include "game/shown_things.h"

#include "game/guess_step.h"

#include <hunch/duel.h>

static void describe_deck_thing(buffer *out, const hunch_deck *deck, size_t thing)
{
    kept_texts texts = {0};
    const guess_thing copy = guess_copy_thing(&texts, deck, thing);
    guess_describe_thing(out, &copy);
    out->failed |= texts.failed;
    texts_free(&texts);
}

void show_deck_thing(buffer *out, const char *name, const hunch_deck *deck, size_t thing)
{
    json_open_object(out, name);
    describe_deck_thing(out, deck, thing);
    json_close_object(out);
}

static void add_traits(buffer *reply, const lent_guesser *known, size_t thing)
{
    const hunch_deck *deck = known->deck;
    json_open_array(reply, "traits");
    for (size_t question = 0; question < known->base_questions; question++)
        if (!deck->questions[question].is_grown_up &&
            guesser_answer(known->guesser, thing, question) > HUNCH_UNKNOWN)
            json_put_text(reply, NULL, deck->questions[question].key);
    json_close_array(reply);
}

void show_cast(buffer *reply, const lent_guesser *known, const deck_filter *hidden)
{
    const size_t count = known->base_things;
    json_open_array(reply, "cast");
    for (size_t thing = 0; count <= HUNCH_MAX_FACES && thing < count; thing++) {
        if (filter_hides_thing(hidden, thing))
            continue;
        json_open_object(reply, NULL);
        describe_deck_thing(reply, known->deck, thing);
        add_traits(reply, known, thing);
        json_close_object(reply);
    }
    json_close_array(reply);
}
