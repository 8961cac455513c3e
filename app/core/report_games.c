#include "core/report_games.h"

#include "base/memory.h"
#include "store/review.h"

#include <stdlib.h>

/* False if there is no memory. */
static bool add_game(report_games *played, const ledger *book, const played_row *row)
{
    if (!ARRAY_RESERVE(played->games, played->capacity, played->count + 1))
        return false;
    const reported_game game = {row->lesson, row->given_at,
                                map_get(&book->player_numbers, row->player),
                                ledger_find_subject(book, row->lesson), row->outcome};
    played->games[played->count++] = game;
    if (!game.report || game.player == HUNCH_NONE)
        return true;
    if (*row->origin && !map_has(&played->origins, row->origin) &&
        !map_set(&played->origins, row->origin, played->origins.count))
        return false;
    reported_player *player = &played->players[game.player];
    player->origin = map_get(&played->origins, row->origin);
    player->games++;
    player->counted += game.report->weight > 0;
    player->weight += game.report->weight;
    return true;
}

/* One game is too short to lose a player their trust, so a liar who takes a new cookie for each
 * shows only in the weights of their lessons. */
static standing standing_of(const reported_player *player, unsigned trust)
{
    if (player->games == 0)
        return STANDING_TRUSTED;
    if (trust == 0 || player->counted == 0)
        return STANDING_IGNORED;
    const bool has_lost_half = 2 * player->weight <= FULL_TRUST * player->games;
    return trust < FULL_TRUST || has_lost_half ? STANDING_DOUBTED : STANDING_TRUSTED;
}

hunch_status report_games_read(report_games *out, store *db, int64_t deck, const ledger *book,
                               hunch_error *error)
{
    out->player_count = book->player_numbers.count;
    out->players = array_new(out->player_count, sizeof *out->players);
    if (!out->players)
        return FAIL_MEMORY(error);
    const char *name;
    size_t number;
    for (const struct map_entry *at = NULL;
         (at = map_next(&book->player_numbers, at, &name, &number));)
        out->players[number] = (reported_player){name, HUNCH_NONE};

    bool has_room = true;
    review_cursor *rows = review_rows_played(db, deck);
    for (played_row row; review_rows_next_played(&row, db, rows);)
        has_room = has_room && add_game(out, book, &row);
    for (size_t i = 0; i < out->player_count; i++)
        out->players[i].standing =
            standing_of(&out->players[i], trust_in_player(book->players[i].disputed));
    return has_room ? HUNCH_OK : FAIL_MEMORY(error);
}

void report_games_free(report_games *played)
{
    free(played->games);
    free(played->players);
    map_free(&played->origins);
    *played = (report_games){0};
}
