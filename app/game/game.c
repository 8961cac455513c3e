/* The record is the game. The state is only a cache of it: whenever the two might differ, the state
 * is dropped, and rebuilt by replay when it is next needed. */
#include "game/game.h"

#include "base/memory.h"
#include "base/random.h"
#include "game/children.h"

#include <stdio.h>
#include <stdlib.h>

static const game_kind *const KINDS[] = {&GUESS_GAME,   &TREE_GAME, &WHO_GAME,
                                         &FRIENDS_GAME, &CODE_GAME, &ASK_GAME};

typedef struct record {
    game_context context;
    char id[GAME_TOKEN_SIZE];
    step_list steps;
    size_t steps_written; /* by game_record; 0 if it must start again */
} record;

struct game {
    const game_kind *kind;
    json_t *options, *player;
    record *current;
    void *state;
    bool is_aside;
    game_inputs inputs;

    /* Of the move that is neither kept nor taken back yet. */
    game_result result;
    size_t steps_kept; /* those that it has not touched */
    step_list undone;
    game_series next; /* if it asks for a rematch */
};

static void drop_state(game *played)
{
    if (played->state)
        played->kind->close(played->state);
    free(played->state);
    played->state = NULL;
    played->is_aside = false;
}

void game_set_aside(game *played)
{
    if (played->state && played->kind->resume)
        played->is_aside = true;
    else
        drop_state(played);
}

size_t game_spare_bytes(const game *played)
{
    return played->is_aside ? played->kind->spare_bytes(played->state) : 0;
}

void game_shrink(game *played)
{
    if (played->is_aside)
        played->kind->shrink(played->state);
}

const char *game_guessers_deck(const game *played)
{
    return played->kind->resume ? played->current->context.setup.deck : NULL;
}

static hunch_status resume(game *played, hunch_error *error)
{
    played->is_aside = false;
    hunch_status status = played->kind->resume(played->state, error);
    if (status != HUNCH_OK)
        drop_state(played);
    return status;
}

static hunch_status replay(game *played, hunch_error *error)
{
    if (played->state)
        return played->is_aside ? resume(played, error) : HUNCH_OK;
    played->state = calloc(1, played->kind->state_size);
    if (!played->state)
        return FAIL_MEMORY(error);
    const step_list *steps = &played->current->steps;
    hunch_status status = played->kind->open(played->state, &played->current->context, error);
    for (size_t i = 0; status == HUNCH_OK && i < steps->count; i++)
        status = played->kind->apply(played->state, steps->items[i], error);
    if (status != HUNCH_OK)
        drop_state(played);
    return status;
}

/* Takes the step, and records and follows it unless `status` is a failure. */
static hunch_status record_step(game *played, game_step *step, hunch_status status,
                                hunch_error *error)
{
    if (status != HUNCH_OK) {
        step_free(step);
        return status;
    }
    TRY(steps_add(&played->current->steps, step, error));
    return played->kind->apply(played->state, step, error);
}

hunch_status game_settle(game *played, hunch_error *error)
{
    TRY(replay(played, error));
    for (;;) {
        game_step *step = calloc(1, played->kind->steps->size);
        if (!step)
            return FAIL_MEMORY(error);
        const hunch_status status = played->kind->advance(step, played->state, error);
        if (!step->type) {
            step_free(step);
            return status;
        }
        TRY(record_step(played, step, status, error));
    }
}

static void free_record(record *old)
{
    if (!old)
        return;
    setup_free(&old->context.setup);
    steps_free(&old->steps);
    free(old);
}

/* A seed that was asked for also decides the games after it, so a whole run can be repeated. */
static uint64_t next_seed(const game *played)
{
    const json_t *asked = json_object_get(played->options, "seed");
    if (!json_is_integer(asked))
        return played->inputs.entropy();
    return played->current ? rng_next(&(rng){played->current->context.seed})
                           : (uint64_t)json_integer_value(asked);
}

