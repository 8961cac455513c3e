#include "store/translations.h"

#include "base/embed.h"
#include "base/memory.h"
#include "languages.h"

#include <string.h>

#define FILES_OF(EACH, code) EACH(code, messages) EACH(code, things) EACH(code, faces)

typedef struct translated_file {
    const char *code, *name;
    const char *start, *end;
} translated_file;

#ifdef __wasm__
#include "store/sql/hosted_files.h"

#include <stdio.h>
#include <stdlib.h>

#define LIST_FILE(code, name) {#code, #name},
#else
#define EMBED_FILE(code, name) EMBED(code##_##name, "translations/" #code "/" #name);
#define EMBED_FILES(code) FILES_OF(EMBED_FILE, code)
TRANSLATIONS(EMBED_FILES)

#define LIST_FILE(code, name) {#code, #name, code##_##name##_start, code##_##name##_end},
#endif

#define LIST_FILES(code) FILES_OF(LIST_FILE, code)
static translated_file files[] = {TRANSLATIONS(LIST_FILES)};

#ifdef __wasm__
static hunch_status fetch(translated_file *file, hunch_error *error)
{
    char path[32];
    snprintf(path, sizeof path, "%s/%s", file->code, file->name);
    const int hosted = hosted_file_find(path);
    if (hosted == NO_HOSTED_FILE)
        return FAIL(error, HUNCH_STORAGE, "this language needs a connection the first time");
    const size_t size = (size_t)hosted_file_size(hosted);
    char *bytes = array_new(size, 1);
    if (!bytes)
        return FAIL_MEMORY(error);
    hosted_file_read(hosted, bytes, (int)size, 0);
    file->start = bytes;
    file->end = bytes + size;
    return HUNCH_OK;
}
#endif

hunch_status translation_find(excerpt *out, size_t language, const char *name, hunch_error *error)
{
    for (translated_file *file = files; file < files + COUNT_OF(files); file++) {
        if (language_number(file->code) != language || strcmp(file->name, name) != 0)
            continue;
#ifdef __wasm__
        TRY(file->start ? HUNCH_OK : fetch(file, error));
#endif
        *out = (excerpt){file->start, (uintptr_t)file->end - (uintptr_t)file->start};
        return HUNCH_OK;
    }
    return FAIL(error, HUNCH_NOT_FOUND, "\"%s\" has no translation", name);
}
