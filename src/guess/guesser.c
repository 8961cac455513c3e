#include "guess/guesser.h"

#include "base/memory.h"
#include "base/shared.h"
#include "guess/believe.h"
#include "guess/borrow.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* False if there is no memory. */
static bool workspace_begin(workspace *out, size_t things, bool has_kinds)
{
    *out = (workspace){.values = array_new(2 * things, sizeof *out->values),
                       .beliefs = array_new(things, sizeof *out->beliefs),
                       .played = array_new(things, sizeof *out->played),
                       .cells = has_kinds ? array_new(things, sizeof *out->cells) : NULL};
    return out->values && out->beliefs && out->played && (out->cells || !has_kinds);
}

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
    hunch_status status =
        study_begin(&guesser->base, deck->thing_count, deck->question_count, error);
    if (status == HUNCH_OK)
        status = implications_gather(&guesser->follows, deck, error);
    if (status == HUNCH_OK)
        status = kinds_index(&guesser->kinds, deck, error);
    if (status == HUNCH_OK &&
        !workspace_begin(&guesser->scratch, deck->thing_count, guesser->kinds.entries))
        status = FAIL_MEMORY(error);
    if (status == HUNCH_OK)
        *out = guesser;
    else
        hunch_guesser_free(guesser);
    return status;
}

hunch_status guesser_fork(hunch_guesser **out, const hunch_guesser *from, const hunch_deck *deck,
                          hunch_error *error)
{
    if (deck->thing_count < MAX(from->thing_count, from->base.thing_count) ||
        deck->question_count < MAX(from->question_count, from->base.question_count))
        return FAIL(error, HUNCH_INVALID, IN_ENGLISH("the deck is smaller than the guesser's own"));
    hunch_guesser *guesser = malloc(sizeof *guesser);
    if (!guesser)
        return FAIL_MEMORY(error);
    *guesser = *from;
    guesser->deck = deck;
    guesser->tuned = &guesser->own_tuning;
    guesser->base = study_share(&from->base);
    guesser->follows = implications_share(&from->follows);
    shared_keep(from->topics.items);
    const bool has_beliefs = beliefs_share(guesser, from);
    if (!workspace_begin(&guesser->scratch, from->base.thing_count, from->scratch.cells) ||
        !has_beliefs) {
        hunch_guesser_free(guesser);
        return FAIL_MEMORY(error);
    }
    *out = guesser;
    return HUNCH_OK;
}

void hunch_guesser_free(hunch_guesser *guesser)
{
    if (!guesser)
        return;
    beliefs_free(guesser);
    study_free(&guesser->base);
    implications_free(&guesser->follows);
    shared_release(guesser->topics.items);
    free(guesser->scratch.values);
    free(guesser->scratch.beliefs);
    free(guesser->scratch.played);
    free(guesser->scratch.cells);
    free(guesser);
}

size_t guesser_size(const hunch_guesser *guesser)
{
    const size_t scratch = 2 * sizeof(float) + sizeof(belief) + sizeof(uint32_t) +
                           (guesser->scratch.cells ? sizeof(cell) : 0);
    return sizeof *guesser + beliefs_size(guesser) + study_size(&guesser->base) +
           shared_size(guesser->follows.starts) + shared_size(guesser->follows.claims) +
           shared_size(guesser->topics.items) + guesser->base.thing_count * scratch;
}

hunch_status guesser_load_column(hunch_guesser *guesser, size_t question, const cell *base,
                                 const cell *lessons, hunch_error *error)
{
    return guesser_load_weighed_column(guesser, question, base, &(column_lessons){lessons}, error);
}

hunch_status guesser_load_weighed_column(hunch_guesser *guesser, size_t question, const cell *base,
                                         const column_lessons *lessons, hunch_error *error)
{
    TRY(beliefs_match_deck(guesser, error));
    if (guesser->scratch.cells) {
        const size_t things = guesser->base.thing_count;
        base = memcpy(guesser->scratch.cells, base, things * sizeof *base);
        kinds_share_answers(guesser->scratch.cells, things, &guesser->kinds);
    }
    return believe_column(guesser, question, base, lessons) &&
                   borrow_in_column(guesser, question, lessons->cells)
               ? HUNCH_OK
               : FAIL_MEMORY(error);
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
static float prior_of(const hunch_guesser *guesser, size_t index, uint32_t games, double average)
{
    static const float FLOOR = 0.001F;
    const deck_thing *thing = &guesser->deck->things[index];
    const float played = guesser->tuned->game_gain * sqrtf((float)games);
    return index < guesser->base.thing_count
               ? MAX((float)(thing->popularity / average), FLOOR) + played
               : guesser->tuned->taught_prior * (1 + played);
}

static float average_dissent(const hunch_guesser *guesser)
{
    float sum = 0;
    for (size_t question = 0; question < guesser->base.question_count; question++)
        sum += guesser->columns[question].dissent;
    return sum / (float)MAX(guesser->base.question_count, 1);
}

/* Lessons fit the columns to this deck's players, so fewer of them are then strict or lenient. And
 * where the deck's own raters disagree, few players will be faithful to it. */
static by_style style_priors_after(uint64_t games, float dissent, const tuning *tuned)
{
    enum { HALFWAY_GAMES = 50 };
    const float *first = tuned->style_prior;
    const float moved = tuned->settling * (float)games / (float)(games + HALFWAY_GAMES);
    return (by_style){{
        [STYLE_STRICT] = (1 - moved) * first[STYLE_STRICT],
        [STYLE_USUAL] = first[STYLE_USUAL] + moved * (first[STYLE_STRICT] + first[STYLE_LENIENT]),
        [STYLE_LENIENT] = (1 - moved) * first[STYLE_LENIENT],
        [STYLE_FAITHFUL] = (1 - dissent) * (1 - dissent) * first[STYLE_FAITHFUL],
    }};
}

/* Without `games`, the deck's own counts are used. */
static hunch_status prepare(hunch_guesser *guesser, const uint32_t *games, hunch_error *error)
{
    TRY(beliefs_match_deck(guesser, error));
    if (!guesser->topics.items && !topics_find(&guesser->topics, guesser->deck, &guesser->base))
        return FAIL_MEMORY(error);
    float *priors = shared_own(guesser->priors, guesser->thing_room, sizeof *priors);
    if (!priors)
        return FAIL_MEMORY(error);
    guesser->priors = priors;
    uint64_t all_games = 0;
    const double average = average_popularity(guesser);
    for (size_t thing = 0; thing < guesser->thing_count; thing++) {
        const uint32_t played = games ? games[thing] : guesser->deck->things[thing].games;
        priors[thing] = prior_of(guesser, thing, played, average);
        all_games += played;
    }
    guesser->dissent = average_dissent(guesser);
    guesser->style_priors = style_priors_after(all_games, guesser->dissent, guesser->tuned);
    if (!borrow_for_changed_things(guesser) || !beliefs_draw_sketch(guesser))
        return FAIL_MEMORY(error);
    return HUNCH_OK;
}

hunch_status guesser_prepare(hunch_guesser *guesser, hunch_error *error)
{
    return prepare(guesser, NULL, error);
}

hunch_status guesser_prepare_with(hunch_guesser *guesser, const uint32_t *games, hunch_error *error)
{
    return prepare(guesser, games, error);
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

hunch_answer guesser_answer(const hunch_guesser *guesser, size_t thing, size_t question)
{
    return belief_answer(column_belief(&guesser->columns[question], thing));
}
