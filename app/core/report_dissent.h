/* The part of the owner's report that lists the players whose lessons are doubted or ignored. */
#ifndef CORE_REPORT_DISSENT_H
#define CORE_REPORT_DISSENT_H

#include "core/report_games.h"
#include "deck/deck.h"

#include <jansson.h>

/* Adds "dissenters", "more_dissenters" and "others". */
hunch_status report_add_dissent(json_t *report, const report_games *played, const ledger *book,
                                const hunch_deck *deck, hunch_error *error);

#endif
