#include "cli/help.h"

#include "base/text.h"

#include <string.h>

enum { NAME_COLUMNS = 22 };

static void list_command(const command *described)
{
    say("  " BOLD "hunch %-*s" PLAIN "%s\n", NAME_COLUMNS - 6, described->name, described->summary);
}

static void list_group(const char *group)
{
    for (const command *const *each = COMMANDS; *each; each++)
        if (command_in_group(*each, group))
            list_command(*each);
}

static void show_examples(const char *examples)
{
    say("\nExamples:\n");
    while (*examples) {
        size_t size = strcspn(examples, "\n");
        say("  %.*s\n", (int)size, examples);
        examples += size + (examples[size] == '\n');
    }
}

void help_overview(const char *group)
{
    if (group) {
        say("Usage: hunch %s COMMAND\n\n", group);
        list_group(group);
        say("\nExamples:\n");
        for (const command *const *each = COMMANDS; *each; each++)
            if (command_in_group(*each, group))
                say("  %.*s\n", (int)strcspn((*each)->examples, "\n"), (*each)->examples);
        return;
    }
    say(BOLD "Hunch" PLAIN " guesses what you are thinking of, and learns when it loses.\n\n");
    say("Play:\n");
    const command *const *each = COMMANDS;
    for (; !strchr((*each)->name, ' '); each++)
        list_command(*each);
    say("\nMore:\n");
    for (; *each; each++)
        list_command(*each);
    show_examples("hunch play\nhunch play --help\nhunch --version");
}

static void list_option(const char *name, const char *value, const char *help)
{
    size_t width = 2 + strlen(name) + (value ? 1 + strlen(value) : 0);
    say("  " BOLD "--%s" PLAIN "%s%s", name, value ? " " : "", value ? value : "");
    if (width + 2 > NAME_COLUMNS)
        say("\n  %*s%s\n", NAME_COLUMNS, "", help);
    else
        say("%*s%s\n", (int)(NAME_COLUMNS - width), "", help);
}

void help_command(const command *described)
{
    say("Usage: " BOLD "hunch %s" PLAIN "%s%s [OPTIONS]\n\n%s\n\nOptions:\n", described->name,
        described->operands ? " " : "", described->operands ? described->operands : "",
        described->details);
    for (size_t i = 0; i < MOST_OPTIONS && described->options[i].name; i++) {
        const option *each = &described->options[i];
        list_option(each->name, each->value, each->help);
    }
    list_option("db", "FILE", "the database, or a postgresql:// URL (else $HUNCH_DB,");
    say("  %*selse hunch/hunch.db in $XDG_DATA_HOME or ~/.local/share)\n", NAME_COLUMNS, "");
    for (const command *const *each = COMMANDS; *each; each++) {
        if (command_in_group(*each, described->name)) {
            say("\nSee also:\n");
            list_group(described->name);
            break;
        }
    }
    show_examples(described->examples);
}
