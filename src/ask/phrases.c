#include "ask/phrases.h"

#include "base/memory.h"
#include "base/ranking.h"

enum { NO_FIT = MOST_COST + 1 };

static const token *find_term(clause within, uint32_t term)
{
    for (size_t i = 0; i < within.count; i++)
        if (within.tokens[i].term == term)
            return &within.tokens[i];
    return NULL;
}

/* A fragment such as "wings?" most likely asks what the thing is, and then what it has or does. */
static unsigned link_cost(const vocabulary *words, uint32_t typed, uint32_t known)
{
    if (typed == known || known == NO_ROOT)
        return 0;
    const word_role role = words->roots[known].role;
    if (typed == NO_ROOT)
        return role <= ROLE_A ? 0 : role == ROLE_LINK ? NOTABLE_COST : SLIGHT_COST;
    if (role <= ROLE_A && words->roots[typed].role <= ROLE_A)
        return SLIGHT_COST;
    for (size_t i = 0; i < words->near_link_count; i++)
        if (words->near_links[i].typed == typed && words->near_links[i].known == known)
            return NOTABLE_COST;
    return NO_FIT;
}

/* Links that lead to content have been compared with it. One that ends the question has not, as in
 * "can you sit on it". */
static bool is_loose_end(clause within, size_t index)
{
    const token *each = &within.tokens[index];
    if (each->role >= ROLE_WEAK)
        return each->role < ROLE_OR;
    if (each->role < ROLE_HAS)
        return false;
    while (++index < within.count)
        if (token_is_content(&within.tokens[index]))
            return false;
    return true;
}

/* "Can you sit on it" is not "can it sit", and "does it eat people" is not "does it eat". */
static unsigned loose_end_cost(clause one, clause other)
{
    unsigned cost = 0;
    bool follows_content = false;
    for (size_t i = 0; i < one.count; i++) {
        const token *each = &one.tokens[i];
        const bool is_object = follows_content && each->role == ROLE_SOMEONE;
        if (is_loose_end(one, i) && !find_term(other, each->term))
            cost += token_is_link(each) || is_object ? MOST_COST : SLIGHT_COST;
        follows_content |= token_is_content(each);
    }
    return cost;
}

static unsigned unmatched_cost(clause known, clause typed)
{
    unsigned cost = 0;
    bool has_alternative = false, lacks_alternative = false;
    for (const token *each = known.tokens; each < known.tokens + known.count; each++) {
        if (!token_is_content(each))
            continue;
        if (find_term(typed, each->term))
            has_alternative |= each->is_alternative;
        else if (each->is_alternative)
            lacks_alternative = true;
        else
            cost += each->is_optional ? SLIGHT_COST : NO_FIT;
    }
    return cost + (!lacks_alternative ? 0 : has_alternative ? NOTABLE_COST : NO_FIT);
}

/* How many of its words the other says in another way, or not at all. Who is meant makes no
 * difference. */
static unsigned count_other_words(clause one, clause other)
{
    unsigned count = 0;
    for (const token *each = one.tokens; each < one.tokens + one.count; each++) {
        bool is_shared = each->role == ROLE_IT || each->role == ROLE_NOT;
        const bool goes_by_term =
            each->role == ROLE_IS || each->role == ROLE_SOMEONE || each->role == ROLE_A;
        for (size_t i = 0; !is_shared && i < other.count; i++)
            is_shared = goes_by_term ? other.tokens[i].term == each->term
                                     : other.tokens[i].root == each->root;
        count += !is_shared;
    }
    return count;
}

typedef struct typed_clause {
    clause said;
    size_t content_count;
    bool is_negated, has_choice;
} typed_clause;

static phrase_fit fit_of(const lexicon *known, const phrase *candidate, const typed_clause *typed)
{
    const clause said = lexicon_clause(known, candidate);
    phrase_fit fit = {candidate, unmatched_cost(said, typed->said),
                      typed->is_negated != candidate->is_negated};
    unsigned worst_link = 0;
    fit.cost += typed->has_choice && !candidate->has_choice ? NO_FIT : 0;
    fit.cost += fit.is_opposite ? SLIGHT_COST : 0;
    for (size_t i = 0; fit.cost < NO_FIT && i < typed->said.count; i++) {
        const token *each = &typed->said.tokens[i];
        if (!token_is_content(each))
            continue;
        const token *match = find_term(said, each->term);
        if (!match || (each->voice && match->voice && each->voice != match->voice))
            return (phrase_fit){.cost = NO_FIT};
        worst_link = MAX(worst_link, link_cost(&known->words, each->link, match->link));
        if (each->is_opposite != match->is_opposite) {
            fit.is_opposite = !fit.is_opposite;
            fit.cost += NOTABLE_COST;
        }
    }
    if (fit.cost < NO_FIT)
        fit.cost +=
            worst_link + loose_end_cost(typed->said, said) + loose_end_cost(said, typed->said);
    if (fit.cost < NO_FIT)
        fit.other_words =
            count_other_words(typed->said, said) + count_other_words(said, typed->said);
    /* With no content, the small words are all that there is. */
    if (typed->content_count == 0 && (fit.other_words > 0 || said.count == 0))
        fit.cost = NO_FIT;
    return fit;
}

