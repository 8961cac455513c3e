#include "files/file.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

hunch_status file_failure(const char *action, const char *path, hunch_error *error)
{
    int cause = errno;
    error_set(error, "cannot %s %s: %s", action, path, strerror(cause));
    return cause == ENOENT ? HUNCH_NOT_FOUND : HUNCH_STORAGE;
}

static hunch_status read_all(buffer *out, int file, const char *path, size_t limit,
                             hunch_error *error)
{
    enum { CHUNK = 1 << 16 };
    struct stat status;
    if (fstat(file, &status) != 0)
        return file_failure("read", path, error);
    uintmax_t expected = S_ISREG(status.st_mode) ? (uintmax_t)status.st_size : 0;
    while (expected <= limit && out->size <= limit) {
        size_t wanted = expected >= out->size ? (size_t)expected - out->size + 1 : CHUNK;
        if (!buffer_reserve(out, wanted))
            return FAIL_MEMORY(error);
        memory_will_fill(out->bytes + out->size, wanted);
        ssize_t got = read(file, out->bytes + out->size, wanted);
        if (got == 0)
            return HUNCH_OK;
        if (got < 0 && errno != EINTR)
            return file_failure("read", path, error);
        buffer_resize(out, out->size + (size_t)MAX(got, 0));
    }
    return FAIL(error, HUNCH_TOO_LARGE, "%s is larger than the limit of %zu MiB", path,
                limit >> 20);
}

hunch_status file_read(buffer *out, const char *path, size_t limit, hunch_error *error)
{
    if (strcmp(path, "-") == 0)
        return read_all(out, STDIN_FILENO, "standard input", limit, error);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return file_failure("read", path, error);
    hunch_status status = read_all(out, file, path, limit, error);
    close(file);
    return status;
}

int file_folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash + 1 - path) : 0;
}

bool file_has_contents(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && file.st_size > 0;
}

hunch_status file_make_parents(const char *path, hunch_error *error)
{
    char *folder = strdup(path);
    if (!folder)
        return FAIL_MEMORY(error);
    hunch_status status = HUNCH_OK;
    for (char *slash = folder; status == HUNCH_OK && *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (access(folder, F_OK) != 0 && mkdir(folder, 0777) != 0 && errno != EEXIST)
            status = file_failure("create the folder", folder, error);
        *slash = '/';
    }
    free(folder);
    return status;
}
