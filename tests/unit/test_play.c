#include "support.h"

#include "core/batch.h"
#include "core/loaded_decks.h"
#include "core/play.h"
#include "core/thought.h"

#include <string.h>

static const actor NOBODY = {0};

static int64_t seconds = 1;

static int64_t fixed_time(void)
{
    return seconds;
}

static uint64_t counted_entropy(void)
{
    static uint64_t count;
    return ++count;
}

static void nobody_can_start_or_move_a_game(void **state)
{
    scratch_store *scratch = *state;
    core app = {.db = scratch->db, .now = fixed_time, .entropy = counted_entropy};
    json_t *options = json_pack("{s:s, s:s}", "game", "guess", "deck", "faces");
    json_t *move = json_pack("{s:s, s:s}", "move", "answer", "answer", "no");

    game *played = NULL;
    assert_refused(play_start(&played, &app, &NOBODY, "ann", options, &problem), HUNCH_INVALID,
                   "only a player");
    assert_null(played);
    assert_ok(play_start(&played, &app, &LOCAL_OWNER, NULL, options, &problem));
    assert_refused(play_move(&app, &NOBODY, played, 0, move, &problem), HUNCH_INVALID,
                   "only a player");
    assert_ok(play_move(&app, &LOCAL_OWNER, played, 0, move, &problem));
    game_free(played);

    play_report made = {0}, moved = {0};
    assert_refused(play_create(&made, &app, &NOBODY, options, "", &problem), HUNCH_INVALID,
                   "only a player");
    assert_int_equal(made.view.size, 0);
    assert_ok(play_create(&made, &app, &LOCAL_OWNER, options, "", &problem));
    assert_refused(play_submit(&moved, &app, &NOBODY, made.id, move, &problem), HUNCH_INVALID,
                   "only a player");
    assert_false(moved.has_moved);
    assert_ok(play_submit(&moved, &app, &LOCAL_OWNER, made.id, move, &problem));
    assert_non_null(strstr(moved.view.bytes, "\"revision\":2"));

    buffer_free(&made.view);
    buffer_free(&moved.view);
    json_decref(move);
    json_decref(options);
    app.db = NULL; /* the fixture closes it */
    core_close(&app);
}

static core server_core(store *db)
{
    return (core){
        .db = db, .now = fixed_time, .entropy = counted_entropy, .keeps_recent_games = true};
}

static void close_but_for_store(core *app)
{
    app->db = NULL;
    core_close(app);
}

static play_report start_guessing(core *app)
{
    play_report made = {0};
    json_t *options = json_pack("{s:s, s:s, s:i}", "game", "guess", "deck", "faces", "seed", 7);
    assert_ok(play_create(&made, app, &LOCAL_OWNER, options, "", &problem));
    json_decref(options);
    buffer_free(&made.view);
    return made;
}

/* Gives the view up to the game's id. Takes the move. */
static buffer submit(core *app, const char *id, json_t *move, bool is_thought)
{
    play_report moved = {0};
    if (is_thought) {
        thought *pending = thought_begin_move(app, &LOCAL_OWNER, id, move);
        assert_non_null(pending);
        thought_think(pending);
        assert_ok(thought_conclude_move(&moved, pending, &problem));
    } else {
        assert_ok(play_submit(&moved, app, &LOCAL_OWNER, id, move, &problem));
    }
    json_decref(move);
    buffer_resize(&moved.view, (size_t)(strstr(moved.view.bytes, "\"id\"") - moved.view.bytes));
    return moved.view;
}

static json_t *answer(const char *word)
{
    return json_pack("{s:s, s:s}", "move", "answer", "answer", word);
}

static json_t *reveal(const char *name)
{
    return json_pack("{s:s, s:s}", "move", "reveal", "name", name);
}

static void assert_same_text(buffer one, buffer other)
{
    assert_string_equal(one.bytes, other.bytes);
    buffer_free(&one);
    buffer_free(&other);
}

