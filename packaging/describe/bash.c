/* The arms of the `case` in templates/hunch.bash. */
#include "describe.h"

static const char *const OFFERS[] = {
    [OFFER_NOTHING] = "NOTHING", [OFFER_FILES] = "FILES", [OFFER_DECKS] = "DECKS"};

static void add_command(buffer *out, const command *described)
{
    buffer_add_text(out, "        options+=(");
    for (size_t i = 0; i < option_count(described); i++) {
        const option *each = &described->options[i];
        buffer_format(out, "%s'--%s", i ? " " : "", each->name);
        if (each->value) {
            const offer offered = option_offer(each);
            buffer_format(out, "=%s", offered == OFFER_CHOICES ? each->value : OFFERS[offered]);
        }
        buffer_add_char(out, '\'');
    }
    const size_t most = most_operands(described);
    buffer_format(out, ")\n        operand=%s most_operands=%d\n", OFFERS[operand_offer(described)],
                  most == HUNCH_NONE ? -1 : (int)most);
}

void write_bash(buffer *out)
{
    size_t count;
    const stop *stops = all_stops(&count);
    for (const stop *here = stops; here < stops + count; here++) {
        buffer_format(out, "    '%s')\n", here->path);
        for (const stop *next = stops; next < stops + count; next++)
            if (stop_follows(next, here))
                buffer_format(out, "        subcommands+=(%s)\n", next->word);
        if (here->command)
            add_command(out, here->command);
        buffer_add_text(out, "        ;;\n");
    }
}
