/* How like a face's name, or a question's key or text, some typed words are. Only their spelling
 * counts, so a word or two from a question is enough to pick it. */
#ifndef GAME_WHO_LIKENESS_H
#define GAME_WHO_LIKENESS_H

#include "game/dealt_board.h"

/* From the worst to the best. */
typedef enum likeness { UNLIKE, NEAR, WITHIN_TYPED, HAS_WORDS, SAME_BUT_FILLERS, SAME } likeness;

typedef enum entry_kind { FACES, QUESTIONS } entry_kind;

/* Of each face, or of each question. */
typedef struct likenesses {
    likeness *each, best;
    size_t count;
    bool is_sentence; /* the words have an "is", a "they" or the like, and are no mere keywords */
} likenesses;

/* Free `each` after a failure too. */
hunch_status liken_all(likenesses *out, const dealt_board *board, entry_kind kind,
                       const char *typed, hunch_error *error);

static inline bool likenesses_favour(const likenesses *found, size_t index)
{
    return found->best != UNLIKE && found->each[index] == found->best;
}

/* The one entry that surely fits best, or HUNCH_NONE. */
size_t likenesses_only_fit(const likenesses *found);

#endif
