/* Guess Who between two people. Place 0 has invited place 1.
 *
 * Each game of a series is a record of its own, whose setup has the "round" and the "wins" so far.
 * In talking mode there are no turns: players flip their own cards, and either may guess. */
#include "game/who.h"

#include "base/random.h"

enum { WINS_NEEDED = 5 };

typedef struct friends_state {
    who_state table; /* its duel has sides, and side 0 is the place that starts */
    bool has_joined, is_dealt, wants_more[2];
    unsigned flips[2];
    const who_step *guess; /* the step that ended the game */
} friends_state;

static const game_setup *setup_of(const friends_state *state)
{
    return &state->table.context->setup;
}

static bool is_talking(const friends_state *state)
{
    return setup_of(state)->is_talking;
}

static int64_t round_of(const friends_state *state)
{
    return setup_of(state)->series.round;
}

static unsigned side_of(const friends_state *state, unsigned place)
{
    return (place + (unsigned)round_of(state) + 1) % 2;
}

static size_t secret_of(const friends_state *state, unsigned place)
{
    return state->table.played.secrets[side_of(state, place)];
}

static bool has_won(const friends_state *state, unsigned place)
{
    if (!state->guess)
        return false;
    const unsigned guesser = state->guess->base.place;
    const bool is_right = state->guess->index == secret_of(state, !guesser);
    return is_right == (guesser == place);
}

static int wins_of(const friends_state *state, unsigned place)
{
    return setup_of(state)->series.wins[place] + has_won(state, place);
}

static bool is_series_over(const friends_state *state)
{
    return wins_of(state, 0) == WINS_NEEDED || wins_of(state, 1) == WINS_NEEDED;
}

static hunch_status set_up(game_context *context, json_t *options, hunch_error *error)
{
    game_setup *setup = &context->setup;
    char invite[GAME_TOKEN_SIZE];
    if (json_is_integer(json_object_get(options, "seed")))
        return FAIL(error, HUNCH_INVALID, "a game between friends takes no \"seed\"");
    TRY(option_flag(&setup->is_talking, options, "talking", error));
    if (setup->series.round == 0) {
        game_token(invite, context->inputs);
        setup->invite = texts_keep(&setup->texts, invite);
        setup->series.round = 1;
    }
    /* What one friend typed is another player's word to the other. */
    return who_set_up_board(context, options, NULL, error);
}

static bool carry_over(game_series *next, const void *opaque)
{
    const friends_state *state = opaque;
    if (!state->wants_more[0] || !state->wants_more[1])
        return false;
    const bool goes_on = !is_series_over(state);
    *next = (game_series){round_of(state) + 1,
                          {goes_on * wins_of(state, 0), goes_on * wins_of(state, 1)}};
    return true;
}

static hunch_status open_state(void *opaque, game_context *context, hunch_error *error)
{
    friends_state *state = opaque;
    state->table.context = context;
    state->has_joined = round_of(state) > 1;
    TRY(who_read_board(&state->table, error));
    duel_start(&state->table.played, state->table.board, 0, 0);
    return HUNCH_OK;
}

static void close_state(void *opaque)
{
    hunch_board_free(((friends_state *)opaque)->table.board);
}

static bool is_due(const friends_state *state, unsigned place)
{
    return (duel_mover(&state->table.played) == side_of(state, place)) !=
           state->table.awaits_answer;
}

static hunch_status accept_move(game_step *base, const void *opaque, unsigned place,
                                const json_t *move, hunch_error *error)
{
    const friends_state *state = opaque;
    TRY(who_check_round(&state->table, move, error));
    if (!state->has_joined) {
        base->type = WHO_JOIN;
        return place == 1 && field_is(move, "move", "join")
                   ? HUNCH_OK
                   : FAIL(error, HUNCH_INVALID, "your friend has not joined yet");
    }
    if (state->guess && state->wants_more[place])
        return FAIL(error, HUNCH_CONFLICT, "you have asked for a rematch; now your friend must");
    if (state->guess) {
        base->type = WHO_REMATCH;
        return field_is(move, "move", "new") ? HUNCH_OK : FAIL(error, HUNCH_CONFLICT, GAME_OVER);
    }
    who_step *step = (who_step *)base;
    if (is_talking(state))
        return who_accept_talk(step, &state->table, side_of(state, place), state->flips[place],
                               move, error);
    if (!is_due(state, place))
        return FAIL(error, HUNCH_INVALID, "wait for your friend");
    return (state->table.awaits_answer ? who_accept_answer : who_accept_turn)(step, &state->table,
                                                                              move, error);
}

