#include "source.h"

#include "base/memory.h"
#include "base/text.h"
#include "deck/names.h"
#include "deck/phrasebook.h"
#include "files.h"

#include <stdlib.h>
#include <string.h>

/* Cuts the next field off the line. After the last, fields are empty. */
static char *take_field(char **line, char separator)
{
    char *field = *line, *end = strchr(field, separator);
    *line = end ? end + 1 : field + strlen(field);
    if (end)
        *end = '\0';
    return text_trim(field);
}

static char *with_spaces(char *key)
{
    for (char *gap = key; (gap = strchr(gap, '_'));)
        *gap = ' ';
    return key;
}

static hunch_status split_labels(entry *out, const char *labels, hunch_error *error)
{
    out->text = strdup(labels);
    out->labels = array_new(strlen(labels), sizeof *out->labels);
    if (!out->text || !out->labels)
        return FAIL_MEMORY(error);
    for (char *rest = out->text; *rest;) {
        char *label = take_field(&rest, ' ');
        if (strcmp(label, "!") == 0)
            out->is_grown_up = true;
        else if (*label)
            out->labels[out->label_count++] = strchr("@=", *label) ? with_spaces(label) : label;
    }
    return HUNCH_OK;
}

static hunch_status add_question(entry *out, source *in, char *line, hunch_error *error)
{
    const char *key = take_field(&line, '|');
    const char *text = take_field(&line, '|');
    if (!*key || key[strspn(key, "abcdefghijklmnopqrstuvwxyz0123456789_")])
        return FAIL(error, HUNCH_INVALID, "\"%s\" is not a key", key);
    out->type = ENTRY_QUESTION;
    out->index = in->deck->question_count;
    TRY(split_labels(out, take_field(&line, '|'), error));
    TRY(deck_add_question(in->deck, key, text, error));
    in->deck->questions[out->index].is_grown_up = out->is_grown_up;
    return deck_set_subject(in->deck, out->index, text_trim(line), error);
}

static hunch_status add_kind(entry *out, source *in, char *line, hunch_error *error)
{
    const char *key = with_spaces(take_field(&line, '|') + 1);
    if (map_get(&in->kinds, key) != HUNCH_NONE)
        return FAIL(error, HUNCH_INVALID, "the kind \"@%s\" is defined twice", key);
    out->type = ENTRY_KIND;
    TRY(split_labels(out, line, error));
    return map_set(&in->kinds, key, in->entry_count) ? HUNCH_OK : FAIL_MEMORY(error);
}

/* Takes out the labels that are about the thing itself and no question. */
static hunch_status take_own_labels(deck_thing *thing, entry *labelled, hunch_error *error)
{
    size_t kept = 0;
    for (size_t i = 0; i < labelled->label_count; i++) {
        char *label = labelled->labels[i], *end;
        if (*label == '=') {
            thing->key = label + 1;
        } else if (*label == '*') {
            thing->popularity = strtod(label + 1, &end);
            TRY(deck_check_popularity(*end ? 0 : thing->popularity, error));
        } else {
            labelled->labels[kept++] = label;
        }
    }
    labelled->label_count = kept;
    return HUNCH_OK;
}

static hunch_status add_thing(entry *out, source *in, char *line, hunch_error *error)
{
    char *names = take_field(&line, '|');
    deck_thing thing = thing_from_phrase(take_field(&names, ','));
    thing.article = thing.article ? thing.article : "";
    thing.emoji = take_field(&line, '|');
    TRY(split_labels(out, take_field(&line, '|'), error));
    if (out->label_count == 0)
        return FAIL(error, HUNCH_INVALID, "a thing is written as name | emoji | labels");
    TRY(take_own_labels(&thing, out, error));
    for (char *comma = names; (comma = strchr(comma, ','));)
        *comma = '\n';
    thing.aliases = names;
    thing.is_grown_up = out->is_grown_up;
    thing.description = text_trim(line);
    out->type = ENTRY_THING;
    out->index = in->deck->thing_count;
    TRY(deck_add_thing(in->deck, &thing, error));
    return map_set(&in->things, in->deck->things[out->index].key, in->entry_count)
               ? HUNCH_OK
               : FAIL_MEMORY(error);
}

static void free_entry(const entry *old)
{
    free(old->text);
    free(old->labels);
    free(old->row);
}

bool source_is_phrasebook(const char *path)
{
    return strstr(path, "/phrasebook/") != NULL;
}

/* A deck passes over a key that it lacks, but in a source that is a slip. */
hunch_status source_add_phrases(buffer *out, const hunch_deck *deck, const char *line,
                                hunch_error *error)
{
    phrasebook_entry read;
    TRY(phrasebook_add_line(out, line, error));
    phrasebook_next(&read, &line);
    if (!formula_read(&(formula){0}, read.formula, deck))
        return FAIL(error, HUNCH_INVALID, "\"%.*s\" names an unknown question or thing",
                    (int)read.formula.size, read.formula.start);
    for (excerpt key; read.form == ENTRY_SIZES && phrasebook_next_item(&key, &read.list);)
        if (*key.start != '+' && map_get_part(&deck->thing_keys, key.start, key.size) == HUNCH_NONE)
            return FAIL(error, HUNCH_INVALID, "unknown thing \"%.*s\"", (int)key.size, key.start);
    return HUNCH_OK;
}

static hunch_status add_line(void *context, char *line, const char *path, size_t line_number,
                             hunch_error *error)
{
    source *in = context;
    if (source_is_phrasebook(path))
        return source_add_phrases(&in->phrasebook, in->deck, line, error);
    entry *entries =
        array_grow(in->entries, &in->entry_capacity, in->entry_count + 1, sizeof *entries);
    if (!entries)
        return FAIL_MEMORY(error);
    in->entries = entries;
    entry made = {.path = path, .line_number = line_number};
    const hunch_status status = text_ends_with(path, strlen(path), "questions.txt")
                                    ? add_question(&made, in, line, error)
                                : *line == '@' ? add_kind(&made, in, line, error)
                                               : add_thing(&made, in, line, error);
    if (status == HUNCH_OK)
        entries[in->entry_count++] = made;
    else
        free_entry(&made);
    return status;
}

/* A phrasebook's lines name things and questions, so its files are read last. */
bool source_read(source *in, char *const *paths, size_t count)
{
    bool clean = true;
    for (int is_late = false; is_late <= true; is_late++)
        for (size_t i = 0; i < count; i++)
            if (source_is_phrasebook(paths[i]) == is_late)
                clean &= read_lines(paths[i], add_line, in);
    return clean;
}

void source_free(source *in)
{
    for (size_t i = 0; i < in->entry_count; i++)
        free_entry(&in->entries[i]);
    free(in->entries);
    buffer_free(&in->phrasebook);
    map_free(&in->kinds);
    map_free(&in->things);
    hunch_deck_free(in->deck);
}
