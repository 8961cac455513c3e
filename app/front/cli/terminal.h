/* Talking to a person: styled output that no text can hijack, and lines typed in reply. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include "base/buffer.h"
#include "base/progress.h"

/* Styles, to be placed in a format. They are bytes that UTF-8 never uses, so no name or question
 * can hold one. They become colour only on a terminal, and never under NO_COLOR. */
#define PLAIN "\xF8"
#define BOLD "\xF9"
#define DIM "\xFA"
#define RED "\xFB"
#define GREEN "\xFC"
#define YELLOW "\xFD"
#define CYAN "\xFE"
#define WHITE_ON_BLACK "\xFF"

/* Translates a format, and turns its <b>, <dim>, <green>, <yellow>, <cyan> and </> into styles. So
 * a translation can move them. It is lent until the next call. */
const char *styled(const char *format) __attribute__((format_arg(1)));

/* Each prints like printf, with every control character but newline and tab replaced. */
void say(const char *format, ...) PRINTF_LIKE(1, 2);    /* standard output */
void notice(const char *format, ...) PRINTF_LIKE(1, 2); /* standard error */

/* Prints a text and the spaces that bring it to `width` columns. */
void say_padded(const char *text, size_t width);

/* Appends ten cells, filled in proportion to a chance. */
void add_gauge(buffer *out, double chance);

/* Shows how far a task has come, on standard error, once it has taken a second. */
progress show_progress;

/* Whether the output is a terminal, and whether the input is one too. */
bool terminal_has_output(void);
bool terminal_is_interactive(void);

/* From here on, Ctrl-C acts as the end of input, and a terminal gets line editing. */
void terminal_start(void);
void terminal_stop(void);

/* Prints a prompt and lends the reply without its line end, until the next call.
 * NULL means the end of input. Anything beyond 64 KiB of a line is dropped. */
char *ask_line(const char *format, ...) PRINTF_LIKE(1, 2);

/* Asks until the reply is yes or no. An empty one takes `usual`, and the end of input means no. */
bool ask_to_confirm(const char *question, bool usual);

/* Whether the input has ended. */
bool terminal_has_ended(void);

#endif
