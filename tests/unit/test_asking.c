/* What typed questions are taken for, on small decks of the tests' own. */
#include "support.h"

#include "ask/meaning.h"
#include "ask/understand.h"
#include "deck/names.h"

static const char PETS[] = "name,kind_of,aliases,popularity,Is it an animal?,Is it big?,Can it "
                           "fly?,Does it have wings?,Does it live in the water?,"
                           "Do people eat it?,Is it orange?,Is it sharp or pointy?,Is it made of "
                           "metal?,Is its coat red?,Does it eat fish?\n"
                           "dog,,hound,50,yes,no,no,no,no,no,no,no,no,maybe,no\n"
                           "poodle,dog,,5,yes,no,no,no,no,no,no,no,no,no,no\n"
                           "horse,,,20,yes,yes,no,no,no,probably not,no,no,no,yes,no\n"
                           "duck,,,20,yes,no,yes,yes,yes,yes,no,no,no,no,probably\n"
                           "orange,,,10,no,no,no,no,no,yes,yes,no,no,no,no\n"
                           "hot dog,,,10,no,no,no,no,no,yes,no,no,no,no,no\n"
                           "can,,tin,2,no,no,no,no,no,no,,yes,yes,no,no\n";

typedef struct table {
    hunch_deck *deck;
    hunch_guesser *guesser;
    lexicon *known;
} table;

static table lay(const char *csv, const char *language_tag, const char *phrasebook)
{
    table made = {deck_from_csv(csv)};
    assert_ok(deck_set_language(made.deck, language_tag, &problem));
    assert_ok(deck_set_phrasebook(made.deck, phrasebook, &problem));
    assert_ok(hunch_guesser_new(&made.guesser, made.deck, &problem));
    assert_ok(lexicon_new(&made.known, made.deck, &problem));
    return made;
}

static void clear(table *laid)
{
    lexicon_free(laid->known);
    hunch_guesser_free(laid->guesser);
    hunch_deck_free(laid->deck);
}

/* Which borrowed wording was matched is beside the point. */
static void put_in_own_words(claim *said, const lexicon *known)
{
    bool is_opposite;
    const size_t question = meaning_question(&is_opposite, &(meaning){{*said}, 1}, known);
    if (question == HUNCH_NONE)
        return;
    *said = meaning_of_question(known, question).claims[0];
    said->is_negated = is_opposite;
}

/* Each case is what is typed, and what it is taken for: after a - if the other way round, or "" for
 * nothing. */
static void assert_taken(const table *laid, const char *const (*cases)[2], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        understanding read;
        buffer text = {0}, shown = {0};
        assert_ok(understand(&read, laid->known, cases[i][0], &problem));
        for (size_t n = 0; !read.doubt && !laid->deck->phrasebook && n < read.asked.count; n++)
            put_in_own_words(&read.asked.claims[n], laid->known);
        const bool is_reversed = !read.doubt && meaning_add_text(&text, &read.asked, laid->known);
        buffer_format(&shown, "%s%s", is_reversed ? "-" : "", buffer_text(&text));
        if (strcmp(buffer_text(&shown), cases[i][1]) != 0)
            fail_msg("\"%s\" was taken for \"%s\"", cases[i][0], buffer_text(&shown));
        buffer_free(&text);
        buffer_free(&shown);
    }
}

static verdict verdict_on(const table *laid, const char *thing, const char *typed)
{
    understanding read;
    assert_ok(understand(&read, laid->known, typed, &problem));
    if (read.doubt)
        fail_msg("\"%s\" was not understood", typed);
    return oracle_answer(&(oracle){laid->known, laid->guesser}, &read.asked,
                         deck_thing_by_name(laid->deck, thing));
}

static void assert_answer(const table *laid, const char *thing, const char *typed,
                          hunch_answer expected)
{
    const hunch_answer given = verdict_on(laid, thing, typed).answer;
    if (given != expected)
        fail_msg("\"%s\" got %d for the %s, and not %d", typed, given, thing, expected);
}

