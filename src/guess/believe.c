#include "guess/believe.h"

#include "base/memory.h"
#include "guess/recall.h"

#include <math.h>
#include <string.h>

/* A deck of this size has few truly similar things, and its predictions count half. */
enum { FEW_THINGS = 30 };

/* How a column's known cells behave. */
typedef struct habits {
    float mean;
    float erratic; /* the part of its variance that the predictions miss */
    float dissent; /* the part that lies between the raters of one cell */
} habits;

static habits habits_of(const studied_question *column, const cell *base, const float *predicted,
                        size_t things)
{
    float variance = 0, missed = 0, dissent = 0;
    for (size_t thing = 0; thing < things; thing++) {
        if (base[thing].answers == 0)
            continue;
        const float share = cell_share(base[thing]), answers = (float)base[thing].answers;
        variance += (share - column->mean) * (share - column->mean);
        missed += (share - predicted[thing]) * (share - predicted[thing]);
        if (answers > 1)
            dissent += share * (1 - share) * answers / (answers - 1);
    }
    /* The small terms stand in for the variance of a column that has none. */
    const float known = (float)MAX(column->known, 1), mean = column->mean;
    return (habits){.mean = mean,
                    .erratic = MIN(missed / (variance + 0.002F * known), 1.2F),
                    .dissent = MIN(dissent / known / (mean * (1 - mean) + 0.001F), 1.0F)};
}

/* Turns the predictions in `values` into log-odds for the cells that the base knows. */
static void blend(float *restrict values, const hunch_guesser *guesser, const cell *base,
                  size_t count, habits column)
{
    const tuning *tuned = guesser->tuned;
    const float things = (float)guesser->base.thing_count, grounds = things / (things + FEW_THINGS);
    const float trust =
        grounds * tuned->prediction_answers * expf(tuned->erratic_boost * (column.erratic - 0.5F));
    const float shrink = tuned->dissent_shrink * column.dissent;
    const float shift =
        tuned->shift - tuned->lean_correction * column.mean + tuned->dissent_lift * column.dissent;
    for (size_t thing = 0; thing < count; thing++) {
        if (base[thing].answers == 0)
            continue;
        const float blended = ((float)base[thing].yes / CELL_YES + trust * values[thing]) /
                              ((float)base[thing].answers + trust);
        const float chance = blended + shrink * (column.mean - blended);
        values[thing] =
            tuned->sharpness * model_log_odds(&guesser->model, chance) +
            grounds * tuned->prediction_pull * model_log_odds(&guesser->model, values[thing]) +
            shift;
    }
}

/* A column's cells for all the things of the base, or for just those of which anything is known. */
typedef struct column_cells {
    const cell *base, *lessons, *sway;
    size_t count;
    const cell *taught; /* the sway of the things after the base's */
    size_t taught_count;
    uint32_t sway_unit;
} column_cells;

static uint32_t parts_of_yes(cell counted)
{
    return counted.answers ? (uint32_t)(int32_t)(cell_share(counted) * UNIT) : 0;
}

typedef struct average {
    uint64_t sum, known; /* in parts of the sway's unit */
} average;

static void add_lesson_cell(average *total, cell sway, uint32_t unit)
{
    total->sum += (uint64_t)parts_of_yes(sway) * MIN(sway.answers, unit);
    total->known += MIN(sway.answers, unit);
}

/* The average cell, counting one of 50% too. The sum is whole, so the order of things is moot. */
static float usual_chance(const column_cells *cells)
{
    const uint32_t unit = cells->sway_unit;
    average of_base = {UNIT / 2, 1}, of_lessons = {0};
    for (size_t i = 0; i < cells->count; i++) {
        of_base.sum += parts_of_yes(cells->base[i]);
        of_base.known += cells->base[i].answers > 0;
        if (cells->lessons[i].answers > 0 && cells->base[i].answers == 0)
            add_lesson_cell(&of_lessons, cells->sway[i], unit);
    }
    for (size_t i = 0; i < cells->taught_count; i++)
        add_lesson_cell(&of_lessons, cells->taught[i], unit);
    return (float)(of_base.sum * unit + of_lessons.sum) / UNIT /
           (float)(of_base.known * unit + of_lessons.known);
}

/* An unknown cell follows its prediction as far as its column is known. In a column that is mostly
 * unknown, such as a tree's, the few cells say little of the others. */
