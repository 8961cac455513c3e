/* A record gives the same view after it has been stored, and a damaged one is refused. */
#include "support.h"

#include "base/json_read.h"
#include "core/play.h"

#include <string.h>

static int64_t fixed_time(void)
{
    return 1;
}

static uint64_t counted_entropy(void)
{
    static uint64_t count;
    return ++count;
}

static core core_on(void **state)
{
    return (core){
        .db = ((scratch_store *)*state)->db, .now = fixed_time, .entropy = counted_entropy};
}

static void finish(core *app, game *played)
{
    game_free(played);
    app->db = NULL; /* the fixture closes it */
    core_close(app);
}

static json_t *parse(const char *text)
{
    json_t *value;
    assert_ok(json_read(&value, text, strlen(text), &problem));
    return value;
}

static game *start(core *app, const char *options)
{
    game *played;
    json_t *parsed = parse(options);
    assert_ok(play_start(&played, app, &LOCAL_OWNER, NULL, parsed, &problem));
    json_decref(parsed);
    return played;
}

static void make_move(core *app, game *played, const char *move)
{
    json_t *parsed = parse(move);
    assert_ok(play_move(app, &LOCAL_OWNER, played, 0, parsed, &problem));
    json_decref(parsed);
}

/* Adds the record's next piece, by way of its text. */
static void add_piece(json_t *pieces, game *played)
{
    bool is_whole;
    buffer text = {0};
    assert_ok(game_record(&text, &is_whole, played, &problem));
    if (is_whole)
        json_array_clear(pieces);
    json_array_append_new(pieces, parse(buffer_text(&text)));
    buffer_free(&text);
}

static hunch_status write_view(buffer *out, core *app, game *played)
{
    json_open_object(out, NULL);
    TRY(play_view(out, app, &LOCAL_OWNER, played, 0, &problem));
    json_close_object(out);
    game_set_aside(played);
    return HUNCH_OK;
}

static hunch_status write_restored_view(buffer *out, core *app, const json_t *pieces)
{
    game *restored;
    TRY(game_restore(&restored, pieces, &problem));
    const hunch_status status = write_view(out, app, restored);
    game_free(restored);
    return status;
}

static bool shows(core *app, game *played, const char *part)
{
    buffer view = {0};
    assert_ok(write_view(&view, app, played));
    const bool has_it = strstr(buffer_text(&view), part) != NULL;
    buffer_free(&view);
    return has_it;
}

static void assert_restores(json_t *pieces, core *app, game *played, const char *part)
{
    buffer live = {0}, restored = {0};
    assert_true(shows(app, played, part));
    add_piece(pieces, played);
    assert_ok(write_view(&live, app, played));
    assert_ok(write_restored_view(&restored, app, pieces));
    assert_string_equal(buffer_text(&restored), buffer_text(&live));
    buffer_free(&live);
    buffer_free(&restored);
}

static void a_duel_keeps_its_board_its_hint_and_its_review(void **state)
{
    core app = core_on(state);
    json_t *pieces = json_array();
    game *played = start(&app, "{\"game\": \"who\", \"faces\": 8, \"seed\": 1}");
    make_move(&app, played, "{\"move\": \"pick\"}");
    make_move(&app, played, "{\"move\": \"hint\"}");
    assert_restores(pieces, &app, played, "\"hint\":{\"question\":{\"number\":");
    make_move(&app, played, "{\"move\": \"guess\", \"face\": 1}");
    assert_restores(pieces, &app, played, "\"better\":{");
    json_decref(pieces);
    finish(&app, played);
}

static void a_guessing_game_keeps_its_disagreements(void **state)
{
    core app = core_on(state);
    json_t *pieces = json_array();
    game *played = start(&app, "{\"game\": \"guess\", \"deck\": \"animals\", \"seed\": 1}");
    for (int turn = 0; turn < 5; turn++)
        make_move(&app, played, "{\"move\": \"answer\", \"answer\": \"no\"}");
    make_move(&app, played, "{\"move\": \"reveal\", \"name\": \"dog\"}");
    assert_restores(pieces, &app, played, "\"disagreements\":[{\"turn\":");
    json_decref(pieces);
    finish(&app, played);
}

static void a_step_beyond_the_board_is_damage(void **state)
{
    static const char *const steps[] = {
        "[{\"move\": \"pick\", \"face\": 8, \"seat\": 0}]",
        "[{\"move\": \"guess\", \"index\": -1, \"seat\": 0}]",
        "[{\"prompt\": \"ask\", \"index\": 100000}]",
    };
    core app = core_on(state);
    json_t *pieces = json_array();
    game *played = start(&app, "{\"game\": \"who\", \"faces\": 8}");
    add_piece(pieces, played);
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        json_object_set_new(last_of(pieces), "steps", parse(steps[i]));
        buffer view = {0};
        assert_refused(write_restored_view(&view, &app, pieces), HUNCH_STORAGE, "damaged");
        buffer_free(&view);
    }
    json_decref(pieces);
    finish(&app, played);
}

int main(void)
{
    const struct CMUnitTest tests[] = {store_test(a_duel_keeps_its_board_its_hint_and_its_review),
                                       store_test(a_guessing_game_keeps_its_disagreements),
                                       store_test(a_step_beyond_the_board_is_damage)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
