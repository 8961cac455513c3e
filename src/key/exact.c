#include "key/exact.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* Halvings are counted in binary, a set of rows for each bit. Weights are whole at the most of
 * them. */
enum { ROWS = 64, HALVING_BITS = 3, MOST_HALVINGS = (1 << HALVING_BITS) - 1 };

/* A position may cost this many splits of the budget on average, however many the questions. */
enum { SPLITS_A_POSITION = 40 };

typedef struct position {
    uint64_t rows, halvings[HALVING_BITS];
} position;

/* A cost is the sum of weight times depth. */
typedef struct entry {
    position key;
    uint64_t cost; /* the least, or with no question a lower bound */
    uint32_t question;
    bool is_solved;
} entry;

typedef struct split {
    uint64_t yes, no; /* the rows that are sure */
} split;

struct exact_search {
    const key_rows *rows;
    split *splits; /* by question */
    bool is_all_sure;
    entry *entries;
    size_t count, slots, budget, splits_left;
    bool has_given_up, lacks_memory;
};

static entry *slot_of(const exact_search *search, position at)
{
    uint64_t hash = at.rows;
    for (size_t bit = 0; bit < HALVING_BITS; bit++)
        hash = (hash ^ hash >> 29) * 0x9E3779B97F4A7C15U + at.halvings[bit];
    for (size_t slot = (size_t)(hash >> 32 ^ hash);; slot++) {
        entry *found = &search->entries[slot & (search->slots - 1)];
        if (!found->key.rows || memcmp(&found->key, &at, sizeof at) == 0)
            return found;
    }
}

static bool grow(exact_search *search)
{
    const exact_search old = *search;
    entry *entries = array_new(MAX(2 * old.slots, 1024), sizeof *entries);
    if (!entries)
        return false;
    search->entries = entries;
    search->slots = MAX(2 * old.slots, 1024);
    for (size_t slot = 0; slot < old.slots; slot++)
        if (old.entries[slot].key.rows)
            *slot_of(search, old.entries[slot].key) = old.entries[slot];
    free(old.entries);
    return true;
}

static void keep(exact_search *search, entry found)
{
    if (!slot_of(search, found.key)->key.rows) {
        search->has_given_up |= ++search->count > search->budget;
        search->lacks_memory |= 2 * search->count > search->slots && !grow(search);
        search->has_given_up |= search->lacks_memory;
    }
    if (!search->has_given_up)
        *slot_of(search, found.key) = found;
}

static uint64_t weight_of(const exact_search *search, position at, unsigned row)
{
    unsigned halvings = 0;
    for (unsigned bit = 0; bit < HALVING_BITS; bit++)
        halvings |= (unsigned)(at.halvings[bit] >> row & 1) << bit;
    return (uint64_t)search->rows->things[row] << (MOST_HALVINGS - halvings);
}

static uint64_t total_weight(const exact_search *search, position at)
{
    uint64_t total = 0;
    for (uint64_t rest = at.rows; rest; rest &= rest - 1)
        total += weight_of(search, at, (unsigned)__builtin_ctzll(rest));
    return total;
}

/* What the best code for these weights would cost, if any question could be asked. Rows are in the
 * order of their weights, so two queues do. */
static uint64_t huffman_cost(const exact_search *search, uint64_t rows)
{
    uint64_t merged[ROWS], cost = 0;
    size_t first = 0, end = 0;
    for (int merges = __builtin_popcountll(rows) - 1; merges > 0; merges--) {
        uint64_t sum = 0;
        for (int taken = 0; taken < 2; taken++) {
            const int lightest = rows ? ROWS - 1 - __builtin_clzll(rows) : 0;
            if (rows && (first == end || search->rows->things[lightest] <= merged[first])) {
                sum += search->rows->things[lightest];
                rows ^= (uint64_t)1 << lightest;
            } else if (first < end) {
                sum += merged[first++];
            }
        }
        cost += merged[end++] = sum;
    }
    return cost << MOST_HALVINGS;
}

static uint64_t lower_bound(const exact_search *search, position at)
{
    const entry *known = slot_of(search, at);
    if (known->key.rows)
        return known->cost;
    return search->is_all_sure ? huffman_cost(search, at.rows) : 0;
}

static position after(exact_search *search, position at, uint64_t sure, uint64_t opposite)
{
    at.rows &= ~opposite;
    uint64_t carry = at.rows & ~sure;
    for (size_t bit = 0; bit < HALVING_BITS; bit++) {
        const uint64_t had = at.halvings[bit] & at.rows;
        at.halvings[bit] = had ^ carry;
        carry &= had;
    }
    search->has_given_up |= carry != 0;
    return at;
}

typedef struct option {
    uint64_t bound, imbalance;
    uint32_t question;
} option;

