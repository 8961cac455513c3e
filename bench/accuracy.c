/* bench-accuracy RATERS.csv SURVEY.csv PLAYERS.csv [RUNS]: the games won in each of the cases, and
 * how often a guess is right at each confidence, on the things that the tuning was chosen on and on
 * those held out. Then the held-out games won without each idea in turn. */
#include "cases.h"
#include "measure.h"

#include "base/memory.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { IDEAS = 11 };

static const char *leave_out(tuning *tuned, int idea)
{
    switch (idea) {
    case 0:
        tuned->related_share = 1;
        return "similar things";
    case 1:
        tuned->related_share = 0;
        return "related questions";
    case 2:
        tuned->prediction_answers = tuned->prediction_pull = 0;
        return "either prediction";
    case 3:
        tuned->lean_correction = 0;
        tuned->no_against_deck = tuned->yes_against_deck =
            (tuned->no_against_deck + tuned->yes_against_deck) / 2;
        return "lopsided noise";
    case 4:
        tuned->dissent_shrink = tuned->dissent_lift = tuned->dissent_penalty = 0;
        return "raters' dissent";
    case 5:
        tuned->style_prior[STYLE_STRICT] = tuned->style_prior[STYLE_LENIENT] = 0;
        tuned->style_prior[STYLE_FAITHFUL] = 0;
        return "styles";
    case 6:
        tuned->shift_spread = tuned->slope_spread = tuned->settling = 0;
        return "learning questions";
    case 7:
        tuned->lent_share = 0;
        return "lenders";
    case 8:
        tuned->game_gain = 0;
        tuned->taught_prior = 1;
        return "the prior";
    case 9:
        tuned->win_bits = 0;
        return "the endgame";
    default:
        tuned->skips_implied = false;
        return "skipping the implied";
    }
}

enum { CASES = 7 };

static const tally *case_of(const results *found, size_t index)
{
    const tally *const cases[CASES] = {&found->raters, &found->thinned, &found->players,
                                       &found->learn,  &found->teach,   &found->known,
                                       &found->steady};
    return cases[index];
}

/* Of the runs' percentages. */
typedef struct spread {
    double count, sum, squares;
} spread;

static void add_run(spread *out, const tally *before, const tally *after)
{
    const tally run = {after->games - before->games, after->won - before->won};
    if (run.games == 0)
        return;
    out->count++;
    out->sum += percent_won(&run);
    out->squares += percent_won(&run) * percent_won(&run);
}

static double standard_error(spread runs)
{
    const double variance = (runs.squares - runs.sum * runs.sum / runs.count) / (runs.count - 1);
    return sqrt(MAX(variance, 0) / runs.count);
}

typedef struct trial {
    results parts[PARTS];
    spread runs[PARTS][CASES];
} trial;

static trial try_tuning(const data_sets *data, const tuning *tuned, uint64_t runs)
{
    trial made = {0};
    for (uint64_t seed = 0; seed < runs; seed++) {
        const trial before = made;
        play_cases(made.parts, data, tuned, seed);
        for (size_t part = 0; part < PARTS; part++)
            for (size_t i = 0; i < CASES; i++)
                add_run(&made.runs[part][i], case_of(&before.parts[part], i),
                        case_of(&made.parts[part], i));
    }
    return made;
}

/* With the standard error over the runs. */
static void report_part(const char *name, const trial *made, size_t part)
{
    printf("| %s |", name);
    for (size_t i = 0; i < CASES; i++)
        printf(" %.1f ± %.1f |", percent_won(case_of(&made->parts[part], i)),
               standard_error(made->runs[part][i]));
    puts("");
    fflush(stdout);
}

static void report_confidence(const char *name, const results *found)
{
    const tally *cases[] = {&found->raters, &found->thinned, &found->players,
                            &found->learn,  &found->teach,   &found->steady};
    printf("\n| confidence, %s | guesses | right | raters | thinned | players | learn | teach | "
           "steady |\n",
           name);
    for (size_t band = 0; band < BANDS; band++) {
        size_t guesses = 0, right = 0;
        for (size_t i = 0; i < COUNT_OF(cases); i++) {
            guesses += cases[i]->guesses[band];
            right += cases[i]->right[band];
        }
        printf("| %zu-%zu%% | %zu | %.0f%% |", 10 * band, 10 * band + 10, guesses,
               guesses ? 100.0 * (double)right / (double)guesses : 0);
        for (size_t i = 0; i < COUNT_OF(cases); i++)
            printf(cases[i]->guesses[band] ? " %.0f%% |" : " |",
                   100.0 * (double)cases[i]->right[band] / (double)cases[i]->guesses[band]);
        puts("");
    }
}

int main(int count, char **arguments)
{
    require(count == 4 || count == 5,
            "usage: bench-accuracy RATERS.csv SURVEY.csv PLAYERS.csv [RUNS]");
    const data_sets data = read_data_sets(arguments[1], arguments[2], arguments[3]);
    const uint64_t runs = count == 5 ? strtoul(arguments[4], NULL, 10) : 40;
    require(runs >= 4, "the noise takes four runs to measure");
    const trial whole = try_tuning(&data, &USUAL_TUNING, runs);
    puts("| things | raters | thinned | players | learn | teach | known | steady |");
    report_part("tuned on", &whole, TUNED_ON);
    report_part("held out", &whole, HELD_OUT);
    report_confidence("tuned on", &whole.parts[TUNED_ON]);
    report_confidence("held out", &whole.parts[HELD_OUT]);
    puts("\n| held out, without | raters | thinned | players | learn | teach | known | steady |");
    for (int idea = 0; idea < IDEAS; idea++) {
        tuning tuned = USUAL_TUNING;
        const char *name = leave_out(&tuned, idea);
        const trial made = try_tuning(&data, &tuned, runs);
        report_part(name, &made, HELD_OUT);
    }
    return 0;
}
