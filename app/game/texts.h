/* Copies of texts that are freed together. As with a buffer, a failed allocation is remembered, so
 * code that fills in a struct checks once, at the end. Start from {0}. */
#ifndef GAME_TEXTS_H
#define GAME_TEXTS_H

#include "json/values.h"

typedef struct kept_texts {
    struct kept_text *latest;
    bool failed;
} kept_texts;

/* NULL gives NULL. Without memory the copy is "". */
const char *texts_keep(kept_texts *texts, const char *text);

/* A copy of an object's field. If it is absent, the first gives "" and the second NULL. */
const char *texts_read(kept_texts *texts, const json_t *object, const char *name);
const char *texts_read_optional(kept_texts *texts, const json_t *object, const char *name);

void texts_free(kept_texts *texts);

#endif
