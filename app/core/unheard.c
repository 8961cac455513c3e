#include "core/unheard.h"

#include "base/text.h"
#include "core/deck_access.h"
#include "store/unheard.h"
#include "json/values.h"

#include <stdlib.h>
#include <string.h>

/* "Is it odd?" and "is it odd" count as one. NULL if there is no memory. */
static char *key_of(const char *text)
{
    char *key = text_fold(text);
    for (size_t size = key ? strlen(key) : 0; size > 0 && strchr("?!. ", key[size - 1]); size--)
        key[size - 1] = '\0';
    return key;
}

hunch_status unheard_save(core *app, const actor *who, const game_result *result,
                          hunch_error *error)
{
    if (actor_lesson_rule(who, result->player) == LESSONS_IGNORED ||
        store_check_writable(app->db, NULL) != HUNCH_OK ||
        actor_permit(who, ACT_UNHEARD, NULL, NULL) != HUNCH_OK)
        return HUNCH_OK;
    char *key = key_of(result->unheard);
    if (!key)
        return FAIL_MEMORY(error);
    deck_row deck;
    store_begin(app->db, STORE_WRITE);
    if (deck_row_follow(&deck, app->db, result->learner))
        unheard_row_count(app->db, deck.id, key, result->unheard);
    free(key);
    return store_end(app->db, HUNCH_OK, error);
}

static hunch_status find_whole(deck_row *out, store *db, const char *name, hunch_error *error)
{
    const char *whole = decks_whole_of(db, name);
    return decks_find(out, db, whole ? whole : name, error);
}

hunch_status report_add_unheard(json_t *report, store *db, const char *name, hunch_error *error)
{
    deck_row deck;
    TRY(find_whole(&deck, db, name, error));
    TRY(pack_merge(report, error, "{s:[]}", "unheard"));
    unheard_cursor *rows = unheard_rows_list(db, deck.id);
    for (unheard_row each; unheard_rows_next(&each, db, rows);)
        TRY(pack_append(json_object_get(report, "unheard"), error, "{s:s, s:I}", "text", each.text,
                        "asked", (json_int_t)each.asked));
    return HUNCH_OK;
}

hunch_status unheard_clear(core *app, const actor *who, const char *name, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    deck_row deck;
    store_begin(app->db, STORE_WRITE);
    const hunch_status status = find_whole(&deck, app->db, name, error);
    if (status == HUNCH_OK)
        unheard_rows_clear(app->db, deck.id);
    return store_end(app->db, status, error);
}
