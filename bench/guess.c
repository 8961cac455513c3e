/* bench-guess [THINGS GAMES]: a move of the guesser against exact information gain as one
 * matrix-vector product in OpenBLAS, on one thread; then the games that each wins.
 * bench-guess DECK: a move as a server makes it, on rounds that are taken in turn. */
#include "families.h"
#include "measure.h"

#include "base/memory.h"
#include "base/random.h"
#include "guess/subject.h"

#include <cblas.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { QUESTIONS = 1000, WRONG_PERCENT = 3, SPARE_TURNS = 11, BATCH = 100, PRODUCTS = 51 };

/* For each question, a row of each thing's chance of a yes and a row of their entropies. The
 * weights and sums have room for a batch of games. */
typedef struct baseline {
    int things;
    float *matrix, *weights, *sums;
} baseline;

static baseline baseline_of(const hunch_guesser *guesser)
{
    const size_t things = guesser->thing_count;
    baseline made = {(int)things, array_new(2 * things * QUESTIONS, sizeof(float)),
                     array_new(BATCH * things, sizeof(float)),
                     array_new((size_t)BATCH * 2 * QUESTIONS, sizeof(float))};
    require(made.matrix && made.weights && made.sums, "out of memory");
    float doubt[BELIEFS];
    for (size_t held = 0; held < BELIEFS; held++)
        doubt[held] = (float)entropy_bits(guesser->model.yes[held].of[STYLE_FAITHFUL]);
    for (size_t question = 0; question < QUESTIONS; question++) {
        float *rows = made.matrix + 2 * question * things;
        for (size_t thing = 0; thing < things; thing++) {
            const belief held = column_belief(&guesser->columns[question], thing);
            rows[thing] = guesser->model.yes[held].of[STYLE_FAITHFUL];
            rows[things + thing] = doubt[held];
        }
    }
    return made;
}

/* The product alone, without the weights before it or the logarithms after. */
static double time_baseline(baseline *exact)
{
    double seconds[PRODUCTS];
    for (int thing = 0; thing < exact->things; thing++)
        exact->weights[thing] = 1 / (float)exact->things;
    for (size_t i = 0; i < PRODUCTS; i++) {
        const double start = clock_seconds();
        cblas_sgemv(CblasRowMajor, CblasNoTrans, 2 * QUESTIONS, exact->things, 1, exact->matrix,
                    exact->things, exact->weights, 1, 0, exact->sums, 1);
        seconds[i] = clock_seconds() - start;
    }
    return median(seconds, PRODUCTS);
}

typedef struct trial_game {
    hunch_round *round;
    size_t secret, question; /* the guesser's choice, or HUNCH_NONE once the game is over */
    bool is_won;
} trial_game;

/* Makes any guesses that are due, up to the next question. */
static void advance(trial_game *game)
{
    game->question = HUNCH_NONE;
    while (!game->is_won && !hunch_round_player_won(game->round)) {
        size_t index;
        if (hunch_round_next(game->round, &index) == HUNCH_ASK) {
            game->question = index;
            return;
        }
        game->is_won = index == game->secret;
        hunch_round_reject(game->round, index);
    }
}

static trial_game begin(const hunch_guesser *guesser, uint64_t seed)
{
    hunch_error error;
    trial_game game = {.secret = rng_below(&(rng){seed}, guesser->thing_count)};
    const unsigned turns = (unsigned)log2((double)guesser->thing_count) + SPARE_TURNS;
    require_ok(hunch_round_new(&game.round, guesser, turns, seed, &error), &error);
    advance(&game);
    return game;
}

static void answer(trial_game *game, size_t question)
{
    rng slips = rng_stream(game->round->seed, game->round->turns_used);
    const hunch_answer truth = guesser_answer(game->round->guesser, game->secret, question);
    const bool is_wrong = rng_below(&slips, 100) < WRONG_PERCENT;
    hunch_round_answer(game->round, question, is_wrong ? HUNCH_YES - truth : truth);
    advance(game);
}

typedef struct score {
    double percent_won;
    double seconds; /* all that the games took, over their questions */
} score;

static score play(const hunch_guesser *guesser, size_t games)
{
    size_t won = 0, questions = 0;
    const double start = clock_seconds();
    for (size_t seed = 0; seed < games; seed++) {
        trial_game game = begin(guesser, seed);
        for (; game.question != HUNCH_NONE; questions++)
            answer(&game, game.question);
        won += game.is_won;
        hunch_round_free(game.round);
    }
    return (score){100.0 * (double)won / (double)games,
                   (clock_seconds() - start) / (double)questions};
}

static size_t exact_question(const float *sums, const uint64_t *closed)
{
    size_t best = 0;
    double most = -1;
    for (size_t question = 0; question < QUESTIONS; question++) {
        const double bits = entropy_bits(sums[2 * question]) - sums[2 * question + 1];
        if (!(closed[question / CLOSED_BITS] >> question % CLOSED_BITS & 1) && bits > most) {
            most = bits;
            best = question;
        }
    }
    return best;
}