static hunch_status begin(game *played, bool settles, hunch_error *error)
{
    record *old = played->current, *fresh = calloc(1, sizeof *fresh);
    if (!fresh)
        return FAIL_MEMORY(error);
    game_token(fresh->id, &played->inputs);
    fresh->context = (game_context){.inputs = &played->inputs,
                                    .seed = next_seed(played),
                                    .setup = {.series = played->next},
                                    .id = fresh->id,
                                    .player = game_player(played)};

    drop_state(played);
    played->current = fresh;
    hunch_status status = played->kind->set_up(&fresh->context, played->options, error);
    if (status == HUNCH_OK && fresh->context.setup.texts.failed)
        status = FAIL_MEMORY(error);
    if (status == HUNCH_OK && settles)
        status = game_settle(played, error);
    if (status != HUNCH_OK) {
        drop_state(played);
        played->current = old;
    }
    free_record(status == HUNCH_OK ? old : fresh);
    return status;
}

hunch_status game_begin(game *played, hunch_error *error)
{
    return begin(played, true, error);
}

hunch_status game_set_up_next(game *played, hunch_error *error)
{
    return begin(played, false, error);
}

static hunch_status find_kind(const game_kind **out, const json_t *options, hunch_error *error)
{
    buffer names = {0};
    *out = NULL;
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        buffer_format(&names, "%s\"%s\"", i ? translated(" or ") : "", KINDS[i]->name);
        if (field_is(options, "game", KINDS[i]->name))
            *out = KINDS[i];
    }
    hunch_status status =
        *out ? HUNCH_OK : FAIL(error, HUNCH_INVALID, "\"game\" must be %s", buffer_text(&names));
    buffer_free(&names);
    return status;
}

static const char *const COMMON_OPTIONS[] = {"game", "seed", "children", "language"};

void game_list_options(buffer *out, const json_t *options)
{
    const game_kind *named = NULL;
    const bool is_named = find_kind(&named, options, NULL) == HUNCH_OK;
    for (size_t i = 0; i < COUNT_OF(COMMON_OPTIONS); i++)
        buffer_format(out, " %s", COMMON_OPTIONS[i]);
    for (const game_kind *const *kind = KINDS; kind < KINDS + COUNT_OF(KINDS); kind++)
        for (size_t i = 0;
             (*kind == named || !is_named) && i < COUNT_OF((*kind)->options) && (*kind)->options[i];
             i++)
            buffer_format(out, " %s", (*kind)->options[i]);
}

/* NULL if there is no memory. */
static json_t *copy_used_options(const game_kind *kind, const json_t *options)
{
    json_t *used = json_object();
    int failed = 0;
    for (size_t i = 0; i < COUNT_OF(COMMON_OPTIONS) + COUNT_OF(kind->options); i++) {
        const char *name = i < COUNT_OF(COMMON_OPTIONS)
                               ? COMMON_OPTIONS[i]
                               : kind->options[i - COUNT_OF(COMMON_OPTIONS)];
        json_t *given = name ? json_object_get(options, name) : NULL;
        failed |= given && json_object_set(used, name, given);
    }
    if (failed)
        json_decref(used);
    return failed ? NULL : used;
}

hunch_status game_new(game **out, const char *player, const json_t *options, hunch_error *error)
{
    const game_kind *kind;
    int64_t seed = 0;
    TRY(find_kind(&kind, options, error));
    TRY(option_number(&seed, options, "seed", 0, INT64_MAX, error));
    game *played = calloc(1, sizeof *played);
    if (!played)
        return FAIL_MEMORY(error);
    played->kind = kind;
    played->options = copy_used_options(kind, options);
    played->player = json_string(player);
    hunch_status status = played->options && played->player ? HUNCH_OK : FAIL_MEMORY(error);
    if (status == HUNCH_OK)
        *out = played;
    else
        game_free(played);
    return status;
}

void game_free(game *played)
{
    if (!played)
        return;
    drop_state(played);
    free_record(played->current);
    json_decref(played->options);
    json_decref(played->player);
    free(played);
}

void game_lend(game *played, const game_inputs *inputs)
{
    played->inputs = *inputs;
    played->inputs.language = game_language(played);
}

