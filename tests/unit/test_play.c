#include "support.h"

#include "core/play.h"
#include "core/play_stored.h"

static const actor NOBODY = {0};

static int64_t fixed_time(void)
{
    return 1;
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
    assert_null(made.view);
    assert_ok(play_create(&made, &app, &LOCAL_OWNER, options, "", &problem));
    assert_refused(play_submit(&moved, &app, &NOBODY, made.id, move, &problem), HUNCH_INVALID,
                   "only a player");
    assert_false(moved.has_moved);
    assert_ok(play_submit(&moved, &app, &LOCAL_OWNER, made.id, move, &problem));
    assert_int_equal(field_number(moved.view, "revision"), 2);

    json_decref(made.view);
    json_decref(moved.view);
    json_decref(move);
    json_decref(options);
    app.db = NULL; /* the fixture closes it */
    core_close(&app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {store_test(nobody_can_start_or_move_a_game)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
