/* The steps of a record, and the JSON in which they are stored. */
#ifndef GAME_STEP_H
#define GAME_STEP_H

#include "game/texts.h"

/* The first member of each kind's own step. */
typedef struct game_step {
    unsigned type;  /* one of its kind's, which start at 1 */
    bool is_move;   /* a player made it */
    unsigned place; /* that player's */
    kept_texts texts;
} game_step;

/* A step's type is stored as {"move": word} or {"prompt": word}. */
typedef struct step_name {
    const char *field, *word;
} step_name;

/* Steps are stored, so later versions must go on reading what `write` has ever written. */
typedef struct step_format {
    size_t size;
    const step_name *names; /* by type */
    size_t name_count;
    /* For the fields beside the type and the place. */
    hunch_status (*read)(game_step *step, const json_t *stored, hunch_error *error);
    void (*write)(buffer *out, const game_step *step);
} step_format;

/* Start from {0}. A step never moves in memory, so a state may point into it. */
typedef struct step_list {
    game_step **items;
    size_t count, capacity;
} step_list;

#define GAME_DAMAGED "the database is damaged: a game cannot be read"

void step_free(game_step *step);

/* Takes the step, even if it fails. */
hunch_status steps_add(step_list *steps, game_step *step, hunch_error *error);

/* Frees all but the first `kept` steps. */
void steps_cut(step_list *steps, size_t kept);
void steps_free(step_list *steps);

/* Moves the steps from `first` on to the end of another list. A failure changes nothing, and there
 * is none if that list has had room for them before. */
hunch_status steps_move(step_list *to, step_list *from, size_t first, hunch_error *error);

/* The first adds the steps of a stored array, and the second appends those from `first` on to one.
 */
hunch_status steps_read(step_list *steps, const step_format *format, const json_t *stored,
                        hunch_error *error);
void steps_write(buffer *out, const step_format *format, const step_list *steps, size_t first);

#endif
