#include "http/server_state.h"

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
        core *app = state->settings->app;
        state->read_at = state->now;
        state->health = settings_read(&state->stored, app, &LOCAL_OWNER, &state->trouble);
        if (state->health == HUNCH_OK)
            state->health = settings_check_health(app, &LOCAL_OWNER, &state->trouble);
    }
    return state->health == HUNCH_OK ? HUNCH_OK
                                     : FAIL(error, state->health, "%s", state->trouble.message);
}

static switch_state in_force(switch_state fixed, switch_state stored)
{
    return fixed == SWITCH_UNSET ? stored : fixed;
}

bool state_reviews(const server_state *state, bool is_for_stranger)
{
    const switch_state review =
        in_force(state->settings->fixed.review, state->stored.chosen.review);
    return review == SWITCH_UNSET ? state->settings->is_shared || is_for_stranger
                                  : review == SWITCH_ON;
}

bool state_learns(const server_state *state)
{
    return in_force(state->settings->fixed.learning, state->stored.chosen.learning) != SWITCH_OFF;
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
