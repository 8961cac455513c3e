/* Guess Who out loud, between two devices that never talk to each other. Each has a game of its
 * own.
 *
 * The two agree because all that is dealt follows from the deck's base, a code and the round's
 * number. They may run different releases, so none of that arithmetic may change. */
#include "game/who.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_CODE = 100, MOST_ROUNDS = 1000, SIGNS_SHOWN = 3 };

/* Accents that stand after their letter, where no single character has both. */
enum { FIRST_ACCENT = 0x300, LAST_ACCENT = 0x36F };

static const char *const SIDES[] = {"sun", "moon"};

/* Easy to name, unlike each other, and old enough for any device to have. */
static const char *const SIGNS[] = {"🍎", "🍌", "🍇", "🍉", "🍕", "🍦", "🎂", "🌵", "🌲", "🌈", "🔥", "🎈",
                                    "🎁", "🎸", "🏀", "🚗", "🚀", "🚲", "🏠", "🔑", "🔔", "👑", "👓", "📚"};

typedef struct code_state {
    who_state table; /* its duel's sides are SIDES */
    uint64_t seed;   /* the code's */
    bool has_started, wants_more;
    unsigned flips;
    const who_step *ending; /* this side's guess, or its word on the other's */
} code_state;

static const game_setup *setup_of(const code_state *state)
{
    return &state->table.context->setup;
}

static size_t secret_of(const code_state *state, bool is_own)
{
    const unsigned side = setup_of(state)->side;
    return state->table.played.secrets[is_own ? side : !side];
}

static bool has_won(const code_state *state)
{
    const who_step *ending = state->ending;
    return ending->base.type == WHO_GUESS ? ending->index == secret_of(state, false)
                                          : !ending->is_right;
}

static int wins_of(const code_state *state, bool is_own)
{
    return setup_of(state)->series.wins[!is_own] + (state->ending && has_won(state) == is_own);
}

static uint64_t mix(uint64_t hash, uint64_t value)
{
    return rng_stream(hash, value).state;
}

static uint64_t mix_text(uint64_t hash, const char *text)
{
    return mix(hash, hash_bytes(text, strlen(text)));
}

/* Case, spaces and accents make no difference. */
static hunch_status seed_of(uint64_t *out, const char *code, hunch_error *error)
{
    char *folded = text_fold(code);
    if (!folded)
        return FAIL_MEMORY(error);
    bool is_empty = true;
    *out = 0;
    for (const char *at = folded; *at;) {
        int32_t letter;
        at += text_next(at, &letter);
        if (letter == ' ' || (letter >= FIRST_ACCENT && letter <= LAST_ACCENT))
            continue;
        *out = mix(*out, (uint64_t)text_unaccented(letter));
        is_empty = false;
    }
    free(folded);
    return is_empty ? FAIL(error, HUNCH_INVALID, "type the same \"code\" as your friend")
                    : HUNCH_OK;
}

static hunch_status set_up(game_context *context, json_t *options, hunch_error *error)
{
    game_setup *setup = &context->setup;
    const char *code = "";
    uint64_t seed;
    if (json_is_integer(json_object_get(options, "seed")))
        return FAIL(error, HUNCH_INVALID, "a game with a \"code\" takes no \"seed\"");
    TRY(option_text(&code, options, "code", error));
    if (strlen(code) > LONGEST_CODE)
        return FAIL(error, HUNCH_TOO_LARGE, "a code may be at most %d bytes", LONGEST_CODE);
    TRY(seed_of(&seed, code, error));
    setup->side = field_is(options, "side", SIDES[1]);
    if (!field_is(options, "side", SIDES[setup->side]))
        return FAIL(error, HUNCH_INVALID,
                    "\"side\" must be sun for one of you, and moon for the other");
    setup->code = texts_keep(&setup->texts, code);
    setup->series.round = MAX(setup->series.round, 1);
    return who_set_up_common_board(context, options, seed, error);
}

static bool carry_over(game_series *next, const void *opaque)
{
    const code_state *state = opaque;
    if (state->wants_more)
        *next = (game_series){setup_of(state)->series.round + 1,
                              {wins_of(state, true), wins_of(state, false)}};
    return state->wants_more;
}

/* The two secrets differ, and neither side has the one that it had in the round before. */
static void draw_secrets(size_t secrets[2], size_t faces, uint64_t seed, int64_t round)
{
    rng generator = rng_stream(seed, 0);
    secrets[0] = secrets[1] = HUNCH_NONE;
    while (round > 0) {
        const size_t sun = rng_below(&generator, faces), moon = rng_below(&generator, faces);
        if (sun == moon || sun == secrets[0] || moon == secrets[1])
            continue;
        secrets[0] = sun;
        secrets[1] = moon;
        round--;
    }
}

static hunch_status open_state(void *opaque, game_context *context, hunch_error *error)
{
    code_state *state = opaque;
    who_state *table = &state->table;
    const game_setup *setup = &context->setup;
    size_t secrets[2];
    table->context = context;
    if (!setup->code || setup->board.face_count < 2 || setup->series.round < 1 ||
        setup->series.round > MOST_ROUNDS)
        return FAIL(error, HUNCH_STORAGE, GAME_DAMAGED);
    TRY(who_read_board(table, error));
    TRY(seed_of(&state->seed, setup->code, error));
    draw_secrets(secrets, setup->board.face_count, state->seed, setup->series.round);
    duel_start(&table->played, table->board, secrets[0], secrets[1]);
    return HUNCH_OK;
}