static float unknown_log_odds(const hunch_guesser *guesser, size_t question, float predicted)
{
    const study *base = &guesser->base;
    const float usual = guesser->columns[question].usual_chance;
    const float coverage =
        question < base->question_count
            ? (float)base->questions[question].known / (float)MAX(base->thing_count, 1)
            : 0;
    return model_log_odds(&guesser->model, usual + coverage * (predicted - usual));
}

typedef struct correction {
    float shift, slope; /* log-odds become shift + (1 + slope) * log-odds */
} correction;

/* A logistic regression of the lessons on the base's log-odds, by Newton's method, held back by how
 * far a column is expected to move. A thing counts at most twice, however often it was played. */
static correction calibrate(const float *log_odds, const column_cells *cells,
                            const uint32_t *played, size_t count, const tuning *tuned)
{
    enum { STEPS = 6 };
    const cell *base = cells->base, *lessons = cells->sway;
    const float a_unit = tuned->shift_spread, b_unit = tuned->slope_spread;
    float a = 0, b = 0;
    for (int step = 0; step < STEPS; step++) {
        float a_pull = -a, b_pull = -b, aa = 1, ab = 0, bb = 1;
        for (size_t i = 0; i < count; i++) {
            const size_t thing = played[i];
            if (base[thing].answers == 0 || lessons[thing].answers == 0)
                continue;
            const float answers = (float)lessons[thing].answers / (float)cells->sway_unit,
                        weight = 2 * answers / (answers + 1);
            const float x = b_unit * log_odds[thing];
            const float chance = chance_of_log_odds(log_odds[thing] + a * a_unit + b * x);
            const float miss = weight * (cell_share(lessons[thing]) - chance);
            /* The floor shortens the steps that a sure cell would make overshoot. */
            const float curve = weight * MAX(chance * (1 - chance), 0.05F);
            a_pull += miss * a_unit;
            b_pull += miss * x;
            aa += curve * a_unit * a_unit;
            ab += curve * a_unit * x;
            bb += curve * x * x;
        }
        if (a_pull == 0 && b_pull == 0)
            break;
        const float determinant = aa * bb - ab * ab;
        a += (bb * a_pull - ab * b_pull) / determinant;
        b += (aa * b_pull - ab * a_pull) / determinant;
    }
    return (correction){a * a_unit, b * b_unit};
}

static void add_stances(belief *restrict levels, const cell *base, size_t count)
{
    /* Most cells have one answer, and a table is quicker for those. */
    belief of_one[CELL_YES + 1];
    for (uint32_t yes = 0; yes <= CELL_YES; yes++)
        of_one[yes] = belief_of((stance)cell_answer((cell){yes, 1}), 0);
    for (size_t i = 0; i < count; i++) {
        const cell own = base[i];
        levels[i] |= own.answers == 1 && own.yes <= CELL_YES
                         ? of_one[own.yes]
                         : belief_of(own.answers ? (stance)cell_answer(own) : STANCE_UNKNOWN, 0);
    }
}

/* From the predictions in the guesser's scratch to a belief for each of the cells. Returns how the
 * lessons moved the column. */
static correction form_beliefs(belief *out, hunch_guesser *guesser, size_t question,
                               const column_cells *cells)
{
    const tuning *tuned = guesser->tuned;
    const cell *base = cells->base, *lessons = cells->lessons;
    guesser_column *column = &guesser->columns[question];
    float *values = guesser->scratch.values;
    column->usual_chance = usual_chance(cells);
    column->worth = FULL_WORTH;
    if (question < guesser->base.question_count) {
        const habits found =
            habits_of(&guesser->base.questions[question], base, values, cells->count);
        blend(values, guesser, base, cells->count, found);
        column->dissent = found.dissent;
        column->worth = (uint16_t)(FULL_WORTH * expf(-tuned->dissent_penalty * found.dissent));
    }
    uint32_t *played = guesser->scratch.played;
    size_t played_count = 0;
    for (size_t i = 0; i < cells->count; i++) {
        if (base[i].answers == 0)
            values[i] = unknown_log_odds(guesser, question, values[i]);
        played[played_count] = (uint32_t)i;
        played_count += lessons[i].answers > 0;
    }

    const correction learned = calibrate(values, cells, played, played_count, tuned);
    guesser->fast->find_levels(out, values, cells->count, learned.shift, 1 + learned.slope);
    add_stances(out, base, cells->count);
    for (const uint32_t *each = played; each < played + played_count; each++) {
        const cell own = base[*each];
        const float log_odds = learned.shift + (1 + learned.slope) * values[*each];
        const float firmness = own.answers ? tuned->belief_answers + (float)(own.answers - 1)
                                           : tuned->borrowed_answers;
        out[*each] =
            belief_after_lessons(own, lessons[*each], chance_of_log_odds(log_odds), firmness);
    }
    return learned;
}

