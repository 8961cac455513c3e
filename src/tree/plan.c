#include "tree/plan.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>

enum { GAP = 2 };

typedef struct span {
    int64_t left, right;
} span;

/* What a subtree covers on each level, the deepest first so that a parent is appended. Adding
 * `shift` makes a span relative to the centre of the subtree's root. */
typedef struct outline {
    span *levels;
    size_t count, capacity;
    int64_t shift;
} outline;

static span *level_of(const outline *shape, size_t below_root)
{
    return &shape->levels[shape->count - 1 - below_root];
}

static bool add_top(outline *shape, int64_t width)
{
    span *levels = array_grow(shape->levels, &shape->capacity, shape->count + 1, sizeof *levels);
    if (!levels)
        return false;
    int64_t left = -(width / 2) - shape->shift;
    levels[shape->count++] = (span){left, left + width};
    shape->levels = levels;
    return true;
}

/* Makes one outline of two, left in `yes`, and returns how far each root is from the middle.
 * Only the levels of the shorter are touched, which is what keeps the whole linear. */
static int64_t join(outline *yes, outline *no)
{
    const size_t shared = MIN(yes->count, no->count);
    int64_t apart = PLAN_FORK;
    for (size_t level = 0; level < shared; level++)
        apart = MAX(apart, level_of(yes, level)->right + yes->shift + GAP -
                               (level_of(no, level)->left + no->shift));
    const int64_t half = (apart + 1) / 2;
    yes->shift -= half;
    no->shift += half;

    const outline taller = yes->count >= no->count ? *yes : *no;
    for (size_t level = 0; level < shared; level++)
        *level_of(&taller, level) = (span){level_of(yes, level)->left + yes->shift - taller.shift,
                                           level_of(no, level)->right + no->shift - taller.shift};
    *no = yes->count >= no->count ? *no : *yes;
    *yes = taller;
    return half;
}

typedef struct planner {
    plan *made;
    canvas *on;
    int64_t padding;
} planner;

/* Leaves each centre relative to its parent's. */
static bool place(outline *shape, const planner *by, const hunch_node *node, size_t depth)
{
    plan *made = by->made;
    const size_t index = made->count;
    spot *spots = array_grow(made->spots, &made->capacity, index + 1, sizeof *spots);
    if (!spots)
        return false;
    made->spots = spots;
    int64_t width = (int64_t)text_width(canvas_label(by->on, node, depth)) + by->padding;
    spots[made->count++] = (spot){.node = node, .depth = depth, .width = width};

    const question_node *question = canvas_opens(by->on, node, depth);
    if (question) {
        outline other = {0};
        bool ok = place(shape, by, question->yes, depth + 1);
        const size_t no = made->count;
        if (ok && place(&other, by, question->no, depth + 1)) {
            made->spots[no].centre = join(shape, &other);
            made->spots[index + 1].centre = -made->spots[no].centre;
            made->spots[index].yes = index + 1;
            made->spots[index].no = no;
        }
        free(other.levels);
        if (!made->spots[index].no)
            return false;
    }
    return add_top(shape, width);
}

bool plan_make(plan *out, canvas *on, const hunch_node *root, int64_t padding)
{
    *out = (plan){0};
    outline shape = {0};
    bool ok = place(&shape, &(planner){out, on, padding}, root, 0);
    span whole = {0, 0};
    for (size_t level = 0; level < shape.count; level++) {
        whole.left = MIN(whole.left, shape.levels[level].left + shape.shift);
        whole.right = MAX(whole.right, shape.levels[level].right + shape.shift);
    }
    out->levels = shape.count;
    out->width = whole.right - whole.left;
    free(shape.levels);
    if (!ok)
        return false;

    out->spots[0].centre = -whole.left;
    for (const spot *parent = out->spots; parent < out->spots + out->count; parent++) {
        if (parent->no) {
            out->spots[parent->yes].centre += parent->centre;
            out->spots[parent->no].centre += parent->centre;
        }
    }
    return true;
}
