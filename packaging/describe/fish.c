/* The rules at the end of templates/hunch.fish. */
#include "describe.h"

static const char *const OFFERS[] = {
    [OFFER_NOTHING] = "", [OFFER_FILES] = " -F", [OFFER_DECKS] = " -a '(__hunch_decks)'"};

static void end_rule(buffer *out, const char *description)
{
    buffer_add_text(out, " -d '");
    add_escaped(out, description, "'\\");
    buffer_add_text(out, "'\n");
}

static void add_option(buffer *out, const command *owner, const option *described)
{
    buffer_format(out, "complete -c hunch -n '__hunch_runs \"%s\"' -l %s", owner->name,
                  described->name);
    if (described->value && option_offer(described) == OFFER_CHOICES) {
        buffer_add_text(out, " -x -a '");
        add_choices(out, described);
        buffer_add_char(out, '\'');
    } else if (described->value) {
        const offer offered = option_offer(described);
        buffer_format(out, " %s%s", offered == OFFER_FILES ? "-r" : "-x", OFFERS[offered]);
    }
    end_rule(out, described->help);
}

static void add_command(buffer *out, const command *described)
{
    buffer_format(out, "set -a __hunch_commands '%s'\n", described->name);
    for (size_t i = 0; i < option_count(described); i++)
        add_option(out, described, &described->options[i]);
    if (operand_offer(described) != OFFER_NOTHING)
        buffer_format(out, "complete -c hunch -n '__hunch_runs \"%s\"'%s\n", described->name,
                      OFFERS[operand_offer(described)]);
}

void write_fish(buffer *out)
{
    size_t count;
    const stop *stops = all_stops(&count);
    for (const stop *here = stops + 1; here < stops + count; here++) {
        buffer_format(out, "complete -c hunch -n '__hunch_follows \"%s\"' -a %s", here->parent,
                      here->word);
        end_rule(out, here->summary);
        if (here->command)
            add_command(out, here->command);
    }
}
