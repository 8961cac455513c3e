#include "key/look_ahead.h"

#include "base/memory.h"
#include "base/ranking.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_TRIED = 8, DEEPEST_TRIAL = 40 };
static const double MOST_CELLS_READ = 6e9;

hunch_status look_ahead_begin(look_ahead *out, const key_rows *rows, hunch_error *error)
{
    *out = (look_ahead){.rows = rows,
                        .yes = array_new(rows->question_count, sizeof *out->yes),
                        .no = array_new(rows->question_count, sizeof *out->no),
                        .cells_left = (uint64_t)MOST_CELLS_READ};
    return out->yes && out->no ? HUNCH_OK : FAIL_MEMORY(error);
}

void look_ahead_free(look_ahead *planner)
{
    free(planner->yes);
    free(planner->no);
}

static void add_row(float *restrict yes, float *restrict no, const uint8_t *restrict cells,
                    size_t count, float weight)
{
    for (size_t i = 0; i < count; i++) {
        yes[i] += weight * (float)(cells[i] == SURE_YES);
        no[i] += weight * (float)(cells[i] == SURE_NO);
    }
}

/* Lists up to `most` questions by their information: an unsure cell is a coin, and tells nothing.
 */
static size_t best_questions(ranked *out, size_t most, double *weight, look_ahead *planner,
                             const member *members, size_t count)
{
    const size_t questions = planner->rows->question_count;
    for (size_t question = 0; question < questions; question++)
        planner->yes[question] = planner->no[question] = 0;
    *weight = 0;
    for (size_t i = 0; i < count; i++) {
        const double own = member_weight(planner->rows, members[i]);
        add_row(planner->yes, planner->no, key_row(planner->rows, members[i].row), questions,
                (float)own);
        *weight += own;
    }
    size_t found = 0;
    for (size_t question = 0; question < questions; question++) {
        const double yes = planner->yes[question], no = planner->no[question];
        if (yes == 0 || no == 0)
            continue;
        const double unsure = 1 - (yes + no) / *weight,
                     share = MIN(yes / *weight + unsure / 2, 1 - 1e-12);
        const double bits =
            share > 0 ? -share * log2(share) - (1 - share) * log2(1 - share) - unsure : 0;
        rank_offer(out, &found, most, (ranked){(int64_t)(bits * (1 << 20)), question});
    }
    return found;
}

static double greedy_cost(look_ahead *planner, const member *members, size_t count, size_t depth);

static double cost_below(look_ahead *planner, const member *members, size_t count, size_t question,
                         size_t depth)
{
    member *branch = array_new(count, sizeof *branch);
    double cost = 0;
    planner->lacks_memory |= !branch;
    for (int yes = 0; branch && yes < 2; yes++)
        cost += greedy_cost(planner, branch,
                            members_after(branch, planner->rows, members, count, question, yes),
                            depth + 1);
    free(branch);
    return cost;
}

static double greedy_cost(look_ahead *planner, const member *members, size_t count, size_t depth)
{
    ranked best;
    double weight;
    if (count < 2 || planner->cells_left == 0 || depth > DEEPEST_TRIAL)
        return 0;
    planner->cells_left -= MIN(planner->cells_left, (count + 16) * planner->rows->question_count);
    if (best_questions(&best, 1, &weight, planner, members, count) == 0)
        return 0;
    return weight + cost_below(planner, members, count, best.index, depth);
}

/* Trying a question out reads the members' rows once for each level below, at every level of the
 * key. So large nodes of a large deck try few. */
static size_t affordable_tries(const key_rows *rows, size_t count)
{
    const double levels = log2((double)count) + 1;
    const double tries = MOST_CELLS_READ / 16 /
                         ((double)rows->count * (double)rows->question_count * levels * levels);
    return tries < 2 ? 1 : tries > MOST_TRIED ? MOST_TRIED : (size_t)tries;
}

hunch_status look_ahead_question(size_t *out, look_ahead *planner, const member *members,
                                 size_t count, hunch_error *error)
{
    ranked best[MOST_TRIED] = {{0}};
    double weight, least = INFINITY;
    const size_t found = count < 2 ? 0
                                   : best_questions(best, affordable_tries(planner->rows, count),
                                                    &weight, planner, members, count);
    *out = found ? best[0].index : HUNCH_NONE;
    for (size_t i = 0; found > 1 && count > 2 && i < found; i++) {
        const double cost = cost_below(planner, members, count, best[i].index, 0);
        if (cost < least && planner->cells_left > 0) {
            least = cost;
            *out = best[i].index;
        }
    }
    return planner->lacks_memory ? FAIL_MEMORY(error) : HUNCH_OK;
}
