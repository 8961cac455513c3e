/* hunch deck report. */
#include "base/memory.h"
#include "base/text.h"
#include "cli/moment.h"
#include "cli/results.h"
#include "core/report.h"
#include "core/review.h"
#include "core/unheard.h"

#include <inttypes.h>
#include <string.h>

static size_t count_of(const json_t *object, const char *name)
{
    return (size_t)field_number(object, name);
}

static size_t percent(const json_t *object, const char *part, const char *whole)
{
    const size_t all = count_of(object, whole);
    return all ? (100 * count_of(object, part) + all / 2) / all : 0;
}

/* Bars of eighths, five lines high. */
static void show_plot(const json_t *runs)
{
    static const char *const BLOCKS[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    enum { LINES = 5, EIGHTHS = 8, COLUMNS = 60, WIDEST_BAR = 12 };
    const size_t count = json_array_size(runs), bar = MIN(COLUMNS / count, WIDEST_BAR);
    for (size_t line = LINES; line-- > 0;) {
        say(DIM "%3zu%% ┤" PLAIN CYAN, (line + 1) * 100 / LINES);
        for (size_t column = 0; column < count * bar; column++) {
            const json_t *recent = json_object_get(json_array_get(runs, column / bar), "recent");
            const size_t height = (percent(recent, "won", "games") * LINES * EIGHTHS + 50) / 100;
            say("%s", BLOCKS[MIN(height - MIN(height, line * EIGHTHS), EIGHTHS)]);
        }
        say(PLAIN "\n");
    }
    char since[MOMENT_SIZE], until[MOMENT_SIZE];
    moment_write(since, field_number(json_array_get(runs, 0), "since"));
    moment_write(until, field_number(last_of(runs), "until"));
    say(DIM "     └");
    for (size_t column = 0; column < count * bar; column++)
        say("─");
    const size_t room = count * bar - MIN(count * bar, strlen(since) + 1);
    say("\n      %s %*s\n", since, (int)room, until);
    say("Each bar is the share won of the latest games, up to %zu, in the order played." PLAIN "\n",
        count_of(json_object_get(last_of(runs), "recent"), "games"));
}

static void show_left_out(const json_t *left_out, const char *name, const char *why)
{
    const size_t games = count_of(left_out, name);
    if (games > 0)
        say(DIM "Left out: %zu game%s %s." PLAIN "\n", games, text_plural(games), why);
}

static void show_wins(const json_t *report)
{
    const json_t *all = json_object_get(report, "all"), *runs = json_object_get(report, "runs");
    const json_t *earliest = json_object_get(report, "earliest");
    const json_t *left_out = json_object_get(report, "left_out");
    const size_t games = count_of(all, "games");
    if (games == 0)
        say("No games to show yet. Play a few, and tell Hunch the thing when it misses.\n");
    else
        say(BOLD "Hunch guessed %zu of %zu game%s (%zu%%)." PLAIN "\n", count_of(all, "won"), games,
            text_plural(games), percent(all, "won", "games"));
    if (earliest)
        say("It guessed %zu%% of the first %zu, and %zu%% of the latest.\n",
            percent(earliest, "won", "games"), count_of(earliest, "games"),
            percent(json_object_get(report, "latest"), "won", "games"));
    if (json_array_size(runs) > 1)
        show_plot(runs);
    if (games > 0)
        say(DIM "Games whose thing was never told are not counted." PLAIN "\n");
    show_left_out(left_out, "ignored", "with answers that Hunch ignores");
    show_left_out(left_out, "unnoted", "from version 1.0.0, which did not note who won");
    show_left_out(left_out, "dormant", "about things that the deck no longer has");
}

static void show_list(const char *heading, const json_t *rows, const char *text, const char *part,
                      const char *whole)
{
    if (json_array_size(rows) > 0)
        say("\n" BOLD "%s:" PLAIN "\n", heading);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        say("  %5zu of %-5zu  %s\n", count_of(row, part), count_of(row, whole),
            field_text(row, text));
    }
}

static void show_dissenter(const json_t *entry)
{
    const json_t *players = json_object_get(entry, "players");
    const json_t *example = json_object_get(entry, "example");
    const size_t games = count_of(entry, "games"), spared = count_of(entry, "trusted_neighbours");
    say("  " BOLD "%s" PLAIN, json_string_value(json_array_get(players, 0)));
    if (json_array_size(players) > 1)
        say(" and %zu more on one network", json_array_size(players) - 1);
    say(": " YELLOW "%s" PLAIN "\n", field_text(entry, "standing"));
    say("    %zu game%s; lessons that still count: %zu\n", games, text_plural(games),
        count_of(entry, "counted"));
    say("    %zu of %zu answers went against the deck (%zu%%)\n", count_of(entry, "against"),
        count_of(entry, "compared"), percent(entry, "against", "compared"));
    if (example)
        say("    such as, for %s: %s %s\n", field_text(example, "thing"),
            field_text(example, "question"),
            field_is(example, "answer", "probably_not") ? "probably not"
                                                        : field_text(example, "answer"));
    if (spared > 0 && json_array_size(players) > 1)
        say(DIM "    not included: %zu trusted player%s on that network" PLAIN "\n", spared,
            text_plural(spared));
}

