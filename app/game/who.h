/* What the games of Guess Who share: the board, the moves and the views. The setup holds the board
 * itself, so a game outlives changes to its deck. */
#ifndef GAME_WHO_H
#define GAME_WHO_H

#include "duel/coach.h"
#include "game/kind.h"
#include "game/who_step.h"

/* The sides of a game against the computer. friends.c has no fixed sides. */
enum { HUMAN = 0, COMPUTER = 1 };

typedef struct who_state {
    game_context *context;
    const dealt_board *dealt; /* the setup's */
    hunch_board *board;
    duel played;
    bool awaits_answer;
    hunch_duel_move pending; /* the mover's question, which is a turn only once it is answered */
    const char *reversals[DUEL_MOST_TURNS]; /* by turn: its step's `reversal` */

    /* The rest is only for a game against the computer. */
    bool has_picked;
    who_terms terms;        /* the setup's, or else the pick's */
    const char *scorer;     /* whose the points are */
    const who_advice *hint; /* for this turn */
    unsigned repeated_hints;
    const who_step *review;
    bool has_unsaved_score;
} who_state;

/* who.c. They check the answer to the pending question, and the mover's question or guess. */
hunch_status who_accept_answer(who_step *step, const who_state *state, const json_t *move,
                               hunch_error *error);
hunch_status who_accept_turn(who_step *step, const who_state *state, const json_t *move,
                             hunch_error *error);
const char *who_undo_refusal(const void *state);

/* who_talk.c. The first refuses a move that names another round. The second checks a flip or a
 * guess by a side that has flipped that many cards. */
hunch_status who_check_round(const who_state *state, const json_t *move, hunch_error *error);
hunch_status who_accept_talk(who_step *step, const who_state *state, unsigned side, unsigned flips,
                             const json_t *move, hunch_error *error);
void who_flip(who_state *state, unsigned side, const who_step *step);

/* who_board.c. Makes a board of `faces` faces, or 0 for the usual. A failure frees the deck. */
hunch_status who_deal(hunch_board **board, hunch_deck *deck, const char *name, size_t faces,
                      uint64_t seed, hunch_error *error);

/* Deals the board that the options ask for into the setup, and reads it back. */
hunch_status who_set_up_board(game_context *context, json_t *options, const char *player,
                              hunch_error *error);
hunch_status who_read_board(who_state *state, hunch_error *error);

/* Deals the board that every device with the deck gets from this seed. So it owes nothing to
 * lessons or to photos, which a link leaves out, and it is fit for children whoever plays. */
hunch_status who_set_up_common_board(game_context *context, json_t *options, uint64_t seed,
                                     hunch_error *error);

/* Fails if the step names a face or a question that the board lacks, as a damaged record may. */
hunch_status who_check_step(const who_state *state, const who_step *step, hunch_error *error);

/* The "language", "faces" and "questions" of a printed board. A face's "traits" are the numbers of
 * its yeses. */
hunch_status who_describe_board(buffer *out, const hunch_board *board, const hunch_deck *deck,
                                hunch_error *error);

/* "easy", "classic", "even" or "perfect". */
hunch_status who_find_opponent(hunch_opponent *out, const char *name, hunch_error *error);

/* who_words.c. Each takes a number from 1, or a name, key or text in any case. The second also
 * takes the mover's own words, and fills in the step that asks them. */
hunch_status who_find_face(size_t *out, const who_state *state, const json_t *named,
                           hunch_error *error);
hunch_status who_find_question(who_step *step, const who_state *state, const json_t *named,
                               hunch_error *error);
hunch_status who_consult(buffer *reply, void *opaque, const json_t *request, hunch_error *error);

/* who_view.c */
const char *who_name_of(const who_state *state, size_t face);

/* Adds what one side sees on the table: the board, the turns and the question in the air. */
void who_add_table(buffer *view, const who_state *state, unsigned side);
hunch_status who_view(buffer *view, void *opaque, unsigned place, hunch_error *error);

#endif
