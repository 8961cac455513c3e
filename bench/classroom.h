/* Simulated players of the built-in deck `things`, on a new database in the current folder. */
#ifndef BENCH_CLASSROOM_H
#define BENCH_CLASSROOM_H

#include "base/random.h"
#include "core/core.h"

typedef struct classroom {
    core app;
    hunch_deck *deck; /* the base, which the players answer from */
} classroom;

void classroom_open(classroom *room);
void classroom_close(classroom *room);

typedef struct pupil pupil;
struct pupil {
    size_t thing;
    hunch_answer (*answer)(pupil *self, const hunch_deck *deck, size_t question);
    bool takes_any_guess;
    rng generator;
    uint64_t view;          /* the seed of what it holds true */
    unsigned answers_given; /* in this game */
};

/* Plays one game through the core, and tells the thing if it is not guessed, so that it teaches. */
void classroom_teach(classroom *room, const actor *who, pupil *player);

/* Whether the guesser as it now stands wins a game, which teaches nothing. */
bool classroom_test(classroom *room, pupil *player, uint64_t seed);

#endif