static void a_deck_is_understood_by_its_own_words(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"CAN IT FLY", "Can it fly?"},
        {"does she fly??", "Can it fly?"},
        {"animal?", "Is it an animal?"},
        {"is it some kind of anmial", "Is it an animal?"},
        {"has it got wings", "Does it have wings?"},
        {"is it winged", "Does it have wings?"},
        {"would you find it in water", "Does it live in the water?"},
        {"is it something you can eat", "Do people eat it?"},
        {"is it large", "Is it big?"},
        {"is it small", "-Is it big?"},
        {"is it not small", "Is it big?"},
        {"it doesn't fly?", "-Can it fly?"},
        {"isn't it an animal", "Is it an animal?"},
        {"is it pointy", "Is it sharp or pointy?"},
        {"is it metal", "Is it made of metal?"},
        {"does it have a red coat", "Is its coat red?"},
        {"is it orange", "Is it orange?"},
        {"is it an animal that flies", "Is it an animal, and can it fly?"},
        {"is it a big animal", "Is it big, and is it an animal?"}};
    table laid = lay(PETS, "en", NULL);
    assert_taken(&laid, cases, COUNT_OF(cases));
    clear(&laid);
}

static void another_question_is_not_answered(void **state)
{
    (void)state;
    static const char *const cases[][2] = {{"does it eat people", ""},
                                           {"does it eat", ""},
                                           {"does it have wings and like to sing", ""},
                                           {"is it in an animal", ""},
                                           {"does it come from an animal", ""},
                                           {"does it have big wings", ""},
                                           {"can you fly it", ""},
                                           {"is it a dog bed", ""},
                                           {"does it chase dogs", ""},
                                           {"is it a fish", ""},
                                           {"is it", ""},
                                           {"???", ""},
                                           {"what color is it", ""},
                                           {"is it big or orange", ""}};
    table laid = lay(PETS, "en", NULL);
    assert_taken(&laid, cases, COUNT_OF(cases));
    clear(&laid);
}

#define ASSERT_TAKEN(csv, phrasebook, ...)                                                         \
    do {                                                                                           \
        static const char *const cases[][2] = {__VA_ARGS__};                                       \
        table own = lay(csv, "en", phrasebook);                                                    \
        assert_taken(&own, cases, COUNT_OF(cases));                                                \
        clear(&own);                                                                               \
    } while (0)

static const char FACES[] =
    "name,Does it have earrings?,Does it have a moustache?,Does it have a necklace?,Does it have "
    "spots?,Does it have rings?,Is it dead?,Is it a mechanic?\n"
    "Ana,yes,no,yes,no,yes,no,yes\nBo,no,yes,no,yes,no,yes,no\n";

static void slips_are_forgiven_but_other_words_are_not(void **state)
{
    (void)state;
    ASSERT_TAKEN(FACES, "gone | unused\n", {"mustash", "Does it have a moustache?"},
                 {"a necklace?", "Does it have a necklace?"},
                 {"earings?", "Does it have earrings?"},
                 {"has it a neckless", "Does it have a necklace?"}, {"does it have a spout", ""},
                 {"does it have rungs", ""}, {"is it deadly", ""}, {"is it mechanical", ""});
    ASSERT_TAKEN(PETS, NULL, {"is it orinj", "Is it orange?"},
                 {"is it a aminal", "Is it an animal?"}, {"is it part of an animal", ""});
}

static void harmless_words_are_left_out(void **state)
{
    (void)state;
    ASSERT_TAKEN(PETS, NULL, {"i wonder if it can fly", "Can it fly?"},
                 {"it is an animal, right?", "Is it an animal?"},
                 {"is it big like a horse", "Is it big?"}, {"is it big (a horse is)", "Is it big?"},
                 {"is it an animal rather than a plant", "Is it an animal?"},
                 {"can it fly easily", "Can it fly?"}, {"is it a big object", "Is it big?"},
                 {"does it fly like a duck", ""}, {"does it only eat fish", ""},
                 {"is it a dog thing", ""}, {"is it orange related", ""});
}

