#include "support.h"

#include "deck/edit.h"
#include "deck/kinds.h"
#include "deck/names.h"
#include "deck/requirements.h"
#include "format/deck_json.h"

#include <stdio.h>

static size_t find(const hunch_deck *deck, const char *name)
{
    size_t thing;
    assert_ok(hunch_deck_find_thing(&thing, deck, name, &problem));
    return thing;
}

static void names_are_found_by_case_article_and_alias(void **state)
{
    (void)state;
    hunch_deck *deck = deck_from_csv("name,Big?\ngiraffe,y\nThe Hague,y\nbear,y\npear,n\n");
    deck_thing sofa = {.name = "sofa", .aliases = "couch\nsettee"};
    assert_ok(deck_add_thing(deck, &sofa, &problem));
    assert_int_equal(find(deck, " A  GIRAFFE"), 0);
    assert_int_equal(find(deck, "hague"), 1);
    assert_int_equal(find(deck, "the Settee"), 4);
    assert_int_equal(find(deck, "girafe"), HUNCH_NONE);

    deck_thing clash = {.name = "divan", .aliases = "Couch"};
    assert_refused(deck_add_thing(deck, &clash, &problem), HUNCH_CONFLICT, "Couch");
    assert_int_equal(find(deck, "divan"), HUNCH_NONE);
    hunch_deck_free(deck);
}

static void assert_reads_as(const char *table, const char *expected)
{
    hunch_deck *deck = deck_from_csv(table);
    assert_deck_is(deck, expected);
    hunch_deck_free(deck);
}

static void every_kind_of_cell_is_read(void **state)
{
    (void)state;
    assert_reads_as("name,A?,B?,C?,D?\r\n"
                    "a,YES,x,✓,True\r\n"
                    "b,N,0,false,unknown\r\n"
                    "c,Probably,sometimes,probably not,35%\r\n"
                    "d,2 of 3,1.8 of 2,0.05 of 2,80%\r\n",
                    "name,A?,B?,C?,D?\n"
                    "a,yes,yes,yes,yes\n"
                    "b,no,no,no,?\n"
                    "c,probably,maybe,probably not,35%\n"
                    "d,2 of 3,1.8 of 2,0.05 of 2,probably\n");
}

static void a_blank_is_no_only_among_yeses(void **state)
{
    (void)state;
    const char table[] = "name,A?,B?,C?\na,x,no,\nb,,,\n";
    assert_reads_as(table, "name,A?,B?,C?\na,yes,no,?\nb,no,?,?\n");
    hunch_deck *deck;
    assert_ok(
        hunch_deck_read(&deck, table, strlen(table), (const char *[]){"blank=no", NULL}, &problem));
    assert_deck_is(deck, "name,A?,B?,C?\na,yes,no,no\nb,no,no,no\n");
    hunch_deck_free(deck);
    assert_ok(hunch_deck_read(&deck, table, strlen(table), (const char *[]){"blank=unknown", NULL},
                              &problem));
    assert_deck_is(deck, "name,A?,B?,C?\na,yes,no,?\nb,?,?,?\n");
    hunch_deck_free(deck);
}

static void bare_headings_become_questions(void **state)
{
    (void)state;
    assert_reads_as("can_fly;Name;has fur;black_hair;is it big?\n1;owl;0;0;0",
                    "name,Can it fly?,Does it have fur?,Does it have black hair?,is it "
                    "big?\nowl,yes,no,no,no\n");
}

static void formulas_and_quotes_survive_a_round_trip(void **state)
{
    (void)state;
    const char table[] = "name,\"Red, or \"\"pink\"\"?\"\n'=1+1,yes\n''@home,no\n'tis,no\n";
    hunch_deck *deck = deck_from_csv(table);
    assert_string_equal(hunch_deck_thing_name(deck, 0), "=1+1");
    assert_string_equal(hunch_deck_thing_name(deck, 1), "'@home");
    assert_deck_is(deck, table);
    hunch_deck_free(deck);
}

static void errors_name_the_row_and_column(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"name,A?,B?\r\n\r\nowl,yes,perhaps\r\n", "row 3, column C (B?): \"perhaps\""},
        {"name,A?\nowl,4 of 3\n", "row 2, column B"},
        {"name,A?\nowl,yes\nox,101%\n", "row 3, column B"},
        {"name,A?\nowl,y\nOWL,n\n", "row 3, column A (name): the name \"OWL\" is used twice"},
        {"name,A?,a?\nowl,y,y\n", "row 1, column C"},
        {"name,A?\n,y\n", "row 2, column A (name): the name is empty"},
        {"name,A?\nowl,y,n\n", "row 2, column C: \"n\" is in a column with no heading"},
        {"name,A?\nowl,\"y\ncat,n\n", "row 2, column B: a quote opens"},
        {"owl,yes,no\ncat,no,no\n", "row 1, column B: \"yes\" is an answer"},
        {"name,A?\n", "no row for a thing"},
        {"", "empty"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hunch_deck *deck;
        if (hunch_deck_read(&deck, cases[i][0], strlen(cases[i][0]), NULL, &problem) == HUNCH_OK ||
            !strstr(problem.message, cases[i][1]))
            fail_msg("case %zu: %s", i, problem.message);
    }
}

