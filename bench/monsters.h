/* Generated tables of monsters with many statistics, and a player who knows only some of their
 * columns. The unit tests use them too. */
#ifndef BENCH_MONSTERS_H
#define BENCH_MONSTERS_H

#include "deck/deck.h"

/* Each has a colour, a home, a clan, six traits, and that many statistics. */
hunch_status monsters_deck(hunch_deck **out, size_t monsters, size_t statistics,
                           hunch_error *error);

typedef struct monster_games {
    size_t games, won, turns;
    size_t unknown, most_unknown; /* among a game's first 12 questions: in all, and at worst */
} monster_games;

/* Plays once for each thing. The player does not know the questions that hold `unknown_words`,
 * which may be NULL, and answers the rest as the deck does. */
hunch_status monsters_play(monster_games *out, const hunch_deck *deck, const char *unknown_words,
                           hunch_error *error);

#endif
