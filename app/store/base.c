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
    return sql_query(
        db,
        "SELECT key, name, article, aliases, emoji, description, picture, kind_of,"
        " popularity, grown_up, taught, CASE WHEN " THING_IS_ABSENT
        " THEN 1 ELSE 0 END, position, usual FROM base_thing WHERE deck = ?1 ORDER BY position",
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
    const char *usual = sql_text(rows, 13);
    out->place = (base_place){(uint32_t)sql_number(rows, 12), .is_late = *usual != '\0'};
    if (*usual && !cell_parse(&out->place.usual, usual)) {
        (void)store_damaged(db, "a thing's answers cannot be read");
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
    return sql_query(
        db,
        "SELECT key, text, requires, grown_up, subject, taught, made_from, CASE "
        "WHEN " QUESTION_IS_ABSENT
        " THEN 1 ELSE 0 END, position FROM base_question WHERE deck = ?1 ORDER BY position",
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
                               .is_absent = sql_number(rows, 7),
                               .place = {(uint32_t)sql_number(rows, 8)}};
    return true;
}

hunch_status base_read_width(base_layout *layout, store *db, int64_t deck)
{
    const int64_t width =
        sql_scalar(db, "SELECT width FROM deck WHERE id = ?1", VALUES(NUMBER(deck)));
    int64_t last = -1;
    bool is_sound = width <= INT32_MAX;
    for (size_t i = 0; i < layout->things.count; i++) {
        is_sound &= layout->things.each[i].position > last;
        last = layout->things.each[i].position;
    }
    if (!is_sound || last >= width)
        return store_damaged(db, "a thing's position is impossible");
    layout->width = (size_t)width;
    return HUNCH_OK;
}

void base_set_width(store *db, int64_t deck, size_t width)
{
    sql_run(db, "UPDATE deck SET width = ?2 WHERE id = ?1", VALUES(NUMBER(deck), NUMBER(width)));
}

int64_t base_count_absent(store *db, int64_t deck)
{
    return sql_scalar(
        db,
        "SELECT (SELECT count(*) FROM base_thing WHERE deck = ?1 AND " THING_IS_ABSENT ")"
        " + (SELECT count(*) FROM base_question WHERE deck = ?1 AND " QUESTION_IS_ABSENT ")",
        VALUES(NUMBER(deck)));
}

bool base_measure_untaught(deck_size *out, store *db, int64_t deck)
{
    sql_rows *rows = sql_query(
        db,
        "SELECT (SELECT count(*) FROM base_thing t WHERE t.deck = deck.id),"
        " (SELECT count(*) FROM base_question t WHERE t.deck = deck.id)"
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

hunch_status base_read_column(cell *out, store *db, int64_t deck, const base_layout *layout,
                              size_t question)
{
    const size_t position = layout->questions.each[question].position;
    size_t size = 0;
    sql_rows *rows =
        sql_query(db, "SELECT cells FROM base_question WHERE deck = ?1 AND position = ?2",
                  VALUES(NUMBER(deck), NUMBER(position)));
    const uint8_t *bytes = sql_next(db, rows) ? sql_blob(rows, 0, &size) : NULL;
    const size_t length = column_decode(out, layout->width, bytes, size);
    return length != HUNCH_NONE && base_layout_gather(out, length, layout)
               ? HUNCH_OK
               : store_damaged(db, "a question's answers cannot be read");
}

bool base_insert_thing(store *db, int64_t deck, base_place place, const deck_thing *thing,
                       const char *picture)
{
    const number_text popularity = word_of_number(thing->popularity);
    buffer usual = {0};
    if (place.is_late)
        cell_add_text(&usual, place.usual);
    sql_run(db,
            "INSERT INTO base_thing (deck, position, key, name, article, aliases, emoji,"
            " description, picture, kind_of, popularity, grown_up, taught, usual)"
            " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14)",
            VALUES(NUMBER(deck), NUMBER(place.position), TEXT(thing->key), TEXT(thing->name),
                   TEXT(thing->article), TEXT(thing->aliases), TEXT(thing->emoji),
                   TEXT(thing->description), TEXT(picture), TEXT(thing->kind_of),
                   TEXT(popularity.text), NUMBER(thing->is_grown_up), NUMBER(thing->is_taught),
                   TEXT(buffer_text(&usual))));
    const bool has_failed = usual.failed;
    buffer_free(&usual);
    return !has_failed;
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

void base_remove_row(store *db, base_table table, int64_t deck, size_t position)
{
    sql_run(db,
            table == BASE_THINGS ? "DELETE FROM base_thing WHERE deck = ?1 AND position = ?2"
                                 : "DELETE FROM base_question WHERE deck = ?1 AND position = ?2",
            VALUES(NUMBER(deck), NUMBER(position)));
}

const char *base_phrasebook(store *db, int64_t deck)
{
    sql_rows *rows =
        sql_query(db, "SELECT text FROM phrasebook WHERE deck = ?1", VALUES(NUMBER(deck)));
    return sql_next(db, rows) ? sql_text(rows, 0) : NULL;
}

void base_set_phrasebook(store *db, int64_t deck, const char *text)
{
    sql_run(db, "DELETE FROM phrasebook WHERE deck = ?1", VALUES(NUMBER(deck)));
    if (text)
        sql_run(db, "INSERT INTO phrasebook (deck, text) VALUES (?1, ?2)",
                VALUES(NUMBER(deck), TEXT(text)));
}
