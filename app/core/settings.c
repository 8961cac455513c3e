#include "core/settings.h"

#include "store/review.h"
#include "store/settings.h"

#include <stdio.h>
#include <string.h>

static const char *const SECRET_NAMES[] = {[SECRET_OWNER_TOKEN] = "owner_token",
                                           [SECRET_PLAY_KEY] = "play_key",
                                           [SECRET_COOKIE_KEY] = "cookie_key"};

static void take_row(stored_settings *out, const setting_row *row)
{
    for (size_t kind = 0; kind < SECRET_KINDS; kind++)
        if (strcmp(row->name, SECRET_NAMES[kind]) == 0)
            snprintf(out->secrets[kind], SECRET_SIZE, "%s", row->value);
    if (strcmp(row->name, SETTING_REVIEW) == 0 && *row->value)
        out->chosen.review = strcmp(row->value, "on") == 0 ? SWITCH_ON : SWITCH_OFF;
    if (strcmp(row->name, SETTING_LEARNING) == 0 && *row->value)
        out->chosen.learning = strcmp(row->value, "off") == 0 ? SWITCH_OFF : SWITCH_ON;
}

hunch_status settings_read(stored_settings *out, core *app, const actor *who, hunch_error *error)
{
    stored_settings found = {0};
    TRY(actor_require(who, ACTOR_OWNER, error));
    store_begin(app->db, STORE_READ);
    setting_cursor *rows = setting_rows_list(app->db);
    for (setting_row row; setting_rows_next(&row, app->db, rows);)
        take_row(&found, &row);
    TRY(store_end(app->db, HUNCH_OK, error));
    *out = found;
    return HUNCH_OK;
}

hunch_status settings_make_secret(char out[SECRET_SIZE], core *app, const actor *who,
                                  secret_kind kind, bool renew, hunch_error *error)
{
    char fresh[TOKEN_SIZE];
    stored_settings stored;
    TRY(actor_require(who, ACTOR_OWNER, error));
    core_token(fresh, app);
    store_begin(app->db, STORE_WRITE);
    setting_row_put(app->db, SECRET_NAMES[kind], fresh, renew);
    TRY(store_end(app->db, HUNCH_OK, error));
    TRY(settings_read(&stored, app, who, error));
    memcpy(out, stored.secrets[kind], SECRET_SIZE);
    return HUNCH_OK;
}

static void put_switch(store *db, const char *name, switch_state wanted)
{
    if (wanted != SWITCH_UNSET)
        setting_row_put(db, name, wanted == SWITCH_ON ? "on" : "off", true);
}

hunch_status settings_flip(core *app, const actor *who, switches wanted, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    store_begin(app->db, STORE_WRITE);
    put_switch(app->db, SETTING_REVIEW, wanted.review);
    put_switch(app->db, SETTING_LEARNING, wanted.learning);
    return store_end(app->db, HUNCH_OK, error);
}

hunch_status settings_count_pending(int64_t *out, core *app, const actor *who, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    store_begin(app->db, STORE_READ);
    *out = review_rows_count_pending(app->db);
    return store_end(app->db, HUNCH_OK, error);
}

hunch_status settings_check_health(core *app, const actor *who, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    return store_check_health(app->db, error);
}

hunch_status settings_check_writable(core *app, const actor *who, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    return store_check_writable(app->db, error);
}
