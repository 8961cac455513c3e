#include "support.h"

#include "../../bench/monsters.h"
#include "guess/guesser.h"

static hunch_deck *monsters(size_t count, size_t statistics)
{
    hunch_deck *deck;
    assert_ok(monsters_deck(&deck, count, statistics, &problem));
    return deck;
}

/* The copy has neither the keys nor the headings of the original, which is freed. */
static hunch_deck *through_a_table(hunch_deck *deck)
{
    char *written;
    assert_ok(hunch_deck_write(&written, NULL, deck, HUNCH_DECK_CSV, &problem));
    hunch_deck_free(deck);
    deck = deck_from_csv(written);
    hunch_free(written);
    return deck;
}

static monster_games play(const hunch_deck *deck, const char *unknown_words)
{
    monster_games played;
    assert_ok(monsters_play(&played, deck, unknown_words, &problem));
    return played;
}

/* A letter for each question: capitals for numbers, and a dot for one that stands alone. */
static void assert_topics(const hunch_deck *deck, const char *expected)
{
    hunch_guesser *guesser;
    char found[32] = "";
    assert_ok(hunch_guesser_new(&guesser, deck, &problem));
    for (size_t question = 0; question < deck->question_count; question++) {
        const topic *about = topic_of(&guesser->topics, question);
        found[question] =
            (char)(about ? (about->is_number ? 'A' : 'a') + (about - guesser->topics.items) : '.');
    }
    assert_string_equal(found, expected);
    hunch_guesser_free(guesser);
}

static void a_column_is_one_topic_even_after_an_export(void **state)
{
    (void)state;
    hunch_deck *deck = deck_from_csv("name,hair,eyes,wings,horns,goals in 2020,depth,legs\n"
                                     "Ann,red,blue,yes,no,3,-2.5 m,2\n"
                                     "Bob,dark brown,blue,yes,no,10,-1 m,4\n"
                                     "Cy,red,grey,no,yes,25,0.75 m,4\n"
                                     "Di,white,grey,yes,yes,120,12 m,2\n");
    assert_topics(deck, "aaabb..CCCDDDE");
    deck = through_a_table(deck);
    assert_topics(deck, "aaabb..CCCDDDE");
    hunch_deck_free(deck);
}

static void a_player_without_numbers_is_asked_about_the_rest(void **state)
{
    (void)state;
    static const size_t sizes[][2] = {{60, 8}, {300, 6}, {300, 30}};
    for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
        hunch_deck *deck = monsters(sizes[i / 2][0], sizes[i / 2][1]);
        deck = i % 2 ? through_a_table(deck) : deck;
        const monster_games played = play(deck, "more than");
        assert_in_range(played.most_unknown, 1, 5);
        assert_true(played.won >= played.games * 95 / 100);
        assert_int_equal(play(deck, NULL).won, played.games);
        hunch_deck_free(deck);
    }
}

static void one_unknown_column_is_left_alone(void **state)
{
    (void)state;
    static const char *const columns[] = {"attack 2", "home"};
    hunch_deck *deck = through_a_table(monsters(300, 2));
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        const monster_games played = play(deck, columns[i]);
        assert_in_range(played.most_unknown, 1, 2);
        assert_true(played.won >= played.games * 95 / 100);
    }
    hunch_deck_free(deck);
}

static void with_nothing_else_to_ask_it_tries_five_numbers(void **state)
{
    (void)state;
    buffer table = {0};
    buffer_add_text(&table, "name,height,weight");
    for (int thing = 0; thing < 40; thing++)
        buffer_format(&table, "\nThing %d,%d,%d", thing, thing * 7 % 40, thing * 11 % 40);
    hunch_deck *deck = deck_from_csv(buffer_text(&table));
    assert_int_equal(play(deck, "more than").most_unknown, 5);
    hunch_deck_free(deck);
    buffer_free(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_column_is_one_topic_even_after_an_export),
        cmocka_unit_test(a_player_without_numbers_is_asked_about_the_rest),
        cmocka_unit_test(one_unknown_column_is_left_alone),
        cmocka_unit_test(with_nothing_else_to_ask_it_tries_five_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
