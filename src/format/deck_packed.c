#include "format/deck_packed.h"

#include "base/json_read.h"
#include "base/json_write.h"
#include "base/text.h"
#include "format/deck_json.h"

#include <stdlib.h>
#include <string.h>

static hunch_status fail_too_large(hunch_error *error)
{
    return FAIL(error, HUNCH_TOO_LARGE, "a deck in a link may be at most %d KiB",
                MOST_PACKED_BYTES >> 10);
}

/* Takes the key that a reader would make by itself. */
static bool drop_usual_key(json_t *entry, char *usual)
{
    if (!usual)
        return false;
    if (strcmp(json_string_value(json_object_get(entry, "key")), usual) == 0)
        json_object_del(entry, "key");
    free(usual);
    return true;
}

static bool shorten_cells(json_t *entry, const hunch_deck *deck, size_t thing)
{
    buffer cells = {0};
    for (size_t question = 0; question < deck->question_count; question++) {
        const cell value = deck_cell(deck, thing, question);
        buffer_add_text(&cells, question ? "," : "");
        if (value.answers == 1 && value.yes % CELL_YES == 0)
            buffer_add_char(&cells, value.yes ? 'y' : 'n');
        else
            cell_add_text(&cells, value);
    }
    const bool is_done =
        !cells.failed && !json_object_set_new(entry, "cells", json_string(buffer_text(&cells)));
    buffer_free(&cells);
    return is_done;
}

/* False if there is no memory. */
static bool shorten(json_t *root, const hunch_deck *deck)
{
    size_t index;
    json_t *entry;
    json_object_del(root, "phrasebook");
    json_array_foreach (json_object_get(root, "questions"), index, entry) {
        json_object_del(entry, "made_from");
        if (!drop_usual_key(entry, deck_fold_question(deck->questions[index].text)))
            return false;
    }
    json_array_foreach (json_object_get(root, "things"), index, entry) {
        json_object_del(entry, "picture");
        if (!*deck->things[index].aliases)
            json_object_del(entry, "aliases");
        if (!drop_usual_key(entry, text_fold(deck->things[index].name)) ||
            !shorten_cells(entry, deck, index))
            return false;
    }
    return true;
}

hunch_status deck_pack(buffer *out, const hunch_deck *deck, const char *name, hunch_error *error)
{
    if (deck->thing_count * deck->question_count > MOST_PACKED_BYTES / strlen("n,"))
        return fail_too_large(error);
    const size_t start = out->size;
    json_t *root = deck_to_json(deck);
    const bool is_made =
        root && shorten(root, deck) && !json_object_set_new(root, "name", json_string(name));
    json_add_text(out, is_made ? root : NULL, JSON_TEXT_TIGHT);
    json_decref(root);
    if (out->failed)
        return FAIL_MEMORY(error);
    return out->size - start > MOST_PACKED_BYTES ? fail_too_large(error) : HUNCH_OK;
}

static void drop_from_each(json_t *entries, const char *field)
{
    for (size_t i = 0; i < json_array_size(entries); i++)
        json_object_del(json_array_get(entries, i), field);
}

static hunch_status unpack(hunch_deck *deck, buffer *name, json_t *root, hunch_error *error)
{
    const char *given = json_string_value(json_object_get(root, "name"));
    /* Version 2 has runs, with which a few bytes could fill the memory. */
    if (!given || json_integer_value(json_object_get(root, "version")) != 1)
        return FAIL(error, HUNCH_INVALID, "a deck in a link needs its \"name\", and \"version\" 1");
    drop_from_each(json_object_get(root, "things"), "picture");
    drop_from_each(json_object_get(root, "things"), "taught");
    drop_from_each(json_object_get(root, "questions"), "taught");
    buffer_add_text(name, given);
    return name->failed ? FAIL_MEMORY(error) : deck_from_json(deck, root, error);
}

hunch_status deck_unpack(hunch_deck *deck, buffer *name, const char *text, hunch_error *error)
{
    json_t *root;
    if (strlen(text) > MOST_PACKED_BYTES)
        return fail_too_large(error);
    TRY(json_read(&root, text, strlen(text), error));
    const hunch_status status = unpack(deck, name, root, error);
    json_decref(root);
    /* Two things of one name are a fault of the text, and no conflict with anything else. */
    return status == HUNCH_CONFLICT || status == HUNCH_NOT_FOUND ? HUNCH_INVALID : status;
}
