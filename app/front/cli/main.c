/* Finds the command and runs it. */
#include "base/text.h"
#include "cli/help.h"
#include "cli/locale_choice.h"
#include "cli/system.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

static bool is_help(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0;
}

static bool is_group(const char *word)
{
    for (const command *const *each = COMMANDS; *each; each++)
        if (command_in_group(*each, word))
            return true;
    return false;
}

/* A name of two words wins over its first word alone. */
static const command *find_command(size_t *used, const char *first, const char *second)
{
    const command *found = NULL;
    for (const command *const *each = COMMANDS; *each; each++) {
        const char *rest = command_in_group(*each, first);
        if (rest && strcmp(rest, second) == 0) {
            *used = 2;
            return *each;
        }
        if (strcmp((*each)->name, first) == 0)
            found = *each;
    }
    bool names_another = is_group(first) && *second && *second != '-';
    *used = 1;
    return names_another ? NULL : found;
}

static int refuse_command(const call *given, const char *first, const char *second)
{
    char typed[128], words[64];
    bool has_second = *second && *second != '-';
    snprintf(typed, sizeof typed, "%s%s%s", first, has_second ? " " : "", has_second ? second : "");
    suggestion whole = {.typed = typed}, part = {.typed = first + strspn(first, "-")};
    const char *owner = NULL;
    for (const command *const *each = COMMANDS; *each; each++) {
        const char *name = (*each)->name, *space = strchr(name, ' ');
        suggestion_consider(&whole, name);
        /* Either word of a name may be what was meant: "dekc", or "import" without its "deck". */
        suggestion before = part;
        snprintf(words, sizeof words, "%.*s", (int)strcspn(name, " "), name);
        suggestion_consider(&part, words);
        if (space)
            suggestion_consider(&part, space + 1);
        if (part.best && (!before.best || part.edits < before.edits))
            owner = name;
    }
    const char *meant = whole.best || is_group(first) ? whole.best : owner;
    const char *unknown = is_group(first) ? typed : first;
    return meant ? call_misuse(given, "unknown command '%s'; did you mean '%s'?", unknown, meant)
                 : call_misuse(given, "unknown command '%s'", unknown);
}

/* Reads what may stand before the command, and returns how many words that was. */
static size_t parse_leading(call *out, char **words, size_t count)
{
    size_t at = 0;
    for (; at < count; at++) {
        if (is_help(words[at]))
            out->wants_help = true;
        else if (strcmp(words[at], "--db") == 0 && at + 1 < count && *words[at + 1])
            out->database = words[++at];
        else if (strncmp(words[at], "--db=", 5) == 0 && words[at][5])
            out->database = words[at] + 5;
        else
            break;
    }
    return at;
}

static int run_hosted(const call *given)
{
    core app;
    hunch_error error;
    hunch_status status = system_open_core(&app, given, &error);
    if (status == HUNCH_OK)
        status = given->command->run_hosted(&app, given, &error);
    core_close(&app);
    return report(status, &error);
}

static int run_command(const call *given)
{
    const int status = locale_choose(given);
    if (status != EXIT_DONE)
        return status;
    if (given->command != &SERVE_COMMAND)
        system_prepare_memory();
    return given->command->run ? given->command->run(given) : run_hosted(given);
}

static int run(char **words, size_t count)
{
    call given = {0};
    size_t at = parse_leading(&given, words, count), used;
    if (at == count) {
        help_overview(NULL);
        return EXIT_DONE;
    }
    const char *first = words[at], *second = at + 1 < count ? words[at + 1] : "";
    if (strcmp(first, "--version") == 0 || strcmp(first, "-V") == 0) {
        say("hunch %s\n", hunch_version());
        return EXIT_DONE;
    }
    if (strcmp(first, "--db") == 0)
        return call_misuse(&given, "--db needs a value: --db FILE");
    given.command = find_command(&used, first, second);
    if (!given.command && is_group(first) && (!*second || is_help(second))) {
        help_overview(first);
        return *second || given.wants_help ? EXIT_DONE : EXIT_USAGE;
    }
    if (!given.command)
        return refuse_command(&given, first, second);
    if (!given.wants_help && call_parse(&given, words + at + used, count - at - used) != EXIT_DONE)
        return EXIT_USAGE;
    if (!given.wants_help)
        return run_command(&given);
    help_command(given.command);
    return EXIT_DONE;
}

int main(int count, char **arguments)
{
    /* A file that outgrows its quota should fail a write, not end the program. */
    signal(SIGXFSZ, SIG_IGN);
    int status = run(arguments + 1, (size_t)count - 1);
    terminal_stop();
    if (fflush(stdout) != 0 || ferror(stdout)) {
        notice(RED "hunch:" PLAIN " cannot write the output: %s\n", strerror(errno));
        return EXIT_FAILED;
    }
    return status;
}
