/* The help screens, made from the commands' tables. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/command.h"

/* Lists the commands whose first word is `group`, or all of them for NULL. */
void help_overview(const char *group);

void help_command(const command *described);

#endif
