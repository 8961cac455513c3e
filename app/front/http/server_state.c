#include "http/server_state.h"

#include "store/settings.h"
#include "json/values.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

hunch_status state_open(server_state *out, const server_settings *settings, hunch_error *error)
{
    out->settings = settings;
    out->limits = limiter_new();
    if (!out->limits)
        return FAIL_MEMORY(error);
    state_read_clock(out);
    return state_refresh(out, true, error);
}

void state_close(server_state *state)
{
    json_decref(state->stored);
    limiter_free(state->limits);
    metrics_free(&state->counts);
}

double steady_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double state_read_clock(server_state *state)
{
    return state->now = steady_clock();
}

hunch_status state_refresh(server_state *state, bool at_once, hunch_error *error)
{
    const double fresh_for = 0.5;
    if (at_once || state->health != HUNCH_OK || state->now - state->read_at > fresh_for) {
        json_t *stored;
        state->read_at = state->now;
        state->health = store_read_settings(&stored, state->settings->app->db, &state->trouble);
        if (state->health == HUNCH_OK) {
            json_decref(state->stored);
            state->stored = stored;
            state->health = store_check_health(state->settings->app->db, &state->trouble);
        }
    }
    return state->health == HUNCH_OK ? HUNCH_OK
                                     : FAIL(error, state->health, "%s", state->trouble.message);
}

const char *state_setting(const server_state *state, const char *name)
{
    const char *fixed = field_text(state->settings->fixed, name);
    return *fixed ? fixed : field_text(state->stored, name);
}

bool state_reviews(const server_state *state, bool is_for_stranger)
{
    const char *review = state_setting(state, SETTING_REVIEW);
    return *review ? strcmp(review, "on") == 0 : state->settings->is_shared || is_for_stranger;
}

bool state_learns(const server_state *state)
{
    return strcmp(state_setting(state, SETTING_LEARNING), "off") != 0;
}

void state_complain(server_state *state, const hunch_error *error)
{
    enum { QUIET_SECONDS = 10 };
    if (state->now - state->complained_at < QUIET_SECONDS &&
        strcmp(state->complaint.message, error->message) == 0)
        return;
    state->complaint = *error;
    state->complained_at = state->now;
    state->settings->complain(error->message);
}
