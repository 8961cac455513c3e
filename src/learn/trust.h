/* How far a lesson is believed, by how much it and its player's other lessons dispute the base.
 *
 * Only the base's sure cells are evidence, so no run of lessons can move the yardstick. */
#ifndef LEARN_TRUST_H
#define LEARN_TRUST_H

#include "deck/cell.h"

typedef struct dispute {
    uint64_t compared; /* answers that leant one way, where the base is sure */
    uint64_t points;   /* for those that leant the other way */
} dispute;

/* What one answer adds. */
dispute dispute_of(hunch_answer given, cell base);

static inline void dispute_add(dispute *sum, dispute more)
{
    sum->compared += more.compared;
    sum->points += more.points;
}

/* What a lesson adds to its player's record. One disputed answer is a correction, which an honest
 * player may well repeat. */
dispute dispute_beyond_one(dispute own);

/* Both are in parts of FULL_TRUST. A lesson that disputes nothing always counts in full. */
enum { FULL_TRUST = 4 };
unsigned trust_in_player(dispute all_lessons);
unsigned trust_in_lesson(dispute own, unsigned in_player);

/* The player of the terminal, and of the owner's browser. */
#define OWNER_PLAYER "owner"

#endif
