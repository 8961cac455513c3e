/* A belief is one byte. Its stance is what the cell's own answers say. Its level is the log-odds
 * of a yes from a stranger to the deck, with all that the rest of the deck suggests.
 *
 * The tests here use neither branches nor tables, so that loops over them vectorize. */
#ifndef GUESS_STANCE_H
#define GUESS_STANCE_H

#include "guess/tuning.h"

enum { LEVELS = 32, BELIEFS = 256, QUARTERS = 4 };

/* From STANCE_NO to STANCE_YES they match hunch_answer. The last three have no word of the base. */
typedef enum stance {
    STANCE_NO,
    STANCE_PROBABLY_NOT,
    STANCE_MAYBE,
    STANCE_PROBABLY,
    STANCE_YES,
    STANCE_HEARD_NO,
    STANCE_HEARD_YES,
    STANCE_UNKNOWN,
    STANCES
} stance;

typedef uint8_t belief;

typedef struct by_style {
    float of[STYLES];
} by_style;

/* The order of the additions decides how they round, so it must stay. */
static inline float sum_of_styles(by_style each)
{
    _Static_assert(STYLES == 4, "the sum names each style");
    return (each.of[0] + each.of[1]) + (each.of[2] + each.of[3]);
}

static inline belief belief_of(stance held, unsigned level)
{
    return (belief)((unsigned)held * LEVELS + level);
}

static inline stance belief_stance(belief held)
{
    return (stance)(held / LEVELS);
}

static inline unsigned belief_level(belief held)
{
    return held % LEVELS;
}

/* By the base's word alone: yes and probably lean one way, and no and probably not the other. */
static inline bool belief_leans(belief held, bool to_yes)
{
    return (uint8_t)(held - (to_yes ? STANCE_PROBABLY * LEVELS : 0)) < 2 * LEVELS;
}

/* How much of a yes it is. A stance that the base does not give counts as half. */
static inline uint8_t belief_quarters(belief held)
{
    const uint8_t said = held / LEVELS;
    return said > STANCE_YES ? QUARTERS / 2 : said;
}

/* Whether belief_answer is a yes or a probably. */
static inline bool belief_says_yes(belief held)
{
    return belief_leans(held, true) | ((uint8_t)(held - STANCE_HEARD_YES * LEVELS) < LEVELS);
}

/* Levels are evenly spaced log-odds. */
#define LOWEST_LOG_ODDS (-7.0F)
#define LEVEL_STEP 0.38F

static inline unsigned level_of_log_odds(float log_odds)
{
    const float level = (log_odds - LOWEST_LOG_ODDS) / LEVEL_STEP + 0.5F;
    const float raised = level > 0 ? level : 0;
    return (unsigned)(int)(raised < LEVELS - 1 ? raised : LEVELS - 1);
}

#endif
