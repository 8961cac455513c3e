/* The answers that follow for certain from others, by the deck's requirements. If a mammal must be
 * an animal, then yes to "mammal" settles "animal", no to "animal" settles "mammal", and each of
 * those settles more in its turn. */
#ifndef GUESS_SETTLED_H
#define GUESS_SETTLED_H

#include "deck/deck.h"

/* A claim is a question with a yes or a no, numbered 2 * question + is_yes. The claims that follow
 * directly from claim c are those from `claims[starts[c]]` up to `claims[starts[c + 1]]`. */
typedef struct implications {
    size_t question_count; /* 0 if the deck has no requirements */
    uint32_t *starts, *claims;
} implications;

hunch_status implications_gather(implications *out, const hunch_deck *deck, hunch_error *error);
void implications_free(implications *follows);

/* The same for one more owner, who frees them too. */
implications implications_share(const implications *follows);

/* The claims that one round's answers have settled. */
typedef struct settled {
    const implications *follows;
    bool *holds;       /* by claim, all false at first */
    uint16_t *waiting; /* as many: claims whose consequences are still to be marked */
    uint64_t *closed;  /* a bit for each question that is not to be asked, which a claim sets */
} settled;

enum { CLOSED_BITS = 64 };

static inline void settled_close(settled *so_far, size_t question)
{
    so_far->closed[question / CLOSED_BITS] |= (uint64_t)1 << question % CLOSED_BITS;
}

void settled_hear(settled *so_far, size_t question, bool is_yes);

static inline bool settled_holds(const settled *so_far, size_t question, bool is_yes)
{
    return question < so_far->follows->question_count && so_far->holds[2 * question + is_yes];
}

static inline bool settled_covers(const settled *so_far, size_t question)
{
    return settled_holds(so_far, question, true) || settled_holds(so_far, question, false);
}

#endif
