#include "core/backup.h"

#include "base/memory.h"
#include "core/database_copy.h"
#include "files/draft.h"
#include "files/replace.h"

#include <fcntl.h>
#include <unistd.h>

static const char KEPT_LABEL[] = "replaced";

/* Every SQLite connection in WAL mode holds a lock on the file for as long as it is open. */
static hunch_status check_unused(const char *path, hunch_error *error)
{
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    const bool is_used = file >= 0 && fcntl(file, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    if (file >= 0)
        close(file);
    return is_used ? FAIL(error, HUNCH_CONFLICT,
                          "another program is using %s; stop the server or the game, and try again",
                          path)
                   : HUNCH_OK;
}

static hunch_status move_part(const held_file *held, const char *kept, const char *ending,
                              hunch_error *error)
{
    buffer from = {0}, to = {0};
    buffer_format(&from, "%s%s", buffer_text(&held->path), ending);
    buffer_format(&to, "%s%s", kept, ending);
    hunch_status status = from.failed || to.failed ? FAIL_MEMORY(error) : HUNCH_OK;
    if (status == HUNCH_OK && access(from.bytes, F_OK) == 0)
        status = file_rename(held, from.bytes, to.bytes, error);
    buffer_free(&from);
    buffer_free(&to);
    return status;
}

/* A crashed database's latest changes are in its log, which would also damage any other file of
 * that name. So the log goes first, and goes along. */
static hunch_status move_aside(buffer *kept, const held_file *held, hunch_error *error)
{
    static const char *const endings[] = {"-wal", "-shm", "-journal", ""};
    TRY(check_unused(buffer_text(&held->path), error));
    TRY(file_name_beside(kept, held, KEPT_LABEL, error));
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        TRY(move_part(held, kept->bytes, endings[i], error));
    if (access(kept->bytes, F_OK) != 0)
        buffer_resize(kept, 0);
    return HUNCH_OK;
}

/* With no `kept`, there is nothing to replace. */
static hunch_status put_in_place(buffer *kept, store *source, const held_file *held,
                                 hunch_error *error)
{
    const char *draft, *path = buffer_text(&held->path);
    TRY(draft_begin(&draft, path, error));
    hunch_status status = database_copy_to_draft(source, draft, error);
    status = ERROR_AT(status, error, "cannot save %s", path);
    file_imitate(draft, held);
    if (status == HUNCH_OK && kept)
        status = move_aside(kept, held, error);
    if (status == HUNCH_OK)
        status = file_rename(held, draft, path, error);
    draft_end();
    return status;
}

static hunch_status write_file(buffer *kept, store *source, const char *path, hunch_error *error)
{
    held_file held;
    hunch_status status = file_hold(&held, path, error);
    if (status == HUNCH_OK && !kept && access(path, F_OK) == 0)
        status = FAIL(error, HUNCH_CONFLICT, "%s exists already; give the backup a new name", path);
    if (status == HUNCH_OK)
        status = put_in_place(kept, source, &held, error);
    file_release(&held);
    return status;
}

hunch_status backup_save(store *source, const char *path, hunch_error *error)
{
    return write_file(NULL, source, path, error);
}

static hunch_status keep_remote(buffer *kept, const char *place, const char *beside,
                                hunch_error *error)
{
    store *present;
    held_file held;
    hunch_status status = store_open_existing(&present, place, error);
    if (status != HUNCH_OK)
        return status == HUNCH_NOT_FOUND ? HUNCH_OK : status;
    status = file_hold(&held, beside, error);
    if (status == HUNCH_OK)
        status = file_name_beside(kept, &held, KEPT_LABEL, error);
    file_release(&held);
    if (status == HUNCH_OK)
        status = backup_save(present, kept->bytes, error);
    store_close(present);
    return status;
}

hunch_status backup_restore(buffer *kept, const char *place, store *backup, const char *path,
                            hunch_error *error)
{
    if (!store_is_remote(place))
        return write_file(kept, backup, place, error);
    TRY(keep_remote(kept, place, path, error));
    return database_copy_over(backup, place, error);
}
