#include "guess/column.h"

#include "base/memory.h"
#include "base/shared.h"

#include <string.h>

/* A sparse column lists at most one thing in this many. */
enum { SPARSENESS = 16 };

/* The place of the first exception from `thing` onwards. */
static size_t place_of(const guesser_column *column, size_t thing)
{
    size_t low = 0, high = column->exception_count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (column->exceptions[middle] / BELIEFS < thing)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool lists_at(const guesser_column *column, size_t place, size_t thing)
{
    return place < column->exception_count && column->exceptions[place] / BELIEFS == thing;
}

belief column_look_up(const guesser_column *column, size_t thing)
{
    const size_t place = place_of(column, thing);
    return lists_at(column, place, thing) ? (belief)column->exceptions[place] : column->usual;
}

void column_spread(belief *out, const guesser_column *column, size_t first, size_t count)
{
    memset(out, column->usual, count);
    const size_t end = place_of(column, first + count);
    for (size_t place = place_of(column, first); place < end; place++)
        out[column->exceptions[place] / BELIEFS - first] = (belief)column->exceptions[place];
}

/* Leaves the column with a byte for each thing, which nobody else holds. */
static bool own_beliefs(guesser_column *column, size_t room)
{
    belief *own = shared_own(column->beliefs, room, sizeof *own);
    if (!own)
        return false;
    if (!column->beliefs && (column->usual || column->exception_count))
        column_spread(own, column, 0, room);
    shared_release(column->exceptions);
    column->exceptions = NULL;
    column->exception_count = 0;
    column->beliefs = own;
    return true;
}

/* A vote among some evenly spaced things finds the belief that nearly all have, if there is one. */
static belief likely_usual(const belief *held, size_t count)
{
    enum { VOTERS = 32 };
    belief leader = 0;
    for (size_t voter = 0, lead = 0; voter < VOTERS; voter++) {
        const belief vote = held[voter * count / VOTERS];
        leader = lead == 0 ? vote : leader;
        lead = vote == leader ? lead + 1 : lead - 1;
    }
    return leader;
}

enum { STRIP = 128 };

static size_t count_unlike(const belief *held, size_t count, belief usual)
{
    size_t total = 0;
    for (size_t first = 0; first < count; first += STRIP) {
        uint8_t unlike = 0;
        for (size_t thing = first, end = MIN(first + STRIP, count); thing < end; thing++)
            unlike = (uint8_t)(unlike + (held[thing] != usual));
        total += unlike;
    }
    return total;
}

static bool set_sparsely(guesser_column *column, const belief *held, size_t count, belief usual,
                         size_t unlike)
{
    uint32_t *listed = shared_new(unlike, sizeof *listed);
    if (!listed)
        return false;
    size_t place = 0;
    for (size_t first = 0; place < unlike; first += STRIP) {
        const size_t end = MIN(first + STRIP, count);
        if (count_unlike(held + first, end - first, usual) == 0)
            continue;
        for (size_t thing = first; thing < end; thing++)
            if (held[thing] != usual)
                listed[place++] = (uint32_t)(thing * BELIEFS + held[thing]);
    }
    shared_release(column->beliefs);
    shared_release(column->exceptions);
    column->beliefs = NULL;
    column->exceptions = listed;
    column->exception_count = (uint32_t)unlike;
    column->usual = usual;
    return true;
}

bool column_set_first(guesser_column *column, const belief *held, size_t count, size_t room,
                      bool may_be_sparse)
{
    const belief usual = may_be_sparse ? likely_usual(held, count) : 0;
    if (belief_stance(usual) == STANCE_UNKNOWN) {
        const size_t unlike = count_unlike(held, count, usual);
        if (unlike <= count / SPARSENESS)
            return set_sparsely(column, held, count, usual, unlike);
    }
    if (!own_beliefs(column, room))
        return false;
    memcpy(column->beliefs, held, count);
    return true;
}

static bool set_exception(guesser_column *column, size_t thing, belief held)
{
    const size_t place = place_of(column, thing), count = column->exception_count;
    const bool is_new = !lists_at(column, place, thing);
    uint32_t *own = shared_own(column->exceptions, count + is_new, sizeof *own);
    if (!own)
        return false;
    if (is_new)
        memmove(own + place + 1, own + place, (count - place) * sizeof *own);
    own[place] = (uint32_t)(thing * BELIEFS + held);
    column->exceptions = own;
    column->exception_count += is_new;
    return true;
}

bool column_set(guesser_column *column, size_t thing, belief held, size_t room)
{
    if (column_belief(column, thing) == held)
        return true;
    if (!column->beliefs && column->exception_count < room / SPARSENESS)
        return set_exception(column, thing, held);
    if (!own_beliefs(column, room))
        return false;
    column->beliefs[thing] = held;
    return true;
}

void column_keep(const guesser_column *column)
{
    shared_keep(column->beliefs);
    shared_keep(column->exceptions);
    shared_keep(column->taught);
}

void column_release(const guesser_column *column)
{
    shared_release(column->beliefs);
    shared_release(column->exceptions);
    shared_release(column->taught);
}
