/* What a player sees of a duel. The computer's secret appears only in add_ending. */
#include "game/who.h"

#include <math.h>

const char *who_name_of(const who_state *state, size_t face)
{
    return field_text(json_array_get(state->faces, face), "name");
}

/* A duel's chances are exact fractions. With fewer places, a front end that rounds again would show
 * 6/11 as 54.6%. */
static json_t *exact_chance(double chance)
{
    return json_real(round(chance * 1e9) / 1e9);
}

static json_t *describe_question(const who_state *state, size_t question)
{
    return json_pack("{s:i, s:s}", "number", (int)question + 1, "text",
                     field_text(json_array_get(state->questions, question), "text"));
}

static json_t *describe_move(const who_state *state, hunch_duel_move move)
{
    json_t *approximate = move.is_approximate ? json_true() : NULL;
    return json_pack("{s:o, s:o*}", move.is_guess ? "guess" : "question",
                     move.is_guess ? json_string(who_name_of(state, move.index))
                                   : describe_question(state, move.index),
                     "approximate", approximate);
}

json_t *who_describe_advice(const who_state *state, advice given)
{
    json_t *described = describe_move(state, given.move);
    if (json_object_set_new(described, "chance", exact_chance(given.chance)) == 0)
        return described;
    json_decref(described);
    return NULL;
}

json_t *who_describe_review(const who_state *state, const turn_review *turns)
{
    json_t *review = json_array();
    hunch_status status = HUNCH_OK;
    for (size_t i = 0; i < state->played.turn_count && status == HUNCH_OK; i++) {
        const turn_review *turn = &turns[i];
        const bool is_own = i % 2 == HUMAN;
        status = pack_append(
            review, NULL, "{s:o, s:o, s:o, s:b, s:o*}", "chance_before",
            exact_chance(is_own ? turn->best.chance : 1 - turn->best.chance), "chance_with_move",
            exact_chance(is_own ? turn->chance : 1 - turn->chance), "chance",
            exact_chance(is_own ? turn->chance_after : 1 - turn->chance_after), "approximate",
            turn->best.move.is_approximate, "better",
            is_own && turn->could_be_better ? who_describe_advice(state, turn->best) : NULL);
    }
    json_t *whole = NULL;
    hand_over(&whole, review, status);
    return whole;
}

static hunch_status add_names(json_t *list, const who_state *state, hunch_faces faces,
                              hunch_error *error)
{
    for (size_t face = 0; face < state->board->face_count; face++)
        if (faces_have(faces, face))
            TRY(pack_append(list, error, "s", who_name_of(state, face)));
    return HUNCH_OK;
}

static hunch_status add_twins(json_t *twins, const who_state *state, hunch_error *error)
{
    for (size_t face = 0; face < state->board->face_count; face++) {
        const hunch_faces alike = board_twins(state->board, face);
        if (faces_count(alike) > 1 && faces_nth(alike, 0) == face) {
            TRY(pack_append(twins, error, "[]"));
            TRY(add_names(last_of(twins), state, alike, error));
        }
    }
    return HUNCH_OK;
}

static hunch_status add_faces(json_t *faces, const who_state *state, unsigned side,
                              hunch_error *error)
{
    const hunch_faces *standing = state->played.standing;
    for (size_t face = 0; face < state->board->face_count; face++) {
        TRY(pack_append(faces, error, "o", json_copy(json_array_get(state->faces, face))));
        TRY(pack_merge(last_of(faces), error, "{s:b, s:b, s:o}", "standing",
                       faces_have(standing[side], face), "standing_for_opponent",
                       faces_have(standing[!side], face), "traits",
                       who_describe_traits(state->board, face)));
    }
    return HUNCH_OK;
}

static hunch_status add_questions(json_t *questions, const who_state *state, unsigned side,
                                  hunch_error *error)
{
    const hunch_faces standing = state->played.standing[side];
    for (size_t i = 0; i < state->board->question_count; i++) {
        const json_t *entry = json_array_get(state->questions, i);
        TRY(pack_append(questions, error, "{s:i, s:s, s:s, s:i, s:b}", "number", (int)i + 1, "key",
                        field_text(entry, "key"), "text", field_text(entry, "text"), "yes",
                        (int)faces_count(standing & state->board->questions[i].yes), "open",
                        board_splits(state->board, i, standing)));
    }
    return HUNCH_OK;
}

static hunch_status add_turns(json_t *view, const who_state *state, unsigned side,
                              hunch_error *error)
{
    json_t *turns = json_object_get(view, "turns");
    for (size_t i = 0; i < state->played.turn_count; i++) {
        const duel_turn *turn = &state->played.turns[i];
        TRY(pack_append(turns, error, "o", describe_move(state, turn->move)));
        TRY(pack_merge(last_of(turns), error, "{s:s, s:s, s:i}", "by",
                       i % 2 == side ? "you" : "opponent", "answer", turn->yes ? "yes" : "no",
                       "knocked_out", (int)turn->knocked_out));
    }
    return HUNCH_OK;
}

hunch_status who_add_table(json_t *view, const who_state *state, unsigned side, hunch_error *error)
{
    const game_setup *setup = &state->context->setup;
    if (state->awaits_answer)
        TRY(pack_merge(view, error, "o", describe_move(state, state->pending)));
    TRY(pack_merge(view, error, "{s:s, s:s, s:[], s:[], s:[], s:[]}", "deck", setup->deck,
                   "language", field_text(setup->board, "language"), "turns", "faces", "twins",
                   "questions"));
    TRY(add_faces(json_object_get(view, "faces"), state, side, error));
    TRY(add_questions(json_object_get(view, "questions"), state, side, error));
    TRY(add_turns(view, state, side, error));
    return add_twins(json_object_get(view, "twins"), state, error);
}

static hunch_status add_ending(json_t *view, const who_state *state, hunch_error *error)
{
    const duel *played = &state->played;
    const bool computer_guessed = duel_mover(played) == HUMAN;
    TRY(pack_merge(view, error, "{s:s, s:O, s:[]}", "secret",
                   who_name_of(state, played->secrets[COMPUTER]), "review", state->review,
                   "taken_for"));
    return add_names(json_object_get(view, "taken_for"), state,
                     computer_guessed ? faces_one(played->turns[played->turn_count - 1].move.index)
                                      : played->standing[COMPUTER],
                     error);
}

static const char *state_name(const who_state *state)
{
    if (duel_is_over(&state->played))
        return duel_winner(&state->played) == HUMAN ? "won" : "lost";
    if (!state->has_picked)
        return "pick";
    return state->awaits_answer ? "question" : "turn";
}

hunch_status who_view(json_t *view, void *opaque, unsigned place, hunch_error *error)
{
    (void)place;
    const who_state *state = opaque;
    int64_t total;
    const game_inputs *inputs = state->context->inputs;
    TRY(inputs->sources->total_score(&total, inputs, who_scorer(state), error));
    TRY(pack_merge(view, error, "{s:s, s:s, s:s, s:i, s:I, s:s*, s:O*}", "state", state_name(state),
                   "opponent", state->terms.opponent, "player", state->terms.player, "points",
                   (int)duel_points(&state->played, HUMAN), "total_points", (json_int_t)total,
                   "you",
                   state->has_picked ? who_name_of(state, state->played.secrets[HUMAN]) : NULL,
                   "hint", state->hint));
    if (duel_is_over(&state->played))
        TRY(add_ending(view, state, error));
    return who_add_table(view, state, HUMAN, error);
}
