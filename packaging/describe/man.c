/* A subsection of the man page for each command. */
#include "describe.h"

#include <string.h>

/* Left alone, roff would print hyphens and quotes that a shell does not take. */
static void add_span(buffer *out, const char *text, size_t size)
{
    for (const char *at = text; at < text + size; at++) {
        if (*at == '-')
            buffer_add_text(out, "\\-");
        else if (*at == '\'')
            buffer_add_text(out, "\\(aq");
        else if (*at == '~')
            buffer_add_text(out, "\\(ti");
        else if (*at == '\\')
            buffer_add_text(out, "\\e");
        else if (*at == '.' && at == text)
            buffer_add_text(out, "\\&.");
        else
            buffer_add_char(out, *at);
    }
}

static void add_between(buffer *out, const char *before, const char *text, const char *after)
{
    buffer_add_text(out, before);
    add_span(out, text, strlen(text));
    buffer_add_text(out, after);
}

/* An empty line starts a paragraph, and indented lines keep their shape. */
static void add_lines(buffer *out, const char *text)
{
    bool was_indented = false;
    while (*text) {
        const size_t size = strcspn(text, "\n");
        const bool is_indented = *text == ' ';
        if (is_indented != was_indented)
            buffer_add_text(out, is_indented ? ".EX\n" : ".EE\n");
        was_indented = is_indented;
        add_span(out, text, size);
        buffer_add_text(out, size ? "\n" : ".PP\n");
        text += size + (text[size] == '\n');
    }
    if (was_indented)
        buffer_add_text(out, ".EE\n");
}

static void add_option(buffer *out, const option *described)
{
    add_between(out, ".TP\n\\fB\\-\\-", described->name, "\\fR");
    if (described->value)
        add_between(out, option_offer(described) == OFFER_CHOICES ? " \\fB" : " \\fI",
                    described->value, "\\fR");
    add_between(out, "\n", described->help, described->required ? " (required)\n" : "\n");
}

static void add_command(buffer *out, const command *described)
{
    add_between(out, ".SS hunch ", described->name, "");
    if (described->operands)
        add_between(out, " \\fI", described->operands, "\\fP");
    buffer_add_char(out, '\n');
    add_lines(out, described->details);
    for (size_t i = 0; i < option_count(described); i++)
        add_option(out, &described->options[i]);
    buffer_add_text(out, ".PP\n.RS 4\n.EX\n");
    add_lines(out, described->examples);
    buffer_add_text(out, ".EE\n.RE\n");
}

void write_man(buffer *out)
{
    buffer_add_text(out, ".PD 0\n");
    for (const command *const *each = COMMANDS; *each; each++) {
        add_between(out, ".TP 18\n.B ", (*each)->name, "\n");
        add_lines(out, (*each)->summary);
    }
    buffer_add_text(out, ".PD\n");
    for (const command *const *each = COMMANDS; *each; each++)
        add_command(out, *each);
}
