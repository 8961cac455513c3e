#include "ask/understand.h"

#include "ask/claims.h"
#include "ask/phrases.h"

#include <stdlib.h>
#include <string.h>

typedef struct reader {
    const lexicon *known;
    sentence read;
} reader;

static meaning meaning_of(claim only, size_t guess)
{
    return (meaning){{only}, 1, guess};
}

static claim claim_of(const phrase *said, bool is_negated)
{
    return (claim){CLAIM_FORMULA, is_negated, .phrase = said, .thing = HUNCH_NONE};
}

meaning meaning_of_question(const lexicon *known, size_t question)
{
    return meaning_of(claim_of(&known->phrases[known->first_own + question], false), HUNCH_NONE);
}

meaning meaning_of_guess(size_t thing)
{
    return meaning_of((claim){CLAIM_KIND, .thing = thing}, thing);
}

static bool has_role(clause said, word_role role)
{
    for (size_t i = 0; i < said.count; i++)
        if (said.tokens[i].role == role)
            return true;
    return false;
}

/* "Is it an orange" is a guess, and "is it orange" is not, though either wins if the thing is an
 * orange. */
static bool read_claim(meaning *out, const reader *work, clause said, unsigned most_cost)
{
    claim other;
    const phrase_fit fit = phrases_find(work->known, said);
    const bool is_name = claim_read_name(&other, work->known, &work->read, said);
    const size_t guess = is_name && !other.is_negated ? other.thing : HUNCH_NONE;
    const unsigned cost_of_name = has_role(said, ROLE_A) ? 0 : SLIGHT_COST;
    const bool fits = fit.found && fit.cost <= most_cost;
    const bool is_other =
        !(fits && fit.cost <= (is_name ? cost_of_name : 0)) &&
        (is_name || claim_read_comparison(&other, work->known, &work->read, said) ||
         claim_read_letters(&other, work->known, &work->read, said));
    *out = meaning_of(is_other ? other : claim_of(fit.found, fit.is_opposite), guess);
    return is_other || fits;
}

static bool has_content(clause said)
{
    for (size_t i = 0; i < said.count; i++)
        if (token_is_content(&said.tokens[i]))
            return true;
    return false;
}

/* Whether two questions meet before that token: at an "and", after a noun ("an animal | that
 * flies"), or before one ("a yellow | fruit"). */
static bool is_seam(const vocabulary *words, clause said, size_t at)
{
    const token *before = &said.tokens[at - 1];
    return said.tokens[at].role == ROLE_AND ||
           (token_is_content(before) && before->link != NO_ROOT &&
            before->link == words->terms[ROLE_A]);
}

/* In "a yellow fruit", the article is the fruit's. */
static clause as_adjective(token *copy, const vocabulary *words, clause said)
{
    size_t count = 0;
    for (size_t i = 0; i < said.count; i++) {
        copy[count] = said.tokens[i];
        copy[count].link = words->terms[ROLE_IS];
        count += said.tokens[i].role != ROLE_A;
    }
    return (clause){copy, count};
}

static bool read_claims(meaning *out, const reader *work, clause said, size_t most_claims)
{
    const vocabulary *words = &work->known->words;
    if (read_claim(out, work, said, most_claims == MOST_CLAIMS ? MOST_COST : NOTABLE_COST))
        return true;
    for (size_t at = 1; most_claims > 1 && at < said.count; at++) {
        token copy[MOST_WORDS];
        meaning first;
        const size_t next = at + (said.tokens[at].role == ROLE_AND);
        const clause left = {said.tokens, at}, right = {said.tokens + next, said.count - next};
        if (!is_seam(words, said, at) || !has_content(left) || !has_content(right))
            continue;
        /* A noun before a noun makes a name, which is no sum of its parts: a dog bed is not a dog.
         */
        const bool is_adjective = token_is_content(&said.tokens[at]);
        if (!read_claim(&first, work, is_adjective ? as_adjective(copy, words, left) : left,
                        NOTABLE_COST) ||
            (is_adjective && first.claims[0].kind != CLAIM_FORMULA) ||
            !read_claims(out, work, right, most_claims - 1))
            continue;
        memmove(out->claims + 1, out->claims, out->count++ * sizeof *out->claims);
        out->claims[0] = first.claims[0];
        out->guess = HUNCH_NONE;
        return true;
    }
    return false;
}

static void offer_choices(understanding *out, const reader *work, clause said)
{
    size_t start = 0;
    for (size_t end = 0; end <= said.count && out->near_count < MOST_NEAR_QUESTIONS; end++) {
        if (end < said.count && said.tokens[end].role != ROLE_OR)
            continue;
        meaning *choice = &out->near[out->near_count];
        out->near_count +=
            read_claim(choice, work, (clause){said.tokens + start, end - start}, MOST_COST);
        start = end + 1;
    }
}

static void offer_near(understanding *out, const reader *work, clause said)
{
    const phrase *near[MOST_NEAR_PHRASES];
    out->near_count = phrases_find_near(near, MOST_NEAR_QUESTIONS, work->known, said);
    for (size_t i = 0; i < out->near_count; i++)
        out->near[i] = meaning_of(claim_of(near[i], false), HUNCH_NONE);
}

static void read_sentence(understanding *out, const reader *work)
{
    const clause said = {work->read.tokens, work->read.count};
    const bool is_open = said.count > 0 && said.tokens[0].role == ROLE_OPEN;
    if (!is_open && !work->read.typed.is_cut && said.count > 0 &&
        read_claims(&out->asked, work, said, MOST_CLAIMS))
        return;
    out->doubt = is_open                   ? PUZZLED_BY_OPENNESS
                 : has_role(said, ROLE_OR) ? PUZZLED_BY_CHOICE
                                           : PUZZLED_BY_WORDS;
    if (out->doubt == PUZZLED_BY_CHOICE)
        offer_choices(out, work, said);
    if (out->near_count == 0)
        offer_near(out, work, said);
}

hunch_status understand(understanding *out, const lexicon *known, const char *typed,
                        hunch_error *error)
{
    reader work;
    word_finder finder = {&known->words};
    size_t question = HUNCH_NONE;
    work.known = known;
    out->doubt = UNDERSTOOD;
    out->near_count = 0;
    char *folded = deck_fold_question(typed);
    const bool has_room =
        folded && sentence_read(&work.read, (excerpt){typed, strlen(typed)}, &finder, NULL);
    if (has_room)
        question = map_get(&known->deck->question_texts, folded);
    free(folded);
    word_finder_free(&finder);
    if (!has_room)
        return FAIL_MEMORY(error);
    read_sentence(out, &work);
    /* A question's very text is that question, whatever else its words could be. */
    if (question != HUNCH_NONE) {
        const size_t guess = out->doubt == UNDERSTOOD ? out->asked.guess : HUNCH_NONE;
        out->doubt = UNDERSTOOD;
        out->near_count = 0;
        out->asked = meaning_of_question(known, question);
        out->asked.guess = guess;
    }
    return HUNCH_OK;
}