static int most_promising_first(const void *left, const void *right)
{
    const option *a = left, *b = right;
    if (a->bound != b->bound)
        return a->bound < b->bound ? -1 : 1;
    if (a->imbalance != b->imbalance)
        return a->imbalance < b->imbalance ? -1 : 1;
    return a->question < b->question ? -1 : 1;
}

static size_t list_options(option *out, exact_search *search, position at)
{
    size_t count = 0;
    for (uint32_t question = 0; question < search->rows->question_count; question++) {
        const split by = search->splits[question];
        if (!(by.yes & at.rows) || !(by.no & at.rows))
            continue;
        const position yes = after(search, at, by.yes, by.no),
                       no = after(search, at, by.no, by.yes);
        const int yeses = __builtin_popcountll(yes.rows), noes = __builtin_popcountll(no.rows);
        out[count++] = (option){lower_bound(search, yes) + lower_bound(search, no),
                                (uint64_t)MAX(yeses, noes), question};
    }
    search->has_given_up |= count >= search->splits_left;
    search->splits_left -= MIN(count + search->rows->question_count / 64, search->splits_left);
    qsort(out, count, sizeof *out, most_promising_first);
    return count;
}

/* The least cost if it is below `limit`, and otherwise a lower bound that is not. */
static uint64_t least_cost(exact_search *search, option *options, position at, uint64_t limit)
{
    if ((at.rows & (at.rows - 1)) == 0)
        return 0;
    const entry known = *slot_of(search, at);
    if (known.key.rows && (known.is_solved || known.cost >= limit))
        return known.cost;
    const size_t count = list_options(options, search, at);
    const uint64_t weight = total_weight(search, at);
    entry found = {
        .key = at, .cost = count ? UINT64_MAX : 0, .question = UINT32_MAX, .is_solved = !count};
    for (size_t i = 0; i < count && !search->has_given_up; i++) {
        const split by = search->splits[options[i].question];
        const position yes = after(search, at, by.yes, by.no),
                       no = after(search, at, by.no, by.yes);
        uint64_t of_yes = lower_bound(search, yes), of_no = lower_bound(search, no);
        if (weight + of_yes + of_no < limit)
            of_yes = least_cost(search, options + count, yes, limit - weight - of_no);
        if (weight + of_yes + of_no < limit)
            of_no = least_cost(search, options + count, no, limit - weight - of_yes);
        const uint64_t cost = weight + of_yes + of_no;
        found.cost = MIN(found.cost, cost);
        if (cost < limit) {
            limit = cost;
            found.question = options[i].question;
            found.is_solved = true;
        }
    }
    keep(search, found);
    return search->has_given_up ? limit : found.cost;
}

static void list_splits(exact_search *search)
{
    const key_rows *rows = search->rows;
    search->is_all_sure = true;
    for (size_t row = 0; row < rows->count; row++) {
        for (size_t question = 0; question < rows->question_count; question++) {
            const uint8_t own = key_row(rows, row)[question];
            search->splits[question].yes |= (uint64_t)(own == SURE_YES) << row;
            search->splits[question].no |= (uint64_t)(own == SURE_NO) << row;
            search->is_all_sure &= own != UNSURE;
        }
    }
}

hunch_status exact_solve(exact_search **out, const key_rows *rows, size_t budget,
                         hunch_error *error)
{
    exact_search *search = calloc(1, sizeof *search);
    if (!search)
        return FAIL_MEMORY(error);
    *search = (exact_search){.rows = rows,
                             .splits = array_new(rows->question_count, sizeof *search->splits),
                             .budget = budget,
                             .splits_left = SPLITS_A_POSITION * budget};
    /* Every question parts a row from the rest, so no path has more nodes than there are rows. */
    option *options = array_new(rows->count * rows->question_count, sizeof *options);
    search->lacks_memory = !search->splits || !options || !grow(search);
    if (!search->lacks_memory) {
        list_splits(search);
        const uint64_t all = rows->count < ROWS ? ((uint64_t)1 << rows->count) - 1 : UINT64_MAX;
        least_cost(search, options, (position){.rows = all}, UINT64_MAX / 4);
    }
    free(options);
    const bool lacks_memory = search->lacks_memory;
    *out = search->has_given_up || lacks_memory ? NULL : search;
    if (!*out)
        exact_free(search);
    return lacks_memory ? FAIL_MEMORY(error) : HUNCH_OK;
}

void exact_free(exact_search *solved)
{
    if (!solved)
        return;
    free(solved->splits);
    free(solved->entries);
    free(solved);
}

size_t exact_question(const exact_search *solved, const member *members, size_t count)
{
    position at = {0};
    for (const member *each = members; each < members + count; each++) {
        at.rows |= (uint64_t)1 << each->row;
        for (size_t bit = 0; bit < HALVING_BITS; bit++)
            at.halvings[bit] |= (uint64_t)(each->halvings >> bit & 1) << each->row;
    }
    const entry *known = slot_of(solved, at);
    return known->is_solved && known->question != UINT32_MAX ? known->question : HUNCH_NONE;
}
