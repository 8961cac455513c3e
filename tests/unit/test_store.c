#include "support.h"

#include "core/base_write.h"
#include "core/installation.h"
#include "core/knowledge.h"
#include "core/lessons.h"
#include "core/open_game.h"
#include "core/transfer.h"
#include "store/decks.h"
#include "store/schema.h"
#include "json/values.h"

#include <stdio.h>

static const char PETS[] = "name,Fly?,Purr?\nowl,yes,no\ncat,no,yes\n";

static void put(store *db, hunch_deck *deck)
{
    assert_ok(deck_import(&(core){.db = db}, &LOCAL_OWNER, &(import_target){"pets", true, ""},
                          &(importer){.deck = deck}, &problem));
    hunch_deck_free(deck);
}

static void teach(store *db, const char *game_id, const char *thing, bool is_new,
                  const char *question, const char *answer)
{
    char *key = deck_fold_question(question);
    lesson_answer given = {key, question};
    answer_from_word(&given.answer, answer);
    lesson_thing subject = {thing, thing, .is_taught = is_new, .answers = &given,
                            .answer_count = 1};
    /* Several players, so that lessons are weighed against each other. */
    const char *player = game_id + strlen(game_id) - 1;
    assert_ok(lessons_save(db, &(lesson){"pets", game_id, player, 0, {&subject, 1}}, &problem));
    free(key);
}

static void unteach(store *db, const char *game_id)
{
    assert_ok(lessons_save(db, &(lesson){"pets", game_id, ""}, &problem));
}

static void assert_stored(store *db, const char *table)
{
    hunch_deck *deck;
    assert_ok(knowledge_load_deck(&deck, db, "pets", KNOWLEDGE_POOLED, &problem));
    assert_deck_is(deck, table);
    hunch_deck_free(deck);
}

static void a_game_has_one_lesson_and_taking_it_back_is_exact(void **state)
{
    store *db = ((scratch_store *)*state)->db;
    put(db, deck_from_csv(PETS));
    teach(db, "1", "owl", false, "Purr?", "yes");
    teach(db, "1", "owl", false, "Purr?", "probably");
    teach(db, "2", "bat", true, "Fly?", "yes");
    assert_stored(db, "name,Fly?,Purr?\nowl,yes,0.8 of 2\ncat,no,yes\nbat,yes,?\n");
    unteach(db, "1");
    unteach(db, "2");
    assert_stored(db, PETS);
}

static void lessons_follow_their_things_into_a_new_base(void **state)
{
    store *db = ((scratch_store *)*state)->db;
    put(db, deck_from_csv(PETS));
    teach(db, "1", "owl", false, "Fly?", "yes");
    teach(db, "2", "hound", true, "Fly?", "no");

    hunch_deck *newer = deck_from_csv("name,Big?\ncat,no\n");
    assert_ok(deck_add_thing(newer, &(deck_thing){.name = "dog", .aliases = "hound"}, &problem));
    assert_ok(deck_add_question(newer, "another_key", "FLY?", &problem));
    put(db, newer);
    assert_stored(db, "name,Big?,FLY?\ncat,no,?\ndog,?,no\n");

    put(db, deck_from_csv(PETS));
    assert_stored(db, "name,Fly?,Purr?\nowl,2 of 2,no\ncat,no,yes\nhound,no,?\n");
}

static void assert_same_beliefs(const knowledge *a, const knowledge *b)
{
    assert_int_equal(a->deck->thing_count, b->deck->thing_count);
    for (size_t thing = 0; thing < a->deck->thing_count; thing++) {
        size_t twin = deck_thing_by_key(b->deck, a->deck->things[thing].key);
        assert_true(a->guesser->priors[thing] == b->guesser->priors[twin]);
        for (size_t question = 0; question < a->deck->question_count; question++)
            assert_int_equal(a->guesser->columns[question].beliefs[thing],
                             b->guesser->columns[question].beliefs[twin]);
    }
}

