/* compile-deck OUT.json QUESTIONS.txt [KINDS.txt] TOPIC.txt...
 * Reports every faulty line of a deck's source, and writes the deck only if there is none. */
#include "base/text.h"
#include "format/deck_json.h"
#include "source.h"

#include <stdio.h>
#include <stdlib.h>

typedef hunch_status line_reader(source *in, char *line, hunch_error *error);

static bool read_file(source *in, const char *path, line_reader *read_line)
{
    FILE *file = fopen(path, "r");
    if (!file) {
        perror(path);
        return false;
    }
    bool clean = true;
    char *line = NULL;
    size_t capacity = 0;
    for (size_t number = 1; getline(&line, &capacity, file) >= 0; number++) {
        const char *after_mark = text_after(line, "\uFEFF");
        char *text = text_trim(after_mark ? line + (after_mark - line) : line);
        hunch_error error;
        if (*text && *text != '#' && read_line(in, text, &error) != HUNCH_OK) {
            fprintf(stderr, "%s:%zu: %s\n", path, number, error.message);
            clean = false;
        }
    }
    clean &= !ferror(file);
    free(line);
    fclose(file);
    return clean;
}

static bool succeeded(hunch_status status, const char *path, const hunch_error *error)
{
    if (status != HUNCH_OK)
        fprintf(stderr, "%s: %s\n", path, error->message);
    return status == HUNCH_OK;
}

static bool write_deck(const hunch_deck *deck, const char *path)
{
    char *json;
    hunch_error error;
    if (!succeeded(deck_write_json(&json, deck, &error), path, &error))
        return false;
    FILE *file = fopen(path, "w");
    bool written = file && fputs(json, file) >= 0;
    written &= file && fclose(file) == 0;
    if (!written)
        perror(path);
    free(json);
    return written;
}

int main(int count, char **arguments)
{
    if (count < 4) {
        fputs("usage: compile-deck OUT.json QUESTIONS.txt [KINDS.txt] TOPIC.txt...\n", stderr);
        return 2;
    }
    source in = {0};
    hunch_error error;
    const char *questions = arguments[2];
    bool ready = succeeded(hunch_deck_new(&in.deck, &error), questions, &error) &&
                 read_file(&in, questions, source_add_question) &&
                 succeeded(source_end_questions(&in, &error), questions, &error);
    bool clean = ready;
    for (int i = 3; ready && i < count; i++)
        clean &= read_file(&in, arguments[i], source_add_entry);
    clean = clean && write_deck(in.deck, arguments[1]);
    source_free(&in);
    return clean ? 0 : 1;
}
