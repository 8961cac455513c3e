/* hunch deck check and eval. */
#include "base/encoding.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/results.h"
#include "core/evaluation.h"
#include "core/findings.h"
#include "deck/check.h"
#include "files/file.h"

static void say_list(const json_t *texts, const char *between)
{
    for (size_t i = 0; i < json_array_size(texts); i++)
        say("%s%s", i ? between : "", json_string_value(json_array_get(texts, i)));
}

static void say_heading(const char *heading, const json_t *entries)
{
    say("\n" BOLD "%s:" PLAIN "%s\n", heading, json_array_size(entries) ? "" : " none");
}

static void show_pair(const json_t *pair)
{
    const json_t *questions = json_object_get(pair, "questions");
    const size_t differences = (size_t)field_number(pair, "differences");
    say("  ");
    say_list(json_object_get(pair, "things"), " and ");
    say(": %s%zu question%s" PLAIN "\n", differences < SAFE_MARGIN ? YELLOW : "", differences,
        text_plural(differences));
    for (size_t i = 0; differences <= SAFE_MARGIN && i < json_array_size(questions); i++)
        say(DIM "    %s" PLAIN "\n", json_string_value(json_array_get(questions, i)));
}

static void show_useless(const json_t *entry)
{
    say("  %s " DIM, field_text(entry, "question"));
    if (field_is(entry, "fault", "repeats"))
        say("splits the things just as \"%s\" does", field_text(entry, "repeats"));
    else
        say("is never a clear %s", field_is(entry, "fault", "never_yes") ? "yes" : "no");
    say(PLAIN "\n");
}

static void show_twins(const char *heading, const json_t *groups)
{
    say_heading(heading, groups);
    for (size_t i = 0; i < json_array_size(groups); i++) {
        say("  ");
        say_list(json_array_get(groups, i), ", ");
        say("\n");
    }
}

static void show_findings(const json_t *report)
{
    const json_t *twins = json_object_get(report, "twins"),
                 *closest = json_object_get(report, "closest"),
                 *useless = json_object_get(report, "useless");
    const size_t things = (size_t)field_number(report, "things"),
                 questions = (size_t)field_number(report, "questions"),
                 narrow = (size_t)field_number(report, "narrow_pairs");
    say("%zu thing%s and %zu question%s.\n", things, text_plural(things), questions,
        text_plural(questions));
    if (narrow)
        say(YELLOW "%zu pair%s of things" PLAIN " differ%s clearly on fewer than %d questions.\n",
            narrow, text_plural(narrow), narrow == 1 ? "s" : "", SAFE_MARGIN);
    else
        say("Any two things differ clearly on at least %d questions.\n", SAFE_MARGIN);

    size_t index;
    const json_t *entry;
    show_twins("Twins, which no question tells apart", twins);
    if (!json_equal(twins, json_object_get(report, "board_twins")))
        show_twins("Twins in Guess Who, which asks only what is a plain yes or no for all",
                   json_object_get(report, "board_twins"));
    if (json_object_get(report, "no_board"))
        say("\nIt makes no Guess Who board: %s.\n", field_text(report, "no_board"));
    say_heading("Closest pairs, and what tells them apart", closest);
    json_array_foreach (closest, index, entry)
        show_pair(entry);
    if (json_object_get(report, "closest_sure_within"))
        say(DIM "  In so large a deck, a pair that more than %d questions tell apart may be "
                "missed." PLAIN "\n",
            (int)field_number(report, "closest_sure_within"));
    say_heading("Useless questions", useless);
    json_array_foreach (useless, index, entry)
        show_useless(entry);
}

static hunch_status check(core *app, const call *given, hunch_error *error)
{
    json_t *report;
    TRY(deck_find_faults(&report, app, &LOCAL_OWNER, given->operands[0], error));
    return print_result(given, report, show_findings, error);
}

static double mean_turns(const json_t *entry)
{
    return json_number_value(json_object_get(entry, "mean_turns"));
}

static double percent_won(const json_t *entry, size_t games)
{
    return 100.0 * (double)field_number(entry, "won") / (double)MAX(games, 1);
}

