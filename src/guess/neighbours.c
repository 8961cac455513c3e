#include "guess/neighbours.h"

#include "base/memory.h"
#include "base/ranking.h"
#include "guess/distances.h"

#include <stdlib.h>

enum {
    LARGEST_GROUP = 2048,
    STRIP = 16 /* rows that stay in the cache together */
};

typedef struct nearest {
    ranked list[NEIGHBOURS];
    size_t count;
} nearest;

typedef struct search {
    study *base;
    progress *listener;
    size_t done;
    distances measure;
    nearest *found; /* for one group */
} search;

static void compare_pair(search *work, const ranked *group, size_t i, size_t j)
{
    nearest *found = work->found;
    const int64_t score = -distance_between(&work->measure, group[i].index, group[j].index);
    rank_offer(found[i].list, &found[i].count, NEIGHBOURS, (ranked){score, group[j].index});
    rank_offer(found[j].list, &found[j].count, NEIGHBOURS, (ranked){score, group[i].index});
}

static void compare_all(search *work, const ranked *group, size_t count)
{
    nearest *found = work->found;
    for (size_t i = 0; i < count; i++)
        found[i].count = 0;
    for (size_t first = 0; first < count; first += STRIP)
        for (size_t i = first + 1; i < count; i++)
            for (size_t j = first; j < MIN(i, first + STRIP); j++)
                compare_pair(work, group, i, j);
    for (size_t i = 0; i < count; i++)
        for (size_t place = 0; place < found[i].count; place++)
            work->base->neighbours[group[i].index][place] = (uint32_t)found[i].list[place].index;
    work->done += count;
    progress_tell(work->listener, "Finding similar things", work->done, work->base->thing_count);
}

static size_t farthest(search *work, const ranked *group, size_t count, size_t from)
{
    ranked best;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        rank_offer(
            &best, &kept, 1,
            (ranked){distance_between(&work->measure, from, group[i].index), group[i].index});
    return kept ? best.index : from;
}

static int by_score(const void *left, const void *right)
{
    const ranked *a = left, *b = right;
    if (a->score != b->score)
        return a->score < b->score ? -1 : 1;
    return a->index < b->index ? -1 : a->index > b->index;
}

/* Halves a group across the line between two things that are far apart. */
static void search_group(search *work, ranked *group, size_t count)
{
    if (count <= LARGEST_GROUP) {
        compare_all(work, group, count);
        return;
    }
    const size_t one_end = farthest(work, group, count, group[count / 2].index);
    const size_t other_end = farthest(work, group, count, one_end);
    for (ranked *each = group; each < group + count; each++)
        each->score = distance_between(&work->measure, each->index, one_end) -
                      distance_between(&work->measure, each->index, other_end);
    qsort(group, count, sizeof *group, by_score);
    search_group(work, group, count / 2);
    search_group(work, group + count / 2, count - count / 2);
}

hunch_status study_find_neighbours(study *base, const kernels *fast, progress *listener,
                                   hunch_error *error)
{
    const size_t things = base->thing_count;
    search work = {.base = base,
                   .listener = listener,
                   .found = array_new(MIN(things, LARGEST_GROUP), sizeof *work.found)};
    ranked *all = array_new(things, sizeof *all);
    const bool has_memory = distances_begin(&work.measure, base, fast) && work.found && all;
    if (has_memory && things > 0) {
        for (size_t thing = 0; thing < things; thing++)
            all[thing].index = thing;
        search_group(&work, all, things);
    }
    distances_free(&work.measure);
    free(work.found);
    free(all);
    return has_memory ? HUNCH_OK : FAIL_MEMORY(error);
}
