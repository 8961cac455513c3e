/* hunch questions: its standard output is a course program's, byte for byte. */
#include "base/english.h"
#include "cli/classic.h"

/* An answer that is a whole guess, as in hash-q files, is asked as it stands. */
static void add_guess(buffer *out, const json_t *guess)
{
    const char *answer = field_text(guess, "answer");
    if (english_is_guess(answer))
        buffer_add_text(out, field_text(guess, "prompt"));
    else
        buffer_format(out, translated("Would your object happen to be %s?"), answer);
}

static void add_request(buffer *out, const char *name, const json_t *guess)
{
    (void)name, (void)guess;
    buffer_add_text(out, translated("Please give me a yes/no question that\n"
                                    "distinguishes between your object\n"
                                    "and mine--> "));
}

static const wording WORDS = {
    .first_tree = TRANSLATABLE("A:\ncomputer\n"),
    .after_question = TRANSLATABLE(" (y/n)? "),
    .takes_empty_texts = true,
    .unclear_reply = TRANSLATABLE("Please answer y or n.\n"),
    .round = TRANSLATABLE("Please think of an object for me to guess.\n"),
    .right = TRANSLATABLE("Great, I got it right!\n"),
    .wrong = "",
    .ask_name = TRANSLATABLE("What is the name of your object? "),
    .ask_answer = TRANSLATABLE("And what is the answer for your object?"),
    .after_round = "\n",
    .ask_again = TRANSLATABLE("Do you want to go again?"),
    .guess = add_guess,
    .ask_question = add_request,
};

static hunch_status open_tree(classic *program, hunch_error *error)
{
    bool reads, is_new;
    say(translated("Welcome to the cse143 question program.\n\n"));
    if (!classic_ask(&reads, program, translated("Do you want to read in the previous tree?")))
        return HUNCH_OK;
    say("\n");
    if (!reads)
        return classic_start_over(program, error);
    TRY(classic_load(&is_new, program, error));
    if (is_new) {
        notice(translated("%s is missing or empty, so the tree starts from \"computer\".\n"),
               program->path);
        classic_save(program);
    }
    return HUNCH_OK;
}

static int run(const call *given)
{
    classic program = {.words = &WORDS,
                       .path = call_text(given, "file", "questions.txt"),
                       .learns = !call_flag(given, "no-learn")};
    hunch_error error;
    terminal_start();
    return classic_play(&program, open_tree(&program, &error), &error);
}

const command QUESTIONS_COMMAND = {
    .name = "questions",
    .summary = "the classic 20 Questions, on a tree file",
    .details = "Plays 20 Questions on a binary tree, in the words of the cse143 course program.\n"
               "Each lesson is saved at once. If you do not read in the previous tree, it is\n"
               "kept under another name.",
    .options =
        {
            {"file", "FILE", "the tree file (questions.txt)"},
            CLASSIC_LANGUAGE_OPTION,
            {"no-learn", NULL, "never write to the file"},
        },
    .examples = "hunch questions\n"
                "hunch questions --file homework.txt --no-learn",
    .speaks = SPEAKS_WHEN_TOLD,
    .run = run,
};
