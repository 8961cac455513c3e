#include "ask/thresholds.h"

#include <math.h>
#include <string.h>

/* A column with fewer thresholds than this has one for each of its numbers but the highest. */
enum { MOST_THRESHOLDS = 15 };

/* NAN if the word is no number. */
static double number_of(const vocabulary *words, const word_list *spelled, const token *each)
{
    const char *spelling = spelled->spellings[each->first_word];
    if (each->role == ROLE_NUMBER)
        return words->roots[each->root].amount;
    const bool is_negative = *spelling == '-';
    spelling += is_negative;
    if (*spelling < '0' || *spelling > '9' || spelled->marks[each->first_word] == '-')
        return NAN;
    const double amount = excerpt_take_amount(&(excerpt){spelling, strlen(spelling)});
    return is_negative ? -amount : amount;
}

typedef struct amount_asked {
    const token *bound;           /* "more than", or NULL */
    double number;                /* or NAN */
    uint32_t heading[MOST_WORDS]; /* the terms of the rest of the content */
    size_t number_count, heading_count;
} amount_asked;

static amount_asked read_amount(const vocabulary *words, const word_list *spelled, clause said)
{
    amount_asked read = {.number = NAN};
    for (const token *each = said.tokens; each < said.tokens + said.count; each++) {
        const double number = number_of(words, spelled, each);
        if (!isnan(number) && read.number_count++ == 0)
            read.number = number;
        else if (each->role == ROLE_MORE)
            read.bound = each;
        else if (token_is_content(each))
            read.heading[read.heading_count++] = each->term;
    }
    return read;
}

static bool share_heading(const amount_asked *one, const amount_asked *other)
{
    return one->heading_count == other->heading_count &&
           memcmp(one->heading, other->heading, one->heading_count * sizeof *one->heading) == 0;
}

/* The highest threshold under a number, the one at it, and whether any is over it. */
typedef struct thresholds_around {
    const phrase *under, *at;
    double under_number;
    bool has_higher;
    size_t count;
} thresholds_around;

static thresholds_around find_thresholds(const lexicon *known, const amount_asked *asked)
{
    const double number = asked->number_count > 0 ? asked->number : 0;
    const size_t more = known->words.terms[ROLE_MORE];
    thresholds_around found = {.under_number = -INFINITY};
    word_list spelled;
    for (size_t use = known->first_use[more]; use < known->first_use[more + 1]; use++) {
        const phrase *each = &known->phrases[known->uses[use]];
        if (!each->is_own || !word_list_read(&spelled, each->text.start, each->text.size))
            continue;
        const amount_asked threshold =
            read_amount(&known->words, &spelled, lexicon_clause(known, each));
        if (!share_heading(&threshold, asked) || threshold.number_count != 1 || !threshold.bound ||
            threshold.bound->is_opposite)
            continue;
        found.count++;
        found.has_higher |= threshold.number > number;
        found.at = threshold.number == number ? each : found.at;
        if (threshold.number < number && threshold.number > found.under_number) {
            found.under = each;
            found.under_number = threshold.number;
        }
    }
    return found;
}

static void add_threshold(meaning *out, const phrase *threshold, bool is_negated)
{
    if (threshold)
        out->claims[out->count++] =
            (claim){CLAIM_FORMULA, is_negated, .phrase = threshold, .thing = HUNCH_NONE};
}

bool thresholds_read(meaning *out, const lexicon *known, const sentence *read, clause said)
{
    const amount_asked asked = read_amount(&known->words, &read->typed, said);
    const negation denied = clause_negation(said);
    if (known->deck->phrasebook || known->words.terms[ROLE_MORE] == NO_ROOT ||
        asked.number_count > 1 || denied.of_part || clause_has_role(said, ROLE_OR))
        return false;
    const bool has_number = asked.number_count == 1;
    const thresholds_around thresholds = find_thresholds(known, &asked);
    const bool is_amid_thresholds =
        thresholds.count < MOST_THRESHOLDS && (thresholds.at || thresholds.has_higher);
    const phrase *under = is_amid_thresholds ? thresholds.under : NULL;
    *out = (meaning){.guess = HUNCH_NONE};
    if (!has_number && !asked.bound) {
        add_threshold(out, thresholds.at, denied.of_whole);
    } else if (has_number && asked.bound) {
        /* A bound's own amount is 1 if it takes in the number, as "at least" does. */
        const bool is_less = asked.bound->is_opposite,
                   takes_in = known->words.roots[asked.bound->root].amount > 0;
        add_threshold(out, thresholds.at && is_less == takes_in ? thresholds.at : under,
                      is_less != denied.of_whole);
    } else if (has_number && thresholds.at && is_amid_thresholds && !denied.of_whole) {
        add_threshold(out, under, false);
        add_threshold(out, thresholds.at, true);
    }
    return out->count > 0;
}
