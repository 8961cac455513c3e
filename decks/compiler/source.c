#include "source.h"

#include "base/memory.h"
#include "base/text.h"
#include "deck/names.h"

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

static hunch_status parse_label(size_t *question, cell *value, const source *in, char *label,
                                hunch_error *error)
{
    bool negated = *label == '-';
    char *key = label + negated, *mark = key + strcspn(key, "~?");
    uint32_t yes = CELL_YES;
    if (strcmp(mark, "~") == 0)
        yes = CELL_PROBABLY;
    else if (strcmp(mark, "?") == 0 && !negated)
        yes = CELL_MAYBE;
    else if (*mark)
        return FAIL(error, HUNCH_INVALID, "\"%s\" is not a label", label);
    *mark = '\0';
    *value = (cell){negated ? CELL_YES - yes : yes, 1};
    *question = deck_question_by_key(in->deck, key);
    return *question == HUNCH_NONE ? FAIL(error, HUNCH_INVALID, "unknown question \"%s\"", key)
                                   : HUNCH_OK;
}

static hunch_status inherit(labels row, const source *in, const char *name, hunch_error *error)
{
    size_t kind = map_get(&in->kind_names, name);
    if (kind == HUNCH_NONE)
        return FAIL(error, HUNCH_INVALID, "unknown kind \"%s\"", name);
    for (size_t question = 0; question < in->deck->question_count; question++)
        if (in->kinds[kind][question].answers)
            row[question] = in->kinds[kind][question];
    return HUNCH_OK;
}

static hunch_status apply_label(labels row, bool *labelled, const source *in, char *label,
                                hunch_error *error)
{
    size_t question;
    cell value;
    TRY(parse_label(&question, &value, in, label, error));
    if (labelled[question])
        return FAIL(error, HUNCH_INVALID, "\"%s\" is labelled twice",
                    in->deck->questions[question].key);
    labelled[question] = true;
    row[question] = value;
    return HUNCH_OK;
}

/* Sets `key` if it is not NULL and the labels give one. */
static hunch_status parse_labels(labels *out, char **key, const source *in, char *line,
                                 hunch_error *error)
{
    labels row = array_new(in->deck->question_count, sizeof *row);
    bool *labelled = array_new(in->deck->question_count, sizeof *labelled);
    hunch_status status = row && labelled ? HUNCH_OK : FAIL_MEMORY(error);
    while (status == HUNCH_OK && *line) {
        char *label = take_field(&line, ' ');
        if (*label == '@')
            status = inherit(row, in, label, error);
        else if (*label == '=' && key)
            *key = label + 1;
        else if (*label)
            status = apply_label(row, labelled, in, label, error);
    }
    free(labelled);
    if (status == HUNCH_OK)
        *out = row;
    else
        free(row);
    return status;
}

hunch_status source_add_question(source *in, char *line, hunch_error *error)
{
    const char *key = take_field(&line, '|');
    const char *text = take_field(&line, '|');
    if (!*key || key[strspn(key, "abcdefghijklmnopqrstuvwxyz0123456789_")])
        return FAIL(error, HUNCH_INVALID, "\"%s\" is not a key", key);
    size_t index = in->deck->question_count;
    char **requirements =
        array_grow(in->requirements, &in->requirement_capacity, index + 1, sizeof *requirements);
    if (!requirements)
        return FAIL_MEMORY(error);
    in->requirements = requirements;
    TRY(deck_add_question(in->deck, key, text, error));
    requirements[index] = strdup(line);
    return requirements[index] ? HUNCH_OK : FAIL_MEMORY(error);
}

static hunch_status parse_requirements(labels *out, const source *in, size_t question,
                                       hunch_error *error)
{
    char *line = strdup(in->requirements[question]);
    hunch_status status = line ? parse_labels(out, NULL, in, line, error) : FAIL_MEMORY(error);
    free(line);
    return ERROR_AT(status, error, "required by \"%s\"", in->deck->questions[question].key);
}

