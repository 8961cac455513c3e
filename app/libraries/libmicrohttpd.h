/* The HTTP server, loaded on demand. */
#ifndef LIBRARIES_LIBMICROHTTPD_H
#define LIBRARIES_LIBMICROHTTPD_H

#include "libraries/on_demand.h"

#include <microhttpd.h>

#define MHD_add_response_header ON_DEMAND(LIBMICROHTTPD, MHD_add_response_header)
#define MHD_create_response_from_buffer ON_DEMAND(LIBMICROHTTPD, MHD_create_response_from_buffer)
#define MHD_destroy_response ON_DEMAND(LIBMICROHTTPD, MHD_destroy_response)
#define MHD_get_connection_info ON_DEMAND(LIBMICROHTTPD, MHD_get_connection_info)
#define MHD_get_connection_values ON_DEMAND(LIBMICROHTTPD, MHD_get_connection_values)
#define MHD_is_feature_supported ON_DEMAND(LIBMICROHTTPD, MHD_is_feature_supported)
#define MHD_lookup_connection_value ON_DEMAND(LIBMICROHTTPD, MHD_lookup_connection_value)
#define MHD_queue_response ON_DEMAND(LIBMICROHTTPD, MHD_queue_response)
#define MHD_quiesce_daemon ON_DEMAND(LIBMICROHTTPD, MHD_quiesce_daemon)
#define MHD_resume_connection ON_DEMAND(LIBMICROHTTPD, MHD_resume_connection)
#define MHD_run_wait ON_DEMAND(LIBMICROHTTPD, MHD_run_wait)
#define MHD_start_daemon ON_DEMAND(LIBMICROHTTPD, MHD_start_daemon)
#define MHD_stop_daemon ON_DEMAND(LIBMICROHTTPD, MHD_stop_daemon)
#define MHD_suspend_connection ON_DEMAND(LIBMICROHTTPD, MHD_suspend_connection)

#endif
