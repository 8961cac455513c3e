/* Guessers that are forked or read from prepared parts, against those that are loaded afresh. */
#include "support.h"

#include "base/packing.h"
#include "guess/prepared.h"
#include "guess/recall.h"
#include "guess/round.h"

#include <pthread.h>
#include <stdio.h>

enum { THINGS = 301, QUESTIONS = 70, LEAVES = 1101, MOST_THINGS = LEAVES + 40, CHECKSUM = 8 };

/* Cells of every sort, a few kinds, and columns that are mostly unknown. */
static hunch_deck *mixed_deck(size_t things, size_t questions)
{
    static const cell ODD[] = {{0, 0}, {20, 1}, {50, 1}, {80, 1}, {200, 3}, {100, 7}};
    rng generator = {7};
    hunch_deck *deck = random_deck(&generator, things, questions, 5);
    for (size_t question = 0; question < questions; question++) {
        for (size_t thing = 0; thing < things; thing++) {
            const size_t lot = rng_below(&generator, 40);
            if (lot < COUNT_OF(ODD) || question % 9 == 8)
                deck->questions[question].cells[thing] = ODD[lot < COUNT_OF(ODD) ? lot : 0];
        }
    }
    for (size_t thing = 10; thing < things; thing += 7)
        assert_ok(deck_set_kind(deck, thing, thing % 10, &problem));
    return deck;
}

/* Gives the things from `first` up to `end` a tree of questions, and returns the next question. */
static size_t split(hunch_deck *deck, size_t question, size_t first, size_t end, rng *generator)
{
    if (end - first < 2)
        return question;
    const size_t middle = first + 1 + rng_below(generator, end - first - 1);
    for (size_t thing = 0; thing < deck->thing_count; thing++)
        deck->questions[question].cells[thing] =
            (cell){thing >= first && thing < middle ? CELL_YES : 0, thing >= first && thing < end};
    return split(deck, split(deck, question + 1, first, middle, generator), middle, end, generator);
}

static hunch_deck *tree_deck(void)
{
    rng generator = {8};
    hunch_deck *deck = random_deck(&generator, LEAVES, LEAVES - 1, 2);
    split(deck, 0, 0, LEAVES, &generator);
    return deck;
}

static hunch_guesser *guesser_of(const hunch_deck *deck)
{
    hunch_guesser *guesser;
    assert_ok(hunch_guesser_new(&guesser, deck, &problem));
    return guesser;
}

static uint64_t signature_of_games(const hunch_guesser *guesser)
{
    double seen[5][20][2] = {0};
    for (size_t game = 0; game < COUNT_OF(seen); game++) {
        hunch_round *round;
        if (hunch_round_new(&round, guesser, 20, game, NULL) != HUNCH_OK)
            return 0;
        for (size_t turn = 0, index; turn < 20; turn++) {
            if (hunch_round_next(round, &index) == HUNCH_ASK)
                hunch_round_answer(round, index, guesser_answer(guesser, 50 * game, index));
            else
                hunch_round_reject(round, index);
            seen[game][turn][0] = (double)index;
            seen[game][turn][1] = hunch_round_confidence(round);
        }
        hunch_round_free(round);
    }
    return hash_bytes(seen, sizeof seen);
}

static void assert_same(const hunch_guesser *a, const hunch_guesser *b)
{
    assert_int_equal(a->thing_count, b->thing_count);
    assert_int_equal(a->question_count, b->question_count);
    assert_memory_equal(a->priors, b->priors, a->thing_count * sizeof *a->priors);
    for (size_t question = 0; question < a->question_count; question++) {
        const size_t block = question / SKETCH_WIDTH;
        for (size_t thing = 0; thing < a->thing_count; thing++)
            assert_int_equal(column_belief(&a->columns[question], thing),
                             column_belief(&b->columns[question], thing));
        if (a->sketch[block].rows && b->sketch[block].rows)
            assert_memory_equal(a->sketch[block].rows, b->sketch[block].rows,
                                a->thing_count * sizeof(sketch_row));
    }
    assert_int_equal(signature_of_games(a), signature_of_games(b));
}

static void teach_things(hunch_deck *deck, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        char name[32];
        snprintf(name, sizeof name, "taught %zu", deck->thing_count);
        assert_ok(deck_add_thing(deck, &(deck_thing){.name = name}, &problem));
    }
}

