/* /api/v1/settings, on a server. */
#include "api/switches.h"
#include "http/own_routes.h"

hunch_status settings_show(reply *out, const request *asked, hunch_error *error)
{
    const server_state *state = state_of(asked);
    return switches_reply(out, state_reviews(state, false), state_learns(state),
                          state->settings->fixed, error);
}

hunch_status settings_change(reply *out, const request *asked, hunch_error *error)
{
    TRY(switches_change(out, asked, state_of(asked)->settings->fixed, error));
    TRY(state_refresh(state_of(asked), true, error));
    return settings_show(out, asked, error);
}
