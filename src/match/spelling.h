/* Whether two spellings are one name, or one is a slip for the other. Both are folded. */
#ifndef MATCH_SPELLING_H
#define MATCH_SPELLING_H

#include "base/buffer.h"

/* Whether they differ only in spaces and punctuation, as "hot-dog" and "hotdog" do, and perhaps in
 * accents. */
bool spelling_is_same(const char *a, const char *b, bool ignores_accents);

/* Appends what spelling_is_same compares, without accents, so that it can be looked up. */
void spelling_add_key(buffer *out, const char *text);

/* Whether `known` is `typed` with a note in brackets after it. */
bool spelling_is_noted(const char *typed, const char *known, bool ignores_accents);

/* 0 unless `typed` is a likely slip for `known`, and otherwise higher for a likelier one. */
unsigned spelling_likeness(const char *typed, const char *known);

#endif