const char *game_language(const game *played)
{
    return field_text(played->options, "language");
}

bool game_thinks_long(const game *played)
{
    return played->kind->thinks_long;
}

const char *game_kind_name(const game *played)
{
    return played->kind->name;
}

const char *game_player(const game *played)
{
    return played->player ? json_string_value(played->player) : "";
}

bool game_is_shared(const game *played)
{
    return played->kind->is_shared;
}

const char *game_invite(const game *played)
{
    const char *invite = played->current->context.setup.invite;
    return invite ? invite : "";
}

hunch_status game_record(buffer *piece, bool *is_whole, game *played, hunch_error *error)
{
    record *current = played->current;
    const game_context *context = &current->context;
    /* Each piece costs a query to read, so a long game starts a new chain now and then. */
    enum { MOST_CHAINED = 128 };
    if (current->steps_written / MOST_CHAINED != current->steps.count / MOST_CHAINED)
        current->steps_written = 0;
    *is_whole = current->steps_written == 0;
    enum { USUAL_PIECE_BYTES = 300 };
    buffer_reserve(piece, USUAL_PIECE_BYTES);
    json_open_object(piece, NULL);
    json_put_flag(piece, "has_saved", context->has_saved);
    json_put_if_true(piece, "awaits_review", context->awaits_review);
    json_open_array(piece, "steps");
    steps_write(piece, played->kind->steps, &current->steps, current->steps_written);
    json_close_array(piece);
    if (*is_whole) {
        json_put_value(piece, "options", played->options);
        json_put_text(piece, "player", context->player);
        json_put_number(piece, "seed", (int64_t)context->seed);
        json_put_text(piece, "id", context->id);
        json_open_object(piece, "setup");
        setup_write(piece, &context->setup);
        json_close_object(piece);
    }
    json_close_object(piece);
    current->steps_written = piece->failed ? 0 : current->steps.count;
    return piece->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

hunch_status game_restore(game **out, const json_t *pieces, hunch_error *error)
{
    const game_kind *kind;
    const json_t *saved = json_array_get(pieces, 0);
    json_t *options = json_object_get(saved, "options");
    TRY(find_kind(&kind, options, error));
    game *played = calloc(1, sizeof *played);
    record *kept = calloc(1, sizeof *kept);
    if (!played || !kept) {
        free(played);
        free(kept);
        return FAIL_MEMORY(error);
    }
    snprintf(kept->id, sizeof kept->id, "%s", field_text(saved, "id"));
    kept->context = (game_context){.inputs = &played->inputs,
                                   .seed = (uint64_t)field_number(saved, "seed"),

                                   .id = kept->id};
    *played = (game){.kind = kind,
                     .options = json_incref(options),
                     .player = json_incref(json_object_get(saved, "player")),
                     .current = kept};
    kept->context.player = game_player(played);
    hunch_status status = setup_read(&kept->context.setup, json_object_get(saved, "setup"), error);
    for (size_t i = 0; status == HUNCH_OK && i < json_array_size(pieces); i++) {
        const json_t *piece = json_array_get(pieces, i);
        kept->context.has_saved = field_flag(piece, "has_saved");
        kept->context.awaits_review = field_flag(piece, "awaits_review");
        status = steps_read(&kept->steps, kind->steps, json_object_get(piece, "steps"), error);
    }
    if (status != HUNCH_OK) {
        game_free(played);
        return status;
    }
    kept->steps_written = kept->steps.count;
    *out = played;
    return HUNCH_OK;
}

/* The index of the last step that a player made, or HUNCH_NONE. */
static size_t last_move(const step_list *steps)
{
    for (size_t index = steps->count; index-- > 0;)
        if (steps->items[index]->is_move)
            return index;
    return HUNCH_NONE;
}

static const char *undo_refusal(const game *played)
{
    const char *refusal =
        played->kind->undo_refusal ? played->kind->undo_refusal(played->state) : NULL;
    if (!refusal && last_move(&played->current->steps) == HUNCH_NONE)
        return TRANSLATABLE("there is nothing to undo yet");
    return refusal;
}

static hunch_status undo(game *played, hunch_error *error)
{
    const char *refusal = undo_refusal(played);
    if (refusal)
        return FAIL(error, HUNCH_INVALID, "%s", translated(refusal));
    record *current = played->current;
    TRY(steps_move(&played->undone, &current->steps, last_move(&current->steps), error));
    drop_state(played);
    played->steps_kept = current->steps.count;
    current->steps_written = 0;
    return HUNCH_OK;
}

static hunch_status play(game *played, unsigned place, const json_t *move, hunch_error *error)
{
    game_step *step = calloc(1, played->kind->steps->size);
    if (!step)
        return FAIL_MEMORY(error);
    step->is_move = true;
    step->place = place;
    return record_step(played, step, played->kind->accept(step, played->state, place, move, error),
                       error);
}

static hunch_status find_result(game *played, hunch_error *error)
{
    game_result *result = &played->result;
    result->game = played->current->id;
    result->player = game_player(played);
    if (played->kind->carry_over && played->kind->carry_over(&played->next, played->state))
        result->kind = RESULT_NEXT_GAME;
    return played->kind->result ? played->kind->result(result, played->state, error) : HUNCH_OK;
}

hunch_status game_move(const game_result **out, game *played, unsigned place, const json_t *move,
                       hunch_error *error)
{
    if (!*field_text(move, "move"))
        return FAIL(error, HUNCH_INVALID,
                    "a move is an object with a \"move\", such as {\"move\": \"new\"}");
    *out = &played->result;
    played->steps_kept = played->current->steps.count;
    if (field_is(move, "move", "new") && !played->kind->carry_over) {
        played->result.kind = RESULT_NEXT_GAME;
        return HUNCH_OK;
    }
    TRY(replay(played, error));
    hunch_status status =
        field_is(move, "move", "undo") ? undo(played, error) : play(played, place, move, error);
    if (status == HUNCH_OK)
        status = game_settle(played, error);
    if (status == HUNCH_OK)
        status = find_result(played, error);
    if (status != HUNCH_OK)
        game_take_back_move(played);
    return status;
}

static void end_move(game *played)
{
    /* Even an undo that is kept: saving it may have taken back a lesson that the replay had seen.
     */
    if (played->undone.count > 0)
        drop_state(played);
    steps_free(&played->undone);
    const game_lesson *lesson = &played->result.lesson;
    for (size_t i = 0; i < lesson->thing_count; i++)
        free(lesson->things[i].answers);
    free(lesson->things);
    played->next = (game_series){0};
    played->result = (game_result){0};
}

void game_keep_move(game *played, bool awaits_review)
{
    const game_result *result = &played->result;
    game_context *context = &played->current->context;
    if (result->kind == RESULT_LESSON || result->kind == RESULT_TREE_LESSON) {
        context->has_saved = !result->is_undone;
        context->awaits_review = context->has_saved && awaits_review;
    }
    end_move(played);
}

void game_take_back_move(game *played)
{
    step_list *steps = &played->current->steps;
    if (steps->count > played->steps_kept || played->undone.count > 0)
        drop_state(played);
    steps_cut(steps, played->steps_kept);
    (void)steps_move(steps, &played->undone, 0, NULL);
    end_move(played);
}

hunch_status game_view(buffer *out, game *played, unsigned place, hunch_error *error)
{
    TRY(replay(played, error));
    TRY(played->kind->view(out, played->state, place, error));
    json_put_flag(out, "can_undo", !undo_refusal(played));
    json_put_if_true(out, "children", children_play(&played->current->context));
    return out->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

hunch_status game_consult(buffer *out, game *played, const json_t *request, hunch_error *error)
{
    if (!played->kind->consult)
        return FAIL(error, HUNCH_INVALID, "this game has nothing to look up");
    TRY(replay(played, error));
    json_open_object(out, NULL);
    TRY(played->kind->consult(out, played->state, request, error));
    json_close_object(out);
    return out->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}
