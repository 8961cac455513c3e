#include "core/review.h"

#include "base/memory.h"
#include "core/deck_access.h"
#include "core/lesson_json.h"
#include "core/sums.h"
#include "core/tree_growth.h"
#include "store/review.h"
#include "json/values.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* "as_of" is the ids of the latest lessons of each kind, as in "d12t3". */
static int64_t last_number(const lesson_filter *chosen, char kind)
{
    const char *id = chosen->as_of ? strchr(chosen->as_of, kind) : NULL;
    if (!id)
        return chosen->as_of ? 0 : INT64_MAX;
    return strtoll(id + 1, NULL, 10);
}

static review_query query_of(const lesson_filter *chosen)
{
    return (review_query){chosen->id,
                          chosen->deck,
                          chosen->tree,
                          chosen->player,
                          chosen->status,
                          chosen->since,
                          chosen->until ? chosen->until : INT64_MAX,
                          {last_number(chosen, 'd'), last_number(chosen, 't')}};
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

static hunch_status describe_thing(json_t *shown, const lesson_thing *thing, hunch_error *error)
{
    TRY(pack_merge(shown, error, "{s:s, s:[], s:[]}", "thing", thing->name, "typed", "answers"));
    json_t *typed = json_object_get(shown, "typed");
    if (thing->is_taught)
        TRY(pack_append(typed, error, "s", thing->name));
    for (size_t j = 0; j < thing->answer_count; j++) {
        const lesson_answer *entry = &thing->answers[j];
        if (entry->is_taught)
            TRY(pack_append(typed, error, "s", entry->text));
        TRY(pack_append(json_object_get(shown, "answers"), error, "{s:s, s:s}", "question",
                        entry->text, "answer", answer_word(entry->answer)));
    }
    return HUNCH_OK;
}

static hunch_status describe_of_deck(json_t *shown, store *db, int64_t number, hunch_error *error)
{
    static const lesson_thing nothing = {.name = ""};
    lesson_row row;
    if (!lesson_row_at(&row, db, number))
        return HUNCH_OK;
    parsed_lesson parsed;
    TRY(lesson_read(&parsed, db, row.answers, error));
    const hunch_status status =
        describe_thing(shown, parsed.said.thing_count ? parsed.said.things : &nothing, error);
    lesson_free(&parsed);
    return status;
}

static hunch_status describe_of_tree(json_t *shown, store *db, int64_t number, hunch_error *error)
{
    hunch_tree_lesson taught;
    if (!tree_lesson_find(&taught, db, number))
        return HUNCH_OK;
    return pack_merge(shown, error, "{s:s, s:[s, s], s:[{s:s, s:s}]}", "thing", taught.thing,
                      "typed", taught.thing, taught.question, "answers", "question",
                      taught.question, "answer", taught.yes ? "yes" : "no");
}

static hunch_status list(json_t *out, store *db, const review_query *chosen, int64_t skip,
                         int64_t most, hunch_error *error)
{
    const json_int_t total = review_rows_count(db, chosen);
    const json_int_t withdrawn = review_rows_count_withdrawn(db, chosen);
    const lesson_marks latest = review_rows_latest(db);
    json_t *as_of = json_sprintf("d%" PRId64 "t%" PRId64, latest.of_decks, latest.of_trees);
    TRY(pack_merge(out, error, "{s:I, s:I, s:o, s:[]}", "total", total, "withdrawn", withdrawn,
                   "as_of", as_of, "lessons"));
    json_t *lessons = json_object_get(out, "lessons");
    review_cursor *rows = review_rows_page(db, chosen, skip, most);
    for (review_row row; review_rows_next(&row, db, rows);) {
        TRY(pack_append(lessons, error, "{s:s, s:s, s:s, s:I, s:s, s:b}", "id", row.id,
                        row.of_tree ? "tree" : "deck", row.place, "player", row.player, "given_at",
                        (json_int_t)row.given_at, "status", row.status, "unapproved",
                        row.is_unapproved));
        TRY((row.of_tree ? describe_of_tree : describe_of_deck)(last_of(lessons), db, row.number,
                                                                error));
    }
    return HUNCH_OK;
}

hunch_status review_list(json_t **out, core *app, const actor *who, const lesson_filter *chosen,
                         int64_t skip, int64_t most, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    json_t *listed;
    TRY(check_filter(chosen, error));
    TRY(pack(&listed, error, "{}"));
    const review_query query = query_of(chosen);
    store_begin(app->db, STORE_READ);
    return hand_over(out, listed,
                     store_end(app->db, list(listed, app->db, &query, skip, most, error), error));
}

/* The chosen lessons of one deck or tree, which is brought up to date once for them all. */
typedef struct lesson_group {
    bool of_tree;
    char *name;
    int64_t *numbers;
    size_t count, capacity;
} lesson_group;

typedef struct lesson_groups {
    lesson_group *each;
    size_t count, capacity;
} lesson_groups;

static hunch_status add_to_group(lesson_groups *groups, const review_row *row, hunch_error *error)
{
    size_t at = 0;
    while (at < groups->count && (groups->each[at].of_tree != row->of_tree ||
                                  strcmp(groups->each[at].name, row->place) != 0))
        at++;
    if (at == groups->count) {
        lesson_group *grown = array_grow(groups->each, &groups->capacity, at + 1, sizeof *grown);
        if (!grown)
            return FAIL_MEMORY(error);
        groups->each = grown;
        grown[groups->count++] = (lesson_group){row->of_tree, strdup(row->place)};
    }
    lesson_group *group = &groups->each[at];
    int64_t *numbers = group->name ? array_grow(group->numbers, &group->capacity, group->count + 1,
                                                sizeof *numbers)
                                   : NULL;
    if (!numbers)
        return FAIL_MEMORY(error);
    group->numbers = numbers;
    numbers[group->count++] = row->number;
    return HUNCH_OK;
}

/* Unless it approves, a deck's lesson keeps any approval for children that it has. */
typedef struct ruling {
    lesson_status status;
    bool approves;
} ruling;

static hunch_status judge_in_deck(store *db, const lesson_group *group, ruling verdict,
                                  hunch_error *error)
{
    folding fold = {db};
    TRY(decks_find(&fold.deck, db, group->name, error));
    for (size_t i = 0; i < group->count; i++) {
        lesson_row row;
        const bool goes_live = verdict.status == LESSON_LIVE;
        if (!lesson_row_at(&row, db, group->numbers[i]))
            continue;
        if (goes_live != (row.status == LESSON_LIVE))
            TRY(sums_fold_stored(&fold, &row, goes_live ? 1 : -1, error));
        lesson_row_set_status(db, row.id, verdict.status, verdict.approves || row.is_approved);
    }
    if (fold.has_changed)
        TRY(sums_respell(&fold, error));
    sums_finish(&fold);
    return HUNCH_OK;
}

static hunch_status judge_in_tree(store *db, const lesson_group *group, ruling verdict,
                                  hunch_error *error)
{
    for (size_t i = 0; i < group->count; i++)
        tree_lesson_set_status(db, group->numbers[i], verdict.status, verdict.approves);
    return tree_growth_renew(db, group->name, error);
}

static hunch_status judge(int64_t *changed, lesson_groups *found, store *db,
                          const review_query *chosen, const map *among, ruling verdict,
                          hunch_error *error)
{
    const bool revives = chosen->id || chosen->status || among;
    review_cursor *rows = review_rows_to_change(db, chosen, verdict.status, revives);
    for (review_row row; review_rows_next(&row, db, rows);)
        if (!among || map_has(among, row.id))
            TRY(add_to_group(found, &row, error));
    if (chosen->id && found->count == 0 && review_rows_count(db, chosen) == 0)
        return FAIL(error, HUNCH_NOT_FOUND, "there is no lesson \"%.40s\"", chosen->id);
    for (size_t i = 0; i < found->count; i++) {
        const lesson_group *group = &found->each[i];
        TRY((group->of_tree ? judge_in_tree : judge_in_deck)(db, group, verdict, error));
        *changed += (int64_t)group->count;
    }
    return HUNCH_OK;
}

static hunch_status check_choice(const lesson_filter *chosen, hunch_error *error)
{
    if (!chosen->id && !chosen->deck && !chosen->tree && !chosen->player && !chosen->status &&
        !chosen->since && !chosen->until && !chosen->ids)
        return FAIL(error, HUNCH_INVALID,
                    "say which lessons: by id, player, period, status, deck or tree");
    return check_filter(chosen, error);
}

static hunch_status read_ids(map *out, const json_t *ids, hunch_error *error)
{
    for (size_t i = 0; i < json_array_size(ids); i++) {
        const char *id = json_string_value(json_array_get(ids, i));
        if (!id)
            return FAIL(error, HUNCH_INVALID, "each of the \"ids\" must be a text");
        if (!map_set(out, id, 0))
            return FAIL_MEMORY(error);
    }
    return !ids || json_is_array(ids) ? HUNCH_OK
                                      : FAIL(error, HUNCH_INVALID, "\"ids\" must be an array");
}

static hunch_status carry_out(int64_t *changed, store *db, const lesson_filter *chosen,
                              ruling verdict, hunch_error *error)
{
    const review_query query = query_of(chosen);
    lesson_groups found = {0};
    map ids = {0};
    hunch_status status = read_ids(&ids, chosen->ids, error);
    if (status == HUNCH_OK) {
        store_begin(db, STORE_WRITE);
        status = judge(changed, &found, db, &query, chosen->ids ? &ids : NULL, verdict, error);
        status = store_end(db, status, error);
    }
    map_free(&ids);
    for (size_t i = 0; i < found.count; i++) {
        free(found.each[i].name);
        free(found.each[i].numbers);
    }
    free(found.each);
    return status;
}

hunch_status review_judge(int64_t *changed, core *app, const actor *who,
                          const lesson_filter *chosen, lesson_status verdict, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    *changed = 0;
    TRY(check_choice(chosen, error));
    return carry_out(changed, app->db, chosen, (ruling){verdict, verdict == LESSON_LIVE}, error);
}

hunch_status review_restore(int64_t *changed, core *app, const actor *who,
                            const lesson_filter *chosen, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    *changed = 0;
    TRY(check_choice(chosen, error));
    lesson_filter withdrawn = *chosen;
    withdrawn.status = LESSON_STATUSES[LESSON_WITHDRAWN];
    if (chosen->status && strcmp(chosen->status, withdrawn.status) != 0)
        return FAIL(error, HUNCH_INVALID, "only withdrawn lessons can be restored");
    return carry_out(changed, app->db, &withdrawn, (ruling){LESSON_LIVE, false}, error);
}

hunch_status review_judge_each(int64_t *changed, core *app, const actor *who, lesson_filter chosen,
                               const char *const *ids, size_t count, lesson_status verdict,
                               hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    hunch_status status = HUNCH_OK;
    *changed = 0;
    store_begin_unit(app->db);
    for (size_t i = 0; status == HUNCH_OK && i < MAX(count, 1); i++) {
        int64_t more = 0;
        chosen.id = count ? ids[i] : NULL;
        status = review_judge(&more, app, who, &chosen, verdict, error);
        *changed += more;
    }
    return store_end_unit(app->db, status, error);
}
