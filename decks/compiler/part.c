#include "part.h"

#include "deck/kinds.h"
#include "deck/part.h"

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
static bool is_whole_topic(const hunch_deck *deck, const deck_filter *filter, size_t general)
{
    for (size_t thing = 0; thing < deck->thing_count; thing++)
        if (!filter->things[thing] && !deck_is_within(deck, thing, general))
            return false;
    return true;
}

/* A question that is yes for the whole topic stays only for its subject. */
static bool is_needed(const hunch_deck *deck, const deck_filter *filter, size_t question)
{
    bool has_yes = false, has_no = false;
    for (size_t thing = 0; thing < deck->thing_count; thing++) {
        const hunch_answer answer = cell_answer(deck_cell(deck, thing, question));
        has_yes |= !filter->things[thing] && answer > HUNCH_UNKNOWN;
        has_no |= !filter->things[thing] && answer < HUNCH_UNKNOWN;
    }
    return has_yes && (has_no || deck->questions[question].subject);
}

static void choose(const deck_filter *out, const source *whole, const char *places)
{
    const hunch_deck *deck = whole->deck;
    for (const entry *each = whole->entries; each < whole->entries + whole->entry_count; each++)
        if (each->type == ENTRY_THING)
            out->things[each->index] = !is_in_any(each->path, places);
    for (size_t thing = 0; thing < deck->thing_count; thing++)
        out->things[thing] = out->things[thing] || is_whole_topic(deck, out, thing);
    for (size_t question = 0; question < deck->question_count; question++)
        out->questions[question] = !is_needed(deck, out, question);
}

hunch_status part_fill(hunch_deck *part, const source *whole, const char *places,
                       hunch_error *error)
{
    deck_filter filter;
    hunch_status status = filter_begin(&filter, whole->deck, error);
    if (status == HUNCH_OK) {
        choose(&filter, whole, places);
        status = deck_fill_part(part, whole->deck, &filter, error);
    }
    filter_free(&filter);
    TRY(status);
    return part->thing_count ? HUNCH_OK
                             : FAIL(error, HUNCH_INVALID, "there are no things in %s", places);
}
