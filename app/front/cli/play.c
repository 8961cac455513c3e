/* hunch play: the guesser's conversation. */
#include "base/memory.h"
#include "base/text.h"
#include "cli/conversation.h"
#include "cli/keys.h"

#include <string.h>

enum { QUESTIONS_BETWEEN_OFFERS = 5 };

static void show_keys(void)
{
    say("%s", styled("  <b>y</> yes   <b>n</> no   <b>d</> don't know   <b>p</> probably   "
                     "<b>pn</> probably not\n"
                     "  <b>u</> undo  <b>t</> tell me what it is   <b>q</> quit\n"
                     "  <b>c</> close: my guess is the right kind of thing, but not yet yours\n"));
}

/* What a typed reply means: an answer's word in a move, or a command, or else "". */
static const char *meaning_of(const char *reply)
{
    static const typed_key KEYS[] = {
        {"yes", TRANSLATABLE("yes|y|yeah|yep|yup")},
        {"no", TRANSLATABLE("no|n|nope|nah")},
        {"unknown",
         TRANSLATABLE("unknown|d|dk|idk|?|don't know|dont know|i don't know|maybe|not sure")},
        {"probably", TRANSLATABLE("probably|p|prob|mostly|usually")},
        {"probably_not", TRANSLATABLE("probably_not|pn|probably not|prob not|unlikely|rarely")},
        {"close", TRANSLATABLE("close|c|close!|nearly|almost")},
        {"undo", TRANSLATABLE("undo|u|back|b")},
        {"tell", TRANSLATABLE("tell|t|reveal|give up")},
        {"quit", TRANSLATABLE("quit|q|exit")},
        {"help", TRANSLATABLE("help|h")},
        {0},
    };
    return keys_read(NULL, KEYS, reply);
}

static const char *spoken(const char *answer)
{
    static const char *const words[][2] = {
        {"yes", TRANSLATABLE("yes")},           {"no", TRANSLATABLE("no")},
        {"probably", TRANSLATABLE("probably")}, {"probably_not", TRANSLATABLE("probably not")},
        {"maybe", TRANSLATABLE("maybe")},       {"unknown", TRANSLATABLE("unknown")}};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strcmp(answer, words[i][0]) == 0)
            return translated(words[i][1]);
    return answer;
}

static const char *text_of(const json_t *view, const char *field)
{
    return field_text(json_object_get(view, field), "text");
}

/* A word that has a meaning at a question is never a name or a question of the player's own. */
typedef enum reply_kind { REPLY_TEXT, REPLY_NONE, REPLY_BACK } reply_kind;

static reply_kind read_text(char **text, conversation *at, const char *prompt, const char *if_empty)
{
    while ((*text = ask_line(BOLD "%s" PLAIN DIM "(%s)" PLAIN " ", prompt, if_empty))) {
        if (!conversation_check_text(*text))
            continue;
        *text = text_trim(*text);
        const char *meaning = meaning_of(*text);
        at->has_left = strcmp(meaning, "quit") == 0;
        if (!**text || at->has_left || strcmp(meaning, "no") == 0)
            return REPLY_NONE;
        if (strcmp(meaning, "undo") == 0)
            return REPLY_BACK;
        if (!*meaning || strcmp(meaning, "close") == 0)
            return REPLY_TEXT;
        say(translated("Type it out, or u to go back, or q to quit.\n"));
    }
    return REPLY_NONE;
}

/* A yes, no, probably or probably not. HUNCH_UNKNOWN if the player goes back or leaves. */
static hunch_answer read_answer(conversation *at, bool is_for_new_question, const char *name)
{
    for (char *typed;
         (typed = ask_line(is_for_new_question ? styled("<b>And the answer for %s?</> ")
                                               : styled("<b>Did you mean %s?</> "),
                           name));) {
        const char *meaning = meaning_of(typed);
        hunch_answer answer;
        answer_from_word(&answer, meaning);
        at->has_left = strcmp(meaning, "quit") == 0;
        if (answer != HUNCH_UNKNOWN || at->has_left || strcmp(meaning, "undo") == 0)
            return answer;
        say(translated("Please answer yes or no, or u to go back.\n"));
    }
    return HUNCH_UNKNOWN;
}

