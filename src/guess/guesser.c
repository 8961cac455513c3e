#include "guess/guesser.h"

#include "base/memory.h"
#include "guess/borrow.h"

#include <math.h>
#include <stdlib.h>

hunch_status guesser_create(hunch_guesser **out, const hunch_deck *deck, hunch_error *error)
{
    hunch_guesser *guesser = calloc(1, sizeof *guesser);
    if (!guesser)
        return FAIL_MEMORY(error);
    guesser->deck = deck;
    model_init(&guesser->model);
    *out = guesser;
    return HUNCH_OK;
}

void hunch_guesser_free(hunch_guesser *guesser)
{
    if (!guesser)
        return;
    for (size_t question = 0; question < guesser->question_capacity; question++)
        free(guesser->columns[question].beliefs);
    free(guesser->columns);
    free(guesser->things);
    free(guesser);
}

/* Makes room for the things and questions that the deck has gained. Their cells are unknown. */
static hunch_status match_deck_size(hunch_guesser *guesser, hunch_error *error)
{
    size_t things = guesser->deck->thing_count, questions = guesser->deck->question_count;
    if (things == guesser->thing_count && questions == guesser->question_count)
        return HUNCH_OK;
    guesser_thing *rows =
        array_grow(guesser->things, &guesser->thing_capacity, things, sizeof *rows);
    if (!rows)
        return FAIL_MEMORY(error);
    guesser->things = rows;
    guesser_column *columns =
        array_grow(guesser->columns, &guesser->question_capacity, questions, sizeof *columns);
    if (!columns)
        return FAIL_MEMORY(error);
    guesser->columns = columns;

    for (size_t question = 0; question < questions; question++) {
        guesser_column *column = &columns[question];
        belief *beliefs = array_grow(column->beliefs, &column->capacity, things, sizeof *beliefs);
        if (!beliefs)
            return FAIL_MEMORY(error);
        column->beliefs = beliefs;
        bool is_new = question >= guesser->question_count;
        if (is_new)
            column->usual_level = LEVELS / 2;
        for (size_t thing = is_new ? 0 : guesser->thing_count; thing < things; thing++)
            beliefs[thing] = belief_borrowed(column->usual_level);
    }
    guesser->thing_count = things;
    guesser->question_count = questions;
    return HUNCH_OK;
}

static unsigned usual_level(const cell *cells, size_t count)
{
    uint64_t levels = LEVELS, known = 2; /* as if one thing had said yes and one no */
    for (size_t thing = 0; thing < count; thing++) {
        if (cells[thing].answers > 0) {
            levels += level_of_cell(cells[thing]);
            known++;
        }
    }
    return (unsigned)(levels / known);
}

hunch_status guesser_load_column(hunch_guesser *guesser, size_t question, const cell *cells,
                                 hunch_error *error)
{
    TRY(match_deck_size(guesser, error));
    guesser_column *column = &guesser->columns[question];
    column->usual_level = usual_level(cells, guesser->thing_count);
    for (size_t thing = 0; thing < guesser->thing_count; thing++) {
        guesser->things[thing].known_cells -= belief_is_known(column->beliefs[thing]);
        column->beliefs[thing] = belief_from_cell(cells[thing], column->usual_level);
        guesser->things[thing].known_cells += belief_is_known(column->beliefs[thing]);
    }
    return HUNCH_OK;
}

/* What one player thought of, another may, but a favourite must not crowd out the rest. */
static int32_t prior_from_games(uint32_t games)
{
    return (int32_t)lround(log(1 + log2(1.0 + games)) * NAT);
}

hunch_status guesser_prepare(hunch_guesser *guesser, hunch_error *error)
{
    TRY(match_deck_size(guesser, error));
    for (size_t thing = 0; thing < guesser->thing_count; thing++)
        guesser->things[thing].prior = prior_from_games(guesser->deck->things[thing].games);
    return borrow_for_taught_things(guesser, error);
}

hunch_status hunch_guesser_new(hunch_guesser **out, const hunch_deck *deck, hunch_error *error)
{
    hunch_guesser *guesser = NULL;
    cell *cells = array_new(deck->thing_count, sizeof *cells);
    hunch_status status = cells ? guesser_create(&guesser, deck, error) : FAIL_MEMORY(error);
    for (size_t question = 0; status == HUNCH_OK && question < deck->question_count; question++) {
        deck_get_column(cells, deck, question);
        status = guesser_load_column(guesser, question, cells, error);
    }
    if (status == HUNCH_OK)
        status = guesser_prepare(guesser, error);
    free(cells);
    if (status == HUNCH_OK)
        *out = guesser;
    else
        hunch_guesser_free(guesser);
    return status;
}

hunch_answer guesser_answer(const hunch_guesser *guesser, size_t thing, size_t question)
{
    belief held = guesser->columns[question].beliefs[thing];
    if (!belief_is_known(held))
        return HUNCH_UNKNOWN;
    return cell_answer((cell){belief_level(held) * CELL_YES, LEVELS - 1});
}

bool answers_disagree(hunch_answer a, hunch_answer b)
{
    return (a < HUNCH_UNKNOWN && b > HUNCH_UNKNOWN) || (a > HUNCH_UNKNOWN && b < HUNCH_UNKNOWN);
}
