#include "cli/terminal.h"

#include "base/memory.h"
#include "base/text.h"
#include "cli/keys.h"
#include "libraries/libedit.h"

#include <fcntl.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

enum { LONGEST_LINE = 1 << 16, HISTORY_LINES = 100 };

/* Brackets what takes no room in a prompt, for libedit. */
#define UNSEEN "\1"

/* A process has one terminal, and its signal handler must reach it. */
static struct {
    EditLine *editor;
    History *past_lines;
    buffer prompt, line, styled;
    bool has_ended, has_modes;
    struct termios modes;
    int empty_input;
} terminal;
static volatile sig_atomic_t interrupted;

static bool is_capable(int descriptor)
{
    const char *kind = getenv("TERM");
    return isatty(descriptor) && !(kind && strcmp(kind, "dumb") == 0);
}

static bool wants_colour(int descriptor)
{
    const char *refusal = getenv("NO_COLOR");
    return !(refusal && *refusal) && is_capable(descriptor);
}

/* libedit drops a character of no width unless it is bracketed, and loses its place if two
 * bracketed parts touch. */
static void add_unseen(buffer *out, const char *text, size_t size, const char *bracket)
{
    if (out->size > 0 && out->bytes[out->size - 1] == *bracket)
        buffer_resize(out, out->size - 1);
    else
        buffer_add_text(out, bracket);
    buffer_add(out, text, size);
    buffer_add_text(out, bracket);
}

static void render(buffer *out, int descriptor, const char *bracket, const char *format,
                   va_list arguments) PRINTF_LIKE(4, 0);
static void render(buffer *out, int descriptor, const char *bracket, const char *format,
                   va_list arguments)
{
    static const char *const codes[] = {"\033[0m",  "\033[1m",  "\033[2m",  "\033[31m",
                                        "\033[32m", "\033[33m", "\033[36m", "\033[97;40m"};
    buffer raw = {0};
    buffer_vformat(&raw, format, arguments);
    for (const char *text = buffer_text(&raw); *text;) {
        int32_t code;
        size_t size = text_next(text, &code);
        unsigned style = (unsigned)(unsigned char)*text - (unsigned char)*PLAIN;
        if (style < sizeof codes / sizeof *codes) {
            if (wants_colour(descriptor))
                add_unseen(out, codes[style], strlen(codes[style]), bracket);
        } else if (text_character_width(code) == 0) {
            add_unseen(out, text, size, bracket);
        } else if (code == '\n' || code == '\t' || text_is_printable(code)) {
            buffer_add(out, text, size);
        } else {
            buffer_add_text(out, "\uFFFD");
        }
        text += size;
    }
    buffer_free(&raw);
}

