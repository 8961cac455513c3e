#include "core/report_dissent.h"

#include "base/memory.h"
#include "base/ranking.h"
#include "json/values.h"

#include <inttypes.h>
#include <stdlib.h>

/* Fewer cookies than this on one network are more likely classmates than one person. */
enum { FEWEST_IN_CROWD = 3, MOST_LISTED = 50 };

/* One player, or a crowd: all who have the same network and standing. It is kept under the number
 * of its first player. */
typedef struct dissenter {
    size_t players, games, counted, compared, against;
    ledger_entry example;
    size_t example_question;
    unsigned example_force;
    json_t *shown; /* borrowed, if it is listed */
} dissenter;

typedef struct network {
    struct crowd {
        size_t players, first;
    } by_standing[STANDING_IGNORED + 1];
} network;

typedef struct survey {
    const report_games *played;
    const ledger *book;
    network *networks;
    dissenter *dissenters;
    dissenter others; /* all who are trusted */
} survey;

static dissenter *entry_of(survey *all, size_t number)
{
    const reported_player *player = &all->played->players[number];
    if (player->standing == STANDING_TRUSTED)
        return &all->others;
    if (player->origin == HUNCH_NONE)
        return &all->dissenters[number];
    const struct crowd crowd = all->networks[player->origin].by_standing[player->standing];
    return &all->dissenters[crowd.players >= FEWEST_IN_CROWD ? crowd.first : number];
}

static void count_players(survey *all)
{
    const reported_player *players = all->played->players;
    for (size_t i = 0; i < all->played->player_count; i++) {
        if (players[i].origin == HUNCH_NONE)
            continue;
        struct crowd *crowd = &all->networks[players[i].origin].by_standing[players[i].standing];
        if (crowd->players++ == 0)
            crowd->first = i;
    }
    for (size_t i = 0; i < all->played->player_count; i++) {
        dissenter *entry = entry_of(all, i);
        entry->players += players[i].games > 0;
        entry->games += players[i].games;
        entry->counted += players[i].counted;
        entry->compared += all->book->players[i].disputed.compared;
    }
}

/* The most telling example is a plain yes, from the lesson that disputes the most. */
static unsigned force_of(ledger_entry said, const kept_report *report)
{
    const unsigned plainness = said.answer == HUNCH_YES ? 2 : said.answer == HUNCH_NO;
    return (plainness << 16) + report->points;
}

static void count_disputes(survey *all)
{
    const ledger *book = all->book;
    for (size_t question = 0; question < book->column_capacity; question++)
        for (size_t i = 0; i < book->columns[question].count; i++) {
            const ledger_entry said = book->columns[question].entries[i];
            const kept_report *report = &book->reports[said.report];
            if (!said.is_disputed || !report->is_live)
                continue;
            dissenter *entry = entry_of(all, report->player);
            entry->against++;
            if (force_of(said, report) <= entry->example_force)
                continue;
            entry->example = said;
            entry->example_question = question;
            entry->example_force = force_of(said, report);
        }
}

static hunch_status add_dissenter(json_t *list, survey *all, size_t number, const hunch_deck *deck,
                                  hunch_error *error)
{
    dissenter *entry = &all->dissenters[number];
    const reported_player *first = &all->played->players[number];
    const size_t neighbours =
        first->origin == HUNCH_NONE
            ? 0
            : all->networks[first->origin].by_standing[STANDING_TRUSTED].players;
    TRY(pack_append(list, error, "{s:[], s:s, s:I, s:I, s:I, s:I, s:I, s:[]}", "players",
                    "standing", first->standing == STANDING_IGNORED ? "ignored" : "doubted",
                    "games", (json_int_t)entry->games, "counted", (json_int_t)entry->counted,
                    "compared", (json_int_t)entry->compared, "against", (json_int_t)entry->against,
                    "trusted_neighbours", (json_int_t)neighbours, "lessons"));
    entry->shown = last_of(list);
    if (entry->against == 0)
        return HUNCH_OK;
    const voice said = all->book->voices[all->book->reports[entry->example.report].voice];
    return pack_merge(entry->shown, error, "{s:{s:s, s:s, s:s}}", "example", "thing",
                      deck->things[said.thing].name, "question",
                      deck->questions[entry->example_question].text, "answer",
                      answer_word(entry->example.answer));
}

static hunch_status add_members(survey *all, hunch_error *error)
{
    const report_games *played = all->played;
    for (size_t i = 0; i < played->player_count; i++) {
        json_t *shown = entry_of(all, i)->shown;
        if (shown)
            TRY(pack_append(json_object_get(shown, "players"), error, "s",
                            played->players[i].name));
    }
    for (size_t i = 0; i < played->count; i++) {
        const reported_game *game = &played->games[i];
        json_t *shown = game->player == HUNCH_NONE ? NULL : entry_of(all, game->player)->shown;
        if (shown)
            TRY(pack_append(json_object_get(shown, "lessons"), error, "o",
                            json_sprintf("d%" PRId64, game->lesson)));
    }
    return HUNCH_OK;
}

static hunch_status add_survey(json_t *report, survey *all, const hunch_deck *deck,
                               hunch_error *error)
{
    ranked worst[MOST_LISTED];
    size_t listed = 0, found = 0;
    count_players(all);
    count_disputes(all);
    for (size_t i = 0; i < all->played->player_count; i++) {
        if (all->dissenters[i].players == 0)
            continue;
        found++;
        rank_offer(worst, &listed, MOST_LISTED, (ranked){(int64_t)all->dissenters[i].against, i});
    }
    TRY(pack_merge(report, error, "{s:[], s:I, s:{s:I, s:I, s:I}}", "dissenters", "more_dissenters",
                   (json_int_t)(found - listed), "others", "players",
                   (json_int_t)all->others.players, "compared", (json_int_t)all->others.compared,
                   "against", (json_int_t)all->others.against));
    for (size_t i = 0; i < listed; i++)
        TRY(add_dissenter(json_object_get(report, "dissenters"), all, worst[i].index, deck, error));
    return add_members(all, error);
}

hunch_status report_add_dissent(json_t *report, const report_games *played, const ledger *book,
                                const hunch_deck *deck, hunch_error *error)
{
    survey all = {played, book, array_new(played->origins.count, sizeof(network)),
                  array_new(played->player_count, sizeof(dissenter))};
    const hunch_status status =
        all.networks && all.dissenters ? add_survey(report, &all, deck, error) : FAIL_MEMORY(error);
    free(all.networks);
    free(all.dissenters);
    return status;
}
