/* What the build has translated from English. The program holds it all. A WebAssembly module asks
 * its host for a file when it is first needed, by a name such as "es/messages". */
#ifndef STORE_TRANSLATIONS_H
#define STORE_TRANSLATIONS_H

#include "base/error.h"
#include "base/language_files.h"

/* `language` is the number of any but English. `name` is "messages", or that of a built-in deck
 * that is no topic. The bytes last for good. A module fails until its host has fetched them. */
hunch_status translation_find(excerpt *out, size_t language, const char *name, hunch_error *error);

#endif
