#include "store/decks.h"

#include "base/text.h"
#include "format/words.h"
#include "store/column.h"
#include "store/pictures.h"
#include "store/sql/sql.h"
#include "json/values.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME = 100 };

/* The id of the deck that has the name ?1, or else had it last. */
#define DECK_ONCE_NAMED                                                                            \
    "coalesce((SELECT id FROM deck WHERE name = ?1), (SELECT deck FROM former_name WHERE name = "  \
    "?1))"

hunch_status store_check_name(const char *name, hunch_error *error)
{
    char *tidied;
    TRY(text_tidy(&tidied, name, "the name", error));
    bool is_tidy = strcmp(tidied, name) == 0;
    free(tidied);
    if (!is_tidy || strlen(name) > LONGEST_NAME || strchr(name, '/') || *name == '-' ||
        !name[strspn(name, ".")])
        return FAIL(error, HUNCH_INVALID,
                    "\"%.100s\" will not do as a name: use up to %d bytes, with no slash, no "
                    "leading dash and no stray spaces",
                    name, LONGEST_NAME);
    return HUNCH_OK;
}

static hunch_status fail_missing(sql *db, const char *name, hunch_error *error)
{
    buffer names = {0};
    sql_rows *rows =
        sql_query(db, "SELECT name FROM deck WHERE link_key = '' ORDER BY name LIMIT 20", NULL);
    while (sql_next(db, rows))
        buffer_format(&names, "%s%s", names.size ? ", " : "; try ", sql_text(rows, 0));
    error_set(error, "there is no deck named \"%.100s\"%s", name, buffer_text(&names));
    buffer_free(&names);
    return HUNCH_NOT_FOUND;
}

static hunch_status read_row(deck_row *out, sql *db, sql_rows *rows, const char *name,
                             hunch_error *error)
{
    *out = (deck_row){0};
    if (!sql_next(db, rows))
        return fail_missing(db, name, error);
    *out = (deck_row){sql_number(rows, 0), sql_number(rows, 1), sql_number(rows, 2)};
    return HUNCH_OK;
}

hunch_status decks_find(deck_row *out, store *db, const char *name, hunch_error *error)
{
    sql_rows *rows = sql_query(db, "SELECT id, revision, reload_revision FROM deck WHERE name = ?1",
                               VALUES(TEXT(name)));
    return read_row(out, db, rows, name, error);
}

hunch_status decks_follow(deck_row *out, store *db, const char *name, hunch_error *error)
{
    sql_rows *rows =
        sql_query(db, "SELECT id, revision, reload_revision FROM deck WHERE id = " DECK_ONCE_NAMED,
                  VALUES(TEXT(name)));
    return read_row(out, db, rows, name, error);
}

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

hunch_status decks_insert_thing(store *db, int64_t id, const hunch_deck *deck, size_t i,
                                hunch_error *error)
{
    const deck_thing *thing = &deck->things[i];
    const number_text popularity = word_of_number(thing->popularity);
    char picture[PICTURE_ID_SIZE];
    const hunch_status kept = pictures_keep(picture, db, thing->picture, error);
    TRY(ERROR_AT(kept, error, "%.80s", thing->name));
    sql_run(db,
            "INSERT INTO base_thing (deck, position, key, name, article, aliases, emoji,"
            " description, picture, kind_of, popularity, grown_up, taught)"
            " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)",
            VALUES(NUMBER(id), NUMBER(i), TEXT(thing->key), TEXT(thing->name), TEXT(thing->article),
                   TEXT(thing->aliases), TEXT(thing->emoji), TEXT(thing->description),
                   TEXT(picture), TEXT(thing->kind_of), TEXT(popularity.text),
                   NUMBER(thing->is_grown_up), NUMBER(thing->is_taught)));
    return HUNCH_OK;
}

