/* hunch who: the conversation. Nothing doubtful is played without asking first. */
#include "base/text.h"
#include "cli/conversation.h"
#include "cli/who_screen.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_OFFERED = 6 };

static const char HELP[] =
    "Ask in your own words, or with a question's number. Guess with " BOLD "guess NAME" PLAIN
    ".\n" BOLD "hint" PLAIN " suggests a move, " BOLD "show NAME" PLAIN
    " describes a face and " BOLD "show" PLAIN " all that stand,\n" BOLD "list" PLAIN
    " gives every question left, " BOLD "board" PLAIN " draws it all again, and " BOLD "quit" PLAIN
    " leaves.\n";

static int64_t number_at(const json_t *numbers, size_t index)
{
    return json_integer_value(json_array_get(numbers, index));
}

static bool confirm(const char *opening, const char *text, const char *ending)
{
    buffer question = {0};
    buffer_format(&question, "%s%s%s", opening, text, ending);
    bool agreed = ask_to_confirm(buffer_text(&question), false);
    buffer_free(&question);
    return agreed;
}

static void offer_choices(const json_t *view, const json_t *found)
{
    const json_t *questions = json_object_get(found, "questions");
    const json_t *faces = json_object_get(found, "faces");
    size_t count = json_array_size(questions) + json_array_size(faces);
    if (count == 0 || count > MOST_OFFERED) {
        if (!json_object_get(found, "message"))
            say(YELLOW "%s" PLAIN " ",
                count ? "That could mean too many things." : "I do not find that on the board.");
        say("Type list for the questions, or help.\n");
        return;
    }
    say(YELLOW "Which do you mean?" PLAIN "\n");
    for (size_t i = 0; i < json_array_size(questions); i++)
        who_show_question(who_entry(view, "questions", number_at(questions, i)));
    for (size_t i = 0; i < json_array_size(faces); i++)
        say("    %s\n", field_text(who_entry(view, "faces", number_at(faces, i)), "name"));
}

static void say_doubt(const char *message)
{
    buffer sentence = {0};
    text_add_capitalised(&sentence, message);
    say(YELLOW "%s." PLAIN "\n", buffer_text(&sentence));
    buffer_free(&sentence);
}

/* One of the numbers is set, or neither after the player has been told why. */
typedef struct choice {
    int64_t question, face;
    bool is_sure;
} choice;

static choice look_up(conversation *at, const char *words, bool faces_only)
{
    json_t *found =
        conversation_consult(at, json_pack("{s:s, s:b}", "words", words, "faces_only", faces_only));
    const json_t *questions = json_object_get(found, "questions");
    const json_t *faces = json_object_get(found, "faces");
    choice meant = {0};
    if (json_object_get(found, "message"))
        say_doubt(field_text(found, "message"));
    if (json_array_size(questions) + json_array_size(faces) == 1)
        meant = (choice){number_at(questions, 0), number_at(faces, 0), field_flag(found, "sure")};
    else if (found)
        offer_choices(at->view, found);
    json_decref(found);
    return meant;
}

static const char *name_of(const conversation *at, int64_t face)
{
    return field_text(who_entry(at->view, "faces", face), "name");
}

/* What follows a command word, or NULL if the line is not that command. */
static const char *after_command(const char *line, const char *word)
{
    const char *rest = text_after(line, word);
    return rest && (!*rest || *rest == ' ') ? rest + strspn(rest, " ") : NULL;
}

static void show_faces(conversation *at, const char *name)
{
    const int64_t wanted = *name ? look_up(at, name, true).face : 0;
    size_t index;
    const json_t *face;
    json_array_foreach (json_object_get(at->view, "faces"), index, face)
        if (*name ? (int64_t)index + 1 == wanted : field_flag(face, "standing"))
            who_show_face(at->view, face, *name);
}

static void list_questions(const json_t *view)
{
    size_t index;
    const json_t *question;
    json_array_foreach (json_object_get(view, "questions"), index, question)
        if (field_flag(question, "open"))
            who_show_question(question);
}

/* Handles what may be typed at any prompt, and says whether the line was such a thing. */
static bool obey(conversation *at, const char *line)
{
    const char *name = after_command(line, "show");
    if (name)
        show_faces(at, name);
    else if (text_same(line, "board"))
        who_show_screen(at->view);
    else if (text_same(line, "list"))
        list_questions(at->view);
    else if (text_same(line, "help") || text_same(line, "?"))
        say("%s", HELP);
    else if (text_same(line, "quit") || text_same(line, "q"))
        at->has_left = true;
    else
        return false;
    return true;
}

static bool pick(conversation *at, const char *line)
{
    if (!*line)
        return conversation_move(at, json_pack("{s:s}", "move", "pick"));
    const choice meant = look_up(at, line, true);
    return meant.face &&
           (meant.is_sure || confirm("Did you mean ", name_of(at, meant.face), "?")) &&
           conversation_move(
               at, json_pack("{s:s, s:I}", "move", "pick", "face", (json_int_t)meant.face));
}

