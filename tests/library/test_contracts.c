/* What the public headers promise beyond the games' rules, through the shared library. */
#include <hunch/hunch.h>

#include <pthread.h>
#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

static hunch_error problem;

#define assert_fails(call, status, words)                                                          \
    do {                                                                                           \
        assert_int_equal(call, status);                                                            \
        if (!strstr(problem.message, words))                                                       \
            fail_msg("%s", problem.message);                                                       \
    } while (0)

static hunch_status read_text(hunch_deck **out, const char *text, const char *option)
{
    return hunch_deck_read(out, text, strlen(text), (const char *[]){option, NULL}, &problem);
}

static int open_pets(void **state)
{
    return (int)read_text((hunch_deck **)state,
                          "name,aliases,Can it fly?,Does it purr?,Does it swim?\n"
                          "owl,hooter,yes,no,no\ncat,,no,yes,no\nfish,,no,no,yes\ndog,,no,no,no\n",
                          NULL);
}

static int close_pets(void **state)
{
    hunch_deck_free(*state);
    return 0;
}

static void a_doubt_names_the_option_that_settles_it(void **state)
{
    (void)state;
    const char *twice = "name,Is it big?\nowl,no\nowl,yes\n";
    hunch_deck *deck = NULL;
    assert_fails(read_text(&deck, twice, NULL), HUNCH_INVALID, "or \"repeats=merge\" (make them");
    assert_fails(read_text(&deck, twice, "repeat=merge"), HUNCH_INVALID, " repeats= ");
    assert_fails(read_text(&deck, twice, "repeats=both"), HUNCH_INVALID, "keep or merge");
    assert_null(deck);
    assert_int_equal(read_text(&deck, twice, "repeats=merge"), HUNCH_OK);
    assert_int_equal(hunch_deck_thing_count(deck), 1);
    hunch_deck_free(deck);
}

static void json_keeps_what_was_learned_and_the_aliases(void **state)
{
    char *text;
    size_t size, found;
    hunch_deck *again;
    assert_int_equal(hunch_deck_add_answer(*state, 0, 2, HUNCH_YES, NULL), HUNCH_OK);
    assert_int_equal(hunch_deck_write(&text, &size, *state, HUNCH_DECK_JSON, NULL), HUNCH_OK);
    assert_int_equal(hunch_deck_read(&again, text, size, NULL, NULL), HUNCH_OK);
    hunch_free(text);
    assert_int_equal(hunch_deck_find_thing(&found, again, "a Hooter", NULL), HUNCH_OK);
    assert_int_equal(found, 0);
    assert_int_equal(hunch_deck_write(&text, NULL, again, HUNCH_DECK_CSV, NULL), HUNCH_OK);
    assert_non_null(strstr(text, "\nowl,yes,no,1 of 2\n"));
    hunch_free(text);
    hunch_deck_free(again);
}

static void a_deck_refuses_what_it_does_not_have(void **state)
{
    char *text = NULL;
    assert_null(hunch_deck_thing_name(*state, 4));
    assert_null(hunch_deck_question_text(*state, HUNCH_NONE));
    assert_fails(hunch_deck_add_answer(*state, 4, 0, HUNCH_NO, &problem), HUNCH_INVALID, "no cell");
    assert_fails(hunch_deck_add_answer(*state, 0, 3, HUNCH_NO, &problem), HUNCH_INVALID, "no cell");
    assert_fails(hunch_deck_add_answer(*state, 0, 0, 5, &problem), HUNCH_INVALID, "not an answer");
    assert_fails(hunch_deck_write(&text, NULL, *state, 2, &problem), HUNCH_INVALID, "format");
    assert_null(text);
}

static void a_board_refuses_what_it_does_not_have(void **state)
{
    hunch_board *board;
    hunch_solver *solver;
    hunch_duel_move move;
    assert_int_equal(hunch_board_new(&board, *state, 0, 0, NULL), HUNCH_OK);
    assert_int_equal(hunch_solver_new(&solver, board, NULL), HUNCH_OK);
    assert_int_equal(hunch_board_thing(board, 4), HUNCH_NONE);
    assert_int_equal(hunch_board_question(board, 3), HUNCH_NONE);
    assert_int_equal(hunch_board_yes(board, 3), 0);
    assert_fails(hunch_opponent_move(&move, 4, solver, 1, 1, 0, &problem), HUNCH_INVALID, "not an");
    assert_fails(hunch_opponent_move(&move, HUNCH_EASY, solver, 1 << 4, 1, 0, &problem),
                 HUNCH_INVALID, "from the board");
    hunch_solver_free(solver);
    hunch_board_free(board);
}

static void a_tree_refuses_what_it_does_not_have(void **state)
{
    (void)state;
    hunch_tree *tree;
    char *text;
    assert_int_equal(hunch_tree_new(&tree, "owl", NULL), HUNCH_OK);
    assert_fails(hunch_tree_write(&text, NULL, tree, 4, &problem), HUNCH_INVALID, "format");
    assert_fails(hunch_tree_draw(tree, 5, 1, NULL, NULL, &problem), HUNCH_INVALID, "style");
    assert_fails(hunch_tree_learn(tree, &(hunch_tree_lesson){"Y", "owl", "bat", "Fur?"}, &problem),
                 HUNCH_INVALID, "y and n");
    hunch_tree_free(tree);
}

