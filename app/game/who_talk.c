/* What the games between two people share: rounds, and the moves of those who ask aloud. */
#include "game/who.h"

enum { MOST_FLIPS = 1000 };

hunch_status who_check_round(const who_state *state, const json_t *move, hunch_error *error)
{
    const int64_t own = state->context->setup.series.round;
    int64_t round = own;
    TRY(option_number(&round, move, "round", 1, INT64_MAX, error));
    return round == own
               ? HUNCH_OK
               : FAIL(error, HUNCH_CONFLICT, "that move is for another round; get the game again");
}

hunch_status who_accept_talk(who_step *step, const who_state *state, unsigned side, unsigned flips,
                             const json_t *move, hunch_error *error)
{
    const bool is_flip = field_is(move, "move", "flip");
    if (!is_flip && !field_is(move, "move", "guess"))
        return FAIL(error, HUNCH_INVALID, "ask aloud; \"move\" must be flip or guess");
    TRY(who_find_face(&step->index, state, json_object_get(move, "face"), error));
    step->base.type = is_flip ? WHO_FLIP : WHO_GUESS;
    if (!is_flip)
        return HUNCH_OK;
    if (flips == MOST_FLIPS)
        return FAIL(error, HUNCH_INVALID, "you have flipped %d cards; it is time to guess",
                    MOST_FLIPS);
    step->is_down = faces_have(state->played.standing[side], step->index);
    return option_flag(&step->is_down, move, "down", error);
}

void who_flip(who_state *state, unsigned side, const who_step *step)
{
    hunch_faces *standing = &state->played.standing[side];
    const hunch_faces face = faces_one(step->index);
    *standing = step->is_down ? *standing & ~face : *standing | face;
}
