#include "libraries/on_demand.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

/* A library is never closed, and opening it again only finds it. */

hunch_status library_load(const char *file, const char *user, hunch_error *error)
{
    if (dlopen(file, RTLD_NOW))
        return HUNCH_OK;
    return FAIL(error, HUNCH_STORAGE, "%s needs a library that cannot be loaded: %s", user,
                dlerror());
}

void *library_function(const char *file, const char *name)
{
    void *library = dlopen(file, RTLD_NOW), *function = library ? dlsym(library, name) : NULL;
    if (function)
        return function;
    fprintf(stderr, "hunch: this command needs a library that cannot be loaded: %s\n", dlerror());
    exit(EXIT_FAILURE);
}