/* Adds to a reveal the player's own question, if they have one. False if they go back. */
static bool add_own_question(json_t *move, conversation *at, const char *wrong_guess)
{
    char *typed;
    say(translated("What yes-or-no question would tell it from %s?\n"),
        *wrong_guess ? wrong_guess : translated("other things"));
    const reply_kind kind = read_text(&typed, at, "", translated("Enter skips"));
    if (kind != REPLY_TEXT)
        return kind == REPLY_NONE;
    json_t *question = json_string(typed);
    const hunch_answer answer = read_answer(at, true, field_text(move, "name"));
    if (answer != HUNCH_UNKNOWN)
        pack_merge(move, NULL, "{s:O, s:s}", "question", question, "answer", answer_word(answer));
    json_decref(question);
    return answer != HUNCH_UNKNOWN || !conversation_is_open(at);
}

/* Names in the move the one that the player meant. False if they mean none of them, or go back. */
static bool choose_namesake(json_t *move, conversation *at, const json_t *namesakes)
{
    size_t index;
    const json_t *each;
    if (json_array_size(namesakes) > 1)
        say(translated("I know more than one by that name.\n"));
    json_array_foreach (namesakes, index, each) {
        if (*field_text(each, "description"))
            say(DIM "%s" PLAIN "\n", field_text(each, "description"));
        const hunch_answer meant = read_answer(at, false, field_text(each, "text"));
        if (meant == HUNCH_UNKNOWN)
            return false;
        if (meant > HUNCH_UNKNOWN)
            return pack_merge(move, NULL, "{s:s, s:b}", "name", field_text(each, "name"), "exact",
                              true) == HUNCH_OK;
    }
    say(translated("Then give me a fuller name, such as \"%s (my friend)\".\n"),
        field_text(move, "name"));
    return false;
}

/* Offers a near miss, and asks about a new thing. False if the reveal should not be made. */
static bool complete_reveal(json_t *move, conversation *at)
{
    json_t *found = conversation_consult(at, json_pack("{s:s}", "name", field_text(move, "name")));
    if (json_object_get(found, "namesakes")) {
        const bool is_chosen = choose_namesake(move, at, json_object_get(found, "namesakes"));
        json_decref(found);
        return is_chosen;
    }
    const char *near_miss = field_text(json_object_get(found, "near_miss"), "name");
    const hunch_answer meant = *near_miss ? read_answer(at, false, near_miss) : HUNCH_NO;
    const bool is_new =
        meant <= HUNCH_UNKNOWN && !json_object_get(found, "known") && !field_flag(found, "refused");
    if (meant > HUNCH_UNKNOWN)
        pack_merge(move, NULL, "{s:s}", "name", near_miss);
    json_decref(found);
    if (meant == HUNCH_UNKNOWN)
        return false;
    const char *rival =
        text_of(at->view, json_object_get(at->view, "guess") ? "guess" : "wrong_guess");
    return !is_new || !field_flag(at->view, "learning") || add_own_question(move, at, rival);
}

/* Returns false if the player would rather not say. */
static bool ask_for_thing(conversation *at, const char *if_empty)
{
    while (conversation_is_open(at)) {
        char *typed;
        const reply_kind kind = read_text(&typed, at, translated("What was it? "), if_empty);
        if (kind != REPLY_TEXT)
            return kind == REPLY_BACK && conversation_move(at, json_pack("{s:s}", "move", "undo"));
        json_t *move = json_pack("{s:s, s:s}", "move", "reveal", "name", typed);
        if (move && !complete_reveal(move, at))
            json_decref(move);
        else if (conversation_move(at, move))
            return true;
    }
    return false;
}

static void add_status(buffer *out, const json_t *view)
{
    if (field_number(view, "follow_up")) {
        buffer_add_text(out, "  ");
        return;
    }
    double confidence = json_number_value(json_object_get(view, "confidence"));

    buffer_format(out, DIM "%2d/%d " PLAIN CYAN, (int)field_number(view, "turn"),
                  (int)field_number(view, "turns"));
    add_gauge(out, confidence);
    buffer_format(out, styled("</><dim> %2d%% sure</>  "), MIN((int)(confidence * 100), 99));
}