static void a_thought_gives_the_usual_view_even_if_another_server_has_moved(void **state)
{
    store *db = ((scratch_store *)*state)->db;
    core app = server_core(db), other = server_core(db);
    const play_report usual = start_guessing(&app), shared = start_guessing(&app);
    assert_same_text(submit(&app, usual.id, answer("no"), false),
                     submit(&app, shared.id, answer("no"), true));
    assert_same_text(submit(&app, usual.id, answer("yes"), false),
                     submit(&other, shared.id, answer("yes"), false));
    assert_same_text(submit(&app, usual.id, answer("unknown"), false),
                     submit(&app, shared.id, answer("unknown"), true));

    assert_same_text(submit(&app, usual.id, json_pack("{s:s}", "move", "new"), false),
                     submit(&app, shared.id, json_pack("{s:s}", "move", "new"), true));

    json_t *bad = answer("perhaps");
    play_report moved = {0};
    thought *pending = thought_begin_move(&app, &LOCAL_OWNER, shared.id, bad);
    thought_think(pending);
    assert_refused(thought_conclude_move(&moved, pending, &problem), HUNCH_INVALID, "must be yes");
    assert_null(thought_begin_move(&app, &NOBODY, usual.id, bad));
    json_decref(bad);
    close_but_for_store(&app);
    close_but_for_store(&other);
}

static void a_game_in_memory_expires_too(void **state)
{
    enum { WEEK = 7 * 24 * 60 * 60 };
    core app = server_core(((scratch_store *)*state)->db);
    const play_report made = start_guessing(&app);
    seconds += WEEK;
    assert_ok(play_find(&app, &LOCAL_OWNER, made.id, &problem));
    seconds++;
    json_t *move = answer("no");
    assert_null(thought_begin_move(&app, &LOCAL_OWNER, made.id, move));
    assert_refused(play_find(&app, &LOCAL_OWNER, made.id, &problem), HUNCH_NOT_FOUND, "7 days");
    json_decref(move);
    close_but_for_store(&app);
}

static void a_hurried_core_plays_on_the_old_snapshot_while_another_catches_up(void **state)
{
    store *db = ((scratch_store *)*state)->db;
    core app = server_core(db), other = server_core(db);
    snapshot *old, *lent;
    assert_ok(core_snapshot(&old, &app, "faces", &problem));
    const size_t things = snapshot_keep(old)->known.deck->thing_count;
    buffer taught = submit(&other, start_guessing(&other).id, reveal("Zorblax"), false);
    buffer_free(&taught);

    app.is_hurried = true;
    app.lag = LAG_WHILE_LOADING;
    seconds += 60;
    assert_ok(core_snapshot(&lent, &app, "faces", &problem));
    assert_ptr_equal(lent, old);
    assert_true(core_take_put_off(&app).is_behind);
    core_stop_lagging(&app);
    assert_int_equal(core_snapshot(&lent, &app, "faces", &problem), HUNCH_STORAGE);
    assert_true(core_take_put_off(&app).needs_deck);

    deck_load load;
    core_plan_load(&load, &app, "faces");
    assert_ok(core_run_load(&load, &other, &problem));
    core_adopt(&app, &load);
    assert_ok(core_snapshot(&lent, &app, "faces", &problem));
    assert_int_equal(lent->known.deck->thing_count, things + 1);
    assert_int_equal(old->known.deck->thing_count, things);
    assert_int_equal(old->known.guesser->thing_count, things);
    snapshot_release(old);
    close_but_for_store(&app);
    close_but_for_store(&other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        store_test(nobody_can_start_or_move_a_game),
        store_test(a_thought_gives_the_usual_view_even_if_another_server_has_moved),
        store_test(a_game_in_memory_expires_too),
        store_test(a_hurried_core_plays_on_the_old_snapshot_while_another_catches_up)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
