#include "store/games.h"

#include "store/json.h"
#include "store/sql.h"

#include <string.h>

static int64_t oldest_alive(int64_t now)
{
    return now - (int64_t)GAME_LIFETIME_DAYS * 24 * 60 * 60;
}

/* 0 if there is no such game. */
static int64_t last_revision(sql *db, const char *id, int64_t now)
{
    return sql_scalar(db,
                      "SELECT revision FROM game WHERE id = ?1 AND moved_at >= ?2"
                      " ORDER BY revision DESC LIMIT 1",
                      VALUES(TEXT(id), NUMBER(oldest_alive(now))));
}

static hunch_status read_pieces(json_t **out, stored_game *known, sql *db, hunch_error *error)
{
    TRY(pack(out, error, "[]"));
    known->size = 0;
    sql_rows *rows =
        sql_query(db, "SELECT revision, record FROM game WHERE id = ?1 ORDER BY revision",
                  VALUES(TEXT(known->id)));
    while (sql_next(db, rows)) {
        const char *text = sql_text(rows, 1);
        known->revision = sql_number(rows, 0);
        known->size += strlen(text);
        if (json_array_append_new(*out, json_loads(text, 0, NULL)))
            return sql_damaged(db, "a game cannot be read");
    }
    return HUNCH_OK;
}

hunch_status store_get_game(json_t **pieces, stored_game *known, store *db, int64_t now,
                            hunch_error *error)
{
    json_t *read = NULL;
    hunch_status status = HUNCH_OK;
    sql_begin(db, SQL_READ);
    const int64_t revision = last_revision(db, known->id, now);
    if (revision == 0)
        status = FAIL(error, HUNCH_NOT_FOUND,
                      "there is no such game; one expires %d days after its last move, so "
                      "start a new one",
                      GAME_LIFETIME_DAYS);
    else if (revision != known->revision)
        status = read_pieces(&read, known, db, error);
    return hand_over(pieces, read, sql_end(db, status, error));
}

static hunch_status write_piece(sql *db, const stored_game *known, const char *text, bool is_whole,
                                int64_t now, hunch_error *error)
{
    if (sql_scalar(db, "SELECT max(revision) FROM game WHERE id = ?1", VALUES(TEXT(known->id))) !=
        known->revision)
        return FAIL(error, HUNCH_CONFLICT, "another move came first; get the game again");
    if (is_whole)
        sql_run(db, "DELETE FROM game WHERE id = ?1", VALUES(TEXT(known->id)));
    sql_run(db, "INSERT INTO game (id, revision, moved_at, record) VALUES (?1, ?2, ?3, ?4)",
            VALUES(TEXT(known->id), NUMBER(known->revision + 1), NUMBER(now), TEXT(text)));
    return HUNCH_OK;
}

hunch_status store_put_game(store *db, stored_game *known, const json_t *piece, bool is_whole,
                            int64_t now, hunch_error *error)
{
    buffer text = {0};
    json_add_text(&text, piece, JSON_TEXT_TIGHT);
    sql_begin(db, SQL_WRITE_UNSYNCED);
    hunch_status status =
        text.failed ? FAIL_MEMORY(error) : write_piece(db, known, text.bytes, is_whole, now, error);
    status = sql_end(db, status, error);
    if (status == HUNCH_OK) {
        known->revision++;
        known->size = text.size + (is_whole ? 0 : known->size);
    }
    buffer_free(&text);
    return status;
}

hunch_status store_expire_games(store *db, int64_t now, hunch_error *error)
{
    sql_begin(db, SQL_WRITE_UNSYNCED);
    sql_run(
        db,
        "DELETE FROM game WHERE id IN (SELECT id FROM game GROUP BY id HAVING max(moved_at) < ?1)",
        VALUES(NUMBER(oldest_alive(now))));
    return sql_end(db, HUNCH_OK, error);
}