/* Each `age` has other lessons, and 0 has none. */
static void load_column(hunch_guesser *guesser, size_t question, size_t age)
{
    cell base[MOST_THINGS], lessons[MOST_THINGS] = {0};
    rng generator = rng_stream(age, question);
    for (size_t i = 0; i < 20 * age; i++)
        lessons[rng_below(&generator, guesser->deck->thing_count)] =
            (cell){i % 2 ? CELL_YES : 0, 1};
    deck_get_column(base, guesser->deck, question);
    assert_ok(guesser_load_column(guesser, question, base, lessons, &problem));
}

static void catch_up(hunch_guesser *guesser, size_t age)
{
    for (size_t question = 1; question < guesser->deck->question_count; question += 3)
        load_column(guesser, question, age);
    assert_ok(guesser_prepare(guesser, &problem));
}

static void *play_then_free(void *guesser)
{
    const uint64_t first = signature_of_games(guesser);
    bool is_steady = true;
    for (int i = 0; i < 10; i++)
        is_steady = is_steady && signature_of_games(guesser) == first;
    hunch_guesser_free(guesser);
    return is_steady ? &problem : NULL;
}

static void forks_catch_up_while_their_parents_are_played(void **state)
{
    (void)state;
    enum { AGES = 4 };
    hunch_deck *decks[AGES] = {mixed_deck(THINGS, QUESTIONS)};
    hunch_guesser *latest = guesser_of(decks[0]);
    for (size_t age = 1; age < AGES; age++) {
        hunch_deck *deck = decks[age] = mixed_deck(THINGS, QUESTIONS);
        hunch_guesser *fresh = guesser_of(deck), *parent = latest;
        teach_things(deck, 12 * age);
        assert_ok(deck_add_question(deck, NULL, "Is it new?", &problem));
        assert_ok(guesser_fork(&latest, parent, deck, &problem));
        pthread_t player;
        assert_int_equal(pthread_create(&player, NULL, play_then_free, parent), 0);
        catch_up(latest, age);
        void *is_steady;
        pthread_join(player, &is_steady);
        assert_non_null(is_steady);
        catch_up(fresh, age);
        assert_same(latest, fresh);
        hunch_guesser_free(fresh);
    }
    hunch_round *round;
    assert_ok(hunch_round_new(&round, latest, 20, 1, &problem));
    for (size_t age = 0; age < AGES; age++)
        hunch_deck_free(decks[age]);
    hunch_guesser_free(latest);
    assert_in_range(round_size(round), THINGS * sizeof(by_style), 100 * THINGS);
    hunch_round_free(round);
}

static void a_fork_copies_only_what_changes(void **state)
{
    (void)state;
    hunch_deck *deck = mixed_deck(THINGS, QUESTIONS);
    hunch_guesser *parent = guesser_of(deck), *untouched = guesser_of(deck), *fork;
    assert_ok(guesser_fork(&fork, parent, deck, &problem));
    load_column(fork, 0, 0);
    load_column(fork, SKETCH_WIDTH, 2);
    uint32_t games[THINGS] = {[5] = 9};
    assert_ok(guesser_prepare_with(fork, games, &problem));
    for (size_t question = 0; question < QUESTIONS; question++)
        assert_int_equal(fork->columns[question].beliefs != parent->columns[question].beliefs,
                         question == SKETCH_WIDTH);
    assert_ptr_equal(fork->sketch[0].rows, parent->sketch[0].rows);
    assert_in_range(guesser_size(fork), 2 * THINGS * QUESTIONS, 10 * THINGS * QUESTIONS);
    assert_same(parent, untouched);

    deck->things[5].games = 9;
    load_column(untouched, SKETCH_WIDTH, 2);
    assert_ok(guesser_prepare(untouched, &problem));
    assert_same(fork, untouched);
    hunch_guesser_free(fork);
    hunch_guesser_free(parent);
    hunch_guesser_free(untouched);
    hunch_deck_free(deck);
}

/* Reads the parts of `from`, with `last` in place of its last one unless that is NULL. */
static hunch_status read_parts(hunch_guesser **out, const hunch_deck *deck, const tuning *tuned,
                               const hunch_guesser *from, const buffer *last)
{
    assert_ok(guesser_create(out, deck, tuned, &problem));
    hunch_status status = HUNCH_OK;
    for (size_t part = 0, count = prepared_part_count(from); part < count && status == HUNCH_OK;
         part++) {
        buffer bytes = {0};
        prepared_write_part(&bytes, from, part);
        assert_in_range(bytes.size, 1, 257 << 10);
        const buffer *given = last && part + 1 == count ? last : &bytes;
        status = prepared_read_part(*out, part, given->bytes, given->size, &problem);
        buffer_free(&bytes);
    }
    if (status != HUNCH_OK)
        hunch_guesser_free(*out);
    return status == HUNCH_OK ? guesser_prepare(*out, &problem) : status;
}

