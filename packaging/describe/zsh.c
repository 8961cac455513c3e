/* The arms of the `case` in templates/hunch.zsh. */
#include "describe.h"

#define SPECIAL_IN_QUOTES "\"\\$`"

static void add_action(buffer *out, offer offered)
{
    static const char *const actions[] = {
        [OFFER_NOTHING] = "()", [OFFER_FILES] = "_files", [OFFER_DECKS] = "_hunch_decks"};
    buffer_add_text(out, actions[offered]);
}

static void add_option(buffer *out, const option *described)
{
    buffer_format(out, "        specs+=(\"%s--%s%s[", described->repeats ? "*" : "",
                  described->name, described->value ? "=" : "");
    add_escaped(out, described->help, SPECIAL_IN_QUOTES "[]");
    buffer_add_char(out, ']');
    if (described->value && option_offer(described) == OFFER_CHOICES) {
        buffer_format(out, ":%s:(", described->name);
        add_choices(out, described);
        buffer_add_char(out, ')');
    } else if (described->value) {
        buffer_format(out, ":%s:", described->value);
        add_action(out, option_offer(described));
    }
    buffer_add_text(out, "\")\n");
}

static void add_command(buffer *out, const command *described)
{
    for (size_t i = 0; i < option_count(described); i++)
        add_option(out, &described->options[i]);
    const size_t most = most_operands(described);
    for (size_t i = 0; i < (most == HUNCH_NONE ? 1 : most); i++) {
        buffer_format(out, "        specs+=('%s:%s:", most == HUNCH_NONE ? "*" : "",
                      described->operands);
        add_action(out, operand_offer(described));
        buffer_add_text(out, "')\n");
    }
}

void write_zsh(buffer *out)
{
    size_t count;
    const stop *stops = all_stops(&count);
    for (const stop *here = stops; here < stops + count; here++) {
        buffer_format(out, "    '%s')\n", here->path);
        for (const stop *next = stops; next < stops + count; next++) {
            if (!stop_follows(next, here))
                continue;
            buffer_format(out, "        subcommands+=(\"%s:", next->word);
            add_escaped(out, next->summary, SPECIAL_IN_QUOTES);
            buffer_add_text(out, "\")\n");
        }
        if (here->command)
            add_command(out, here->command);
        buffer_add_text(out, "        ;;\n");
    }
}