static void who_does_what_is_kept(void **state)
{
    (void)state;
    ASSERT_TAKEN(PETS, NULL, {"is it a thing u can eat", "Do people eat it?"},
                 {"can a person eat it", "Do people eat it?"}, {"is it eaten", "Do people eat it?"},
                 {"people can fly it?", ""}, {"is it flown", ""}, {"do you eat with it", ""});
    ASSERT_TAKEN(FACES, "gone | unused\n", {"is she wearing earrings", "Does it have earrings?"},
                 {"do you wear a necklace", "Does it have a necklace?"},
                 {"do you wear it with earrings", ""},
                 {"she is without earrings?", "-Does it have earrings?"});
    ASSERT_TAKEN("name,Is it easy to find?,Does it have a long tail?\ncat,yes,yes\nyeti,no,no\n",
                 NULL, {"is it easy to keep", ""},
                 {"is its tail long", "Does it have a long tail?"});
}

static void a_not_reaches_only_its_own_part(void **state)
{
    (void)state;
    ASSERT_TAKEN(PETS, "can_it_fly | is it an animal that can fly; is it a big bird\n",
                 {"is it an animal that cannot fly",
                  "Is it an animal, and is the answer to “Can it fly?” no?"},
                 {"is it not a big animal", ""}, {"is it a small bird", ""},
                 {"the coat is not red?", "-Is its coat red?"});
}

static void claims_are_summed_but_choices_are_not(void **state)
{
    (void)state;
    ASSERT_TAKEN(
        PETS, NULL,
        {"is it big, orange and sharp", "Is it big, and is it orange, and is it sharp or pointy?"},
        {"is it a dog or a hound", "Is it a dog?"}, {"is it big or large", "Is it big?"},
        {"is it big or small", ""}, {"is it an animal or a horse", ""});

    table laid = lay("name,Does it have fur or feathers?\ndog,yes\ncod,no\n", "en", NULL);
    understanding read;
    buffer shown = {0};
    assert_ok(understand(&read, laid.known, "does it have feathers", &problem));
    meaning_add_text(&shown, &read.asked, laid.known);
    assert_string_equal(buffer_text(&shown), "Does it have fur or feathers?");
    buffer_free(&shown);
    clear(&laid);
    ASSERT_TAKEN(
        "name,Can it fly or swim?,Can it fly?,Can it swim?\ncod,yes,no,yes\nant,no,no,no\n", NULL,
        {"can it swim and fly", "Can it swim, and can it fly?"});
}

static void numbers_keep_their_signs_and_their_thousands(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"1.000", "1000"},     {"1,000", "1000"},
        {"100.000", "100000"}, {"1.234.567", "1234567"},
        {"1,200.5", "1200.5"}, {"1.200,5", "1200.5"},
        {"1.125", "1.125"},    {"0,250", "0.250"},
        {"1,5", "1.5"},        {".5", "0.5"},
        {"-.5", "-0.5"},       {"−44", "-44"},
    };
    word_list words;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_true(word_list_read(&words, cases[i][0], strlen(cases[i][0])));
        assert_int_equal(words.count, 1);
        assert_string_equal(words.spellings[0], cases[i][1]);
    }
    assert_true(word_list_read(&words, "3-5", 3));
    assert_string_equal(words.spellings[1], "5");

    table laid =
        lay("name,warmth\na,-44\nb,-5\nc,3\nd,5\ne,22\nf,50\ng,1500\nh,2500\n", "en", NULL);
    assert_answer(&laid, "e", "is its warmth more than 44", HUNCH_NO);
    assert_answer(&laid, "e", "is its warmth more than -44", HUNCH_YES);
    assert_answer(&laid, "b", "is its warmth 5", HUNCH_NO);
    assert_answer(&laid, "b", "is its warmth -5", HUNCH_YES);
    assert_answer(&laid, "g", "is its warmth more than 1,400", HUNCH_YES);
    clear(&laid);
}

