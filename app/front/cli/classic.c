#include "cli/classic.h"

#include "base/language_files.h"
#include "base/text.h"
#include "cli/keys.h"
#include "cli/locale_choice.h"
#include "cli/system.h"
#include "cli/tree.h"

#include <string.h>

bool classic_ask(bool *yes, const classic *program, const char *question)
{
    const wording *words = program->words;
    for (char *reply; (reply = ask_line("%s%s", question, translated(words->after_question)));) {
        reply = text_trim(reply);
        const char *meaning = keys_read_reply(reply);
        /* Only the English programs are so strict as to refuse a whole word. */
        const bool is_taken =
            words->takes_words || strlen(reply) == 1 || speech_chosen().language != ENGLISH;
        *yes = is_taken && strcmp(meaning, "yes") == 0;
        if (*yes || (is_taken && strcmp(meaning, "no") == 0))
            return true;
        say("%s", translated(words->unclear_reply));
    }
    return false;
}

static hunch_status use_first_tree(classic *program, hunch_error *error)
{
    hunch_tree *tree;
    const char *file = translated(program->words->first_tree);
    TRY(hunch_tree_read(&tree, file, strlen(file), error));
    tree_file_init(&program->file, program->path, tree);
    return HUNCH_OK;
}

/* Says so once, when the file turns out to need a companion. */
static void tell_of_companion(classic *program)
{
    if (program->file.companion.size == 0 || program->has_told_of_companion)
        return;
    program->has_told_of_companion = true;
    notice(translated(
               "Hunch cannot write %s in its own shape, so it stays as it is. This game's tree is "
               "saved as %s, and read from there next time.\n"),
           program->path, tree_file_target(&program->file));
}

hunch_status classic_load(bool *is_new, classic *program, hunch_error *error)
{
    tree_file *file = &program->file;
    const hunch_status status = tree_file_open(file, program->path, error);
    *is_new = status == HUNCH_NOT_FOUND;
    if (*is_new) {
        tree_file_free(file);
        tree_file_init(file, program->path, NULL);
        return use_first_tree(program, error);
    }
    TRY(status);
    tell_assumption(program->path, file->tree);
    program->has_told_of_companion = file->companion.size > 0 && !file->tree->layout.other_shape;
    if (program->has_told_of_companion)
        notice(translated("Playing %s, which has the lessons since %s was read.\n"),
               tree_file_target(file), program->path);
    return HUNCH_OK;
}

hunch_status classic_start_over(classic *program, hunch_error *error)
{
    TRY(use_first_tree(program, error));
    if (!program->learns)
        return HUNCH_OK;
    TRY(tree_file_start_over(&program->file, error));
    tell_of_companion(program);
    if (program->file.set_aside.size > 0)
        notice(translated("The previous tree is kept as %s.\n"), program->file.set_aside.bytes);
    return HUNCH_OK;
}

void classic_save(classic *program)
{
    hunch_error error;
    if (!program->learns)
        return;
    const bool has_lessons = program->file.unsaved_count > 0;
    hunch_status status = tree_file_save(&program->file, &error);
    if (status != HUNCH_OK)
        report(status, &error);
    else if (program->file.set_aside.size > 0)
        notice(translated("%s has become another tree, so this game's is saved as %s.\n"),
               tree_file_target(&program->file), program->file.set_aside.bytes);
    else if (has_lessons)
        tell_of_companion(program);
    program->has_failed |= status != HUNCH_OK && program->file.unsaved_count == 0;
}

/* Standard output is the original programs', so a refusal goes to standard error. */
static bool make_move(classic *program, conversation *at, json_t *move)
{
    hunch_error error;
    hunch_status status = conversation_try_move(at, move, &error);
    program->has_failed |= report(status, &error) != EXIT_DONE;
    return status == HUNCH_OK;
}

static const char *word_for(bool yes)
{
    return yes ? "yes" : "no";
}

/* Asks until the reply is one that a tree can hold, or the input ends. */
static void ask_for_text(buffer *out, const classic *program, const char *prompt, const char *what)
{
    hunch_error error;
    for (const char *typed; (typed = ask_line("%s", prompt));) {
        if (report(tree_check_text(typed, what, &error), &error) == EXIT_DONE &&
            (program->words->takes_empty_texts || typed[strspn(typed, " \t")])) {
            buffer_add_text(out, typed);
            return;
        }
    }
}

