#include "files/replace.h"

#include "files/draft.h"
#include "files/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static hunch_status follow_links(buffer *path, hunch_error *error)
{
    for (int links = 0; links < MOST_LINKS && !path->failed; links++) {
        char target[PATH_MAX];
        ssize_t size = readlink(buffer_text(path), target, sizeof target);
        if (size <= 0)
            return HUNCH_OK;
        buffer_resize(path, *target == '/' ? 0 : (size_t)file_folder_length(buffer_text(path)));
        buffer_add(path, target, (size_t)size);
    }
    errno = path->failed ? ENOMEM : ELOOP;
    return file_failure("save", buffer_text(path), error);
}

hunch_status file_hold(held_file *out, const char *path, hunch_error *error)
{
    *out = (held_file){.folder = -1};
    buffer_add_text(&out->path, path);
    TRY(follow_links(&out->path, error));
    char folder[PATH_MAX];
    const char *target = buffer_text(&out->path);
    snprintf(folder, sizeof folder, "%.*s.", file_folder_length(target), target);
    out->folder = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (out->folder < 0)
        return file_failure("save", path, error);
    /* Some network drives cannot lock a folder. Saves there are still atomic. */
    while (flock(out->folder, LOCK_EX) != 0 && errno == EINTR)
        continue;
    return HUNCH_OK;
}

void file_release(held_file *file)
{
    if (file->folder >= 0)
        close(file->folder);
    buffer_free(&file->path);
}

static bool write_all(int file, const char *bytes, size_t size)
{
    while (size > 0) {
        ssize_t written = write(file, bytes, size);
        if (written < 0 && errno != EINTR)
            return false;
        if (written > 0) {
            bytes += written;
            size -= (size_t)written;
        }
    }
    return true;
}

/* Only root may give a file away, but anyone may keep it in a group of their own. */
static bool imitate(int file, const struct stat *model)
{
    bool is_owned = fchown(file, model->st_uid, model->st_gid) == 0 ||
                    fchown(file, (uid_t)-1, model->st_gid) == 0;
    (void)is_owned;
    /* Drives with no modes of their own, such as FAT, refuse this. */
    return fchmod(file, model->st_mode & 07777) == 0 || errno == EPERM || errno == ENOTSUP;
}

/* Creates a synced file like the held one, or sets errno. */
static bool create(const char *name, const held_file *like, const void *bytes, size_t size)
{
    struct stat model;
    bool has_model = stat(buffer_text(&like->path), &model) == 0;
    int file = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, has_model ? 0600 : 0666);
    if (file < 0)
        return false;
    bool ok =
        write_all(file, bytes, size) && (!has_model || imitate(file, &model)) && fsync(file) == 0;
    int cause = errno;
    if (close(file) != 0 && ok) {
        ok = false;
        cause = errno;
    }
    errno = cause;
    return ok;
}

/* Makes a new name durable. Not every file system can, and those say EINVAL. */
static bool sync_folder(const held_file *file)
{
    return fsync(file->folder) == 0 || errno == EINVAL;
}

hunch_status file_rename(const held_file *file, const char *from, const char *to,
                         hunch_error *error)
{
    if (rename(from, to) != 0)
        return file_failure("save", to, error);
    return sync_folder(file) ? HUNCH_OK : file_failure("sync the folder of", to, error);
}

static hunch_status write_as(const char *path, const held_file *like, const void *bytes,
                             size_t size, hunch_error *error)
{
    const char *draft;
    TRY(draft_begin(&draft, path, error));
    const hunch_status status = create(draft, like, bytes, size)
                                    ? file_rename(like, draft, path, error)
                                    : file_failure("save", path, error);
    draft_end();
    return status;
}

hunch_status file_replace(const held_file *file, const void *bytes, size_t size, hunch_error *error)
{
    const char *path = buffer_text(&file->path);
    struct stat old;
    if (stat(path, &old) == 0 && !S_ISREG(old.st_mode))
        return FAIL(error, HUNCH_STORAGE, "cannot save %s: it is not an ordinary file", path);
    /* A rename would go through a read-only mode, which is how people protect a file. */
    if (access(path, W_OK) != 0 && errno != ENOENT)
        return file_failure("save", path, error);
    return write_as(path, file, bytes, size, error);
}

void file_imitate(const char *path, const held_file *like)
{
    struct stat model;
    const int file =
        stat(buffer_text(&like->path), &model) == 0 ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (file >= 0) {
        imitate(file, &model);
        close(file);
    }
}

hunch_status file_name_beside(buffer *name, const held_file *file, const char *label,
                              hunch_error *error)
{
    const char *path = buffer_text(&file->path), *base = path + file_folder_length(path);
    const char *dot = strrchr(base, '.'), *ending = dot && dot != base ? dot : base + strlen(base);
    struct stat taken;
    unsigned number = 1;
    do {
        buffer_resize(name, 0);
        buffer_format(name, "%.*s.%s-%u%s", (int)(ending - path), path, label, number++, ending);
    } while (!name->failed && lstat(name->bytes, &taken) == 0);
    return name->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

hunch_status file_write_beside(buffer *name, const held_file *file, const char *label,
                               const void *bytes, size_t size, hunch_error *error)
{
    TRY(file_name_beside(name, file, label, error));
    return write_as(name->bytes, file, bytes, size, error);
}