static char *ask_prompt(const json_t *view)
{
    const json_t *guess = json_object_get(view, "guess");
    const char *emoji = field_text(guess, "emoji");
    buffer status = {0};
    const json_t *question = json_object_get(view, "question");
    const char *wording =
        field_text(question, json_object_get(question, "wording") ? "wording" : "text");
    if (*field_text(guess, "description"))
        say(DIM "%s: %s" PLAIN "\n", field_text(guess, "name"), field_text(guess, "description"));
    add_status(&status, view);
    char *reply =
        guess ? ask_line(styled("%s<b><yellow>Is it %s?</> %s%s<dim>%s</>"), buffer_text(&status),
                         field_text(guess, "text"), emoji, *emoji ? " " : "",
                         field_flag(guess, "general") ? translated("(c if it is one kind of that) ")
                                                      : "")
              : ask_line("%s" BOLD "%s" PLAIN " ", buffer_text(&status), wording);
    buffer_free(&status);
    return reply;
}

static void take_turn(conversation *at)
{
    const char *reply = ask_prompt(at->view);
    if (!reply)
        return;
    const char *meaning = meaning_of(reply);
    hunch_answer answer;
    if (answer_from_word(&answer, meaning) || strcmp(meaning, "close") == 0)
        conversation_move(at, json_pack("{s:s, s:s}", "move", "answer", "answer", meaning));
    else if (strcmp(meaning, "undo") == 0)
        conversation_move(at, json_pack("{s:s}", "move", "undo"));
    else if (strcmp(meaning, "tell") == 0 && !field_number(at->view, "follow_up"))
        ask_for_thing(at, translated("Enter goes back"));
    else if (strcmp(meaning, "quit") == 0)
        at->has_left = true;
    else
        show_keys();
}

static void show_ending(const json_t *view)
{
    const char *thing = text_of(view, "thing");
    int turns = (int)field_number(view, "turn");
    if (field_is(view, "state", "won") && field_flag(view, "player_won"))
        say(styled("\n<b>Got it at last, in %d turns. The game is yours.</>\n"), turns);
    else if (field_is(view, "state", "won"))
        say(styled(translated_count("\n<b><green>I got it in %d turn!</>\n",
                                    "\n<b><green>I got it in %d turns!</>\n", (size_t)turns)),
            turns);
    else if (!field_flag(view, "learning") && field_flag(view, "children"))
        say(translated("\nSo it was %s.\n"), thing);
    else if (!field_flag(view, "learning"))
        say(translated("\nSo it was %s. Learning is off, so I will not remember that.\n"), thing);
    else if (field_flag(view, "new"))
        say(styled("\n<b><green>Thank you! Now I know about %s.</>\n"), thing);
    else
        say(styled("\n<b><green>Thank you! Now I know %s better.</>\n"), thing);

    size_t index;
    const json_t *entry;
    json_array_foreach (json_object_get(view, "disagreements"), index, entry) {
        if (index == 0)
            say(translated("We disagreed about %s:\n"), thing);
        say(styled("  %s <dim>You said</> %s<dim>; I thought</> %s.\n"),
            field_text(entry, "question"), spoken(field_text(entry, "answer")),
            spoken(field_text(entry, "deck")));
    }
}

/* Once the player has won, offers to stop: at once, after a wrong guess, and now and then. */
static bool is_time_to_offer(const json_t *view, int64_t last_offer, bool guessed)
{
    int64_t turn = field_number(view, "turn");
    return field_flag(view, "player_won") && !json_object_get(view, "thing") && turn > last_offer &&
           (last_offer == 0 || guessed || turn - last_offer >= QUESTIONS_BETWEEN_OFFERS);
}

