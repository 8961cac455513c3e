/* hunch ask: the conversation in which Hunch has the secret. */
#include "base/text.h"
#include "cli/ask_screen.h"
#include "cli/conversation.h"
#include "cli/keys.h"
#include "cli/moment.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

static const typed_key KEYS[] = {
    {"ideas", TRANSLATABLE("ideas|idea")},
    {"guess", TRANSLATABLE("guess"), true},
    {"hint", TRANSLATABLE("hint")},
    {"give_up", TRANSLATABLE("give up|i give up")},
    {"help", TRANSLATABLE("help|?")},
    {"quit", TRANSLATABLE("quit|q|exit")},
    {0},
};

static void show_help(void)
{
    say("%s", styled("Ask yes-or-no questions in your own words, and guess in the same way.\n"
                     "  <b>ideas</>  questions to pick by number   <b>hint</>  a clue, for a turn\n"
                     "  <b>guess</>  things to pick by number      <b>give up</>   <b>quit</>\n"));
}

typedef struct asking {
    conversation *at;
    json_t *offers; /* the questions or the things that a number picks, until the next move */
} asking;

static void offer(asking *now, const char *heading, json_t *offers)
{
    size_t index;
    const json_t *each;
    json_decref(now->offers);
    now->offers = json_incref(offers);
    json_array_foreach (offers, index, each) {
        const char *emoji = field_text(each, "emoji");
        if (index == 0)
            say(ASK_INDENT DIM "%s" PLAIN "\n", heading);
        say(ASK_INDENT BOLD "%2zu" PLAIN " %s%s%s\n", index + 1,
            json_is_string(each) ? json_string_value(each) : field_text(each, "name"),
            *emoji ? " " : "", emoji);
    }
}

static void offer_ideas(asking *now)
{
    offer(now, translated("You could ask:"), json_object_get(now->at->view, "ideas"));
    if (json_array_size(now->offers) == 0)
        say(ASK_INDENT "%s\n", translated("I have no more ideas. It is time to guess!"));
}

static void offer_things(asking *now)
{
    json_t *found = conversation_consult(now->at, json_pack("{s:b}", "candidates", true));
    offer(now, translated("Pick a number, or type any other guess:"),
          json_object_get(found, "candidates"));
    json_decref(found);
}

/* Takes the move. */
static void play(asking *now, json_t *move)
{
    if (!conversation_move(now->at, move))
        return;
    const json_t *view = now->at->view, *reply = json_object_get(view, "reply");
    if (reply)
        ask_show_reply(reply);
    offer(now, translated("Did you mean:"), json_object_get(reply, "near"));
    if (field_is(reply, "answer", "not_understood") && json_array_size(now->offers) == 0)
        offer_ideas(now);
}

static void ask(asking *now, const char *text)
{
    play(now, json_pack("{s:s, s:s}", "move", "ask", "text", text));
}

static void guess(asking *now, const char *name)
{
    play(now, json_pack("{s:s, s:s}", "move", "guess", "name", name));
}

static void pick(asking *now, const char *digits)
{
    const size_t count = json_array_size(now->offers), number = strtoul(digits, NULL, 10);
    const json_t *picked = json_array_get(now->offers, number - 1);
    if (json_is_string(picked))
        ask(now, json_string_value(picked));
    else if (picked)
        guess(now, field_text(picked, "name"));
    else if (count > 0)
        say(styled("%s<yellow>Pick a number from 1 to %zu.</>\n"), ASK_INDENT, count);
    else
        say(ASK_INDENT YELLOW "%s" PLAIN "\n",
            translated("Type ideas or guess first, for a list to pick from."));
}

