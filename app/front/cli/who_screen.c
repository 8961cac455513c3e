#include "cli/who_screen.h"

#include "base/language.h"
#include "base/language_files.h"
#include "base/memory.h"
#include "base/text.h"

#include <string.h>

enum {
    WIDTH = 79,
    HALF = 40,
    BOARD_COLUMNS = 4,
    SIDE_BY_SIDE = 24, /* more faces than this share one grid */
    SHARED_COLUMNS = 8,
    NAME = 9,
    ROWS_OF_LISTS = 14 /* for the boards and the questions together */
};

const json_t *who_entry(const json_t *view, const char *list, int64_t number)
{
    return json_array_get(json_object_get(view, list), (size_t)number - 1);
}

/* Takes exactly `width` columns. */
static void say_fitted(const char *text, size_t width)
{
    buffer clipped = {0};
    text_add_clipped(&clipped, text, width);
    say_padded(buffer_text(&clipped), width);
    buffer_free(&clipped);
}

/* Prints a line that may be too long, and empties it. */
static void say_line(const char *style, buffer *line)
{
    buffer clipped = {0};
    text_add_clipped(&clipped, buffer_text(line), WIDTH);
    say("%s%s" PLAIN "\n", style, buffer_text(&clipped));
    buffer_free(&clipped);
    buffer_free(line);
}

/* Breaks at spaces, and cuts what would need more rows. Empties the text. */
static void say_wrapped(buffer *text, size_t rows)
{
    const char *rest = buffer_text(text);
    for (; *rest && rows > 0; rows--) {
        buffer line = {0};
        for (size_t word; *rest; rest += word) {
            size_t before = line.size;
            word = 1 + strcspn(rest + 1, " ");
            buffer_add(&line, rest, word);
            if (rows > 1 && before > 0 && text_width(buffer_text(&line)) > WIDTH) {
                buffer_resize(&line, before);
                break;
            }
        }
        rest += *rest == ' ';
        say_line("", &line);
    }
    buffer_free(text);
}

static size_t count_flagged(const json_t *list, const char *flag)
{
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(list); i++)
        count += field_flag(json_array_get(list, i), flag);
    return count;
}

static void say_board_row(const json_t *faces, size_t row, const char *flag, const char *style)
{
    for (size_t column = 0; column < BOARD_COLUMNS; column++) {
        const json_t *face = json_array_get(faces, row * BOARD_COLUMNS + column);
        const char *down = face ? "·" : "";
        say("%s", field_flag(face, flag) ? style : DIM);
        say_fitted(field_flag(face, flag) ? field_text(face, "name") : down, NAME - 1);
        say(PLAIN " ");
    }
}

static void say_shared_row(const json_t *faces, size_t row)
{
    const size_t end = MIN(json_array_size(faces), (row + 1) * SHARED_COLUMNS);
    for (size_t index = row * SHARED_COLUMNS; index < end; index++) {
        const json_t *face = json_array_get(faces, index);
        bool yours = field_flag(face, "standing"), mine = field_flag(face, "standing_for_opponent");
        say(GREEN "%s" YELLOW "%s" PLAIN "%s", yours ? "+" : " ", mine ? "*" : " ",
            yours ? "" : DIM);
        say_fitted(yours || mine ? field_text(face, "name") : "·", NAME - 2);
        say(PLAIN "%s", index + 1 < end ? " " : "");
    }
}

/* Returns the rows that the faces took. */
static size_t show_boards(const json_t *faces)
{
    const bool is_shared = json_array_size(faces) > SIDE_BY_SIDE;
    const size_t columns = is_shared ? SHARED_COLUMNS : BOARD_COLUMNS;
    const size_t rows = (json_array_size(faces) + columns - 1) / columns;
    buffer title = {0};
    buffer_format(&title, translated("%sYour board: I am one of %zu"), is_shared ? "+ " : "",
                  count_flagged(faces, "standing"));
    say(BOLD GREEN);
    say_fitted(buffer_text(&title), HALF);
    say(styled("<yellow>%sMy board: you are one of %zu</>\n"), is_shared ? "* " : "",
        count_flagged(faces, "standing_for_opponent"));
    buffer_free(&title);
    for (size_t row = 0; row < rows; row++) {
        if (is_shared) {
            say_shared_row(faces, row);
        } else {
            say_board_row(faces, row, "standing", GREEN);
            say(DIM " │  " PLAIN);
            say_board_row(faces, row, "standing_for_opponent", YELLOW);
        }
        say("\n");
    }
    return rows;
}

/* A key names a trait in few words, but a translated deck's keys are still English. */
static bool shows_keys(const json_t *view)
{
    return speech_chosen().language == ENGLISH || language_is_english(field_text(view, "language"));
}

