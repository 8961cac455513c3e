/* Which language a command speaks. */
#ifndef CLI_LOCALE_CHOICE_H
#define CLI_LOCALE_CHOICE_H

#include "cli/command.h"

/* Chooses it for the rest of the run, from --language or the locale. Returns an exit status. */
int locale_choose(const call *given);

/* Adds it to a new game's options, unless it is English. */
hunch_status locale_add_option(json_t *options, hunch_error *error);

#endif
