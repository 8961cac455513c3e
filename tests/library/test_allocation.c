/* Each scenario is run once for every allocation that it makes, with that one failing, and again
 * with all from that one on failing. A call that meets the failure must say so or get by, and is
 * then made again. The scenario must end as it does with no failure, and hold no memory. */
#include "failing_heap.h"

#include <hunch/hunch.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define PETS                                                                                       \
    "name,Can it fly?,Does it purr?,Does it swim?,Is it big?,kind_of\n"                            \
    "an owl,yes,no,no,no\ncat,no,yes,no,no\nfish,no,no,yes,no\nwhale,no,no,yes,yes\n"              \
    "giraffe,no,no,no,yes\ndog,no,no,no,no\npug,no,no,no,no,dog\nswan,yes,no,yes,yes\n"
#define TREE "Q:\nDoes it fly?\nA:\nowl\nQ:\nDoes it purr?\nA:\ncat\nA:\ndog\n"

static hunch_error problem;
static size_t spared, refusals;

/* What a scenario has seen, kept without allocating. */
static struct transcript {
    char text[1 << 14];
    size_t size;
} seen;

static bool see_bytes(const char *bytes, size_t size, void *unused)
{
    (void)unused;
    assert_true(size < sizeof seen.text - seen.size);
    memcpy(seen.text + seen.size, bytes, size);
    seen.text[seen.size += size] = '\0';
    return true;
}

static void see_number(size_t number)
{
    char digits[24];
    see_bytes(digits, (size_t)snprintf(digits, sizeof digits, "%zu ", number), NULL);
}

static void see_and_free(char *text)
{
    see_bytes(text, strlen(text), NULL);
    hunch_free(text);
}

static bool must_repeat(hunch_status status, hunch_status expected, size_t seen_before)
{
    if (heap_has_failed())
        heap_recover();
    if (status == expected)
        return false;
    if (status != HUNCH_NO_MEMORY || !heap_has_failed() || refusals++ > 0)
        fail_msg("allocation %zu: status %d: %s", spared, status, problem.message);
    assert_non_null(strstr(problem.message, "out of memory"));
    seen.size = seen_before;
    return true;
}

#define EXPECT(call, expected)                                                                     \
    for (const size_t before = seen.size; must_repeat(call, expected, before);)                    \
    continue
#define DO(call) EXPECT(call, HUNCH_OK)

static void fail_each_allocation(void (*scenario)(const void *), const void *input)
{
    static struct transcript unharmed;
    seen.size = 0;
    scenario(input);
    unharmed = seen;
    size_t all_refusals = 0;
    for (int for_good = 0; for_good < 2; for_good++) {
        for (spared = 0; spared == 0 || heap_has_failed(); spared++) {
            const long blocks = heap_blocks_in_use();
            seen.size = refusals = 0;
            heap_fail_after(spared, for_good);
            scenario(input);
            heap_recover();
            /* libzip 1.7 loses a block of its own when it cannot open a part. */
            const long leaked = heap_blocks_in_use() - blocks;
            if (leaked != 0 && !(leaked == 1 && heap_has_failed_in("libzip")))
                fail_msg("allocation %zu: %ld blocks leaked", spared, leaked);
            if (strcmp(seen.text, unharmed.text) != 0)
                fail_msg("allocation %zu:\n%s\nin place of\n%s", spared, seen.text, unharmed.text);
            all_refusals += refusals;
        }
    }
    print_message("%zu allocations\n", spared - 1);
    assert_true(all_refusals >= spared);
}

typedef struct file {
    const char *bytes;
    size_t size;
    const char *options[3];
    hunch_status status;
} file;
#define TEXT(text) text, sizeof(text) - 1

static void read_and_write_deck(const void *input)
{
    const file *read = input;
    hunch_deck *deck = NULL;
    char *text;
    EXPECT(hunch_deck_read(&deck, read->bytes, read->size, read->options, &problem), read->status);
    see_number(deck != NULL);
    for (hunch_deck_format format = HUNCH_DECK_JSON; deck && format <= HUNCH_DECK_CSV; format++) {
        DO(hunch_deck_write(&text, NULL, deck, format, &problem));
        see_and_free(text);
    }
    hunch_deck_free(deck);
}

