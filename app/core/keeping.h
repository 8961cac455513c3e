/* Which lessons keep a taught name or question in its deck.
 *
 * A name stays while its author, or someone else who has played it, has a live lesson about it. A
 * question stays only for those who typed it, since nobody chooses what they are asked. Cookies
 * that appear later on the author's network are not someone else.
 *
 * This is decided as a game's lesson is saved, and is written into the lesson. So the sums still
 * depend only on which lessons are live. */
#ifndef CORE_KEEPING_H
#define CORE_KEEPING_H

#include "core/lessons.h"

/* Sets the `keeping` of the lesson's subject and answers, inside a transaction. */
hunch_status keeping_decide(store *db, lesson *given, hunch_error *error);

#endif