static void prepared_parts_give_the_same_guesser(void **state)
{
    (void)state;
    static const size_t SIZES[][2] = {{THINGS, QUESTIONS}, {THINGS - 1, 600}, {7400, 3}};
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        hunch_deck *deck = mixed_deck(SIZES[i][0], SIZES[i][1]);
        hunch_guesser *fresh = guesser_of(deck), *read;
        assert_ok(read_parts(&read, deck, &USUAL_TUNING, fresh, NULL));
        assert_same(read, fresh);
        if (deck->thing_count <= THINGS) {
            teach_things(deck, 3);
            catch_up(fresh, 1);
            catch_up(read, 1);
            assert_same(read, fresh);
        }
        hunch_guesser_free(fresh);
        hunch_guesser_free(read);
        hunch_deck_free(deck);
    }
}

static size_t count_without_grades(const hunch_guesser *guesser)
{
    size_t count = 0;
    for (size_t question = 0; question < guesser->base.question_count; question++)
        count += !guesser->base.questions[question].grades;
    return count;
}

static void *catch_up_twice(void *guesser)
{
    catch_up(guesser, 3);
    catch_up(guesser, 1);
    return NULL;
}

static void deferred_grades_are_those_of_the_base_after_any_lessons(void **state)
{
    (void)state;
    rng generator = {9};
    hunch_deck *deck = random_deck(&generator, THINGS, QUESTIONS, 5);
    hunch_guesser *fresh = guesser_of(deck), *read, *fork;
    assert_ok(read_parts(&read, deck, &USUAL_TUNING, fresh, NULL));
    assert_int_equal(count_without_grades(read), QUESTIONS);
    assert_int_equal(guesser_size(read), guesser_size(fresh));
    load_column(read, 1, 5);
    assert_int_equal(count_without_grades(read), QUESTIONS - 1 - RELATED);

    assert_ok(guesser_fork(&fork, read, deck, &problem));
    teach_things(deck, 3);
    pthread_t other;
    assert_int_equal(pthread_create(&other, NULL, catch_up_twice, fork), 0);
    catch_up(read, 1);
    pthread_join(other, NULL);
    catch_up(fresh, 1);
    assert_same(read, fresh);
    assert_same(fork, fresh);
    for (size_t question = 0; question < QUESTIONS; question++) {
        assert_true(recall_grades(fork, question));
        assert_memory_equal(fork->base.questions[question].grades,
                            fresh->base.questions[question].grades, study_half(&fresh->base));
    }
    hunch_guesser_free(read);
    hunch_guesser_free(fork);
    hunch_guesser_free(fresh);
    hunch_deck_free(deck);
}

/* Spells every column out and draws every block's rows, as if the deck were not sparse. */
static void make_dense(hunch_guesser *guesser)
{
    belief held[MOST_THINGS];
    for (size_t question = 0; question < guesser->question_count; question++) {
        guesser_column *column = &guesser->columns[question];
        if (!column->beliefs)
            assert_true(column_set_first(column, column_beliefs(column, guesser->thing_count, held),
                                         guesser->thing_count, guesser->thing_room, false));
        guesser->sketch[question / SKETCH_WIDTH].is_stale = true;
    }
    guesser->full_count = guesser->question_count;
    assert_true(beliefs_draw_sketch(guesser));
}

static void a_tree_stays_small_and_plays_as_if_it_were_dense(void **state)
{
    (void)state;
    hunch_deck *deck = tree_deck();
    hunch_guesser *fresh = guesser_of(deck), *read, *fork;
    assert_in_range(guesser_size(fresh), 1, LEAVES * LEAVES / 2);
    assert_ok(read_parts(&read, deck, &USUAL_TUNING, fresh, NULL));
    assert_ok(guesser_fork(&fork, read, deck, &problem));
    teach_things(deck, 30);
    catch_up(fork, 2);
    catch_up(fork, 1);
    make_dense(fresh);
    assert_same(read, fresh);
    catch_up(fresh, 1);
    make_dense(fresh);
    assert_same(fork, fresh);
    hunch_guesser_free(read);
    hunch_guesser_free(fork);
    hunch_guesser_free(fresh);
    hunch_deck_free(deck);
}

