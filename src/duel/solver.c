/* With the mover's faces A and the other side's B, the pairs of secrets that the mover wins are
 *
 *     W(A, B) = max(|B|, |A||B| - min over splitting questions of (W(B, A_yes) + W(B, A_no))).
 *
 * Call a side free if it may ask about any subset of its faces, so that only their number matters.
 * Freedom never hurts a side, so making one free bounds the true value:
 *
 *     W(A, free B) <= W(A, B) <= W(free A, B).
 *
 * The same recursion computes these bounds, over sets and not pairs of sets, so they are cheap.
 * They nearly always meet, or leave only a few questions worth trying. */
#include "duel/solver.h"

#include "base/memory.h"
#include "duel/memo.h"

#include <limits.h>
#include <stdlib.h>

enum {
    MOST_SMALLER = HUNCH_MAX_FACES / 2,
    AT_LEAST = 1 << 13 /* marks a remembered value from a search that stopped early */
};

typedef struct side {
    hunch_faces faces; /* 0 if the side is free */
    int count;
} side;

struct hunch_solver {
    const hunch_board *board;
    hunch_faces twins; /* the faces that have one */
    memo known;
    size_t budget;       /* of positions */
    hunch_status status; /* once it fails, the search unwinds and its values mean nothing */
    int hopeless_pairs;  /* the smallest position that has proved too large */
    int16_t both_free[HUNCH_MAX_FACES + 1][HUNCH_MAX_FACES + 1];
    int values[];
};

static side real_side(hunch_faces faces)
{
    return (side){faces, (int)faces_count(faces)};
}

static side free_side(int count)
{
    return (side){0, count};
}

/* Exact if it is below `enough`. Otherwise the search stops early, and the truth may be higher. */
static int wins_up_to(hunch_solver *solver, side mover, side other, int enough);

static int wins(hunch_solver *solver, side mover, side other)
{
    return wins_up_to(solver, mover, other, INT_MAX);
}

/* What a free mover, or at best a real one, wins by splitting off this many faces. */
static int wins_by_free_split(hunch_solver *solver, int count, int smaller, side other)
{
    return count * other.count - wins(solver, other, free_side(smaller)) -
           wins(solver, other, free_side(count - smaller));
}

/* In each search, `best` is a value that the mover is known to reach. */
static int search_free(hunch_solver *solver, int count, side other, int best, int enough)
{
    for (int smaller = count / 2; smaller >= 1 && best < enough; smaller--) {
        int left = count * other.count - wins(solver, other, free_side(smaller));
        left -= wins_up_to(solver, other, free_side(count - smaller), left - best);
        best = MAX(best, left);
    }
    return best;
}

/* The smaller side of a question's split. */
static side smaller_part(hunch_faces yes, side faces)
{
    side part = real_side(faces.faces & yes);
    return 2 * part.count <= faces.count ? part
                                         : (side){faces.faces & ~yes, faces.count - part.count};
}

/* Tries the questions that split off `smaller` faces, until one reaches `goal`. The other side's
 * replies are searched only until they show that a question is no better than the best so far. */
static int search_splits(hunch_solver *solver, side mover, side other, int smaller, int goal,
                         int best)
{
    const hunch_board *board = solver->board;
    const int pairs = mover.count * other.count;
    const int least_for_part = wins(solver, other, free_side(smaller));
    for (size_t i = 0; i < board->question_count && best < goal; i++) {
        side part = smaller_part(board->questions[i].yes, mover);
        if (part.count != smaller)
            continue;
        side rest = {mover.faces ^ part.faces, mover.count - smaller};
        int left = pairs - wins_up_to(solver, other, rest, pairs - least_for_part - best);
        if (left - least_for_part > best) {
            left -= wins_up_to(solver, other, part, left - best);
            best = MAX(best, left);
        }
    }
    return best;
}

static int search_real(hunch_solver *solver, side mover, side other, int best, int enough)
{
    uint64_t sizes = 0;
    for (size_t i = 0; i < solver->board->question_count; i++)
        sizes |= (uint64_t)1 << smaller_part(solver->board->questions[i].yes, mover).count;
    int bounds[MOST_SMALLER + 1] = {0};
    for (int smaller = 1; smaller <= mover.count / 2; smaller++)
        if (sizes >> smaller & 1)
            bounds[smaller] = wins_by_free_split(solver, mover.count, smaller, other);

    for (;;) {
        int likeliest = 0;
        for (int smaller = 1; smaller <= mover.count / 2; smaller++)
            if (bounds[smaller] >= bounds[likeliest])
                likeliest = smaller;
        const int goal = MIN(bounds[likeliest], enough);
        if (best >= goal || solver->status != HUNCH_OK)
            return best;
        best = search_splits(solver, mover, other, likeliest, goal, best);
        bounds[likeliest] = 0;
    }
}

/* Two or three faces that are not twins split in the only way that there is. */
static side simplified(const hunch_solver *solver, side of)
{
    return of.count <= 3 && !(of.faces & solver->twins) ? free_side(of.count) : of;
}

static uint64_t key_word(side of)
{
    return of.faces ? of.faces : (uint64_t)of.count;
}