static void catching_up_equals_loading_afresh(void **state)
{
    store *db = ((scratch_store *)*state)->db;
    rng generator = {3};
    put(db, random_deck(&generator, 12, 8, 2));
    knowledge followed = {.form = KNOWLEDGE_GUESSER};
    for (int step = 0; step < 120; step++) {
        char game_id[24], thing[32], question[32];
        size_t subject = rng_below(&generator, 20);
        snprintf(game_id, sizeof game_id, "%zu", rng_below(&generator, 40));
        snprintf(thing, sizeof thing, "thing %zu", subject);
        snprintf(question, sizeof question, "Trait %zu?", rng_below(&generator, 8));
        if (step == 60)
            put(db, random_deck(&generator, 6, 8, 2));
        else if (rng_below(&generator, 6) == 0)
            unteach(db, game_id);
        else
            teach(db, game_id, thing, subject >= (step < 60 ? 12U : 6U), question,
                  answer_word((hunch_answer)rng_below(&generator, 5)));

        knowledge fresh = {.form = KNOWLEDGE_GUESSER};
        assert_ok(knowledge_refresh(db, "pets", &followed, &problem));
        assert_ok(knowledge_refresh(db, "pets", &fresh, &problem));
        assert_same_beliefs(&followed, &fresh);
        knowledge_free(&fresh);
    }
    knowledge_free(&followed);
}

static int version_of(store *db)
{
    store_begin(db, STORE_READ);
    int version = sql_version(db);
    assert_ok(store_end(db, HUNCH_OK, &problem));
    return version;
}

static void migrations_run_all_or_none(void **state)
{
    store *db = ((scratch_store *)*state)->db;
    put(db, deck_from_csv(PETS));
    enum { ROOM = 64 };
    const char *scripts[ROOM] = {0};
    assert_true(SCHEMA.version + 2 <= ROOM);
    const schema later = {scripts, SCHEMA.version + 2};
    scripts[SCHEMA.version] = "CREATE TABLE note (text TEXT)";
    scripts[SCHEMA.version + 1] = "DROP TABLE missing";
    assert_refused(schema_upgrade(db, &later, &problem), HUNCH_STORAGE, "missing");
    assert_int_equal(version_of(db), SCHEMA.version);

    scripts[SCHEMA.version + 1] = "ALTER TABLE note ADD author TEXT";
    assert_ok(schema_upgrade(db, &later, &problem));
    assert_int_equal(version_of(db), later.version);
    assert_stored(db, PETS);
}

static void a_newer_built_in_deck_replaces_the_base_and_keeps_lessons(void **state)
{
    scratch_store *scratch = *state;
    hunch_deck *deck = deck_from_csv(PETS);
    store_begin(scratch->db, STORE_WRITE);
    assert_ok(store_end(
        scratch->db, base_write(scratch->db, "things", deck, NULL, "older", &problem), &problem));
    hunch_deck_free(deck);
    lesson_thing owl = {"owl", "owl"};
    assert_ok(lessons_save(scratch->db, &(lesson){"things", "1", "", 0, {&owl, 1}}, &problem));

    store_close(scratch->db);
    assert_ok(core_open_store(&scratch->db, scratch->path, &problem));
    assert_ok(knowledge_load_deck(&deck, scratch->db, "things", KNOWLEDGE_POOLED, &problem));
    assert_true(deck->thing_count >= 150);
    assert_int_equal(deck->things[deck_thing_by_key(deck, "owl")].games, 1);
    hunch_deck_free(deck);
}

static hunch_status put_piece(store *db, stored_game *known, const char *text, bool is_whole,
                              int64_t now)
{
    char piece[32];
    snprintf(piece, sizeof piece, "[\"%s\"]", text);
    store_begin(db, STORE_WRITE_OWN);
    const bool is_added = game_row_add_piece(db, known, piece, is_whole, now);
    return store_end(db, is_added ? HUNCH_OK : HUNCH_CONFLICT, &problem);
}

/* "" stands for no game. */
static void assert_pieces(store *db, stored_game *known, const char *expected)
{
    json_t *pieces = NULL;
    buffer text = {0};
    store_begin(db, STORE_READ);
    if (game_row_find(known, db))
        assert_ok(open_game_read_pieces(&pieces, known, db, &problem));
    assert_ok(store_end(db, HUNCH_OK, &problem));
    json_add_text(&text, pieces, JSON_TEXT_TIGHT);
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
    json_decref(pieces);
}

static void expire_games(store *db, int64_t oldest_alive)
{
    store_begin(db, STORE_WRITE);
    game_rows_expire(db, oldest_alive);
    assert_ok(store_end(db, HUNCH_OK, &problem));
}

