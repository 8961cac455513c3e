/* A stored deck as the workshop shows it: with what it was taught, where lessons fill only the
 * cells that the base leaves unknown. */
#ifndef CORE_WORKSHOP_VIEW_H
#define CORE_WORKSHOP_VIEW_H

#include "base/progress.h"
#include "core/core.h"
#include "deck/deck.h"

#include <jansson.h>

/* Whether a deck is small enough to send at once, with findings that compare all its things. */
bool workshop_shows_whole(const hunch_deck *deck);

typedef struct page_place {
    int64_t first;      /* among those found; beyond the end is the last page */
    const char *search; /* part of a name or question, in any case, or NULL */
} page_place;

typedef struct page_query {
    bool is_given;
    page_place things, questions;
} page_query;

/* The deck as JSON, with its "name" and whether it "comes_back" as a built-in deck when it is
 * removed. Without a query, one that is small enough is whole and has its "findings". Otherwise it
 * is one "page", which docs/http.md describes. */
hunch_status workshop_show(json_t **out, core *app, const actor *who, const char *name,
                           const page_query *query, hunch_error *error);

/* Those "findings", for a deck of any size. */
hunch_status workshop_show_findings(json_t **out, core *app, const actor *who, const char *name,
                                    hunch_error *error);

#endif
