#include "core/database.h"

#include "core/backup.h"
#include "core/database_copy.h"

bool database_is_remote(const char *place)
{
    return store_is_remote(place);
}

hunch_status database_open(core *app, const actor *who, const char *place, bool will_write,
                           hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    return (will_write ? store_open_existing : store_open_as_it_is)(&app->db, place, error);
}

hunch_status database_open_backup(core *app, const actor *who, const char *path, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    return store_open_to_read(&app->db, path, error);
}

hunch_status database_back_up(core *app, const actor *who, const char *path, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    if (store_is_remote(path))
        return FAIL(error, HUNCH_INVALID, "a backup is a file; 'db copy' writes to PostgreSQL");
    return backup_save(app->db, path, error);
}

hunch_status database_copy(core *app, const actor *who, const char *place, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    return database_copy_to_unused(app->db, place, error);
}

hunch_status database_restore(buffer *kept, core *backup, const actor *who, const char *path,
                              const char *place, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    return backup_restore(kept, place, backup->db, path, error);
}
