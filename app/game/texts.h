/* Copies of texts, and arrays that point to them, which are freed together. As with a buffer, a
 * failed allocation is remembered, so code that fills in a struct checks once, at the end. Start
 * from {0}. */
#ifndef GAME_TEXTS_H
#define GAME_TEXTS_H

#include "json/values.h"

typedef struct kept_texts {
    struct kept_text *latest;
    bool failed;
} kept_texts;

/* NULL gives NULL. Without memory the copy is "". */
const char *texts_keep(kept_texts *texts, const char *text);

/* A text, or the address of the picture with that id. An empty one gives NULL. */
const char *texts_keep_unless_empty(kept_texts *texts, const char *text);
const char *texts_keep_picture_address(kept_texts *texts, const char *id);

/* Zeroed items, or NULL without memory. */
void *texts_new_array(kept_texts *texts, size_t count, size_t item_size);

/* A copy of an object's field. If it is absent, the first gives "" and the second NULL. */
const char *texts_read(kept_texts *texts, const json_t *object, const char *name);
const char *texts_read_optional(kept_texts *texts, const json_t *object, const char *name);

void texts_free(kept_texts *texts);

#endif