static int wins_up_to(hunch_solver *solver, side mover, side other, int enough)
{
    if (mover.count == 1 || solver->status != HUNCH_OK)
        return other.count;
    mover = simplified(solver, mover);
    other = simplified(solver, other);
    if (!mover.faces && !other.faces)
        return solver->both_free[mover.count][other.count];

    const memo_key key = {key_word(mover), key_word(other), 2U * !mover.faces + !other.faces};
    const int known = memo_get(&solver->known, key);
    if (known >= 0 && !(known & AT_LEAST))
        return known;
    int value = other.count;
    if (known >= 0)
        value = known ^ AT_LEAST;
    else if (other.faces)
        value = wins_up_to(solver, mover, free_side(other.count), enough);
    if (value >= enough)
        return value;

    value = mover.faces ? search_real(solver, mover, other, value, enough)
                        : search_free(solver, mover.count, other, value, enough);
    const bool is_exact = value < enough;
    if (solver->status == HUNCH_OK && solver->known.count >= solver->budget)
        solver->status = HUNCH_TOO_LARGE;
    if (solver->status == HUNCH_OK)
        solver->status =
            memo_put(&solver->known, key, (unsigned)(is_exact ? value : value | AT_LEAST));
    return value;
}

hunch_status solver_create(hunch_solver **out, const hunch_board *board, size_t budget,
                           hunch_error *error)
{
    hunch_solver *solver = calloc(1, sizeof *solver + board->question_count * sizeof(int));
    if (!solver)
        return FAIL_MEMORY(error);
    solver->board = board;
    solver->budget = budget;
    solver->hopeless_pairs = INT_MAX;
    for (size_t face = 0; face < board->face_count; face++)
        solver->twins |= board_twins(board, face) & ~faces_one(face);
    /* A position depends only on those with fewer faces in all. */
    const int faces = (int)board->face_count;
    for (int total = 2; total <= 2 * faces; total++)
        for (int count = MAX(1, total - faces); count <= MIN(faces, total - 1); count++)
            solver->both_free[count][total - count] = (int16_t)search_free(
                solver, count, free_side(total - count), total - count, INT_MAX);
    *out = solver;
    return HUNCH_OK;
}

hunch_status hunch_solver_new(hunch_solver **out, const hunch_board *board, hunch_error *error)
{
    return solver_create(out, board, MOST_POSITIONS, error);
}

void hunch_solver_free(hunch_solver *solver)
{
    if (solver)
        memo_free(&solver->known);
    free(solver);
}

static void appraise(appraisal *out, hunch_solver *solver, side mover, side other, bool roughly)
{
    *out = (appraisal){.pairs = mover.count * other.count,
                       .best = other.count,
                       .guess = other.count,
                       .questions = solver->values,
                       .is_approximate = roughly};
    for (size_t i = 0; i < solver->board->question_count; i++) {
        side part = smaller_part(solver->board->questions[i].yes, mover);
        side rest = {mover.faces ^ part.faces, mover.count - part.count};
        int *value = &solver->values[i];
        if (part.count == 0)
            *value = NO_SPLIT;
        else if (roughly)
            *value = wins_by_free_split(solver, mover.count, part.count, free_side(other.count));
        else
            *value = out->pairs - wins(solver, other, part) - wins(solver, other, rest);
        out->best = MAX(out->best, *value);
    }
}

/* A search that fills the memory is tried once more if earlier ones had used some of it. */
static hunch_status search_within_budget(appraisal *out, hunch_solver *solver, side mover,
                                         side other)
{
    bool had_all_memory;
    hunch_status status;
    do {
        had_all_memory = solver->known.count == 0;
        appraise(out, solver, mover, other, false);
        status = solver->status;
        solver->status = HUNCH_OK;
        if (status != HUNCH_OK)
            memo_free(&solver->known);
    } while (status == HUNCH_TOO_LARGE && !had_all_memory);
    return status;
}

hunch_status solver_appraise_exactly(appraisal *out, hunch_solver *solver, hunch_faces mine,
                                     hunch_faces theirs, hunch_error *error)
{
    TRY(board_check_position(solver->board, mine, theirs, error));
    hunch_status status = search_within_budget(out, solver, real_side(mine), real_side(theirs));
    if (status == HUNCH_TOO_LARGE)
        return FAIL(error, status,
                    "the board is beyond the solver's budget of %zu positions in 64 MiB; try fewer "
                    "faces",
                    solver->budget);
    return status == HUNCH_OK ? HUNCH_OK : FAIL_MEMORY(error);
}

hunch_status solver_appraise(appraisal *out, hunch_solver *solver, hunch_faces mine,
                             hunch_faces theirs, hunch_error *error)
{
    const side mover = real_side(mine), other = real_side(theirs);
    if (mover.count * other.count < solver->hopeless_pairs) {
        hunch_error cause;
        hunch_status status = solver_appraise_exactly(out, solver, mine, theirs, &cause);
        if (status != HUNCH_TOO_LARGE)
            return status == HUNCH_OK ? HUNCH_OK : FAIL(error, status, "%s", cause.message);
        solver->hopeless_pairs = mover.count * other.count;
    }
    appraise(out, solver, mover, other, true);
    return HUNCH_OK;
}

hunch_status hunch_solver_wins(unsigned *out, hunch_solver *solver, hunch_faces mine,
                               hunch_faces theirs, hunch_error *error)
{
    appraisal values;
    TRY(solver_appraise_exactly(&values, solver, mine, theirs, error));
    *out = (unsigned)values.best;
    return HUNCH_OK;
}

const hunch_board *solver_board(const hunch_solver *solver)
{
    return solver->board;
}

size_t solver_positions(const hunch_solver *solver)
{
    return solver->known.count;
}
