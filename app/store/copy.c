#include "store/copy.h"

#include "base/memory.h"
#include "store/sql/sql.h"

typedef struct table {
    const char *select, *insert, *clear;
} table;

#define TABLE(name, columns, values)                                                               \
    {                                                                                              \
        "SELECT " columns " FROM " name, "INSERT INTO " name " (" columns ") VALUES (" values ")", \
            "DELETE FROM " name                                                                    \
    }

/* Each comes after those that it refers to. A test holds this list against the schema. The caches
 * `prepared` and `deck_size` are left out, since they are made again when they are missed. */
static const table TABLES[] = {
    TABLE("setting", "name, value", "?1, ?2"),
    TABLE("picture", "id, type, bytes", "?1, ?2, ?3"),
    TABLE("deck",
          "id, name, built_in, revision, reload_revision, language, link_key, think_of, consensus, "
          "turns, base_revision, width",
          "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12"),
    TABLE("base_thing",
          "deck, position, key, name, article, aliases, emoji, description, picture, kind_of, "
          "popularity, grown_up, taught, usual",
          "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14"),
    TABLE("phrasebook", "deck, text", "?1, ?2"),
    TABLE("unheard", "deck, latest, key, text, asked", "?1, ?2, ?3, ?4, ?5"),
    TABLE("former_name", "name, deck", "?1, ?2"),
    TABLE("receipt", "request, result, given_at", "?1, ?2, ?3"),
    TABLE("base_question",
          "deck, position, key, text, cells, requires, grown_up, subject, taught, made_from",
          "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10"),
    TABLE("lesson",
          "id, deck, game, player, given_at, status, answers, has_typed, approved, origin, "
          "outcome, keeps_name",
          "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12"),
    TABLE("thing_sum", "deck, key, name, article, taught, revision, kind_of, lesson",
          "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8"),
    TABLE("question_sum", "deck, key, text, taught, revision, lesson", "?1, ?2, ?3, ?4, ?5, ?6"),
    TABLE("digest", "lesson, deck, revision, bytes, player, origin", "?1, ?2, ?3, ?4, ?5, ?6"),
    TABLE("score", "player_key, game, player, points, won, lost", "?1, ?2, ?3, ?4, ?5, ?6"),
    TABLE("game", "number, id, revision, moved_at, first_piece, last_piece",
          "?1, ?2, ?3, ?4, ?5, ?6"),
    TABLE("game_piece", "id, game, previous, record", "?1, ?2, ?3, ?4"),
    TABLE("friend", "game, invite, id, player", "?1, ?2, ?3, ?4"),
    TABLE("tree", "id, name, revision, answers, file, base", "?1, ?2, ?3, ?4, ?5, ?6"),
    TABLE("tree_lesson",
          "id, tree, game, path, wrong, thing, question, yes, player, given_at, status, grown_at, "
          "approved",
          "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13"),
};

bool all_rows_exceed(store *db, const char *tree, const char *file)
{
    return sql_scalar(db,
                      "SELECT 1 WHERE EXISTS (SELECT 1 FROM deck WHERE built_in IS NULL)"
                      " OR EXISTS (SELECT 1 FROM any_lesson) OR EXISTS (SELECT 1 FROM score)"
                      " OR EXISTS (SELECT 1 FROM game)"
                      " OR EXISTS (SELECT 1 FROM tree WHERE name <> ?1 OR file <> ?2)",
                      VALUES(TEXT(tree), TEXT(file)));
}

static void copy_table(sql *target, sql *source, const table *copied)
{
    sql_rows *rows = sql_scan(source, copied->select, NULL);
    while (sql_next(source, rows)) {
        sql_value values[SQL_MOST_VALUES];
        for (int i = 0; (values[i] = sql_column(rows, i)).type != SQL_END;)
            i++;
        sql_run(target, copied->insert, values);
    }
}

void all_rows_copy(store *target, store *source)
{
    /* The source's moment comes first, in case the two are one database. */
    sql_scalar(source, "SELECT count(*) FROM deck", NULL);
    for (size_t i = COUNT_OF(TABLES); i-- > 0;)
        sql_run(target, TABLES[i].clear, NULL);
    for (size_t i = 0; i < COUNT_OF(TABLES); i++)
        copy_table(target, source, &TABLES[i]);
    sql_renumber(target);
}

int64_t all_rows_highest_revision(store *db)
{
    return sql_scalar(db,
                      "SELECT coalesce(max(revision), 0) FROM (SELECT revision FROM deck"
                      " UNION ALL SELECT revision FROM tree) AS every",
                      NULL);
}

void all_rows_raise_revisions(store *db, int64_t by)
{
    sql_run(db, "UPDATE deck SET revision = revision + ?1, reload_revision = revision + ?1",
            VALUES(NUMBER(by)));
    sql_run(db, "UPDATE tree SET revision = revision + ?1", VALUES(NUMBER(by)));
}
