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

/* A link's place among those that the typed one may be taken for, from 1, or 0. */
static unsigned near_link_rank(const vocabulary *words, uint32_t typed, uint32_t known)
{
    unsigned rank = 0;
    for (size_t i = 0; i < words->near_link_count; i++) {
        rank += words->near_links[i].typed == typed;
        if (words->near_links[i].typed == typed && words->near_links[i].known == known)
            return rank;
    }
    return 0;
}

/* A fragment such as "wings?" most likely asks what the thing is, and then what it has or does. */
static unsigned link_cost(const vocabulary *words, uint32_t typed, uint32_t known)
{
    if (typed == known || known == NO_ROOT)
        return 0;
    const word_role role = words->roots[known].role;
    const bool is_plain = role == ROLE_IS || role == ROLE_A;
    if (typed == NO_ROOT)
        return is_plain ? 0 : role == ROLE_DOES || role == ROLE_HAS ? SLIGHT_COST : NOTABLE_COST;
    if (is_plain && (words->roots[typed].role == ROLE_IS || words->roots[typed].role == ROLE_A))
        return SLIGHT_COST;
    return near_link_rank(words, typed, known) > 0 ? NOTABLE_COST : NO_FIT;
}

static bool has_person_as_object(clause said)
{
    const size_t first = clause_find_content(said, 0);
    return clause_has_role((clause){said.tokens + first, said.count - first}, ROLE_SOMEONE);
}

/* Links that lead to content have been compared with it. One that ends the question has not. It
 * says little in "does it have seeds in it", but "can you see with it" is not "can you see it". */
static unsigned loose_end_cost(clause one, clause other)
{
    unsigned cost = 0;
    const token *content = NULL;
    for (size_t i = 0; i < one.count; i++) {
        const token *each = &one.tokens[i];
        const bool is_loose = each->role >= ROLE_HAS && token_is_link(each) &&
                              clause_find_content(one, i) == one.count;
        const bool is_slight = each->role >= ROLE_WEAK && each->role < ROLE_OR;
        content = token_is_content(each) ? each : content;
        if ((is_loose || is_slight) && !find_term(other, each->term))
            cost += is_slight                                    ? SLIGHT_COST
                    : content && content->voice == VOICE_PASSIVE ? NO_FIT
                                                                 : MOST_COST;
    }
    /* "Does it eat people" is not "does it eat". */
    return cost + (has_person_as_object(one) && !has_person_as_object(other) ? NOTABLE_COST : 0);
}

/* "Is it a mammal" may leave out the heading "type", but "is it a dog" may not leave out "pet". */
static bool may_go_unsaid(const vocabulary *words, const token *heading, clause typed)
{
    const size_t first = clause_find_content(typed, 0);
    return heading->is_optional &&
           (heading->role == ROLE_KIND || words->terms[ROLE_KIND] == NO_ROOT ||
            first == typed.count || typed.tokens[first].link != words->terms[ROLE_A]);
}

static unsigned unmatched_cost(const vocabulary *words, clause known, clause typed)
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
            cost += may_go_unsaid(words, each, typed) ? SLIGHT_COST : NO_FIT;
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
    negation denied;
    size_t content_count;
    bool has_choice;
} typed_clause;

/* "Is it spotted" and "is it spotty" differ in voice, but not in who does what. */
static bool differ_in_voice(const vocabulary *words, const token *one, const token *other)
{
    return one->voice && other->voice && one->voice != other->voice &&
           !(one->link == other->link && one->link == words->terms[ROLE_IS]);
}

/* What is not a big animal need not be a small one, and "alive or dead" is the reverse of nothing.
 * But a deck that asks about long hair is about things that have hair. */
static bool may_be_reversed(const vocabulary *words, const phrase *candidate, clause said,
                            const token *word)
{
    return !word->is_alternative &&
           (candidate->content_count == 1 ||
            (word->role >= ROLE_BIGGER && word->role <= ROLE_LONGER) ||
            (candidate->is_own && word->role != ROLE_MORE && word->link != words->terms[ROLE_A] &&
             (clause_has_role(said, ROLE_HAS) || clause_has_role(said, ROLE_ITS))));
}

