#include "support.h"

#include "deck/names.h"
#include "match/things.h"

static int make_deck(void **state)
{
    static const deck_thing things[] = {
        {.name = "banana", .article = "a"},
        {.name = "dog", .article = "a", .emoji = "🐶", .popularity = 500},
        {.name = "hot dog", .article = "a"},
        {.name = "dodo", .article = "a"},
        {.name = "donkey", .article = "a", .popularity = 20},
        {.name = "moon", .article = "the"},
        {.name = "strawberry"},
        {.name = "cookie"},
        {.name = "knife"},
        {.name = "mouse"},
        {.name = "glass"},
        {.name = "glasses", .article = ""},
        {.name = "scissors", .article = ""},
        {.name = "toothbrush"},
        {.name = "giraffe"},
        {.name = "cat"},
        {.name = "T. rex", .aliases = "trex"},
        {.name = "kangaroo", .aliases = "roo"},
        {.name = "piñata"},
        {.name = "mum", .aliases = "mom"},
        {.name = "tea", .article = ""},
        {.name = "juice", .article = ""},
        {.name = "cheese", .article = ""},
        {.name = "William"},
        {.name = "room 12"},
        {.name = "15"},
        {.name = "C"},
        {.name = "Donkey (the sidekick)", .description = "Shrek's talkative friend."},
        {.name = "Stitch (Disney)"},
        {.name = "?"},
    };
    hunch_deck *deck;
    assert_ok(hunch_deck_new(&deck, &problem));
    for (size_t i = 0; i < COUNT_OF(things); i++)
        assert_ok(deck_add_thing(deck, &things[i], &problem));
    *state = deck;
    return 0;
}

static int free_deck(void **state)
{
    hunch_deck_free(*state);
    return 0;
}

static const char *name_of(const hunch_deck *deck, size_t thing)
{
    return thing == HUNCH_NONE ? "" : deck->things[thing].name;
}

static void a_name_is_found_however_it_is_typed(void **state)
{
    static const char *const cases[][2] = {{"bananas", "banana"},
                                           {"Dogs", "dog"},
                                           {"dog?", "dog"},
                                           {"hot dog.", "hot dog"},
                                           {"“Hot-dogs!”", "hot dog"},
                                           {"hotdog", "hot dog"},
                                           {"the Moon", "moon"},
                                           {"it's a dog", "dog"},
                                           {"strawberries", "strawberry"},
                                           {"cookies", "cookie"},
                                           {"knives", "knife"},
                                           {"mice", "mouse"},
                                           {"glass", "glass"},
                                           {"glasses", "glasses"},
                                           {"scissor", "scissors"},
                                           {"t-rex", "T. rex"},
                                           {"pinata", "piñata"},
                                           {"my mom", "mum"},
                                           {"a cup of tea", "tea"},
                                           {"🐶", "dog"},
                                           {"?", "?"},
                                           {"Williams", ""},
                                           {"1.5", ""},
                                           {"C++", ""},
                                           {"my dog Rex", ""},
                                           {"cares", ""},
                                           {"stitch", "Stitch (Disney)"},
                                           {"donkey", "donkey"},
                                           {"Donkey from Shrek", "Donkey (the sidekick)"},
                                           {"donkey from Spain", ""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        size_t thing;
        assert_ok(match_thing(&thing, *state, cases[i][0], &problem));
        assert_string_equal(name_of(*state, thing), cases[i][1]);
    }
}

static void what_is_no_name_is_refused(void **state)
{
    static const char *const cases[] = {"???", "...", "\"\"", "- -", "it's ?!"};
    size_t thing;
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(match_thing(&thing, *state, cases[i], &problem), HUNCH_INVALID, "a letter");
}

static void only_a_likely_slip_is_offered(void **state)
{
    static const char *const cases[][2] = {{"toothbrsh", "toothbrush"},
                                           {"a girafe", "giraffe"},
                                           {"jiraffe", "giraffe"},
                                           {"dgo", "dog"},
                                           {"bannana", "banana"},
                                           {"Williams", "William"},
                                           {"tree", ""},
                                           {"poo", ""},
                                           {"cot", ""},
                                           {"monkey", ""},
                                           {"house", ""},
                                           {"room 13", ""},
                                           {"dog", ""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        typed_name name;
        assert_ok(match_read(&name, *state, cases[i][0], &problem));
        assert_string_equal(name_of(*state, match_slip(&name)), cases[i][1]);
        match_free(&name);
    }
}

static void completions_put_the_popular_first(void **state)
{
    static const char *const cases[][2] = {{"do", "dog,donkey,dodo,Donkey (the sidekick),hot dog,"},
                                           {"roo", "kangaroo,room 12,"},
                                           {"tre", ""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        typed_name name;
        size_t found[MOST_COMPLETIONS];
        buffer listed = {0};
        assert_ok(match_read(&name, *state, cases[i][0], &problem));
        for (size_t j = 0, count = match_completions(found, &name); j < count; j++)
            buffer_format(&listed, "%s,", name_of(*state, found[j]));
        assert_string_equal(buffer_text(&listed), cases[i][1]);
        buffer_free(&listed);
        match_free(&name);
    }
}

static void a_new_thing_gets_the_right_article(void **state)
{
    static const char *const cases[][3] = {{"okapi!", "an okapi"},
                                           {"An okapi", "an okapi"},
                                           {"my teacher", "my teacher"},
                                           {"plums", "plums"},
                                           {"walrus", "a walrus"},
                                           {"Bambi", "Bambi"},
                                           {"the Alps", "the Alps"},
                                           {"kindness", "kindness"},
                                           {"knitting", "knitting"},
                                           {"starling", "a starling"},
                                           {"bag of chips", "a bag of chips"},
                                           {"mango juice", "mango juice"},
                                           {"U.S.A.", "U.S.A."},
                                           {"gouda", "gouda", "cheese"},
                                           {"pug", "a pug", "dog"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        typed_name name;
        buffer phrase = {0};
        assert_ok(match_read(&name, *state, cases[i][0], &problem));
        const deck_thing thing =
            match_new_thing(&name, deck_thing_by_key(*state, cases[i][2] ? cases[i][2] : ""));
        thing_add_phrase(&phrase, &thing, "en");
        assert_string_equal(buffer_text(&phrase), cases[i][1]);
        buffer_free(&phrase);
        match_free(&name);
    }
}

static void languages_without_files_keep_their_accents_and_endings(void **state)
{
    size_t thing;
    assert_ok(deck_set_language(*state, "gl", &problem));
    assert_ok(match_thing(&thing, *state, "¿Piñata?", &problem));
    assert_string_equal(name_of(*state, thing), "piñata");
    assert_ok(match_thing(&thing, *state, "pinata", &problem));
    assert_int_equal(thing, HUNCH_NONE);
    assert_ok(match_thing(&thing, *state, "mice", &problem));
    assert_int_equal(thing, HUNCH_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_is_found_however_it_is_typed),
        cmocka_unit_test(what_is_no_name_is_refused),
        cmocka_unit_test(only_a_likely_slip_is_offered),
        cmocka_unit_test(completions_put_the_popular_first),
        cmocka_unit_test(a_new_thing_gets_the_right_article),
        cmocka_unit_test(languages_without_files_keep_their_accents_and_endings),
    };
    return cmocka_run_group_tests(tests, make_deck, free_deck);
}
