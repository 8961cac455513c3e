#include "core/lessons.h"

#include "core/deck_access.h"
#include "core/keeping.h"
#include "core/lesson_json.h"
#include "core/sums.h"
#include "json/values.h"

hunch_status lesson_gather_typed(typed_keys *typed, const json_t *answers, hunch_error *error)
{
    parsed_lesson parsed;
    hunch_status status = lesson_from_json(&parsed, answers, error);
    if (status == HUNCH_OK)
        status = typed_keys_gather(typed, &parsed.said, error);
    lesson_free(&parsed);
    return status;
}

/* An approval is of the words that the owner saw, so it ends if the game then teaches others. */
static hunch_status compare_typed(bool *has_typed, bool *is_same, const game_lesson *said,
                                  const game_lesson *earlier, hunch_error *error)
{
    typed_keys now = {0}, before = {0};
    hunch_status status = typed_keys_gather(&now, said, error);
    if (status == HUNCH_OK)
        status = typed_keys_gather(&before, earlier, error);
    *has_typed = !typed_keys_are_empty(&now);
    *is_same = typed_keys_equal(&now, &before);
    typed_keys_free(&now);
    typed_keys_free(&before);
    return status;
}

static hunch_status list_approved(typed_keys *out, store *db, const char *deck, const char *player,
                                  hunch_error *error)
{
    deck_row stored;
    TRY(decks_follow(&stored, db, deck, error));
    lesson_cursor *rows = lesson_rows_approved(db, stored.id, player);
    for (lesson_row row; lesson_rows_next(&row, db, rows);) {
        parsed_lesson parsed;
        TRY(lesson_read(&parsed, db, row.answers, error));
        const hunch_status status = typed_keys_gather(out, &parsed.said, error);
        lesson_free(&parsed);
        TRY(status);
    }
    return HUNCH_OK;
}

hunch_status lessons_list_approved(typed_keys *out, store *db, const char *deck, const char *player,
                                   hunch_error *error)
{
    store_begin(db, STORE_READ);
    return store_end(db, list_approved(out, db, deck, player, error), error);
}

/* `earlier` gets the game's live lesson, if it has one. With NULL for `text` it has none any more.
 */
static hunch_status replace_lesson(parsed_lesson *earlier, store *db, lesson *given,
                                   const char *text, hunch_error *error)
{
    const game_lesson *said = &given->said;
    folding fold = {db};
    lesson_row before = {.status = LESSON_PENDING};
    TRY(decks_follow(&fold.deck, db, given->deck, error));
    lesson_row_find(&before, db, fold.deck.id, given->game);
    /* The owner may bring it back, and then must get what they saw. */
    if (before.status == LESSON_WITHDRAWN) {
        given->status = LESSON_WITHDRAWN;
        return HUNCH_OK;
    }
    const bool was_live = before.status == LESSON_LIVE;
    if (was_live)
        TRY(lesson_read(earlier, db, before.answers, error));
    bool has_typed, is_same;
    TRY(compare_typed(&has_typed, &is_same, said, &earlier->said, error));
    const bool is_approved = given->is_approved || (was_live && is_same && before.is_approved);
    /* A live lesson's spelling may become the deck's, so only one that is live may differ. */
    const bool waits = given->needs_review && sums_lack(db, fold.deck.id, said, !was_live);
    given->status = waits ? LESSON_PENDING : given->status;

    int64_t id = before.id;
    if (text)
        id = lesson_row_put(db, fold.deck.id,
                            &(lesson_row){given->game, given->player, text, given->given_at,
                                          given->status, has_typed, is_approved, id,
                                          given->origin ? given->origin : "", given->outcome,
                                          said->things[0].keeping == KEEPS_ANYWAY});
    else
        lesson_row_remove(db, fold.deck.id, given->game);

    /* Adding comes first, so that what both versions teach never seems to vanish. */
    const bool is_live = text && given->status == LESSON_LIVE;
    if (is_live)
        sums_fold(&fold, id, said, 1);
    if (was_live)
        sums_fold(&fold, id, &earlier->said, -1);
    if (is_live || was_live)
        TRY(sums_digest(&fold, id, is_live ? said : NULL, error));
    sums_finish(&fold);
    return HUNCH_OK;
}

hunch_status lessons_set(store *db, lesson *given, hunch_error *error)
{
    parsed_lesson earlier = {0};
    buffer text = {0};
    if (given->said.thing_count > 0)
        lesson_write(&text, &given->said);
    const hunch_status status =
        text.failed ? FAIL_MEMORY(error) : replace_lesson(&earlier, db, given, text.bytes, error);
    buffer_free(&text);
    lesson_free(&earlier);
    return status;
}

hunch_status lessons_save(store *db, lesson *given, hunch_error *error)
{
    store_begin(db, STORE_WRITE);
    hunch_status status = keeping_decide(db, given, error);
    if (status == HUNCH_OK)
        status = lessons_set(db, given, error);
    return store_end(db, status, error);
}
