#include "http/own_routes.h"

const route OWN_ROUTES[] = {
    {"GET", "/healthz", health_show, FOR_ANYONE},
    {"GET", "/api/v1/progress/{}", progress_show, FOR_PLAYERS},
    {"GET", "/api/v1/settings", settings_show, FOR_OWNER},
    {"PATCH", "/api/v1/settings", settings_change, FOR_OWNER, SMALL_BODY_BYTES},
    {"GET", "/api/v1/session", session_show, FOR_NEWCOMERS},
    {"POST", "/api/v1/session", session_begin, FOR_PLAYERS, SMALL_BODY_BYTES},
    {"DELETE", "/api/v1/session", session_end, FOR_PLAYERS},
    {"GET", "/metrics", health_metrics, FOR_OWNER},
    {"GET", "/hunch.html", one_file_download, FOR_OWNER, 0, JOBS_REPORTS},
    {0},
};