static bool mean_the_same(const lexicon *known, const phrase *one, const phrase *other)
{
    const formula *a = &known->formulas[one->formula], *b = &known->formulas[other->formula];
    bool is_same = a->count == b->count;
    for (size_t i = 0; is_same && i < a->count; i++)
        is_same = a->parts[i].question == b->parts[i].question;
    return is_same;
}

static size_t count_uses(const lexicon *known, size_t term)
{
    return known->first_use[term + 1] - known->first_use[term];
}

phrase_fit phrases_find(const lexicon *known, clause said)
{
    const phrase_fit none = {.cost = NO_FIT};
    typed_clause typed = {said};
    size_t rarest = known->term_count;
    for (const token *each = said.tokens; each < said.tokens + said.count; each++) {
        typed.is_negated ^= each->role == ROLE_NOT;
        typed.has_choice |= each->role == ROLE_OR;
        if (each->term == NO_ROOT)
            return none;
        if (token_is_content(each) && (typed.content_count++ == 0 ||
                                       count_uses(known, each->term) < count_uses(known, rarest)))
            rarest = each->term;
    }
    phrase_fit best = none;
    bool is_ambiguous = false;
    for (size_t use = known->first_use[rarest]; use < known->first_use[rarest + 1]; use++) {
        const phrase *candidate = &known->phrases[known->uses[use]];
        /* A term that is typed twice is counted twice. */
        if (candidate->content_count + 1U < typed.content_count)
            continue;
        const phrase_fit fit = fit_of(known, candidate, &typed);
        if (fit.cost == best.cost && best.found && best.found->is_own) {
            /* A phrasebook has been written with care, but a deck may have two questions that fit
             * alike. */
            is_ambiguous |=
                !mean_the_same(known, best.found, candidate) && fit.other_words == best.other_words;
        }
        if (fit.cost < best.cost || (fit.cost == best.cost && fit.other_words < best.other_words)) {
            best = fit;
            is_ambiguous = false;
        }
    }
    return is_ambiguous ? none : best;
}

/* A term is worth more the fewer phrases have it. A phrase's other terms count against it. */
static int64_t nearness(const lexicon *known, const phrase *candidate, clause typed)
{
    enum { WORTH = 4096, COMMON = 16 };
    const clause said = lexicon_clause(known, candidate);
    int64_t score = 0;
    for (const token *each = said.tokens; each < said.tokens + said.count; each++) {
        const token *match = token_is_content(each) ? find_term(typed, each->term) : NULL;
        if (match)
            score += (int64_t)(WORTH * COMMON / (COMMON + count_uses(known, each->term))) +
                     (match->link == each->link);
        else if (token_is_content(each))
            score -= WORTH / COMMON;
    }
    return score;
}

static void offer_near(ranked *best, size_t *count, size_t most, const lexicon *known, ranked offer)
{
    for (size_t i = 0; i < *count; i++) {
        if (!mean_the_same(known, &known->phrases[best[i].index], &known->phrases[offer.index]))
            continue;
        if (best[i].score >= offer.score)
            return;
        memmove(best + i, best + i + 1, (--*count - i) * sizeof *best);
        break;
    }
    rank_offer(best, count, most, offer);
}

size_t phrases_find_near(const phrase **out, size_t most, const lexicon *known, clause typed)
{
    ranked best[MOST_NEAR_PHRASES];
    size_t count = 0;
    for (const token *each = typed.tokens; each < typed.tokens + typed.count; each++) {
        if (!token_is_content(each) || each->term == NO_ROOT)
            continue;
        for (size_t use = known->first_use[each->term]; use < known->first_use[each->term + 1];
             use++) {
            const size_t index = known->uses[use];
            offer_near(best, &count, most, known,
                       (ranked){nearness(known, &known->phrases[index], typed), index});
        }
    }
    for (size_t i = 0; i < count; i++)
        out[i] = &known->phrases[best[i].index];
    return count;
}
