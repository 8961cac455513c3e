/* What the owner has chosen, which every server on the database shares. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include "store/store.h"

#include <jansson.h>

/* The secrets, and the switches, which are "on" or "off" once they have been set. */
#define SETTING_OWNER_TOKEN "owner_token"
#define SETTING_PLAY_KEY "play_key"
#define SETTING_COOKIE_KEY "cookie_key"
#define SETTING_REVIEW "review"
#define SETTING_LEARNING "learning"

/* An object of texts. */
hunch_status store_read_settings(json_t **out, store *db, hunch_error *error);

/* Without `replace`, a setting that exists stays as it is. */
hunch_status store_put_setting(store *db, const char *name, const char *value, bool replace,
                               hunch_error *error);

#endif
