#include "deck/agreeing.h"

#include "base/memory.h"

enum { FEW = 8 }; /* so many are compared sooner than sorted */

typedef struct crowd {
    respondent *members;
    size_t count;
} crowd;

/* Parts of one crowd. `clear` is `yes` and `no` together. */
typedef struct sides {
    crowd yes, no, clear, unclear;
} sides;

/* Moves those with any of the `sought` answers to the front, and counts them. */
static size_t bring_forward(crowd all, clear_word sought)
{
    size_t count = 0;
    for (size_t i = 0; i < all.count; i++) {
        /* Swapping every time is quicker than a branch that cannot be predicted. */
        const respondent own = all.members[i];
        all.members[i] = all.members[count];
        all.members[count] = own;
        count += ((own.answers.yes & sought.yes) | (own.answers.no & sought.no)) != 0;
    }
    return count;
}

static sides sort_by(crowd all, size_t question)
{
    const uint64_t bit = (uint64_t)1 << question;
    const size_t yeses = bring_forward(all, (clear_word){.yes = bit});
    const size_t noes =
        bring_forward((crowd){all.members + yeses, all.count - yeses}, (clear_word){.no = bit});
    return (sides){.yes = {all.members, yeses},
                   .no = {all.members + yeses, noes},
                   .clear = {all.members, yeses + noes},
                   .unclear = {all.members + yeses + noes, all.count - yeses - noes}};
}

static bool is_all_in(crowd all, uint32_t group)
{
    for (size_t i = 0; i < all.count; i++)
        if (all.members[i].group != group)
            return false;
    return true;
}

static bool spend(agreement_search *search, uint64_t steps)
{
    if (steps > search->budget)
        return false;
    search->budget -= steps;
    return true;
}

static void compare(const agreement_search *search, respondent one, crowd others)
{
    for (size_t i = 0; i < others.count; i++)
        if (!clear_clashes(one.answers, others.members[i].answers))
            search->found(search->context, one.thing, others.members[i].thing);
}

/* Pairs with one from each crowd. The questions before `question` tell none of them apart. */
static bool find_between(agreement_search *search, crowd left, crowd right, size_t question)
{
    if (left.count == 0 || right.count == 0 ||
        (is_all_in(left, left.members->group) && is_all_in(right, left.members->group)))
        return true;
    if (MIN(left.count, right.count) <= FEW || question == search->question_count) {
        if (!spend(search, (uint64_t)left.count * right.count))
            return false;
        for (size_t i = 0; i < left.count; i++)
            compare(search, left.members[i], right);
        return true;
    }
    const sides a = sort_by(left, question), b = sort_by(right, question);
    /* A call reorders what it is given, so the parts go before the wholes that hold them. */
    return spend(search, left.count + right.count) &&
           find_between(search, a.yes, b.yes, question + 1) &&
           find_between(search, a.no, b.no, question + 1) &&
           find_between(search, a.clear, b.unclear, question + 1) &&
           find_between(search, a.unclear, right, question + 1);
}

static bool find_within(agreement_search *search, crowd all, size_t question)
{
    if (all.count < 2 || is_all_in(all, all.members->group))
        return true;
    if (all.count <= FEW || question == search->question_count) {
        if (!spend(search, (uint64_t)all.count * (all.count - 1) / 2))
            return false;
        for (size_t i = 1; i < all.count; i++)
            compare(search, all.members[i], (crowd){all.members, i});
        return true;
    }
    const sides sorted = sort_by(all, question);
    return find_within(search, sorted.yes, question + 1) &&
           find_within(search, sorted.no, question + 1) &&
           find_within(search, sorted.unclear, question + 1) &&
           find_between(search, sorted.clear, sorted.unclear, question + 1);
}

bool agreeing_find_pairs(agreement_search *search, respondent *all, size_t count)
{
    return find_within(search, (crowd){all, count}, 0);
}
