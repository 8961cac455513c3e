#include "ask/field.h"

#include "base/ranking.h"

#include <math.h>
#include <stdlib.h>

hunch_status field_begin(field *out, oracle from, const deck_filter *hidden, hunch_error *error)
{
    const size_t all = from.known->deck->thing_count;
    uint32_t *things = array_new(all, sizeof *things);
    bool *is_asked = array_new(from.known->deck->question_count, sizeof *is_asked);
    field_free(out);
    *out = (field){from, hidden, things, .is_asked = is_asked};
    if (!things || !is_asked)
        return FAIL_MEMORY(error);
    for (size_t thing = 0; thing < all; thing++)
        if (!filter_hides_thing(hidden, thing))
            things[out->count++] = (uint32_t)thing;
    return HUNCH_OK;
}

void field_free(field *left)
{
    free(left->things);
    free(left->is_asked);
    *left = (field){0};
}

typedef enum lean { LEANS_TO_NO, LEANS_NEITHER_WAY, LEANS_TO_YES, LEANS } lean;

static lean lean_of(hunch_answer answer)
{
    return answer < HUNCH_UNKNOWN   ? LEANS_TO_NO
           : answer > HUNCH_UNKNOWN ? LEANS_TO_YES
                                    : LEANS_NEITHER_WAY;
}

void field_narrow(field *left, const meaning *asked, hunch_answer given)
{
    size_t kept = 0;
    for (size_t i = 0; i < left->count; i++) {
        const size_t thing = left->things[i];
        const verdict own = oracle_answer(&left->from, asked, thing);
        /* A guess of the secret would have ended the game. */
        if (thing != asked->guess && (own.is_unknown || lean_of(own.answer) == lean_of(given)))
            left->things[kept++] = left->things[i];
    }
    left->count = kept;
}

size_t field_left_at_worst(const field *left, const meaning *asked)
{
    size_t leaning[LEANS] = {0}, unknown = 0;
    for (size_t i = 0; i < left->count; i++) {
        const verdict own = oracle_answer(&left->from, asked, left->things[i]);
        ++*(own.is_unknown ? &unknown : &leaning[lean_of(own.answer)]);
    }
    return unknown +
           MAX(leaning[LEANS_NEITHER_WAY], MAX(leaning[LEANS_TO_NO], leaning[LEANS_TO_YES]));
}

/* Things at even steps, so that all the deck's questions can be tried in a short time. A popular
 * thing is likelier to be the secret, so it takes more room and may come several times. */
enum { SAMPLED = 128 };
typedef struct sampled_things {
    uint32_t things[SAMPLED];
    size_t count;
} sampled_things;

static uint64_t room_of(const field *left, size_t index)
{
    enum { FINENESS = 16 };
    return 1 + (uint64_t)(FINENESS *
                          sqrt(left->from.known->deck->things[left->things[index]].popularity));
}

static sampled_things sample_of(const field *left)
{
    sampled_things taken = {0};
    uint64_t total = 0, passed = 0;
    for (size_t i = 0; i < left->count; i++)
        total += room_of(left, i);
    for (size_t i = 0; i < left->count; i++) {
        passed += room_of(left, i);
        while (taken.count < SAMPLED && (2 * taken.count + 1) * total < 2 * passed * SAMPLED)
            taken.things[taken.count++] = left->things[i];
    }
    return taken;
}

static void count_leans(size_t out[LEANS], const field *left, const sampled_things *taken,
                        size_t question)
{
    const guesser_column *column = &left->from.guesser->columns[question];
    size_t yes = 0, no = 0;
    for (size_t i = 0; i < taken->count; i++) {
        const belief held = column_belief(column, taken->things[i]);
        yes += belief_says_yes(held);
        no += belief_leans(held, false) || belief_stance(held) == STANCE_HEARD_NO;
    }
    out[LEANS_TO_YES] = yes;
    out[LEANS_TO_NO] = no;
    out[LEANS_NEITHER_WAY] = taken->count - yes - no;
}