static void a_table_beyond_the_limit_is_refused(void **state)
{
    (void)state;
    buffer table = {0};
    hunch_deck *deck;
    for (int i = 0; i <= HUNCH_MAX_QUESTIONS + 100; i++)
        buffer_format(&table, ",q%d", i);
    assert_refused(hunch_deck_read(&deck, table.bytes, table.size, NULL, &problem), HUNCH_TOO_LARGE,
                   "at most 20000 questions");
    buffer_free(&table);
}

static void broken_json_is_refused_with_its_line(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"{\"things\": [\n1,\n]}", "line 3: this is not valid JSON: expected a value"},
        {"{\"a\": 1,\n\"a\": 2}", "line 2: this is not valid JSON: a name is given twice"},
        {"{\"a\": \"\\ud83e\"}", "valid escape"},
        {"{\"a\": \"owl", "ends too soon"},
        {"{} {}", "text follows the end"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hunch_deck *deck;
        assert_ok(hunch_deck_new(&deck, &problem));
        assert_refused(deck_read_json(deck, NULL, cases[i][0], strlen(cases[i][0]), &problem),
                       HUNCH_INVALID, cases[i][1]);
        hunch_deck_free(deck);
    }
}

static void any_cells_survive_csv_and_json(void **state)
{
    (void)state;
    rng generator = {1};
    hunch_deck *deck = random_deck(&generator, 40, 30, 2);
    for (int i = 0; i < 1000; i++) {
        uint32_t answers = (uint32_t)rng_below(&generator, i % 2 ? 4 : 5000);
        cell value = {(uint32_t)rng_below(&generator, CELL_YES * answers + 1), answers};
        size_t thing = rng_below(&generator, 40);
        assert_ok(deck_set_cell(deck, thing, rng_below(&generator, 30), value, &problem));
    }
    char *csv;
    assert_ok(hunch_deck_write(&csv, NULL, deck, HUNCH_DECK_CSV, &problem));
    json_t *written = deck_to_json(deck);
    char *json = json_dumps(written, 0);
    json_decref(written);
    hunch_deck *from_csv = deck_from_csv(csv), *from_json = deck_from_csv(json);
    for (size_t question = 0; question < 30; question++) {
        const cell *cells = deck->questions[question].cells;
        assert_memory_equal(from_csv->questions[question].cells, cells, 40 * sizeof *cells);
        assert_memory_equal(from_json->questions[question].cells, cells, 40 * sizeof *cells);
    }
    free(csv);
    free(json);
    hunch_deck_free(from_csv);
    hunch_deck_free(from_json);
    hunch_deck_free(deck);
}

static void add_things(hunch_deck *deck, size_t count)
{
    static unsigned named;
    for (char name[24]; count > 0; count--) {
        snprintf(name, sizeof name, "added %u", named++);
        assert_ok(hunch_deck_add_thing(deck, name, &problem));
    }
}

enum { LONGEST_COLUMN = 1000 };

static void assert_column_is(const hunch_deck *deck, const cell *expected)
{
    cell copied[LONGEST_COLUMN];
    deck_get_column(copied, deck, 0);
    assert_memory_equal(copied, expected, deck->thing_count * sizeof *copied);
    size_t next = deck->thing_count;
    assert_int_equal(deck_next_known(deck, 0, next), next);
    for (size_t thing = deck->thing_count; thing-- > 0;) {
        const cell held = deck_cell(deck, thing, 0);
        assert_memory_equal(&held, &expected[thing], sizeof held);
        next = held.answers > 0 ? thing : next;
        assert_int_equal(deck_next_known(deck, 0, thing), next);
    }
}

