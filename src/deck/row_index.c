#include "deck/row_index.h"

#include "base/memory.h"
#include "base/random.h"

#include <stdlib.h>
#include <string.h>

enum {
    LARGEST_LEAF = 48,
    SAMPLE = 32,       /* things by which a node's question is chosen */
    SMALLEST_SIDE = 10 /* each answer must get one in so many of them, or the tree would be deep */
};

typedef struct listed_row {
    const clear_word *row;
    size_t words, thing;
} listed_row;

static int by_answers(const void *left, const void *right)
{
    const listed_row *a = left, *b = right;
    const int order = memcmp(a->row, b->row, a->words * sizeof *a->row);
    return order ? order : (a->thing > b->thing) - (a->thing < b->thing);
}

/* Like rows then stay together, even in a node that no question divides well. */
static bool sort_things(const row_index *index)
{
    const clear_rows *rows = index->rows;
    listed_row *list = array_new(rows->thing_count, sizeof *list);
    if (!list)
        return false;
    for (size_t thing = 0; thing < rows->thing_count; thing++)
        list[thing] = (listed_row){clear_row(rows, thing), rows->words, thing};
    qsort(list, rows->thing_count, sizeof *list, by_answers);
    for (size_t place = 0; place < rows->thing_count; place++)
        index->order[place] = list[place].thing;
    free(list);
    return true;
}

/* The question that divides a sample of the node most evenly, or HUNCH_NONE if none does well. */
static size_t choose_question(const row_index *index, row_node node, rng *generator)
{
    const size_t size = node.end - node.start, count = MIN(size, SAMPLE);
    const clear_word *sample[SAMPLE];
    for (size_t i = 0; i < count; i++) {
        const size_t place = node.start + (size > SAMPLE ? rng_below(generator, size) : i);
        sample[i] = clear_row(index->rows, index->order[place]);
    }
    size_t best = HUNCH_NONE, side_to_beat = (count - 1) / SMALLEST_SIDE;
    for (size_t word = 0; word < index->rows->words && side_to_beat < count / 2; word++) {
        /* Counts 64 questions at once: more_than[n] has the answers that over n things gave. */
        clear_word more_than[SAMPLE / 2] = {{0}};
        for (size_t i = 0; i < count; i++) {
            const clear_word own = sample[i][word];
            for (size_t n = MIN(i, count / 2 - 1); n > 0; n--) {
                more_than[n].yes |= more_than[n - 1].yes & own.yes;
                more_than[n].no |= more_than[n - 1].no & own.no;
            }
            more_than[0].yes |= own.yes;
            more_than[0].no |= own.no;
        }
        for (; side_to_beat < count / 2; side_to_beat++) {
            const uint64_t better = more_than[side_to_beat].yes & more_than[side_to_beat].no;
            if (!better)
                break;
            best = word * WORD_BITS + (size_t)__builtin_ctzll(better);
        }
    }
    return best;
}

static bool add_node(row_index *index, size_t parent, size_t start, size_t end)
{
    row_node *nodes =
        array_grow(index->nodes, &index->node_capacity, index->node_count + 1, sizeof *nodes);
    if (!nodes)
        return false;
    index->nodes = nodes;
    if (parent != HUNCH_NONE && nodes[parent].child_count++ == 0)
        nodes[parent].first_child = index->node_count;
    nodes[index->node_count++] = (row_node){.start = start,
                                            .end = end,
                                            .parent = parent,
                                            .earliest_thing = HUNCH_NONE,
                                            .fewest_yeses = SIZE_MAX,
                                            .fewest_noes = SIZE_MAX};
    return true;
}

/* Gives a node a child for no, for neither and for yes, or else one for each half. */
static bool divide(row_index *index, size_t parent, size_t *scratch, rng *generator)
{
    const row_node node = index->nodes[parent];
    const size_t size = node.end - node.start, question = choose_question(index, node, generator);
    if (question == HUNCH_NONE)
        return add_node(index, parent, node.start, node.start + size / 2) &&
               add_node(index, parent, node.start + size / 2, node.end);
    memcpy(scratch, index->order + node.start, size * sizeof *scratch);
    size_t place = node.start;
    for (int answer = -1; answer <= 1; answer++) {
        const size_t start = place;
        for (size_t i = 0; i < size; i++)
            if (clear_answer(clear_row(index->rows, scratch[i]), question) == answer)
                index->order[place++] = scratch[i];
        if (place > start && !add_node(index, parent, start, place))
            return false;
    }
    return true;
}

static bool grow_tree(row_index *index)
{
    rng generator = {0};
    size_t *scratch = array_new(index->rows->thing_count, sizeof *scratch);
    bool has_room = scratch && add_node(index, HUNCH_NONE, 0, index->rows->thing_count);
    for (size_t node = 0; has_room && node < index->node_count; node++)
        if (index->nodes[node].end - index->nodes[node].start > LARGEST_LEAF)
            has_room = divide(index, node, scratch, &generator);
    free(scratch);
    return has_room;
}

