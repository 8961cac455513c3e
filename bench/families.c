#include "families.h"

#include "measure.h"

#include "base/random.h"

#include <stdio.h>

enum { FAMILY_SIZE = 50, CLAN_SIZE = 20, FAMILY_OWN_PERCENT = 35, THING_OWN_PERCENT = 15 };

/* Whether the member has a value of its own for the trait, and in `has` that value. */
static bool is_own(bool *has, uint64_t rank, size_t member, size_t question, unsigned own_percent)
{
    rng generator = rng_stream(rank << 32 | member, question);
    const size_t root = 1 + question % 7;
    *has = rng_below(&generator, 100) < 1 + root * root;
    return rng_below(&generator, 100) < own_percent;
}

static bool has_trait(size_t thing, size_t question)
{
    const size_t family = thing / FAMILY_SIZE;
    bool has;
    if (!is_own(&has, 0, thing, question, THING_OWN_PERCENT) &&
        !is_own(&has, 1, family, question, FAMILY_OWN_PERCENT))
        is_own(&has, 2, family / CLAN_SIZE, question, 100);
    return has;
}

hunch_deck *families_deck(size_t things, size_t questions)
{
    hunch_error error;
    hunch_deck *deck;
    char text[40];
    require_ok(hunch_deck_new(&deck, &error), &error);
    for (size_t thing = 0; thing < things; thing++) {
        snprintf(text, sizeof text, "thing %zu", thing);
        require_ok(hunch_deck_add_thing(deck, text, &error), &error);
    }
    for (size_t question = 0; question < questions; question++) {
        snprintf(text, sizeof text, "Trait %zu?", question);
        require_ok(hunch_deck_add_question(deck, text, &error), &error);
        for (size_t thing = 0; thing < things; thing++)
            require_ok(hunch_deck_add_answer(deck, thing, question,
                                             has_trait(thing, question) ? HUNCH_YES : HUNCH_NO,
                                             &error),
                       &error);
    }
    return deck;
}

void families_write(const char *path, size_t things, size_t questions)
{
    FILE *file = fopen(path, "w");
    require(file, path);
    fputs("name", file);
    for (size_t question = 0; question < questions; question++)
        fprintf(file, ",Trait %zu?", question);
    for (size_t thing = 0; thing < things; thing++) {
        fprintf(file, "\nthing %zu", thing);
        for (size_t question = 0; question < questions; question++)
            fputs(has_trait(thing, question) ? ",1" : ",0", file);
    }
    require(fclose(file) == 0, path);
}