static void a_table_is_asked_by_its_headings(void **state)
{
    (void)state;
    static const char ZOO[] =
        "name,legs,type,diet\ncod,0,fish,worms\nhen,2,bird,seeds\ncat,4,mammal,meat\n"
        "dog,4,mammal,meat\nant,6,insect,seeds\nbee,6,insect,nectar\n";
    static const char *const yeses[] = {"does it have legs", "four legs",
                                        "is it 4-legged",    "has it got at least 4 legs",
                                        "more than 3 legs",  "does it have at most four legs",
                                        "is it a mammal",    "does it eat meat"};
    static const char *const noes[] = {"does it have no legs", "does it have two legs",
                                       "less than 4 legs", "at most 2 legs", "is it a bird"};
    table laid = lay(ZOO, "en", NULL);
    for (size_t i = 0; i < COUNT_OF(yeses); i++)
        assert_answer(&laid, "cat", yeses[i], HUNCH_YES);
    for (size_t i = 0; i < COUNT_OF(noes); i++)
        assert_answer(&laid, "cat", noes[i], HUNCH_NO);
    clear(&laid);
    ASSERT_TAKEN(ZOO, NULL, {"is it a worm", ""}, {"does it have 8 legs", ""});
    ASSERT_TAKEN("name,diet\nbat,insects\ncow,grass\n", NULL, {"is it an insect", ""},
                 {"does it eat insects", "Is its diet insects?"});
}

static void near_questions_are_really_near(void **state)
{
    (void)state;
    understanding read;
    table laid = lay("name,kind_of,Does it chase animals?,Does it have a long thin "
                     "tail?\nanimal,,no,no\nmouse,animal,no,yes\n",
                     "en", NULL);
    assert_ok(understand(&read, laid.known, "would it hunt and chase down a long ball", &problem));
    assert_int_equal(read.near_count, 0);
    assert_ok(understand(&read, laid.known, "does it chase mice", &problem));
    assert_int_equal(read.doubt, PUZZLED_BY_WORDS);
    assert_int_equal(read.near_count, 1);
    assert_ptr_equal(read.near->claims->phrase, meaning_of_question(laid.known, 0).claims->phrase);
    clear(&laid);
}

static void a_choice_is_offered_as_its_halves(void **state)
{
    (void)state;
    understanding read;
    bool is_opposite;
    table laid = lay(PETS, "en", NULL);
    assert_ok(understand(&read, laid.known, "is it a horse or a duck", &problem));
    assert_int_equal(read.doubt, PUZZLED_BY_CHOICE);
    assert_int_equal(read.near_count, 2);
    assert_int_equal(read.near[1].guess, deck_thing_by_name(laid.deck, "duck"));
    assert_ok(understand(&read, laid.known, "does it have enormous wings", &problem));
    assert_int_equal(read.doubt, PUZZLED_BY_WORDS);
    assert_string_equal(
        laid.deck->questions[meaning_question(&is_opposite, read.near, laid.known)].text,
        "Does it have wings?");
    clear(&laid);
}

static void names_are_guesses_and_kinds(void **state)
{
    (void)state;
    static const char *const cases[][2] = {{"is it an orange", "Is it an orange?"},
                                           {"hotdogs!", "Is it a hot dog?"},
                                           {"is it a can", "Is it a can?"},
                                           {"are you thinking of a hound", "Is it a dog?"},
                                           {"is it a poodel", "Is it a poodle?"}};
    table laid = lay(PETS, "en", NULL);
    assert_taken(&laid, cases, COUNT_OF(cases));
    assert_answer(&laid, "poodle", "is it a type of dog", HUNCH_YES);
    assert_answer(&laid, "dog", "is it a poodle", HUNCH_NO);
    assert_answer(&laid, "dog", "is it not a horse", HUNCH_YES);
    assert_true(verdict_on(&laid, "can", "is it orange").is_unknown);
    assert_false(verdict_on(&laid, "dog", "is its coat red").is_unknown);
    clear(&laid);
}

