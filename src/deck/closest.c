/* Neighbours in the index give a first list, and so a limit on the differences worth looking for.
 * The index then finds the rest if that limit is low, but passes over little if it is high.
 *
 * So for a high limit the questions are dealt into hands, one more than half the limit. Two things
 * within the limit cannot differ twice in every hand. So in some hand they differ at most once, and
 * agree wholly once the right third of it is left out. Only pairs that agree so are compared.
 *
 * Where answers have no pattern, even the closest pairs are far apart, and nothing short of
 * comparing all pairs would find them. So in a large deck each search has a budget. When both have
 * run out, the reach is halved until a search succeeds, and pairs beyond it may be missed. */
#include "deck/closest.h"

#include "base/memory.h"
#include "base/ranking.h"
#include "deck/agreeing.h"

#include <stdlib.h>
#include <string.h>

enum { NEIGHBOURS = 8, LOW_LIMIT = SIEVE_MOST_MARGIN - 1, THIRDS = 3 };

/* The budgets, in steps for each thing. A step through the index costs several of the others. */
enum { HAND_STEPS = 4000, INDEX_STEPS = 200 };

static const char TASK[] = TRANSLATABLE("Finding the closest pairs");

typedef struct ranking {
    const row_index *index;
    const size_t *first_twin;
    progress *listener;
    close_pair *pairs;
    size_t count;
    size_t reach; /* pairs with more differences are not looked for, though they may be met */
    uint64_t index_steps; /* taken so far, at any reach */
} ranking;

static bool comes_before(close_pair a, close_pair b)
{
    if (a.differences != b.differences)
        return a.differences < b.differences;
    return a.second != b.second ? a.second < b.second : a.first < b.first;
}

/* The most differences that a pair could have and still be listed. */
static size_t limit_of(const ranking *list)
{
    return list->count < MOST_CLOSE_PAIRS ? list->index->rows->question_count
                                          : list->pairs[MOST_CLOSE_PAIRS - 1].differences;
}

static size_t most_sought(const ranking *list)
{
    return MIN(limit_of(list), list->reach);
}

static uint64_t budget_of(const ranking *list, uint64_t steps_for_each)
{
    const size_t things = list->index->rows->thing_count;
    return things <= ALWAYS_SURE_THINGS ? UINT64_MAX : things * steps_for_each;
}

static bool has_place_for(const ranking *list, close_pair pair)
{
    return list->count < MOST_CLOSE_PAIRS || comes_before(pair, list->pairs[MOST_CLOSE_PAIRS - 1]);
}

static bool is_left_out(const ranking *list, close_pair pair)
{
    const kind_index *kinds = list->index->kinds;
    if (pair.differences > 0)
        return kinds_is_general(kinds, pair.first) || kinds_is_general(kinds, pair.second);
    return list->first_twin[pair.first] == list->first_twin[pair.second] ||
           kinds_are_in_line(kinds, pair.first, pair.second);
}

static bool is_listed(const ranking *list, close_pair pair)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->pairs[i].first == pair.first && list->pairs[i].second == pair.second)
            return true;
    return false;
}

static bool is_closer(const void *pair, const void *other, const void *context)
{
    (void)context;
    return comes_before(*(const close_pair *)pair, *(const close_pair *)other);
}

/* Lists the pair if it belongs in the ranking and is not there yet. */
static inline void consider(void *context, size_t one, size_t other)
{
    ranking *list = context;
    const clear_rows *rows = list->index->rows;
    const close_pair pair = {
        MIN(one, other), MAX(one, other),
        clear_differences(rows, clear_row(rows, one), clear_row(rows, other), limit_of(list) + 1)};
    if (has_place_for(list, pair) && !is_left_out(list, pair) && !is_listed(list, pair))
        rank_offer_by(list->pairs, &list->count, MOST_CLOSE_PAIRS, &pair, sizeof pair, is_closer,
                      NULL);
}

