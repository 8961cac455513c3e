#include "ask/understand.h"

#include "ask/claims.h"
#include "ask/phrases.h"
#include "ask/thresholds.h"
#include "deck/kinds.h"

#include <stdlib.h>
#include <string.h>

typedef struct reader {
    const lexicon *known;
    word_finder finder;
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

/* "Is it an orange" is a guess, and "is it orange" is not, though either wins if the thing is an
 * orange. */
static bool read_claim(meaning *out, const reader *work, clause said, unsigned most_cost)
{
    claim other;
    if (claim_read_count(&other, work->known, &work->read, said)) {
        *out = meaning_of(other, HUNCH_NONE);
        return true;
    }
    const phrase_fit fit = phrases_find(work->known, said);
    const bool is_name = claim_read_name(&other, work->known, &work->read, said);
    const size_t guess = is_name && !other.is_negated ? other.thing : HUNCH_NONE;
    const unsigned cost_of_name = clause_has_role(said, ROLE_A) ? 0 : SLIGHT_COST;
    const bool fits = fit.found && fit.cost <= most_cost;
    const bool is_other =
        !(fits && fit.cost <= (is_name ? cost_of_name : 0)) &&
        (is_name || claim_read_comparison(&other, work->known, &work->read, said) ||
         claim_read_letters(&other, work->known, &work->read, said));
    *out = meaning_of(is_other ? other : claim_of(fit.found, fit.is_opposite), guess);
    return is_other || fits;
}

/* Whether two questions meet before that token: at an "and" or a comma, after a noun ("an animal |
 * that flies"), or before one ("a yellow | fruit"). */
static bool is_seam(const reader *work, clause said, size_t at)
{
    const uint32_t *terms = work->known->words.terms;
    const token *before = &said.tokens[at - 1];
    return said.tokens[at].role == ROLE_AND ||
           work->read.typed.marks[said.tokens[at].first_word] == ',' ||
           (token_is_content(before) && before->link != NO_ROOT &&
            (before->link == terms[ROLE_A] || before->link == terms[ROLE_THING]));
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

/* Reads two claims or more, which must all hold. */
static bool read_sum(meaning *out, const reader *work, clause said, size_t most_claims)
{
    const vocabulary *words = &work->known->words;
    /* What is not a big animal may be big, or an animal. */
    if (clause_has_role(said, ROLE_OR) || clause_negation(said).of_whole)
        return false;
    for (size_t at = 1; most_claims > 1 && at < said.count; at++) {
        token copy[MOST_WORDS];
        meaning first;
        const size_t next = at + (said.tokens[at].role == ROLE_AND);
        const clause left = {said.tokens, at}, right = {said.tokens + next, said.count - next};
        if (!is_seam(work, said, at) || !clause_has_content(left) || !clause_has_content(right))
            continue;
        /* A noun before a noun makes a name, which is no sum of its parts: a dog bed is not a dog.
         */
        const bool is_adjective = token_is_content(&said.tokens[at]) &&
                                  !work->read.typed.marks[said.tokens[at].first_word];
        if (!read_claim(&first, work, is_adjective ? as_adjective(copy, words, left) : left,
                        NOTABLE_COST) ||
            (is_adjective && first.claims[0].kind != CLAIM_FORMULA) ||
            !(read_claim(out, work, right, NOTABLE_COST) ||
              read_sum(out, work, right, most_claims - 1)))
            continue;
        memmove(out->claims + 1, out->claims, out->count++ * sizeof *out->claims);
        out->claims[0] = first.claims[0];
        out->guess = HUNCH_NONE;
        return true;
    }
    return false;
}

/* Where an example or a contrast starts, or said.count: "is it sweet | like candy". After a verb,
 * "like" says how, and that matters: "does it move like a snake". */
static size_t find_aside(const reader *work, clause said)
{
    for (size_t at = clause_find_content(said, 0) + 1; at < said.count; at++) {
        const token *each = &said.tokens[at];
        const char mark = work->read.typed.marks[each->first_word];
        const bool is_example = each->role == ROLE_LIKE &&
                                clause_find_content(said, at) < said.count &&
                                each[1].role != ROLE_IT && each[-1].role != ROLE_AND &&
                                (mark || each[-1].link != work->known->words.terms[ROLE_DOES]);
        if (is_example || each->role == ROLE_ASIDE || mark == '(')
            return at;
    }
    return said.count;
}

static clause without_spare_words(token *copy, clause said)
{
    size_t count = 0;
    for (size_t i = 0; i < said.count; i++)
        if (said.tokens[i].role != ROLE_SPARE)
            copy[count++] = said.tokens[i];
    return (clause){copy, count};
}

/* Reads all the words if it can, and otherwise leaves out those that change little. */
static bool read_loosely(meaning *out, const reader *work, clause said)
{
    token copy[MOST_WORDS];
    const clause gist = {said.tokens, find_aside(work, said)},
                 bare = without_spare_words(copy, gist);
    if (read_claim(out, work, said, MOST_COST) ||
        (gist.count < said.count && read_claim(out, work, gist, MOST_COST)) ||
        (bare.count < gist.count && clause_has_content(bare) &&
         read_claim(out, work, bare, MOST_COST)))
        return true;
    return thresholds_read(out, work->known, &work->read, bare) ||
           read_sum(out, work, bare, MOST_CLAIMS);
}

static bool ask_the_same(const lexicon *known, const claim *one, const claim *other)
{
    if (one->kind != other->kind || one->is_negated != other->is_negated)
        return false;
    if (!one->phrase || !other->phrase)
        return one->kind == CLAIM_KIND && one->thing == other->thing;
    return formula_is_same(&known->formulas[one->phrase->formula],
                           &known->formulas[other->phrase->formula]);
}

/* Offers each side of an "or". True if they all ask the same, so that there is no choice to make.
 */
static bool read_choices(understanding *out, const reader *work, clause said)
{
    size_t start = 0;
    bool is_one_question = true;
    for (size_t end = 0; end <= said.count; end++) {
        if (end < said.count && said.tokens[end].role != ROLE_OR)
            continue;
        meaning *choice = &out->near[out->near_count];
        const bool is_read =
            out->near_count < MOST_NEAR_QUESTIONS &&
            read_claim(choice, work, (clause){said.tokens + start, end - start}, MOST_COST);
        is_one_question &= is_read && ask_the_same(work->known, out->near->claims, choice->claims);
        out->near_count += is_read;
        start = end + 1;
    }
    return is_one_question;
}

/* "Does it eat lettuce" is near to "does it eat vegetables", though a yes to that is no answer. */
static const phrase *find_about_kind(reader *work, clause said)
{
    const hunch_deck *deck = work->known->deck;
    const phrase *found = NULL;
    sentence wider;
    buffer text = {0};
    size_t start, thing = claim_find_object(&start, work->known, &work->read, said);
    for (size_t i = 0; thing != HUNCH_NONE && i < said.tokens[start].first_word; i++)
        buffer_format(&text, "%s ", work->read.spellings[i]);
    const size_t opening = text.size;
    for (size_t depth = 0; !found && thing != HUNCH_NONE && depth < DEEPEST_KIND; depth++) {
        if ((thing = deck_kind_of(deck, thing)) == HUNCH_NONE)
            break;
        buffer_resize(&text, opening);
        buffer_add_text(&text, deck->things[thing].name);
        if (sentence_read(&wider, (excerpt){buffer_text(&text), text.size}, &work->finder, NULL))
            found = phrases_find(work->known, (clause){wider.tokens, wider.count}).found;
    }
    buffer_free(&text);
    return found;
}

static void offer_near(understanding *out, reader *work, clause said)
{
    const phrase *near[MOST_NEAR_PHRASES], *wider = find_about_kind(work, said);
    const size_t count = phrases_find_near(near, MOST_NEAR_QUESTIONS - 1, work->known, said);
    if (wider)
        out->near[out->near_count++] = meaning_of(claim_of(wider, false), HUNCH_NONE);
    for (size_t i = 0; i < count; i++)
        if (!wider || wider->formula != near[i]->formula)
            out->near[out->near_count++] = meaning_of(claim_of(near[i], false), HUNCH_NONE);
}

static void read_sentence(understanding *out, reader *work)
{
    const clause said = {work->read.tokens, work->read.count};
    const bool is_open = said.count > 0 && said.tokens[0].role == ROLE_OPEN;
    const bool is_readable = !is_open && !work->read.typed.is_cut && said.count > 0;
    const bool has_choice = clause_has_role(said, ROLE_OR);
    if (is_readable && read_loosely(&out->asked, work, said))
        return;
    if (!is_open && has_choice && read_choices(out, work, said) && is_readable) {
        out->asked = out->near[0];
        out->near_count = 0;
        return;
    }
    out->doubt = is_open ? PUZZLED_BY_OPENNESS : has_choice ? PUZZLED_BY_CHOICE : PUZZLED_BY_WORDS;
    if (out->near_count == 0)
        offer_near(out, work, said);
}

hunch_status understand(understanding *out, const lexicon *known, const char *typed,
                        hunch_error *error)
{
    reader work;
    size_t question = HUNCH_NONE;
    work.known = known;
    work.finder = (word_finder){&known->words};
    out->doubt = UNDERSTOOD;
    out->near_count = 0;
    char *folded = deck_fold_question(typed);
    const bool has_room =
        folded && sentence_read(&work.read, (excerpt){typed, strlen(typed)}, &work.finder, NULL);
    if (has_room) {
        question = map_get(&known->deck->question_texts, folded);
        read_sentence(out, &work);
    }
    free(folded);
    word_finder_free(&work.finder);
    if (!has_room)
        return FAIL_MEMORY(error);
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
