#include "deck/kinds.h"

#include "base/memory.h"
#include "deck/names.h"

#include <stdlib.h>
#include <string.h>

size_t deck_kind_of(const hunch_deck *deck, size_t thing)
{
    const char *key = deck->things[thing].kind_of;
    if (!*key)
        return HUNCH_NONE;
    /* A taught thing's key is its folded name, which a later base may have as an alias. */
    const size_t kind = deck_thing_by_key(deck, key);
    return kind == HUNCH_NONE ? map_get(&deck->thing_names, key) : kind;
}

bool deck_is_within(const hunch_deck *deck, size_t thing, size_t general)
{
    /* Taught kinds may form a circle. */
    for (size_t depth = 0; depth <= DEEPEST_KIND && thing != HUNCH_NONE; depth++) {
        if (thing == general)
            return true;
        thing = deck_kind_of(deck, thing);
    }
    return false;
}

/* Whether the kinds from `kind` upwards come to an end without meeting `thing`. */
static hunch_status check_line(const hunch_deck *deck, size_t thing, size_t kind,
                               hunch_error *error)
{
    for (size_t depth = 0; kind != HUNCH_NONE; kind = deck_kind_of(deck, kind)) {
        if (kind == thing)
            return FAIL(error, HUNCH_INVALID, "\"%.80s\" would be a kind of itself",
                        deck->things[thing].name);
        if (++depth > DEEPEST_KIND)
            return FAIL(error, HUNCH_TOO_LARGE, "\"%.80s\" has more than %d kinds above it",
                        deck->things[thing].name, DEEPEST_KIND);
    }
    return HUNCH_OK;
}

hunch_status deck_set_kind(hunch_deck *deck, size_t thing, size_t kind, hunch_error *error)
{
    TRY(check_line(deck, thing, kind, error));
    const char *key = thing_text_copy(kind == HUNCH_NONE ? "" : deck->things[kind].key);
    if (!key)
        return FAIL_MEMORY(error);
    thing_text_free(deck->things[thing].kind_of);
    deck->things[thing].kind_of = key;
    return HUNCH_OK;
}

hunch_status deck_name_kind(hunch_deck *deck, size_t thing, const char *name, hunch_error *error)
{
    size_t kind = HUNCH_NONE;
    if (*name)
        TRY(deck_match_thing(&kind, deck, name, name, error));
    if (*name && kind == HUNCH_NONE)
        return FAIL(error, HUNCH_INVALID,
                    "\"%.60s\" is a kind of \"%.60s\", which is no thing in the deck",
                    deck->things[thing].name, name);
    return deck_set_kind(deck, thing, kind, error);
}

hunch_status deck_check_kinds(const hunch_deck *deck, hunch_error *error)
{
    for (size_t thing = 0; thing < deck->thing_count; thing++)
        TRY(check_line(deck, thing, deck_kind_of(deck, thing), error));
    return HUNCH_OK;
}

hunch_status kinds_index(kind_index *out, const hunch_deck *deck, hunch_error *error)
{
    bool has_kinds = false;
    for (size_t thing = 0; thing < deck->thing_count && !has_kinds; thing++)
        has_kinds = *deck->things[thing].kind_of;
    kind_entry *entries = has_kinds ? array_new(deck->thing_count, sizeof *entries) : NULL;
    if (has_kinds && !entries)
        return FAIL_MEMORY(error);
    for (size_t thing = 0; entries && thing < deck->thing_count; thing++) {
        const size_t kind = deck_kind_of(deck, thing);
        const bool counts = kind != HUNCH_NONE && check_line(deck, thing, kind, NULL) == HUNCH_OK;
        entries[thing].kind = counts ? (uint32_t)kind : NO_KIND;
        if (counts)
            entries[kind].has_members = true;
    }
    free(out->entries);
    out->entries = entries;
    return HUNCH_OK;
}

void kinds_free(kind_index *kinds)
{
    free(kinds->entries);
    kinds->entries = NULL;
}

bool kinds_is_member(const kind_index *kinds, size_t thing, size_t general)
{
    while ((thing = kinds_above(kinds, thing)) != HUNCH_NONE)
        if (thing == general)
            return true;
    return false;
}

bool kinds_are_in_line(const kind_index *kinds, size_t first, size_t second)
{
    return kinds_is_member(kinds, first, second) || kinds_is_member(kinds, second, first);
}

static void count_members(const cell *cells, size_t count, kind_index *kinds)
{
    for (kind_entry *each = kinds->entries; each < kinds->entries + count; each++)
        each->known = each->yeses = each->noes = each->sum = 0;
    for (size_t thing = 0; thing < count; thing++) {
        if (cells[thing].answers == 0)
            continue;
        const hunch_answer answer = cell_answer(cells[thing]);
        for (size_t kind = thing; (kind = kinds_above(kinds, kind)) < count;) {
            kind_entry *general = &kinds->entries[kind];
            general->known++;
            general->yeses += answer > HUNCH_UNKNOWN;
            general->noes += answer < HUNCH_UNKNOWN;
            general->sum += cells[thing].yes / cells[thing].answers;
        }
    }
}

/* How far a general thing's cell must stand from a sure answer, when `against` of its `known`
 * members say the opposite. One odd member changes nothing: a kitten does not make a cat young. */
static uint32_t least_doubt(uint32_t against, uint32_t known)
{
    if (against >= 3 && 2 * against >= known)
        return CELL_MAYBE;
    return against >= 2 && 5 * against >= known ? CELL_PROBABLY_NOT : 0;
}

static cell general_cell(cell own, const kind_entry *members)
{
    if (own.answers == 0)
        return (cell){members->sum / members->known, 1};
    const uint32_t least = least_doubt(members->yeses, members->known) * own.answers;
    const uint32_t most = (CELL_YES - least_doubt(members->noes, members->known)) * own.answers;
    return (cell){MIN(MAX(own.yes, least), most), own.answers};
}

void kinds_share_answers(cell *cells, size_t count, kind_index *kinds)
{
    if (!kinds->entries)
        return;
    count_members(cells, count, kinds);
    for (size_t thing = 0; thing < count; thing++)
        if (kinds->entries[thing].known > 0)
            cells[thing] = general_cell(cells[thing], &kinds->entries[thing]);
    for (size_t thing = 0; thing < count; thing++)
        for (size_t kind = thing;
             cells[thing].answers == 0 && (kind = kinds_above(kinds, kind)) < count;)
            cells[thing] = cells[kind];
}
