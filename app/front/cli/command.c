#include "cli/command.h"

#include "base/text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

void suggestion_consider(suggestion *found, const char *word)
{
    size_t edits = text_distance(found->typed, word);
    if (strlen(found->typed) >= 3 && text_after(word, found->typed))
        edits = 1;
    if (edits <= text_typo_allowance(word) && (!found->best || edits < found->edits)) {
        found->best = word;
        found->edits = edits;
    }
}

int report(hunch_status status, const hunch_error *error)
{
    if (status == HUNCH_OK)
        return EXIT_DONE;
    notice(RED "hunch:" PLAIN " %s\n", error->message);
    return EXIT_FAILED;
}

int call_misuse(const call *given, const char *format, ...)
{
    buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&message, format, arguments);
    va_end(arguments);
    const char *name = given->command ? given->command->name : "";
    notice(RED "hunch:" PLAIN " %s\nSee 'hunch %s%s--help'.\n", buffer_text(&message), name,
           *name ? " " : "");
    buffer_free(&message);
    return EXIT_USAGE;
}

static size_t find_option(const command *described, const char *name)
{
    for (size_t i = 0; i < MOST_OPTIONS && described->options[i].name; i++)
        if (strcmp(described->options[i].name, name) == 0)
            return i;
    return HUNCH_NONE;
}

static int find_choice(const char *choices, const char *value)
{
    for (int position = 0; *choices; position++) {
        size_t size = strcspn(choices, "|");
        if (size == strlen(value) && strncmp(choices, value, size) == 0)
            return position;
        choices += size + (choices[size] == '|');
    }
    return -1;
}

static int check_value(const call *given, const option *described, const char *value)
{
    if (*described->value >= 'a' && find_choice(described->value, value) < 0)
        return call_misuse(given, "--%s takes %s, not \"%s\"", described->name, described->value,
                           value);
    if (strcmp(described->value, "N") != 0)
        return EXIT_DONE;
    char *end;
    errno = 0;
    intmax_t number = strtoimax(value, &end, 10);
    if (*end || errno || number < described->least || number > described->most)
        return call_misuse(given,
                           "--%s takes a whole number from %" PRId64 " to %" PRId64 ", not \"%s\"",
                           described->name, described->least, described->most, value);
    return EXIT_DONE;
}

static int refuse_option(const call *given, const char *word)
{
    suggestion meant = {.typed = word + strspn(word, "-")};
    for (size_t i = 0; i < MOST_OPTIONS && given->command->options[i].name; i++)
        suggestion_consider(&meant, given->command->options[i].name);
    suggestion_consider(&meant, "help");
    suggestion_consider(&meant, "db");
    return meant.best
               ? call_misuse(given, "unknown option %s; did you mean --%s?", word, meant.best)
               : call_misuse(given, "unknown option %s", word);
}

/* Reads the option at words[*at], and steps over its value if that is the next word. */
static int parse_option(call *out, char **words, size_t count, size_t *at)
{
    static const option database = {.name = "db", .value = "FILE"};
    char *word = words[*at], *value = strchr(word, '=');
    if (value)
        *value++ = '\0';
    bool is_database = strcmp(word, "--db") == 0;
    size_t index = word[1] == '-' ? find_option(out->command, word + 2) : HUNCH_NONE;
    if (index == HUNCH_NONE && !is_database)
        return refuse_option(out, word);

    const option *described = is_database ? &database : &out->command->options[index];
    const char **slot = is_database ? &out->database : &out->values[index];
    if (!described->value) {
        *slot = "";
        return value ? call_misuse(out, "%s takes no value", word) : EXIT_DONE;
    }
    if (!value && *at + 1 < count && !text_after(words[*at + 1], "--"))
        value = words[++*at];
    if (!value || !*value)
        return call_misuse(out, "%s needs a value: %s %s", word, word, described->value);
    *slot = value;
    if (described->repeats && out->repeat_count == MOST_REPEATS)
        return call_misuse(out, "%s may be given at most %d times", word, MOST_REPEATS);
    if (described->repeats)
        out->repeated[out->repeat_count++] = value;
    return check_value(out, described, value);
}

static int check_complete(const call *given)
{
    const command *described = given->command;
    const char *operands = described->operands ? described->operands : "";
    size_t wanted = *operands != '\0';
    for (const char *space = operands; (space = strchr(space, ' ')); space++)
        wanted++;
    if (given->operand_count + (*operands == '[') < wanted)
        return call_misuse(given, "'%s' needs %s", described->name, operands);
    if (given->operand_count > wanted && !strstr(operands, "..."))
        return call_misuse(given, "unexpected \"%s\"", given->operands[wanted]);
    for (size_t i = 0; i < MOST_OPTIONS; i++)
        if (described->options[i].required && !given->values[i])
            return call_misuse(given, "'%s' needs --%s %s", described->name,
                               described->options[i].name, described->options[i].value);
    return EXIT_DONE;
}

int call_parse(call *out, char **words, size_t count)
{
    bool options_ended = false;
    out->operands = words;
    for (size_t at = 0; at < count; at++) {
        char *word = words[at];
        if (options_ended || word[0] != '-' || !word[1]) {
            words[out->operand_count++] = word;
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            out->wants_help = true;
            return EXIT_DONE;
        } else if (parse_option(out, words, count, &at) != EXIT_DONE) {
            return EXIT_USAGE;
        }
    }
    return check_complete(out);
}

const char *call_text(const call *given, const char *name, const char *usual)
{
    size_t index = find_option(given->command, name);
    return index != HUNCH_NONE && given->values[index] ? given->values[index] : usual;
}

bool call_flag(const call *given, const char *name)
{
    return call_text(given, name, NULL) != NULL;
}

int64_t call_number(const call *given, const char *name, int64_t usual)
{
    const char *text = call_text(given, name, NULL);
    return text ? strtoimax(text, NULL, 10) : usual;
}

int call_choice(const call *given, const char *name, int usual)
{
    const char *text = call_text(given, name, NULL);
    if (!text)
        return usual;
    return find_choice(given->command->options[find_option(given->command, name)].value, text);
}
