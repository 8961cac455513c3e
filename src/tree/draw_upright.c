/* A row of labels, then a row of forks, for each level:
 *
 *     Does it have feathers?
 *        ┌─y─┴─n─┐
 *     chicken  tiger
 */
#include "base/memory.h"
#include "base/text.h"
#include "tree/drawings.h"
#include "tree/plan.h"

#include <stdlib.h>

static void add_rule(buffer *line, int64_t columns)
{
    for (; columns > 0; columns--)
        buffer_add_text(line, "─");
}

/* Each arm is `reach` columns between its corner and the stem. */
static void add_fork(buffer *line, int64_t reach)
{
    const char *yes = translated("yes"), *no = translated("no");
    if (reach < (int64_t)MAX(text_width(yes), text_width(no)) + 2) {
        /* TRANSLATORS: one letter for yes, in a drawing. */
        yes = translated("y");
        /* TRANSLATORS: one letter for no, in a drawing. */
        no = translated("n");
    }
    int64_t lead = reach >= 3;
    buffer_add_text(line, "┌");
    add_rule(line, lead);
    buffer_add_text(line, yes);
    add_rule(line, reach - lead - (int64_t)text_width(yes));
    buffer_add_text(line, "┴");
    add_rule(line, reach - lead - (int64_t)text_width(no));
    buffer_add_text(line, no);
    add_rule(line, lead);
    buffer_add_text(line, "┐");
}

static void draw_labels(canvas *on, const plan *planned, const size_t *level, size_t count)
{
    int64_t column = 0;
    for (size_t i = 0; i < count; i++) {
        const spot *placed = &planned->spots[level[i]];
        buffer_repeat(&on->line, ' ', (size_t)(spot_left(placed) - column));
        buffer_add_text(&on->line, canvas_label(on, placed->node, placed->depth));
        column = spot_left(placed) + placed->width;
    }
    canvas_end_line(on);
}

/* The level's spots come in pairs, yes then no. */
static void draw_forks(canvas *on, const plan *planned, const size_t *level, size_t count)
{
    int64_t column = 0;
    for (size_t i = 0; i < count; i += 2) {
        int64_t left = planned->spots[level[i]].centre, right = planned->spots[level[i + 1]].centre;
        buffer_repeat(&on->line, ' ', (size_t)(left - column));
        add_fork(&on->line, (right - left) / 2 - 1);
        column = right + 1;
    }
    canvas_end_line(on);
}

bool draw_upright(canvas *on, const hunch_node *root)
{
    plan planned;
    size_t *queue =
        plan_make(&planned, on, root, 0) ? array_new(planned.count, sizeof *queue) : NULL;
    for (size_t start = 0, end = 1; queue && start < end && !on->stopped;) {
        if (start > 0)
            draw_forks(on, &planned, queue + start, end - start);
        draw_labels(on, &planned, queue + start, end - start);
        for (const size_t level_end = end; start < level_end; start++) {
            const spot *parent = &planned.spots[queue[start]];
            if (parent->no) {
                queue[end++] = parent->yes;
                queue[end++] = parent->no;
            }
        }
    }
    bool ok = queue != NULL;
    free(queue);
    free(planned.spots);
    return ok;
}