static bool is_passed_over(const field *left, size_t question)
{
    return left->is_asked[question] ||
           (left->hidden->questions && left->hidden->questions[question]);
}

size_t field_list_ideas(size_t *out, const field *left)
{
    /* A short question is easier to read, and wins among those that are about as good. */
    enum { LETTERS_A_THING = 4 };
    const hunch_deck *deck = left->from.known->deck;
    const sampled_things taken = sample_of(left);
    ranked best[MOST_IDEAS];
    size_t count = 0, leaning[LEANS];
    for (size_t question = 0; question < deck->question_count; question++) {
        if (is_passed_over(left, question))
            continue;
        count_leans(leaning, left, &taken, question);
        const size_t smaller = MIN(leaning[LEANS_TO_NO], leaning[LEANS_TO_YES]);
        if (smaller > 0)
            rank_offer(best, &count, MOST_IDEAS,
                       (ranked){(int64_t)(smaller * LETTERS_A_THING) -
                                    (int64_t)strlen(deck->questions[question].text),
                                question});
    }
    for (size_t i = 0; i < count; i++)
        out[i] = best[i].index;
    return count;
}

static int compare_things(const void *one, const void *other)
{
    const uint32_t a = *(const uint32_t *)one, b = *(const uint32_t *)other;
    return (a > b) - (a < b);
}

static bool has_word(const word_list *words, const char *spelling)
{
    for (size_t i = 0; i < words->count; i++)
        if (strcmp(words->spellings[i], spelling) == 0)
            return true;
    return false;
}

static bool is_small_word(const vocabulary *words, const char *spelling)
{
    const size_t word = map_get(&words->spellings, spelling);
    return word != HUNCH_NONE && words->roots[words->words[word].root].role > LAST_CONTENT_ROLE;
}

bool field_is_named_in(const field *left, const char *text, const char *typed)
{
    enum { LONGEST_NAME = 3 };
    const lexicon *known = left->from.known;
    word_list words, own;
    const char *spellings[MOST_WORDS];
    if (!word_list_read(&words, text, strlen(text)) || !word_list_read(&own, typed, strlen(typed)))
        return true;
    for (size_t last = 0; last < words.count; last++) {
        spellings[last] = words.spellings[last];
        if (has_word(&own, spellings[last]) || is_small_word(&known->words, spellings[last]))
            continue;
        for (size_t length = 1; length <= MIN(LONGEST_NAME, last + 1); length++) {
            const size_t thing =
                lexicon_find_name(known, &known->names, spellings + last + 1 - length, length);
            if (thing != HUNCH_NONE && !known->is_too_general[thing] &&
                bsearch(&(uint32_t){(uint32_t)thing}, left->things, left->count,
                        sizeof *left->things, compare_things))
                return true;
        }
    }
    return false;
}

size_t field_choose_hint(const field *left, size_t secret, unsigned odds)
{
    const hunch_deck *deck = left->from.known->deck;
    const sampled_things taken = sample_of(left);
    const field only_secret = {left->from, left->hidden, &(uint32_t){(uint32_t)secret}, 1};
    ranked best = {INT64_MIN, HUNCH_NONE};
    size_t leaning[LEANS];
    for (size_t question = 0; question < deck->question_count; question++) {
        if (is_passed_over(left, question) ||
            belief_answer(column_belief(&left->from.guesser->columns[question], secret)) !=
                HUNCH_YES)
            continue;
        count_leans(leaning, left, &taken, question);
        const int64_t score =
            -llabs((int64_t)(leaning[LEANS_TO_YES] * odds) - (int64_t)taken.count);
        if (leaning[LEANS_TO_NO] > 0 && score > best.score &&
            !field_is_named_in(&only_secret, deck->questions[question].text, ""))
            best = (ranked){score, question};
    }
    return best.index;
}
