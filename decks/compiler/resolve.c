#include "resolve.h"

#include "base/memory.h"
#include "deck/kinds.h"
#include "deck/requirements.h"

#include <stdlib.h>
#include <string.h>

static hunch_status parse_label(size_t *question, cell *value, const hunch_deck *deck,
                                const char *label, hunch_error *error)
{
    const bool negated = *label == '-';
    const char *key = label + negated, *mark = key + strcspn(key, "~?");
    uint32_t yes = CELL_YES;
    if (strcmp(mark, "~") == 0)
        yes = CELL_PROBABLY;
    else if (strcmp(mark, "?") == 0 && !negated)
        yes = CELL_MAYBE;
    else if (*mark)
        return FAIL(error, HUNCH_INVALID, "\"%s\" is not a label", label);
    *value = (cell){negated ? CELL_YES - yes : yes, 1};
    *question = map_get_part(&deck->question_keys, key, (size_t)(mark - key));
    return *question == HUNCH_NONE
               ? FAIL(error, HUNCH_INVALID, "unknown question \"%.*s\"", (int)(mark - key), key)
               : HUNCH_OK;
}

static hunch_status add_requirements(source *in, const entry *question, hunch_error *error)
{
    for (size_t i = 0; i < question->label_count; i++) {
        requirement required;
        cell value;
        TRY(parse_label(&required.question, &value, in->deck, question->labels[i], error));
        required.is_yes = value.yes > CELL_MAYBE;
        TRY(deck_add_requirement(in->deck, question->index, required, error));
    }
    return HUNCH_OK;
}

static entry *entry_in(const source *in, const map *keys, const char *key)
{
    const size_t index = map_get(keys, key);
    return index == HUNCH_NONE ? NULL : &in->entries[index];
}

static hunch_status fill_row(source *in, entry *line, hunch_error *error);

/* A kind with a line of its own hands down only that. Otherwise it hands down its thing's labels.
 */
static hunch_status inherit(entry *line, source *in, const char *key, hunch_error *error)
{
    entry *kind = entry_in(in, &in->kinds, key);
    kind = kind ? kind : entry_in(in, &in->things, key);
    if (!kind)
        return FAIL(error, HUNCH_INVALID, "unknown kind \"@%s\"", key);
    if (kind->labelling == UNDER_WAY)
        return FAIL(error, HUNCH_INVALID, "\"@%s\" would be a kind of itself", key);
    const hunch_status status = fill_row(in, kind, error);
    TRY(ERROR_AT(status, error, "in \"@%s\"", key));
    line->is_grown_up |= kind->is_grown_up;
    for (size_t question = 0; question < in->deck->question_count; question++)
        if (kind->row[question].answers)
            line->row[question] = kind->row[question];
    return HUNCH_OK;
}

static hunch_status apply_labels(bool *labelled, source *in, entry *line, hunch_error *error)
{
    for (size_t i = 0; i < line->label_count; i++) {
        size_t question;
        cell value;
        if (*line->labels[i] == '@') {
            TRY(inherit(line, in, line->labels[i] + 1, error));
            continue;
        }
        TRY(parse_label(&question, &value, in->deck, line->labels[i], error));
        if (labelled[question])
            return FAIL(error, HUNCH_INVALID, "\"%s\" is labelled twice",
                        in->deck->questions[question].key);
        labelled[question] = true;
        line->row[question] = value;
    }
    return HUNCH_OK;
}

static hunch_status fill_row(source *in, entry *line, hunch_error *error)
{
    if (line->labelling == DONE)
        return HUNCH_OK;
    free(line->row);
    line->row = array_new(in->deck->question_count, sizeof *line->row);
    bool *labelled = array_new(in->deck->question_count, sizeof *labelled);
    line->labelling = UNDER_WAY;
    const hunch_status status =
        line->row && labelled ? apply_labels(labelled, in, line, error) : FAIL_MEMORY(error);
    line->labelling = status == HUNCH_OK ? DONE : NOT_BEGUN;
    free(labelled);
    return status;
}

static hunch_status place_thing(source *in, entry *thing, hunch_error *error);

/* Of the things that the line's kinds lead to, keeps the first in `nearest`, or a later one that is
 * a member of it. */
static hunch_status find_kind(size_t *nearest, source *in, entry *line, const entry *thing,
                              hunch_error *error)
{
    TRY(fill_row(in, line, error));
    for (size_t i = 0; i < line->label_count; i++) {
        if (*line->labels[i] != '@')
            continue;
        entry *general = entry_in(in, &in->things, line->labels[i] + 1);
        if (!general || general == thing) {
            TRY(find_kind(nearest, in, entry_in(in, &in->kinds, line->labels[i] + 1), thing,
                          error));
            continue;
        }
        TRY(place_thing(in, general, error));
        if (*nearest == HUNCH_NONE || deck_is_within(in->deck, general->index, *nearest))
            *nearest = general->index;
    }
    return HUNCH_OK;
}

static hunch_status place_thing(source *in, entry *thing, hunch_error *error)
{
    size_t kind = HUNCH_NONE;
    if (thing->placing == DONE)
        return HUNCH_OK;
    if (thing->placing == UNDER_WAY)
        return FAIL(error, HUNCH_INVALID, "\"@%s\" would be a kind of itself",
                    in->deck->things[thing->index].key);
    thing->placing = UNDER_WAY;
    const hunch_status status = find_kind(&kind, in, thing, thing, error);
    thing->placing = DONE;
    TRY(status);
    return deck_set_kind(in->deck, thing->index, kind, error);
}

static hunch_status check_requirements(const hunch_deck *deck, const cell *row, size_t question,
                                       hunch_error *error)
{
    const char *cursor = deck->questions[question].requires;
    for (requirement each; deck_next_requirement(&each, &cursor, deck);)
        if (each.is_yes ? row[each.question].yes <= CELL_MAYBE
                        : row[each.question].yes >= CELL_MAYBE)
            return FAIL(error, HUNCH_INVALID, "contradiction: \"%s\" requires \"%s%s\"",
                        deck->questions[question].key, each.is_yes ? "" : "-",
                        deck->questions[each.question].key);
    return HUNCH_OK;
}

hunch_status resolve_entry(source *in, entry *line, hunch_error *error)
{
    if (line->type == ENTRY_QUESTION)
        return add_requirements(in, line, error);
    TRY(fill_row(in, line, error));
    if (line->type == ENTRY_KIND)
        return HUNCH_OK;
    in->deck->things[line->index].is_grown_up = line->is_grown_up;
    for (size_t question = 0; question < in->deck->question_count; question++) {
        const cell value = {line->row[question].yes, 1};
        TRY(deck_set_cell(in->deck, line->index, question, value, error));
        if (value.yes > CELL_MAYBE)
            TRY(check_requirements(in->deck, line->row, question, error));
    }
    return place_thing(in, line, error);
}

hunch_status resolve_doubts(hunch_deck *deck, hunch_error *error)
{
    kind_index kinds = {0};
    TRY(kinds_index(&kinds, deck, error));
    for (size_t question = 0; question < deck->question_count; question++)
        kinds_share_answers(deck->questions[question].cells, deck->thing_count, &kinds);
    kinds_free(&kinds);
    return HUNCH_OK;
}
