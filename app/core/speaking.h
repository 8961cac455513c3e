/* Finding the catalogue of a language, and wording a game's refusals in its own. */
#ifndef CORE_SPEAKING_H
#define CORE_SPEAKING_H

#include "base/error.h"

/* English for a tag that Hunch has no language for. Only a WebAssembly module can fail. */
hunch_status speaking_find(speech *out, const char *tag, hunch_error *error);

/* Chooses a game's language for this thread, unless another was asked for. Whoever handles the
 * request puts the earlier choice back. */
hunch_status speaking_follow_game(const char *tag, hunch_error *error);

#endif
