#include "store/base.h"

#include "format/words.h"
#include "store/column.h"
#include "store/sql/sql.h"

#define THING_IS_ABSENT                                                                            \
    "taught = 1 AND NOT EXISTS (SELECT 1 FROM thing_sum s WHERE s.deck = ?1 AND s.key = "          \
    "base_thing.key AND s.taught > 0)"
#define QUESTION_IS_ABSENT                                                                         \
    "taught = 1 AND NOT EXISTS (SELECT 1 FROM question_sum s WHERE s.deck = ?1 AND s.key = "       \
    "base_question.key AND s.taught > 0)"

deck_cursor *base_things(store *db, int64_t deck)
{
    return sql_query(db,
                     "SELECT key, name, article, aliases, emoji, description, picture, kind_of,"
                     " popularity, grown_up, taught, CASE WHEN " THING_IS_ABSENT
                     " THEN 1 ELSE 0 END FROM base_thing WHERE deck = ?1 ORDER BY position",
                     VALUES(NUMBER(deck)));
}

bool base_next_thing(base_thing_row *out, store *db, deck_cursor *rows)
{
    quantity popularity;
    if (!sql_next(db, rows))
        return false;
    if (!word_quantity(&popularity, sql_text(rows, 8), '.')) {
        (void)store_damaged(db, "a popularity cannot be read");
        return false;
    }
    out->thing = (deck_thing){.key = sql_text(rows, 0),
                              .name = sql_text(rows, 1),
                              .article = sql_text_or_null(rows, 2),
                              .aliases = sql_text(rows, 3),
                              .emoji = sql_text(rows, 4),
                              .description = sql_text(rows, 5),
                              .picture = sql_text(rows, 6),
                              .kind_of = sql_text(rows, 7),
                              .popularity = popularity.value,
                              .is_grown_up = sql_number(rows, 9),
                              .is_taught = sql_number(rows, 10)};
    out->is_absent = sql_number(rows, 11);
    return true;
}

deck_cursor *base_questions(store *db, int64_t deck)
{
    return sql_query(db,
                     "SELECT key, text, requires, grown_up, subject, taught, made_from, CASE "
                     "WHEN " QUESTION_IS_ABSENT
                     " THEN 1 ELSE 0 END FROM base_question WHERE deck = ?1 ORDER BY position",
                     VALUES(NUMBER(deck)));
}

bool base_next_question(base_question_row *out, store *db, deck_cursor *rows)
{
    if (!sql_next(db, rows))
        return false;
    *out = (base_question_row){.key = sql_text(rows, 0),
                               .text = sql_text(rows, 1),
                               .requirements = sql_text(rows, 2),
                               .is_grown_up = sql_number(rows, 3),
                               .subject = sql_text(rows, 4),
                               .is_taught = sql_number(rows, 5),
                               .made_from = sql_text(rows, 6),
                               .is_absent = sql_number(rows, 7)};
    return true;
}

int64_t base_count_absent(store *db, int64_t deck)
{
    return sql_scalar(
        db,
        "SELECT (SELECT count(*) FROM base_thing WHERE deck = ?1 AND " THING_IS_ABSENT ")"
        " + (SELECT count(*) FROM base_question WHERE deck = ?1 AND " QUESTION_IS_ABSENT ")",
        VALUES(NUMBER(deck)));
}

/* The last position gives the count without a walk through the rows. */
bool base_measure_untaught(deck_size *out, store *db, int64_t deck)
{
    sql_rows *rows = sql_query(
        db,
        "SELECT (SELECT coalesce(max(position) + 1, 0) FROM base_thing WHERE base_thing.deck = "
        "deck.id),"
        " (SELECT coalesce(max(position) + 1, 0) FROM base_question WHERE base_question.deck = "
        "deck.id)"
        " FROM deck WHERE id = ?1"
        " AND NOT EXISTS (SELECT 1 FROM thing_sum t WHERE t.deck = deck.id AND taught > 0)"
        " AND NOT EXISTS (SELECT 1 FROM question_sum t WHERE t.deck = deck.id AND taught > 0)"
        " AND NOT EXISTS (SELECT 1 FROM base_thing t WHERE t.deck = deck.id AND taught = 1)"
        " AND NOT EXISTS (SELECT 1 FROM base_question t WHERE t.deck = deck.id AND taught = 1)",
        VALUES(NUMBER(deck)));
    if (!sql_next(db, rows))
        return false;
    *out = (deck_size){sql_number(rows, 0), sql_number(rows, 1)};
    return true;
}