static void letters_are_those_of_the_name(void **state)
{
    (void)state;
    static const char *const yeses[] = {"does it start with d",
                                        "does its name begin with a D?",
                                        "starts with the letter d",
                                        "is the first letter d",
                                        "does it start with du",
                                        "does it start with a consonant",
                                        "does it end in k",
                                        "does it start with a letter between a and m",
                                        "does it start with b-e",
                                        "does it start with b or d",
                                        "does it start with a-m",
                                        "is the first letter before e",
                                        "is it one word",
                                        "is it a four letter word",
                                        "does the name have at least 4 letters"};
    static const char *const noes[] = {"does it start with a",
                                       "does it start with an e",
                                       "does it start with a vowel",
                                       "does it start with do",
                                       "does it end with d",
                                       "does it start with c or e",
                                       "does it not start with d",
                                       "is the first letter after d",
                                       "does it have more than 4 letters",
                                       "two words?"};
    table laid = lay(PETS, "en", NULL);
    for (size_t i = 0; i < COUNT_OF(yeses); i++)
        assert_answer(&laid, "duck", yeses[i], HUNCH_YES);
    for (size_t i = 0; i < COUNT_OF(noes); i++)
        assert_answer(&laid, "duck", noes[i], HUNCH_NO);
    assert_answer(&laid, "duck", "does it start with a, d", HUNCH_YES);
    clear(&laid);
    ASSERT_TAKEN(PETS, NULL, {"starts with d", "Does its name start with D?"},
                 {"does it start with a to m", "Does its name start with A–M?"},
                 {"does it start with a, c", "Does its name start with A/C?"},
                 {"does it end in k or b", "Does its name end with B/K?"},
                 {"does it start with a letter before a", ""});
}

static void sizes_come_from_the_phrasebook_or_the_questions(void **state)
{
    (void)state;
    table laid = lay(PETS, "en", NULL);
    assert_answer(&laid, "horse", "bigger than a dog", HUNCH_YES);
    assert_answer(&laid, "horse", "is it smaller than ducks", HUNCH_NO);
    assert_answer(&laid, "duck", "bigger than a dog", HUNCH_UNKNOWN);
    clear(&laid);

    laid = lay(
        PETS, "en",
        "=80 20000 | dog\n=240 5e5 | horse; unicorn\n=45 1500 | duck\n=8 150 | orange; +my fist\n");
    assert_answer(&laid, "duck", "bigger than a dog", HUNCH_NO);
    assert_answer(&laid, "poodle", "is it larger than the average duck", HUNCH_YES);
    assert_answer(&laid, "dog", "is it bigger than a dog", HUNCH_NO);
    assert_answer(&laid, "orange", "is it about the size of my fist", HUNCH_YES);
    assert_answer(&laid, "dog", "does it weigh more than 10 pounds", HUNCH_YES);
    assert_answer(&laid, "duck", "is it over 6ft tall", HUNCH_NO);
    assert_answer(&laid, "duck", "would it fit inside a horse", HUNCH_YES);
    assert_true(verdict_on(&laid, "can", "bigger than a dog").is_unknown);
    clear(&laid);
    ASSERT_TAKEN(PETS, "=8 150 | orange; +my fist\n",
                 {"bigger than my fist", "Is it bigger than my fist?"},
                 {"heavier than 2 kg", "Is it heavier than 2 kg?"});
}