static void show_dissent(const json_t *report)
{
    const json_t *dissenters = json_object_get(report, "dissenters");
    const json_t *others = json_object_get(report, "others");
    const size_t count = json_array_size(dissenters);
    if (count + count_of(others, "players") == 0)
        return;
    say("\n" BOLD "Players who disagree with everyone else:" PLAIN "%s\n", count ? "" : " none");
    for (size_t i = 0; i < count; i++)
        show_dissenter(json_array_get(dissenters, i));
    if (count_of(report, "more_dissenters") > 0)
        say("  and %zu more\n", count_of(report, "more_dissenters"));
    if (count > 0 && count_of(others, "compared") > 0)
        say("Of everyone else's answers, %zu%% went against the deck.\n",
            percent(others, "against", "compared"));
    if (count > 0)
        say(DIM "--withdraw PLAYER withdraws one, with any who are listed together with them." PLAIN
                "\n");
}

static void show_unheard(const json_t *rows)
{
    enum { MOST_SHOWN = 20 };
    const size_t count = json_array_size(rows);
    if (count > 0)
        say("\n" BOLD "Asked, and not understood:" PLAIN "\n");
    for (size_t i = 0; i < MIN(count, MOST_SHOWN); i++) {
        const json_t *row = json_array_get(rows, i);
        say("  %5zu  %s\n", count_of(row, "asked"), field_text(row, "text"));
    }
    if (count > MOST_SHOWN)
        say("  and %zu more, which --json lists\n", count - MOST_SHOWN);
    if (count > 0)
        say(DIM "--clear-unheard empties this list." PLAIN "\n");
}

static void show_report(const json_t *report)
{
    show_wins(report);
    show_list("Most often missed", json_object_get(report, "missed"), "thing", "missed", "games");
    show_list("Often answered \"don't know\"", json_object_get(report, "unsure"), "question",
              "unsure", "asked");
    show_list("Often answered against the deck", json_object_get(report, "disputed"), "question",
              "disputed", "asked");
    show_unheard(json_object_get(report, "unheard"));
    show_dissent(report);
}

static const json_t *find_dissenter(const json_t *report, const char *player)
{
    size_t index, inner;
    const json_t *entry, *name;
    json_array_foreach (json_object_get(report, "dissenters"), index, entry)
        json_array_foreach (json_object_get(entry, "players"), inner, name)
            if (strcmp(json_string_value(name), player) == 0)
                return entry;
    return NULL;
}

static hunch_status withdraw(core *app, const call *given, const json_t *report, const char *player,
                             hunch_error *error)
{
    int64_t changed;
    const json_t *entry = find_dissenter(report, player);
    if (!entry)
        return FAIL(error, HUNCH_NOT_FOUND,
                    "the report does not list \"%.80s\"; 'hunch lesson withdraw --player' takes "
                    "any player",
                    player);
    json_t *players = json_object_get(entry, "players");
    const lesson_filter chosen = {.deck = given->operands[0],
                                  .ids = json_object_get(entry, "lessons")};
    TRY(review_judge(&changed, app, &LOCAL_OWNER, &chosen, LESSON_WITHDRAWN, error));
    if (call_flag(given, "json"))
        return print_result(
            given, json_pack("{s:I, s:O}", "changed", (json_int_t)changed, "players", players),
            NULL, error);
    for (size_t i = 0; i < json_array_size(players); i++)
        say("%s\n", json_string_value(json_array_get(players, i)));
    notice("Withdrew %" PRId64 " lesson%s of %zu player%s.\n", changed,
           text_plural((size_t)changed), json_array_size(players),
           text_plural(json_array_size(players)));
    return HUNCH_OK;
}

static hunch_status run(core *app, const call *given, hunch_error *error)
{
    json_t *report;
    const char *player = call_text(given, "withdraw", NULL);
    if (call_flag(given, "clear-unheard"))
        TRY(unheard_clear(app, &LOCAL_OWNER, given->operands[0], error));
    TRY(report_on_deck(&report, app, &LOCAL_OWNER, given->operands[0], error));
    if (!player)
        return print_result(given, report, show_report, error);
    const hunch_status status = withdraw(app, given, report, player, error);
    json_decref(report);
    return status;
}

const command DECK_REPORT_COMMAND = {
    .name = "deck report",
    .summary = "show a deck's wins, misses, hard questions and odd players",
    .details = "Plots how often Hunch has guessed right, from the deck's live lessons. Lists the\n"
               "things that it misses, the questions that people find hard, and the players\n"
               "whose answers it doubts or ignores. Three or more of those on one network are\n"
               "listed together, and --withdraw takes them all and prints their names.\n"
               "'lesson approve --player NAME --status withdrawn' brings a player back.\n"
               "Also lists what players of 'hunch ask' have typed and Hunch has not understood.",
    .operands = "NAME",
    .options = {{"withdraw", "PLAYER", "withdraw this listed player's lessons from the deck"},
                {"clear-unheard", NULL, "first forget the questions that were not understood"},
                {"json", NULL, "print JSON"}},
    .examples = "hunch deck report things\n"
                "hunch deck report things --json",
    .run_hosted = run,
};
