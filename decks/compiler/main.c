/* compile-deck [--part] OUT.json QUESTIONS.txt [KINDS.txt] TOPIC.txt...
 * Reports every faulty line of a deck's source, and writes the deck only if there is none.
 * With --part the topics are only some of the source, so it leaves out the others' questions. */
#include "base/text.h"
#include "deck/check.h"
#include "format/deck_json.h"
#include "source.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

static hunch_status copy_useful(hunch_deck *part, const hunch_deck *deck,
                                const question_verdict *verdicts, hunch_error *error)
{
    for (size_t thing = 0; thing < deck->thing_count; thing++)
        TRY(deck_add_thing(part, &deck->things[thing], error));
    for (size_t i = 0; i < deck->question_count; i++) {
        const deck_question *question = &deck->questions[i];
        if (verdicts[i].fault == QUESTION_NEVER_YES || verdicts[i].fault == QUESTION_NEVER_NO)
            continue;
        TRY(deck_add_question(part, question->key, question->text, error));
        TRY(deck_set_column(part, part->question_count - 1, question->cells, error));
    }
    return HUNCH_OK;
}

static hunch_status drop_idle_questions(hunch_deck **deck, hunch_error *error)
{
    hunch_deck *whole = *deck;
    deck_findings found;
    TRY(hunch_deck_new(deck, error));
    hunch_status status = deck_check(&found, whole, NULL, error);
    if (status == HUNCH_OK)
        status = copy_useful(*deck, whole, found.questions, error);
    deck_findings_free(&found);
    hunch_deck_free(whole);
    return status;
}

static bool write_deck(const hunch_deck *deck, const char *path)
{
    json_t *json = deck_to_json(deck);
    const bool written = json && json_dump_file(json, path, JSON_COMPACT) == 0;
    json_decref(json);
    if (!written)
        perror(path);
    return written;
}

int main(int count, char **arguments)
{
    const bool is_part = count > 1 && strcmp(arguments[1], "--part") == 0;
    count -= is_part;
    arguments += is_part;
    if (count < 4) {
        fputs("usage: compile-deck [--part] OUT.json QUESTIONS.txt [KINDS.txt] TOPIC.txt...\n",
              stderr);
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
    if (clean && is_part)
        clean = succeeded(drop_idle_questions(&in.deck, &error), arguments[1], &error);
    clean = clean && write_deck(in.deck, arguments[1]);
    source_free(&in);
    return clean ? 0 : 1;
}
