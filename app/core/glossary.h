/* The owner's lessons and reports name things and questions as the deck stores them, since that is
 * how the workshop finds them. A glossary says what a built-in deck's are in the owner's language.
 */
#ifndef CORE_GLOSSARY_H
#define CORE_GLOSSARY_H

#include "core/core.h"

#include <jansson.h>

/* `shown` is an object or an array of them. Each whose "deck" is built in gains a "glossary", which
 * translates every "thing" and "question" within it. `language_tag` may be NULL. */
hunch_status glossary_add(json_t *shown, core *app, const actor *who, const char *language_tag,
                          hunch_error *error);

#endif
