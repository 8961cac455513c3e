/* hunch who: the conversation. Nothing doubtful is played without asking first. */
#include "base/text.h"
#include "cli/conversation.h"
#include "cli/keys.h"
#include "cli/who_screen.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_OFFERED = 6 };

static const typed_key KEYS[] = {
    {"guess", TRANSLATABLE("guess"), true}, {"show", TRANSLATABLE("show"), true},
    {"hint", TRANSLATABLE("hint")},         {"board", TRANSLATABLE("board")},
    {"list", TRANSLATABLE("list")},         {"help", TRANSLATABLE("help|?")},
    {"quit", TRANSLATABLE("q|quit")},       {0},
};

static void show_help(void)
{
    say("%s",
        styled("Ask in your own words, or with a question's number. Guess with <b>guess NAME</>.\n"
               "<b>hint</> suggests a move, <b>show NAME</> describes a face and <b>show</> all "
               "that stand,\n"
               "<b>list</> gives every question left, <b>board</> draws it all again, and "
               "<b>quit</> leaves.\n"));
}

static int64_t number_at(const json_t *numbers, size_t index)
{
    return json_integer_value(json_array_get(numbers, index));
}

static bool confirm(const char *format, ...) PRINTF_LIKE(1, 2);
static bool confirm(const char *format, ...)
{
    buffer question = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&question, format, arguments);
    va_end(arguments);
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
            say(YELLOW "%s" PLAIN " ", count ? translated("That could mean too many things.")
                                             : translated("I do not find that on the board."));
        say(translated("Type list for the questions, or help.\n"));
        return;
    }
    say(YELLOW "%s" PLAIN "\n", translated("Which do you mean?"));
    for (size_t i = 0; i < json_array_size(questions); i++)
        who_show_question(who_entry(view, "questions", number_at(questions, i)));
    for (size_t i = 0; i < json_array_size(faces); i++)
        say("    %s\n", field_text(who_entry(view, "faces", number_at(faces, i)), "name"));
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
        conversation_explain(field_text(found, "message"));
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
    const char *name, *meaning = keys_read(&name, KEYS, line);
    if (strcmp(meaning, "show") == 0)
        show_faces(at, name);
    else if (strcmp(meaning, "board") == 0)
        who_show_screen(at->view);
    else if (strcmp(meaning, "list") == 0)
        list_questions(at->view);
    else if (strcmp(meaning, "help") == 0)
        show_help();
    else if (strcmp(meaning, "quit") == 0)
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
           (meant.is_sure || confirm(translated("Did you mean %s?"), name_of(at, meant.face))) &&
           conversation_move(
               at, json_pack("{s:s, s:I}", "move", "pick", "face", (json_int_t)meant.face));
}

static bool answer(conversation *at, const char *line)
{
    const char *meaning = keys_read_reply(line);
    if (strcmp(meaning, "yes") == 0 || strcmp(meaning, "no") == 0)
        return conversation_move(at, json_pack("{s:s, s:s}", "move", "answer", "answer", meaning));
    say(translated("Please answer yes or no.\n"));
    return false;
}

static void give_hint(conversation *at)
{
    if (!conversation_move(at, json_pack("{s:s}", "move", "hint")))
        return;
    buffer hint = {0};
    who_add_advice(&hint, json_object_get(at->view, "hint"));
    say(styled("<cyan>Your best chance is %s.</>\n"), buffer_text(&hint));
    buffer_free(&hint);
}

static bool ask(conversation *at, int64_t number)
{
    return conversation_move(
        at, json_pack("{s:s, s:I}", "move", "ask", "question", (json_int_t)number));
}

static bool take_turn(conversation *at, const char *line)
{
    const char *name, *meaning = keys_read(&name, KEYS, line);
    const bool is_guess = strcmp(meaning, "guess") == 0;
    if (!*line || (is_guess && !*name)) {
        show_help();
        return false;
    }
    if (strcmp(meaning, "hint") == 0) {
        give_hint(at);
        return false;
    }
    if (!line[strspn(line, "0123456789")])
        return ask(at, strtoll(line, NULL, 10));

    const choice meant = look_up(at, is_guess ? name : line, is_guess);
    /* The guess of a face that is down will be refused, so there is nothing to confirm. */
    if (meant.face)
        return (!field_flag(who_entry(at->view, "faces", meant.face), "standing") ||
                confirm(translated("Use your one guess on %s?"), name_of(at, meant.face))) &&
               conversation_move(
                   at, json_pack("{s:s, s:I}", "move", "guess", "face", (json_int_t)meant.face));
    /* The words are sent rather than the number, since they may ask the opposite. */
    if (meant.is_sure)
        return conversation_move(at, json_pack("{s:s, s:s}", "move", "ask", "question", line));
    const char *text = field_text(who_entry(at->view, "questions", meant.question), "text");
    return meant.question && confirm(translated("Did you mean \"%s\""), text) &&
           ask(at, meant.question);
}

/* Returns whether a move was made. */
static bool prompt_once(conversation *at)
{
    const json_t *view = at->view;
    bool (*handle)(conversation *, const char *) = take_turn;
    char *line;
    if (field_is(view, "state", "pick")) {
        handle = pick;
        line = ask_line("%s",
                        styled("<b>Who will you be?</><dim> (a name, show, or Enter for any)</> "));
    } else if (field_is(view, "state", "question")) {
        handle = answer;
        line = ask_line(styled("<b><yellow>My turn:</><b> %s</> "),
                        field_text(json_object_get(view, "question"), "text"));
    } else {
        line = ask_line(
            "%s",
            styled(
                "<b><green>Your turn</><dim> (a question, a number, guess NAME, hint, help)</> "));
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
            if (!ask_to_confirm(translated("Play again?"), true) ||
                !conversation_move(at, json_pack("{s:s}", "move", "new")))
                break;
        }
        who_show_screen(at->view);
        if (field_is(at->view, "state", "pick"))
            who_show_twins(at->view);
        while (conversation_is_open(at) && !prompt_once(at))
            continue;
    }
    say(translated("Goodbye!\n"));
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
            LANGUAGE_OPTION,
            CHILDREN_OPTION,
            SEED_OPTION,
            {"json", NULL, "read a move and print a view, a line of JSON each"},
        },
    .examples = "hunch who\n"
                "hunch who --opponent perfect --player Robin\n"
                "hunch who --deck things --faces 12 --opponent easy",
    .speaks = SPEAKS_AS_LOCALE,
    .run = run,
};
