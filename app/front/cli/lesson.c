/* hunch lesson: list, approve and withdraw. */
#include "base/text.h"
#include "cli/moment.h"
#include "cli/results.h"
#include "core/review.h"

#include <inttypes.h>

static hunch_status read_time(int64_t *out, const core *app, const call *given, const char *name,
                              bool at_end, hunch_error *error)
{
    const char *text = call_text(given, name, NULL);
    return !text || moment_parse(out, text, app->now(), at_end)
               ? HUNCH_OK
               : FAIL(error, HUNCH_INVALID,
                      "--%s takes a time such as 2027-01-31, \"2027-01-31 14:05\" or 2h, not "
                      "\"%.40s\"",
                      name, text);
}

static hunch_status read_filter(lesson_filter *out, const core *app, const call *given,
                                hunch_error *error)
{
    *out = (lesson_filter){.deck = call_text(given, "deck", NULL),
                           .tree = call_text(given, "tree", NULL),
                           .player = call_text(given, "player", NULL),
                           .status = call_text(given, "status", NULL)};
    TRY(read_time(&out->since, app, given, "since", false, error));
    return read_time(&out->until, app, given, "until", true, error);
}

static void show_lesson(const json_t *shown)
{
    char when[MOMENT_SIZE];
    const bool of_tree = json_object_get(shown, "tree");
    size_t index;
    const json_t *typed;
    moment_write(when, field_number(shown, "given_at"));
    say(BOLD "%-6s" PLAIN " %s  %-9s  " BOLD "%s" PLAIN " in %s%s, from %s\n",
        field_text(shown, "id"), when, field_text(shown, "status"), field_text(shown, "thing"),
        of_tree ? "the tree " : "", field_text(shown, of_tree ? "tree" : "deck"),
        field_text(shown, "player"));
    json_array_foreach (json_object_get(shown, "typed"), index, typed)
        say("%36s" DIM "typed:" PLAIN " %s\n", "", json_string_value(typed));
}

static void show_lessons(const json_t *listed)
{
    const json_t *lessons = json_object_get(listed, "lessons");
    const size_t total = (size_t)field_number(listed, "total");
    for (size_t i = json_array_size(lessons); i-- > 0;)
        show_lesson(json_array_get(lessons, i));
    if (total > json_array_size(lessons))
        notice("The last %zu of %zu lessons; --last shows more.\n", json_array_size(lessons),
               total);
    else if (total == 0)
        notice("There are no such lessons.\n");
}

static hunch_status list(core *app, const call *given, hunch_error *error)
{
    lesson_filter chosen;
    json_t *listed;
    TRY(read_filter(&chosen, app, given, error));
    TRY(review_list(&listed, app, &LOCAL_OWNER, &chosen, 0, call_number(given, "last", 50), error));
    return print_result(given, listed, show_lessons, error);
}

static hunch_status judge(core *app, const call *given, lesson_status verdict, hunch_error *error)
{
    lesson_filter chosen;
    int64_t total = 0;
    TRY(read_filter(&chosen, app, given, error));
    TRY(review_judge_each(&total, app, &LOCAL_OWNER, chosen, (const char *const *)given->operands,
                          given->operand_count, verdict, error));
    notice("%s %" PRId64 " lesson%s.\n", verdict == LESSON_LIVE ? "Approved" : "Withdrew", total,
           text_plural((size_t)total));
    return HUNCH_OK;
}

static hunch_status approve(core *app, const call *given, hunch_error *error)
{
    return judge(app, given, LESSON_LIVE, error);
}

static hunch_status withdraw(core *app, const call *given, hunch_error *error)
{
    return judge(app, given, LESSON_WITHDRAWN, error);
}

/* clang-format off */
#define FILTER_OPTIONS \
    {"player", "NAME", "only this player's"}, \
    {"since", "TIME", "from 2027-01-31, \"2027-01-31 14:05\", or 45m, 2h, 3d ago"}, \
    {"until", "TIME", "up to and including that time"}, \
    {"deck", "NAME", "only this deck's"}, \
    {"tree", "NAME", "only this tree's, of those in the web app"}, \
    {"status", "pending|live|withdrawn", "only those that are so now"}
/* clang-format on */

const command LESSON_LIST_COMMAND = {
    .name = "lesson list",
    .summary = "show what players have taught",
    .details = "Shows the latest lessons, each with its id, its player, and any name or question\n"
               "that the player typed. --json has their answers too.",
    .options = {FILTER_OPTIONS,
                {"last", "N", "show this many (50)", 1, INT32_MAX},
                {"json", NULL, "print JSON"}},
    .examples = "hunch lesson list --status pending\n"
                "hunch lesson list --deck things --since 2h",
    .run_hosted = list,
};

const command LESSON_APPROVE_COMMAND = {
    .name = "lesson approve",
    .summary = "let lessons that wait for review count",
    .details = "Makes pending lessons live. A withdrawn one comes back only if it is chosen by\n"
               "its id, or with --status withdrawn. Approving a lesson, even a live one, also\n"
               "lets the names and questions typed in it reach children's games.",
    .operands = "[ID...]",
    .options = {FILTER_OPTIONS},
    .examples = "hunch lesson approve d12 t3\n"
                "hunch lesson approve --status pending",
    .run_hosted = approve,
};

const command LESSON_WITHDRAW_COMMAND = {
    .name = "lesson withdraw",
    .summary = "take lessons back, as if they were never given",
    .details = "Withdraws the lessons with these ids, or all that match the options. They stay\n"
               "in the journal, so 'lesson approve' can bring them back.",
    .operands = "[ID...]",
    .options = {FILTER_OPTIONS},
    .examples = "hunch lesson withdraw d12\n"
                "hunch lesson withdraw --since \"2027-01-31 14:00\" --until \"2027-01-31 14:45\"",
    .run_hosted = withdraw,
};
