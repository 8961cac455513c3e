#include "cli/ask_screen.h"

#include "base/memory.h"
#include "cli/terminal.h"
#include "json/values.h"

typedef struct answer_look {
    const char *answer, *colour, *word;
} answer_look;

static answer_look look_of(const json_t *reply)
{
    static const answer_look LOOKS[] = {{"yes", GREEN, TRANSLATABLE("Yes")},
                                        {"probably", GREEN, TRANSLATABLE("Probably")},
                                        {"maybe", YELLOW, TRANSLATABLE("Sometimes")},
                                        {"probably_not", RED, TRANSLATABLE("Probably not")},
                                        {"no", RED, TRANSLATABLE("No")}};
    for (size_t i = 0; i < COUNT_OF(LOOKS) && !field_flag(reply, "unknown"); i++)
        if (field_is(reply, "answer", LOOKS[i].answer))
            return LOOKS[i];
    return (answer_look){"", YELLOW, TRANSLATABLE("I don't know")};
}

/* The answer is to the words as they were asked, so a question that says the reverse is marked. */
static void show_question(const json_t *reply)
{
    const char *wording = field_text(reply, "wording");
    if (field_flag(reply, "hint"))
        say(CYAN "%s" PLAIN " ", translated("Hint:"));
    if (!*wording && field_flag(reply, "opposite"))
        say(translated("\"%s\" (the opposite of \"%s\")"), field_text(reply, "typed"),
            field_text(reply, "question"));
    else
        say("%s", *wording ? wording : field_text(reply, "question"));
}

void ask_show_opening(const json_t *view)
{
    const char *topic = field_text(view, "think_of");
    const int turns = (int)field_number(view, "turns");
    if (json_object_get(view, "day"))
        say(styled("<cyan>The thing of the day, %s.</>\n"), field_text(view, "day"));
    if (field_is(view, "deck", "things"))
        say("%s", styled("<b>I am thinking of something.</>"));
    else if (*topic)
        say(styled("<b>I am thinking of %s.</>"), topic);
    else
        say(styled("<b>I am thinking of something from %s.</>"), field_text(view, "deck"));
    say(translated_count(" You have %d turn to find it.\n", " You have %d turns to find it.\n",
                         (size_t)turns),
        turns);
}

static const char *why_not_understood(const json_t *reply)
{
    if (field_is(reply, "why", "either"))
        return translated("Ask about one of those at a time.");
    return field_is(reply, "why", "open") ? translated("Ask so that I can answer yes or no.")
                                          : translated("I did not understand that.");
}

void ask_show_reply(const json_t *reply)
{
    say(ASK_INDENT);
    if (field_is(reply, "answer", "not_understood")) {
        say(YELLOW "%s" PLAIN DIM " %s" PLAIN "\n", why_not_understood(reply),
            translated("No turn is used."));
        return;
    }
    const answer_look look = look_of(reply);
    show_question(reply);
    say(" " BOLD "%s%s." PLAIN, look.colour, translated(look.word));
    if (field_flag(reply, "close"))
        say(YELLOW " %s" PLAIN, translated("You are close!"));
    if (field_flag(reply, "unknown"))
        say(DIM " %s" PLAIN, translated("No turn is used."));
    say("\n");
}

static void show_review(const json_t *view)
{
    size_t index;
    const json_t *entry;
    json_array_foreach (json_object_get(view, "review"), index, entry) {
        const json_t *turn = json_array_get(json_object_get(view, "answers"), index);
        const json_t *better = json_object_get(entry, "better");
        const answer_look look = look_of(turn);
        if (index == 0)
            /* TRANSLATORS: the headings end in columns 4 and 12, or as near as they can. */
            say(styled("\n<dim>turn    left</>\n      %6d  <dim>things at the start</>\n"),
                (int)field_number(view, "things"));
        say(DIM "%4d" PLAIN "  %6d  ", (int)field_number(entry, "turn"),
            (int)field_number(entry, "left"));
        show_question(turn);
        say(" %s%s." PLAIN "\n", look.colour, translated(look.word));
        if (better)
            say(styled("<dim>              Better: %s (%d left at most)</>\n"),
                field_text(better, "question"), (int)field_number(better, "left"));
    }
}

void ask_show_ending(const json_t *view)
{
    const json_t *secret = json_object_get(view, "secret");
    const char *emoji = field_text(secret, "emoji");
    const size_t turns = json_array_size(json_object_get(view, "answers"));
    say("\n");
    if (field_is(view, "state", "won"))
        say(styled(translated_count("<b><green>You got it in %zu turn!</> ",
                                    "<b><green>You got it in %zu turns!</> ", turns)),
            turns);
    else if ((int64_t)turns == field_number(view, "turns"))
        say(translated("You are out of turns. "));
    say(styled("<b>It was %s.</>%s%s\n"), field_text(secret, "text"), *emoji ? " " : "", emoji);
    if (*field_text(secret, "description"))
        say(DIM "%s" PLAIN "\n", field_text(secret, "description"));
    show_review(view);
    say("\n" DIM "%s" PLAIN "\n%s\n\n", translated("To share, with nothing given away:"),
        field_text(view, "share"));
}