/* One exact move in each game that goes on, all in one product. Returns how many there were. */
static size_t move_exactly(trial_game *games, baseline *exact)
{
    trial_game *open[BATCH];
    size_t count = 0;
    for (trial_game *game = games; game < games + BATCH; game++) {
        if (game->question == HUNCH_NONE)
            continue;
        float *weights = exact->weights + count * (size_t)exact->things;
        for (int thing = 0; thing < exact->things; thing++)
            weights[thing] = (float)game->round->weights[thing] / (float)game->round->total_weight;
        open[count++] = game;
    }
    cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasTrans, (int)count, 2 * QUESTIONS, exact->things,
                1, exact->weights, exact->things, exact->matrix, exact->things, 0, exact->sums,
                2 * QUESTIONS);
    for (size_t i = 0; i < count; i++)
        answer(open[i],
               exact_question(exact->sums + i * 2 * QUESTIONS, open[i]->round->decided.closed));
    return count;
}

/* The same games, with the same guessing, but each question chosen by the exact scan. */
static double percent_won_exactly(const hunch_guesser *guesser, baseline *exact, size_t games)
{
    size_t won = 0;
    for (size_t first = 0; first < games; first += BATCH) {
        trial_game batch[BATCH];
        for (size_t i = 0; i < BATCH; i++)
            batch[i] = begin(guesser, first + i);
        while (move_exactly(batch, exact) > 0)
            continue;
        for (size_t i = 0; i < BATCH; i++) {
            won += batch[i].is_won;
            hunch_round_free(batch[i].round);
        }
    }
    return 100.0 * (double)won / (double)games;
}

static void compare(size_t things, size_t games)
{
    hunch_error error;
    hunch_deck *deck = families_deck(things, QUESTIONS);
    hunch_guesser *guesser, *plain;
    /* One matrix holds one style of player, so for the wins both sides assume just that. */
    tuning one_style = USUAL_TUNING;
    for (size_t style = 0; style < STYLE_FAITHFUL; style++)
        one_style.style_prior[style] = 0;
    require_ok(hunch_guesser_new(&guesser, deck, &error), &error);
    require_ok(guesser_from_deck(&plain, deck, &one_style, &error), &error);
    baseline exact = baseline_of(plain);

    const double seconds = time_baseline(&exact);
    printf("%zu things by %d questions\n  OpenBLAS  %8.4f ms a move\n", things, QUESTIONS,
           1000 * seconds);
    const kernels *const paths[] = {&PORTABLE_KERNELS, kernels_for_processor()};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        guesser->fast = paths[i];
        const score timed = play(guesser, games / 20);
        printf("  %-9s %8.4f ms a move, %.1f times as fast\n", paths[i]->name, 1000 * timed.seconds,
               seconds / timed.seconds);
    }
    fflush(stdout);
    printf("  won of %zu games: %.1f%% by the exact scan, ", games,
           percent_won_exactly(plain, &exact, games));
    printf("%.1f%% by the guesser, ", play(plain, games).percent_won);
    printf("%.1f%% with all its styles\n", play(guesser, games).percent_won);

    free(exact.matrix);
    free(exact.weights);
    free(exact.sums);
    hunch_guesser_free(plain);
    hunch_guesser_free(guesser);
    hunch_deck_free(deck);
}

typedef struct served_game {
    hunch_round *round;
    hunch_prompt prompt;
    size_t index;
} served_game;

static void serve_move(served_game *game, const hunch_guesser *guesser, rng *generator,
                       buffer *wording)
{
    hunch_error error;
    if (!game->round || hunch_round_player_won(game->round) || game->prompt == HUNCH_STUMPED) {
        hunch_round_free(game->round);
        require_ok(hunch_round_new(&game->round, guesser, USUAL_TURNS, rng_next(generator), &error),
                   &error);
    } else if (game->prompt == HUNCH_ASK) {
        hunch_round_answer(game->round, game->index,
                           rng_below(generator, 3) ? HUNCH_NO : HUNCH_YES);
    } else {
        hunch_round_reject(game->round, game->index);
    }
    game->prompt = hunch_round_next(game->round, &game->index);
    hunch_round_confidence(game->round);
    buffer_resize(wording, 0);
    if (game->prompt == HUNCH_ASK)
        subject_add_wording(wording, game->round, game->index);
}

static void serve(const char *path)
{
    enum { ROUNDS = 200, MOVES = 100000 };
    hunch_error error;
    hunch_deck *deck = read_deck(path);
    hunch_guesser *guesser;
    require_ok(hunch_guesser_new(&guesser, deck, &error), &error);
    served_game games[ROUNDS] = {0};
    buffer wording = {0};
    rng generator = {1};
    const double start = clock_seconds();
    for (size_t move = 0; move < MOVES; move++)
        serve_move(&games[move % ROUNDS], guesser, &generator, &wording);
    printf("%.1f microseconds a move, in %d rounds of %zu KB\n",
           1e6 * (clock_seconds() - start) / MOVES, ROUNDS, round_size(games[0].round) / 1000);
    for (size_t i = 0; i < ROUNDS; i++)
        hunch_round_free(games[i].round);
    buffer_free(&wording);
    hunch_guesser_free(guesser);
    hunch_deck_free(deck);
}

int main(int count, char **arguments)
{
    require(count <= 3, "usage: bench-guess [THINGS GAMES | DECK]");
    if (count == 2) {
        serve(arguments[1]);
        return 0;
    }
    openblas_set_num_threads(1);
    printf("OpenBLAS uses its %s kernels.\n", openblas_get_corename());
    if (count == 3) {
        const size_t batches = strtoul(arguments[2], NULL, 10) / BATCH;
        compare(strtoul(arguments[1], NULL, 10), MAX(batches, 1) * BATCH);
    } else {
        compare(1000, 20000);
        compare(100000, 4000);
    }
    return 0;
}