static void print(FILE *stream, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
static void print(FILE *stream, const char *format, va_list arguments)
{
    buffer text = {0};
    render(&text, fileno(stream), "", format, arguments);
    fputs(buffer_text(&text), stream);
    buffer_free(&text);
}

const char *styled(const char *format)
{
    static const char *const tags[][2] = {{"</>", PLAIN},       {"<b>", BOLD},
                                          {"<dim>", DIM},       {"<green>", GREEN},
                                          {"<yellow>", YELLOW}, {"<cyan>", CYAN}};
    buffer *out = &terminal.styled;
    buffer_resize(out, 0);
    for (const char *at = translated(format); *at;) {
        size_t tag = 0;
        while (tag < COUNT_OF(tags) && !text_after(at, tags[tag][0]))
            tag++;
        const bool is_tag = tag < COUNT_OF(tags);
        buffer_add(out, is_tag ? tags[tag][1] : at, 1);
        at += is_tag ? strlen(tags[tag][0]) : 1;
    }
    return out->failed ? format : buffer_text(out);
}

void say(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print(stdout, format, arguments);
    va_end(arguments);
}

void notice(const char *format, ...)
{
    fflush(stdout);
    va_list arguments;
    va_start(arguments, format);
    print(stderr, format, arguments);
    va_end(arguments);
}

void say_padded(const char *text, size_t width)
{
    size_t used = text_width(text);
    say("%s%*s", text, used < width ? (int)(width - used) : 0, "");
}

void add_gauge(buffer *out, double chance)
{
    enum { CELLS = 10 };
    for (int i = 0; i < CELLS; i++)
        buffer_add_text(out, i + 0.5 <= chance * CELLS ? "█" : "░");
}

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* A terminal gets one line that is drawn over, and a log a new line now and then. */
void show_progress(const char *task, size_t done, size_t total)
{
    static const double QUIET_SECONDS = 1, REDRAW_SECONDS = 0.1, LOG_SECONDS = 5;
    static double due_at, ended_at;
    static bool is_drawn;
    const double now = seconds_now();
    if (done >= total) {
        if (is_drawn)
            fputs("\r\033[K", stderr);
        is_drawn = false;
        ended_at = now;
        return;
    }
    /* A task that follows on the heels of another is part of the same wait. */
    if (due_at == 0 || (ended_at > 0 && now - ended_at > QUIET_SECONDS))
        due_at = now + QUIET_SECONDS;
    ended_at = 0;
    if (now < due_at)
        return;
    is_drawn = is_capable(STDERR_FILENO);
    due_at = now + (is_drawn ? REDRAW_SECONDS : LOG_SECONDS);
    fprintf(stderr, is_drawn ? "\r%s: %zu%%\033[K" : "%s: %zu%%\n", translated(task),
            100 * done / total);
}

bool terminal_has_output(void)
{
    return isatty(STDOUT_FILENO);
}

bool terminal_is_interactive(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

/* Swapping the input for an empty one ends a read whether it has begun yet or not, and lets a save
 * that is under way finish. */
static void on_interrupt(int signal_number)
{
    (void)signal_number;
    interrupted = 1;
    if (terminal.has_modes)
        tcsetattr(STDIN_FILENO, TCSANOW, &terminal.modes);
    dup2(terminal.empty_input, STDIN_FILENO);
}

static const char *current_prompt(EditLine *editor)
{
    (void)editor;
    return buffer_text(&terminal.prompt);
}

static void start_editor(void)
{
    /* libedit drops what the locale cannot encode, and Hunch speaks UTF-8 in any locale. */
    if ((!setlocale(LC_CTYPE, "") || strcmp(nl_langinfo(CODESET), "UTF-8") != 0) &&
        !setlocale(LC_CTYPE, "C.UTF-8"))
        return;
    hunch_error missing;
    if (library_load(LIBEDIT, "editing a line", &missing) != HUNCH_OK) {
        notice("hunch: %s\n", missing.message);
        return;
    }
    terminal.has_modes = tcgetattr(STDIN_FILENO, &terminal.modes) == 0;
    terminal.past_lines = history_init();
    terminal.editor = terminal.past_lines ? el_init("hunch", stdin, stdout, stderr) : NULL;
    if (!terminal.editor)
        return;
    HistEvent event;
    history(terminal.past_lines, &event, H_SETSIZE, HISTORY_LINES);
    el_set(terminal.editor, EL_HIST, history, terminal.past_lines);
    el_set(terminal.editor, EL_EDITOR, "emacs");
    el_set(terminal.editor, EL_PROMPT_ESC, current_prompt, *UNSEEN);
    el_set(terminal.editor, EL_SIGNAL, 1);
    el_set(terminal.editor, EL_BIND, "\\e[3~", "ed-delete-next-char", NULL);
    el_set(terminal.editor, EL_BIND, "^W", "ed-delete-prev-word", NULL);
}

void terminal_start(void)
{
    if (isatty(STDIN_FILENO) && is_capable(STDOUT_FILENO))
        start_editor();
    terminal.empty_input = open("/dev/null", O_RDONLY | O_CLOEXEC);
    struct sigaction action = {.sa_handler = on_interrupt, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
}

void terminal_stop(void)
{
    if (terminal.editor)
        el_end(terminal.editor);
    if (terminal.past_lines)
        history_end(terminal.past_lines);
    buffer_free(&terminal.prompt);
    buffer_free(&terminal.line);
    buffer_free(&terminal.styled);
}

static bool read_edited(void)
{
    int size;
    const char *line = el_gets(terminal.editor, &size);
    if (!line || size <= 0)
        return false;
    buffer_add(&terminal.line, line, strcspn(line, "\n"));
    HistEvent event;
    if (terminal.line.size > 0)
        history(terminal.past_lines, &event, H_ENTER, terminal.line.bytes);
    return true;
}

static bool read_plain(void)
{
    int byte;
    while ((byte = getchar()) != EOF && byte != '\n')
        if (terminal.line.size < LONGEST_LINE)
            buffer_add_char(&terminal.line, (char)(byte ? byte : '\x7F')); /* a NUL would cut it */
    return byte == '\n' || terminal.line.size > 0;
}

/* libedit redraws only one line, so it gets only the prompt's last. */
static void show_prompt(const char *format, va_list arguments) PRINTF_LIKE(1, 0);
static void show_prompt(const char *format, va_list arguments)
{
    buffer *prompt = &terminal.prompt;
    buffer_resize(prompt, 0);
    render(prompt, STDOUT_FILENO, terminal.editor ? UNSEEN : "", format, arguments);
    const char *text = buffer_text(prompt), *last_break = strrchr(text, '\n');
    size_t shown = last_break ? (size_t)(last_break + 1 - text) : 0;
    if (!terminal.editor)
        shown = prompt->size;
    for (size_t i = 0; i < shown; i++)
        if (text[i] != *UNSEEN)
            putchar(text[i]);
    if (shown > 0) {
        memmove(prompt->bytes, text + shown, prompt->size - shown);
        buffer_resize(prompt, prompt->size - shown);
    }
    fflush(stdout);
}

char *ask_line(const char *format, ...)
{
    if (terminal.has_ended)
        return NULL;
    va_list arguments;
    va_start(arguments, format);
    show_prompt(format, arguments);
    va_end(arguments);

    buffer *line = &terminal.line;
    buffer_resize(line, 0);
    bool has_line = !interrupted && (terminal.editor ? read_edited() : read_plain());
    terminal.has_ended = !has_line || interrupted || ferror(stdout) || !buffer_reserve(line, 0);
    if (terminal.has_ended) {
        if (terminal.editor)
            putchar('\n');
        return NULL;
    }
    if (line->size > 0 && line->bytes[line->size - 1] == '\r')
        buffer_resize(line, line->size - 1);
    return line->bytes;
}

bool ask_to_confirm(const char *question, bool usual)
{
    char *reply;
    while ((reply = ask_line(BOLD "%s" PLAIN " %s ", question,
                             usual ? translated("[Y/n]") : translated("[y/N]")))) {
        reply = text_trim(reply);
        if (!*reply)
            return usual;
        const char *meaning = keys_read_reply(reply);
        if (*meaning)
            return strcmp(meaning, "yes") == 0;
        say(translated("Please answer yes or no.\n"));
    }
    return false;
}

bool terminal_has_ended(void)
{
    return terminal.has_ended;
}
