/* bench-steering [TABLE.csv]: games against a player who knows none of a table's numbers, and
 * against one who knows them all. Without a table in English, it generates some. */
#include "measure.h"
#include "monsters.h"

#include <stdio.h>

static hunch_error error;
#define must(call) require_ok(call, &error)

static void report(hunch_deck *deck)
{
    monster_games without, with;
    must(monsters_play(&without, deck, "more than", &error));
    must(monsters_play(&with, deck, NULL, &error));
    const double games = (double)with.games;
    printf("| %zu | %zu | %.1f | %zu | %.1f%% | %.1f%% |\n", deck->thing_count,
           deck->question_count, (double)without.unknown / games, without.most_unknown,
           100 * (double)without.won / games, 100 * (double)with.won / games);
    hunch_deck_free(deck);
}

int main(int count, char **arguments)
{
    static const size_t sizes[][2] = {{60, 8}, {300, 6}, {800, 30}};
    require(count <= 2, "usage: bench-steering [TABLE.csv]");
    puts("| things | questions | numbers in the first 12 | at most | won | won if it knows them |");
    if (count == 2)
        report(read_deck(arguments[1]));
    for (size_t i = 0; count == 1 && i < sizeof sizes / sizeof *sizes; i++) {
        hunch_deck *deck;
        must(monsters_deck(&deck, sizes[i][0], sizes[i][1], &error));
        report(deck);
    }
    return 0;
}
