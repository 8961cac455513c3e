#include "core/review.h"

#include "core/deck_access.h"
#include "store/sql/sql.h"
#include "store/sums.h"
#include "store/trees.h"
#include "json/values.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define CHOSEN                                                                                     \
    " FROM any_lesson WHERE (?1 IS NULL OR kind || number = ?1)"                                   \
    " AND (?2 IS NULL OR kind = 'd' AND place = ?2) AND (?3 IS NULL OR kind = 't' AND place = ?3)" \
    " AND (?4 IS NULL OR player = ?4) AND (?5 IS NULL OR status = ?5)"                             \
    " AND given_at >= ?6 AND given_at <= ?7 AND number <= CASE kind WHEN 'd' THEN ?8 ELSE ?9 END"
/* It has typed words that have not yet reached children's games. */
#define UNAPPROVED "(approved = 0 AND has_typed = 1 AND player <> '" OWNER_PLAYER "')"
#define FILTER(chosen)                                                                             \
    TEXT((chosen)->id), TEXT((chosen)->deck), TEXT((chosen)->tree), TEXT((chosen)->player),        \
        TEXT((chosen)->status), NUMBER((chosen)->since),                                           \
        NUMBER((chosen)->until ? (chosen)->until : INT64_MAX), NUMBER(last_number(chosen, 'd')),   \
        NUMBER(last_number(chosen, 't'))

/* "as_of" is the ids of the latest lessons of each kind, as in "d12t3". */
static int64_t last_number(const lesson_filter *chosen, char kind)
{
    const char *id = chosen->as_of ? strchr(chosen->as_of, kind) : NULL;
    if (!id)
        return chosen->as_of ? 0 : INT64_MAX;
    return strtoll(id + 1, NULL, 10);
}

/* A filter that the database took for "any" would choose far too much. */
static hunch_status check_filter(const lesson_filter *chosen, hunch_error *error)
{
    json_t *texts =
        json_pack("[s?, s?, s?, s?]", chosen->id, chosen->deck, chosen->tree, chosen->player);
    json_decref(texts);
    if (!texts)
        return FAIL(error, HUNCH_INVALID, "a name must be UTF-8 text");
    for (lesson_status each = LESSON_LIVE; chosen->status && each <= LESSON_WITHDRAWN; each++)
        if (strcmp(chosen->status, LESSON_STATUSES[each]) == 0)
            return HUNCH_OK;
    return chosen->status
               ? FAIL(error, HUNCH_INVALID, "\"status\" must be pending, live or withdrawn")
               : HUNCH_OK;
}

static hunch_status describe_answers(json_t *shown, const json_t *answers, hunch_error *error)
{
    size_t index;
    const json_t *entry, *thing = json_array_get(answers, 0);
    TRY(pack_merge(shown, error, "{s:s, s:[], s:[]}", "thing", field_text(thing, "name"), "typed",
                   "answers"));
    json_t *typed = json_object_get(shown, "typed");
    if (field_flag(thing, "taught"))
        TRY(pack_append(typed, error, "s", field_text(thing, "name")));
    json_array_foreach (json_object_get(thing, "answers"), index, entry) {
        if (field_flag(entry, "taught"))
            TRY(pack_append(typed, error, "s", field_text(entry, "text")));
        TRY(pack_append(json_object_get(shown, "answers"), error, "{s:s, s:s}", "question",
                        field_text(entry, "text"), "answer", field_text(entry, "answer")));
    }
    return HUNCH_OK;
}

static hunch_status describe(json_t *shown, sql *db, bool of_tree, int64_t number,
                             hunch_error *error)
{
    sql_rows *rows =
        sql_query(db,
                  of_tree ? "SELECT thing, question, yes FROM tree_lesson WHERE id = ?1"
                          : "SELECT answers FROM lesson WHERE id = ?1",
                  VALUES(NUMBER(number)));
    if (!sql_next(db, rows))
        return HUNCH_OK;
    if (of_tree)
        return pack_merge(shown, error, "{s:s, s:[s, s], s:[{s:s, s:s}]}", "thing",
                          sql_text(rows, 0), "typed", sql_text(rows, 0), sql_text(rows, 1),
                          "answers", "question", sql_text(rows, 1), "answer",
                          sql_number(rows, 2) ? "yes" : "no");
    json_t *answers = lesson_parse(db, sql_text(rows, 0));
    const hunch_status status = describe_answers(shown, answers, error);
    json_decref(answers);
    return status;
}

static hunch_status list(json_t *out, sql *db, const lesson_filter *chosen, int64_t skip,
                         int64_t most, hunch_error *error)
{
    const json_int_t total = sql_scalar(db, "SELECT count(*)" CHOSEN, VALUES(FILTER(chosen)));
    const json_int_t withdrawn = sql_scalar(
        db, "SELECT count(*)" CHOSEN " AND status = 'withdrawn'", VALUES(FILTER(chosen)));
    json_t *as_of = json_sprintf(
        "d%" PRId64 "t%" PRId64, sql_scalar(db, "SELECT coalesce(max(id), 0) FROM lesson", NULL),
        sql_scalar(db, "SELECT coalesce(max(id), 0) FROM tree_lesson", NULL));
    TRY(pack_merge(out, error, "{s:I, s:I, s:o, s:[]}", "total", total, "withdrawn", withdrawn,
                   "as_of", as_of, "lessons"));
    json_t *lessons = json_object_get(out, "lessons");
    sql_rows *rows = sql_query(db,
                               "SELECT kind || number, number, place, player, given_at, status,"
                               " CASE WHEN " UNAPPROVED " THEN 1 ELSE 0 END" CHOSEN
                               " ORDER BY given_at DESC, kind, number DESC LIMIT ?10 OFFSET ?11",
                               VALUES(FILTER(chosen), NUMBER(most), NUMBER(skip)));
    while (sql_next(db, rows)) {
        const bool of_tree = *sql_text(rows, 0) == 't';
        TRY(pack_append(lessons, error, "{s:s, s:s, s:s, s:I, s:s, s:b}", "id", sql_text(rows, 0),
                        of_tree ? "tree" : "deck", sql_text(rows, 2), "player", sql_text(rows, 3),
                        "given_at", (json_int_t)sql_number(rows, 4), "status", sql_text(rows, 5),
                        "unapproved", sql_number(rows, 6) != 0));
        TRY(describe(last_of(lessons), db, of_tree, sql_number(rows, 1), error));
    }
    return HUNCH_OK;
}

