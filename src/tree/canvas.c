#include "tree/canvas.h"

#include "base/text.h"

void canvas_end_line(canvas *on)
{
    buffer_add_char(&on->line, '\n');
    on->stopped = on->stopped || on->line.failed || on->label.failed ||
                  !on->sink(on->line.bytes, on->line.size, on->context);
    buffer_resize(&on->line, 0);
}

const question_node *canvas_opens(const canvas *on, const hunch_node *node, size_t depth)
{
    return depth < on->depth_limit ? as_question(node) : NULL;
}

const char *canvas_label(canvas *on, const hunch_node *node, size_t depth)
{
    const char *text = hunch_node_text(node);
    buffer_resize(&on->label, 0);
    text_add_printable(&on->label, text_width(text) > 0 ? text : translated("(empty)"));
    if (as_question(node) && !canvas_opens(on, node, depth))
        buffer_format(&on->label, translated(" [%zu answers]"), node_count_answers(node));
    return buffer_text(&on->label);
}