static void show_rehearsal(const json_t *report)
{
    const json_t *hardest = json_object_get(report, "hardest"), *entry;
    const size_t games = (size_t)field_number(report, "games");
    const size_t width = column_width("hardest", hardest, "name");
    size_t index;
    say("%zu thing%s, each given %d turns and %d guesses.\n\n", games, text_plural(games),
        (int)field_number(report, "turns"), HUNCH_GUESSES);
    say(BOLD "wrong answers     won  turns to win" PLAIN "\n");
    json_array_foreach (json_object_get(report, "players"), index, entry)
        say("%12d%%  %5.1f%%  %12.1f\n", (int)field_number(entry, "wrong_percent"),
            percent_won(entry, games), mean_turns(entry));
    entry = json_object_get(report, "people");
    say("%13s  %5.1f%%  %12.1f\n", "like people", percent_won(entry, games), mean_turns(entry));
    if (field_number(report, "picks"))
        say("\nThe deck lacks %d of the %d picks.\n", (int)field_number(report, "absent"),
            (int)field_number(report, "picks"));

    say("\n" BOLD "%-*s    lost  turns  taken for" PLAIN "\n", (int)width, "hardest");
    json_array_foreach (hardest, index, entry) {
        const char *taken_for = field_text(entry, "taken_for");
        say_padded(field_text(entry, "name"), width);
        say("  %d of %d  %5.1f%s%s\n", (int)field_number(entry, "lost"), REHEARSAL_PLAYERS,
            mean_turns(entry), *taken_for ? "  " : "", taken_for);
    }
}

static hunch_status read_picks(buffer *out, const char *path, hunch_error *error)
{
    enum { MOST_BYTES = 1 << 20 };
    buffer bytes = {0};
    decoded file = {0};
    hunch_status status = file_read(&bytes, path, MOST_BYTES, error);
    if (status == HUNCH_OK)
        status = encoding_decode(&file, buffer_text(&bytes), bytes.size, ENCODING_WINDOWS_1252,
                                 false, error);
    if (status == HUNCH_OK)
        buffer_format(out, "%.*s\n", (int)file.size, file.text);
    decoded_free(&file);
    buffer_free(&bytes);
    return out->failed ? FAIL_MEMORY(error) : status;
}

static hunch_status evaluate(core *app, const call *given, hunch_error *error)
{
    const char *list = call_text(given, "picks", NULL);
    const rehearsal_plan plan = {.turns = (unsigned)call_number(given, "turns", 0),
                                 .seed = (uint64_t)call_number(given, "seed", 1),
                                 .things = (size_t)call_number(given, "things", HUNCH_MAX_THINGS),
                                 .listener = show_progress};
    buffer text = {0};
    json_t *report;
    hunch_status status = list ? read_picks(&text, list, error) : HUNCH_OK;
    const rehearsal_scope scope = {call_text(given, "except", NULL), text.bytes,
                                   call_flag(given, "children")};
    if (status == HUNCH_OK)
        status = deck_evaluate(&report, app, &LOCAL_OWNER, given->operands[0], plan, &scope, error);
    buffer_free(&text);
    TRY(status);
    return print_result(given, report, show_rehearsal, error);
}

const command DECK_CHECK_COMMAND = {
    .name = "deck check",
    .summary = "list a deck's twins, closest pairs and useless questions",
    .details = "Lists the things that no question tells apart, the pairs that few do, and the\n"
               "questions that add nothing. A question tells two things apart if it is yes or\n"
               "probably for one, and no or probably not for the other. A general thing, such as\n"
               "\"dog\" beside its breeds, is doubtful by design, and is only checked for twins.",
    .operands = "NAME",
    .options = {{"json", NULL, "print JSON"}},
    .examples = "hunch deck check animals",
    .run_hosted = check,
};

const command DECK_EVAL_COMMAND = {
    .name = "deck eval",
    .summary = "play every thing in a deck, and list the hardest",
    .details = "Plays each thing three times, answering as the deck does but with 0%, 5% and\n"
               "10% of the answers turned into their opposites. Then plays as many games\n"
               "like people: the things are dealt by popularity, and the player is unsure or\n"
               "disagrees with the deck as often as people do. The deck learns nothing.",
    .operands = "NAME",
    .options =
        {
            {"turns", "N", "questions and guesses in a game (the deck's, or 20)", 1, MOST_TURNS},
            {"picks", "FILE", "like people: deal the names in this file, one a line"},
            {"except", "DECK", "like people: deal none of that deck's things"},
            CHILDREN_OPTION,
            {"things", "N", "play only this many, drawn at random", 1, HUNCH_MAX_THINGS},
            {"seed", "N", "decides the openings and the wrong answers (1)", 0, INT64_MAX},
            {"json", NULL, "print JSON"},
        },
    .examples = "hunch deck eval animals\n"
                "hunch deck eval things --things 200 --json",
    .run_hosted = evaluate,
};