static void a_game_is_its_pieces_since_the_last_whole_one(void **state)
{
    store *db = ((scratch_store *)*state)->db;
    stored_game writer = {"a"}, reader = {"a"};
    assert_ok(put_piece(db, &writer, "start", true, 0));
    assert_ok(put_piece(db, &writer, "move", false, 0));
    assert_pieces(db, &reader, "[[\"start\"],[\"move\"]]");

    assert_ok(put_piece(db, &writer, "move", false, 0));
    assert_ok(put_piece(db, &writer, "again", true, 0));
    assert_int_equal(put_piece(db, &reader, "stale", false, 0), HUNCH_CONFLICT);
    assert_pieces(db, &reader, "[[\"again\"]]");
    assert_int_equal(reader.revision, 4);
    assert_int_equal(reader.size, writer.size);
}

static void a_game_expires_as_a_whole_after_its_last_move(void **state)
{
    store *db = ((scratch_store *)*state)->db;
    stored_game writer = {"a"};
    assert_ok(put_piece(db, &writer, "start", true, 0));
    assert_ok(put_piece(db, &writer, "move", false, 10));
    expire_games(db, 10);
    assert_pieces(db, &writer, "[[\"start\"],[\"move\"]]");
    expire_games(db, 11);
    assert_pieces(db, &writer, "");
}

static void a_batch_keeps_all_but_its_failed_operations_and_shows_them_at_its_end(void **state)
{
    scratch_store *scratch = *state;
    store *db = scratch->db, *other;
    stored_game writer = {"a"};
    put(db, deck_from_csv(PETS));
    assert_ok(store_open(&other, scratch->path, &problem));

    store_begin_batch(db);
    assert_stored(db, PETS);
    assert_false(store_batch_has_written(db));
    assert_ok(put_piece(db, &writer, "start", true, 0));
    stored_game stale = writer;
    assert_ok(put_piece(db, &writer, "move", false, 0));
    assert_int_equal(put_piece(db, &stale, "stale", false, 0), HUNCH_CONFLICT);
    teach(db, "1", "owl", false, "Fly?", "yes");
    /* PostgreSQL commits each operation by itself. */
    assert_int_equal(store_batch_has_written(db), !store_is_remote(scratch->path));
    if (store_batch_has_written(db))
        assert_stored(other, PETS);
    assert_ok(store_end_batch(db, &problem));

    assert_stored(other, "name,Fly?,Purr?\nowl,2 of 2,no\ncat,no,yes\n");
    assert_pieces(other, &(stored_game){"a"}, "[[\"start\"],[\"move\"]]");
    store_begin(other, STORE_READ);
    assert_int_equal(sql_scalar(other, "SELECT count(*) FROM game_piece", NULL), 2);
    assert_ok(store_end(other, HUNCH_OK, &problem));
    store_close(other);
}

static void a_unit_that_fails_leaves_nothing_even_in_what_had_caught_up(void **state)
{
    store *db = ((scratch_store *)*state)->db;
    knowledge known = {.form = KNOWLEDGE_POOLED};
    put(db, deck_from_csv(PETS));
    for (int is_batched = 0; is_batched < 2; is_batched++) {
        if (is_batched)
            store_begin_batch(db);
        store_begin_unit(db);
        teach(db, "1", "bat", true, "Fly?", "yes");
        assert_ok(knowledge_refresh(db, "pets", &known, &problem));
        assert_int_equal(store_end_unit(db, HUNCH_CONFLICT, &problem), HUNCH_CONFLICT);
        teach(db, "2", "owl", false, "Fly?", "yes");
        assert_ok(store_end_batch(db, &problem));
        assert_ok(knowledge_refresh(db, "pets", &known, &problem));
        assert_deck_is(known.deck, "name,Fly?,Purr?\nowl,2 of 2,no\ncat,no,yes\n");
    }
    knowledge_free(&known);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        store_test(a_game_has_one_lesson_and_taking_it_back_is_exact),
        store_test(lessons_follow_their_things_into_a_new_base),
        store_test(catching_up_equals_loading_afresh),
        store_test(migrations_run_all_or_none),
        store_test(a_unit_that_fails_leaves_nothing_even_in_what_had_caught_up),
        store_test(a_newer_built_in_deck_replaces_the_base_and_keeps_lessons),
        store_test(a_game_is_its_pieces_since_the_last_whole_one),
        store_test(a_game_expires_as_a_whole_after_its_last_move),
        store_test(a_batch_keeps_all_but_its_failed_operations_and_shows_them_at_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
