/* What a browser must be told before it lets a page of another site play here. Such a page is only
 * ever a player: see `is_embedded` in caller.h. */
#ifndef HTTP_EMBEDDING_H
#define HTTP_EMBEDDING_H

#include "api/api.h"

/* Answers the OPTIONS request by which a browser asks what the page may send, at any path. */
extern const route PREFLIGHT_ROUTE;

/* Adds the headers that say who may read the reply, and who may frame it. `origins` are all the
 * sites that the owner has named, and `asking` is the one that sent the request, or NULL. */
void embedding_add_headers(reply *out, const route *found, const char *origins, const char *asking);

#endif
