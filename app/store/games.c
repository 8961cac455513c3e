#include "store/games.h"

#include "base/random.h"
#include "store/json.h"
#include "store/sql.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_RECENT = 8 << 10 };

static struct recent_game *slot_for(recent_games *recent, const char *id)
{
    return &recent->slots[hash_bytes(id, strlen(id)) % RECENT_GAMES];
}

void recent_games_free(recent_games *recent)
{
    for (size_t i = 0; i < RECENT_GAMES; i++)
        json_decref(recent->slots[i].record);
}

static int64_t oldest_alive(int64_t now)
{
    return now - (int64_t)GAME_LIFETIME_DAYS * 24 * 60 * 60;
}

hunch_status store_get_game(json_t **record, int64_t *revision, store *db, recent_games *recent,
                            const char *id, int64_t now, hunch_error *error)
{
    sql_begin(db, SQL_READ);
    sql_rows *rows =
        sql_query(db, "SELECT revision, record FROM game WHERE id = ?1 AND moved_at >= ?2",
                  VALUES(TEXT(id), NUMBER(oldest_alive(now))));
    if (!sql_next(db, rows))
        return sql_end(db,
                       FAIL(error, HUNCH_NOT_FOUND,
                            "there is no such game; one expires %d days after its last move, so "
                            "start a new one",
                            GAME_LIFETIME_DAYS),
                       error);
    *revision = sql_number(rows, 0);
    struct recent_game *slot = slot_for(recent, id);
    json_t *read;
    if (slot->record && slot->revision == *revision && strcmp(slot->id, id) == 0) {
        read = slot->record;
        slot->record = NULL;
    } else {
        read = json_loads(sql_text(rows, 1), 0, NULL);
    }
    return hand_over(
        record, read,
        sql_end(db, read ? HUNCH_OK : sql_damaged(db, "a game cannot be read"), error));
}

hunch_status store_put_game(store *db, recent_games *recent, const char *id, int64_t revision,
                            json_t *record, int64_t now, hunch_error *error)
{
    buffer text = {0};
    json_add_text(&text, record, JSON_TEXT_TIGHT);
    if (text.failed) {
        buffer_free(&text);
        return FAIL_MEMORY(error);
    }
    sql_begin(db, SQL_WRITE_UNSYNCED);
    bool follows = sql_scalar(
        db,
        revision == 1 ? "INSERT INTO game (id, revision, moved_at, record) VALUES (?1, ?2, ?3, ?4)"
                        " RETURNING 1"
                      : "UPDATE game SET revision = ?2, moved_at = ?3, record = ?4"
                        " WHERE id = ?1 AND revision = ?2 - 1 RETURNING 1",
        VALUES(TEXT(id), NUMBER(revision), NUMBER(now), TEXT(buffer_text(&text))));
    const bool is_short = text.size <= LONGEST_RECENT;
    buffer_free(&text);
    TRY(sql_end(db,
                follows
                    ? HUNCH_OK
                    : FAIL(error, HUNCH_CONFLICT, "another move came first; get the game again"),
                error));
    if (is_short) {
        struct recent_game *slot = slot_for(recent, id);
        json_decref(slot->record);
        *slot = (struct recent_game){.revision = revision, .record = json_incref(record)};
        snprintf(slot->id, sizeof slot->id, "%s", id);
    }
    return HUNCH_OK;
}

hunch_status store_expire_games(store *db, int64_t now, hunch_error *error)
{
    sql_begin(db, SQL_WRITE_UNSYNCED);
    sql_run(db, "DELETE FROM game WHERE moved_at < ?1", VALUES(NUMBER(oldest_alive(now))));
    return sql_end(db, HUNCH_OK, error);
}