typedef struct player {
    const hunch_guesser *guesser;
    uint64_t prompts; /* a hash of all that it was asked */
} player;

/* Says no to everything, in many rounds. */
static void *play_rounds(void *opaque)
{
    player *self = opaque;
    hunch_round *round;
    size_t index;
    for (uint64_t seed = 0; seed < 200; seed++) {
        if (hunch_round_new(&round, self->guesser, 20, seed, NULL) != HUNCH_OK)
            break;
        hunch_round_answer(round, 0, 5);
        for (hunch_prompt next; (next = hunch_round_next(round, &index)) != HUNCH_STUMPED;) {
            self->prompts = 31 * self->prompts + 2 * index + next;
            if (next == HUNCH_ASK)
                hunch_round_answer(round, index, HUNCH_NO);
            else
                hunch_round_reject(round, index);
        }
        hunch_round_free(round);
    }
    return NULL;
}

static void threads_share_a_guesser_whose_deck_has_grown(void **state)
{
    enum { THREADS = 4 };
    hunch_guesser *guesser;
    assert_int_equal(hunch_guesser_new(&guesser, *state, NULL), HUNCH_OK);
    player alone = {guesser}, together[THREADS];
    pthread_t threads[THREADS];
    play_rounds(&alone);
    assert_int_not_equal(alone.prompts, 0);
    for (char name[] = "a"; *name <= 'z'; ++*name) {
        assert_int_equal(hunch_deck_add_thing(*state, name, NULL), HUNCH_OK);
        assert_int_equal(hunch_deck_add_question(*state, name, NULL), HUNCH_OK);
    }
    for (size_t i = 0; i < THREADS; i++) {
        together[i] = (player){guesser};
        assert_int_equal(pthread_create(&threads[i], NULL, play_rounds, &together[i]), 0);
    }
    for (size_t i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
        assert_int_equal(together[i].prompts, alone.prompts);
    }
    hunch_guesser_free(guesser);
}

static void a_deck_tells_of_its_things_and_cells(void **state)
{
    hunch_deck *deck = *state;
    size_t thing, slip;
    assert_int_equal(hunch_deck_add_answer(deck, 0, 0, HUNCH_PROBABLY, &problem), HUNCH_OK);
    const hunch_cell flies = hunch_deck_cell(deck, 0, 0);
    assert_true(flies.answer == HUNCH_YES && flies.answers == 2 && flies.yeses == 1.8);
    assert_int_equal(hunch_deck_cell(deck, 0, 3).answers, 0);
    assert_string_equal(hunch_deck_thing_article(deck, 0), "an");
    assert_string_equal(hunch_deck_thing_emoji(deck, 0), "");
    assert_null(hunch_deck_thing_description(deck, 4));
    assert_int_equal(hunch_deck_set_kind(deck, 1, 3, &problem), HUNCH_OK);
    assert_int_equal(hunch_deck_thing_kind(deck, 1), 3);
    assert_fails(hunch_deck_set_kind(deck, 3, 1, &problem), HUNCH_INVALID, "kind");
    assert_fails(hunch_deck_set_kind(deck, 0, 4, &problem), HUNCH_INVALID, "no thing 4");
    assert_int_equal(hunch_deck_match_thing(&thing, &slip, deck, "My dogs!", &problem), HUNCH_OK);
    assert_true(thing == 3 && slip == HUNCH_NONE);
    assert_int_equal(hunch_deck_match_thing(&thing, &slip, deck, "hoooter", &problem), HUNCH_OK);
    assert_true(thing == HUNCH_NONE && slip == 0);
    assert_fails(hunch_deck_match_thing(&thing, NULL, deck, "?!", &problem), HUNCH_INVALID,
                 "letter");
}

static void a_key_has_its_figures(void **state)
{
    hunch_tree *key;
    hunch_key_figures figures;
    hunch_deck *empty;
    assert_int_equal(hunch_key_build(&key, &figures, *state, &problem), HUNCH_OK);
    assert_true(figures.is_proven && figures.mean_questions == 2.25 && figures.entropy_bound == 2);
    hunch_tree_free(key);
    assert_int_equal(hunch_deck_new(&empty, &problem), HUNCH_OK);
    assert_fails(hunch_key_build(&key, NULL, empty, &problem), HUNCH_INVALID, "no things");
    hunch_deck_free(empty);
}

