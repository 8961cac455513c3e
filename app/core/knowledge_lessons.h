/* Matching a deck's lessons to its things and questions. For core/knowledge.c alone. */
#ifndef CORE_KNOWLEDGE_LESSONS_H
#define CORE_KNOWLEDGE_LESSONS_H

#include "core/knowledge.h"

/* Takes in what has changed since the knowledge's revision: the taught things and questions, and
 * unless it is only a catalogue, the answers. */
hunch_status knowledge_read_lessons(store *db, knowledge *known, hunch_error *error);

#endif