static void reading_texts(void **state)
{
    (void)state;
    static const file files[] = {
        {TEXT("Our pets\nname,aliases,description,glasses,colour,legs\nowl,hooter,wise,x,brown,2\n"
              "cat,,,,black,4\ncat,,,x,brown,4\n"),
         {"repeats=keep"}},
        {TEXT("nombre;gafas\nI\xf1igo;s\xed\nAna;no\n"), {"language=es"}},
        {TEXT("id,pet_name,latin,Type 1,Type 2,colour,life\n7,owl,Strix,air,,\"red, tan\",1-3\n"
              "9,ox,Bos,land,air,red,2-9\n")},
        {TEXT("name,legs\nrow[a],2[1]\nrow[b],4\n")},
        {TEXT("name,legs\nowl,2\nox,4\n"), {"footnotes=no"}, HUNCH_INVALID},
        {TEXT("nombre,Pelo,,Ojos,\n,negro,color,negro,azul\nAl,si,a,no,si\nBo,no,b,si,no\n")},
        {TEXT("{\"questions\": [{\"id\": 1, \"text\": \"Big?\"}], \"all\": {"
              "\"owl\": {\"1\": 0, \"eats\": [\"mice\"]}, \"ox\": {\"1\": 1, \"hair\": {\"red\": "
              "1}}}}")},
        {TEXT("{\"name\": \"owl\", \"legs\": 2}\n{\"name\": \"ox\", \"legs\": 4}\n")},
        {TEXT("[[\"name\", \"legs\"], [\"owl\", 2], [\"ox\", 4]]")},
        {TEXT(TREE)},
        {TEXT("{\"format\": \"hunch-deck\", \"version\": 1, \"lessons\": [],"
              "\"questions\": [{\"text\": \"Does it come out after dark?\"}], \"things\": ["
              "{\"name\": \"owl\", \"aliases\": [\"hooter\"], \"cells\": \"2 of 3\"}]}")},
        {TEXT("{\"format\": \"hunch-deck\", \"version\": 2,"
              "\"questions\": [{\"text\": \"A?\"}, {\"text\": \"B?\"}],"
              "\"things\": [{\"name\": \"owl\", \"cells\": \"no*2\"}], \"lessons\": ["
              "{\"answers\": [{\"key\": \"owl\", \"answers\": [\"2y,1pn\", {}]}]}]}")},
        {TEXT("{\"format\": \"hunch-deck\", \"version\": 2, \"questions\": [{\"text\": \"A?\"}],"
              "\"things\": [{\"name\": \"owl\", \"cells\": \"no\"}], \"lessons\": ["
              "{\"answers\": [{\"key\": \"owl\", \"answers\": [\"1y,2n\"]}]}]}"),
         .status = HUNCH_INVALID},
        {TEXT("name,kind_of,popularity,Is it big?\npug,dog,2.5,no\ndog,,9,maybe\n")},
        {TEXT("{\"format\": \"hunch-deck\", \"version\": 1, \"think_of\": \"a pet\", "
              "\"consensus\": true,"
              "\"questions\": [{\"text\": \"A?\", \"requires\": {\"b\": \"no\"}}, {\"text\": "
              "\"B?\"}],"
              "\"things\": [{\"name\": \"pug\", \"kind_of\": \"dog\", \"cells\": \"yes,no\"},"
              "{\"name\": \"dog\", \"popularity\": 9, \"cells\": \"no,no\"}]}")},
        {TEXT("name,Is it big?\nowl,no\nowl,yes\n"), .status = HUNCH_INVALID},
    };
    for (const file *each = files; each < files + sizeof files / sizeof *files; each++)
        fail_each_allocation(read_and_write_deck, each);
}

static void reading_a_workbook(void **state)
{
    static char bytes[1 << 16];
    FILE *stream = fopen(*state, "rb");
    assert_non_null(stream);
    const file workbook = {bytes, fread(bytes, 1, sizeof bytes, stream)};
    fclose(stream);
    fail_each_allocation(read_and_write_deck, &workbook);
}

static void build_deck(const void *unused)
{
    (void)unused;
    hunch_deck *deck;
    char name[16], *text;
    size_t found;
    DO(hunch_deck_new(&deck, &problem));
    DO(hunch_deck_add_question(deck, "Is it odd?", &problem));
    for (size_t thing = 0; thing < 20; thing++) {
        snprintf(name, sizeof name, "the %zu", thing);
        DO(hunch_deck_add_thing(deck, name, &problem));
        DO(hunch_deck_add_answer(deck, thing, 0, thing % 2 ? HUNCH_YES : HUNCH_NO, &problem));
    }
    EXPECT(hunch_deck_add_thing(deck, "THE 3", &problem), HUNCH_CONFLICT);
    DO(hunch_deck_find_thing(&found, deck, "7", &problem));
    see_number(found);
    DO(hunch_deck_write(&text, NULL, deck, HUNCH_DECK_CSV, &problem));
    see_and_free(text);
    hunch_deck_free(deck);
}

static void building_a_deck(void **state)
{
    (void)state;
    fail_each_allocation(build_deck, NULL);
}

