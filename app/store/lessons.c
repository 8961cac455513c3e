#include "store/lessons.h"

#include "store/decks.h"
#include "store/json.h"
#include "store/sql.h"

/* Adds a lesson to the sums, or with a sign of -1 takes it out again. */
typedef struct folding {
    sql *db;
    int64_t deck, revision, sign;
    bool untaught; /* a taught thing or question has lost its last lesson */
} folding;

/* The sums are read back only when a lesson is taken out. RETURNING would build a temporary table
 * for every statement, which costs more than the write. */
static void fold_answer(folding *fold, const char *thing, const json_t *entry)
{
    const char *question = field_text(entry, "key");
    bool taught = field_flag(entry, "taught");
    sql_run(
        fold->db,
        "INSERT INTO question_sum (deck, key, text, taught, revision) VALUES (?1, ?2, ?3, ?4, ?5)"
        " ON CONFLICT (deck, key) DO UPDATE SET taught = question_sum.taught + ?4, revision = ?5,"
        " text = CASE question_sum.taught WHEN 0 THEN ?3 ELSE question_sum.text END",
        VALUES(NUMBER(fold->deck), TEXT(question), TEXT(field_text(entry, "text")),
               NUMBER(fold->sign * taught), NUMBER(fold->revision)));
    if (taught && fold->sign < 0)
        fold->untaught |=
            !sql_scalar(fold->db, "SELECT taught FROM question_sum WHERE deck = ?1 AND key = ?2",
                        VALUES(NUMBER(fold->deck), TEXT(question)));

    hunch_answer answer;
    answer_from_word(&answer, field_text(entry, "answer"));
    cell counted = cell_from_answer(answer);
    if (counted.answers == 0)
        return;
    sql_run(fold->db,
            "INSERT INTO cell_sum (deck, question, thing, yes, answers) VALUES (?1, ?2, ?3, ?4, ?5)"
            " ON CONFLICT (deck, question, thing) DO UPDATE"
            " SET yes = cell_sum.yes + ?4, answers = cell_sum.answers + ?5",
            VALUES(NUMBER(fold->deck), TEXT(question), TEXT(thing),
                   NUMBER(fold->sign * counted.yes), NUMBER(fold->sign)));
    if (fold->sign < 0)
        sql_run(
            fold->db,
            "DELETE FROM cell_sum WHERE deck = ?1 AND question = ?2 AND thing = ?3 AND answers = 0",
            VALUES(NUMBER(fold->deck), TEXT(question), TEXT(thing)));
}

static void fold_thing(folding *fold, const json_t *thing, bool is_subject)
{
    const char *key = field_text(thing, "key");
    bool taught = field_flag(thing, "taught");
    sql_run(fold->db,
            "INSERT INTO thing_sum (deck, key, name, article, games, taught, revision)"
            " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (deck, key) DO UPDATE"
            " SET games = thing_sum.games + ?5, taught = thing_sum.taught + ?6, revision = ?7,"
            " name = CASE thing_sum.taught WHEN 0 THEN ?3 ELSE thing_sum.name END,"
            " article = CASE thing_sum.taught WHEN 0 THEN ?4 ELSE thing_sum.article END",
            VALUES(NUMBER(fold->deck), TEXT(key), TEXT(field_text(thing, "name")),
                   TEXT(json_string_value(json_object_get(thing, "article"))),
                   NUMBER(fold->sign * is_subject), NUMBER(fold->sign * taught),
                   NUMBER(fold->revision)));
    if (taught && fold->sign < 0)
        fold->untaught |=
            !sql_scalar(fold->db, "SELECT taught FROM thing_sum WHERE deck = ?1 AND key = ?2",
                        VALUES(NUMBER(fold->deck), TEXT(key)));

    size_t index;
    const json_t *entry;
    json_array_foreach (json_object_get(thing, "answers"), index, entry)
        fold_answer(fold, key, entry);
}

static void fold_lesson(folding *fold, const json_t *answers, int sign)
{
    size_t index;
    const json_t *thing;
    fold->sign = sign;
    json_array_foreach (answers, index, thing)
        fold_thing(fold, thing, index == 0);
}

static hunch_status read_live_lesson(json_t **out, sql *db, int64_t deck, const char *game)
{
    sql_rows *rows = sql_query(
        db, "SELECT answers FROM lesson WHERE deck = ?1 AND game = ?2 AND status = 'live'",
        VALUES(NUMBER(deck), TEXT(game)));
    if (!sql_next(db, rows))
        return HUNCH_OK;
    *out = json_loads(sql_text(rows, 0), 0, NULL);
    return *out ? HUNCH_OK : sql_damaged(db, "a lesson cannot be read");
}

static hunch_status replace_lesson(sql *db, const lesson *given, const char *text,
                                   hunch_error *error)
{
    deck_row deck;
    json_t *earlier = NULL;
    TRY(decks_find(&deck, db, given->deck, error));
    TRY(read_live_lesson(&earlier, db, deck.id, given->game));

    /* Adding comes first, so that what both versions teach never seems to vanish. */
    folding fold = {.db = db, .deck = deck.id, .revision = deck.revision + 1};
    fold_lesson(&fold, given->answers, 1);
    fold_lesson(&fold, earlier, -1);
    json_decref(earlier);

    if (text)
        sql_run(db,
                "INSERT INTO lesson (deck, game, player, given_at, status, answers)"
                " VALUES (?1, ?2, ?3, ?4, 'live', ?5)"
                " ON CONFLICT (deck, game) DO UPDATE SET status = 'live', answers = ?5",
                VALUES(NUMBER(deck.id), TEXT(given->game), TEXT(given->player),
                       NUMBER(given->given_at), TEXT(text)));
    else
        sql_run(db, "DELETE FROM lesson WHERE deck = ?1 AND game = ?2",
                VALUES(NUMBER(deck.id), TEXT(given->game)));
    sql_run(db, "UPDATE deck SET revision = ?2, reload_revision = ?3 WHERE id = ?1",
            VALUES(NUMBER(deck.id), NUMBER(fold.revision),
                   NUMBER(fold.untaught ? fold.revision : deck.reload_revision)));
    return HUNCH_OK;
}

hunch_status lessons_set(store *db, const lesson *given, hunch_error *error)
{
    buffer text = {0};
    if (given->answers)
        json_add_text(&text, given->answers, JSON_TEXT_TIGHT);
    const hunch_status status =
        text.failed ? FAIL_MEMORY(error) : replace_lesson(db, given, text.bytes, error);
    buffer_free(&text);
    return status;
}

hunch_status store_set_lesson(store *db, const lesson *given, hunch_error *error)
{
    sql_begin(db, SQL_WRITE);
    return sql_end(db, lessons_set(db, given, error), error);
}
