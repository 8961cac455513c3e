#include "guess/guesser.h"

#include "base/memory.h"
#include "base/random.h"
#include "guess/believe.h"
#include "guess/borrow.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

hunch_status guesser_create(hunch_guesser **out, const hunch_deck *deck, const tuning *tuned,
                            hunch_error *error)
{
    hunch_guesser *guesser = calloc(1, sizeof *guesser);
    if (!guesser)
        return FAIL_MEMORY(error);
    guesser->deck = deck;
    guesser->own_tuning = deck->is_consensus ? tuning_for_consensus(tuned) : *tuned;
    guesser->tuned = &guesser->own_tuning;
    guesser->fast = kernels_for_processor();
    model_init(&guesser->model, guesser->tuned);
    guesser->scratch = array_new(2 * deck->thing_count, sizeof *guesser->scratch);
    hunch_status status = guesser->scratch ? study_begin(&guesser->base, deck->thing_count,
                                                         deck->question_count, error)
                                           : FAIL_MEMORY(error);
    if (status == HUNCH_OK)
        status = implications_gather(&guesser->follows, deck, error);
    if (status == HUNCH_OK)
        status = kinds_index(&guesser->kinds, deck, error);
    if (status == HUNCH_OK && guesser->kinds.entries &&
        !(guesser->shared = array_new(deck->thing_count, sizeof *guesser->shared)))
        status = FAIL_MEMORY(error);
    if (status == HUNCH_OK)
        *out = guesser;
    else
        hunch_guesser_free(guesser);
    return status;
}

void hunch_guesser_free(hunch_guesser *guesser)
{
    if (!guesser)
        return;
    for (size_t question = 0; question < guesser->column_capacity; question++) {
        free(guesser->columns[question].beliefs);
        free(guesser->columns[question].taught);
    }
    for (size_t block = 0; block < guesser->block_capacity; block++)
        free(guesser->sketch[block]);
    study_free(&guesser->base);
    implications_free(&guesser->follows);
    kinds_free(&guesser->kinds);
    free(guesser->shared);
    free(guesser->columns);
    free(guesser->sketch);
    free(guesser->priors);
    free(guesser->lots);
    free(guesser->taught);
    free(guesser->scratch);
    free(guesser);
}

/* Gives an array by thing room for `room` of them, or sets `failed` and leaves it as it was. */
static void *with_room(void *items, size_t item_size, size_t old_room, size_t room, bool *failed)
{
    const size_t kept = items ? old_room : 0;
    if (kept == room)
        return items;
    char *grown = realloc(items, room * item_size);
    *failed = *failed || !grown;
    if (!grown)
        return items;
    memset(grown + kept * item_size, 0, (room - kept) * item_size);
    return grown;
}

static bool make_room(hunch_guesser *guesser, size_t things, size_t questions)
{
    const size_t blocks = (questions + SKETCH_WIDTH - 1) / SKETCH_WIDTH;
    guesser_column *columns =
        array_grow(guesser->columns, &guesser->column_capacity, questions, sizeof *columns);
    guesser->columns = columns ? columns : guesser->columns;
    sketch_row **sketch =
        array_grow(guesser->sketch, &guesser->block_capacity, blocks, sizeof *sketch);
    guesser->sketch = sketch ? sketch : guesser->sketch;
    taught_thing *taught = array_grow(guesser->taught, &guesser->taught_capacity,
                                      things - guesser->base.thing_count, sizeof *taught);
    guesser->taught = taught ? taught : guesser->taught;
    if (!columns || !sketch || !taught)
        return false;

    /* A little to spare, so that few taught things make every column move. */
    const size_t had = guesser->thing_room, room = things < had ? had : things + things / 64 + 16;
    bool failed = false;
    guesser->priors = with_room(guesser->priors, sizeof *guesser->priors, had, room, &failed);
    guesser->lots = with_room(guesser->lots, sizeof *guesser->lots, had, room, &failed);
    for (size_t question = 0; question < questions; question++)
        columns[question].beliefs = with_room(columns[question].beliefs, 1, had, room, &failed);
    for (size_t block = 0; block < blocks; block++)
        sketch[block] = with_room(sketch[block], sizeof **sketch, had, room, &failed);
    guesser->thing_room = failed ? had : room;
    return !failed;
}

static uint64_t lot_of(const char *key)
{
    return rng_next(&(rng){hash_bytes(key, strlen(key))});
}

/* Takes in the things and questions that the deck has gained. */
static hunch_status match_deck_size(hunch_guesser *guesser, hunch_error *error)
{
    const hunch_deck *deck = guesser->deck;
    if (deck->thing_count == guesser->thing_count &&
        deck->question_count == guesser->question_count)
        return HUNCH_OK;
    if (!make_room(guesser, deck->thing_count, deck->question_count))
        return FAIL_MEMORY(error);
    TRY(kinds_index(&guesser->kinds, deck, error));
    for (; guesser->thing_count < deck->thing_count; guesser->thing_count++)
        guesser->lots[guesser->thing_count] =
            (uint16_t)lot_of(deck->things[guesser->thing_count].key);
    for (; guesser->question_count < deck->question_count; guesser->question_count++)
        guesser->columns[guesser->question_count].lot =
            (uint32_t)lot_of(deck->questions[guesser->question_count].key);
    return HUNCH_OK;
}

