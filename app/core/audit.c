#include "core/audit.h"

#include "base/memory.h"
#include "core/deck_access.h"
#include "core/knowledge.h"
#include "core/tree_growth.h"
#include "store/games.h"
#include "store/sql/sql.h"
#include "store/sums.h"
#include "json/values.h"

#include <stdlib.h>
#include <string.h>

/* What the journal gives, less what is stored. It shares no arithmetic with sums.c, so that a
 * mistake there shows. */
typedef struct ledger {
    map places;
    int64_t (*pairs)[2];
    size_t count, capacity;
    buffer name;
} ledger;

static void enter(ledger *book, const char *question, const char *thing, int64_t first,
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

static void enter_lesson(ledger *book, const json_t *answers)
{
    size_t index, inner;
    const json_t *thing, *entry;
    json_array_foreach (answers, index, thing) {
        const char *key = sums_key(&(key_room){0}, thing);
        enter(book, "", key, index == 0, field_flag(thing, "taught"));
        json_array_foreach (json_object_get(thing, "answers"), inner, entry) {
            const char *question = sums_key(&(key_room){0}, entry);
            hunch_answer answer;
            answer_from_word(&answer, field_text(entry, "answer"));
            enter(book, question, "", 0, field_flag(entry, "taught"));
            enter(book, question, key, cell_from_answer(answer).yes, answer != HUNCH_UNKNOWN);
        }
    }
}

static void balance(ledger *book, audit *out, sql *db, int64_t deck)
{
    sql_rows *rows =
        sql_scan(db, "SELECT status, answers FROM lesson WHERE deck = ?1", VALUES(NUMBER(deck)));
    for (; sql_next(db, rows); out->lessons++) {
        json_t *answers = lesson_parse(db, sql_text(rows, 1));
        if (strcmp(sql_text(rows, 0), "live") == 0)
            enter_lesson(book, answers);
        json_decref(answers);
    }
    rows = sql_scan(db,
                    "SELECT '', key, games, taught FROM thing_sum WHERE deck = ?1"
                    " UNION ALL SELECT key, '', 0, taught FROM question_sum WHERE deck = ?1"
                    " UNION ALL SELECT question, thing, yes, answers FROM cell_sum WHERE deck = ?1",
                    VALUES(NUMBER(deck)));
    while (sql_next(db, rows))
        enter(book, sql_text(rows, 0), sql_text(rows, 1), -sql_number(rows, 2),
              -sql_number(rows, 3));
}

static hunch_status check_sums(audit *out, sql *db, const char *name, int64_t deck,
                               hunch_error *error)
{
    ledger book = {0};
    balance(&book, out, db, deck);
    const char *key, *example = NULL;
    size_t place, wrong = 0;
    for (const struct map_entry *entry = NULL;
         book.pairs && (entry = map_next(&book.places, entry, &key, &place));)
        if ((book.pairs[place][0] || book.pairs[place][1]) && wrong++ == 0)
            example = key;
    if (example)
        buffer_format(
            &out->faults,
            "the deck %s: %zu of its counts differ from its lessons, first for \"%.*s\"\n", name,
            wrong, (int)strcspn(example, "\n"), example);
    const hunch_status status = book.name.failed ? FAIL_MEMORY(error) : HUNCH_OK;
    map_free(&book.places);
    free(book.pairs);
    buffer_free(&book.name);
    return status;
}

static hunch_status check_deck(audit *out, sql *db, const char *name, int64_t deck,
                               hunch_error *error)
{
    knowledge known = {.form = KNOWLEDGE_BASE};
    const hunch_status status = knowledge_catch_up(db, name, &known, error);
    knowledge_free(&known);
    TRY(status);
    if (sql_scalar(db,
                   "SELECT 1 FROM base_thing WHERE deck = ?1 AND picture <> ''"
                   " AND NOT EXISTS (SELECT 1 FROM picture WHERE id = base_thing.picture)",
                   VALUES(NUMBER(deck))))
        buffer_format(&out->faults, "the deck %s: a picture is missing\n", name);
    return check_sums(out, db, name, deck, error);
}

static hunch_status check_all(audit *out, sql *db, hunch_error *error)
{
    sql_inspect(&out->faults, db);
    sql_rows *rows = sql_query(db, "SELECT name, id FROM deck ORDER BY name", NULL);
    for (; sql_next(db, rows); out->decks++)
        TRY(check_deck(out, db, sql_text(rows, 0), sql_number(rows, 1), error));

    out->lessons += sql_scalar(db, "SELECT count(*) FROM tree_lesson", NULL);
    rows = sql_query(db, "SELECT name FROM tree ORDER BY name", NULL);
    for (bool agrees; sql_next(db, rows); out->trees++) {
        TRY(tree_growth_compare(&agrees, db, sql_text(rows, 0), error));
        if (!agrees)
            buffer_format(&out->faults, "the tree %s differs from what its lessons give\n",
                          sql_text(rows, 0));
    }

    rows = sql_query(db, "SELECT first_piece, last_piece FROM game", NULL);
    for (; sql_next(db, rows); out->games++) {
        json_t *pieces = NULL;
        stored_game each = {.first_piece = sql_number(rows, 0), .last_piece = sql_number(rows, 1)};
        const hunch_status status = games_read_pieces(&pieces, &each, db, error);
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

static hunch_status recount_deck(sql *db, const char *name, hunch_error *error)
{
    folding fold = {.db = db, .has_changed = true, .needs_reload = true};
    TRY(decks_find(&fold.deck, db, name, error));
    sql_rows *rows =
        sql_query(db, "SELECT answers FROM lesson WHERE deck = ?1 AND status = 'live' ORDER BY id",
                  VALUES(NUMBER(fold.deck.id)));
    while (sql_next(db, rows)) {
        json_t *answers = lesson_parse(db, sql_text(rows, 0));
        sums_fold(&fold, answers, 1);
        json_decref(answers);
    }
    sums_finish(&fold);
    return HUNCH_OK;
}

static hunch_status recount(sql *db, hunch_error *error)
{
    sql_run(db, "DELETE FROM thing_sum", NULL);
    sql_run(db, "DELETE FROM question_sum", NULL);
    sql_run(db, "DELETE FROM cell_sum", NULL);
    sql_rows *rows = sql_query(db, "SELECT name FROM deck ORDER BY name", NULL);
    while (sql_next(db, rows))
        TRY(recount_deck(db, sql_text(rows, 0), error));
    rows = sql_query(db, "SELECT name FROM tree ORDER BY name", NULL);
    while (sql_next(db, rows))
        TRY(tree_growth_renew(db, sql_text(rows, 0), error));
    return HUNCH_OK;
}

hunch_status audit_recount(core *app, const actor *who, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    store *db = app->db;
    store_begin(db, STORE_WRITE);
    return store_end(db, recount(db, error), error);
}