static bool answer(conversation *at, const char *line)
{
    const bool yes = text_same(line, "y") || text_same(line, "yes");
    if (yes || text_same(line, "n") || text_same(line, "no"))
        return conversation_move(
            at, json_pack("{s:s, s:s}", "move", "answer", "answer", yes ? "yes" : "no"));
    say("Please answer yes or no.\n");
    return false;
}

static void give_hint(conversation *at)
{
    if (!conversation_move(at, json_pack("{s:s}", "move", "hint")))
        return;
    buffer hint = {0};
    who_add_advice(&hint, json_object_get(at->view, "hint"));
    say(CYAN "Your best chance is %s." PLAIN "\n", buffer_text(&hint));
    buffer_free(&hint);
}

static bool ask(conversation *at, int64_t number)
{
    return conversation_move(
        at, json_pack("{s:s, s:I}", "move", "ask", "question", (json_int_t)number));
}

static bool take_turn(conversation *at, const char *line)
{
    const char *name = after_command(line, "guess");
    if (!*line || (name && !*name)) {
        say("%s", HELP);
        return false;
    }
    if (text_same(line, "hint")) {
        give_hint(at);
        return false;
    }
    if (!line[strspn(line, "0123456789")])
        return ask(at, strtoll(line, NULL, 10));

    const choice meant = look_up(at, name ? name : line, name != NULL);
    /* The guess of a face that is down will be refused, so there is nothing to confirm. */
    if (meant.face)
        return (!field_flag(who_entry(at->view, "faces", meant.face), "standing") ||
                confirm("Use your one guess on ", name_of(at, meant.face), "?")) &&
               conversation_move(
                   at, json_pack("{s:s, s:I}", "move", "guess", "face", (json_int_t)meant.face));
    /* The words are sent rather than the number, since they may ask the opposite. */
    if (meant.is_sure)
        return conversation_move(at, json_pack("{s:s, s:s}", "move", "ask", "question", line));
    const char *text = field_text(who_entry(at->view, "questions", meant.question), "text");
    return meant.question && confirm("Did you mean \"", text, "\"") && ask(at, meant.question);
}

/* Returns whether a move was made. */
static bool prompt_once(conversation *at)
{
    const json_t *view = at->view;
    bool (*handle)(conversation *, const char *) = take_turn;
    char *line;
    if (field_is(view, "state", "pick")) {
        handle = pick;
        line = ask_line(BOLD "Who will you be?" PLAIN DIM " (a name, show, or Enter for any)" PLAIN
                             " ");
    } else if (field_is(view, "state", "question")) {
        handle = answer;
        line = ask_line(BOLD YELLOW "My turn:" PLAIN BOLD " %s" PLAIN " ",
                        field_text(json_object_get(view, "question"), "text"));
    } else {
        line = ask_line(BOLD GREEN "Your turn" PLAIN DIM
                                   " (a question, a number, guess NAME, hint, help)" PLAIN " ");
    }
    line = line ? text_trim(line) : NULL;
    return line && conversation_check_text(line) && !obey(at, line) && handle(at, line);
}

static void converse(conversation *at)
{
    while (conversation_is_open(at)) {
        if (json_object_get(at->view, "secret")) {
            who_show_ending(at->view);
            say("\n");
            if (!ask_to_confirm("Play again?", true) ||
                !conversation_move(at, json_pack("{s:s}", "move", "new")))
                break;
        }
        who_show_screen(at->view);
        if (field_is(at->view, "state", "pick"))
            who_show_twins(at->view);
        while (conversation_is_open(at) && !prompt_once(at))
            continue;
    }
    say("Goodbye!\n");
}

static int run(const call *given)
{
    const char *user = getenv("USER");
    json_t *options =
        json_pack("{s:s, s:s*, s:s*, s:s}", "game", "who", "deck", call_text(given, "deck", NULL),
                  "opponent", call_text(given, "opponent", NULL), "player",
                  call_text(given, "player", user && *user ? user : "player"));
    if (call_flag(given, "faces"))
        pack_merge(options, NULL, "{s:i}", "faces", (int)call_number(given, "faces", 0));
    return conversation_play(given, options, converse);
}

const command WHO_COMMAND = {
    .name = "who",
    .summary = "Guess Who against the computer, with a coach",
    .details = "You and the computer each have a secret face. Take turns to ask or to make\n"
               "your one guess. Each face that you knock out scores 10 points. Type hint for\n"
               "advice; a review follows the game.",
    .options =
        {
            BOARD_OPTIONS,
            {"opponent", OPPONENT_NAMES, "whom to play (classic)"},
            {"player", "NAME", "whose score it is ($USER)"},
            CHILDREN_OPTION,
            SEED_OPTION,
            {"json", NULL, "read a move and print a view, a line of JSON each"},
        },
    .examples = "hunch who\n"
                "hunch who --opponent perfect --player Robin\n"
                "hunch who --deck things --faces 12 --opponent easy",
    .run = run,
};
