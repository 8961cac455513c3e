#include "format/table_slots.h"

#include "base/memory.h"
#include "base/text.h"
#include "format/heading_words.h"
#include "format/table_census.h"
#include "format/table_values.h"

#include <stdio.h>

/* The heading's words without those that number the slot. */
static const char *stem_of(table *read, const table_field *field)
{
    buffer stem = {0};
    for (const char *at = field->words; *at; at += strspn(at, " ")) {
        const size_t size = strcspn(at, " ");
        char word[16];
        snprintf(word, sizeof word, "%.*s", (int)size, at);
        if (strspn(word, "0123456789") != size &&
            !word_is_among(
                "|#|i|ii|iii|st|nd|rd|th|one|two|three|first|second|third|primary|secondary|"
                "tertiary|main|hidden|primario|secundario|principal|secondaire|",
                word))
            buffer_format(&stem, "%s%.*s", stem.size ? " " : "", (int)size, at);
        at += size;
    }
    const char *kept = stem.failed ? NULL : arena_copy(&read->texts, buffer_text(&stem), stem.size);
    buffer_free(&stem);
    return kept;
}

/* It matters which period has the lesson, who took first place, and what hair was like in 1990. */
static bool names_a_position(const table_field *field)
{
    const char *words = field->words;
    for (char word[LONGEST_HEADING_WORD + 1]; heading_next_word(word, &words);)
        if (strspn(word, "0123456789") == strlen("1990"))
            return true;
    return heading_has(
        field->words,
        "|period|hour|day|week|month|term|year|season|round|step|place|letter|school|hora|"
        "día|semana|heure|jour|semaine|stunde|woche|");
}

static bool may_be_a_slot(table *read, const table_field *field)
{
    if (field->plays != ROLE_UNDECIDED || language_is_question(field->heading) ||
        names_a_position(field))
        return field->plays == ROLE_SLOTS;
    const census found = table_count(read, field);
    return 2 * MAX(found.answers, found.numbers) <= found.filled;
}

/* A thing seldom has one value in two slots, as it would have in the answers Q1 and Q2. And the
 * slots share values, or else the later ones are often empty. */
static hunch_status test_slots(bool *out, table *read, const table_field *first, hunch_error *error)
{
    size_t filled = 0, distinct = 0, places = 0;
    for (const table_field *slot = first; slot; slot = slot->next_slot) {
        const census found = table_count(read, slot);
        filled += found.filled - found.nones;
        distinct += found.distinct - (found.nones > 0);
        places += read->line_count;
    }
    table_values values;
    const hunch_status status = table_values_gather(&values, read, first, ROLE_SLOTS, error);
    *out = 10 * values.holder_count >= 9 * filled && values.count < filled &&
           (values.count < distinct || 8 * filled <= 7 * places);
    table_values_free(&values);
    return status;
}

static hunch_status settle_slots(table *read, table_field *first, hunch_error *error)
{
    bool are_slots = false;
    for (const table_field *slot = first; slot; slot = slot->next_slot)
        are_slots |= slot->is_chosen;
    if (!are_slots)
        TRY(test_slots(&are_slots, read, first, error));
    for (table_field *slot = first, *next; slot; slot = next) {
        next = slot->next_slot;
        slot->plays = are_slots ? ROLE_SLOTS : ROLE_UNDECIDED;
        slot->next_slot = are_slots ? next : NULL;
        slot->is_later_slot &= are_slots;
    }
    const char *stem = stem_of(read, first);
    if (are_slots && stem && *stem)
        first->key = first->wording = stem;
    return stem ? HUNCH_OK : FAIL_MEMORY(error);
}

/* Columns that the user calls slots, with no numbers in their headings, join the one before. */
static hunch_status link_by_stem(map *last_slots, table *read, hunch_error *error)
{
    table_field *last_chosen = NULL;
    for (table_field *field = read->fields; field < read->fields + read->field_count; field++) {
        if (!may_be_a_slot(read, field))
            continue;
        const char *stem = stem_of(read, field);
        if (!stem)
            return FAIL_MEMORY(error);
        const size_t same = *stem ? map_get(last_slots, stem) : HUNCH_NONE;
        table_field *before = same != HUNCH_NONE ? &read->fields[same]
                              : field->is_chosen && text_same(stem, field->words) ? last_chosen
                                                                                  : NULL;
        while (before && before->next_slot)
            before = before->next_slot;
        if (before)
            before->next_slot = field;
        field->is_later_slot = before;
        last_chosen = field->is_chosen ? field : last_chosen;
        if (!map_set(last_slots, stem, (size_t)(field - read->fields)))
            return FAIL_MEMORY(error);
    }
    return HUNCH_OK;
}

hunch_status table_link_slots(table *read, hunch_error *error)
{
    map last_slots = {0};
    const hunch_status status = link_by_stem(&last_slots, read, error);
    map_free(&last_slots);
    TRY(status);
    for (table_field *field = read->fields; field < read->fields + read->field_count; field++)
        if (field->next_slot && !field->is_later_slot)
            TRY(settle_slots(read, field, error));
    return HUNCH_OK;
}