static void close_state(void *opaque)
{
    hunch_board_free(((code_state *)opaque)->table.board);
}

static hunch_status accept_move(game_step *base, const void *opaque, unsigned place,
                                const json_t *move, hunch_error *error)
{
    (void)place;
    const code_state *state = opaque;
    const game_setup *setup = setup_of(state);
    who_step *step = (who_step *)base;
    TRY(who_check_round(&state->table, move, error));
    if (state->ending) {
        base->type = WHO_REMATCH;
        if (!field_is(move, "move", "new"))
            return FAIL(error, HUNCH_CONFLICT, GAME_OVER);
        return setup->series.round < MOST_ROUNDS
                   ? HUNCH_OK
                   : FAIL(error, HUNCH_INVALID, "a code lasts %d rounds; take another",
                          MOST_ROUNDS);
    }
    if (!state->has_started) {
        base->type = WHO_START;
        return field_is(move, "move", "start")
                   ? HUNCH_OK
                   : FAIL(error, HUNCH_INVALID, "compare your signs; then \"move\" must be start");
    }
    if (field_is(move, "move", "guessed")) {
        base->type = WHO_GUESSED;
        step->is_right = field_flag(move, "right");
        return json_is_boolean(json_object_get(move, "right"))
                   ? HUNCH_OK
                   : FAIL(error, HUNCH_INVALID, "say whether your friend's guess was \"right\"");
    }
    if (!field_is(move, "move", "flip") && !field_is(move, "move", "guess"))
        return FAIL(error, HUNCH_INVALID, "ask aloud; \"move\" must be flip, guess or guessed");
    return who_accept_talk(step, &state->table, setup->side, state->flips, move, error);
}

static hunch_status advance(game_step *step, void *state, hunch_error *error)
{
    (void)step, (void)state, (void)error;
    return HUNCH_OK;
}

static hunch_status apply(void *opaque, const game_step *base, hunch_error *error)
{
    code_state *state = opaque;
    const who_step *step = (const who_step *)base;
    TRY(who_check_step(&state->table, step, error));
    if (base->type == WHO_START) {
        state->has_started = true;
    } else if (base->type == WHO_FLIP) {
        who_flip(&state->table, setup_of(state)->side, step);
        state->flips++;
    } else if (base->type == WHO_REMATCH) {
        state->wants_more = true;
    } else {
        state->ending = step;
    }
    return HUNCH_OK;
}

/* They stand for all that the two devices must agree on. That is not the words, since each may
 * have its own language. */
static void add_signs(buffer *view, const code_state *state)
{
    const dealt_board *board = state->table.dealt;
    uint64_t hash = mix((uint64_t)setup_of(state)->series.round, board->face_count);
    for (size_t i = 0; i < board->question_count; i++)
        hash = mix(mix_text(hash, board->questions[i].key), board->questions[i].yes);
    for (size_t side = 0; side < 2; side++)
        hash = mix(hash, state->table.played.secrets[side]);
    rng generator = rng_stream(state->seed, hash);
    json_open_array(view, "signs");
    for (size_t i = 0; i < SIGNS_SHOWN; i++)
        json_put_text(view, NULL, SIGNS[rng_below(&generator, COUNT_OF(SIGNS))]);
    json_close_array(view);
}

static void add_ending(buffer *view, const code_state *state)
{
    const bool is_own = state->ending->base.type == WHO_GUESS;
    json_put_text(view, "secret", who_name_of(&state->table, secret_of(state, false)));
    json_open_object(view, "ending");
    json_put_text(view, "by", is_own ? "you" : "opponent");
    json_put_text(view, "guess", is_own ? who_name_of(&state->table, state->ending->index) : NULL);
    json_close_object(view);
}

static const char *state_name(const code_state *state)
{
    if (state->ending)
        return has_won(state) ? "won" : "lost";
    return state->has_started ? "talk" : "compare";
}

static hunch_status add_view(buffer *view, void *opaque, unsigned place, hunch_error *error)
{
    (void)place, (void)error;
    const code_state *state = opaque;
    const game_setup *setup = setup_of(state);
    json_put_text(view, "state", state_name(state));
    json_put_text(view, "code", setup->code);
    json_put_text(view, "side", SIDES[setup->side]);
    add_signs(view, state);
    json_put_number(view, "round", setup->series.round);
    json_put_text(view, "starts", (setup->series.round + setup->side) % 2 ? "you" : "opponent");
    json_open_object(view, "wins");
    json_put_number(view, "you", wins_of(state, true));
    json_put_number(view, "opponent", wins_of(state, false));
    json_close_object(view);
    /* While they compare, each sees the other's screen. */
    if (state->has_started)
        json_put_text(view, "you", who_name_of(&state->table, secret_of(state, true)));
    if (state->ending)
        add_ending(view, state);
    who_add_table(view, &state->table, setup->side);
    return HUNCH_OK;
}

const game_kind CODE_GAME = {
    .name = "code",
    .options = {"deck", "key", "faces", "code", "side"},
    .steps = &WHO_STEPS,
    .state_size = sizeof(code_state),
    .set_up = set_up,
    .carry_over = carry_over,
    .open = open_state,
    .close = close_state,
    .accept = accept_move,
    .advance = advance,
    .apply = apply,
    .undo_refusal = who_undo_refusal,
    .view = add_view,
};
