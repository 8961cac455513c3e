/* bench-guess [THINGS GAMES]: a move of the guesser against exact information gain as one
 * matrix-vector product in OpenBLAS, on one thread and the same games. */
#include "families.h"
#include "measure.h"

#include "base/memory.h"
#include "base/random.h"
#include "guess/round.h"

#include <cblas.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { QUESTIONS = 1000, WRONG_PERCENT = 3, SPARE_TURNS = 11 };

/* For each question, a row of each thing's chance of a yes and a row of their entropies. */
typedef struct baseline {
    int things;
    float *matrix, *weights, *sums;
} baseline;

static baseline baseline_of(const hunch_guesser *guesser)
{
    const size_t things = guesser->thing_count;
    baseline made = {(int)things, array_new(2 * QUESTIONS * things, sizeof(float)),
                     array_new(things, sizeof(float)), array_new(2 * QUESTIONS, sizeof(float))};
    require(made.matrix && made.weights && made.sums, "out of memory");
    float doubt[BELIEFS];
    for (size_t held = 0; held < BELIEFS; held++)
        doubt[held] = (float)entropy_bits(guesser->model.yes[held].of[STYLE_FAITHFUL]);
    for (size_t question = 0; question < QUESTIONS; question++) {
        float *rows = made.matrix + 2 * question * things;
        for (size_t thing = 0; thing < things; thing++) {
            const belief held = guesser->columns[question].beliefs[thing];
            rows[thing] = guesser->model.yes[held].of[STYLE_FAITHFUL];
            rows[things + thing] = doubt[held];
        }
    }
    return made;
}

static size_t baseline_question(baseline *exact, const bool *asked)
{
    cblas_sgemv(CblasRowMajor, CblasNoTrans, 2 * QUESTIONS, exact->things, 1, exact->matrix,
                exact->things, exact->weights, 1, 0, exact->sums, 1);
    size_t best = 0;
    float most = -1;
    for (size_t question = 0; question < QUESTIONS; question++) {
        const float yes = exact->sums[2 * question];
        const float bits =
            -yes * log2f(yes) - (1 - yes) * log2f(1 - yes) - exact->sums[2 * question + 1];
        if (!asked[question] && bits > most) {
            most = bits;
            best = question;
        }
    }
    return best;
}

typedef struct score {
    size_t won, questions;
    double seconds; /* on the moves that ended in a question */
} score;

/* With `exact`, that chooses the questions and only it is timed. The round still keeps the weights
 * and makes the guesses. Without, the time is for taking in an answer and choosing what follows. */
static void play(score *out, const hunch_guesser *guesser, baseline *exact, uint64_t game)
{
    hunch_error error;
    hunch_round *round;
    const size_t things = guesser->thing_count, secret = rng_below(&(rng){game}, things);
    double start = clock_seconds();
    require_ok(hunch_round_new(&round, guesser, (unsigned)log2((double)things) + SPARE_TURNS, game,
                               &error),
               &error);
    while (!hunch_round_player_won(round)) {
        size_t index;
        if (hunch_round_next(round, &index) != HUNCH_ASK) {
            out->won += index == secret;
            if (index == secret)
                break;
            start = clock_seconds();
            hunch_round_reject(round, index);
            continue;
        }
        if (exact) {
            for (size_t thing = 0; thing < things; thing++)
                exact->weights[thing] = (float)round->weights[thing] / (float)round->total_weight;
            start = clock_seconds();
            index = baseline_question(exact, round->asked);
        }
        out->seconds += clock_seconds() - start;
        out->questions++;
        rng slips = rng_stream(game, round->turns_used);
        const hunch_answer truth = cell_answer(deck_cell(guesser->deck, secret, index));
        start = clock_seconds();
        hunch_round_answer(round, index,
                           rng_below(&slips, 100) < WRONG_PERCENT ? HUNCH_YES - truth : truth);
    }
    hunch_round_free(round);
}

static double report(const char *name, const hunch_guesser *guesser, baseline *exact, size_t games,
                     double baseline_seconds)
{
    score played = {0};
    for (size_t game = 0; game < games; game++)
        play(&played, guesser, exact, game);
    const double seconds = played.seconds / (double)played.questions;
    printf("  %-22s %9.4f ms a move, won %5.1f%%", name, 1000 * seconds,
           100.0 * (double)played.won / (double)games);
    printf(exact ? "\n" : ", %.1f times as fast\n", baseline_seconds / seconds);
    return seconds;
}

static void compare(size_t things, size_t games)
{
    hunch_error error;
    hunch_deck *deck = families_deck(things, QUESTIONS);
    hunch_guesser *guesser;
    /* One matrix holds one style of player, so both sides of the comparison assume just that. */
    tuning one_style = USUAL_TUNING;
    for (size_t style = 0; style < STYLE_FAITHFUL; style++)
        one_style.style_prior[style] = 0;
    require_ok(guesser_from_deck(&guesser, deck, &one_style, &error), &error);
    printf("%zu things by %d questions, %zu games\n", things, QUESTIONS, games);
    baseline exact = baseline_of(guesser);
    const double seconds = report("OpenBLAS, one style", guesser, &exact, games, 0);
    free(exact.matrix);
    free(exact.weights);
    free(exact.sums);
    report("Hunch, one style", guesser, NULL, games, seconds);
    hunch_guesser_free(guesser);
    require_ok(hunch_guesser_new(&guesser, deck, &error), &error);
    report(guesser->fast->name, guesser, NULL, games, seconds);
    guesser->fast = &PORTABLE_KERNELS;
    report(guesser->fast->name, guesser, NULL, games, seconds);
    hunch_guesser_free(guesser);
    hunch_deck_free(deck);
}

int main(int count, char **arguments)
{
    openblas_set_num_threads(1);
    printf("OpenBLAS uses its %s kernels.\n", openblas_get_corename());
    if (count == 3) {
        compare(strtoul(arguments[1], NULL, 10), strtoul(arguments[2], NULL, 10));
    } else {
        compare(1000, 5000);
        compare(100000, 500);
    }
    return 0;
}