static void wordings_have_formulas(void **state)
{
    (void)state;
    table laid = lay("name,Wings?,Fins?,Fur?\nbat,yes,no,yes\nowl,yes,no,no\ncod,no,yes,no\ncat,no,"
                     "no,probably\n",
                     "en",
                     "wings -fur | is it a bird\nwings / fins / gone | is it at home off the "
                     "ground\n-fur | is it bald\ngone | is it lost\n@cat / @gone | does it purr\n");
    assert_answer(&laid, "owl", "bird?", HUNCH_YES);
    assert_answer(&laid, "bat", "is it a bird", HUNCH_NO);
    assert_answer(&laid, "cod", "is it at home off the ground", HUNCH_YES);
    assert_answer(&laid, "cat", "can it purr", HUNCH_YES);
    assert_answer(&laid, "bat", "can it purr", HUNCH_NO);
    assert_answer(&laid, "cat", "is it bald", HUNCH_PROBABLY_NOT);
    assert_taken(&laid, (const char *const[][2]){{"is it lost", ""}}, 1);
    clear(&laid);

    buffer text = {0};
    assert_refused(phrasebook_add_line(&text, "wings", &problem), HUNCH_INVALID,
                   "no line of a phrasebook");
    assert_refused(phrasebook_add_line(&text, "=big | owl", &problem), HUNCH_INVALID,
                   "no line of a phrasebook");
    assert_refused(phrasebook_add_line(&text, "fur | a\x1b[31m", &problem), HUNCH_INVALID,
                   "control");
    buffer_free(&text);
}

static void a_board_borrows_the_wordings_of_common_traits(void **state)
{
    (void)state;
    table laid = lay("name,male,hat,bald,bear\nAna,no,yes,no,no\nBo,yes,no,yes,yes\n", "en", NULL);
    assert_answer(&laid, "ana", "is she bareheaded", HUNCH_NO);
    assert_answer(&laid, "ana", "has she got any hair", HUNCH_YES);
    assert_answer(&laid, "bo", "is it a gentleman", HUNCH_YES);
    assert_answer(&laid, "bo", "is it one of the women", HUNCH_NO);
    assert_taken(&laid, (const char *const[][2]){{"does he have hair on his chin", ""}}, 1);
    clear(&laid);
}

static void other_languages_go_by_their_own_small_words(void **state)
{
    (void)state;
    static const char *const spanish[][2] = {{"tiene lentes", "¿Lleva gafas?"},
                                             {"es un hombre", "-¿Es una mujer?"},
                                             {"tiene barba", ""}};
    table laid = lay("name,¿Lleva gafas?,¿Es una mujer?\nAna,yes,yes\nLuis,no,no\n", "es", NULL);
    assert_taken(&laid, spanish, COUNT_OF(spanish));
    clear(&laid);
    static const char *const greek[][2] = {{"εχει γυαλια", "Έχει γυαλιά?"}, {"έχει καπέλο", ""}};
    laid = lay("name,Έχει γυαλιά?\nΆννα,yes\nΝίκος,no\n", "el", NULL);
    assert_taken(&laid, greek, COUNT_OF(greek));
    clear(&laid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_deck_is_understood_by_its_own_words),
        cmocka_unit_test(another_question_is_not_answered),
        cmocka_unit_test(slips_are_forgiven_but_other_words_are_not),
        cmocka_unit_test(harmless_words_are_left_out),
        cmocka_unit_test(who_does_what_is_kept),
        cmocka_unit_test(a_not_reaches_only_its_own_part),
        cmocka_unit_test(claims_are_summed_but_choices_are_not),
        cmocka_unit_test(numbers_keep_their_signs_and_their_thousands),
        cmocka_unit_test(a_table_is_asked_by_its_headings),
        cmocka_unit_test(near_questions_are_really_near),
        cmocka_unit_test(a_choice_is_offered_as_its_halves),
        cmocka_unit_test(names_are_guesses_and_kinds),
        cmocka_unit_test(letters_are_those_of_the_name),
        cmocka_unit_test(sizes_come_from_the_phrasebook_or_the_questions),
        cmocka_unit_test(wordings_have_formulas),
        cmocka_unit_test(a_board_borrows_the_wordings_of_common_traits),
        cmocka_unit_test(other_languages_go_by_their_own_small_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
