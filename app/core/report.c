#include "core/report.h"

#include "base/memory.h"
#include "base/ranking.h"
#include "core/deck_access.h"
#include "core/knowledge.h"
#include "core/report_dissent.h"
#include "core/unheard.h"
#include "json/values.h"

#include <stdlib.h>

/* The plot cuts the games into runs of equal length, so a busy afternoon and a quiet month both
 * get the room that their games deserve. Its line looks back over enough games to be steady. */
enum { MOST_RUNS = 30, STEADY_GAMES = 20 };

/* The first and last quarters are compared once each has this many games. */
enum { FEWEST_IN_QUARTER = 10 };

/* A question is hard if this happens at least twice, and to this share of its answers. Shares are
 * ranked as if there had been some more easy answers, so that 2 of 2 does not lead 400 of 500. */
enum { FEWEST_HARD = 2, UNSURE_PERCENT = 15, DISPUTED_PERCENT = 10, ASSUMED_EASY = 10 };

enum { MOST_LISTED = 10, SCORE_UNIT = 1 << 20 };

static bool is_believed(const report_games *played, const reported_game *game)
{
    return game->report->weight > 0 &&
           played->players[game->report->player].standing != STANDING_IGNORED;
}

/* Leaves only the games that the plot shows, and says why the rest are gone. */
static hunch_status sift_games(json_t *report, report_games *played, hunch_error *error)
{
    json_int_t dormant = 0, ignored = 0, unnoted = 0;
    size_t kept = 0;
    for (size_t i = 0; i < played->count; i++) {
        const reported_game *game = &played->games[i];
        if (!game->report)
            dormant++;
        else if (!is_believed(played, game))
            ignored++;
        else if (game->outcome == OUTCOME_UNNOTED)
            unnoted++;
        else
            played->games[kept++] = *game;
    }
    played->count = kept;
    return pack_merge(report, error, "{s:{s:I, s:I, s:I}}", "left_out", "ignored", ignored,
                      "unnoted", unnoted, "dormant", dormant);
}

/* Of the games from `first` up to but not including `end`. */
static json_t *score_of(const report_games *played, size_t first, size_t end)
{
    json_int_t won = 0;
    for (size_t i = first; i < end; i++)
        won += played->games[i].outcome == OUTCOME_GUESSED;
    return json_pack("{s:I, s:I}", "games", (json_int_t)(end - first), "won", won);
}

static hunch_status add_wins(json_t *report, const report_games *played, hunch_error *error)
{
    const size_t games = played->count, runs = MIN(games, MOST_RUNS), quarter = games / 4;
    TRY(pack_merge(report, error, "{s:o, s:[]}", "all", score_of(played, 0, games), "runs"));
    for (size_t run = 0; run < runs; run++) {
        const size_t first = run * games / runs, end = (run + 1) * games / runs;
        const size_t recent = MIN(first, end - MIN(end, STEADY_GAMES));
        TRY(pack_append(json_object_get(report, "runs"), error, "{s:I, s:I, s:o, s:o}", "since",
                        (json_int_t)played->games[first].given_at, "until",
                        (json_int_t)played->games[end - 1].given_at, "own",
                        score_of(played, first, end), "recent", score_of(played, recent, end)));
    }
    if (quarter < FEWEST_IN_QUARTER)
        return HUNCH_OK;
    return pack_merge(report, error, "{s:o, s:o}", "earliest", score_of(played, 0, quarter),
                      "latest", score_of(played, games - quarter, games));
}

typedef struct thing_record {
    int64_t games, missed;
} thing_record;

/* Misses are weighed by their share, or a thing would lead just by being played often. */
static hunch_status list_missed(json_t *list, thing_record *records, const report_games *played,
                                const knowledge *known, hunch_error *error)
{
    const ledger *book = known->lessons;
    ranked worst[MOST_LISTED];
    size_t count = 0;
    for (size_t i = 0; i < played->count; i++) {
        thing_record *record = &records[book->voices[played->games[i].report->voice].thing];
        record->games++;
        record->missed += played->games[i].outcome == OUTCOME_MISSED;
    }
    for (size_t thing = 0; thing < known->deck->thing_count; thing++) {
        const thing_record record = records[thing];
        if (record.missed > 0)
            rank_offer(worst, &count, MOST_LISTED,
                       (ranked){record.missed * SCORE_UNIT / record.games * record.missed, thing});
    }
    for (size_t i = 0; i < count; i++) {
        const size_t thing = worst[i].index;
        TRY(pack_append(list, error, "{s:s, s:I, s:I}", "thing", known->deck->things[thing].name,
                        "games", (json_int_t)records[thing].games, "missed",
                        (json_int_t)records[thing].missed));
    }
    return HUNCH_OK;
}

