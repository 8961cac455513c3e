/* The two classic tree games. They are one game in different words, with different files. */
#ifndef CLI_CLASSIC_H
#define CLI_CLASSIC_H

#include "cli/conversation.h"
#include "files/tree_file.h"

/* Its texts are TRANSLATABLE. */
typedef struct wording {
    const char *first_tree; /* as a file */
    const char *after_question;
    bool takes_words; /* "yes" and "no", as well as "y" and "n" */
    bool takes_empty_texts;
    const char *unclear_reply; /* before asking again */
    const char *round, *right, *wrong, *ask_name, *ask_answer, *after_round, *ask_again;

    /* Each appends a prompt, given the view's "guess". */
    void (*guess)(buffer *out, const json_t *guess);
    void (*ask_question)(buffer *out, const char *name, const json_t *guess);
} wording;

/* Start from {.words, .path, .learns}. */
typedef struct classic {
    const wording *words;
    const char *path;
    bool learns; /* into the file; in memory it always does */
    bool draws;
    hunch_tree_style style;
    tree_file file;
    bool has_failed, has_told_of_companion;
} classic;

/* False at the end of input. */
bool classic_ask(bool *yes, const classic *program, const char *question);

/* Each gives the game its tree. classic_load sets `is_new` if the file is missing or empty. */
hunch_status classic_load(bool *is_new, classic *program, hunch_error *error);
hunch_status classic_start_over(classic *program, hunch_error *error);

/* Saves what is unsaved, and tells the player of anything that they should know. */
void classic_save(classic *program);

/* Plays rounds until the player stops, unless `status` is a failure. Frees the game and returns
 * the exit status. */
int classic_play(classic *program, hunch_status status, hunch_error *error);

#endif
