#include "store/sql/libpq.h"

#include "base/memory.h"

#include <dlfcn.h>
#include <string.h>

struct libpq pq;

const char *libpq_load(void)
{
#define LIST(name) {#name, offsetof(struct libpq, name)},
    static const struct {
        const char *name;
        size_t offset;
    } functions[] = {LIBPQ_FUNCTIONS(LIST)};
    static void *loaded;
    void *library = loaded ? NULL : dlopen(HUNCH_LIBPQ, RTLD_NOW);
    if (!library)
        return loaded ? NULL : dlerror();
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        void *found = dlsym(library, functions[i].name);
        if (!found)
            return dlerror();
        memcpy((char *)&pq + functions[i].offset, (const void *)&found, sizeof found);
    }
    loaded = library;
    return NULL;
}