static hunch_status add_missed(json_t *report, const report_games *played, const knowledge *known,
                               hunch_error *error)
{
    TRY(pack_merge(report, error, "{s:[]}", "missed"));
    thing_record *records = array_new(known->deck->thing_count, sizeof *records);
    const hunch_status status =
        records ? list_missed(json_object_get(report, "missed"), records, played, known, error)
                : FAIL_MEMORY(error);
    free(records);
    return status;
}

typedef struct hard_list {
    ranked worst[MOST_LISTED];
    size_t count;
} hard_list;

static void offer_question(hard_list *list, size_t question, size_t hard, size_t asked,
                           size_t least_percent)
{
    if (hard >= FEWEST_HARD && 100 * hard >= least_percent * asked)
        rank_offer(
            list->worst, &list->count, MOST_LISTED,
            (ranked){(int64_t)hard * SCORE_UNIT / (int64_t)(asked + ASSUMED_EASY), question});
}

static hunch_status add_hard_list(json_t *report, const char *name, const hard_list *list,
                                  const knowledge *known, hunch_error *error)
{
    TRY(pack_merge(report, error, "{s:[]}", name));
    for (size_t i = 0; i < list->count; i++) {
        const size_t question = list->worst[i].index;
        const question_record record = tally_question(known->lessons, question);
        TRY(pack_append(json_object_get(report, name), error, "{s:s, s:I, s:I, s:I}", "question",
                        known->deck->questions[question].text, "asked", (json_int_t)record.asked,
                        "unsure", (json_int_t)record.unsure, "disputed",
                        (json_int_t)record.disputed));
    }
    return HUNCH_OK;
}

/* An ignored player's lesson still has weight if it disputes nothing, and so has a game of
 * "don't know" to everything. Neither says which questions are hard, so they lose it in
 * this ledger, which is the report's own. */
static void drop_idle_lessons(ledger *book, const report_games *played)
{
    for (size_t i = 0; i < book->report_count; i++) {
        kept_report *report = &book->reports[i];
        if (report->is_mostly_unsure ||
            played->players[report->player].standing == STANDING_IGNORED)
            report->weight = 0;
    }
}

static hunch_status add_hard_questions(json_t *report, const report_games *played, knowledge *known,
                                       hunch_error *error)
{
    hard_list unsure = {0}, disputed = {0};
    drop_idle_lessons(known->lessons, played);
    for (size_t question = 0; question < known->deck->question_count; question++) {
        const question_record record = tally_question(known->lessons, question);
        offer_question(&unsure, question, record.unsure, record.asked, UNSURE_PERCENT);
        offer_question(&disputed, question, record.disputed, record.asked, DISPUTED_PERCENT);
    }
    TRY(add_hard_list(report, "unsure", &unsure, known, error));
    return add_hard_list(report, "disputed", &disputed, known, error);
}

/* Each part uses up what the later ones do not need, so their order matters. */
static hunch_status fill(json_t *report, knowledge *known, report_games *played, store *db,
                         const char *name, hunch_error *error)
{
    deck_row stored;
    TRY(decks_find(&stored, db, name, error));
    TRY(pack_merge(report, error, "{s:s}", "deck", name));
    TRY(report_add_unheard(report, db, name, error));
    TRY(knowledge_catch_up(db, name, known, error));
    TRY(report_games_read(played, db, stored.id, known->lessons, error));
    TRY(report_add_dissent(report, played, known->lessons, known->deck, error));
    TRY(sift_games(report, played, error));
    TRY(add_wins(report, played, error));
    TRY(add_missed(report, played, known, error));
    return add_hard_questions(report, played, known, error);
}

hunch_status report_on_deck(json_t **out, core *app, const actor *who, const char *name,
                            hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    json_t *report;
    knowledge known = {.form = KNOWLEDGE_POOLED, .defers_cells = true};
    report_games played = {0};
    TRY(pack(&report, error, "{}"));
    store_begin(app->db, STORE_READ);
    const hunch_status status =
        store_end(app->db, fill(report, &known, &played, app->db, name, error), error);
    report_games_free(&played);
    knowledge_free(&known);
    return hand_over(out, report, status);
}
