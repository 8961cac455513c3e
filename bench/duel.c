/* bench-duel [BOARD.csv]: the solver against the plain memoised recurrence, on that board or a
 * random one of 24 by 15, then the solver alone on larger random boards. Both value every opening.
 */
#include "measure.h"

#include "base/memory.h"
#include "base/random.h"
#include "duel/solver.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

enum { SOLVER_RUNS = 21, BOARDS = 100 };

typedef struct plain_entry {
    hunch_faces mine, theirs;
    int wins;
} plain_entry;

/* A flat table that doubles, so that the baseline is not slowed by a poor one. */
typedef struct plain {
    const hunch_board *board;
    plain_entry *entries;
    size_t count, slots;
} plain;

static plain_entry *plain_slot(const plain *table, hunch_faces mine, hunch_faces theirs)
{
    uint64_t hash = mine * 0x9E3779B97F4A7C15U + theirs * 0xBF58476D1CE4E5B9U;
    for (size_t slot = (size_t)(hash >> 32);; slot++) {
        plain_entry *entry = &table->entries[slot & (table->slots - 1)];
        if (!entry->mine || (entry->mine == mine && entry->theirs == theirs))
            return entry;
    }
}

static void plain_grow(plain *table)
{
    const plain old = *table;
    table->slots = old.slots ? 2 * old.slots : 1024;
    table->entries = calloc(table->slots, sizeof *table->entries);
    require(table->entries, "out of memory");
    for (size_t slot = 0; slot < old.slots; slot++)
        if (old.entries[slot].mine)
            *plain_slot(table, old.entries[slot].mine, old.entries[slot].theirs) =
                old.entries[slot];
    free(old.entries);
}

static int plain_wins(plain *table, hunch_faces mine, hunch_faces theirs)
{
    const plain_entry *known = plain_slot(table, mine, theirs);
    if (known->mine)
        return known->wins;
    int best = (int)faces_count(theirs), pairs = best * (int)faces_count(mine);
    for (size_t question = 0; question < table->board->question_count; question++) {
        hunch_faces yes = mine & table->board->questions[question].yes;
        if (yes == 0 || yes == mine)
            continue;
        int value = pairs - plain_wins(table, theirs, yes) - plain_wins(table, theirs, mine ^ yes);
        best = value > best ? value : best;
    }
    if (++table->count > table->slots / 2)
        plain_grow(table);
    *plain_slot(table, mine, theirs) = (plain_entry){mine, theirs, best};
    return best;
}

typedef struct solved {
    int wins; /* -1 beyond the budget */
    size_t positions;
    double seconds;
} solved;

static solved solve_plainly(const hunch_board *board)
{
    const double start = clock_seconds();
    plain table = {.board = board};
    plain_grow(&table);
    int wins = plain_wins(&table, hunch_board_faces(board), hunch_board_faces(board));
    free(table.entries);
    return (solved){wins, table.count, clock_seconds() - start};
}

static solved solve(const hunch_board *board)
{
    const double start = clock_seconds();
    const hunch_faces all = hunch_board_faces(board);
    hunch_error error;
    hunch_solver *solver;
    appraisal values;
    require_ok(hunch_solver_new(&solver, board, &error), &error);
    bool fits = solver_appraise_exactly(&values, solver, all, all, &error) == HUNCH_OK;
    solved result = {fits ? values.best : -1, solver_positions(solver)};
    hunch_solver_free(solver);
    result.seconds = clock_seconds() - start;
    return result;
}

static solved solve_repeatedly(const hunch_board *board)
{
    double seconds[SOLVER_RUNS];
    solved result = {0};
    for (size_t run = 0; run < SOLVER_RUNS; run++) {
        result = solve(board);
        seconds[run] = result.seconds;
    }
    result.seconds = median(seconds, SOLVER_RUNS);
    return result;
}

/* Each trait is held by a quarter of the faces. */
static hunch_board *random_board(size_t faces, size_t questions, uint64_t seed)
{
    rng generator = rng_stream(seed, faces);
    hunch_error error;
    hunch_board *board;
    require_ok(board_create(&board, faces, questions, &error), &error);
    for (size_t i = 0; i < questions; i++)
        while (faces_count(board->questions[i].yes) < faces / 4)
            board->questions[i].yes |= faces_one(rng_below(&generator, faces));
    return board;
}

static hunch_board *board_from_file(const char *path)
{
    hunch_error error;
    hunch_deck *deck = read_deck(path);
    hunch_board *board;
    require_ok(hunch_board_new(&board, deck, 0, 1, &error), &error);
    hunch_deck_free(deck);
    return board;
}

static double peak_mib(void)
{
    struct rusage used;
    getrusage(RUSAGE_SELF, &used);
    return (double)used.ru_maxrss / 1024;
}

static void solve_many(size_t faces, size_t questions)
{
    size_t within = 0, most = 0;
    double slowest = 0;
    for (uint64_t seed = 0; seed < BOARDS; seed++) {
        hunch_board *board = random_board(faces, questions, seed);
        const solved result = solve(board);
        within += result.wins >= 0;
        most = MAX(most, result.positions);
        slowest = MAX(slowest, result.seconds);
        hunch_board_free(board);
    }
    printf("%zu by %zu: %zu of %d random boards within the budget; at most %zu positions, "
           "%.0f ms; process peak %.1f MiB\n",
           faces, questions, within, BOARDS, most, slowest * 1000, peak_mib());
}

int main(int count, char **arguments)
{
    require(count <= 2, "usage: bench-duel [BOARD.csv]");
    hunch_board *board = count == 2 ? board_from_file(arguments[1]) : random_board(24, 15, 1);
    const solved ours = solve_repeatedly(board);
    printf("%zu by %zu: solver %.2f ms, %zu positions; process peak %.1f MiB\n", board->face_count,
           board->question_count, ours.seconds * 1000, ours.positions, peak_mib());
    solve_many(48, 24);

    /* Last, since its memory would hide the solver's peak. */
    const solved theirs = solve_plainly(board);
    require(ours.wins == theirs.wins, "the two disagree");
    printf("%zu by %zu: plain recurrence %.0f ms, %zu positions; the solver is %.0f times faster\n",
           board->face_count, board->question_count, theirs.seconds * 1000, theirs.positions,
           theirs.seconds / ours.seconds);
    hunch_board_free(board);
    return 0;
}
