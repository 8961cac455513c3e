#include "core/evaluation.h"

#include "base/memory.h"
#include "base/text.h"
#include "core/knowledge.h"
#include "match/things.h"
#include "json/values.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static double mean(size_t sum, size_t count)
{
    return count ? round(100 * (double)sum / (double)count) / 100 : 0;
}

static hunch_status add_rehearsal(json_t *report, const hunch_guesser *guesser,
                                  const hunch_deck *deck, const rehearsal_plan *plan,
                                  hunch_error *error)
{
    rehearsal played;
    TRY(rehearse(&played, guesser, deck, plan, error));
    TRY(pack_merge(report, error, "{s:i, s:i, s:[], s:[]}", "games", (int)played.games, "turns",
                   (int)plan->turns, "players", "hardest"));
    for (size_t player = 0; player < REHEARSAL_PLAYERS; player++)
        TRY(pack_append(json_object_get(report, "players"), error, "{s:i, s:i, s:f}",
                        "wrong_percent", (int)REHEARSAL_WRONG_PERCENT[player], "won",
                        (int)played.won[player], "mean_turns",
                        mean(played.turns[player], played.won[player])));
    TRY(pack_merge(report, error, "{s:{s:i, s:f}}", "people", "won", (int)played.people_won,
                   "mean_turns", mean(played.people_turns, played.people_won)));
    for (const hard_thing *hard = played.hardest; hard < played.hardest + played.hardest_count;
         hard++)
        TRY(pack_append(json_object_get(report, "hardest"), error, "{s:s, s:i, s:f, s:s*}", "name",
                        deck->things[hard->thing].name, "lost", (int)hard->lost, "mean_turns",
                        mean(hard->turns, REHEARSAL_PLAYERS), "taken_for",
                        hard->taken_for == HUNCH_NONE ? NULL : deck->things[hard->taken_for].name));
    return HUNCH_OK;
}

/* `shares` has a place for each thing, and a last one for what the deck lacks. */
static hunch_status count_picks(double *shares, json_t *report, const hunch_deck *deck, char *lines,
                                hunch_error *error)
{
    int picks = 0;
    for (char *line; (line = strsep(&lines, "\r\n"));) {
        size_t thing;
        if (!text_has_word(line))
            continue;
        TRY(match_thing(&thing, deck, line, error));
        shares[MIN(thing, deck->thing_count)]++;
        picks++;
    }
    if (picks == 0)
        return FAIL(error, HUNCH_INVALID, "the list of picks has no name in it");
    return pack_merge(report, error, "{s:i, s:i}", "picks", picks, "absent",
                      (int)shares[deck->thing_count]);
}

static hunch_status leave_out_deck(double *shares, const hunch_deck *deck, store *db,
                                   const char *name, hunch_error *error)
{
    hunch_deck *other;
    TRY(knowledge_load_deck(&other, db, name, KNOWLEDGE_CATALOGUE, error));
    for (size_t thing = 0; thing < deck->thing_count; thing++)
        if (deck_thing_by_key(other, deck->things[thing].key) != HUNCH_NONE)
            shares[thing] = 0;
    hunch_deck_free(other);
    return HUNCH_OK;
}

static hunch_status play_scope(json_t *report, double *shares, const knowledge *known, store *db,
                               rehearsal_plan *plan, const rehearsal_scope *scope,
                               hunch_error *error)
{
    const hunch_deck *deck = known->deck;
    plan->turns = plan->turns ? plan->turns : deck_turns(deck);
    plan->picks = shares;
    for (size_t thing = 0; !scope->picks && thing < deck->thing_count; thing++)
        shares[thing] = deck->things[thing].popularity;
    if (scope->picks)
        TRY(count_picks(shares, report, deck, scope->picks, error));
    if (scope->except)
        TRY(leave_out_deck(shares, deck, db, scope->except, error));
    if (scope->is_for_children)
        TRY(filter_for_children(&plan->left_out, deck, error));
    return add_rehearsal(report, known->guesser, deck, plan, error);
}

hunch_status deck_evaluate(json_t **out, core *app, const actor *who, const char *name,
                           rehearsal_plan plan, const rehearsal_scope *scope, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    knowledge known = {.form = KNOWLEDGE_BOTH, .listener = plan.listener};
    TRY(knowledge_refresh(app->db, name, &known, error));
    json_t *report = json_object();
    double *shares = array_new(known.deck->thing_count + 1, sizeof *shares);
    const hunch_status status =
        report && shares ? play_scope(report, shares, &known, app->db, &plan, scope, error)
                         : FAIL_MEMORY(error);
    filter_free(&plan.left_out);
    free(shares);
    knowledge_free(&known);
    return hand_over(out, report, status);
}