static void add_traits(buffer *out, const json_t *view, const json_t *face)
{
    const json_t *traits = json_object_get(face, "traits");
    for (size_t i = 0; i < json_array_size(traits); i++) {
        const json_t *question =
            who_entry(view, "questions", json_integer_value(json_array_get(traits, i)));
        if (!shows_keys(view)) {
            buffer_format(out, i ? " %s" : translated("yes to %s"), field_text(question, "text"));
            continue;
        }
        buffer_add_text(out, i ? ", " : "");
        for (const char *key = field_text(question, "key"); *key; key++)
            buffer_add(out, *key == '_' ? " " : key, 1);
    }
    if (json_array_size(traits) == 0)
        buffer_add_text(out, translated("no to every question."));
    else if (shows_keys(view))
        buffer_add_char(out, '.');
}

void who_show_face(const json_t *view, const json_t *face, bool in_full)
{
    buffer text = {0};
    const char *description = in_full ? field_text(face, "description") : "";
    buffer_format(&text, "%s: ", field_text(face, "name"));
    add_traits(&text, view, face);
    buffer_format(&text, "%s%s", *description ? " " : "", description);
    say_wrapped(&text, SIZE_MAX);
}

static void show_own_face(const json_t *view)
{
    size_t index;
    const json_t *face;
    json_array_foreach (json_object_get(view, "faces"), index, face) {
        if (!field_is(face, "name", field_text(view, "you")))
            continue;
        buffer text = {0};
        buffer_format(&text, translated("You are %s: "), field_text(face, "name"));
        add_traits(&text, view, face);
        say_wrapped(&text, shows_keys(view) ? 2 : 4);
    }
}

void who_show_question(const json_t *question)
{
    say("%3d %s " DIM "(%d)" PLAIN "\n", (int)field_number(question, "number"),
        field_text(question, "text"), (int)field_number(question, "yes"));
}

static void show_questions(const json_t *questions, size_t rows)
{
    const size_t open = count_flagged(questions, "open");
    const size_t wanted = open > 2 * rows ? 2 * rows - 1 : open;
    say(BOLD "%s" PLAIN DIM "%s" PLAIN "\n",
        open ? translated("Questions left")
             : translated("No question is left that would help: make your guess."),
        open ? translated(", each with how many of your faces say yes") : "");
    size_t index, shown = 0;
    const json_t *question;
    json_array_foreach (questions, index, question) {
        if (!field_flag(question, "open") || shown == wanted)
            continue;
        say(CYAN "%3d " PLAIN, (int)field_number(question, "number"));
        say_fitted(field_text(question, "text"), HALF - 10);
        say(DIM "%3d" PLAIN "%s", (int)field_number(question, "yes"), ++shown % 2 ? "  " : "\n");
    }
    if (shown < open)
        say(translated("    and %zu more: type list"), open - shown);
    if (shown % 2)
        say("\n");
}

static void add_turn(buffer *out, const json_t *turn)
{
    const char *who = field_is(turn, "by", "you") ? translated("You") : translated("Me");
    const json_t *question = json_object_get(turn, "question");
    if (field_flag(turn, "opposite"))
        buffer_format(out, translated("%s: The opposite of \"%s\""), who,
                      field_text(question, "text"));
    else if (question)
        buffer_format(out, "%s: %s", who, field_text(question, "text"));
    else
        buffer_format(out, translated("%s: Is it %s?"), who, field_text(turn, "guess"));
}

/* The answer stays in view, however long the question. */
static void say_turn(const json_t *turn, size_t width)
{
    buffer asked = {0};
    add_turn(&asked, turn);
    say_fitted(buffer_text(&asked),
               width ? width : MIN(text_width(buffer_text(&asked)), WIDTH - 20));
    const char *yes = translated("Yes."), *no = translated("No.");
    say(BOLD " ");
    say_padded(field_is(turn, "answer", "yes") ? yes : no, MAX(text_width(yes), text_width(no)));
    say(PLAIN);
    buffer_free(&asked);
}

static void show_last_turns(const json_t *view)
{
    const json_t *turns = json_object_get(view, "turns");
    const size_t count = json_array_size(turns), wanted = field_is(view, "state", "turn") ? 2 : 1;
    for (size_t i = count - MIN(count, wanted); i < count; i++) {
        const json_t *turn = json_array_get(turns, i);
        say_turn(turn, 0);
        const int count_out = (int)field_number(turn, "knocked_out");
        say(translated_count(" %d knocked out.\n", " %d knocked out.\n", (size_t)count_out),
            count_out);
    }
    if (field_flag(view, "approximate"))
        say(DIM "%s" PLAIN "\n",
            translated("This position is too large to solve, so I am playing by approximation."));
}