static void guess(const void *deck)
{
    hunch_guesser *guesser;
    hunch_round *round;
    size_t index;
    DO(hunch_guesser_new(&guesser, deck, &problem));
    DO(hunch_round_new(&round, guesser, 20, 1, &problem));
    for (hunch_prompt next; (next = hunch_round_next(round, &index)) != HUNCH_STUMPED;) {
        see_number(index);
        if (next == HUNCH_ASK)
            hunch_round_answer(round, index, HUNCH_NO);
        else
            hunch_round_reject(round, index);
    }
    hunch_round_free(round);
    hunch_guesser_free(guesser);
}

static void put_a_question(const void *ask)
{
    hunch_ask_reply reply;
    DO(hunch_ask_question(&reply, ask, 3, "is it big", &problem));
    see_bytes(reply.taken_for, strlen(reply.taken_for), NULL);
    see_number(reply.answer);
}

static void prepare_to_be_asked(const void *guesser)
{
    hunch_ask *ask;
    DO(hunch_ask_new(&ask, guesser, &problem));
    put_a_question(ask);
    hunch_ask_free(ask);
}

/* Hunch has no words of Dutch, which takes another way. */
static void asking(void **state)
{
    (void)state;
    static const char *const languages[][2] = {{"language=nl"}, {"language=en"}};
    for (size_t i = 0; i < sizeof languages / sizeof *languages; i++) {
        hunch_deck *deck;
        hunch_guesser *guesser;
        hunch_ask *ask;
        assert_int_equal(hunch_deck_read(&deck, TEXT(PETS), languages[i], NULL), HUNCH_OK);
        assert_int_equal(hunch_guesser_new(&guesser, deck, NULL), HUNCH_OK);
        fail_each_allocation(prepare_to_be_asked, guesser);
        assert_int_equal(hunch_ask_new(&ask, guesser, NULL), HUNCH_OK);
        fail_each_allocation(put_a_question, ask);
        hunch_ask_free(ask);
        hunch_guesser_free(guesser);
        hunch_deck_free(deck);
    }
}

static void match_and_build_a_key(const void *deck)
{
    hunch_tree *key;
    size_t thing, slip;
    char *text;
    DO(hunch_deck_match_thing(&thing, &slip, deck, "the whales", &problem));
    see_number(thing);
    DO(hunch_key_build(&key, NULL, deck, &problem));
    DO(hunch_tree_write(&text, NULL, key, HUNCH_TREE_ONE_LINE, &problem));
    see_and_free(text);
    hunch_tree_free(key);
}

static void learn(const void *player)
{
    hunch_deck *deck;
    hunch_guesser *guesser;
    hunch_round *round;
    char *text;
    DO(hunch_deck_read(&deck, TEXT(PETS), NULL, &problem));
    DO(hunch_deck_set_kind(deck, 3, 2, &problem));
    DO(hunch_guesser_new(&guesser, deck, &problem));
    DO(hunch_round_new(&round, guesser, 20, 1, &problem));
    hunch_round_answer(round, 3, HUNCH_YES);
    hunch_round_close(round, 5);
    DO(hunch_deck_learn(NULL, deck, round, "a mastiff", player, &problem));
    DO(hunch_deck_learn(NULL, deck, round, "mastiffs", NULL, &problem));
    hunch_round_free(round);
    hunch_guesser_free(guesser);
    DO(hunch_deck_write(&text, NULL, deck, HUNCH_DECK_JSON, &problem));
    hunch_deck_free(deck);
    DO(hunch_deck_read(&deck, text, strlen(text), NULL, &problem));
    see_and_free(text);
    guess(deck);
    DO(hunch_deck_write(&text, NULL, deck, HUNCH_DECK_CSV, &problem));
    see_and_free(text);
    hunch_deck_free(deck);
}

static void learning(void **state)
{
    (void)state;
    fail_each_allocation(learn, "Ana");
}

static void duel(const void *deck)
{
    for (size_t faces = 0; faces <= 6; faces += 6) {
        hunch_board *board;
        hunch_solver *solver;
        hunch_duel_move move;
        unsigned wins;
        DO(hunch_board_new(&board, deck, faces, 1, &problem));
        DO(hunch_solver_new(&solver, board, &problem));
        const hunch_faces all = hunch_board_faces(board);
        if (faces == 0) {
            DO(hunch_solver_wins(&wins, solver, all, all, &problem));
            see_number(wins);
        }
        DO(hunch_opponent_move(&move, HUNCH_PERFECT, solver, all, all, 1, &problem));
        see_number(move.index);
        hunch_solver_free(solver);
        hunch_board_free(board);
    }
}

