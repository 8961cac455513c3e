#include "core/unasked.h"

#include "base/map.h"
#include "base/memory.h"
#include "base/text.h"
#include "core/digest.h"
#include "deck/names.h"
#include "store/deck_sums.h"

#include <stdio.h>
#include <string.h>

/* The keys of the questions that are lacking, each with where its text starts. */
typedef struct lacking {
    map keys;
    buffer texts;
    unasked_questions answered;
} lacking;

static hunch_status list_lacking(lacking *out, store *db, int64_t deck, const hunch_deck *next,
                                 hunch_error *error)
{
    deck_cursor *rows = deck_sums_questions(db, deck, 0);
    for (summed_question row; deck_sums_next_question(&row, db, rows);) {
        size_t question;
        TRY(deck_match_question(&question, next, row.key, row.text, error));
        if (question != HUNCH_NONE || row.is_taught)
            continue;
        const size_t start = out->texts.size;
        buffer_add(&out->texts, row.text, strlen(row.text) + 1);
        if (out->texts.failed || !map_set(&out->keys, row.key, start))
            return FAIL_MEMORY(error);
    }
    return HUNCH_OK;
}

static bool count_answered(const digest_row *row, byte_reader digest, store *db, void *context)
{
    (void)row;
    lacking *all = context;
    unasked_questions *out = &all->answered;
    for (digest_entry entry; digest_next(&entry, &digest, db);) {
        const size_t start =
            entry.is_thing ? HUNCH_NONE : map_get_part(&all->keys, entry.key, entry.key_size);
        if (start == HUNCH_NONE || !all->texts.bytes[start])
            continue;
        char *text = all->texts.bytes + start;
        if (out->count++ == 0)
            snprintf(out->first, sizeof out->first, "%.*s",
                     (int)text_valid_prefix(text, MIN(strlen(text), sizeof out->first - 1)), text);
        *text = '\0'; /* so that it counts once */
    }
    return true;
}

hunch_status unasked_find(unasked_questions *out, store *db, const char *name,
                          const hunch_deck *next, hunch_error *error)
{
    deck_row deck;
    *out = (unasked_questions){0};
    if (!deck_row_find(&deck, db, name))
        return HUNCH_OK;
    lacking all = {0};
    hunch_status status = list_lacking(&all, db, deck.id, next, error);
    /* A question stays in the sums when its last lesson is withdrawn, so the digests decide. */
    if (status == HUNCH_OK && all.keys.count > 0)
        status = digests_visit(db, deck.id, 0, count_answered, &all, error);
    *out = all.answered;
    buffer_free(&all.texts);
    map_free(&all.keys);
    return status;
}