hunch_status store_list_lessons(json_t **out, store *db, const lesson_filter *chosen, int64_t skip,
                                int64_t most, hunch_error *error)
{
    json_t *listed;
    TRY(check_filter(chosen, error));
    TRY(pack(&listed, error, "{}"));
    store_begin(db, STORE_READ);
    return hand_over(out, listed,
                     store_end(db, list(listed, db, chosen, skip, most, error), error));
}

hunch_status store_count_pending(int64_t *out, store *db, hunch_error *error)
{
    store_begin(db, STORE_READ);
    *out = sql_scalar(db, "SELECT count(*) FROM any_lesson WHERE status = 'pending'", NULL);
    return store_end(db, HUNCH_OK, error);
}

static hunch_status judge_in_deck(sql *db, const char *deck, const json_t *numbers,
                                  lesson_status verdict, hunch_error *error)
{
    folding fold = {db};
    TRY(decks_find(&fold.deck, db, deck, error));
    for (size_t i = 0; i < json_array_size(numbers); i++) {
        const sql_value number = NUMBER(json_integer_value(json_array_get(numbers, i)));
        sql_rows *rows =
            sql_query(db, "SELECT status, answers FROM lesson WHERE id = ?1", VALUES(number));
        if (sql_next(db, rows) &&
            (verdict == LESSON_LIVE) != (strcmp(sql_text(rows, 0), "live") == 0)) {
            json_t *answers = lesson_parse(db, sql_text(rows, 1));
            sums_fold(&fold, answers, verdict == LESSON_LIVE ? 1 : -1);
            json_decref(answers);
        }
        sql_run(db, "UPDATE lesson SET status = ?2, approved = ?3 WHERE id = ?1",
                VALUES(number, TEXT(LESSON_STATUSES[verdict]), NUMBER(verdict == LESSON_LIVE)));
    }
    if (fold.has_changed)
        TRY(sums_respell(&fold, error));
    sums_finish(&fold);
    return HUNCH_OK;
}

/* `found` gets the lessons' numbers, under their kind's letter and then their place's name. */
static hunch_status find_chosen(json_t *found, sql *db, const lesson_filter *chosen,
                                lesson_status verdict, hunch_error *error)
{
    const bool revives = chosen->id || chosen->status;
    sql_rows *rows =
        sql_query(db,
                  "SELECT kind || place, number" CHOSEN
                  " AND (status <> ?10 OR status = 'live' AND " UNAPPROVED ")"
                  " AND (?11 = 1 OR status <> 'withdrawn') ORDER BY number",
                  VALUES(FILTER(chosen), TEXT(LESSON_STATUSES[verdict]), NUMBER(revives)));
    while (sql_next(db, rows)) {
        if (!json_object_get(found, sql_text(rows, 0)))
            TRY(pack_merge(found, error, "{s:[]}", sql_text(rows, 0)));
        TRY(pack_append(json_object_get(found, sql_text(rows, 0)), error, "I",
                        (json_int_t)sql_number(rows, 1)));
    }
    if (chosen->id && json_object_size(found) == 0 &&
        !sql_scalar(db, "SELECT 1" CHOSEN, VALUES(FILTER(chosen))))
        return FAIL(error, HUNCH_NOT_FOUND, "there is no lesson \"%.40s\"", chosen->id);
    return HUNCH_OK;
}

static hunch_status judge(int64_t *changed, json_t *found, sql *db, const lesson_filter *chosen,
                          lesson_status verdict, hunch_error *error)
{
    const char *place;
    const json_t *numbers;
    TRY(find_chosen(found, db, chosen, verdict, error));
    json_object_foreach (found, place, numbers) {
        TRY((*place == 't' ? trees_judge : judge_in_deck)(db, place + 1, numbers, verdict, error));
        *changed += (int64_t)json_array_size(numbers);
    }
    return HUNCH_OK;
}

hunch_status store_judge_lessons(int64_t *changed, store *db, const lesson_filter *chosen,
                                 lesson_status verdict, hunch_error *error)
{
    json_t *found;
    *changed = 0;
    TRY(check_filter(chosen, error));
    if (!chosen->id && !chosen->deck && !chosen->tree && !chosen->player && !chosen->status &&
        !chosen->since && !chosen->until)
        return FAIL(error, HUNCH_INVALID,
                    "say which lessons: by id, player, period, status, deck or tree");
    TRY(pack(&found, error, "{}"));
    store_begin(db, STORE_WRITE);
    const hunch_status status =
        store_end(db, judge(changed, found, db, chosen, verdict, error), error);
    json_decref(found);
    return status;
}
