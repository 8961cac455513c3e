/* What a player sees of a duel. The computer's secret appears only in add_ending. */
#include "game/who.h"

const char *who_name_of(const who_state *state, size_t face)
{
    return state->dealt->faces[face].name;
}

static void describe_move(buffer *out, const who_state *state, hunch_duel_move move)
{
    who_describe_move(out, move.is_guess ? 0 : (int)move.index + 1,
                      move.is_guess ? who_name_of(state, move.index)
                                    : state->dealt->questions[move.index].text,
                      move.is_approximate);
}

static void add_names(buffer *out, const char *name, const who_state *state, hunch_faces faces)
{
    json_open_array(out, name);
    for (size_t face = 0; face < state->board->face_count; face++)
        if (faces_have(faces, face))
            json_put_text(out, NULL, who_name_of(state, face));
    json_close_array(out);
}

static void add_twins(buffer *view, const who_state *state)
{
    json_open_array(view, "twins");
    for (size_t face = 0; face < state->board->face_count; face++) {
        const hunch_faces alike = board_twins(state->board, face);
        if (faces_count(alike) > 1 && faces_nth(alike, 0) == face)
            add_names(view, NULL, state, alike);
    }
    json_close_array(view);
}

static void add_faces(buffer *view, const who_state *state, unsigned side)
{
    const hunch_faces *standing = state->played.standing;
    json_open_array(view, "faces");
    for (size_t face = 0; face < state->board->face_count; face++) {
        json_open_object(view, NULL);
        dealt_board_show_face(view, state->dealt, face);
        json_put_flag(view, "standing", faces_have(standing[side], face));
        json_put_flag(view, "standing_for_opponent", faces_have(standing[!side], face));
        json_close_object(view);
    }
    json_close_array(view);
}

static void add_questions(buffer *view, const who_state *state, unsigned side)
{
    const hunch_faces standing = state->played.standing[side];
    json_open_array(view, "questions");
    for (size_t i = 0; i < state->board->question_count; i++) {
        const dealt_question *question = &state->dealt->questions[i];
        json_open_object(view, NULL);
        json_put_number(view, "number", (int64_t)i + 1);
        json_put_text(view, "key", question->key);
        json_put_text(view, "text", question->text);
        json_put_number(view, "yes", (int64_t)faces_count(standing & question->yes));
        json_put_flag(view, "open", board_splits(state->board, i, standing));
        json_close_object(view);
    }
    json_close_array(view);
}

static void add_turns(buffer *view, const who_state *state, unsigned side)
{
    json_open_array(view, "turns");
    for (size_t i = 0; i < state->played.turn_count; i++) {
        const duel_turn *turn = &state->played.turns[i];
        json_open_object(view, NULL);
        describe_move(view, state, turn->move);
        json_put_text(view, "by", i % 2 == side ? "you" : "opponent");
        const bool is_opposite = state->reversals[i] != NULL;
        json_put_if_true(view, "opposite", is_opposite);
        /* Nobody has approved what a player types, so a friend sees only the board's words. */
        if (is_opposite && i % 2 == side)
            json_put_text(view, "typed", state->reversals[i]);
        json_put_text(view, "answer", turn->yes != is_opposite ? "yes" : "no");
        json_put_number(view, "knocked_out", (int64_t)turn->knocked_out);
        json_close_object(view);
    }
    json_close_array(view);
}

void who_add_table(buffer *view, const who_state *state, unsigned side)
{
    if (state->awaits_answer)
        describe_move(view, state, state->pending);
    json_put_text(view, "deck", state->context->setup.deck);
    json_put_text(view, "language", state->dealt->language);
    add_turns(view, state, side);
    add_faces(view, state, side);
    add_twins(view, state);
    add_questions(view, state, side);
}

static hunch_status add_ending(buffer *view, const who_state *state, hunch_error *error)
{
    const duel *played = &state->played;
    const bool computer_guessed = duel_mover(played) == HUMAN;
    if (!state->review)
        return FAIL(error, HUNCH_STORAGE, GAME_DAMAGED);
    json_put_text(view, "secret", who_name_of(state, played->secrets[COMPUTER]));
    who_show_review(view, "review", state->review);
    add_names(view, "taken_for", state,
              computer_guessed ? faces_one(played->turns[played->turn_count - 1].move.index)
                               : played->standing[COMPUTER]);
    return HUNCH_OK;
}

static const char *state_name(const who_state *state)
{
    if (duel_is_over(&state->played))
        return duel_winner(&state->played) == HUMAN ? "won" : "lost";
    if (!state->has_picked)
        return "pick";
    return state->awaits_answer ? "question" : "turn";
}

hunch_status who_view(buffer *view, void *opaque, unsigned place, hunch_error *error)
{
    (void)place;
    const who_state *state = opaque;
    int64_t total;
    const game_inputs *inputs = state->context->inputs;
    TRY(inputs->sources->total_score(&total, inputs, state->scorer, error));
    json_put_text(view, "state", state_name(state));
    json_put_text(view, "opponent", state->terms.opponent);
    json_put_text(view, "player", state->terms.player);
    json_put_number(view, "points", (int64_t)duel_points(&state->played, HUMAN));
    json_put_number(view, "total_points", total);
    if (state->has_picked)
        json_put_text(view, "you", who_name_of(state, state->played.secrets[HUMAN]));
    if (state->hint)
        who_show_advice(view, "hint", state->hint);
    if (duel_is_over(&state->played))
        TRY(add_ending(view, state, error));
    who_add_table(view, state, HUMAN);
    return HUNCH_OK;
}
