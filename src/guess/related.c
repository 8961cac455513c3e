#include "guess/related.h"

#include "base/bytes.h"
#include "base/memory.h"
#include "base/ranking.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Every pair of questions is compared, so the sample shrinks when there are very many. */
enum { MOST_SAMPLED = 2048, LEAST_SAMPLED = 256 };
static const double MOST_PRODUCTS = 4e10;

/* Added to each standard deviation, so that a rare question does not go with all that it meets. */
static const double LEAST_SPREAD = 0.02;

/* The ridge: a share of each variance, and a part that fades with the size of the sample. */
static const double RIDGE_SHARE = 0.15, RIDGE_THINGS = 2;

typedef struct sampled_question {
    double mean, spread;
    ranked closest[RELATED];
    size_t closest_count;
    /* Twins have the same entries. The first of them counts them, and names the last it took in. */
    size_t twin_count, last_twin;
} sampled_question;

typedef struct sample {
    const kernels *fast;
    size_t size, length;
    uint8_t *entries; /* by question */
    sampled_question *questions;
    uint32_t *compared; /* the questions so far, but for spare twins */
    size_t compared_count;
    uint32_t *firsts; /* a hash table of each first twin's number plus one, half empty at least */
    size_t slot_count;
    uint8_t *scratch; /* for one column's grades */
} sample;

enum { ENTRY_YES = GRADE_YES * DOT_PER_GRADE };

static double covariance(const sample *drawn, size_t a, size_t b)
{
    const uint32_t dot = drawn->fast->dot(drawn->entries + a * drawn->length,
                                          drawn->entries + b * drawn->length, drawn->length);
    return dot / ((double)drawn->size * (ENTRY_YES * ENTRY_YES)) -
           drawn->questions[a].mean * drawn->questions[b].mean;
}

static void draw_question(sample *drawn, const study *base, size_t question)
{
    uint8_t *entries = drawn->entries + question * drawn->length;
    const uint8_t *grades = study_grades(base, question, drawn->scratch);
    size_t sum = 0;
    for (size_t i = 0; i < drawn->size; i++) {
        entries[i] = study_entry(&base->questions[question],
                                 study_unpack(base, grades, i * base->thing_count / drawn->size));
        sum += entries[i];
    }
    sampled_question *own = &drawn->questions[question];
    own->mean = (double)sum / ((double)drawn->size * ENTRY_YES);
    own->spread = sqrt(fabs(covariance(drawn, question, question))) + LEAST_SPREAD;
}

static sampled_question *first_twin(sample *drawn, size_t question)
{
    const uint8_t *entries = drawn->entries + question * drawn->length;
    size_t slot = (size_t)(bytes_checksum(entries, drawn->length) % drawn->slot_count);
    while (drawn->firsts[slot] && memcmp(drawn->entries + (drawn->firsts[slot] - 1) * drawn->length,
                                         entries, drawn->length) != 0)
        slot = (slot + 1) % drawn->slot_count;
    if (!drawn->firsts[slot])
        drawn->firsts[slot] = (uint32_t)question + 1;
    return &drawn->questions[drawn->firsts[slot] - 1];
}

/* Of equals the earlier wins, so a question with more than RELATED twins before it is among
 * nobody's closest, and its own are those of the last twin. Most of a tree's questions are such. */
static bool is_spare(sample *drawn, size_t question)
{
    sampled_question *first = first_twin(drawn, question);
    if (first->twin_count > RELATED)
        return true;
    first->twin_count++;
    first->last_twin = question;
    return false;
}

static void compare_with_earlier(sample *drawn, size_t question)
{
    sampled_question *own = &drawn->questions[question];
    for (size_t i = 0; i < drawn->compared_count; i++) {
        const size_t earlier = drawn->compared[i];
        sampled_question *other = &drawn->questions[earlier];
        const double correlation =
            covariance(drawn, question, earlier) / (own->spread * other->spread);
        const int64_t score = (int64_t)(fabs(correlation) * INT32_MAX);
        rank_offer(own->closest, &own->closest_count, RELATED, (ranked){score, earlier});
        rank_offer(other->closest, &other->closest_count, RELATED, (ranked){score, question});
    }
    drawn->compared[drawn->compared_count++] = (uint32_t)question;
}

/* The ridge makes the system positive definite, so elimination needs no pivoting. */
static void solve(float *out, double system[RELATED][RELATED + 1], size_t count)
{
    for (size_t pivot = 0; pivot < count; pivot++) {
        for (size_t row = 0; row < count; row++) {
            const double factor = system[row][pivot] / system[pivot][pivot];
            for (size_t column = pivot; row != pivot && column <= count; column++)
                system[row][column] -= factor * system[pivot][column];
        }
    }
    for (size_t row = 0; row < count; row++)
        out[row] = (float)(system[row][count] / system[row][row]);
}

static void regress(studied_question *out, const sample *drawn, size_t question)
{
    const sampled_question *own = &drawn->questions[question];
    const size_t count = own->closest_count;
    double system[RELATED][RELATED + 1];
    for (size_t row = 0; row < count; row++) {
        const size_t other = own->closest[row].index;
        const double spread = drawn->questions[other].spread;
        out->related[row] = (uint32_t)other;
        for (size_t column = 0; column <= row; column++)
            system[row][column] = system[column][row] =
                covariance(drawn, other, own->closest[column].index);
        system[row][row] += RIDGE_SHARE * spread * spread + RIDGE_THINGS / (double)drawn->size;
        system[row][count] = covariance(drawn, other, question);
    }
    solve(out->weights, system, count);
}

static void regress_all(study *base, sample *drawn)
{
    for (size_t question = 0; question < base->question_count; question++) {
        studied_question *out = &base->questions[question];
        const size_t last = first_twin(drawn, question)->last_twin;
        if (question <= last) {
            regress(out, drawn, question);
        } else {
            memcpy(out->related, base->questions[last].related, sizeof out->related);
            memcpy(out->weights, base->questions[last].weights, sizeof out->weights);
        }
    }
}

hunch_status study_relate_questions(study *base, const kernels *fast, progress *listener,
                                    hunch_error *error)
{
    const size_t questions = base->question_count;
    if (questions == 0 || base->thing_count == 0)
        return HUNCH_OK;
    const double affordable = MOST_PRODUCTS / (double)questions / (double)questions;
    const size_t wanted = (size_t)MAX(MIN(affordable, MOST_SAMPLED), LEAST_SAMPLED);
    const size_t size = MIN(base->thing_count, wanted);
    sample drawn = {.fast = fast,
                    .size = size,
                    .length = dot_length(size),
                    .entries = array_new(questions, dot_length(size)),
                    .questions = array_new(questions, sizeof *drawn.questions),
                    .compared = array_new(questions, sizeof *drawn.compared),
                    .firsts = array_new(2 * questions, sizeof *drawn.firsts),
                    .slot_count = 2 * questions,
                    .scratch = array_new(study_half(base), 1)};
    const bool has_memory =
        drawn.entries && drawn.questions && drawn.compared && drawn.firsts && drawn.scratch;
    if (has_memory) {
        for (size_t question = 0; question < questions; question++) {
            draw_question(&drawn, base, question);
            if (!is_spare(&drawn, question))
                compare_with_earlier(&drawn, question);
            progress_tell(listener, "Comparing questions", question + 1, questions);
        }
        regress_all(base, &drawn);
    }
    free(drawn.entries);
    free(drawn.questions);
    free(drawn.compared);
    free(drawn.firsts);
    free(drawn.scratch);
    return has_memory ? HUNCH_OK : FAIL_MEMORY(error);
}
