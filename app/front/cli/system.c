#include "cli/system.h"

#include "cli/terminal.h"

#include "core/database.h"
#include "core/installation.h"
#include "files/file.h"

#include <limits.h>
#include <sodium.h>
#include <stdlib.h>
#include <time.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#ifdef __GLIBC__
#include <malloc.h>
#endif

void system_prepare_memory(void)
{
#ifdef __GLIBC__
    /* glibc would set small freed blocks aside and merge them later, in an order that misses the
     * cache at every step once a large file's values are among them. */
    mallopt(M_MXFAST, 0);
#endif
}

static int64_t system_now(void)
{
    return time(NULL);
}

static uint64_t system_entropy(void)
{
    uint64_t bits;
    randombytes_buf(&bits, sizeof bits);
    return bits;
}

static const char *setting(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

hunch_status system_database_path(buffer *out, const call *given, hunch_error *error)
{
    const char *chosen = given->database ? given->database : setting("HUNCH_DB");
    const char *data = setting("XDG_DATA_HOME"), *home = setting("HOME");
    if (chosen)
        buffer_add_text(out, chosen);
    else if (data && *data == '/')
        buffer_format(out, "%s/hunch/hunch.db", data);
    else if (home)
        buffer_format(out, "%s/.local/share/hunch/hunch.db", home);
    else
        return FAIL(error, HUNCH_STORAGE, "HOME is not set, so name the database with --db FILE");
    if (out->failed)
        return FAIL_MEMORY(error);
    return database_is_remote(out->bytes) ? HUNCH_OK : file_make_parents(out->bytes, error);
}

bool system_path_from_program(buffer *out, const char *relative)
{
    char link[PATH_MAX] = "/proc/self/exe", program[PATH_MAX];
#ifdef __APPLE__
    _NSGetExecutablePath(link, &(uint32_t){sizeof link});
#endif
    if (!realpath(link, program))
        return false;
    buffer_format(out, "%.*s%s", file_folder_length(program), program, relative);
    return true;
}

core system_core(void)
{
    return (core){.now = system_now, .entropy = system_entropy, .listener = show_progress};
}

hunch_status system_open_core(core *out, const call *given, hunch_error *error)
{
    *out = system_core();
    buffer path = {0};
    hunch_status status = system_database_path(&path, given, error);
    if (status == HUNCH_OK)
        status = core_open_store(&out->db, buffer_text(&path), error);
    buffer_free(&path);
    return status;
}
