/* describe-commands FORMAT TEMPLATE OUT copies the template, with the commands in place of the line
 * that holds the mark. */
#include "describe.h"

#include "base/memory.h"

#include <stdio.h>
#include <string.h>

#define MARK "%COMMANDS%"

typedef void writer(buffer *);

static writer *find_writer(const char *format)
{
    static const struct {
        const char *format;
        writer *write;
    } writers[] = {
        {"man", write_man}, {"bash", write_bash}, {"zsh", write_zsh}, {"fish", write_fish}};
    for (size_t i = 0; i < COUNT_OF(writers); i++)
        if (strcmp(writers[i].format, format) == 0)
            return writers[i].write;
    return NULL;
}

static bool fill(buffer *out, const char *template, writer *write)
{
    FILE *file = fopen(template, "r");
    if (!file)
        return false;
    char line[512];
    while (fgets(line, sizeof line, file)) {
        if (strstr(line, MARK))
            write(out);
        else
            buffer_add_text(out, line);
    }
    const bool is_whole = !ferror(file) && !out->failed;
    return fclose(file) == 0 && is_whole;
}

static bool save(const char *path, const buffer *text)
{
    FILE *file = fopen(path, "w");
    if (!file)
        return false;
    const bool is_whole = fputs(buffer_text(text), file) != EOF;
    return fclose(file) == 0 && is_whole;
}

int main(int count, char **arguments)
{
    writer *write = count == 4 ? find_writer(arguments[1]) : NULL;
    if (!write) {
        fputs("usage: describe-commands man|bash|zsh|fish TEMPLATE OUT\n", stderr);
        return EXIT_USAGE;
    }
    buffer text = {0};
    const char *failed = NULL;
    if (!fill(&text, arguments[2], write))
        failed = arguments[2];
    else if (!save(arguments[3], &text))
        failed = arguments[3];
    if (failed)
        perror(failed);
    buffer_free(&text);
    return failed ? EXIT_FAILED : EXIT_DONE;
}
