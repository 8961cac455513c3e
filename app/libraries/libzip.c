/* libzip, loaded on demand. Its callers are in libhunch, which must work where nothing can be
 * loaded. So they stay as they are, and the program gives them these in place of libzip's own. */
#include "libraries/on_demand.h"

#include <zip.h>

void zip_discard(zip_t *archive)
{
    ON_DEMAND(LIBZIP, zip_discard)(archive);
}

void zip_error_fini(zip_error_t *problem)
{
    ON_DEMAND(LIBZIP, zip_error_fini)(problem);
}

void zip_error_init(zip_error_t *problem)
{
    ON_DEMAND(LIBZIP, zip_error_init)(problem);
}

const char *zip_error_strerror(zip_error_t *problem)
{
    return ON_DEMAND(LIBZIP, zip_error_strerror)(problem);
}

int zip_fclose(zip_file_t *file)
{
    return ON_DEMAND(LIBZIP, zip_fclose)(file);
}

const char *zip_file_strerror(zip_file_t *file)
{
    return ON_DEMAND(LIBZIP, zip_file_strerror)(file);
}

zip_file_t *zip_fopen_index(zip_t *archive, zip_uint64_t index, zip_flags_t flags)
{
    return ON_DEMAND(LIBZIP, zip_fopen_index)(archive, index, flags);
}

zip_int64_t zip_fread(zip_file_t *file, void *out, zip_uint64_t size)
{
    return ON_DEMAND(LIBZIP, zip_fread)(file, out, size);
}

zip_int64_t zip_name_locate(zip_t *archive, const char *name, zip_flags_t flags)
{
    return ON_DEMAND(LIBZIP, zip_name_locate)(archive, name, flags);
}

zip_t *zip_open_from_source(zip_source_t *source, int flags, zip_error_t *problem)
{
    return ON_DEMAND(LIBZIP, zip_open_from_source)(source, flags, problem);
}

zip_source_t *zip_source_buffer_create(const void *bytes, zip_uint64_t size, int frees,
                                       zip_error_t *problem)
{
    return ON_DEMAND(LIBZIP, zip_source_buffer_create)(bytes, size, frees, problem);
}

void zip_source_free(zip_source_t *source)
{
    ON_DEMAND(LIBZIP, zip_source_free)(source);
}

int zip_stat(zip_t *archive, const char *name, zip_flags_t flags, zip_stat_t *out)
{
    return ON_DEMAND(LIBZIP, zip_stat)(archive, name, flags, out);
}

const char *zip_strerror(zip_t *archive)
{
    return ON_DEMAND(LIBZIP, zip_strerror)(archive);
}
