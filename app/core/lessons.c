#include "core/lessons.h"

#include "core/deck_access.h"
#include "core/lesson_json.h"
#include "core/sums.h"
#include "json/values.h"

static int gather_typed(json_t *typed, const game_lesson *said)
{
    int failed = 0;
    for (size_t i = 0; i < said->thing_count; i++) {
        const lesson_thing *thing = &said->things[i];
        if (thing->is_taught)
            failed |= json_object_set(json_object_get(typed, "things"), thing->key, json_true());
        for (size_t j = 0; j < thing->answer_count; j++) {
            const lesson_answer *entry = &thing->answers[j];
            if (entry->is_taught)
                failed |=
                    json_object_set(json_object_get(typed, "questions"), entry->key, json_true());
        }
    }
    return failed;
}

int lesson_gather_typed(json_t *typed, const json_t *answers)
{
    parsed_lesson parsed;
    const int failed =
        lesson_from_json(&parsed, answers, NULL) != HUNCH_OK || gather_typed(typed, &parsed.said);
    lesson_free(&parsed);
    return failed;
}

/* NULL if there is no memory. */
static json_t *typed_in(const game_lesson *said)
{
    json_t *typed = json_pack("{s:{}, s:{}}", "things", "questions");
    if (gather_typed(typed, said) == 0)
        return typed;
    json_decref(typed);
    return NULL;
}

/* An approval is of the words that the owner saw, so it ends if the game then teaches others. */
static hunch_status compare_typed(bool *has_typed, bool *is_same, const game_lesson *said,
                                  const game_lesson *earlier, hunch_error *error)
{
    json_t *now = typed_in(said), *before = typed_in(earlier);
    const hunch_status status = now && before ? HUNCH_OK : FAIL_MEMORY(error);
    *has_typed = json_object_size(json_object_get(now, "things")) > 0 ||
                 json_object_size(json_object_get(now, "questions")) > 0;
    *is_same = json_equal(now, before);
    json_decref(now);
    json_decref(before);
    return status;
}

static hunch_status list_approved(json_t *out, store *db, const char *deck, const char *player,
                                  hunch_error *error)
{
    deck_row stored;
    TRY(decks_follow(&stored, db, deck, error));
    lesson_cursor *rows = lesson_rows_approved(db, stored.id, player);
    int failed = 0;
    for (lesson_row row; lesson_rows_next(&row, db, rows);) {
        parsed_lesson parsed;
        TRY(lesson_read(&parsed, db, row.answers, error));
        failed |= gather_typed(out, &parsed.said);
        lesson_free(&parsed);
    }
    return failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

hunch_status lessons_list_approved(json_t **out, store *db, const char *deck, const char *player,
                                   hunch_error *error)
{
    json_t *typed;
    TRY(pack(&typed, error, "{s:{}, s:{}}", "things", "questions"));
    store_begin(db, STORE_READ);
    return hand_over(out, typed,
                     store_end(db, list_approved(typed, db, deck, player, error), error));
}

/* `earlier` gets the game's live lesson, if it has one. With NULL for `text` it has none any more.
 */
static hunch_status replace_lesson(parsed_lesson *earlier, store *db, lesson *given,
                                   const game_lesson *said, const char *text, hunch_error *error)
{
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
                                          given->status, has_typed, is_approved, id});
    else
        lesson_row_remove(db, fold.deck.id, given->game);

    /* Adding comes first, so that what both versions teach never seems to vanish. */
    const bool is_live = text && given->status == LESSON_LIVE;
    if (is_live)
        sums_fold(&fold, said, 1);
    if (was_live)
        sums_fold(&fold, &earlier->said, -1);
    if (is_live || was_live)
        TRY(sums_digest(&fold, id, is_live ? said : NULL, error));
    sums_finish(&fold);
    return HUNCH_OK;
}

hunch_status lessons_set(store *db, lesson *given, hunch_error *error)
{
    parsed_lesson parsed, earlier = {0};
    buffer text = {0};
    TRY(lesson_from_json(&parsed, given->answers, error));
    if (given->answers)
        json_add_text(&text, given->answers, JSON_TEXT_TIGHT);
    const hunch_status status =
        text.failed ? FAIL_MEMORY(error)
                    : replace_lesson(&earlier, db, given, &parsed.said, text.bytes, error);
    buffer_free(&text);
    lesson_free(&parsed);
    lesson_free(&earlier);
    return status;
}

hunch_status lessons_save(store *db, lesson *given, hunch_error *error)
{
    store_begin(db, STORE_WRITE);
    return store_end(db, lessons_set(db, given, error), error);
}