enum { FEW_CELLS = 256 };

typedef struct known_cells {
    uint32_t things[FEW_CELLS];
    cell base[FEW_CELLS], lessons[FEW_CELLS], sway[FEW_CELLS];
    size_t count;
} known_cells;

/* Zero for an unknown cell. Whole cells vectorize better than their counts of answers. */
static uint64_t bits_of(const cell *counted)
{
    uint64_t bits;
    memcpy(&bits, counted, sizeof bits);
    return bits;
}

/* False if they are more than a few. */
static bool gather_known(known_cells *out, const column_cells *all)
{
    enum { STRIP = 64 };
    const size_t most = MIN(all->count / 16, FEW_CELLS);
    out->count = 0;
    for (size_t first = 0; first < all->count; first += STRIP) {
        const size_t end = MIN(first + STRIP, all->count);
        uint64_t any = 0;
        for (size_t thing = first; thing < end; thing++)
            any |= bits_of(&all->base[thing]) | bits_of(&all->lessons[thing]);
        for (size_t thing = first; any && thing < end; thing++) {
            if (all->base[thing].answers == 0 && all->lessons[thing].answers == 0)
                continue;
            if (out->count == most)
                return false;
            out->things[out->count] = (uint32_t)thing;
            out->base[out->count] = all->base[thing];
            out->sway[out->count] = all->sway[thing];
            out->lessons[out->count++] = all->lessons[thing];
        }
    }
    return true;
}

static unsigned unknown_level(const hunch_guesser *guesser, size_t question, correction learned,
                              float predicted)
{
    return level_of_log_odds(learned.shift +
                             (1 + learned.slope) * unknown_log_odds(guesser, question, predicted));
}

/* Where few cells are known, the lowest and the highest prediction mostly give an unknown cell the
 * same level. Then so does any other, and only the known cells need theirs. False if not. */
static bool believe_known_cells(hunch_guesser *guesser, size_t question, const column_cells *all)
{
    known_cells known;
    if (!gather_known(&known, all))
        return false;
    if (question < guesser->base.question_count)
        study_predict_some(guesser->scratch.values, known.things, known.count, &guesser->base,
                           question, guesser->tuned->related_share);
    belief held[FEW_CELLS];
    const column_cells few = {known.base,  known.lessons,     known.sway,    known.count,
                              all->taught, all->taught_count, all->sway_unit};
    const correction learned = form_beliefs(held, guesser, question, &few);
    const unsigned level = unknown_level(guesser, question, learned, 0);
    if (level != unknown_level(guesser, question, learned, 1))
        return false;
    memset(guesser->scratch.beliefs, belief_of(STANCE_UNKNOWN, level), all->count);
    for (size_t i = 0; i < known.count; i++)
        guesser->scratch.beliefs[known.things[i]] = held[i];
    return true;
}

bool believe_column(hunch_guesser *guesser, size_t question, const cell *base,
                    const column_lessons *lessons)
{
    const size_t things = guesser->base.thing_count;
    const cell *sway = lessons->sway ? lessons->sway : lessons->cells;
    const column_cells all = {base,
                              lessons->cells,
                              sway,
                              things,
                              sway + things,
                              guesser->thing_count - things,
                              lessons->sway ? SWAY_UNIT : 1};
    if (!recall_predictors(guesser, question))
        return false;
    if (!believe_known_cells(guesser, question, &all)) {
        float *values = guesser->scratch.values;
        if (question < guesser->base.question_count)
            study_predict(values, values + things, &guesser->base, question,
                          guesser->tuned->related_share, guesser->fast);
        form_beliefs(guesser->scratch.beliefs, guesser, question, &all);
    }
    /* A question tells nothing when it is not answered. */
    uint16_t *worth = &guesser->columns[question].worth;
    *worth -= (uint16_t)((float)*worth * lessons->unsure);
    return beliefs_set_column(guesser, question, guesser->scratch.beliefs);
}
