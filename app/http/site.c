#include "http/site.h"

#include "http/recent.h"
#include "store/json.h"
#include "store/settings.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

hunch_status site_open(site *out, const site_settings *settings, hunch_error *error)
{
    out->settings = settings;
    out->limits = limiter_new();
    out->recent = recent_new();
    if (!out->limits || !out->recent)
        return FAIL_MEMORY(error);
    site_read_clock(out);
    return site_refresh(out, true, error);
}

void site_close(site *place)
{
    json_decref(place->stored);
    limiter_free(place->limits);
    recent_free(place->recent);
    metrics_free(&place->counts);
}

double site_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double site_read_clock(site *place)
{
    return place->now = site_clock();
}

hunch_status site_refresh(site *place, bool at_once, hunch_error *error)
{
    const double fresh_for = 0.5;
    if (at_once || place->health != HUNCH_OK || place->now - place->read_at > fresh_for) {
        json_t *stored;
        place->read_at = place->now;
        place->health = store_read_settings(&stored, place->settings->host->db, &place->trouble);
        if (place->health == HUNCH_OK) {
            json_decref(place->stored);
            place->stored = stored;
            place->health = store_check_health(place->settings->host->db, &place->trouble);
        }
    }
    return place->health == HUNCH_OK ? HUNCH_OK
                                     : FAIL(error, place->health, "%s", place->trouble.message);
}

const char *site_setting(const site *place, const char *name)
{
    const char *fixed = field_text(place->settings->fixed, name);
    return *fixed ? fixed : field_text(place->stored, name);
}

bool site_reviews(const site *place, bool is_for_stranger)
{
    const char *review = site_setting(place, SETTING_REVIEW);
    return *review ? strcmp(review, "on") == 0 : place->settings->is_shared || is_for_stranger;
}

bool site_learns(const site *place)
{
    return strcmp(site_setting(place, SETTING_LEARNING), "off") != 0;
}

void site_complain(site *place, const hunch_error *error)
{
    enum { QUIET_SECONDS = 10 };
    if (place->now - place->complained_at < QUIET_SECONDS &&
        strcmp(place->complaint.message, error->message) == 0)
        return;
    place->complaint = *error;
    place->complained_at = place->now;
    place->settings->complain(error->message);
}
