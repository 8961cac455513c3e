#include "store/games.h"

#include "base/json_read.h"
#include "store/sql/sql.h"
#include "json/values.h"

#include <string.h>

static int64_t oldest_alive(int64_t now)
{
    return now - (int64_t)GAME_LIFETIME_DAYS * 24 * 60 * 60;
}

bool store_has_game_expired(const stored_game *known, int64_t now)
{
    return known->moved_at < oldest_alive(now);
}

hunch_status games_read_pieces(json_t **out, stored_game *known, store *db, hunch_error *error)
{
    TRY(pack(out, error, "[]"));
    known->size = 0;
    for (int64_t piece = known->last_piece; piece >= known->first_piece;) {
        sql_rows *rows =
            sql_query(db, "SELECT previous, record FROM game_piece WHERE id = ?1 AND previous < id",
                      VALUES(NUMBER(piece)));
        const char *text = sql_next(db, rows) ? sql_text(rows, 1) : "";
        json_t *parsed;
        if (json_read(&parsed, text, strlen(text), NULL) != HUNCH_OK ||
            json_array_insert_new(*out, 0, parsed))
            return store_damaged(db, "a game cannot be read");
        known->size += strlen(text);
        piece = sql_number(rows, 0);
    }
    return HUNCH_OK;
}

static hunch_status read_game(json_t **pieces, stored_game *known, sql *db, int64_t now,
                              hunch_error *error)
{
    sql_rows *rows =
        sql_query(db,
                  "SELECT revision, number, first_piece, last_piece, moved_at FROM game"
                  " WHERE id = ?1 AND moved_at >= ?2",
                  VALUES(TEXT(known->id), NUMBER(oldest_alive(now))));
    if (!sql_next(db, rows))
        return FAIL(error, HUNCH_NOT_FOUND,
                    "there is no such game; one expires %d days after its last move, so "
                    "start a new one",
                    GAME_LIFETIME_DAYS);
    if (sql_number(rows, 0) == known->revision)
        return HUNCH_OK;
    known->revision = sql_number(rows, 0);
    known->number = sql_number(rows, 1);
    known->first_piece = sql_number(rows, 2);
    known->last_piece = sql_number(rows, 3);
    known->moved_at = sql_number(rows, 4);
    return games_read_pieces(pieces, known, db, error);
}

hunch_status store_get_game(json_t **pieces, stored_game *known, store *db, int64_t now,
                            hunch_error *error)
{
    json_t *read = NULL;
    store_begin(db, STORE_READ);
    hunch_status status = read_game(&read, known, db, now, error);
    return hand_over(pieces, read, store_end(db, status, error));
}

static hunch_status write_piece(sql *db, stored_game *known, const buffer *text, bool is_whole,
                                int64_t now, hunch_error *error)
{
    if (known->revision == 0)
        known->number = sql_insert(db,
                                   "INSERT INTO game (id, revision, moved_at, first_piece,"
                                   " last_piece) VALUES (?1, 0, 0, 0, 0)",
                                   VALUES(TEXT(known->id)));
    known->last_piece =
        sql_insert(db, "INSERT INTO game_piece (game, previous, record) VALUES (?1, ?2, ?3)",
                   VALUES(NUMBER(known->number), NUMBER(known->last_piece), TEXT(text->bytes)));
    if (is_whole)
        known->first_piece = known->last_piece;
    known->size = text->size + (is_whole ? 0 : known->size);
    if (!sql_change(db,
                    "UPDATE game SET revision = ?2 + 1, moved_at = ?3, first_piece = ?4,"
                    " last_piece = ?5 WHERE number = ?1 AND revision = ?2",
                    VALUES(NUMBER(known->number), NUMBER(known->revision), NUMBER(now),
                           NUMBER(known->first_piece), NUMBER(known->last_piece))))
        return FAIL(error, HUNCH_CONFLICT, "another move came first; get the game again");
    if (known->is_shared)
        sql_announce(db, known->number);
    known->revision++;
    known->moved_at = now;
    return HUNCH_OK;
}

hunch_status store_put_game(store *db, stored_game *known, const json_t *piece, bool is_whole,
                            int64_t now, hunch_error *error)
{
    buffer text = {0};
    json_add_text(&text, piece, JSON_TEXT_TIGHT);
    stored_game next = *known;
    /* A piece that its game does not lead to is never read. */
    store_begin(db, known->revision == 0 ? STORE_WRITE_OWN : STORE_APPEND);
    hunch_status status =
        text.failed ? FAIL_MEMORY(error) : write_piece(db, &next, &text, is_whole, now, error);
    status = store_end(db, status, error);
    if (status == HUNCH_OK)
        *known = next;
    buffer_free(&text);
    return status;
}

hunch_status store_game_revision(int64_t *out, store *db, int64_t number, hunch_error *error)
{
    store_begin(db, STORE_READ);
    *out = sql_scalar(db, "SELECT revision FROM game WHERE number = ?1", VALUES(NUMBER(number)));
    return store_end(db, HUNCH_OK, error);
}

hunch_status store_expire_games(store *db, int64_t now, hunch_error *error)
{
    store_begin(db, STORE_WRITE);
    sql_run(db, "DELETE FROM game WHERE moved_at < ?1", VALUES(NUMBER(oldest_alive(now))));
    sql_run(db, "DELETE FROM receipt WHERE given_at < ?1", VALUES(NUMBER(oldest_alive(now))));
    sql_run(db,
            "DELETE FROM game_piece WHERE NOT EXISTS (SELECT 1 FROM game"
            " WHERE number = game_piece.game AND first_piece <= game_piece.id)",
            NULL);
    return store_end(db, HUNCH_OK, error);
}
