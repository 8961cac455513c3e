/* bench-accuracy RATERS.csv SURVEY.csv PLAYERS.csv [RUNS]: the games won in each of the cases, with
 * every idea and then without each in turn, and how often a guess is right at each confidence. */
#include "cases.h"
#include "measure.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>

enum { IDEAS = 10 };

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
        tuned->dissent_shrink = tuned->dissent_penalty = 0;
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
    default:
        tuned->skips_implied = false;
        return "skipping the implied";
    }
}

static results report(const char *name, const data_sets *data, const tuning *tuned, uint64_t runs)
{
    results found = {0};
    for (uint64_t seed = 0; seed < runs; seed++)
        play_cases(&found, data, tuned, seed);
    printf("| %s | %.1f | %.1f | %.1f | %.1f | %.1f | %.1f |\n", name, percent_won(&found.raters),
           percent_won(&found.players), percent_won(&found.learn), percent_won(&found.teach),
           percent_won(&found.known), percent_won(&found.steady));
    fflush(stdout);
    return found;
}

static void report_confidence(const results *found)
{
    const tally *cases[] = {&found->raters, &found->players, &found->learn, &found->teach,
                            &found->steady};
    puts("\n| confidence | guesses | right | raters | players | learn | teach | steady |");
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
    const uint64_t runs = count == 5 ? strtoul(arguments[4], NULL, 10) : 10;
    puts("| without | raters | players | learn | teach | known | steady |");
    const results whole = report("nothing", &data, &USUAL_TUNING, runs);
    for (int idea = 0; idea < IDEAS; idea++) {
        tuning tuned = USUAL_TUNING;
        const char *name = leave_out(&tuned, idea);
        report(name, &data, &tuned, runs);
    }
    report_confidence(&whole);
    return 0;
}
