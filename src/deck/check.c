#include "deck/check.h"

#include "base/memory.h"
#include "base/random.h"
#include "deck/kinds.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { WORD_BITS = 64, EXEMPT = HUNCH_MAX_QUESTIONS + 1 };

/* A thing's clear answers to 64 questions. */
typedef struct clear_word {
    uint64_t yes, no;
} clear_word;

typedef struct comparison {
    deck_findings *findings;
    kind_index kinds;
    clear_word *rows;
    size_t words;
    uint32_t *differences; /* from the thing in hand to each earlier one */
} comparison;

/* 1 towards yes, -1 towards no, 0 for neither. */
static int leaning(const hunch_deck *deck, size_t thing, size_t question)
{
    const hunch_answer answer = cell_answer(deck_cell(deck, thing, question));
    return (answer > HUNCH_UNKNOWN) - (answer < HUNCH_UNKNOWN);
}

bool deck_tells_apart(const hunch_deck *deck, size_t question, size_t first, size_t second)
{
    return leaning(deck, first, question) * leaning(deck, second, question) < 0;
}

static void fill_rows(const comparison *in, const hunch_deck *deck)
{
    for (size_t question = 0; question < deck->question_count; question++) {
        for (size_t thing = 0; thing < deck->thing_count; thing++) {
            clear_word *word = &in->rows[thing * in->words + question / WORD_BITS];
            const int lean = leaning(deck, thing, question);
            word->yes |= (uint64_t)(lean > 0) << question % WORD_BITS;
            word->no |= (uint64_t)(lean < 0) << question % WORD_BITS;
        }
    }
}

/* Stops counting at `enough`, which most pairs reach in their first word. */
static uint32_t count_differences(const clear_word *a, const clear_word *b, size_t words,
                                  size_t enough)
{
    uint32_t count = 0;
    for (size_t i = 0; i < words && count < enough; i++)
        count += (uint32_t)__builtin_popcountll((a[i].yes & b[i].no) | (a[i].no & b[i].yes));
    return count;
}

static size_t too_far_to_list(const deck_findings *findings)
{
    return findings->closest_count < MOST_CLOSE_PAIRS
               ? EXEMPT
               : findings->closest[MOST_CLOSE_PAIRS - 1].differences;
}

static void list_pair(deck_findings *findings, close_pair pair)
{
    findings->closest_count = MIN(findings->closest_count + 1, MOST_CLOSE_PAIRS);
    size_t place = findings->closest_count - 1;
    for (; place > 0 && findings->closest[place - 1].differences > pair.differences; place--)
        findings->closest[place] = findings->closest[place - 1];
    findings->closest[place] = pair;
}

/* A thing with unknown cells may be like two that differ, so it must be like a whole group. */
static void join_twins(const comparison *in, size_t thing)
{
    size_t *first_twin = in->findings->first_twin, *next_twin = in->findings->next_twin;
    first_twin[thing] = thing;
    next_twin[thing] = HUNCH_NONE;
    for (size_t first = 0; first < thing; first++) {
        if (in->differences[first] > 0 || first_twin[first] != first)
            continue;
        size_t last = first;
        while (next_twin[last] != HUNCH_NONE && in->differences[next_twin[last]] == 0)
            last = next_twin[last];
        if (next_twin[last] == HUNCH_NONE) {
            first_twin[thing] = first;
            next_twin[last] = thing;
            return;
        }
    }
}

static bool is_exempt(const kind_index *kinds, size_t first, size_t second, uint32_t differences)
{
    return differences == 0 ? kinds_are_in_line(kinds, first, second)
                            : kinds_is_general(kinds, first) || kinds_is_general(kinds, second);
}

static void compare_with_earlier(const comparison *in, size_t thing)
{
    deck_findings *findings = in->findings;
    const size_t enough = MAX(too_far_to_list(findings), SAFE_MARGIN);
    for (size_t other = 0; other < thing; other++) {
        const uint32_t count = count_differences(&in->rows[thing * in->words],
                                                 &in->rows[other * in->words], in->words, enough);
        in->differences[other] =
            count < enough && is_exempt(&in->kinds, thing, other, count) ? EXEMPT : count;
    }
    join_twins(in, thing);
    for (size_t other = 0; other < thing; other++) {
        findings->narrow_pairs += in->differences[other] < SAFE_MARGIN;
        if (in->differences[other] < too_far_to_list(findings) &&
            findings->first_twin[other] != findings->first_twin[thing])
            list_pair(findings, (close_pair){other, thing, in->differences[other]});
    }
}

/* Sets `pattern` to a hash that is the same for a question and for its opposite. */
static question_fault survey_question(uint64_t *pattern, const hunch_deck *deck, size_t question)
{
    int first_lean = 0;
    bool has_yes = false, has_no = false;
    *pattern = 0;
    for (size_t thing = 0; thing < deck->thing_count; thing++) {
        const int lean = leaning(deck, thing, question);
        first_lean = first_lean ? first_lean : lean;
        has_yes |= lean > 0;
        has_no |= lean < 0;
        *pattern = rng_next(&(rng){*pattern + (uint64_t)(lean * first_lean + 1)});
    }
    if (!has_yes)
        return QUESTION_NEVER_YES;
    return has_no ? QUESTION_USEFUL : QUESTION_NEVER_NO;
}

static hunch_status judge_questions(question_verdict *verdicts, const hunch_deck *deck,
                                    hunch_error *error)
{
    map patterns = {0};
    bool has_room = true;
    for (size_t question = 0; has_room && question < deck->question_count; question++) {
        uint64_t pattern;
        char key[17];
        const question_fault fault = survey_question(&pattern, deck, question);
        snprintf(key, sizeof key, "%016" PRIx64, pattern);
        const size_t earlier = map_get(&patterns, key);
        verdicts[question] =
            (question_verdict){earlier == HUNCH_NONE ? fault : QUESTION_REPEATS, earlier};
        if (verdicts[question].fault == QUESTION_USEFUL)
            has_room = map_set(&patterns, key, question);
    }
    map_free(&patterns);
    return has_room ? HUNCH_OK : FAIL_MEMORY(error);
}

hunch_status deck_check(deck_findings *out, const hunch_deck *deck, progress *listener,
                        hunch_error *error)
{
    const size_t things = deck->thing_count;
    const size_t words = (deck->question_count + WORD_BITS - 1) / WORD_BITS;
    *out = (deck_findings){.first_twin = array_new(things, sizeof *out->first_twin),
                           .next_twin = array_new(things, sizeof *out->next_twin),
                           .questions = array_new(deck->question_count, sizeof *out->questions)};
    comparison in = {.findings = out,
                     .rows = array_new(things * words, sizeof *in.rows),
                     .words = words,
                     .differences = array_new(things, sizeof *in.differences)};
    hunch_status status =
        out->first_twin && out->next_twin && out->questions && in.rows && in.differences
            ? judge_questions(out->questions, deck, error)
            : FAIL_MEMORY(error);
    if (status == HUNCH_OK)
        status = kinds_index(&in.kinds, deck, error);
    if (status == HUNCH_OK)
        fill_rows(&in, deck);
    for (size_t thing = 0; status == HUNCH_OK && thing < things; thing++) {
        compare_with_earlier(&in, thing);
        progress_tell(listener, "Comparing things", (thing + 1) * (thing + 1) / things, things);
    }
    kinds_free(&in.kinds);
    free(in.rows);
    free(in.differences);
    return status;
}

void deck_findings_free(deck_findings *findings)
{
    free(findings->first_twin);
    free(findings->next_twin);
    free(findings->questions);
    *findings = (deck_findings){0};
}