static void play_one_game(conversation *at)
{
    int64_t last_offer = 0;
    bool is_following_up = false, guessed = false;
    while (conversation_is_open(at)) {
        const json_t *view = at->view;
        if (field_is(view, "state", "won") || field_is(view, "state", "taught")) {
            show_ending(view);
            return;
        }
        if (!field_flag(view, "player_won"))
            last_offer = 0;
        if (field_number(view, "follow_up") && !is_following_up)
            say(translated("\nA little more about %s, so that I find it next time:\n"),
                text_of(view, "thing"));
        is_following_up = field_number(view, "follow_up");

        if (field_is(view, "state", "stumped")) {
            say("%s", styled("\n<b>You win! I am stumped.</>\n"));
            if (!ask_for_thing(at, translated("Enter skips")))
                return;
        } else if (is_time_to_offer(view, last_offer, guessed)) {
            if (last_offer == 0)
                say("%s", field_number(view, "guesses_left")
                              ? styled("\n<b><green>You win!</> I am out of turns.\n")
                              : styled("\n<b><green>You win!</> I am out of guesses.\n"));
            last_offer = field_number(view, "turn");
            ask_for_thing(at, translated("Enter lets me keep trying"));
        } else {
            const int64_t turn = field_number(view, "turn");
            guessed = field_is(view, "state", "guess");
            take_turn(at);
            guessed &= field_number(at->view, "turn") > turn;
        }
    }
}

/* The move that the player wants after the end: "new", "undo", or NULL to leave. */
static const char *ask_what_next(const conversation *at)
{
    while (conversation_is_open(at)) {
        char *reply = ask_line("%s", styled("<b>Play again?</> [Y/n, or u to undo] "));
        const char *meaning = reply ? meaning_of(reply) : "quit";
        if (strcmp(meaning, "no") == 0 || strcmp(meaning, "quit") == 0)
            break;
        if (strcmp(meaning, "undo") == 0)
            return "undo";
        if (strcmp(meaning, "yes") == 0 || !*text_trim(reply))
            return "new";
        say(translated("Please answer yes or no.\n"));
    }
    return NULL;
}

static void converse(conversation *at)
{
    const char *deck = field_text(at->view, "deck");
    if (*field_text(at->view, "think_of"))
        say(styled("<b>Think of %s.</>"), field_text(at->view, "think_of"));
    else if (strcmp(deck, "things") == 0)
        say("%s", styled("<b>Think of anything.</>"));
    else
        say(styled("<b>Think of something from %s.</>"), deck);
    int turns = (int)field_number(at->view, "turns");
    say(translated_count(" I have %d turn and %d guesses to find it.\n\n",
                         " I have %d turns and %d guesses to find it.\n\n", (size_t)turns),
        turns, (int)field_number(at->view, "guesses_left"));
    show_keys();
    say("\n");
    for (;;) {
        play_one_game(at);
        say("\n");
        const char *next = ask_what_next(at);
        if (!next || !conversation_move(at, json_pack("{s:s}", "move", next)))
            break;
        if (strcmp(next, "new") == 0)
            say(translated("\nThink of something else.\n\n"));
    }
    if (field_is(at->view, "state", "question") && field_number(at->view, "follow_up"))
        say(translated("I have saved what you told me about %s.\n"), text_of(at->view, "thing"));
    say(translated("Goodbye!\n"));
}

static int run(const call *given)
{
    json_t *options =
        json_pack("{s:s, s:s*, s:b}", "game", "guess", "deck", call_text(given, "deck", NULL),
                  "learn", !call_flag(given, "no-learn"));
    if (call_flag(given, "turns"))
        pack_merge(options, NULL, "{s:i}", "turns", (int)call_number(given, "turns", 0));
    return conversation_play(given, options, converse);
}

const command PLAY_COMMAND = {
    .name = "play",
    .summary = "think of anything, and I guess it",
    .details = "Think of anything. Hunch asks about it, guesses it, and learns from the game.\n"
               "Answer yes, no, don't know, probably or probably not (y, n, d, p, pn).\n"
               "Say close (c) to a guess of the right kind, as \"dog\" is for a poodle.\n"
               "u undoes an answer, t tells Hunch what it was, and q quits.",
    .options =
        {
            {"deck", "NAME", "a topic or deck from 'deck list' (things)"},
            {"turns", "N", "the turns that Hunch has (the deck's, or 20)", 1, MOST_TURNS},
            {"no-learn", NULL, "leave the deck as it is"},
            LANGUAGE_OPTION,
            CHILDREN_OPTION,
            SEED_OPTION,
            {"json", NULL, "read a move and print a view, a line of JSON each"},
        },
    .examples = "hunch play\n"
                "hunch play --deck food\n"
                "hunch play --deck pets --turns 10\n"
                "echo '{\"move\": \"answer\", \"answer\": \"yes\"}' | hunch play --json",
    .speaks = SPEAKS_AS_LOCALE,
    .run = run,
};