static void typed_questions_are_answered(void **state)
{
    hunch_guesser *guesser;
    hunch_ask *ask;
    hunch_ask_reply reply;
    assert_int_equal(hunch_guesser_new(&guesser, *state, &problem), HUNCH_OK);
    assert_int_equal(hunch_ask_new(&ask, guesser, &problem), HUNCH_OK);
    assert_int_equal(hunch_ask_question(&reply, ask, 0, "does it fly", &problem), HUNCH_OK);
    assert_true(reply.is_understood && reply.answer == HUNCH_YES && reply.question == 0);
    assert_string_equal(reply.taken_for, "Can it fly?");
    assert_int_equal(hunch_ask_question(&reply, ask, 0, "is it a hooter", &problem), HUNCH_OK);
    assert_true(reply.is_right_guess);
    assert_int_equal(hunch_ask_question(&reply, ask, 0, "does it vote", &problem), HUNCH_OK);
    assert_false(reply.is_understood);
    assert_fails(hunch_ask_question(&reply, ask, 4, "big", &problem), HUNCH_INVALID, "no thing");
    hunch_ask_free(ask);
    assert_int_equal(hunch_deck_add_thing(*state, "emu", &problem), HUNCH_OK);
    assert_fails(hunch_ask_new(&ask, guesser, &problem), HUNCH_CONFLICT, "new guesser");
    hunch_guesser_free(guesser);
}

/* Plays a round about something that flies and swims, and gives its leader. */
static size_t play_duck(hunch_deck *deck, const char *taught)
{
    hunch_guesser *guesser;
    hunch_round *round;
    hunch_candidate leaders[2];
    assert_int_equal(hunch_guesser_new(&guesser, deck, &problem), HUNCH_OK);
    assert_int_equal(hunch_round_new(&round, guesser, 20, 1, &problem), HUNCH_OK);
    for (size_t question = 0; question < 3; question++)
        hunch_round_answer(round, question, question == 1 ? HUNCH_NO : HUNCH_YES);
    assert_int_equal(hunch_round_candidates(round, NULL, 0), 0);
    assert_int_equal(hunch_round_candidates(round, leaders, 2), 2);
    assert_true(leaders[0].chance == hunch_round_confidence(round) &&
                leaders[1].chance <= leaders[0].chance);
    hunch_round_close(round, 0);
    if (taught)
        assert_int_equal(hunch_deck_learn(NULL, deck, round, taught, NULL, &problem), HUNCH_OK);
    hunch_round_free(round);
    hunch_guesser_free(guesser);
    return leaders[0].thing;
}

static void a_lesson_is_learned_and_written_and_read_again(void **state)
{
    hunch_deck *again;
    char *text;
    play_duck(*state, "a duck");
    assert_int_equal(play_duck(*state, NULL), 4);
    assert_int_equal(hunch_deck_thing_kind(*state, 4), 0);
    assert_int_equal(hunch_deck_cell(*state, 4, 0).answers, 0);
    assert_int_equal(hunch_deck_write(&text, NULL, *state, HUNCH_DECK_JSON, &problem), HUNCH_OK);
    assert_int_equal(read_text(&again, text, NULL), HUNCH_OK);
    hunch_free(text);
    assert_string_equal(hunch_deck_thing_name(again, play_duck(again, NULL)), "duck");
    assert_int_equal(hunch_deck_add_thing(again, "emu", &problem), HUNCH_OK);
    assert_int_equal(play_duck(again, NULL), 4);
    assert_int_equal(hunch_deck_write(&text, NULL, again, HUNCH_DECK_CSV, &problem), HUNCH_OK);
    assert_non_null(strstr(text, "\nduck,yes,no,yes\nemu,?,?,?\n"));
    hunch_free(text);
    hunch_deck_free(again);
}

static void a_new_thing_gets_a_key_of_its_own(void **state)
{
    (void)state;
    static const char RENAMED[] =
        "{\"format\": \"hunch-deck\", \"version\": 1, \"questions\": [{\"text\": \"A?\"}, "
        "{\"text\": \"B?\"}, {\"text\": \"C?\"}], \"things\": [{\"key\": \"cat\", \"name\": "
        "\"tiger\", \"cells\": \"no,no,no\"}, {\"name\": \"cod\", \"cells\": \"no,yes,no\"}]}";
    hunch_deck *deck;
    assert_int_equal(read_text(&deck, RENAMED, NULL), HUNCH_OK);
    play_duck(deck, "cat");
    assert_string_equal(hunch_deck_thing_name(deck, 2), "cat");
    hunch_deck_free(deck);
}

#define pets_test(name) cmocka_unit_test_setup_teardown(name, open_pets, close_pets)

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_doubt_names_the_option_that_settles_it),
        pets_test(json_keeps_what_was_learned_and_the_aliases),
        pets_test(a_deck_refuses_what_it_does_not_have),
        pets_test(a_board_refuses_what_it_does_not_have),
        cmocka_unit_test(a_tree_refuses_what_it_does_not_have),
        pets_test(a_deck_tells_of_its_things_and_cells),
        pets_test(a_key_has_its_figures),
        pets_test(typed_questions_are_answered),
        pets_test(a_lesson_is_learned_and_written_and_read_again),
        cmocka_unit_test(a_new_thing_gets_a_key_of_its_own),
        pets_test(threads_share_a_guesser_whose_deck_has_grown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
