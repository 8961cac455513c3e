#include "store/sums.h"

#include "store/lessons.h"
#include "store/sql/sql.h"
#include "json/values.h"

#include <sodium.h>
#include <string.h>

const char *sums_key(key_room *room, const json_t *entry)
{
    enum { LONGEST_KEY = 1000 };
    const char *key = field_text(entry, "key");
    if (strlen(key) <= LONGEST_KEY)
        return key;
    uint8_t hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const uint8_t *)key, strlen(key));
    room->hash[0] = '#';
    sodium_bin2hex(room->hash + 1, sizeof room->hash - 1, hash, sizeof hash);
    return room->hash;
}

/* A NULL spelling is any. */
static bool is_thing_taught(sql *db, int64_t deck, const char *key, const char *spelling)
{
    return sql_scalar(db,
                      "SELECT taught FROM thing_sum WHERE deck = ?1 AND key = ?2"
                      " AND name = coalesce(?3, name)",
                      VALUES(NUMBER(deck), TEXT(key), TEXT(spelling)));
}

static bool is_question_taught(sql *db, int64_t deck, const char *key, const char *spelling)
{
    return sql_scalar(db,
                      "SELECT taught FROM question_sum WHERE deck = ?1 AND key = ?2"
                      " AND text = coalesce(?3, text)",
                      VALUES(NUMBER(deck), TEXT(key), TEXT(spelling)));
}

static const char *article_of(const json_t *thing)
{
    return json_string_value(json_object_get(thing, "article"));
}

/* The sums are read back only when a lesson is taken out. RETURNING would build a temporary table
 * for every statement, which costs more than the write. */
static void fold_answer(folding *fold, const char *thing, const json_t *entry, int sign)
{
    const int64_t deck = fold->deck.id;
    const char *question = sums_key(&(key_room){0}, entry);
    const bool taught = field_flag(entry, "taught");
    sql_run(
        fold->db,
        "INSERT INTO question_sum (deck, key, text, taught, revision) VALUES (?1, ?2, ?3, ?4, ?5)"
        " ON CONFLICT (deck, key) DO UPDATE SET taught = question_sum.taught + ?4, revision = ?5,"
        " text = CASE question_sum.taught WHEN 0 THEN ?3 ELSE question_sum.text END",
        VALUES(NUMBER(deck), TEXT(question), TEXT(field_text(entry, "text")), NUMBER(sign * taught),
               NUMBER(fold->deck.revision + 1)));
    if (taught && sign < 0)
        fold->needs_reload |= !is_question_taught(fold->db, deck, question, NULL);

    hunch_answer answer;
    answer_from_word(&answer, field_text(entry, "answer"));
    const cell counted = cell_from_answer(answer);
    if (counted.answers == 0)
        return;
    sql_run(fold->db,
            "INSERT INTO cell_sum (deck, question, thing, yes, answers) VALUES (?1, ?2, ?3, ?4, ?5)"
            " ON CONFLICT (deck, question, thing) DO UPDATE"
            " SET yes = cell_sum.yes + ?4, answers = cell_sum.answers + ?5",
            VALUES(NUMBER(deck), TEXT(question), TEXT(thing), NUMBER(sign * (int)counted.yes),
                   NUMBER(sign)));
    if (sign < 0)
        sql_run(
            fold->db,
            "DELETE FROM cell_sum WHERE deck = ?1 AND question = ?2 AND thing = ?3 AND answers = 0",
            VALUES(NUMBER(deck), TEXT(question), TEXT(thing)));
}

static void fold_thing(folding *fold, const json_t *thing, bool is_subject, int sign)
{
    const char *key = sums_key(&(key_room){0}, thing);
    const bool taught = field_flag(thing, "taught");
    sql_run(fold->db,
            "INSERT INTO thing_sum (deck, key, name, article, games, taught, revision, kind_of)"
            " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (deck, key) DO UPDATE"
            " SET games = thing_sum.games + ?5, taught = thing_sum.taught + ?6, revision = ?7,"
            " name = CASE thing_sum.taught WHEN 0 THEN ?3 ELSE thing_sum.name END,"
            " article = CASE thing_sum.taught WHEN 0 THEN ?4 ELSE thing_sum.article END,"
            " kind_of = CASE thing_sum.taught WHEN 0 THEN ?8 ELSE thing_sum.kind_of END",
            VALUES(NUMBER(fold->deck.id), TEXT(key), TEXT(field_text(thing, "name")),
                   TEXT(article_of(thing)), NUMBER(sign * is_subject), NUMBER(sign * taught),
                   NUMBER(fold->deck.revision + 1), TEXT(field_text(thing, "kind_of"))));
    if (taught && sign < 0)
        fold->needs_reload |= !is_thing_taught(fold->db, fold->deck.id, key, NULL);

    size_t index;
    const json_t *entry;
    json_array_foreach (json_object_get(thing, "answers"), index, entry)
        fold_answer(fold, key, entry, sign);
}

