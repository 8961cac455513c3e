#include "game/texts.h"

#include "json/picture_address.h"

#include <stdlib.h>
#include <string.h>

typedef struct kept_text {
    struct kept_text *earlier;
    _Alignas(max_align_t) char bytes[];
} kept_text;

static void *allocate(kept_texts *texts, size_t size)
{
    kept_text *made = malloc(sizeof *made + size);
    if (!made) {
        texts->failed = true;
        return NULL;
    }
    made->earlier = texts->latest;
    texts->latest = made;
    return made->bytes;
}

const char *texts_keep(kept_texts *texts, const char *text)
{
    if (!text)
        return NULL;
    const size_t size = strlen(text) + 1;
    char *copy = allocate(texts, size);
    return copy ? memcpy(copy, text, size) : "";
}

const char *texts_keep_unless_empty(kept_texts *texts, const char *text)
{
    return *text ? texts_keep(texts, text) : NULL;
}

const char *texts_keep_picture_address(kept_texts *texts, const char *id)
{
    json_t *address = picture_address(id);
    texts->failed |= *id && !address;
    const char *copy = texts_keep(texts, json_string_value(address));
    json_decref(address);
    return copy;
}

void *texts_new_array(kept_texts *texts, size_t count, size_t item_size)
{
    void *items = allocate(texts, count * item_size);
    return items ? memset(items, 0, count * item_size) : NULL;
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
