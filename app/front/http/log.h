/* The request log: a line of JSON for each. It holds no header, query or body, and no game's id,
 * since any of those may be a secret. */
#ifndef HTTP_LOG_H
#define HTTP_LOG_H

#include "http/caller.h"

/* `found` may be NULL. The caller flushes the file. */
void log_request(FILE *log, const caller *from, const request *asked, const route *found,
                 double seconds);

#endif