static void playing_on_a_deck(void **state)
{
    (void)state;
    hunch_deck *deck;
    assert_int_equal(hunch_deck_read(&deck, TEXT(PETS), NULL, NULL), HUNCH_OK);
    fail_each_allocation(guess, deck);
    fail_each_allocation(duel, deck);
    fail_each_allocation(match_and_build_a_key, deck);
    hunch_deck_free(deck);
}

static void grow_tree(const void *input)
{
    hunch_tree *tree;
    char *text;
    const hunch_tree_lesson lesson = {input ? "y" : "", "owl", "bat", "Has it fur?", true};
    DO(input ? hunch_tree_read(&tree, input, strlen(input), &problem)
             : hunch_tree_new(&tree, "owl", &problem));
    DO(hunch_tree_learn(tree, &lesson, &problem));
    DO(hunch_tree_write(&text, NULL, tree, HUNCH_TREE_ONE_LINE, &problem));
    see_and_free(text);
    for (hunch_tree_style style = HUNCH_TREE_SIDEWAYS; style <= HUNCH_TREE_KEY; style++)
        DO(hunch_tree_draw(tree, style, SIZE_MAX, see_bytes, NULL, &problem));
    hunch_tree_free(tree);
}

static void growing_a_tree(void **state)
{
    (void)state;
    fail_each_allocation(grow_tree, NULL);
    fail_each_allocation(grow_tree, TREE);
}

static void read_tree(const void *input)
{
    const file *read = input;
    hunch_tree *tree = NULL;
    char *text;
    EXPECT(hunch_tree_read(&tree, read->bytes, read->size, &problem), read->status);
    if (tree) {
        DO(hunch_tree_write(&text, NULL, tree, HUNCH_TREE_ONE_LINE, &problem));
        see_and_free(text);
    }
    hunch_tree_free(tree);
}

static void reading_other_programs_trees(void **state)
{
    (void)state;
    static const file files[] = {
        {TEXT(
            "{\"root\": {\"q\": \"Big?\", \"yes\": 747, \"no\": {\"Red?\": [\"ant\", \"bee\"]}}}")},
        {TEXT(
            "[{\"id\": 1, \"text\": \"Big?\", \"children\": [2, 3]}, [2, \"ox\"], [3, \"ant\"]]")},
        {TEXT("id,text,yes,no\n1,Big?,ox,2\n2,Red?,ant,bee\n")},
        {TEXT("id,parent,text\n1,,Big?\n2,1,ox\n3,1,ant\n")},
        {TEXT("0,Big?\n00,\"ox\"\n01,ant\n")},
        {TEXT("Big?\n  yes: ox\n  no: ant\n")},
        {TEXT("Q: Big?\n  yes: ox\n  no: ant\n")},
        {TEXT("id,text,yes,no\n1,Big?,2,1\n2,ox,,\n"), .status = HUNCH_INVALID},
    };
    for (const file *each = files; each < files + sizeof files / sizeof *files; each++) {
        fail_each_allocation(read_tree, each);
        fail_each_allocation(read_and_write_deck, each);
    }
}

/* Beyond 100 levels, JSON is held in parts. */
static void reading_a_deep_tree(void **state)
{
    (void)state;
    enum { DEPTH = 110 };
    static char text[DEPTH * sizeof "[\"A?\",\"b\",]" + sizeof "\"c\""];
    char *end = text;
    for (int level = 0; level < DEPTH; level++)
        end = stpcpy(end, "[\"A?\",\"b\",");
    end = stpcpy(end, "\"c\"");
    memset(end, ']', DEPTH);
    fail_each_allocation(read_tree, &(file){text, strlen(text)});
}

static int recover(void **state)
{
    (void)state;
    heap_fail_after(0, false);
    heap_recover();
    return 0;
}

int main(void)
{
    /* libzip converts dates, and without this glibc allocates its time zone anew for each. */
    setenv("TZ", "UTC0", 1);
    static char xlsx[] = FIXTURES "/merged.xlsx", ods[] = FIXTURES "/merged.ods";
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(building_a_deck, recover),
        cmocka_unit_test_teardown(playing_on_a_deck, recover),
        cmocka_unit_test_teardown(asking, recover),
        cmocka_unit_test_teardown(learning, recover),
        cmocka_unit_test_teardown(growing_a_tree, recover),
        cmocka_unit_test_teardown(reading_other_programs_trees, recover),
        cmocka_unit_test_teardown(reading_a_deep_tree, recover),
        cmocka_unit_test_teardown(reading_texts, recover),
        cmocka_unit_test_prestate_setup_teardown(reading_a_workbook, NULL, recover, xlsx),
        cmocka_unit_test_prestate_setup_teardown(reading_a_workbook, NULL, recover, ods),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
