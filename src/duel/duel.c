#include "duel/duel.h"

#include "base/random.h"

void duel_start(duel *out, const hunch_board *board, size_t first_secret, size_t second_secret)
{
    out->board = board;
    out->secrets[0] = first_secret;
    out->secrets[1] = second_secret;
    out->standing[0] = out->standing[1] = hunch_board_faces(board);
    out->turn_count = 0;
}

unsigned duel_mover(const duel *played)
{
    return played->turn_count % 2;
}

bool duel_is_over(const duel *played)
{
    return played->turn_count > 0 && played->turns[played->turn_count - 1].move.is_guess;
}

unsigned duel_winner(const duel *played)
{
    return played->turns[played->turn_count - 1].yes ? !duel_mover(played) : duel_mover(played);
}

unsigned duel_points(const duel *played, unsigned side)
{
    return DUEL_POINTS_PER_FACE *
           ((unsigned)played->board->face_count - faces_count(played->standing[side]));
}

const char *duel_refusal(const duel *played, hunch_duel_move move)
{
    const hunch_board *board = played->board;
    const hunch_faces standing = played->standing[duel_mover(played)];
    if (duel_is_over(played))
        return TRANSLATABLE("the game is over");
    if (move.index >= (move.is_guess ? board->face_count : board->question_count))
        return TRANSLATABLE("that is not on the board");
    if (move.is_guess)
        return faces_have(standing, move.index)
                   ? NULL
                   : TRANSLATABLE("you have knocked that face out already");
    return board_splits(board, move.index, standing)
               ? NULL
               : TRANSLATABLE("all the faces that you have left would answer that alike");
}

bool duel_answer(const duel *played, hunch_duel_move move)
{
    const size_t secret = played->secrets[!duel_mover(played)];
    return move.is_guess ? move.index == secret
                         : faces_have(played->board->questions[move.index].yes, secret);
}

void duel_play(duel *played, hunch_duel_move move)
{
    const unsigned side = duel_mover(played);
    hunch_faces *standing = &played->standing[side];
    duel_turn turn = {*standing, played->standing[!side], move, duel_answer(played, move)};
    if (!move.is_guess) {
        const hunch_faces yes = played->board->questions[move.index].yes;
        *standing &= turn.yes ? yes : ~yes;
        turn.knocked_out = faces_count(turn.mine ^ *standing);
    }
    played->turns[played->turn_count++] = turn;
}

hunch_status duel_choose(hunch_duel_move *out, const duel *played, hunch_opponent opponent,
                         hunch_solver *solver, uint64_t seed, hunch_error *error)
{
    const unsigned side = duel_mover(played);
    return hunch_opponent_move(out, opponent, solver, played->standing[side],
                               played->standing[!side], seed, error);
}

static hunch_status play_out(match_result *result, duel *played, const hunch_opponent opponents[2],
                             hunch_solver *solver, rng *generator, hunch_error *error)
{
    while (!duel_is_over(played)) {
        hunch_duel_move move;
        TRY(duel_choose(&move, played, opponents[duel_mover(played)], solver, rng_next(generator),
                        error));
        result->was_approximate |= move.is_approximate;
        duel_play(played, move);
    }
    result->first_wins += duel_winner(played) == 0;
    return HUNCH_OK;
}

hunch_status duel_match(match_result *out, const hunch_board *board,
                        const hunch_opponent opponents[2], uint64_t games, uint64_t seed,
                        hunch_error *error)
{
    hunch_solver *solver;
    TRY(hunch_solver_new(&solver, board, error));
    *out = (match_result){0};
    hunch_status status = HUNCH_OK;
    for (uint64_t game = 0; game < games && status == HUNCH_OK; game++) {
        rng generator = rng_stream(seed, game);
        const size_t first_secret = rng_below(&generator, board->face_count);
        duel played;
        duel_start(&played, board, first_secret, rng_below(&generator, board->face_count));
        status = play_out(out, &played, opponents, solver, &generator, error);
    }
    hunch_solver_free(solver);
    return status;
}
