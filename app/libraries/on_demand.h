/* Shared libraries that are loaded when they are first needed. Few commands use them, and with the
 * TLS and cryptography that they bring, they take longer to load than most commands take to run.
 *
 * Each library's header in this folder redefines its functions with ON_DEMAND, so callers are
 * written as usual. To use one more function, add a line there; until then it fails to link. */
#ifndef LIBRARIES_ON_DEMAND_H
#define LIBRARIES_ON_DEMAND_H

#include "base/error.h"

#include <stdatomic.h>

/* `file` is one of LIBEDIT, LIBMICROHTTPD, LIBPQ and LIBZIP, which the build defines. Call this
 * first wherever a missing library must not end the program. `user` is what needs it. */
hunch_status library_load(const char *file, const char *user, hunch_error *error);

/* Loads the library if need be. If that fails or the function is not in it, this ends the program
 * with a message, as the system's own loader would. */
void *library_function(const char *file, const char *name);

/* The function, with its own type. Each place that uses it looks it up once, on any thread. */
#define ON_DEMAND(file, function)                                                                  \
    (__extension__({                                                                               \
        static void *_Atomic remembered;                                                           \
        if (!atomic_load(&remembered))                                                             \
            atomic_store(&remembered, library_function(file, #function));                          \
        (__typeof__(function) *)atomic_load(&remembered);                                          \
    }))

#endif
