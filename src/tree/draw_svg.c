/* The upright plan in boxes. The font is monospaced, so that the plan's columns hold. */
#include "tree/drawings.h"
#include "tree/plan.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { COLUMN = 9, LEVEL = 76, BOX = 30, MARGIN = 16, PADDING = 2 };

static void add_markup_text(buffer *out, const char *label)
{
    static const char special[] = "&<>\"";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;"};
    for (; *label; label++) {
        const char *found = strchr(special, *label);
        if (found)
            buffer_add_text(out, entities[found - special]);
        else
            buffer_add_char(out, *label);
    }
}

static int64_t x_of(const spot *placed)
{
    return MARGIN + placed->centre * COLUMN;
}

static int64_t y_of(const spot *placed)
{
    return MARGIN + (int64_t)placed->depth * LEVEL;
}

static void draw_branch(canvas *on, const spot *parent, const spot *child, bool yes)
{
    int64_t bend = y_of(parent) + BOX + 14;
    buffer_format(&on->line,
                  "<path d=\"M%" PRId64 " %" PRId64 "V%" PRId64 "H%" PRId64 "V%" PRId64
                  "\" fill=\"none\" stroke=\"#8391a2\"/>"
                  "<text x=\"%" PRId64 "\" y=\"%" PRId64 "\" font-size=\"12\" text-anchor=\"%s\""
                  " fill=\"#4a5868\">%s</text>",
                  x_of(parent), y_of(parent) + BOX, bend, x_of(child), y_of(child),
                  x_of(child) + (yes ? 5 : -5), bend + 19, yes ? "start" : "end",
                  yes ? "yes" : "no");
    canvas_end_line(on);
}

static void draw_box(canvas *on, const spot *placed)
{
    bool asks = as_question(placed->node);
    int64_t width = placed->width * COLUMN;
    buffer_format(&on->line,
                  "<rect x=\"%" PRId64 "\" y=\"%" PRId64 "\" width=\"%" PRId64
                  "\" height=\"%d\" rx=\"%d\" fill=\"%s\" stroke=\"%s\"/>"
                  "<text x=\"%" PRId64 "\" y=\"%" PRId64 "\">",
                  x_of(placed) - width / 2, y_of(placed), width, BOX, asks ? 5 : BOX / 2,
                  asks ? "#e6efff" : "#e5f7e8", asks ? "#3b69c4" : "#2f8a45", x_of(placed),
                  y_of(placed) + 20);
    add_markup_text(&on->line, canvas_label(on, placed->node, placed->depth));
    buffer_add_text(&on->line, "</text>");
    canvas_end_line(on);
}

static void draw_plan(canvas *on, const plan *planned)
{
    int64_t width = 2 * MARGIN + planned->width * COLUMN;
    int64_t height = 2 * MARGIN + ((int64_t)planned->levels - 1) * LEVEL + BOX;
    buffer_format(&on->line,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%" PRId64
                  "\" height=\"%" PRId64 "\" viewBox=\"0 0 %" PRId64 " %" PRId64
                  "\" font-family=\"monospace\" font-size=\"14\" text-anchor=\"middle\""
                  " fill=\"#17202b\">\n<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>",
                  width, height, width, height);
    canvas_end_line(on);
    for (size_t i = 0; i < planned->count && !on->stopped; i++) {
        const spot *placed = &planned->spots[i];
        draw_box(on, placed);
        if (placed->no) {
            draw_branch(on, placed, &planned->spots[placed->yes], true);
            draw_branch(on, placed, &planned->spots[placed->no], false);
        }
    }
    buffer_add_text(&on->line, "</svg>");
    canvas_end_line(on);
}

bool draw_svg(canvas *on, const hunch_node *root)
{
    plan planned;
    bool ok = plan_make(&planned, on, root, PADDING);
    if (ok)
        draw_plan(on, &planned);
    free(planned.spots);
    return ok;
}
