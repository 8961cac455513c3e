#include "core/keeping.h"

#include "core/deck_access.h"
#include "core/digest.h"
#include "core/lesson_json.h"
#include "store/sums.h"

#include <string.h>

static lesson_keeping keeping_for(bool keeps, bool is_taught)
{
    if (keeps == is_taught)
        return KEEPS_IF_TAUGHT;
    return keeps ? KEEPS_ANYWAY : KEEPS_NOT;
}

static bool would_keep(store *db, const lesson *given, int64_t first_lesson, bool is_taught)
{
    const authorship bond = sum_row_authorship(db, first_lesson, given->player, given->origin);
    return bond == BY_ANOTHER || (bond == BY_THE_PLAYER && is_taught);
}

static const lesson_answer *find_typed(const lesson_thing *thing, const char *key)
{
    for (size_t i = 0; thing && i < thing->answer_count; i++)
        if (thing->answers[i].is_taught && strcmp(thing->answers[i].key, key) == 0)
            return &thing->answers[i];
    return NULL;
}

/* `earlier` is the subject of the game's live lesson, if any. A follow-up changes no decision. */
static void decide(store *db, int64_t deck, lesson *given, const lesson_thing *earlier)
{
    key_room room;
    int64_t first;
    lesson_thing *subject = given->said.things;
    if (sum_row_find_thing_author(&first, db, deck, digest_key(&room, subject->key))) {
        const bool keeps = earlier && strcmp(earlier->key, subject->key) == 0
                               ? lesson_keeps(earlier->keeping, earlier->is_taught)
                               : would_keep(db, given, first, subject->is_taught);
        subject->keeping = keeping_for(keeps, subject->is_taught);
    }
    for (size_t i = 0; i < subject->answer_count; i++) {
        lesson_answer *entry = &subject->answers[i];
        if (!entry->is_taught ||
            !sum_row_find_question_author(&first, db, deck, digest_key(&room, entry->key)))
            continue;
        const lesson_answer *before = find_typed(earlier, entry->key);
        entry->keeping =
            before ? before->keeping : keeping_for(would_keep(db, given, first, true), true);
        /* The wrong guess has the same question, with the opposite answer. */
        for (size_t other = 1; other < given->said.thing_count; other++)
            for (size_t j = 0; j < subject[other].answer_count; j++)
                if (strcmp(subject[other].answers[j].key, entry->key) == 0)
                    subject[other].answers[j].keeping = entry->keeping;
    }
}

static bool names_anything_taught(store *db, int64_t deck, const lesson_thing *subject)
{
    key_room room;
    for (size_t i = 0; i < subject->answer_count; i++)
        if (subject->answers[i].is_taught)
            return true;
    return sum_row_is_thing_taught(db, deck, digest_key(&room, subject->key), NULL);
}

hunch_status keeping_decide(store *db, lesson *given, hunch_error *error)
{
    deck_row deck;
    lesson_row before;
    parsed_lesson earlier = {0};
    if (given->said.thing_count == 0)
        return HUNCH_OK;
    TRY(decks_follow(&deck, db, given->deck, error));
    if (!names_anything_taught(db, deck.id, given->said.things))
        return HUNCH_OK;
    if (lesson_row_find(&before, db, deck.id, given->game) && before.status == LESSON_LIVE)
        TRY(lesson_read(&earlier, db, before.answers, error));
    decide(db, deck.id, given, earlier.said.thing_count ? earlier.said.things : NULL);
    lesson_free(&earlier);
    return HUNCH_OK;
}
