/* The answer model: how likely a player of each style is to give each answer, for each belief.
 *
 * A belief is one byte. Its stance is what the cell's own answers say. Its level is the log-odds
 * of a yes from a stranger to the deck, with all that the rest of the deck suggests. */
#ifndef GUESS_MODEL_H
#define GUESS_MODEL_H

#include "deck/cell.h"
#include "guess/kernels.h"
#include "guess/tuning.h"

enum {
    LEVELS = 32,
    BELIEFS = 256,
    UNIT = 1 << 12 /* a chance of 1, or one bit */
};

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

typedef struct model {
    by_style yes[BELIEFS];
    by_style likelihood[HUNCH_YES + 1][BELIEFS];
    float level_chance[LEVELS];
    float log_odds[UNIT + 1];   /* by chance, and finite at both ends */
    uint16_t entropy[UNIT + 1]; /* by chance */
    uint8_t shade[BELIEFS];     /* a belief in four bits */
    palette shades;
} model;

void model_init(model *out, const tuning *tuned);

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

/* Levels are evenly spaced log-odds. */
#define LOWEST_LOG_ODDS (-7.0F)
#define LEVEL_STEP 0.38F

static inline unsigned level_of_log_odds(float log_odds)
{
    const float level = (log_odds - LOWEST_LOG_ODDS) / LEVEL_STEP + 0.5F;
    return level <= 0 ? 0 : level >= LEVELS ? LEVELS - 1 : (unsigned)(int)level;
}

/* `chance` is from 0 to 1. */
static inline float model_log_odds(const model *tables, float chance)
{
    return tables->log_odds[(int)(chance * UNIT + 0.5F)];
}

/* The belief in a cell that was expected to be yes with `chance`, as firmly as `answers` would
 * make it, and then had `lessons`. */
belief belief_after_lessons(cell base, cell lessons, float chance, float answers);

/* What the deck would answer, or HUNCH_UNKNOWN. */
hunch_answer belief_answer(belief held);

float chance_of_log_odds(float log_odds);

/* The entropy of a yes-or-no event, in bits. */
double entropy_bits(double chance);

#endif