hunch_status base_read_column(cell *out, size_t count, store *db, int64_t deck, size_t position)
{
    size_t size = 0;
    sql_rows *rows =
        sql_query(db, "SELECT cells FROM base_question WHERE deck = ?1 AND position = ?2",
                  VALUES(NUMBER(deck), NUMBER(position)));
    const uint8_t *bytes = sql_next(db, rows) ? sql_blob(rows, 0, &size) : NULL;
    return column_decode(out, count, bytes, size)
               ? HUNCH_OK
               : store_damaged(db, "a question's answers cannot be read");
}

void base_insert_thing(store *db, int64_t deck, size_t position, const deck_thing *thing,
                       const char *picture)
{
    const number_text popularity = word_of_number(thing->popularity);
    sql_run(db,
            "INSERT INTO base_thing (deck, position, key, name, article, aliases, emoji,"
            " description, picture, kind_of, popularity, grown_up, taught)"
            " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)",
            VALUES(NUMBER(deck), NUMBER(position), TEXT(thing->key), TEXT(thing->name),
                   TEXT(thing->article), TEXT(thing->aliases), TEXT(thing->emoji),
                   TEXT(thing->description), TEXT(picture), TEXT(thing->kind_of),
                   TEXT(popularity.text), NUMBER(thing->is_grown_up), NUMBER(thing->is_taught)));
}

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

void base_insert_question(store *db, int64_t deck, size_t position, const deck_question *question,
                          const buffer *cells)
{
    sql_run(db,
            "INSERT INTO base_question (deck, position, key, text, cells, requires, grown_up,"
            " subject, taught, made_from) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)",
            VALUES(NUMBER(deck), NUMBER(position), TEXT(question->key), TEXT(question->text),
                   BLOB(buffer_text(cells), cells->size), TEXT(or_empty(question->requires)),
                   NUMBER(question->is_grown_up), TEXT(or_empty(question->subject)),
                   NUMBER(question->is_taught), TEXT(or_empty(question->made_from))));
}

void base_clear(store *db, int64_t deck)
{
    sql_run(db, "DELETE FROM base_thing WHERE deck = ?1", VALUES(NUMBER(deck)));
    sql_run(db, "DELETE FROM base_question WHERE deck = ?1", VALUES(NUMBER(deck)));
}

/* A position must be unique after each row of an update, in whatever order the database takes
 * them. So rows move by way of negative positions. */
typedef struct row_statements {
    const char *remove, *set_aside, *bring_back;
} row_statements;

#define ROW_STATEMENTS(table)                                                                      \
    {                                                                                              \
        "DELETE FROM " table " WHERE deck = ?1 AND position >= ?2 AND position < ?3",              \
            "UPDATE " table " SET position = ?4 - position - 1"                                    \
            " WHERE deck = ?1 AND position >= ?2 AND position < ?3",                               \
            "UPDATE " table " SET position = -1 - position WHERE deck = ?1 AND position < 0"       \
    }

static const row_statements STATEMENTS[] = {[BASE_THINGS] = ROW_STATEMENTS("base_thing"),
                                            [BASE_QUESTIONS] = ROW_STATEMENTS("base_question")};

void base_remove_rows(store *db, base_table table, int64_t deck, size_t from, size_t end)
{
    sql_run(db, STATEMENTS[table].remove, VALUES(NUMBER(deck), NUMBER(from), NUMBER(end)));
}

void base_keep_rows(store *db, base_table table, int64_t deck, const size_t *positions,
                    size_t count, size_t stored_count)
{
    if (count == stored_count)
        return;
    size_t run_end = 0;
    for (size_t i = 0; i < count;) {
        const size_t run_start = positions[i], shift = run_start - i;
        base_remove_rows(db, table, deck, run_end, run_start);
        for (run_end = run_start; i < count && positions[i] == run_end; i++)
            run_end++;
        if (shift > 0)
            sql_run(db, STATEMENTS[table].set_aside,
                    VALUES(NUMBER(deck), NUMBER(run_start), NUMBER(run_end), NUMBER(shift)));
    }
    base_remove_rows(db, table, deck, run_end, stored_count);
    sql_run(db, STATEMENTS[table].bring_back, VALUES(NUMBER(deck)));
}