static void consider_neighbours(ranking *list)
{
    const size_t *order = list->index->order;
    for (size_t place = 1; place < list->index->rows->thing_count; place++)
        for (size_t back = 1; back <= MIN(place, NEIGHBOURS); back++)
            consider(list, order[place], order[place - back]);
}

typedef struct rated_question {
    uint64_t pairs_told_apart;
    size_t question;
} rated_question;

static int most_telling_first(const void *left, const void *right)
{
    const rated_question *a = left, *b = right;
    if (a->pairs_told_apart != b->pairs_told_apart)
        return a->pairs_told_apart > b->pairs_told_apart ? -1 : 1;
    return (a->question > b->question) - (a->question < b->question);
}

static void rate_questions(rated_question *out, const clear_rows *rows)
{
    for (size_t question = 0; question < rows->question_count; question++) {
        const clear_column *column = &rows->columns[question];
        out[question] = (rated_question){(uint64_t)column->yeses * column->noes, question};
    }
    qsort(out, rows->question_count, sizeof *out, most_telling_first);
}

static void gather_answers(respondent *out, const ranking *list, const size_t *asked, size_t count)
{
    const clear_rows *rows = list->index->rows;
    for (size_t thing = 0; thing < rows->thing_count; thing++) {
        clear_word answers = {0};
        for (size_t i = 0; i < count; i++) {
            const int answer = clear_answer(clear_row(rows, thing), asked[i]);
            answers.yes |= (uint64_t)(answer > 0) << i;
            answers.no |= (uint64_t)(answer < 0) << i;
        }
        out[thing] = (respondent){answers, (uint32_t)thing, (uint32_t)list->first_twin[thing]};
    }
}

static size_t hands_needed(const ranking *list)
{
    return most_sought(list) / 2 + 1;
}

/* Hand n has every question whose rank is n more than a multiple of `hands`. Gives up, with false,
 * if the hand is too weak to be worth its share of the budget, or of half of all comparisons. */
static bool try_hand(ranking *list, const rated_question *rated, respondent *respondents,
                     size_t hand, size_t hands)
{
    const clear_rows *rows = list->index->rows;
    const uint64_t pairs = (uint64_t)rows->thing_count * rows->thing_count / 2;
    const uint64_t budget = MIN(pairs / 2, budget_of(list, HAND_STEPS));
    agreement_search search = {.budget = budget / hands, .found = consider, .context = list};
    for (size_t left_out = 0; left_out < THIRDS; left_out++) {
        size_t asked[WORD_BITS], count = 0;
        for (size_t rank = hand; rank < rows->question_count && count < WORD_BITS; rank += hands)
            if (rank / hands % THIRDS != left_out)
                asked[count++] = rated[rank].question;
        gather_answers(respondents, list, asked, count);
        search.question_count = count;
        if (!agreeing_find_pairs(&search, respondents, rows->thing_count))
            return false;
    }
    return true;
}

static bool try_hands(ranking *list, const rated_question *rated, respondent *respondents)
{
    /* The first hand often lowers the limit, and then a new deal has fewer and stronger hands. */
    size_t hands;
    do {
        hands = hands_needed(list);
        if (!try_hand(list, rated, respondents, 0, hands))
            return false;
    } while (hands_needed(list) < hands);
    for (size_t hand = 1; hand < hands_needed(list); hand++) {
        progress_tell(list->listener, TASK, hand, hands);
        if (!try_hand(list, rated, respondents, hand, hands))
            return false;
    }
    progress_tell(list->listener, TASK, hands, hands);
    return true;
}

static hunch_status search_by_hands(bool *is_complete, ranking *list, hunch_error *error)
{
    const clear_rows *rows = list->index->rows;
    rated_question *rated = array_new(rows->question_count, sizeof *rated);
    respondent *respondents = array_new(rows->thing_count, sizeof *respondents);
    const bool has_room = rated && respondents;
    if (has_room) {
        rate_questions(rated, rows);
        *is_complete = try_hands(list, rated, respondents);
    }
    free(rated);
    free(respondents);
    return has_room ? HUNCH_OK : FAIL_MEMORY(error);
}

