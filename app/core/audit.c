#include "core/audit.h"

#include "base/memory.h"
#include "core/deck_access.h"
#include "core/digest.h"
#include "core/knowledge.h"
#include "core/lesson_json.h"
#include "core/open_game.h"
#include "core/sums.h"
#include "core/tree_growth.h"
#include "store/audit.h"
#include "store/games.h"
#include "store/sums.h"
#include "json/values.h"

#include <stdlib.h>
#include <string.h>

/* What the journal gives, less what is stored. It shares no arithmetic with sums.c, so that a
 * mistake there shows. */
typedef struct comparison {
    map places;
    int64_t (*pairs)[2];
    size_t count, capacity;
    buffer name;
} comparison;

static void enter(comparison *book, const char *question, const char *thing, int64_t first,
                  int64_t second)
{
    buffer_resize(&book->name, 0);
    buffer_format(&book->name, "%s%s%s", thing, *thing && *question ? " / " : "", question);
    buffer_format(&book->name, "\n%zu", strlen(thing));
    size_t place = map_get(&book->places, buffer_text(&book->name));
    if (place == HUNCH_NONE) {
        void *pairs =
            array_grow(book->pairs, &book->capacity, book->count + 1, sizeof *book->pairs);
        book->pairs = pairs ? pairs : book->pairs;
        place = book->count;
        book->name.failed |= !pairs || !map_set(&book->places, buffer_text(&book->name), place);
        if (book->name.failed)
            return;
        book->count++;
    }
    book->pairs[place][0] += first;
    book->pairs[place][1] += second;
}

static void enter_lesson(comparison *book, const game_lesson *said)
{
    key_room thing_room, question_room;
    for (size_t i = 0; i < said->thing_count; i++) {
        const lesson_thing *thing = &said->things[i];
        const char *key = digest_key(&thing_room, thing->key);
        enter(book, "", key, i == 0, lesson_keeps(thing->keeping, thing->is_taught));
        for (size_t j = 0; j < thing->answer_count; j++) {
            const lesson_answer *entry = &thing->answers[j];
            const char *question = digest_key(&question_room, entry->key);
            enter(book, question, "", 0, lesson_keeps(entry->keeping, entry->is_taught));
            enter(book, question, key, cell_from_answer(entry->answer).yes, 1);
        }
    }
}

static bool subtract_digest(const digest_row *row, byte_reader bytes, store *db, void *context)
{
    (void)row;
    comparison *book = context;
    buffer thing = {0}, question = {0};
    for (digest_entry entry; digest_next(&entry, &bytes, db);) {
        const bool is_first = !thing.bytes;
        buffer *key = entry.is_thing ? &thing : &question;
        buffer_resize(key, 0);
        buffer_add(key, entry.key, entry.key_size);
        if (entry.is_thing)
            enter(book, "", buffer_text(&thing), -is_first, 0);
        else
            enter(book, buffer_text(&question), buffer_text(&thing),
                  -(int64_t)cell_from_answer(entry.answer).yes, -1);
    }
    const bool has_memory = !thing.failed && !question.failed;
    buffer_free(&thing);
    buffer_free(&question);
    return has_memory;
}

static hunch_status balance(comparison *book, audit *out, store *db, int64_t deck,
                            hunch_error *error)
{
    lesson_cursor *lessons = lesson_rows_scan(db, deck);
    for (lesson_row row; lesson_rows_next(&row, db, lessons); out->lessons++) {
        parsed_lesson parsed;
        TRY(lesson_read(&parsed, db, row.answers, error));
        if (row.status == LESSON_LIVE)
            enter_lesson(book, &parsed.said);
        lesson_free(&parsed);
    }
    audit_cursor *sums = audit_rows_sums(db, deck);
    for (audited_sum sum; audit_rows_next_sum(&sum, db, sums);)
        enter(book, sum.question, sum.thing, 0, -sum.taught);
    return digests_visit(db, deck, 0, subtract_digest, book, error);
}