const char *who_opponent_name(const char *opponent)
{
    static const char *const names[] = {TRANSLATABLE("easy"), TRANSLATABLE("classic"),
                                        TRANSLATABLE("even"), TRANSLATABLE("perfect")};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strcmp(opponent, names[i]) == 0)
            return translated(names[i]);
    return opponent;
}

void who_show_screen(const json_t *view)
{
    enum { SCORE_COLUMN = 48, WIDEST_TITLE = 24 };
    const char *title = translated("Guess Who");
    say("\n" BOLD "%s" PLAIN "  ", title);
    buffer players = {0};
    buffer_format(&players, translated("%s against %s"), field_text(view, "player"),
                  who_opponent_name(field_text(view, "opponent")));
    say_fitted(buffer_text(&players), SCORE_COLUMN - MIN(text_width(title), WIDEST_TITLE));
    buffer_free(&players);
    say(styled(" Score <b>%d</><dim>, %lld in all</>\n"), (int)field_number(view, "points"),
        (long long)field_number(view, "total_points"));
    const size_t rows = show_boards(json_object_get(view, "faces"));
    say("\n");
    if (field_is(view, "state", "pick"))
        return;
    show_own_face(view);
    show_questions(json_object_get(view, "questions"), ROWS_OF_LISTS - rows);
    say("\n");
    show_last_turns(view);
}

static void add_names(buffer *out, const json_t *names, const char *last_joint)
{
    for (size_t i = 0, count = json_array_size(names); i < count; i++) {
        const char *joint = i + 1 == count ? last_joint : ", ";
        buffer_format(out, "%s%s", i ? joint : "", json_string_value(json_array_get(names, i)));
    }
}

void who_show_twins(const json_t *view)
{
    buffer text = {0};
    size_t index;
    const json_t *names;
    json_array_foreach (json_object_get(view, "twins"), index, names) {
        buffer_add_text(&text, index ? "; " : translated("Twins, whom no question tells apart: "));
        add_names(&text, names, translated(" and "));
    }
    buffer_add_text(&text, text.size ? "." : "");
    say_wrapped(&text, SIZE_MAX);
}

static double percent_of(const json_t *object, const char *field)
{
    return 100 * json_number_value(json_object_get(object, field));
}

void who_add_advice(buffer *out, const json_t *given)
{
    const json_t *question = json_object_get(given, "question");
    if (question)
        buffer_format(out, translated("asking %d, \"%s\""), (int)field_number(question, "number"),
                      field_text(question, "text"));
    else
        buffer_add_text(out, translated("guessing any face that stands"));
    buffer_format(out, " (%s%.1f%%)", field_flag(given, "approximate") ? translated("about ") : "",
                  percent_of(given, "chance"));
}

static void show_review_of(const json_t *turn, const json_t *reviewed)
{
    const double percent = percent_of(reviewed, "chance");
    say("  ");
    say_turn(turn, HALF + 10);
    buffer gauge = {0};
    add_gauge(&gauge, percent / 100);
    say("  " CYAN "%s" PLAIN " %s%3.0f%%\n", buffer_text(&gauge),
        field_flag(reviewed, "approximate") ? "~" : " ", percent);
    buffer_free(&gauge);
    const json_t *better = json_object_get(reviewed, "better");
    if (!better)
        return;
    buffer line = {0};
    buffer_format(&line, translated("    A %.1f%% move. Better: "),
                  percent_of(reviewed, "chance_with_move"));
    who_add_advice(&line, better);
    say_line(YELLOW, &line);
}

void who_show_ending(const json_t *view)
{
    const json_t *taken_for = json_object_get(view, "taken_for");
    const json_t *turns = json_object_get(view, "turns"), *review = json_object_get(view, "review");
    say("\n" BOLD "%s" PLAIN "\n",
        field_is(view, "state", "won") ? styled("<green>You win!") : styled("<yellow>I win!"));
    buffer text = {0};
    buffer_format(&text, translated("I was %s. You were %s"), field_text(view, "secret"),
                  field_text(view, "you"));
    if (field_is(last_of(turns), "by", "opponent")) {
        buffer_add_text(&text, translated(", and I took you for "));
        add_names(&text, taken_for, translated(" or "));
    }
    buffer_format(&text, translated(". You scored %d, and have %lld in all."),
                  (int)field_number(view, "points"), (long long)field_number(view, "total_points"));
    say_wrapped(&text, SIZE_MAX);

    say(styled("\n<b>Your chance after each turn</><dim>, with best play from there; it began at "
               "%.0f%%</>\n"),
        percent_of(json_array_get(review, 0), "chance_before"));
    for (size_t i = 0; i < json_array_size(turns); i++)
        show_review_of(json_array_get(turns, i), json_array_get(review, i));
}
