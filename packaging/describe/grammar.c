/* What the tables say about which word may come next. */
#include "describe.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_STOPS = 256 };

offer option_offer(const option *described)
{
    if (islower((unsigned char)*described->value))
        return OFFER_CHOICES;
    if (strcmp(described->value, "FILE") == 0)
        return OFFER_FILES;
    return strcmp(described->name, "deck") == 0 ? OFFER_DECKS : OFFER_NOTHING;
}

offer operand_offer(const command *described)
{
    const char *operands = described->operands ? described->operands : "";
    if (strstr(operands, "FILE") || strstr(operands, "OUT") || strstr(operands, "TO"))
        return OFFER_FILES;
    return strcmp(operands, "NAME") == 0 && command_in_group(described, "deck") ? OFFER_DECKS
                                                                                : OFFER_NOTHING;
}

size_t option_count(const command *described)
{
    size_t count = 0;
    while (count < MOST_OPTIONS && described->options[count].name)
        count++;
    return count;
}

size_t most_operands(const command *described)
{
    if (!described->operands)
        return 0;
    if (strstr(described->operands, "..."))
        return HUNCH_NONE;
    size_t count = 1;
    for (const char *at = described->operands; *at; at++)
        count += *at == ' ';
    return count;
}

static stop *find_or_add(stop *stops, size_t *count, const stop *parent, const char *path,
                         size_t size)
{
    for (size_t i = 0; i < *count; i++)
        if (strlen(stops[i].path) == size && strncmp(stops[i].path, path, size) == 0)
            return &stops[i];
    if (*count == MOST_STOPS || size >= sizeof stops->path) {
        fprintf(stderr, "describe-commands: no room for '%s'\n", path);
        exit(EXIT_FAILED);
    }
    stop *added = &stops[(*count)++];
    *added = (stop){.parent = parent->path};
    memcpy(added->path, path, size);
    added->word = added->path + (*parent->path ? strlen(parent->path) + 1 : 0);
    return added;
}

const stop *all_stops(size_t *count)
{
    static stop stops[MOST_STOPS];
    *count = 1;
    for (const command *const *each = COMMANDS; *each; each++) {
        const char *name = (*each)->name;
        stop *first = find_or_add(stops, count, stops, name, strcspn(name, " "));
        stop *whole = find_or_add(stops, count, first, name, strlen(name));
        whole->command = *each;
        snprintf(whole->summary, sizeof whole->summary, "%s", (*each)->summary);
        /* A group has no summary but its commands' names. */
        if (!first->command) {
            const size_t used = strlen(first->summary);
            snprintf(first->summary + used, sizeof first->summary - used, "%s%s", used ? ", " : "",
                     name + strlen(first->path) + 1);
        }
    }
    return stops;
}

bool stop_follows(const stop *next, const stop *before)
{
    return next->parent == before->path;
}

void add_escaped(buffer *out, const char *text, const char *special)
{
    for (; *text; text++) {
        if (strchr(special, *text))
            buffer_add_char(out, '\\');
        buffer_add_char(out, *text);
    }
}

void add_choices(buffer *out, const option *described)
{
    for (const char *at = described->value; *at; at++)
        buffer_add_char(out, *at == '|' ? ' ' : *at);
}