hunch_status decks_insert_question(store *db, int64_t id, const hunch_deck *deck, size_t i,
                                   hunch_error *error)
{
    const deck_question *question = &deck->questions[i];
    buffer cells = {0};
    column_encode(&cells, deck, i);
    sql_run(db,
            "INSERT INTO base_question (deck, position, key, text, cells, requires, grown_up,"
            " subject, taught, made_from) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)",
            VALUES(NUMBER(id), NUMBER(i), TEXT(question->key), TEXT(question->text),
                   BLOB(buffer_text(&cells), cells.size), TEXT(or_empty(question->requires)),
                   NUMBER(question->is_grown_up), TEXT(or_empty(question->subject)),
                   NUMBER(question->is_taught), TEXT(or_empty(question->made_from))));
    const hunch_status status = cells.failed ? FAIL_MEMORY(error) : HUNCH_OK;
    buffer_free(&cells);
    return status;
}

static hunch_status write_things(sql *db, int64_t id, const hunch_deck *deck, hunch_error *error)
{
    sql_run(db, "DELETE FROM base_thing WHERE deck = ?1", VALUES(NUMBER(id)));
    for (size_t i = 0; i < deck->thing_count; i++)
        TRY(decks_insert_thing(db, id, deck, i, error));
    pictures_sweep(db);
    return HUNCH_OK;
}

static hunch_status write_questions(sql *db, int64_t id, const hunch_deck *deck, hunch_error *error)
{
    sql_run(db, "DELETE FROM base_question WHERE deck = ?1", VALUES(NUMBER(id)));
    for (size_t i = 0; i < deck->question_count; i++)
        TRY(decks_insert_question(db, id, deck, i, error));
    return HUNCH_OK;
}

hunch_status decks_write_base(store *db, const char *name, const hunch_deck *deck,
                              const char *fingerprint, hunch_error *error)
{
    const int64_t id = sql_scalar(
        db,
        "INSERT INTO deck (name, built_in, language, think_of, consensus, turns, revision,"
        " reload_revision, base_revision) VALUES (?1, ?2, ?3, ?4, ?5, ?6, 1, 1, 1) ON CONFLICT "
        "(name) DO UPDATE"
        " SET built_in = ?2, language = ?3, think_of = ?4, consensus = ?5, turns = ?6,"
        " revision = deck.revision + 1, reload_revision = deck.revision + 1,"
        " base_revision = deck.revision + 1 RETURNING id",
        VALUES(TEXT(name), TEXT(fingerprint), TEXT(deck->language), TEXT(or_empty(deck->think_of)),
               NUMBER(deck->is_consensus), NUMBER(deck->turns)));
    sql_run(db, "DELETE FROM prepared WHERE deck = ?1", VALUES(NUMBER(id)));
    TRY(write_things(db, id, deck, error));
    return write_questions(db, id, deck, error);
}

/* The topics came after version 1.0.0, in which an import could take their names. So one that
 * nobody has played gives way. */
static bool is_name_taken(sql *db, const char *name)
{
    return sql_scalar(db,
                      "SELECT 1 FROM deck WHERE name = ?1 AND (built_in IS NULL"
                      " OR name IN ('things', 'animals', 'faces')"
                      " OR EXISTS (SELECT 1 FROM lesson WHERE lesson.deck = deck.id))",
                      VALUES(TEXT(name)));
}

hunch_status decks_put(store *db, const char *name, const hunch_deck *deck, bool replace,
                       hunch_error *error)
{
    TRY(store_check_name(name, error));
    if (!replace && is_name_taken(db, name))
        return FAIL(error, HUNCH_CONFLICT, "there is a deck named \"%s\" already", name);
    return decks_write_base(db, name, deck, NULL, error);
}

hunch_status store_remove_deck(store *db, const char *name, hunch_error *error)
{
    deck_row deck;
    store_begin(db, STORE_WRITE);
    hunch_status status = decks_find(&deck, db, name, error);
    if (status == HUNCH_OK)
        sql_run(db, "DELETE FROM deck WHERE id = ?1", VALUES(NUMBER(deck.id)));
    pictures_sweep(db);
    return store_end(db, status, error);
}

