#include "guess/steer.h"

#include <math.h>
#include <string.h>

enum { MOST_HALVINGS = 20 };

/* A question goes closely with another if it has this weight in the other's regression. */
static const float CLOSE_WEIGHT = 0.25F;

typedef struct record {
    unsigned known, unknown;
} record;

static void note(record *so_far, const heard_answer *heard)
{
    so_far->known += heard->answer != HUNCH_UNKNOWN;
    so_far->unknown += heard->answer == HUNCH_UNKNOWN;
}

/* Each "don't know" quarters the hope of an answer, but far less once some have been given. */
static unsigned halvings_after(record so_far)
{
    return 2 * so_far.unknown / (so_far.known + 1);
}

static bool is_about(const topic *about, const heard_answer *heard)
{
    return heard->question >= about->first && heard->question < about->end;
}

static record record_of(const topic *about, const heard_answer *heard, size_t count)
{
    record found = {0};
    for (size_t i = 0; i < count; i++)
        if (is_about(about, &heard[i]))
            note(&found, &heard[i]);
    return found;
}

/* Only the first answer about each number counts, since that is what an untried one would get. */
static record record_of_numbers(const hunch_round *round)
{
    record found = {0};
    for (size_t i = 0; i < round->heard_count; i++) {
        const topic *about = topic_of(&round->guesser->topics, round->heard[i].question);
        if (!about || !about->is_number)
            continue;
        const record earlier = record_of(about, round->heard, i);
        if (earlier.known + earlier.unknown == 0)
            note(&found, &round->heard[i]);
    }
    return found;
}

static void steer_from_topics(hunch_round *round)
{
    const topic_list *topics = &round->guesser->topics;
    const unsigned of_numbers = halvings_after(record_of_numbers(round));
    for (const topic *each = topics->items; each < topics->items + topics->count; each++) {
        const record own = record_of(each, round->heard, round->heard_count);
        const unsigned halvings =
            halvings_after(own) + (each->is_number && own.known == 0 ? of_numbers : 0);
        memset(round->halvings + each->first, (int)MIN(halvings, MOST_HALVINGS),
               each->end - each->first);
    }
}

static void steer_from_related(hunch_round *round, size_t question)
{
    const study *base = &round->guesser->base;
    for (size_t i = 0; question < base->question_count && i < base->related_count; i++) {
        uint8_t *halvings = &round->halvings[base->questions[question].related[i]];
        if (fabsf(base->questions[question].weights[i]) >= CLOSE_WEIGHT && *halvings == 0)
            *halvings = 1;
    }
}

void steer_round(hunch_round *round)
{
    const heard_answer last = round->heard[round->heard_count - 1];
    if (round->unsures > 0 && topic_of(&round->guesser->topics, last.question))
        steer_from_topics(round);
    else if (last.answer == HUNCH_UNKNOWN)
        steer_from_related(round, last.question);
}
