#include "guess/borrow.h"

#include "base/memory.h"
#include "base/ranking.h"
#include "base/shared.h"
#include "guess/recall.h"

#include <math.h>
#include <stdlib.h>

enum {
    NAT = 64,               /* a log-likelihood of 1 */
    KIN_EVIDENCE = 10 * NAT /* being of the taught thing's kind outweighs three answers against */
};

static int by_thing(const void *left, const void *right)
{
    const taught_cell *a = left, *b = right;
    return (a->thing > b->thing) - (a->thing < b->thing);
}

static cell lessons_of(const guesser_column *column, size_t thing)
{
    if (column->taught_count == 0)
        return (cell){0, 0};
    const taught_cell *found = bsearch(&(taught_cell){.thing = (uint32_t)thing}, column->taught,
                                       column->taught_count, sizeof *found, by_thing);
    return found ? found->lessons : (cell){0, 0};
}

static taught_thing *borrower_of(hunch_guesser *guesser, size_t thing)
{
    return &guesser->taught[thing - guesser->base.thing_count];
}

static bool own_borrowers(hunch_guesser *guesser)
{
    taught_thing *own = shared_own(guesser->taught, 0, sizeof *own);
    guesser->taught = own ? own : guesser->taught;
    return own;
}

static bool believe_borrowed(hunch_guesser *guesser, size_t thing, size_t question, cell lessons)
{
    const taught_thing *borrower = borrower_of(guesser, thing);
    const guesser_column *column = &guesser->columns[question];
    float chance = column->usual_chance;
    for (size_t i = 0; i < borrower->lender_count; i++) {
        const unsigned level = belief_level(column_belief(column, borrower->lenders[i]));
        chance += borrower->shares[i] * (guesser->model.level_chance[level] - column->usual_chance);
    }
    return beliefs_set(
        guesser, thing, question,
        belief_after_lessons((cell){0, 0}, lessons, chance, guesser->tuned->borrowed_answers));
}

static bool keep_lessons(hunch_guesser *guesser, guesser_column *column, const cell *lessons)
{
    const size_t first = guesser->base.thing_count;
    size_t count = 0;
    for (size_t thing = first; thing < guesser->thing_count; thing++)
        count += lessons[thing].answers > 0;
    taught_cell *known = count ? shared_new(count, sizeof *known) : NULL;
    if (count && !known)
        return false;
    for (size_t thing = first, kept = 0; kept < count; thing++)
        if (lessons[thing].answers > 0)
            known[kept++] = (taught_cell){(uint32_t)thing, lessons[thing]};
    shared_release(column->taught);
    column->taught = known;
    column->taught_count = (uint32_t)count;
    return true;
}

bool borrow_in_column(hunch_guesser *guesser, size_t question, const cell *lessons)
{
    guesser_column *column = &guesser->columns[question];
    for (size_t thing = guesser->base.thing_count; thing < guesser->thing_count; thing++) {
        if (!borrower_of(guesser, thing)->has_lenders)
            continue;
        if (cell_answer(lessons[thing]) == cell_answer(lessons_of(column, thing))) {
            if (!believe_borrowed(guesser, thing, question, lessons[thing]))
                return false;
        } else {
            if (!own_borrowers(guesser))
                return false;
            borrower_of(guesser, thing)->has_lenders = false;
        }
    }
    return keep_lessons(guesser, column, lessons);
}

/* Whole numbers, and of the base alone, so that no other lesson changes who lends. */
static void add_evidence(float *scores, const hunch_guesser *guesser, size_t question,
                         hunch_answer answer)
{
    const study *base = &guesser->base;
    const float *sure = guesser->tuned->faithful_yes;
    const float meant = cell_share(cell_from_answer(answer));
    float evidence[GRADE_UNKNOWN + 1];
    for (unsigned grade = 0; grade <= GRADE_UNKNOWN; grade++) {
        const float share =
            grade == GRADE_UNKNOWN ? base->questions[question].mean : (float)grade / GRADE_YES;
        const float yes = sure[HUNCH_NO] + share * (sure[HUNCH_YES] - sure[HUNCH_NO]);
        evidence[grade] = roundf(NAT * logf(meant * yes + (1 - meant) * (1 - yes)));
    }
    const uint8_t *grades = study_grades(base, question, guesser->scratch.beliefs);
    const size_t half = study_half(base);
    for (size_t thing = 0; thing < half; thing++)
        scores[thing] += evidence[grades[thing] % GRADES];
    for (size_t thing = half; thing < base->thing_count; thing++)
        scores[thing] += evidence[grades[thing - half] / GRADES];
}

/* False if there is no memory. */
static bool find_lenders(hunch_guesser *guesser, size_t thing)
{
    const study *base = &guesser->base;
    float *scores = guesser->scratch.values;
    bool has_evidence = false;
    for (size_t lender = 0; lender < base->thing_count; lender++)
        scores[lender] = 0;
    for (size_t question = 0; question < base->question_count; question++) {
        const hunch_answer answer = cell_answer(lessons_of(&guesser->columns[question], thing));
        if (answer == HUNCH_UNKNOWN)
            continue;
        if (!recall_grades(guesser, question))
            return false;
        add_evidence(scores, guesser, question, answer);
        has_evidence = true;
    }
    const size_t kind = kinds_above(&guesser->kinds, thing);
    for (size_t lender = 0; kind != HUNCH_NONE && lender < base->thing_count; lender++)
        if (lender == kind || kinds_is_member(&guesser->kinds, lender, kind))
            scores[lender] += KIN_EVIDENCE;
    has_evidence = has_evidence || kind != HUNCH_NONE;
    ranked best[LENDERS];
    size_t count = 0;
    for (size_t lender = 0; has_evidence && lender < base->thing_count; lender++)
        rank_offer(best, &count, LENDERS, (ranked){(int64_t)scores[lender], lender});

    taught_thing *borrower = borrower_of(guesser, thing);
    float whole = 0;
    for (size_t i = 0; i < count; i++) {
        const float behind = (float)(best[0].score - best[i].score) / NAT;
        borrower->lenders[i] = (uint32_t)best[i].index;
        borrower->shares[i] = expf(-guesser->tuned->lender_softening * behind);
        whole += borrower->shares[i];
    }
    for (size_t i = 0; i < count; i++)
        borrower->shares[i] *= guesser->tuned->lent_share / whole;
    borrower->lender_count = count;
    return true;
}

bool borrow_for_changed_things(hunch_guesser *guesser)
{
    for (size_t thing = guesser->base.thing_count; thing < guesser->thing_count; thing++) {
        if (borrower_of(guesser, thing)->has_lenders)
            continue;
        if (!own_borrowers(guesser) || !find_lenders(guesser, thing))
            return false;
        for (size_t question = 0; question < guesser->question_count; question++)
            if (!believe_borrowed(guesser, thing, question,
                                  lessons_of(&guesser->columns[question], thing)))
                return false;
        borrower_of(guesser, thing)->has_lenders = true;
    }
    return true;
}
