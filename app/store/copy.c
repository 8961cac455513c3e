#include "store/copy.h"

#include "base/memory.h"
#include "store/schema.h"
#include "tree/tree.h"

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
          "turns, base_revision",
          "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11"),
    TABLE("base_thing",
          "deck, position, key, name, article, aliases, emoji, description, picture, kind_of, "
          "popularity, grown_up, taught",
          "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13"),
    TABLE("former_name", "name, deck", "?1, ?2"),
    TABLE("receipt", "request, result, given_at", "?1, ?2, ?3"),
    TABLE("base_question",
          "deck, position, key, text, cells, requires, grown_up, subject, taught, made_from",
          "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10"),
    TABLE("lesson", "id, deck, game, player, given_at, status, answers, has_typed, approved",
          "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9"),
    TABLE("thing_sum", "deck, key, name, article, taught, revision, kind_of",
          "?1, ?2, ?3, ?4, ?5, ?6, ?7"),
    TABLE("question_sum", "deck, key, text, taught, revision", "?1, ?2, ?3, ?4, ?5"),
    TABLE("digest", "lesson, deck, revision, bytes", "?1, ?2, ?3, ?4"),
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

static bool is_in_use(sql *db)
{
    return sql_scalar(db,
                      "SELECT 1 WHERE EXISTS (SELECT 1 FROM deck WHERE built_in IS NULL)"
                      " OR EXISTS (SELECT 1 FROM any_lesson) OR EXISTS (SELECT 1 FROM score)"
                      " OR EXISTS (SELECT 1 FROM game)"
                      " OR EXISTS (SELECT 1 FROM tree WHERE name <> 'animal' OR file <> ?1)",
                      VALUES(TEXT(FIRST_ANIMAL_TREE)));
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

static hunch_status overwrite(sql *target, sql *source, hunch_error *error)
{
    /* The source's moment comes first, in case the two are one database. */
    store_begin(source, STORE_READ);
    sql_scalar(source, "SELECT count(*) FROM deck", NULL);
    for (size_t i = COUNT_OF(TABLES); i-- > 0;)
        sql_run(target, TABLES[i].clear, NULL);
    for (size_t i = 0; i < COUNT_OF(TABLES); i++)
        copy_table(target, source, &TABLES[i]);
    sql_renumber(target);
    return store_end(source, HUNCH_OK, error);
}

/* Servers that stay up know decks and trees by revision, so none may be given out again. */
static hunch_status overwrite_in_use(sql *target, sql *source, hunch_error *error)
{
    const int64_t reached = sql_scalar(target,
                                       "SELECT coalesce(max(revision), 0) FROM (SELECT revision "
                                       "FROM deck UNION ALL SELECT revision FROM tree) AS every",
                                       NULL);
    TRY(overwrite(target, source, error));
    sql_run(target, "UPDATE deck SET revision = revision + ?1, reload_revision = revision + ?1",
            VALUES(NUMBER(reached)));
    sql_run(target, "UPDATE tree SET revision = revision + ?1", VALUES(NUMBER(reached)));
    return HUNCH_OK;
}

static hunch_status fill(sql *target, sql *source, hunch_error *error)
{
    if (is_in_use(target))
        return FAIL(error, HUNCH_CONFLICT,
                    "%s has decks, lessons or games of its own, and was left as it is; copy to a "
                    "new database",
                    sql_name(target));
    return overwrite(target, source, error);
}

static hunch_status copy_to(store *source, const char *place, sql_purpose purpose,
                            hunch_status (*write)(sql *, sql *, hunch_error *), hunch_error *error)
{
    sql *target;
    TRY(sql_open(&target, place, purpose, SCHEMA.version, error));
    hunch_status status = schema_upgrade(target, &SCHEMA, error);
    if (status == HUNCH_OK) {
        store_begin(target, STORE_WRITE);
        status = store_end(target, write(target, source, error), error);
    }
    sql_close(target);
    return status;
}

hunch_status store_copy(store *source, const char *place, hunch_error *error)
{
    return copy_to(source, place, SQL_TO_USE, fill, error);
}

hunch_status store_copy_over(store *source, const char *place, hunch_error *error)
{
    return copy_to(source, place, SQL_TO_USE, overwrite_in_use, error);
}

hunch_status store_copy_to_draft(store *source, const char *path, hunch_error *error)
{
    return copy_to(source, path, SQL_TO_DRAFT, overwrite, error);
}