static hunch_status rename_deck(sql *db, const char *name, const char *wanted, hunch_error *error)
{
    deck_row deck, other;
    TRY(decks_follow(&deck, db, name, error));
    TRY(store_check_name(wanted, error));
    if (sql_scalar(db, "SELECT 1 FROM deck WHERE id = ?1 AND built_in IS NOT NULL",
                   VALUES(NUMBER(deck.id))))
        return FAIL(error, HUNCH_INVALID,
                    "a built-in deck keeps its name; export it, and import that under another");
    if (decks_find(&other, db, wanted, NULL) == HUNCH_OK && other.id != deck.id)
        return FAIL(error, HUNCH_CONFLICT, "there is a deck named \"%s\" already", wanted);
    sql_run(db, "UPDATE deck SET name = ?2 WHERE id = ?1", VALUES(NUMBER(deck.id), TEXT(wanted)));
    sql_run(db,
            "INSERT INTO former_name (name, deck) VALUES (?1, ?2) ON CONFLICT (name) DO UPDATE SET "
            "deck = ?2",
            VALUES(TEXT(name), NUMBER(deck.id)));
    return HUNCH_OK;
}

hunch_status store_rename_deck(store *db, const char *name, const char *wanted, hunch_error *error)
{
    store_begin(db, STORE_WRITE);
    return store_end(db, rename_deck(db, name, wanted, error), error);
}

hunch_status decks_hide(store *db, const char *name, const char *key, hunch_error *error)
{
    return sql_change(db,
                      "UPDATE deck SET link_key = CASE WHEN link_key = '' OR ?2 = ''"
                      " THEN ?2 ELSE link_key END WHERE name = ?1",
                      VALUES(TEXT(name), TEXT(key)))
               ? HUNCH_OK
               : fail_missing(db, name, error);
}

hunch_status store_hide_deck(store *db, const char *name, const char *key, hunch_error *error)
{
    store_begin(db, STORE_WRITE);
    return store_end(db, decks_hide(db, name, key, error), error);
}

static bool opens(const char *key, const char *shown)
{
    return !*key || !shown ||
           (strlen(shown) == strlen(key) && sodium_memcmp(key, shown, strlen(key)) == 0);
}

hunch_status store_open_deck(deck_link *out, store *db, const char *name, const char *shown,
                             hunch_error *error)
{
    store_begin(db, STORE_READ);
    sql_rows *rows =
        sql_query(db, "SELECT link_key, language, turns FROM deck WHERE id = " DECK_ONCE_NAMED,
                  VALUES(TEXT(name)));
    const bool is_open = sql_next(db, rows) && opens(sql_text(rows, 0), shown);
    snprintf(out->key, sizeof out->key, "%s", is_open ? sql_text(rows, 0) : "");
    snprintf(out->language, sizeof out->language, "%s", is_open ? sql_text(rows, 1) : "");
    out->turns = is_open && sql_number(rows, 2) ? (unsigned)sql_number(rows, 2) : USUAL_TURNS;
    return store_end(db, is_open ? HUNCH_OK : fail_missing(db, name, error), error);
}

hunch_status store_list_decks(json_t **out, store *db, bool with_hidden, hunch_error *error)
{
    json_t *decks;
    TRY(pack(&decks, error, "[]"));
    hunch_status status = HUNCH_OK;
    store_begin(db, STORE_READ);
    sql_rows *rows = sql_query(db,
                               "SELECT name, built_in, (SELECT count(*) FROM lesson WHERE"
                               " lesson.deck = deck.id AND status = 'live'), nullif(link_key, ''),"
                               " nullif(think_of, '')"
                               " FROM deck WHERE link_key = '' OR ?1 = 1 ORDER BY name",
                               VALUES(NUMBER(with_hidden)));
    while (status == HUNCH_OK && sql_next(db, rows))
        status = pack_append(
            decks, error, "{s:s, s:b, s:I, s:b, s:s*}", "name", sql_text(rows, 0), "built_in",
            sql_text_or_null(rows, 1) != NULL, "lessons", (json_int_t)sql_number(rows, 2), "hidden",
            sql_text_or_null(rows, 3) != NULL, "think_of", sql_text_or_null(rows, 4));
    return hand_over(out, decks, store_end(db, status, error));
}