/* The original programs take any name, so this is only a remark, and on standard error. */
static void remark_on(const char *name, conversation *at)
{
    json_t *found = conversation_consult(at, json_pack("{s:s}", "name", name));
    const json_t *known = json_object_get(found, "known_elsewhere");
    if (field_flag(found, "just_guessed"))
        notice(translated("That is what I guessed. Ctrl-C leaves without teaching it twice.\n"));
    else if (known)
        notice(
            translated("I know %s already, after %s to \"%s\" It will now be in the tree twice.\n"),
            field_text(known, "name"),
            field_is(known, "answer", "yes") ? translated("yes") : translated("no"),
            field_text(known, "question"));
    json_decref(found);
}

static void take_lesson(classic *program, conversation *at)
{
    buffer name = {0}, prompt = {0}, question = {0};
    say("%s", translated(program->words->wrong));
    ask_for_text(&name, program, translated(program->words->ask_name), "the name");
    remark_on(buffer_text(&name), at);
    program->words->ask_question(&prompt, buffer_text(&name), json_object_get(at->view, "guess"));
    ask_for_text(&question, program, buffer_text(&prompt), "the question");
    bool yes;
    if (classic_ask(&yes, program, translated(program->words->ask_answer)) &&
        make_move(program, at,
                  json_pack("{s:s, s:s, s:s, s:s}", "move", "teach", "name", buffer_text(&name),
                            "question", buffer_text(&question), "answer", word_for(yes))))
        classic_save(program);
    buffer_free(&name);
    buffer_free(&prompt);
    buffer_free(&question);
}

static bool take_turn(classic *program, conversation *at)
{
    buffer prompt = {0};
    if (field_is(at->view, "state", "guess"))
        program->words->guess(&prompt, json_object_get(at->view, "guess"));
    else
        buffer_add_text(&prompt, field_text(json_object_get(at->view, "question"), "text"));
    bool yes, has_reply = classic_ask(&yes, program, buffer_text(&prompt));
    buffer_free(&prompt);
    return has_reply &&
           make_move(program, at,
                     json_pack("{s:s, s:s}", "move", "answer", "answer", word_for(yes)));
}

/* Returns whether the player wants another. */
static bool play_round(classic *program, conversation *at)
{
    say("%s", translated(program->words->round));
    while (field_is(at->view, "state", "question") || field_is(at->view, "state", "guess"))
        if (!take_turn(program, at))
            return false;
    if (field_is(at->view, "state", "won"))
        say("%s", translated(program->words->right));
    else
        take_lesson(program, at);
    if (terminal_has_ended())
        return false;

    hunch_error error;
    if (program->draws)
        program->has_failed |=
            report(print_tree(program->file.tree, program->style, SIZE_MAX, &error), &error) !=
            EXIT_DONE;
    say("%s", program->words->after_round);
    bool again;
    return classic_ask(&again, program, translated(program->words->ask_again)) && again;
}

int classic_play(classic *program, hunch_status status, hunch_error *error)
{
    core app = system_core();
    app.tree_file = &program->file;
    conversation at = {0};
    json_t *options = json_pack("{s:s}", "game", "tree");
    if (status == HUNCH_OK)
        status = options ? locale_add_option(options, error) : FAIL_MEMORY(error);
    if (status == HUNCH_OK && !terminal_has_ended())
        status = conversation_start(&at, &app, options, error);
    while (at.view && play_round(program, &at) &&
           make_move(program, &at, json_pack("{s:s}", "move", "new")))
        continue;

    if (program->file.unsaved_count > 0)
        classic_save(program);
    size_t lost = program->learns ? program->file.unsaved_count : 0;
    if (lost > 0)
        notice(translated_count("%zu lesson could not be saved.\n",
                                "%zu lessons could not be saved.\n", lost),
               lost);
    json_decref(options);
    conversation_leave(&at);
    tree_file_free(&program->file);
    return program->has_failed || lost > 0 ? EXIT_FAILED : report(status, error);
}