static void parts_that_do_not_belong_are_refused(void **state)
{
    (void)state;
    hunch_deck *deck = mixed_deck(THINGS, 9), *larger = mixed_deck(THINGS + 1, 9);
    hunch_guesser *fresh = guesser_of(deck), *read;
    tuning other = USUAL_TUNING;
    other.sharpness *= 2;
    assert_refused(read_parts(&read, deck, &other, fresh, NULL), HUNCH_INVALID, "another");
    assert_refused(read_parts(&read, larger, &USUAL_TUNING, fresh, NULL), HUNCH_INVALID, "another");
    assert_refused(read_parts(&read, deck, &USUAL_TUNING, fresh, &(buffer){0}), HUNCH_INVALID,
                   "damaged");
    assert_refused(prepared_read_part(fresh, 1, "", 0, &problem), HUNCH_INVALID, "order");

    /* Damage that the checksum has been made to fit may be taken, but must then be harmless. */
    rng generator = {3};
    for (size_t trial = 0; trial < 200; trial++) {
        buffer part = {0};
        prepared_write_part(&part, fresh, prepared_part_count(fresh) - 1);
        if (trial % 10 == 0)
            part.size = CHECKSUM + rng_below(&generator, part.size - CHECKSUM);
        else
            ((uint8_t *)part.bytes)[rng_below(&generator, part.size)] ^= (uint8_t)(1U << trial % 8);
        assert_refused(read_parts(&read, deck, &USUAL_TUNING, fresh, &part), HUNCH_INVALID,
                       "damaged");
        bytes_put(part.bytes, bytes_checksum(part.bytes + CHECKSUM, part.size - CHECKSUM),
                  CHECKSUM);
        if (read_parts(&read, deck, &USUAL_TUNING, fresh, &part) == HUNCH_OK) {
            catch_up(read, 1);
            signature_of_games(read);
            hunch_guesser_free(read);
        }
        buffer_free(&part);
    }
    hunch_guesser_free(fresh);
    hunch_deck_free(deck);
    hunch_deck_free(larger);
}

/* Frees the deck. */
static uint64_t hash_of_parts(hunch_deck *deck)
{
    hunch_guesser *guesser = guesser_of(deck);
    buffer parts = {0};
    for (size_t part = 0; part < prepared_part_count(guesser); part++)
        prepared_write_part(&parts, guesser, part);
    const uint64_t hash = hash_bytes(parts.bytes, parts.size);
    buffer_free(&parts);
    hunch_guesser_free(guesser);
    hunch_deck_free(deck);
    return hash;
}

/* If this fails, stored parts no longer match a fresh load: raise PREPARED_VERSION and pin anew. */
static void the_version_stands_for_these_beliefs(void **state)
{
    (void)state;
    assert_int_equal(PREPARED_VERSION, 2);
    assert_int_equal(hash_of_parts(mixed_deck(THINGS, QUESTIONS)), 0x40184F73D9ECDC08U);
    assert_int_equal(hash_of_parts(tree_deck()), 0x59D81C646663DBA1U);
}

static void packing_keeps_bytes_of_any_length_and_density(void **state)
{
    (void)state;
    enum { LONGEST = 20000 };
    static uint8_t bytes[LONGEST], back[LONGEST];
    rng generator = {4};
    for (size_t count = 0; count < LONGEST; count += 1 + count / 8) {
        for (size_t one_in = 1; one_in < 10000; one_in *= 3) {
            for (size_t i = 0; i < count; i++)
                bytes[i] = rng_below(&generator, one_in) ? 9 : (uint8_t)rng_next(&generator);
            buffer packed = {0};
            pack_bytes(&packed, bytes, count);
            assert_true(packed.size <= MIN(count + 1, 80 + 8 * count / one_in));
            byte_reader in = {(const uint8_t *)packed.bytes, packed.size};
            uint8_t *scratch = test_malloc(unpack_scratch_size(count));
            unpack_bytes(back, count, &in, scratch);
            assert_true(!in.failed && in.left == 0 && memcmp(back, bytes, count) == 0);
            test_free(scratch);
            buffer_free(&packed);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(forks_catch_up_while_their_parents_are_played),
        cmocka_unit_test(a_fork_copies_only_what_changes),
        cmocka_unit_test(prepared_parts_give_the_same_guesser),
        cmocka_unit_test(deferred_grades_are_those_of_the_base_after_any_lessons),
        cmocka_unit_test(a_tree_stays_small_and_plays_as_if_it_were_dense),
        cmocka_unit_test(parts_that_do_not_belong_are_refused),
        cmocka_unit_test(the_version_stands_for_these_beliefs),
        cmocka_unit_test(packing_keeps_bytes_of_any_length_and_density),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
