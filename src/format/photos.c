#include "format/photos.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

bool picture_is_inline(const char *picture)
{
    return text_after(picture, "data:") != NULL;
}

static void add_stem(buffer *out, const char *file, const char *spaces)
{
    enum { LONGEST_ENDING = 5 };
    for (const char *at = file; *at; at++)
        file = *at == '/' || *at == '\\' ? at + 1 : file;
    const char *dot = strrchr(file, '.');
    const char *end = dot && dot > file && strlen(dot) <= LONGEST_ENDING && !strchr(dot, ' ')
                          ? dot
                          : file + strlen(file);
    for (; file < end; file++)
        buffer_add(out, strchr(spaces, *file) ? " " : file, 1);
}

static void photo_add_name(buffer *out, const char *file)
{
    add_stem(out, file, "_");
}

static char *folded_stem(const char *file)
{
    buffer stem = {0};
    add_stem(&stem, file, "_-");
    char *folded = stem.failed ? NULL : text_fold(buffer_text(&stem));
    buffer_free(&stem);
    return folded;
}

static hunch_status find_by_stem(size_t *out, const hunch_deck *deck, const char *stem,
                                 bool of_name, hunch_error *error)
{
    for (size_t thing = 0; *out == HUNCH_NONE && thing < deck->thing_count; thing++) {
        const char *text = of_name ? deck->things[thing].name : deck->things[thing].picture;
        if (!*text || picture_is_inline(text))
            continue;
        char *own = folded_stem(text);
        if (!own)
            return FAIL_MEMORY(error);
        *out = strcmp(own, stem) == 0 ? thing : HUNCH_NONE;
        free(own);
    }
    return HUNCH_OK;
}

static hunch_status photo_find_thing(size_t *out, const hunch_deck *deck, const char *file,
                                     hunch_error *error)
{
    char *stem = folded_stem(file);
    *out = HUNCH_NONE;
    hunch_status status = stem ? find_by_stem(out, deck, stem, false, error) : FAIL_MEMORY(error);
    if (status == HUNCH_OK && *out == HUNCH_NONE)
        status = hunch_deck_find_thing(out, deck, stem, error);
    if (status == HUNCH_OK)
        status = find_by_stem(out, deck, stem, true, error);
    free(stem);
    return status;
}

hunch_status photo_find_namesake(size_t *out, buffer *name, const hunch_deck *deck,
                                 const char *file, size_t number, hunch_error *error)
{
    buffer_resize(name, 0);
    photo_add_name(name, file);
    if (number == 1)
        return name->failed ? FAIL_MEMORY(error) : photo_find_thing(out, deck, file, error);
    buffer_format(name, " (%zu)", number);
    return name->failed ? FAIL_MEMORY(error) : hunch_deck_find_thing(out, deck, name->bytes, error);
}
