/* Every command, in the order of the help. The man page and the completions are made from this. */
#include "cli/command.h"

#include <string.h>

const command *const COMMANDS[] = {
    &PLAY_COMMAND,
    &ASK_COMMAND,
    &QUESTIONS_COMMAND,
    &ANIMAL_COMMAND,
    &WHO_COMMAND,
    &SERVE_COMMAND,
    &DECK_LIST_COMMAND,
    &DECK_IMPORT_COMMAND,
    &DECK_EXPORT_COMMAND,
    &DECK_RENAME_COMMAND,
    &DECK_REMOVE_COMMAND,
    &DECK_CHECK_COMMAND,
    &DECK_EVAL_COMMAND,
    &DECK_REPORT_COMMAND,
    &DECK_LINK_COMMAND,
    &TREE_CHECK_COMMAND,
    &TREE_SHOW_COMMAND,
    &TREE_DIFF_COMMAND,
    &TREE_CONVERT_COMMAND,
    &TREE_BUILD_COMMAND,
    &WHO_SOLVE_COMMAND,
    &WHO_MATCH_COMMAND,
    &WHO_SCORES_COMMAND,
    &LESSON_LIST_COMMAND,
    &LESSON_APPROVE_COMMAND,
    &LESSON_WITHDRAW_COMMAND,
    &DB_CHECK_COMMAND,
    &DB_BACKUP_COMMAND,
    &DB_RESTORE_COMMAND,
    &DB_COPY_COMMAND,
    &TOKEN_COMMAND,
    NULL,
};

const char *command_in_group(const command *described, const char *group)
{
    size_t size = strlen(group);
    const char *name = described->name;
    return strncmp(name, group, size) == 0 && name[size] == ' ' ? name + size + 1 : NULL;
}