void sums_fold(folding *fold, const json_t *answers, int sign)
{
    size_t index;
    const json_t *thing;
    fold->has_changed = true;
    json_array_foreach (answers, index, thing)
        fold_thing(fold, thing, index == 0, sign);
}

bool sums_lack(store *db, int64_t deck, const json_t *answers, bool to_the_letter)
{
    size_t index, inner;
    const json_t *thing, *entry;
    key_room room;
    json_array_foreach (answers, index, thing) {
        if (field_flag(thing, "taught") &&
            !is_thing_taught(db, deck, sums_key(&room, thing),
                             to_the_letter ? field_text(thing, "name") : NULL))
            return true;
        json_array_foreach (json_object_get(thing, "answers"), inner, entry)
            if (field_flag(entry, "taught") &&
                !is_question_taught(db, deck, sums_key(&room, entry),
                                    to_the_letter ? field_text(entry, "text") : NULL))
                return true;
    }
    return false;
}

/* `seen` holds the keys of things, and then those of questions, that have their spelling. */
static hunch_status respell_entry(folding *fold, map seen[2], const json_t *entry, bool is_question,
                                  hunch_error *error)
{
    const char *key = sums_key(&(key_room){0}, entry);
    if (!field_flag(entry, "taught") || map_get(&seen[is_question], key) != HUNCH_NONE)
        return HUNCH_OK;
    fold->needs_reload |=
        is_question
            ? sql_change(fold->db,
                         "UPDATE question_sum SET text = ?3 WHERE deck = ?1 AND key = ?2"
                         " AND text <> ?3",
                         VALUES(NUMBER(fold->deck.id), TEXT(key), TEXT(field_text(entry, "text"))))
            : sql_change(fold->db,
                         "UPDATE thing_sum SET name = ?3, article = ?4, kind_of = ?5"
                         " WHERE deck = ?1 AND key = ?2 AND (name <> ?3 OR kind_of <> ?5"
                         " OR coalesce(article, '-') <> coalesce(?4, '-'))",
                         VALUES(NUMBER(fold->deck.id), TEXT(key), TEXT(field_text(entry, "name")),
                                TEXT(article_of(entry)), TEXT(field_text(entry, "kind_of"))));
    return map_set(&seen[is_question], key, 0) ? HUNCH_OK : FAIL_MEMORY(error);
}

static hunch_status respell_lesson(folding *fold, map seen[2], const json_t *answers,
                                   hunch_error *error)
{
    size_t index, inner;
    const json_t *thing, *entry;
    json_array_foreach (answers, index, thing) {
        TRY(respell_entry(fold, seen, thing, false, error));
        json_array_foreach (json_object_get(thing, "answers"), inner, entry)
            TRY(respell_entry(fold, seen, entry, true, error));
    }
    return HUNCH_OK;
}

hunch_status sums_respell(folding *fold, hunch_error *error)
{
    map seen[2] = {0};
    hunch_status status = HUNCH_OK;
    sql_rows *rows = sql_query(fold->db,
                               "SELECT answers FROM lesson WHERE deck = ?1 AND status = 'live'"
                               " AND has_typed = 1 ORDER BY id",
                               VALUES(NUMBER(fold->deck.id)));
    while (status == HUNCH_OK && sql_next(fold->db, rows)) {
        json_t *answers = lesson_parse(fold->db, sql_text(rows, 0));
        status = respell_lesson(fold, seen, answers, error);
        json_decref(answers);
    }
    map_free(&seen[0]);
    map_free(&seen[1]);
    return status;
}

void sums_finish(const folding *fold)
{
    const int64_t revision = fold->deck.revision + 1;
    if (fold->has_changed)
        sql_run(fold->db, "UPDATE deck SET revision = ?2, reload_revision = ?3 WHERE id = ?1",
                VALUES(NUMBER(fold->deck.id), NUMBER(revision),
                       NUMBER(fold->needs_reload ? revision : fold->deck.reload_revision)));
}
