/* A command describes itself in a table, from which come its parsing, its help, its part of the man
 * page and its completions. Those offer files for FILE, OUT and TO, and decks for --deck and for
 * the NAME of a deck command. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "cli/terminal.h"
#include "core/core.h"
#include "game/options.h"

#include <hunch/duel.h>

enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 };
enum { MOST_OPTIONS = 20, MOST_REPEATS = 64 };

typedef struct option {
    const char *name;
    const char *value; /* NULL for a flag; "N" for a number; "a|b" in lower case for choices */
    const char *help;
    int64_t least, most; /* for a number */
    bool required;
    bool repeats; /* every value counts, not just the last. A command may have one such option */
} option;

typedef struct call call;

typedef struct command {
    const char *name; /* one word or two */
    const char *summary;
    const char *details;
    const char *operands; /* "IN OUT", "FILE..." for one or more, "[ID]" if optional, or NULL */
    option options[MOST_OPTIONS];
    const char *examples;
    /* Any but the first needs a "language" among the options. */
    enum { SPEAKS_ENGLISH, SPEAKS_WHEN_TOLD, SPEAKS_AS_LOCALE } speaks;

    /* One of these. `run` returns the exit status; `run_hosted` is given the open database. */
    int (*run)(const call *);
    hunch_status (*run_hosted)(core *, const call *, hunch_error *);
} command;

/* A command line that has been checked against its command. */
struct call {
    const command *command;
    const char *values[MOST_OPTIONS];   /* NULL where not given */
    const char *repeated[MOST_REPEATS]; /* the values of the option that repeats */
    size_t repeat_count;
    const char *database;
    char **operands;
    size_t operand_count;
    bool wants_help;
};

/* clang-format off */
#define SEED_OPTION {"seed", "N", "play the same game for the same answers", 0, INT64_MAX}
#define BOARD_OPTIONS \
    {"deck", "NAME", "the deck that makes the board (faces)"}, \
    {"faces", "N", "deal this many (all, or 24 from over 64)", 2, HUNCH_MAX_FACES}
#define CHILDREN_OPTION {"children", NULL, "leave out all that is for grown-ups"}
#define LANGUAGE_OPTION {"language", "CODE", "play in this language, such as es (the locale's)"}
#define CLASSIC_LANGUAGE_OPTION {"language", "CODE", "play in this language, such as es (en)"}
#define OPPONENT_NAMES "easy|classic|even|perfect"
/* clang-format on */

/* NULL-terminated. The games come first, up to the first name of two words. */
extern const command *const COMMANDS[];

/* The second word of the command's name if its first is `group`, or else NULL. */
const char *command_in_group(const command *described, const char *group);

extern const command PLAY_COMMAND, ASK_COMMAND, QUESTIONS_COMMAND, ANIMAL_COMMAND, SERVE_COMMAND;
extern const command WHO_COMMAND, WHO_SOLVE_COMMAND, WHO_MATCH_COMMAND, WHO_SCORES_COMMAND;
extern const command TREE_CHECK_COMMAND, TREE_SHOW_COMMAND, TREE_DIFF_COMMAND, TREE_CONVERT_COMMAND,
    TREE_BUILD_COMMAND;
extern const command DECK_IMPORT_COMMAND, DECK_EXPORT_COMMAND, DECK_LIST_COMMAND,
    DECK_RENAME_COMMAND, DECK_REMOVE_COMMAND, DECK_CHECK_COMMAND, DECK_EVAL_COMMAND,
    DECK_REPORT_COMMAND, DECK_LINK_COMMAND;
extern const command LESSON_LIST_COMMAND, LESSON_APPROVE_COMMAND, LESSON_WITHDRAW_COMMAND;
extern const command DB_CHECK_COMMAND, DB_BACKUP_COMMAND, DB_RESTORE_COMMAND, DB_COPY_COMMAND,
    TOKEN_COMMAND;

/* Fills in the call from the words after the command's name, which it reorders. */
int call_parse(call *out, char **words, size_t count);

const char *call_text(const call *given, const char *name, const char *usual);
bool call_flag(const call *given, const char *name);
int64_t call_number(const call *given, const char *name, int64_t usual);

/* The position of the value among the option's choices. */
int call_choice(const call *given, const char *name, int usual);

/* Each prints a message and returns the exit status that goes with it. */
int call_misuse(const call *given, const char *format, ...) PRINTF_LIKE(2, 3);
int report(hunch_status status, const hunch_error *error);

/* Keeps the closest of several words to a mistyped one. Start from {.typed = ...}. */
typedef struct suggestion {
    const char *typed, *best;
    size_t edits;
} suggestion;
void suggestion_consider(suggestion *found, const char *word);

#endif