/* The secrets owe nothing to the seed, of which a dealt board would tell something. */
static hunch_status advance(game_step *base, void *opaque, hunch_error *error)
{
    (void)error;
    const friends_state *state = opaque;
    if (!state->has_joined || state->is_dealt)
        return HUNCH_OK;
    const game_inputs *inputs = state->table.context->inputs;
    const size_t faces = state->table.board->face_count;
    base->type = WHO_DEAL;
    for (size_t side = 0; side < 2; side++)
        ((who_step *)base)->secrets[side] = rng_below(&(rng){inputs->entropy()}, faces);
    return HUNCH_OK;
}

static hunch_status apply(void *opaque, const game_step *base, hunch_error *error)
{
    friends_state *state = opaque;
    who_state *table = &state->table;
    const who_step *step = (const who_step *)base;
    const size_t index = step->index;
    TRY(who_check_step(table, step, error));
    if (base->type == WHO_DEAL) {
        for (size_t side = 0; side < 2; side++)
            table->played.secrets[side] = step->secrets[side];
        state->is_dealt = true;
    } else if (base->type == WHO_JOIN) {
        state->has_joined = true;
    } else if (base->type == WHO_ASK) {
        table->pending = (hunch_duel_move){.index = index};
        table->reversals[table->played.turn_count] = step->reversal;
        table->awaits_answer = true;
    } else if (base->type == WHO_ANSWER) {
        duel_play(&table->played, table->pending);
        table->awaits_answer = false;
    } else if (base->type == WHO_FLIP) {
        who_flip(table, side_of(state, base->place), step);
        state->flips[base->place]++;
    } else if (base->type == WHO_GUESS) {
        state->guess = step;
    } else {
        state->wants_more[step->base.place] = true;
    }
    return HUNCH_OK;
}

static hunch_status consult(buffer *reply, void *opaque, const json_t *request, hunch_error *error)
{
    return who_consult(reply, &((friends_state *)opaque)->table, request, error);
}

static const char *state_name(const friends_state *state, unsigned place)
{
    if (!state->is_dealt)
        return "invite";
    if (state->guess)
        return has_won(state, place) ? "won" : "lost";
    if (is_talking(state))
        return "talk";
    if (!is_due(state, place))
        return "waiting";
    return state->table.awaits_answer ? "question" : "turn";
}

/* The only place that shows the other place's secret. */
static void add_ending(buffer *view, const friends_state *state, unsigned place)
{
    const who_state *table = &state->table;
    json_put_text(view, "secret", who_name_of(table, secret_of(state, !place)));
    json_open_object(view, "ending");
    json_put_text(view, "by", state->guess->base.place == place ? "you" : "opponent");
    json_put_text(view, "guess", who_name_of(table, state->guess->index));
    json_close_object(view);
    json_put_flag(view, "series_over", is_series_over(state));
    json_open_object(view, "rematch");
    json_put_flag(view, "you", state->wants_more[place]);
    json_put_flag(view, "opponent", state->wants_more[!place]);
    json_close_object(view);
}

static hunch_status add_view(buffer *view, void *opaque, unsigned place, hunch_error *error)
{
    (void)error;
    const friends_state *state = opaque;
    json_put_text(view, "state", state_name(state, place));
    json_put_flag(view, "talking", is_talking(state));
    json_put_number(view, "round", round_of(state));
    json_put_text(view, "starts", side_of(state, place) == 0 ? "you" : "opponent");
    json_open_object(view, "wins");
    json_put_number(view, "you", wins_of(state, place));
    json_put_number(view, "opponent", wins_of(state, !place));
    json_put_number(view, "needed", WINS_NEEDED);
    json_close_object(view);
    if (state->is_dealt)
        json_put_text(view, "you", who_name_of(&state->table, secret_of(state, place)));
    else
        json_put_text(view, "invite", setup_of(state)->invite);
    if (state->guess)
        add_ending(view, state, place);
    who_add_table(view, &state->table, side_of(state, place));
    return HUNCH_OK;
}

const game_kind FRIENDS_GAME = {
    .name = "friends",
    .options = {"deck", "key", "faces", "talking"},
    .steps = &WHO_STEPS,
    .state_size = sizeof(friends_state),
    .is_shared = true,
    .set_up = set_up,
    .carry_over = carry_over,
    .open = open_state,
    .close = close_state,
    .accept = accept_move,
    .advance = advance,
    .apply = apply,
    .undo_refusal = who_undo_refusal,
    .view = add_view,
    .consult = consult,
};