hunch_status source_end_questions(source *in, hunch_error *error)
{
    for (size_t question = 0; question < in->deck->question_count; question++) {
        labels required;
        TRY(parse_requirements(&required, in, question, error));
        free(required);
    }
    return HUNCH_OK;
}

static hunch_status check_requirements(const source *in, labels row, size_t question,
                                       hunch_error *error)
{
    labels required;
    TRY(parse_requirements(&required, in, question, error));
    hunch_status status = HUNCH_OK;
    for (size_t other = 0; status == HUNCH_OK && other < in->deck->question_count; other++) {
        bool must = required[other].yes > CELL_MAYBE;
        if (required[other].answers &&
            (must ? row[other].yes <= CELL_MAYBE : row[other].yes >= CELL_MAYBE))
            status = FAIL(error, HUNCH_INVALID, "contradiction: \"%s\" requires \"%s%s\"",
                          in->deck->questions[question].key, must ? "" : "-",
                          in->deck->questions[other].key);
    }
    free(required);
    return status;
}

static hunch_status add_kind(source *in, char *line, hunch_error *error)
{
    const char *name = take_field(&line, '|');
    if (map_get(&in->kind_names, name) != HUNCH_NONE)
        return FAIL(error, HUNCH_INVALID, "the kind \"%s\" is defined twice", name);
    labels *kinds = array_grow(in->kinds, &in->kind_capacity, in->kind_count + 1, sizeof *kinds);
    if (!kinds)
        return FAIL_MEMORY(error);
    in->kinds = kinds;
    TRY(parse_labels(&kinds[in->kind_count], NULL, in, line, error));
    return map_set(&in->kind_names, name, in->kind_count++) ? HUNCH_OK : FAIL_MEMORY(error);
}

static hunch_status add_named(source *in, char *names, const char *emoji, const char *description,
                              char *key, hunch_error *error)
{
    deck_thing thing = thing_from_phrase(take_field(&names, ','));
    buffer aliases = {0};
    while (*names)
        buffer_format(&aliases, "%s%s", aliases.size ? "\n" : "", take_field(&names, ','));
    for (char *gap = key; gap && (gap = strchr(gap, '_'));)
        *gap = ' ';
    thing.key = key;
    thing.article = thing.article ? thing.article : "";
    thing.aliases = buffer_text(&aliases);
    thing.emoji = emoji;
    thing.description = description;
    hunch_status status =
        aliases.failed ? FAIL_MEMORY(error) : deck_add_thing(in->deck, &thing, error);
    buffer_free(&aliases);
    return status;
}

static hunch_status add_thing(source *in, char *line, hunch_error *error)
{
    char *names = take_field(&line, '|'), *key = NULL;
    const char *emoji = take_field(&line, '|');
    char *labelled = take_field(&line, '|');
    if (!*labelled)
        return FAIL(error, HUNCH_INVALID, "a thing is written as name | emoji | labels");
    labels row;
    TRY(parse_labels(&row, &key, in, labelled, error));
    hunch_status status = add_named(in, names, emoji, text_trim(line), key, error);
    for (size_t question = 0; status == HUNCH_OK && question < in->deck->question_count;
         question++) {
        cell value = {row[question].yes, 1};
        status = deck_set_cell(in->deck, in->deck->thing_count - 1, question, value, error);
        if (status == HUNCH_OK && value.yes > CELL_MAYBE)
            status = check_requirements(in, row, question, error);
    }
    free(row);
    return status;
}

hunch_status source_add_entry(source *in, char *line, hunch_error *error)
{
    return *line == '@' ? add_kind(in, line, error) : add_thing(in, line, error);
}

void source_free(source *in)
{
    for (size_t i = 0; i < in->requirement_capacity; i++)
        free(in->requirements[i]);
    for (size_t i = 0; i < in->kind_count; i++)
        free(in->kinds[i]);
    free(in->requirements);
    free(in->kinds);
    map_free(&in->kind_names);
    hunch_deck_free(in->deck);
}
