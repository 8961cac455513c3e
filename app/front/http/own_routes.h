/* The routes that are about this server, rather than about the games. They run on the loop, but for
 * one with a queue, which may read only the state's `settings`. */
#ifndef HTTP_OWN_ROUTES_H
#define HTTP_OWN_ROUTES_H

#include "http/exchange.h"

extern const route OWN_ROUTES[];

handler health_show, health_metrics, progress_show, one_file_download;
handler session_show, session_begin, session_end, settings_show, settings_change;

static inline caller *caller_of(const request *asked)
{
    return &((exchange *)asked->front)->from;
}

static inline server_state *state_of(const request *asked)
{
    return caller_of(asked)->state;
}

#endif
