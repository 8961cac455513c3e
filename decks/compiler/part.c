#include "part.h"

#include "base/memory.h"
#include "deck/kinds.h"
#include "deck/requirements.h"

#include <stdlib.h>
#include <string.h>

static bool is_in_any(const char *path, const char *places)
{
    for (size_t size; *places; places += size + (places[size] == ',')) {
        size = strcspn(places, ",");
        for (const char *at = path; *at; at++)
            if (strncmp(at, places, size) == 0)
                return true;
    }
    return false;
}

/* "An animal" is no thing to guess when the player was told to think of one. */
static bool is_whole_topic(const hunch_deck *deck, const size_t *things, size_t count, size_t thing)
{
    for (size_t i = 0; i < count; i++) {
        size_t kind = things[i];
        while (kind != HUNCH_NONE && kind != thing)
            kind = deck_kind_of(deck, kind);
        if (kind == HUNCH_NONE)
            return false;
    }
    return true;
}

static size_t choose_things(size_t *out, const source *whole, const char *places)
{
    size_t count = 0;
    for (const entry *each = whole->entries; each < whole->entries + whole->entry_count; each++)
        if (each->type == ENTRY_THING && is_in_any(each->path, places))
            out[count++] = each->index;
    for (size_t i = 0; i < count; i++) {
        if (is_whole_topic(whole->deck, out, count, out[i])) {
            memmove(out + i, out + i + 1, (--count - i) * sizeof *out);
            break;
        }
    }
    return count;
}

/* A kind that stays outside the part gives way to the nearest one inside it. */
static hunch_status copy_things(hunch_deck *part, const hunch_deck *deck, const size_t *things,
                                size_t count, hunch_error *error)
{
    for (size_t i = 0; i < count; i++) {
        deck_thing thing = deck->things[things[i]];
        thing.kind_of = NULL;
        TRY(deck_add_thing(part, &thing, error));
    }
    for (size_t i = 0; i < count; i++) {
        size_t inside = HUNCH_NONE;
        for (size_t kind = things[i];
             inside == HUNCH_NONE && (kind = deck_kind_of(deck, kind)) != HUNCH_NONE;)
            inside = deck_thing_by_key(part, deck->things[kind].key);
        TRY(deck_set_kind(part, i, inside, error));
    }
    return HUNCH_OK;
}

static bool splits(const hunch_deck *deck, size_t question, const size_t *things, size_t count)
{
    bool has_yes = false, has_no = false;
    for (size_t i = 0; i < count; i++) {
        const hunch_answer answer = cell_answer(deck_cell(deck, things[i], question));
        has_yes |= answer > HUNCH_UNKNOWN;
        has_no |= answer < HUNCH_UNKNOWN;
    }
    return has_yes && has_no;
}

static hunch_status copy_questions(hunch_deck *part, const hunch_deck *deck, const size_t *things,
                                   size_t count, hunch_error *error)
{
    for (size_t question = 0; question < deck->question_count; question++) {
        if (!splits(deck, question, things, count))
            continue;
        TRY(deck_add_question(part, deck->questions[question].key, deck->questions[question].text,
                              error));
        for (size_t i = 0; i < count; i++)
            TRY(deck_set_cell(part, i, part->question_count - 1,
                              deck_cell(deck, things[i], question), error));
    }
    for (size_t question = 0; question < part->question_count; question++)
        TRY(deck_take_requirements(part, question, deck, error));
    return HUNCH_OK;
}

hunch_status part_fill(hunch_deck *part, const source *whole, const char *places,
                       hunch_error *error)
{
    size_t *things = array_new(whole->deck->thing_count, sizeof *things);
    if (!things)
        return FAIL_MEMORY(error);
    const size_t count = choose_things(things, whole, places);
    hunch_status status = count ? copy_things(part, whole->deck, things, count, error)
                                : FAIL(error, HUNCH_INVALID, "there are no things in %s", places);
    if (status == HUNCH_OK)
        status = copy_questions(part, whole->deck, things, count, error);
    free(things);
    return status;
}