/* Marks the nodes whose things are all twins, so that a large group is passed over at once. */
static void mark_groups(bool *is_one_group, const ranking *list)
{
    const row_index *index = list->index;
    for (size_t node = 0; node < index->node_count; node++) {
        const row_node *own = &index->nodes[node];
        size_t place = own->start;
        while (place < own->end &&
               list->first_twin[index->order[place]] == list->first_twin[own->earliest_thing])
            place++;
        is_one_group[node] = place == own->end;
    }
}

static void sift_node(ranking *list, const row_node *node, size_t place)
{
    const row_index *index = list->index;
    const size_t thing = index->order[place];
    sifted near;
    sieve_sift(&near, &index->by_place, node->start, MIN(node->end, place),
               clear_row(index->rows, thing), most_sought(list) + 1);
    for (size_t other; (other = sifted_take(&near)) != HUNCH_NONE;)
        consider(list, index->order[other], thing);
}

/* Considers the thing at a place in the index with each of the node's that come before it. */
static void search_node(ranking *list, const bool *is_one_group, size_t node, size_t place)
{
    const row_index *index = list->index;
    const row_node *own = &index->nodes[node];
    const size_t thing = index->order[place], earliest = own->earliest_thing;
    if (own->start >= place ||
        (is_one_group[node] && list->first_twin[earliest] == list->first_twin[thing]))
        return;
    const close_pair at_best = {
        MIN(earliest, thing), MAX(earliest, thing),
        row_index_fewest(index, node, clear_row(index->rows, thing), most_sought(list) + 1)};
    list->index_steps++;
    if (at_best.differences > list->reach || !has_place_for(list, at_best))
        return;
    if (most_sought(list) <= LOW_LIMIT && row_node_is_small(own)) {
        sift_node(list, own, place);
    } else if (own->child_count > 0) {
        for (size_t i = 0; i < own->child_count; i++)
            search_node(list, is_one_group, own->first_child + i, place);
    } else {
        for (size_t other = own->start; other < MIN(own->end, place); other++, list->index_steps++)
            consider(list, index->order[other], thing);
    }
}

/* A search with a low limit is always completed. */
static hunch_status search_by_index(bool *is_complete, ranking *list, hunch_error *error)
{
    const size_t things = list->index->rows->thing_count;
    const uint64_t budget = budget_of(list, INDEX_STEPS);
    bool *is_one_group = array_new(list->index->node_count, sizeof *is_one_group);
    if (!is_one_group)
        return FAIL_MEMORY(error);
    mark_groups(is_one_group, list);
    size_t place = 0;
    for (; place < things && (most_sought(list) <= LOW_LIMIT || list->index_steps < budget);
         place++) {
        search_node(list, is_one_group, ROOT_NODE, place);
        progress_tell(list->listener, TASK, place + 1, things);
    }
    *is_complete = place == things;
    free(is_one_group);
    return HUNCH_OK;
}

hunch_status closest_find_pairs(closest_pairs *out, const row_index *index,
                                const size_t *first_twin, progress *listener, hunch_error *error)
{
    ranking list = {.index = index,
                    .first_twin = first_twin,
                    .listener = listener,
                    .pairs = out->pairs,
                    .reach = SIZE_MAX};
    consider_neighbours(&list);
    for (bool is_complete = false; !is_complete;) {
        if (most_sought(&list) > LOW_LIMIT)
            TRY(search_by_hands(&is_complete, &list, error));
        if (!is_complete)
            TRY(search_by_index(&is_complete, &list, error));
        if (!is_complete)
            list.reach = MAX(most_sought(&list) / 2, LOW_LIMIT);
    }
    out->count = list.count;
    out->sure_within = list.reach < limit_of(&list) ? list.reach : HUNCH_NONE;
    return HUNCH_OK;
}
