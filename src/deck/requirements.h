/* What a yes to one question settles about others. A mammal is an animal and is not a bird, so
 * "Is it a mammal?" requires a yes to the one question and a no to the other.
 *
 * A question keeps its requirements as text, a line for each: + or -, and the other's key. */
#ifndef DECK_REQUIREMENTS_H
#define DECK_REQUIREMENTS_H

#include "deck/deck.h"

typedef struct requirement {
    size_t question;
    bool is_yes;
} requirement;

hunch_status deck_add_requirement(hunch_deck *deck, size_t question, requirement required,
                                  hunch_error *error);

/* Replaces a question's text of requirements. NULL or an empty one means none. */
hunch_status deck_set_requirements(hunch_deck *deck, size_t question, const char *requires,
                                   hunch_error *error);

/* Steps through a question's requirements, from a `cursor` that starts as its text. Those about a
 * question that the deck no longer has are passed over. False at the end. */
bool deck_next_requirement(requirement *out, const char **cursor, const hunch_deck *deck);

#endif
