#include "monsters.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"

#include <hunch/guess.h>
#include <string.h>

enum { TRAITS = 6, FIRST_QUESTIONS = 12 };

static void add_monster(buffer *table, size_t monster, size_t statistics)
{
    static const char *const colours[] = {"red", "green", "blue", "grey", "white", "dark brown"};
    static const char *const homes[] = {"marsh", "reef", "cave", "forest", "desert"};
    rng generator = rng_stream(1, monster);
    buffer_format(table, "\nMonster %zu,%s", monster,
                  colours[rng_below(&generator, COUNT_OF(colours))]);
    buffer_format(table, ",%s", homes[rng_below(&generator, COUNT_OF(homes))]);
    buffer_format(table, ",%cor", (int)('K' + rng_below(&generator, 8)));
    for (size_t trait = 0; trait < TRAITS; trait++)
        buffer_add_text(table, rng_below(&generator, 5) < 2 ? ",yes" : ",no");
    /* A strong monster is strong in most ways. */
    const size_t strength = rng_below(&generator, 80);
    for (size_t statistic = 0; statistic < statistics; statistic++)
        buffer_format(table, ",%zu", 10 + strength + (size_t)rng_below(&generator, 120));
}

hunch_status monsters_deck(hunch_deck **out, size_t monsters, size_t statistics, hunch_error *error)
{
    buffer table = {0};
    buffer_add_text(&table, "name,colour,home,clan,wings,horns,claws,fangs,scales,fur");
    for (size_t statistic = 0; statistic < statistics; statistic++)
        buffer_format(&table, ",%s %zu", statistic % 3 ? "attack" : "defence", statistic + 1);
    for (size_t monster = 0; monster < monsters; monster++)
        add_monster(&table, monster, statistics);
    const hunch_status status = table.failed
                                    ? FAIL_MEMORY(error)
                                    : hunch_deck_read(out, table.bytes, table.size, NULL, error);
    buffer_free(&table);
    return status;
}

static void play(monster_games *out, hunch_round *round, const hunch_deck *deck, size_t secret,
                 const char *unknown_words)
{
    size_t asked = 0, unknown = 0, index;
    for (bool won = false; !won && !hunch_round_player_won(round); out->turns++) {
        if (hunch_round_next(round, &index) == HUNCH_ASK) {
            const bool knows =
                !unknown_words || !strstr(deck->questions[index].text, unknown_words);
            unknown += ++asked <= FIRST_QUESTIONS && !knows;
            hunch_round_answer(round, index,
                               knows ? cell_answer(deck_cell(deck, secret, index)) : HUNCH_UNKNOWN);
        } else if (index == secret) {
            won = true;
            out->won++;
        } else {
            hunch_round_reject(round, index);
        }
    }
    out->games++;
    out->unknown += unknown;
    out->most_unknown = MAX(out->most_unknown, unknown);
}

hunch_status monsters_play(monster_games *out, const hunch_deck *deck, const char *unknown_words,
                           hunch_error *error)
{
    hunch_guesser *guesser;
    TRY(hunch_guesser_new(&guesser, deck, error));
    *out = (monster_games){0};
    hunch_status status = HUNCH_OK;
    for (size_t secret = 0; status == HUNCH_OK && secret < deck->thing_count; secret++) {
        hunch_round *round = NULL;
        status = hunch_round_new(&round, guesser, USUAL_TURNS, secret, error);
        if (status == HUNCH_OK)
            play(out, round, deck, secret, unknown_words);
        hunch_round_free(round);
    }
    hunch_guesser_free(guesser);
    return status;
}
