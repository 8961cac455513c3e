#include "store/decks.h"

#include "store/sql/sql.h"

static bool read_row(deck_row *out, sql *db, sql_rows *rows)
{
    *out = (deck_row){0};
    if (!sql_next(db, rows))
        return false;
    *out = (deck_row){sql_number(rows, 0), sql_number(rows, 1), sql_number(rows, 2)};
    return true;
}

bool deck_row_find(deck_row *out, store *db, const char *name)
{
    return read_row(out, db,
                    sql_query(db, "SELECT id, revision, reload_revision FROM deck WHERE name = ?1",
                              VALUES(TEXT(name))));
}

bool deck_row_follow(deck_row *out, store *db, const char *name)
{
    sql_rows *rows = sql_query(db,
                               "SELECT id, revision, reload_revision FROM deck WHERE id ="
                               " coalesce((SELECT id FROM deck WHERE name = ?1),"
                               " (SELECT deck FROM former_name WHERE name = ?1))",
                               VALUES(TEXT(name)));
    return read_row(out, db, rows);
}

bool deck_row_details(deck_details *out, store *db, int64_t id)
{
    sql_rows *rows = sql_query(db,
                               "SELECT language, think_of, link_key, built_in, consensus, turns,"
                               " base_revision FROM deck WHERE id = ?1",
                               VALUES(NUMBER(id)));
    if (!sql_next(db, rows))
        return false;
    *out = (deck_details){.language = sql_text(rows, 0),
                          .think_of = sql_text(rows, 1),
                          .link_key = sql_text(rows, 2),
                          .fingerprint = sql_text_or_null(rows, 3),
                          .is_consensus = sql_number(rows, 4),
                          .turns = (unsigned)sql_number(rows, 5),
                          .base_revision = sql_number(rows, 6)};
    return true;
}

deck_cursor *deck_rows_list(store *db, bool with_hidden)
{
    return sql_query(db,
                     "SELECT id, name, think_of, built_in, link_key, (SELECT count(*)"
                     " FROM lesson WHERE lesson.deck = deck.id AND status = 'live'),"
                     " deck.revision, coalesce(things, -1), coalesce(questions, -1),"
                     " language, consensus FROM deck"
                     " LEFT JOIN deck_size s ON s.deck = id AND s.revision >= reload_revision"
                     " WHERE link_key = '' OR ?1 = 1 ORDER BY name",
                     VALUES(NUMBER(with_hidden)));
}

bool deck_rows_next(listed_deck *out, store *db, deck_cursor *rows)
{
    if (!sql_next(db, rows))
        return false;
    *out = (listed_deck){.id = sql_number(rows, 0),
                         .name = sql_text(rows, 1),
                         .think_of = sql_text(rows, 2),
                         .is_built_in = sql_text_or_null(rows, 3) != NULL,
                         .is_hidden = *sql_text(rows, 4) != '\0',
                         .live_lessons = sql_number(rows, 5),
                         .revision = sql_number(rows, 6),
                         .language = sql_text(rows, 9),
                         .is_consensus = sql_number(rows, 10) != 0,
                         .has_size = sql_number(rows, 7) >= 0,
                         .size = {sql_number(rows, 7), sql_number(rows, 8)}};
    return true;
}

deck_cursor *deck_rows_names(store *db, size_t most)
{
    return sql_query(db, "SELECT name FROM deck WHERE link_key = '' ORDER BY name LIMIT ?1",
                     VALUES(NUMBER(most)));
}

const char *deck_rows_next_name(store *db, deck_cursor *rows)
{
    return sql_next(db, rows) ? sql_text(rows, 0) : NULL;
}

int64_t deck_row_count_lessons(store *db, int64_t id)
{
    return sql_scalar(db, "SELECT count(*) FROM lesson WHERE deck = ?1", VALUES(NUMBER(id)));
}

int64_t deck_row_put(store *db, const char *name, const hunch_deck *deck, const char *fingerprint)
{
    const char *think_of = deck->think_of ? deck->think_of : "";
    return sql_scalar(
        db,
        "INSERT INTO deck (name, built_in, language, think_of, consensus, turns, revision,"
        " reload_revision, base_revision) VALUES (?1, ?2, ?3, ?4, ?5, ?6, 1, 1, 1) ON CONFLICT "
        "(name) DO UPDATE"
        " SET built_in = ?2, language = ?3, think_of = ?4, consensus = ?5, turns = ?6,"
        " revision = deck.revision + 1, reload_revision = deck.revision + 1,"
        " base_revision = deck.revision + 1 RETURNING id",
        VALUES(TEXT(name), TEXT(fingerprint), TEXT(deck->language), TEXT(think_of),
               NUMBER(deck->is_consensus), NUMBER(deck->turns)));
}

void deck_row_mark_edited(store *db, int64_t id, const char *language_tag)
{
    sql_run(db,
            "UPDATE deck SET built_in = NULL, language = ?2, revision = revision + 1,"
            " reload_revision = revision + 1, base_revision = revision + 1 WHERE id = ?1",
            VALUES(NUMBER(id), TEXT(language_tag)));
}

void deck_row_rename(store *db, int64_t id, const char *name)
{
    sql_run(db,
            "INSERT INTO former_name (name, deck) SELECT name, id FROM deck WHERE id = ?1"
            " ON CONFLICT (name) DO UPDATE SET deck = ?1",
            VALUES(NUMBER(id)));
    sql_run(db, "UPDATE deck SET name = ?2 WHERE id = ?1", VALUES(NUMBER(id), TEXT(name)));
}

void deck_row_set_key(store *db, int64_t id, const char *link_key)
{
    sql_run(db, "UPDATE deck SET link_key = ?2 WHERE id = ?1", VALUES(NUMBER(id), TEXT(link_key)));
}

void deck_row_remove(store *db, int64_t id)
{
    sql_run(db, "DELETE FROM deck WHERE id = ?1", VALUES(NUMBER(id)));
}
