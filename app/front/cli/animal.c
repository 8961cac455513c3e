/* hunch animal. */
#include "base/english.h"
#include "cli/classic.h"
#include "cli/system.h"

#include <string.h>

static void add_guess(buffer *out, const json_t *guess)
{
    buffer_add_text(out, field_text(guess, "prompt"));
}

static void add_request(buffer *out, const char *name, const json_t *guess)
{
    buffer_format(
        out, translated("What question should I have asked to tell your %s and my %s apart?\n"),
        english_skip_article(name), field_text(guess, "name"));
}

static const wording WORDS = {
    .first_tree = FIRST_ANIMAL_TREE,
    .after_question = " ",
    .takes_words = true,
    .unclear_reply = "",
    .round = TRANSLATABLE("Think of an animal.\n"),
    .right = TRANSLATABLE("Wow! I guessed it!\n"),
    .wrong = TRANSLATABLE("I guessed wrong.\n"),
    .ask_name = TRANSLATABLE("What animal were you thinking of? "),
    .ask_answer = TRANSLATABLE("Is the correct answer yes or no?"),
    .after_round = "",
    .ask_again = TRANSLATABLE("Play again?"),
    .guess = add_guess,
    .ask_question = add_request,
};

static hunch_status open_tree(classic *program, buffer *usual_path, const call *given,
                              hunch_error *error)
{
    if (!program->path) {
        TRY(system_database_path(usual_path, given, error));
        const char *slash = strrchr(usual_path->bytes, '/');
        buffer_resize(usual_path, slash ? (size_t)(slash + 1 - usual_path->bytes) : 0);
        buffer_format(usual_path, "%s.txt", translated(FIRST_ANIMAL_NAME));
        if (usual_path->failed)
            return FAIL_MEMORY(error);
        program->path = usual_path->bytes;
    }
    bool is_new;
    TRY(classic_load(&is_new, program, error));
    classic_ask(&program->draws, program, translated("Print the tree as you play?"));
    return HUNCH_OK;
}

static int run(const call *given)
{
    classic program = {.words = &WORDS,
                       .path = call_text(given, "file", NULL),
                       .learns = !call_flag(given, "no-learn"),
                       .style =
                           call_flag(given, "upright") ? HUNCH_TREE_UPRIGHT : HUNCH_TREE_SIDEWAYS};
    buffer usual_path = {0};
    hunch_error error;
    terminal_start();
    int status = classic_play(&program, open_tree(&program, &usual_path, given, &error), &error);
    buffer_free(&usual_path);
    return status;
}

const command ANIMAL_COMMAND = {
    .name = "animal",
    .summary = "the classic Animal, with its tree drawn as it grows",
    .details = "Plays Animal: it starts with a chicken and a tiger, learns an animal whenever it\n"
               "guesses wrong, and can print its tree after each round.",
    .options =
        {
            {"file", "FILE", "the tree file (animal.txt, beside the database)"},
            {"upright", NULL, "draw the tree with its root on top"},
            CLASSIC_LANGUAGE_OPTION,
            {"no-learn", NULL, "never write to the file"},
        },
    .examples = "hunch animal\n"
                "hunch animal --file class.txt --upright",
    .speaks = SPEAKS_WHEN_TOLD,
    .run = run,
};
