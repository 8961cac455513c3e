/* Choosing a drawing, and the two that need no layout. */
#include "tree/drawings.h"

typedef enum side { SIDE_ROOT, SIDE_YES, SIDE_NO } side;

static void draw_spacer(canvas *on, const buffer *indent, bool has_bar)
{
    size_t size = indent->size;
    while (!has_bar && size > 0 && indent->bytes[size - 1] == ' ')
        size--;
    buffer_add(&on->line, indent->bytes, size);
    buffer_add_text(&on->line, has_bar ? "  |" : "");
    canvas_end_line(on);
}

/* The indent has a cell for each pair of steps from the root, with a bar where they differ. */
static void draw_sideways(canvas *on, buffer *indent, const hunch_node *node, size_t depth,
                          side from, side before)
{
    if (on->stopped)
        return;
    const question_node *question = canvas_opens(on, node, depth);
    const size_t outer = indent->size;
    if (before != SIDE_ROOT)
        buffer_add_text(indent, from == before ? "     " : "  |  ");
    draw_spacer(on, indent, from == SIDE_NO);
    if (question)
        draw_sideways(on, indent, question->yes, depth + 1, SIDE_YES, from);
    buffer_add(&on->line, indent->bytes, indent->size);
    buffer_add_text(&on->line, from == SIDE_ROOT ? "" : "  +--");
    buffer_add_text(&on->line, canvas_label(on, node, depth));
    canvas_end_line(on);
    if (question)
        draw_sideways(on, indent, question->no, depth + 1, SIDE_NO, from);
    draw_spacer(on, indent, from == SIDE_YES);
    buffer_resize(indent, outer);
}

/* Graphviz reads both entities and backslashes in a label. */
static void add_dot_text(buffer *out, const char *label)
{
    for (; *label; label++) {
        if (*label == '"' || *label == '\\')
            buffer_add_char(out, '\\');
        if (*label == '&')
            buffer_add_text(out, "&amp;");
        else
            buffer_add_char(out, *label);
    }
}

/* Numbers the nodes in the order of the file, and returns the next free number. */
static size_t draw_dot_node(canvas *on, const hunch_node *node, size_t depth, size_t number)
{
    const question_node *question = canvas_opens(on, node, depth);
    buffer_format(&on->line, "  n%zu [label=\"", number);
    add_dot_text(&on->line, canvas_label(on, node, depth));
    buffer_add_text(&on->line, as_question(node) ? "\", shape=box];" : "\"];");
    canvas_end_line(on);
    if (!question || on->stopped)
        return number + 1;
    size_t no = draw_dot_node(on, question->yes, depth + 1, number + 1);
    size_t next = draw_dot_node(on, question->no, depth + 1, no);
    buffer_format(&on->line, "  n%zu -> n%zu [label=\"yes\"];\n  n%zu -> n%zu [label=\"no\"];",
                  number, number + 1, number, no);
    canvas_end_line(on);
    return next;
}

static void draw_dot(canvas *on, const hunch_node *root)
{
    buffer_add_text(&on->line, "digraph tree {\n  ordering=out;\n"
                               "  node [fontname=\"sans-serif\"];\n"
                               "  edge [fontname=\"sans-serif\"];\n");
    draw_dot_node(on, root, 0, 0);
    buffer_add_char(&on->line, '}');
    canvas_end_line(on);
}

hunch_status hunch_tree_draw(const hunch_tree *tree, hunch_tree_style style, size_t depth,
                             hunch_sink *sink, void *context, hunch_error *error)
{
    if ((unsigned)style > HUNCH_TREE_KEY)
        return FAIL(error, HUNCH_INVALID, IN_ENGLISH("%d is not a style of drawing"), (int)style);
    canvas on = {.depth_limit = depth, .sink = sink, .context = context};
    buffer indent = {0};
    bool ok = true;
    if (style == HUNCH_TREE_UPRIGHT)
        ok = draw_upright(&on, tree->root);
    else if (style == HUNCH_TREE_SVG)
        ok = draw_svg(&on, tree->root);
    else if (style == HUNCH_TREE_KEY)
        ok = draw_key(&on, tree->root);
    else if (style == HUNCH_TREE_DOT)
        draw_dot(&on, tree->root);
    else
        draw_sideways(&on, &indent, tree->root, 0, SIDE_ROOT, SIDE_ROOT);
    ok = ok && !on.line.failed && !on.label.failed && !indent.failed;
    buffer_free(&indent);
    buffer_free(&on.line);
    buffer_free(&on.label);
    return ok ? HUNCH_OK : FAIL_MEMORY(error);
}
