#include "support.h"

#include "core/deck_list.h"
#include "core/lessons.h"
#include "core/review.h"
#include "core/transfer.h"
#include "core/workshop.h"
#include "store/sql/sql.h"
#include "json/values.h"

#include <stdio.h>

static const char *const TABLES[] = {"name,Fly?\nowl,yes\ncat,no\n",
                                     "name,Big?,Fly?\nowl,no,yes\nemu,yes,no\nyak,yes,no\n"};

static void put(core *app, const char *table)
{
    hunch_deck *deck = deck_from_csv(table);
    assert_ok(deck_import(app, &LOCAL_OWNER, &(import_target){"pets", true, ""},
                          &(importer){.deck = deck}, &problem));
    hunch_deck_free(deck);
}

static void teach(core *app, const char *game, const char *thing, const char *question)
{
    lesson_answer given = {question, question, HUNCH_YES, .is_taught = true};
    lesson_thing subject = {thing, thing, .is_taught = strcmp(thing, "owl") != 0, .answers = &given,
                            .answer_count = 1};
    assert_ok(lessons_save(app->db, &(lesson){"pets", game, game, 0, {&subject, 1}}, &problem));
}

static void assert_listed(core *app, size_t things, size_t questions)
{
    size_t index;
    json_t *decks, *deck, *pets = NULL;
    assert_ok(deck_list(&decks, app, &(actor){.role = ACTOR_PLAYER}, NULL, &problem));
    json_array_foreach (decks, index, deck)
        pets = field_is(deck, "name", "pets") ? deck : pets;
    assert_int_equal(field_number(pets, "things"), things);
    assert_int_equal(field_number(pets, "questions"), questions);
    json_decref(decks);
}

/* The edit may well be refused, for a thing that the deck has already or has not. */
static void try_edit(core *app, const char *kind, const char *thing)
{
    json_t *edits = json_pack("[{s:s, s:s, s:s}]", "edit", kind, "thing", thing, "name", thing);
    workshop_edit(NULL, app, &LOCAL_OWNER, "pets", edits, "", &problem);
    json_decref(edits);
}

static void sizes_are_those_of_the_loaded_deck_after_any_change(void **state)
{
    static const char *const things[] = {"owl", "cat", "emu", "an emu", "yak", "elk"};
    static const char *const questions[] = {"Fly?", "Big?", "BIG?", "Shy?"};
    static const char *const edits[] = {"add_thing", "change_thing", "remove_thing"};
    core app = {.db = ((scratch_store *)*state)->db};
    rng generator = {1};
    put(&app, TABLES[0]);
    for (int step = 0; step < 200; step++) {
        char game[24];
        snprintf(game, sizeof game, "%zu", rng_below(&generator, 6));
        const char *thing = things[rng_below(&generator, COUNT_OF(things))];
        const size_t roll = rng_below(&generator, 12);
        if (roll < COUNT_OF(edits))
            try_edit(&app, edits[roll], thing);
        else if (roll == 3)
            put(&app, TABLES[step % 2]);
        else if (roll <= 6)
            assert_ok(review_judge(
                &(int64_t){0}, &app, &LOCAL_OWNER,
                &(lesson_filter){.player = game, .status = roll == 4 ? "live" : "withdrawn"},
                roll == 4 ? LESSON_WITHDRAWN : LESSON_LIVE, &problem));
        else
            teach(&app, game, thing, questions[rng_below(&generator, COUNT_OF(questions))]);

        hunch_deck *deck;
        assert_ok(knowledge_load_deck(&deck, app.db, "pets", KNOWLEDGE_CATALOGUE, &problem));
        assert_listed(&app, deck->thing_count, deck->question_count);
        hunch_deck_free(deck);
    }
}

static void a_deck_is_not_read_again_until_it_may_have_grown(void **state)
{
    core app = {.db = ((scratch_store *)*state)->db};
    put(&app, TABLES[0]);
    teach(&app, "first", "emu", "Shy?");
    assert_listed(&app, 3, 2);

    /* From here on, whatever reads a deck's things fails. */
    store_begin(app.db, STORE_WRITE);
    sql_run(app.db, "UPDATE base_thing SET popularity = 'damaged'", NULL);
    assert_ok(store_end(app.db, HUNCH_OK, &problem));
    teach(&app, "second", "emu", "Shy?");
    teach(&app, "third", "owl", "Shy?");
    assert_listed(&app, 3, 2);

    json_t *decks;
    teach(&app, "fourth", "yak", "Shy?");
    assert_refused(deck_list(&decks, &app, &LOCAL_OWNER, NULL, &problem), HUNCH_STORAGE,
                   "popularity");
}

static void a_list_needs_no_lock(void **state)
{
    const scratch_store *scratch = *state;
    core app = {.db = scratch->db};
    store *other;
    put(&app, TABLES[0]);
    assert_ok(store_open_again(&other, scratch->path, &problem));
    store_begin(other, STORE_WRITE);
    assert_listed(&app, 2, 1);
    assert_false(store_was_locked(app.db));
    assert_ok(store_end(other, HUNCH_OK, &problem));
    store_close(other);
}

static void a_size_from_before_a_teaching_is_not_kept(void **state)
{
    core app = {.db = ((scratch_store *)*state)->db};
    deck_row before;
    put(&app, TABLES[0]);
    store_begin(app.db, STORE_READ);
    assert_true(deck_row_find(&before, app.db, "pets"));
    assert_ok(store_end(app.db, HUNCH_OK, &problem));
    teach(&app, "first", "emu", "Shy?");
    store_begin(app.db, STORE_WRITE);
    deck_size_keep(app.db, before.id, before.revision, (deck_size){2, 1});
    assert_ok(store_end(app.db, HUNCH_OK, &problem));
    assert_listed(&app, 3, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        store_test(sizes_are_those_of_the_loaded_deck_after_any_change),
        store_test(a_deck_is_not_read_again_until_it_may_have_grown),
        store_test(a_list_needs_no_lock),
        store_test(a_size_from_before_a_teaching_is_not_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