static void obey(asking *now, const char *line)
{
    const char *name, *meaning = keys_read(&name, KEYS, line);
    if (!*line || strcmp(meaning, "ideas") == 0)
        offer_ideas(now);
    else if (!line[strspn(line, "0123456789")])
        pick(now, line);
    else if (strcmp(meaning, "guess") == 0 && !*name)
        offer_things(now);
    else if (*name)
        guess(now, name);
    else if (strcmp(meaning, "hint") == 0)
        play(now, json_pack("{s:s}", "move", "hint"));
    else if (strcmp(meaning, "give_up") == 0)
        play(now, json_pack("{s:s}", "move", "give_up"));
    else if (strcmp(meaning, "help") == 0)
        show_help();
    else if (strcmp(meaning, "quit") == 0)
        now->at->has_left = true;
    else
        ask(now, line);
}

static void take_turn(asking *now)
{
    const int turn = (int)field_number(now->at->view, "turn");
    const int turns = (int)field_number(now->at->view, "turns");
    char *line = ask_line(DIM "%2d/%d" PLAIN " %s" BOLD ">" PLAIN " ", turn, turns,
                          turn == turns ? styled("<yellow>Last turn, so guess! </>") : "");
    if (!line || !conversation_check_text(line))
        return;
    text_collapse_spaces(line);
    obey(now, line);
}

/* False if the player leaves before the end. */
static bool play_one_game(conversation *at)
{
    asking now = {at};
    offer_ideas(&now);
    while (conversation_is_open(at) && field_is(at->view, "state", "ask"))
        take_turn(&now);
    json_decref(now.offers);
    return !field_is(at->view, "state", "ask");
}

static void converse(conversation *at)
{
    ask_show_opening(at->view);
    show_help();
    say("\n");
    while (play_one_game(at)) {
        ask_show_ending(at->view);
        if (!ask_to_confirm(translated("Play again?"), true) ||
            !conversation_move(at, json_pack("{s:s}", "move", "new")))
            break;
        say("\n");
        ask_show_opening(at->view);
    }
    say(translated("Goodbye!\n"));
}

static int run(const call *given)
{
    if (call_flag(given, "daily") && (call_flag(given, "secret") || call_flag(given, "difficulty")))
        return call_misuse(given, "--daily is the same for everyone, so it takes neither --secret "
                                  "nor --difficulty");
    char today[MOMENT_SIZE];
    moment_write_day(today, time(NULL));
    json_t *options = json_pack(
        "{s:s, s:s*, s:s*, s:s*, s:s*}", "game", "ask", "deck", call_text(given, "deck", NULL),
        "secret", call_text(given, "secret", NULL), "difficulty",
        call_text(given, "difficulty", NULL), "day", call_flag(given, "daily") ? today : NULL);
    if (call_flag(given, "turns"))
        pack_merge(options, NULL, "{s:i}", "turns", (int)call_number(given, "turns", 0));
    return conversation_play(given, options, converse);
}

const command ASK_COMMAND = {
    .name = "ask",
    .summary = "I think of something, and you ask in your own words",
    .details = "Hunch thinks of something. Type yes-or-no questions and guesses, and it shows\n"
               "which question it took each for. What it does not understand uses no turn.\n"
               "Type ideas for questions and guess for things, and pick one by its number.\n"
               "hint uses a turn, and give up shows the thing. A review follows the game.",
    .options =
        {
            {"deck", "NAME", "a topic or deck from 'deck list' (things)"},
            {"difficulty", "easy|medium|hard", "how little known the thing may be (easy)"},
            {"daily", NULL, "play the thing of the day, the same for everyone"},
            {"secret", "NAME", "choose the thing, for someone else to find"},
            {"turns", "N", "the turns that you have (the deck's, or 20)", 1, MOST_TURNS},
            LANGUAGE_OPTION,
            CHILDREN_OPTION,
            SEED_OPTION,
            {"json", NULL, "read a move and print a view, a line of JSON each"},
        },
    .examples = "hunch ask\n"
                "hunch ask --deck animals --difficulty hard\n"
                "hunch ask --daily\n"
                "echo '{\"move\": \"ask\", \"text\": \"can it fly\"}' | hunch ask --json",
    .speaks = SPEAKS_AS_LOCALE,
    .run = run,
};