/* Makes a node cover a part of itself: a child, or one thing. */
static void absorb(const row_index *index, size_t node, const row_node *part,
                   const clear_word *said_by_all, const clear_word *said_by_any)
{
    const size_t words = index->rows->words;
    row_node *whole = &index->nodes[node];
    whole->earliest_thing = MIN(whole->earliest_thing, part->earliest_thing);
    whole->general_things += part->general_things;
    whole->fewest_yeses = MIN(whole->fewest_yeses, part->fewest_yeses);
    whole->fewest_noes = MIN(whole->fewest_noes, part->fewest_noes);
    whole->most_yeses = MAX(whole->most_yeses, part->most_yeses);
    whole->most_noes = MAX(whole->most_noes, part->most_noes);
    clear_word *all = index->said_by_all + node * words, *any = index->said_by_any + node * words;
    for (size_t i = 0; i < words; i++) {
        all[i] = (clear_word){all[i].yes & said_by_all[i].yes, all[i].no & said_by_all[i].no};
        any[i] = (clear_word){any[i].yes | said_by_any[i].yes, any[i].no | said_by_any[i].no};
    }
}

static void absorb_thing(const row_index *index, size_t leaf, size_t thing)
{
    const clear_word *row = clear_row(index->rows, thing);
    row_node alone = {.earliest_thing = thing,
                      .general_things = kinds_is_general(index->kinds, thing)};
    for (size_t i = 0; i < index->rows->words; i++) {
        alone.most_yeses += count_bits(row[i].yes);
        alone.most_noes += count_bits(row[i].no);
    }
    alone.fewest_yeses = alone.most_yeses;
    alone.fewest_noes = alone.most_noes;
    absorb(index, leaf, &alone, row, row);
    index->leaves[thing] = leaf;
}

static bool summarise(row_index *index)
{
    const size_t words = index->rows->words;
    index->said_by_all = array_new(index->node_count * words, sizeof *index->said_by_all);
    index->said_by_any = array_new(index->node_count * words, sizeof *index->said_by_any);
    if (!index->said_by_all || !index->said_by_any)
        return false;
    memset(index->said_by_all, UINT8_MAX, index->node_count * words * sizeof *index->said_by_all);
    for (size_t node = index->node_count; node-- > 0;) {
        const row_node *own = &index->nodes[node];
        for (size_t place = own->start; own->child_count == 0 && place < own->end; place++)
            absorb_thing(index, node, index->order[place]);
        if (node != ROOT_NODE)
            absorb(index, own->parent, own, index->said_by_all + node * words,
                   index->said_by_any + node * words);
    }
    return true;
}

static bool fill_sieve(row_index *index)
{
    if (!sieve_create(&index->by_place, index->rows))
        return false;
    for (size_t place = 0; place < index->rows->thing_count; place++) {
        index->places[index->order[place]] = place;
        sieve_add(&index->by_place, place, clear_row(index->rows, index->order[place]));
    }
    return true;
}

hunch_status row_index_of(row_index *out, const clear_rows *rows, const kind_index *kinds,
                          hunch_error *error)
{
    *out = (row_index){.rows = rows,
                       .kinds = kinds,
                       .order = array_new(rows->thing_count, sizeof *out->order),
                       .places = array_new(rows->thing_count, sizeof *out->places),
                       .leaves = array_new(rows->thing_count, sizeof *out->leaves)};
    return out->order && out->places && out->leaves && sort_things(out) && grow_tree(out) &&
                   summarise(out) && fill_sieve(out)
               ? HUNCH_OK
               : FAIL_MEMORY(error);
}

void row_index_free(row_index *index)
{
    free(index->order);
    free(index->places);
    free(index->leaves);
    free(index->nodes);
    free(index->said_by_all);
    free(index->said_by_any);
    sieve_free(&index->by_place);
    *index = (row_index){0};
}

size_t row_index_fewest(const row_index *index, size_t node, const clear_word *row, size_t enough)
{
    const size_t words = index->rows->words;
    const size_t from_all =
        clear_differences(index->rows, row, index->said_by_all + node * words, enough);
    if (from_all > 0)
        return from_all;
    /* The things may each differ on a question of their own, as along one long branch of a tree. */
    const clear_word *any = index->said_by_any + node * words;
    size_t their_yeses = index->nodes[node].fewest_yeses,
           their_noes = index->nodes[node].fewest_noes;
    for (size_t i = 0; i < words && their_yeses + their_noes > 0; i++) {
        their_yeses = any[i].yes & ~row[i].no ? 0 : their_yeses;
        their_noes = any[i].no & ~row[i].yes ? 0 : their_noes;
    }
    return their_yeses + their_noes;
}

size_t row_index_most(const row_index *index, size_t node, const clear_word *row, size_t enough)
{
    const row_node *own = &index->nodes[node];
    const clear_word *any = index->said_by_any + node * index->rows->words;
    size_t their_yeses = 0, their_noes = 0;
    for (size_t i = 0; i < index->rows->words && their_yeses + their_noes < enough; i++) {
        if (!clear_clashes(row[i], any[i]))
            continue;
        their_yeses = MIN(their_yeses + count_bits(row[i].no & any[i].yes), own->most_yeses);
        their_noes = MIN(their_noes + count_bits(row[i].yes & any[i].no), own->most_noes);
    }
    return their_yeses + their_noes;
}
