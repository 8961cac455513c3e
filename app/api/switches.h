/* The body of /api/v1/settings: the owner's switches for review and learning. Each front has that
 * route itself, since it knows which of them are in force, and which it has fixed. */
#ifndef API_SWITCHES_H
#define API_SWITCHES_H

#include "api/request.h"
#include "core/settings.h"

hunch_status switches_reply(reply *out, bool reviews, bool learns, switches fixed,
                            hunch_error *error);

/* Stores those that the request's body names. */
hunch_status switches_change(reply *refusal, const request *asked, switches fixed,
                             hunch_error *error);

#endif