static hunch_status check_sums(audit *out, store *db, const char *name, int64_t deck,
                               hunch_error *error)
{
    comparison book = {0};
    hunch_status status = balance(&book, out, db, deck, error);
    const char *key, *example = NULL;
    size_t place, wrong = 0;
    for (const struct map_entry *entry = NULL;
         book.pairs && (entry = map_next(&book.places, entry, &key, &place));)
        if ((book.pairs[place][0] || book.pairs[place][1]) && wrong++ == 0)
            example = key;
    if (example && status == HUNCH_OK)
        buffer_format(
            &out->faults,
            "the deck %s: %zu of its counts differ from its lessons, first for \"%.*s\"\n", name,
            wrong, (int)strcspn(example, "\n"), example);
    if (status == HUNCH_OK && book.name.failed)
        status = FAIL_MEMORY(error);
    map_free(&book.places);
    free(book.pairs);
    buffer_free(&book.name);
    return status;
}

static hunch_status check_deck(audit *out, store *db, const char *name, int64_t deck,
                               hunch_error *error)
{
    knowledge known = {.form = KNOWLEDGE_BASE};
    const hunch_status status = knowledge_catch_up(db, name, &known, error);
    knowledge_free(&known);
    TRY(status);
    if (audit_rows_lack_picture(db, deck))
        buffer_format(&out->faults, "the deck %s: a picture is missing\n", name);
    return check_sums(out, db, name, deck, error);
}

static hunch_status check_all(audit *out, store *db, hunch_error *error)
{
    audit_rows_inspect(&out->faults, db);
    deck_cursor *decks = deck_rows_list(db, true);
    for (listed_deck deck; deck_rows_next(&deck, db, decks); out->decks++)
        TRY(check_deck(out, db, deck.name, deck.id, error));

    out->lessons += tree_lessons_count(db);
    tree_cursor *trees = tree_rows_list(db);
    for (listed_tree tree; tree_rows_next(&tree, db, trees); out->trees++) {
        bool agrees;
        TRY(tree_growth_compare(&agrees, db, tree.name, error));
        if (!agrees)
            buffer_format(&out->faults, "the tree %s differs from what its lessons give\n",
                          tree.name);
    }

    audit_cursor *games = audit_rows_games(db);
    for (int64_t first, last; audit_rows_next_game(&first, &last, db, games); out->games++) {
        json_t *pieces = NULL;
        stored_game each = {.first_piece = first, .last_piece = last};
        const hunch_status status = open_game_read_pieces(&pieces, &each, db, error);
        json_decref(pieces);
        TRY(status);
    }
    return out->faults.failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

hunch_status audit_run(audit *out, core *app, const actor *who, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    store *db = app->db;
    store_begin(db, STORE_READ);
    return store_end(db, check_all(out, db, error), error);
}

static hunch_status recount_deck(store *db, const char *name, hunch_error *error)
{
    folding fold = {.db = db, .has_changed = true, .needs_reload = true};
    TRY(decks_find(&fold.deck, db, name, error));
    lesson_cursor *rows = lesson_rows_live(db, fold.deck.id);
    for (lesson_row row; lesson_rows_next(&row, db, rows);)
        TRY(sums_fold_stored(&fold, &row, 1, error));
    sums_finish(&fold);
    return HUNCH_OK;
}

static hunch_status recount(store *db, hunch_error *error)
{
    sum_rows_clear(db);
    deck_cursor *decks = deck_rows_list(db, true);
    for (listed_deck deck; deck_rows_next(&deck, db, decks);)
        TRY(recount_deck(db, deck.name, error));
    tree_cursor *trees = tree_rows_list(db);
    for (listed_tree tree; tree_rows_next(&tree, db, trees);)
        TRY(tree_growth_renew(db, tree.name, error));
    return HUNCH_OK;
}

hunch_status audit_recount(core *app, const actor *who, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    store *db = app->db;
    store_begin(db, STORE_WRITE);
    return store_end(db, recount(db, error), error);
}
