#include "guess/model.h"

#include "base/memory.h"

#include <math.h>

/* Keeps the log-odds of a cell on which everything agrees finite. */
static const float LEAST_CHANCE = 0.01F;

/* Against lessons, an answer in the base counts this many times, so that no one lesson turns it. */
enum { BASE_WEIGHT = 4 };

float chance_of_log_odds(float log_odds)
{
    return 1 / (1 + expf(-log_odds));
}

double entropy_bits(double chance)
{
    if (chance <= 0 || chance >= 1)
        return 0;
    return -chance * log2(chance) - (1 - chance) * log2(1 - chance);
}

/* No answer is impossible, so none rules a thing out. People overlook a trait that a thing has far
 * more often than they see one that it lacks, hence the two rates. */
static by_style chances_of_yes(belief held, const tuning *tuned)
{
    const float log_odds = LOWEST_LOG_ODDS + LEVEL_STEP * (float)belief_level(held);
    const float range = 1 - tuned->yes_against_deck - tuned->no_against_deck;
    const float *faithful = tuned->faithful_yes;
    by_style yes;
    for (size_t style = 0; style < STYLE_FAITHFUL; style++)
        yes.of[style] = tuned->yes_against_deck +
                        range * chance_of_log_odds(log_odds + tuned->style_shift[style]);
    yes.of[STYLE_FAITHFUL] = belief_stance(held) <= STANCE_YES
                                 ? faithful[belief_stance(held)]
                                 : faithful[HUNCH_NO] + (faithful[HUNCH_YES] - faithful[HUNCH_NO]) *
                                                            chance_of_log_odds(log_odds);
    return yes;
}

static float likelihood(hunch_answer answer, belief held, float yes, const tuning *tuned)
{
    if (answer == HUNCH_UNKNOWN)
        return 1;
    const float meant = (float)cell_from_answer(answer).yes / CELL_YES;
    const bool hedges = answer == HUNCH_PROBABLY || answer == HUNCH_PROBABLY_NOT;
    const bool is_doubtful = belief_stance(held) > STANCE_NO && belief_stance(held) < STANCE_YES;
    const bool agrees = !answers_disagree(answer, belief_answer(held));
    return (meant * yes + (1 - meant) * (1 - yes)) *
           (hedges && is_doubtful && agrees ? tuned->hedge_odds : 1);
}

/* Shades are evenly spaced in angle, which is finer near a sure yes or no. */
static void mix_palette(model *out, const tuning *tuned)
{
    const double least = asin(sqrt(0.015)), step = (asin(sqrt(0.93)) - least) / (SHADES - 1);
    for (unsigned shade = 0; shade < SHADES; shade++) {
        out->shades.yes[shade] = (uint8_t)lround(pow(sin(least + step * shade), 2) * SHADE_UNIT);
        out->shades.doubt[shade] =
            (uint8_t)lround(entropy_bits((double)out->shades.yes[shade] / SHADE_UNIT) * SHADE_UNIT);
    }
    for (unsigned held = 0; held < BELIEFS; held++) {
        double yes = 0, whole = 0;
        for (size_t style = 0; style < STYLES; style++) {
            yes += tuned->style_prior[style] * out->yes[held].of[style];
            whole += tuned->style_prior[style];
        }
        const long shade = lround((asin(sqrt(yes / whole)) - least) / step);
        out->shade[held] = (uint8_t)MAX(0, MIN(shade, SHADES - 1));
    }
}

void model_init(model *out, const tuning *tuned)
{
    for (unsigned held = 0; held < BELIEFS; held++) {
        out->yes[held] = chances_of_yes((belief)held, tuned);
        for (hunch_answer answer = HUNCH_NO; answer <= HUNCH_YES; answer++)
            for (size_t style = 0; style < STYLES; style++)
                out->likelihood[answer][held].of[style] =
                    likelihood(answer, (belief)held, out->yes[held].of[style], tuned);
    }
    for (unsigned level = 0; level < LEVELS; level++)
        out->level_chance[level] = chance_of_log_odds(LOWEST_LOG_ODDS + LEVEL_STEP * (float)level);
    for (unsigned parts = 0; parts <= UNIT; parts++) {
        const float chance = LEAST_CHANCE + (1 - 2 * LEAST_CHANCE) * (float)parts / UNIT;
        out->log_odds[parts] = logf(chance / (1 - chance));
        out->entropy[parts] = (uint16_t)lround(entropy_bits((double)parts / UNIT) * UNIT);
    }
    mix_palette(out, tuned);
}

static stance stance_of(cell base, cell lessons)
{
    if (base.answers > 0) {
        for (int i = 0; i < BASE_WEIGHT; i++)
            lessons = cell_add(lessons, base);
        return (stance)cell_answer(lessons);
    }
    if (lessons.answers == 0)
        return STANCE_UNKNOWN;
    const hunch_answer heard = cell_answer(lessons);
    return heard == HUNCH_UNKNOWN  ? STANCE_MAYBE
           : heard < HUNCH_UNKNOWN ? STANCE_HEARD_NO
                                   : STANCE_HEARD_YES;
}

belief belief_after_lessons(cell base, cell lessons, float chance, float answers)
{
    const float yes = answers * chance + (float)lessons.yes / CELL_YES;
    const float no =
        answers * (1 - chance) + (float)(lessons.answers * CELL_YES - lessons.yes) / CELL_YES;
    return belief_of(stance_of(base, lessons), level_of_log_odds(logf(yes / no)));
}

hunch_answer belief_answer(belief held)
{
    switch (belief_stance(held)) {
    case STANCE_HEARD_NO:
        return HUNCH_NO;
    case STANCE_HEARD_YES:
        return HUNCH_YES;
    case STANCE_UNKNOWN:
        return HUNCH_UNKNOWN;
    default:
        return (hunch_answer)belief_stance(held);
    }
}
