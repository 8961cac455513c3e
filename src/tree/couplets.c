#include "tree/couplets.h"

#include "base/memory.h"
#include "base/text.h"
#include "tree/drawings.h"

#include <stdio.h>
#include <stdlib.h>

bool couplets_list(couplets *out, const hunch_node *root, size_t depth)
{
    const question_node *question = depth > 0 ? as_question(root) : NULL;
    const size_t own = out->count;
    if (!question)
        return true;
    couplet *items = array_grow(out->items, &out->capacity, own + 1, sizeof *items);
    if (!items)
        return false;
    out->items = items;
    out->count++;
    if (!couplets_list(out, question->yes, depth - 1))
        return false;
    const size_t after_yes = out->count;
    if (!couplets_list(out, question->no, depth - 1))
        return false;
    out->items[own] = (couplet){question,
                                {question->yes, after_yes > own + 1 ? own + 2 : 0},
                                {question->no, out->count > after_yes ? after_yes + 1 : 0}};
    return true;
}

static void draw_lead(canvas *on, const couplet *pair, size_t number, int digits, bool yes)
{
    enum { LEADS_END = 56, LEAST_DOTS = 2 };
    const couplet_lead lead = yes ? pair->yes : pair->no;
    buffer_format(&on->line, "%*zu%c. %s %s ", digits, number, yes ? 'a' : 'b',
                  canvas_label(on, &pair->question->node, 0), yes ? "Yes" : "No");
    const size_t width = text_width(buffer_text(&on->line));
    buffer_repeat(&on->line, '.', width + LEAST_DOTS < LEADS_END ? LEADS_END - width : LEAST_DOTS);
    if (lead.number)
        buffer_format(&on->line, " go to %zu", lead.number);
    else
        buffer_format(&on->line, " %s", canvas_label(on, lead.node, on->depth_limit));
    canvas_end_line(on);
}

bool draw_key(canvas *on, const hunch_node *root)
{
    couplets all = {0};
    const bool is_listed = couplets_list(&all, root, on->depth_limit);
    const int digits = snprintf(NULL, 0, "%zu", all.count);
    if (is_listed && all.count == 0) {
        buffer_add_text(&on->line, canvas_label(on, root, 0));
        canvas_end_line(on);
    }
    for (size_t i = 0; is_listed && i < all.count && !on->stopped; i++) {
        if (i > 0)
            canvas_end_line(on);
        draw_lead(on, &all.items[i], i + 1, digits, true);
        draw_lead(on, &all.items[i], i + 1, digits, false);
    }
    free(all.items);
    return is_listed;
}
