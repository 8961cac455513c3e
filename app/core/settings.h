/* What the owner has chosen, which every server on the database shares. All of it is the owner's.
 */
#ifndef CORE_SETTINGS_H
#define CORE_SETTINGS_H

#include "core/core.h"

/* The switches' names, in the database and in the API. */
#define SETTING_REVIEW "review"
#define SETTING_LEARNING "learning"

typedef enum switch_state { SWITCH_UNSET, SWITCH_OFF, SWITCH_ON } switch_state;

typedef struct switches {
    switch_state review, learning;
} switches;

typedef enum secret_kind {
    SECRET_OWNER_TOKEN,
    SECRET_PLAY_KEY,
    SECRET_COOKIE_KEY,
    SECRET_KINDS
} secret_kind;

enum { SECRET_SIZE = 129 };

typedef struct stored_settings {
    char secrets[SECRET_KINDS][SECRET_SIZE]; /* "" until one is made */
    switches chosen;
} stored_settings;

/* A failure leaves `out` as it was. */
hunch_status settings_read(stored_settings *out, core *app, const actor *who, hunch_error *error);

/* Gives the secret, which it makes first if there is none or with `renew`. */
hunch_status settings_make_secret(char out[SECRET_SIZE], core *app, const actor *who,
                                  secret_kind kind, bool renew, hunch_error *error);

/* A switch that is unset in `wanted` stays as it is. */
hunch_status settings_flip(core *app, const actor *who, switches wanted, hunch_error *error);

hunch_status settings_count_pending(int64_t *out, core *app, const actor *who, hunch_error *error);

/* Fails if the database is away, has become read-only, or is no longer the file of its name. */
hunch_status settings_check_health(core *app, const actor *who, hunch_error *error);
hunch_status settings_check_writable(core *app, const actor *who, hunch_error *error);

#endif
