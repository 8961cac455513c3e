/* What a move leaves for the caller to do. Its texts belong to the game, and last until the move is
 * kept or taken back. */
#ifndef GAME_RESULT_H
#define GAME_RESULT_H

#include "game/lesson.h"
#include "tree/tree.h"

typedef enum result_kind {
    RESULT_NONE,
    RESULT_NEXT_GAME, /* the players want another, which game_begin starts */
    RESULT_LESSON,
    RESULT_TREE_LESSON,
    RESULT_SCORE,
    RESULT_UNHEARD /* a question was not understood */
} result_kind;

typedef struct game_score {
    const char *id, *label; /* whose it is, and the name to show */
    unsigned points;
    bool is_over, has_won;
} game_score;

/* Each result replaces the one that the same game gave before. */
typedef struct game_result {
    result_kind kind;
    const char *game, *player;

    const char *learner; /* the deck or tree that a lesson is for */
    bool is_first;       /* the game has no lesson saved yet */
    bool is_undone;      /* the game has no lesson any more */
    bool is_win;         /* the lesson only adds to counts, and brings no new thing */
    bool is_in_time;     /* the guesser won within its turns and guesses */
    game_lesson lesson;  /* empty if it is undone */
    hunch_tree_lesson tree_lesson;

    game_score score;
    const char *unheard; /* as it was typed, about the deck `learner` */
} game_result;

#endif