static void a_column_holds_the_same_cells_in_either_form(void **state)
{
    (void)state;
    rng generator = {2};
    for (size_t trial = 0; trial < 30; trial++) {
        hunch_deck *deck = random_deck(&generator, 0, 1, 2);
        cell expected[LONGEST_COLUMN] = {0};
        add_things(deck, 3 + trial % 3 * 30);
        for (uint32_t step = 0; step < 100; step++) {
            const size_t thing = rng_below(&generator, deck->thing_count);
            const size_t action = rng_below(&generator, 20);
            if (action == 0 && deck->thing_count > 1) {
                assert_ok(deck_replace_thing(deck, thing, NULL, &problem));
                memmove(expected + thing, expected + thing + 1,
                        (LONGEST_COLUMN - thing - 1) * sizeof *expected);
            } else if (action == 1) {
                assert_ok(deck_set_column(deck, 0, expected, &problem));
            } else if (action == 2 && deck->thing_count < LONGEST_COLUMN / 2) {
                add_things(deck, rng_below(&generator, 10 * trial + 1));
            } else {
                expected[thing] = action < 8 ? (cell){0, 0} : (cell){step, 1};
                assert_ok(deck_set_cell(deck, thing, 0, expected[thing], &problem));
            }
            assert_column_is(deck, expected);
        }
        hunch_deck_free(deck);
    }
}

static void a_column_is_dense_only_while_much_of_it_is_known(void **state)
{
    (void)state;
    hunch_deck *deck = random_deck(&(rng){3}, 4, 1, 2);
    const deck_question *column = &deck->questions[0];
    assert_non_null(column->cells);
    add_things(deck, LONGEST_COLUMN - 4);
    assert_ok(hunch_deck_add_answer(deck, 900, 0, HUNCH_YES, &problem));
    assert_null(column->cells);
    for (size_t thing = 0; thing < LONGEST_COLUMN / 2; thing++)
        assert_ok(hunch_deck_add_answer(deck, thing, 0, HUNCH_NO, &problem));
    assert_non_null(column->cells);
    const cell few[LONGEST_COLUMN] = {[5] = {CELL_YES, 1}};
    assert_ok(deck_set_column(deck, 0, few, &problem));
    assert_null(column->cells);
    assert_column_is(deck, few);
    hunch_deck_free(deck);
}

static void a_copied_catalogue_has_all_but_the_cells(void **state)
{
    (void)state;
    hunch_deck *deck = deck_from_csv("name,Big?,Soft?\nThe Hague,y,n\nseat,n,y\n"), *copy;
    const deck_thing sofa = {.key = "k",
                             .name = "sofa",
                             .article = "a",
                             .aliases = "couch",
                             .emoji = "🛋",
                             .description = "Long.",
                             .picture = "sofa.png",
                             .popularity = 3,
                             .games = 4,
                             .is_grown_up = true,
                             .is_taught = true};
    assert_ok(deck_add_thing(deck, &sofa, &problem));
    assert_ok(deck_set_kind(deck, 2, 1, &problem));
    assert_ok(deck_add_requirement(deck, 1, (requirement){0, false}, &problem));
    assert_ok(deck_set_subject(deck, 1, "this seat", &problem));
    assert_ok(deck_set_made_from(deck, 1, "soft", &problem));
    assert_ok(deck_set_think_of(deck, "a thing", &problem));
    assert_ok(deck_set_language(deck, "fr", &problem));
    deck->turns = 7;
    deck->is_consensus = deck->questions[1].is_taught = deck->questions[1].is_grown_up = true;
    assert_ok(deck_copy_catalogue(&copy, deck, &problem));
    for (size_t question = 0; question < 2; question++) {
        assert_int_equal(deck_next_known(copy, question, 0), 3);
        assert_ok(deck_set_column(deck, question, (cell[3]){0}, &problem));
    }
    json_t *original = deck_to_json(deck);
    hunch_deck_free(deck);
    json_t *copied = deck_to_json(copy);
    assert_true(json_equal(original, copied));
    assert_true(copy->things[2].is_taught && copy->questions[1].is_taught);
    assert_int_equal(copy->things[2].games, 4);
    assert_int_equal(find(copy, "hague"), 0);
    assert_int_equal(find(copy, "couch"), 2);
    assert_int_equal(deck_thing_by_key(copy, "k"), 2);
    assert_refused(hunch_deck_add_question(copy, "SOFT?", &problem), HUNCH_CONFLICT, "twice");
    add_things(copy, 20);
    json_decref(original);
    json_decref(copied);
    hunch_deck_free(copy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_found_by_case_article_and_alias),
        cmocka_unit_test(every_kind_of_cell_is_read),
        cmocka_unit_test(a_blank_is_no_only_among_yeses),
        cmocka_unit_test(bare_headings_become_questions),
        cmocka_unit_test(formulas_and_quotes_survive_a_round_trip),
        cmocka_unit_test(errors_name_the_row_and_column),
        cmocka_unit_test(a_table_beyond_the_limit_is_refused),
        cmocka_unit_test(broken_json_is_refused_with_its_line),
        cmocka_unit_test(any_cells_survive_csv_and_json),
        cmocka_unit_test(a_column_holds_the_same_cells_in_either_form),
        cmocka_unit_test(a_column_is_dense_only_while_much_of_it_is_known),
        cmocka_unit_test(a_copied_catalogue_has_all_but_the_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
