#include "store/sums.h"

#include "store/sql/sql.h"

/* Most lessons bring nothing new, and so change no row. */
void sum_row_add_thing(store *db, int64_t deck, int64_t revision, const thing_change *change)
{
    sql_run(db,
            "INSERT INTO thing_sum (deck, key, name, article, taught, revision, kind_of, lesson)"
            " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (deck, key) DO UPDATE"
            " SET taught = thing_sum.taught + ?5, revision = ?6,"
            " lesson = CASE thing_sum.taught WHEN 0 THEN ?8 ELSE thing_sum.lesson END,"
            " name = CASE thing_sum.taught WHEN 0 THEN ?3 ELSE thing_sum.name END,"
            " article = CASE thing_sum.taught WHEN 0 THEN ?4 ELSE thing_sum.article END,"
            " kind_of = CASE thing_sum.taught WHEN 0 THEN ?7 ELSE thing_sum.kind_of END"
            " WHERE ?5 <> 0 OR (thing_sum.taught = 0 AND thing_sum.name <> ?3)",
            VALUES(NUMBER(deck), TEXT(change->key), TEXT(change->name), TEXT(change->article),
                   NUMBER(change->taught), NUMBER(revision), TEXT(change->kind_of),
                   NUMBER(change->lesson)));
}

void sum_row_add_question(store *db, int64_t deck, int64_t revision, const question_change *change)
{
    sql_run(
        db,
        "INSERT INTO question_sum (deck, key, text, taught, revision, lesson)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6)"
        " ON CONFLICT (deck, key) DO UPDATE SET taught = question_sum.taught + ?4, revision = ?5,"
        " lesson = CASE question_sum.taught WHEN 0 THEN ?6 ELSE question_sum.lesson END,"
        " text = CASE question_sum.taught WHEN 0 THEN ?3 ELSE question_sum.text END"
        " WHERE ?4 <> 0 OR (question_sum.taught = 0 AND question_sum.text <> ?3)",
        VALUES(NUMBER(deck), TEXT(change->key), TEXT(change->text), NUMBER(change->taught),
               NUMBER(revision), NUMBER(change->lesson)));
}

bool sum_row_is_thing_taught(store *db, int64_t deck, const char *key, const char *spelling)
{
    return sql_scalar(db,
                      "SELECT taught FROM thing_sum WHERE deck = ?1 AND key = ?2"
                      " AND name = coalesce(?3, name)",
                      VALUES(NUMBER(deck), TEXT(key), TEXT(spelling)));
}

bool sum_row_is_question_taught(store *db, int64_t deck, const char *key, const char *spelling)
{
    return sql_scalar(db,
                      "SELECT taught FROM question_sum WHERE deck = ?1 AND key = ?2"
                      " AND text = coalesce(?3, text)",
                      VALUES(NUMBER(deck), TEXT(key), TEXT(spelling)));
}

/* A scalar is 0 if there is no row, so these select one more than the number. */
bool sum_row_find_thing_author(int64_t *lesson, store *db, int64_t deck, const char *key)
{
    *lesson =
        sql_scalar(db,
                   "SELECT lesson + 1 FROM thing_sum WHERE deck = ?1 AND key = ?2 AND taught > 0",
                   VALUES(NUMBER(deck), TEXT(key))) -
        1;
    return *lesson >= 0;
}

bool sum_row_find_question_author(int64_t *lesson, store *db, int64_t deck, const char *key)
{
    *lesson =
        sql_scalar(
            db, "SELECT lesson + 1 FROM question_sum WHERE deck = ?1 AND key = ?2 AND taught > 0",
            VALUES(NUMBER(deck), TEXT(key))) -
        1;
    return *lesson >= 0;
}

authorship sum_row_authorship(store *db, int64_t lesson, const char *player, const char *origin)
{
    return (authorship)sql_scalar(
        db,
        "SELECT CASE WHEN player = ?2 THEN 1 WHEN origin <> '' AND origin = ?3 AND NOT EXISTS"
        " (SELECT 1 FROM lesson earlier WHERE earlier.player = ?2 AND earlier.id < ?1) THEN 2"
        " ELSE 0 END FROM lesson WHERE id = ?1",
        VALUES(NUMBER(lesson), TEXT(player), TEXT(origin)));
}

bool sum_row_spell_thing(store *db, int64_t deck, const thing_change *change)
{
    return sql_change(db,
                      "UPDATE thing_sum SET name = ?3, article = ?4, kind_of = ?5"
                      " WHERE deck = ?1 AND key = ?2 AND (name <> ?3 OR kind_of <> ?5"
                      " OR coalesce(article, '-') <> coalesce(?4, '-'))",
                      VALUES(NUMBER(deck), TEXT(change->key), TEXT(change->name),
                             TEXT(change->article), TEXT(change->kind_of)));
}

bool sum_row_spell_question(store *db, int64_t deck, const char *key, const char *text)
{
    return sql_change(
        db, "UPDATE question_sum SET text = ?3 WHERE deck = ?1 AND key = ?2 AND text <> ?3",
        VALUES(NUMBER(deck), TEXT(key), TEXT(text)));
}

void sum_rows_mark(store *db, int64_t deck, int64_t revision, int64_t reload_revision)
{
    sql_run(db, "UPDATE deck SET revision = ?2, reload_revision = ?3 WHERE id = ?1",
            VALUES(NUMBER(deck), NUMBER(revision), NUMBER(reload_revision)));
}

void sum_rows_clear(store *db)
{
    sql_run(db, "DELETE FROM thing_sum", NULL);
    sql_run(db, "DELETE FROM question_sum", NULL);
    sql_run(db, "DELETE FROM digest", NULL);
}