hunch_status guesser_load_column(hunch_guesser *guesser, size_t question, const cell *base,
                                 const cell *lessons, hunch_error *error)
{
    TRY(match_deck_size(guesser, error));
    if (guesser->shared) {
        const size_t things = guesser->base.thing_count;
        kinds_share_answers(memcpy(guesser->shared, base, things * sizeof *base), things,
                            &guesser->kinds);
        base = guesser->shared;
    }
    believe_column(guesser, question, base, lessons);
    return borrow_in_column(guesser, question, lessons, error);
}

static double average_popularity(const hunch_guesser *guesser)
{
    double sum = 0;
    for (size_t thing = 0; thing < guesser->base.thing_count; thing++)
        sum += guesser->deck->things[thing].popularity;
    return sum > 0 ? sum / (double)guesser->base.thing_count : 1;
}

/* Every game adds to a thing's popularity, but less and less, so that a favourite does not crowd
 * out the rest. The floor keeps the rarest thing within reach of the answers. */
static float prior_of(const hunch_guesser *guesser, size_t index, double average)
{
    static const float FLOOR = 0.001F;
    const deck_thing *thing = &guesser->deck->things[index];
    const float played = guesser->tuned->game_gain * sqrtf((float)thing->games);
    return index < guesser->base.thing_count
               ? MAX((float)(thing->popularity / average), FLOOR) + played
               : guesser->tuned->taught_prior * (1 + played);
}

/* Lessons fit the columns to this deck's players, so fewer of them are then strict or lenient. */
static by_style style_priors_after(uint64_t games, const tuning *tuned)
{
    enum { HALFWAY_GAMES = 50 };
    const float *first = tuned->style_prior;
    const float moved = tuned->settling * (float)games / (float)(games + HALFWAY_GAMES);
    return (by_style){{
        [STYLE_STRICT] = (1 - moved) * first[STYLE_STRICT],
        [STYLE_USUAL] = first[STYLE_USUAL] + moved * (first[STYLE_STRICT] + first[STYLE_LENIENT]),
        [STYLE_LENIENT] = (1 - moved) * first[STYLE_LENIENT],
        [STYLE_FAITHFUL] = first[STYLE_FAITHFUL],
    }};
}

hunch_status guesser_prepare(hunch_guesser *guesser, hunch_error *error)
{
    TRY(match_deck_size(guesser, error));
    uint64_t games = 0;
    const double average = average_popularity(guesser);
    for (size_t thing = 0; thing < guesser->thing_count; thing++) {
        guesser->priors[thing] = prior_of(guesser, thing, average);
        games += guesser->deck->things[thing].games;
    }
    guesser->style_priors = style_priors_after(games, guesser->tuned);
    borrow_for_changed_things(guesser);
    return HUNCH_OK;
}

static hunch_status load_deck(hunch_guesser *guesser, cell *cells, const cell *no_lessons,
                              hunch_error *error)
{
    const hunch_deck *deck = guesser->deck;
    for (size_t question = 0; question < deck->question_count; question++) {
        deck_get_column(cells, deck, question);
        study_load_column(&guesser->base, question, cells);
    }
    TRY(study_finish(&guesser->base, guesser->fast, NULL, error));
    for (size_t question = 0; question < deck->question_count; question++) {
        deck_get_column(cells, deck, question);
        TRY(guesser_load_column(guesser, question, cells, no_lessons, error));
    }
    return guesser_prepare(guesser, error);
}

hunch_status guesser_from_deck(hunch_guesser **out, const hunch_deck *deck, const tuning *tuned,
                               hunch_error *error)
{
    hunch_guesser *guesser = NULL;
    cell *cells = array_new(2 * deck->thing_count, sizeof *cells);
    hunch_status status = cells ? guesser_create(&guesser, deck, tuned, error) : FAIL_MEMORY(error);
    if (status == HUNCH_OK)
        status = load_deck(guesser, cells, cells + deck->thing_count, error);
    free(cells);
    if (status == HUNCH_OK)
        *out = guesser;
    else
        hunch_guesser_free(guesser);
    return status;
}

hunch_status hunch_guesser_new(hunch_guesser **out, const hunch_deck *deck, hunch_error *error)
{
    return guesser_from_deck(out, deck, &USUAL_TUNING, error);
}

hunch_answer guesser_answer(const hunch_guesser *guesser, size_t thing, size_t question)
{
    return belief_answer(guesser->columns[question].beliefs[thing]);
}