static phrase_fit fit_of(const lexicon *known, const phrase *candidate, const typed_clause *typed)
{
    const phrase_fit none = {.cost = NO_FIT};
    const vocabulary *words = &known->words;
    const clause said = lexicon_clause(known, candidate);
    if ((typed->has_choice && !candidate->has_choice) ||
        typed->denied.of_part != candidate->denied.of_part)
        return none;
    /* "Fur and feathers" asks more than "fur or feathers" does. */
    if (candidate->has_choice && !typed->has_choice && clause_has_role(typed->said, ROLE_AND) &&
        !clause_has_role(said, ROLE_AND))
        return none;
    phrase_fit fit = {candidate, unmatched_cost(words, said, typed->said),
                      typed->denied.of_whole != candidate->denied.of_whole};
    unsigned worst_link = 0;
    fit.cost += fit.is_opposite ? SLIGHT_COST : 0;
    for (size_t i = 0; fit.cost < NO_FIT && i < typed->said.count; i++) {
        const token *each = &typed->said.tokens[i];
        if (!token_is_content(each))
            continue;
        const token *match = find_term(said, each->term);
        if (!match || differ_in_voice(words, each, match))
            return none;
        /* "A beard?" has an article, but does not say that the thing is one. */
        const bool is_had = typed->said.tokens->role == ROLE_A &&
                            each->link == words->terms[ROLE_A] &&
                            match->link == words->terms[ROLE_HAS];
        const unsigned cost = is_had ? NOTABLE_COST : link_cost(words, each->link, match->link);
        worst_link = MAX(worst_link, cost);
        fit.other_words +=
            cost == NOTABLE_COST ? near_link_rank(words, each->link, match->link) : 0;
        if (each->is_opposite != match->is_opposite) {
            fit.is_opposite = !fit.is_opposite;
            fit.cost += may_be_reversed(words, candidate, said, each) ? NOTABLE_COST : NO_FIT;
        }
    }
    if (fit.cost < NO_FIT)
        fit.cost +=
            worst_link + loose_end_cost(typed->said, said) + loose_end_cost(said, typed->said);
    if (fit.cost >= NO_FIT)
        return none;
    fit.other_words += fit.is_opposite ? NOTABLE_COST : 0;
    fit.other_words += count_other_words(typed->said, said) + count_other_words(said, typed->said);
    /* With no content, the small words are all that there is. */
    if (typed->content_count == 0 && (fit.other_words > 0 || said.count == 0))
        return none;
    return fit;
}

static bool mean_the_same(const lexicon *known, const phrase *one, const phrase *other)
{
    const formula *a = &known->formulas[one->formula], *b = &known->formulas[other->formula];
    bool is_same = a->count == b->count;
    for (size_t i = 0; is_same && i < a->count; i++)
        is_same =
            a->parts[i].index == b->parts[i].index && a->parts[i].is_thing == b->parts[i].is_thing;
    return is_same;
}

static size_t count_uses(const lexicon *known, size_t term)
{
    return known->first_use[term + 1] - known->first_use[term];
}

phrase_fit phrases_find(const lexicon *known, clause said)
{
    const phrase_fit none = {.cost = NO_FIT};
    typed_clause typed = {said, clause_negation(said)};
    size_t rarest = known->term_count;
    for (const token *each = said.tokens; each < said.tokens + said.count; each++) {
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

static bool has_link(clause said, uint32_t link)
{
    for (size_t i = 0; i < said.count; i++)
        if (said.tokens[i].link == link)
            return true;
    return false;
}

/* A term is worth more the fewer phrases have it, and a phrase's other terms count against it. It
 * is not near at all, and gets 0, unless the two share half their content, or the typed question
 * asks all that the phrase does. */
static int64_t nearness(const lexicon *known, const phrase *candidate, const typed_clause *typed)
{
    enum { WORTH = 4096, COMMON = 16 };
    const clause said = lexicon_clause(known, candidate);
    int64_t score = 0;
    size_t shared = 0, linked_alike = 0;
    for (const token *each = said.tokens; each < said.tokens + said.count; each++) {
        const token *match = token_is_content(each) ? find_term(typed->said, each->term) : NULL;
        shared += match != NULL;
        linked_alike += match && match->link == each->link;
        if (match) {
            const size_t worth = (size_t)WORTH * COMMON / (COMMON + count_uses(known, each->term));
            score += (int64_t)(match->link == each->link ? worth : worth / 2);
        }
    }
    /* "Red hair" is nearer to "purple hair" than "hair on the chin" is. */
    for (const token *each = said.tokens; each < said.tokens + said.count; each++)
        if (token_is_content(each) && !find_term(typed->said, each->term))
            score -= score / (has_link(typed->said, each->link) ? 4 : 2);
    const bool is_near = 4 * shared >= candidate->content_count + typed->content_count ||
                         linked_alike == candidate->content_count;
    return is_near ? score + candidate->is_own : 0;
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

size_t phrases_find_near(const phrase **out, size_t most, const lexicon *known, clause said)
{
    ranked best[MOST_NEAR_PHRASES] = {{0}};
    const typed_clause typed = {said, .content_count = clause_count_content(said)};
    size_t count = 0, kept = 0;
    for (const token *each = said.tokens; each < said.tokens + said.count; each++) {
        if (!token_is_content(each) || each->term == NO_ROOT)
            continue;
        for (size_t use = known->first_use[each->term]; use < known->first_use[each->term + 1];
             use++) {
            const size_t index = known->uses[use];
            const int64_t score = nearness(known, &known->phrases[index], &typed);
            if (score > 0)
                offer_near(best, &count, most, known, (ranked){score, index});
        }
    }
    for (; kept < count && 2 * best[kept].score > best[0].score; kept++)
        out[kept] = &known->phrases[best[kept].index];
    return kept;
}
