/* What a player sees of a duel. The computer's secret appears only in add_ending. */
#include "game/who.h"

const char *who_name_of(const who_state *state, size_t face)
{
    return state->dealt->faces[face].name;
}

static json_t *describe_question(const who_state *state, size_t question)
{
    return json_pack("{s:i, s:s}", "number", (int)question + 1, "text",
                     state->dealt->questions[question].text);
}

static json_t *describe_move(const who_state *state, hunch_duel_move move)
{
    json_t *approximate = move.is_approximate ? json_true() : NULL;
    return json_pack("{s:o, s:o*}", move.is_guess ? "guess" : "question",
                     move.is_guess ? json_string(who_name_of(state, move.index))
                                   : describe_question(state, move.index),
                     "approximate", approximate);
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
        json_t *shown = dealt_board_show_face(state->dealt, face);
        if (json_array_append_new(faces, shown) ||
            json_object_set_new(shown, "standing",
                                json_boolean(faces_have(standing[side], face))) ||
            json_object_set_new(shown, "standing_for_opponent",
                                json_boolean(faces_have(standing[!side], face))))
            return FAIL_MEMORY(error);
    }
    return HUNCH_OK;
}

static hunch_status add_questions(json_t *questions, const who_state *state, unsigned side,
                                  hunch_error *error)
{
    const hunch_faces standing = state->played.standing[side];
    for (size_t i = 0; i < state->board->question_count; i++) {
        const dealt_question *question = &state->dealt->questions[i];
        TRY(pack_append(questions, error, "{s:i, s:s, s:s, s:i, s:b}", "number", (int)i + 1, "key",
                        question->key, "text", question->text, "yes",
                        (int)faces_count(standing & question->yes), "open",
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
                   "language", state->dealt->language, "turns", "faces", "twins", "questions"));
    TRY(add_faces(json_object_get(view, "faces"), state, side, error));
    TRY(add_questions(json_object_get(view, "questions"), state, side, error));
    TRY(add_turns(view, state, side, error));
    return add_twins(json_object_get(view, "twins"), state, error);
}

static hunch_status add_ending(json_t *view, const who_state *state, hunch_error *error)
{
    const duel *played = &state->played;
    const bool computer_guessed = duel_mover(played) == HUMAN;
    if (!state->review)
        return FAIL(error, HUNCH_STORAGE, GAME_DAMAGED);
    TRY(pack_merge(view, error, "{s:s, s:o, s:[]}", "secret",
                   who_name_of(state, played->secrets[COMPUTER]), "review",
                   who_show_review(state->review), "taken_for"));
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
    TRY(inputs->sources->total_score(&total, inputs, state->scorer, error));
    TRY(pack_merge(view, error, "{s:s, s:s, s:s, s:i, s:I, s:s*}", "state", state_name(state),
                   "opponent", state->terms.opponent, "player", state->terms.player, "points",
                   (int)duel_points(&state->played, HUMAN), "total_points", (json_int_t)total,
                   "you",
                   state->has_picked ? who_name_of(state, state->played.secrets[HUMAN]) : NULL));
    if (state->hint)
        TRY(pack_merge(view, error, "{s:o}", "hint", who_show_advice(state->hint)));
    if (duel_is_over(&state->played))
        TRY(add_ending(view, state, error));
    return who_add_table(view, state, HUMAN, error);
}
