#include "game/texts.h"

#include <stdlib.h>
#include <string.h>

typedef struct kept_text {
    struct kept_text *earlier;
    char bytes[];
} kept_text;

const char *texts_keep(kept_texts *texts, const char *text)
{
    if (!text)
        return NULL;
    const size_t size = strlen(text) + 1;
    kept_text *copy = malloc(sizeof *copy + size);
    if (!copy) {
        texts->failed = true;
        return "";
    }
    copy->earlier = texts->latest;
    texts->latest = copy;
    return memcpy(copy->bytes, text, size);
}

const char *texts_read(kept_texts *texts, const json_t *object, const char *name)
{
    return texts_keep(texts, field_text(object, name));
}

const char *texts_read_optional(kept_texts *texts, const json_t *object, const char *name)
{
    return texts_keep(texts, json_string_value(json_object_get(object, name)));
}

void texts_free(kept_texts *texts)
{
    while (texts->latest) {
        kept_text *freed = texts->latest;
        texts->latest = freed->earlier;
        free(freed);
    }
}
