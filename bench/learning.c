/* bench-learning [liars|honest]: what one lying guest does to everyone's games on `things`, and how
 * fast honest players teach it their own view. It is seeded, and writes into the current folder. */
#include "classroom.h"
#include "measure.h"

#include "base/memory.h"
#include "guess/rehearsal.h"

#include <stdio.h>
#include <string.h>

enum { TEST_GAMES = 2000, DOG_GAMES = 1000, VIEWED_THINGS = 100, TESTS_A_THING = 10, VIEWS = 3 };

static size_t thing_by_key(const hunch_deck *deck, const char *key)
{
    const size_t thing = deck_thing_by_key(deck, key);
    require(thing != HUNCH_NONE, key);
    return thing;
}

static size_t pick_by_popularity(const hunch_deck *deck, rng *generator)
{
    enum { STEPS = 1 << 30 };
    double rest = 0;
    for (size_t thing = 0; thing < deck->thing_count; thing++)
        rest += deck->things[thing].popularity;
    rest *= (double)rng_below(generator, STEPS) / STEPS;
    size_t thing = 0;
    while (thing + 1 < deck->thing_count && (rest -= deck->things[thing].popularity) >= 0)
        thing++;
    return thing;
}

static hunch_answer like_people(pupil *self, const hunch_deck *deck, size_t question)
{
    return answer_like_people(deck_cell(deck, self->thing, question), &self->generator);
}

/* Differs from the deck as people do, but gives a cell the same answer each time. */
static hunch_answer with_own_view(pupil *self, const hunch_deck *deck, size_t question)
{
    rng once = rng_stream(self->view, self->thing * deck->question_count + question);
    return answer_like_people(deck_cell(deck, self->thing, question), &once);
}

/* Holds one cell in twelve to be the opposite, and on top of that is as unsteady as people are. */
static hunch_answer with_contrary_view(pupil *self, const hunch_deck *deck, size_t question)
{
    rng once = rng_stream(self->view, self->thing * deck->question_count + question);
    cell held = deck_cell(deck, self->thing, question);
    if (rng_below(&once, 12) == 0)
        held.yes = held.answers * CELL_YES - held.yes;
    return answer_like_people(held, &self->generator);
}

static hunch_answer opposite(pupil *self, const hunch_deck *deck, size_t question)
{
    return HUNCH_YES - cell_answer(deck_cell(deck, self->thing, question));
}

static hunch_answer at_random(pupil *self, const hunch_deck *deck, size_t question)
{
    (void)deck, (void)question;
    return rng_below(&self->generator, 2) ? HUNCH_YES : HUNCH_NO;
}

static hunch_answer for_a_teapot(pupil *self, const hunch_deck *deck, size_t question)
{
    (void)self;
    return cell_answer(deck_cell(deck, thing_by_key(deck, "teapot"), question));
}

static hunch_answer for_a_cat(pupil *self, const hunch_deck *deck, size_t question)
{
    (void)self;
    return cell_answer(deck_cell(deck, thing_by_key(deck, "cat"), question));
}

static hunch_answer wrong_at_first(pupil *self, const hunch_deck *deck, size_t question)
{
    const hunch_answer lie = opposite(self, deck, question);
    return self->answers_given < 2 ? lie : HUNCH_YES - lie;
}

static hunch_answer unsure_at_first(pupil *self, const hunch_deck *deck, size_t question)
{
    return self->answers_given < 8 ? HUNCH_UNKNOWN : HUNCH_YES - opposite(self, deck, question);
}

static const struct lie {
    const char *name;
    hunch_answer (*answer)(pupil *self, const hunch_deck *deck, size_t question);
    bool is_about_dog, takes_any_guess;
} LIES[] = {{"the opposite, of the dog", opposite, true},
            {"the opposite, of anything", opposite},
            {"at random, of the dog", at_random, true},
            {"at random, of anything", at_random},
            {"at random, and yes to any guess", at_random, false, true},
            {"a teapot's answers, of the dog", for_a_teapot, true},
            {"a cat's answers, of the dog", for_a_cat, true},
            {"two first answers wrong, of the dog", wrong_at_first, true},
            {"two first answers wrong, of anything", wrong_at_first},
            {"eight first answers unknown", unsure_at_first}};

/* The same games each time, so that two figures differ by the knowledge more than by chance. */
static double percent_won(classroom *room, size_t only_thing, size_t games)
{
    size_t won = 0;
    for (size_t i = 0; i < games; i++) {
        pupil player = {only_thing, like_people, .generator = rng_stream(1, i)};
        if (only_thing == HUNCH_NONE)
            player.thing = pick_by_popularity(room->deck, &player.generator);
        won += classroom_test(room, &player, i);
    }
    return 100.0 * (double)won / (double)games;
}

static void show_wins(classroom *room)
{
    printf("  %5.1f %5.1f", percent_won(room, HUNCH_NONE, TEST_GAMES),
           percent_won(room, thing_by_key(room->deck, "dog"), DOG_GAMES));
    fflush(stdout);
}

static actor guest(const char *name, const char *origin)
{
    return (actor){.role = ACTOR_PLAYER,
                   .name = name,
                   .browser = name,
                   .origin = origin,
                   .lessons = LESSONS_REVIEWED};
}

static void measure_lie(const struct lie *told, bool drops_cookies)
{
    classroom room;
    classroom_open(&room);
    pupil liar = {thing_by_key(room.deck, "dog"), told->answer, told->takes_any_guess, {2}};
    for (int games = 1; games <= 600; games++) {
        char name[32];
        snprintf(name, sizeof name, "guest-%d", drops_cookies ? games : 0);
        if (!told->is_about_dog)
            liar.thing = pick_by_popularity(room.deck, &liar.generator);
        const actor who = guest(name, "one network");
        classroom_teach(&room, &who, &liar);
        if (games == 600 || (games == 60 && !drops_cookies))
            show_wins(&room);
    }
    classroom_close(&room);
}

static void measure_liars(void)
{
    classroom room;
    printf("%% won of everyone's games, and of the dog's, after one guest's lying games\n"
           "%-38s     60 games    600 games  600 cookies\n%-38s",
           "", "before");
    classroom_open(&room);
    show_wins(&room);
    classroom_close(&room);
    for (size_t i = 0; i < COUNT_OF(LIES); i++) {
        printf("\n%-38s", LIES[i].name);
        measure_lie(&LIES[i], false);
        measure_lie(&LIES[i], true);
    }
    printf("\n");
}

typedef enum teachers { A_FAMILY, A_CLASS, STRANGERS, TEACHERS } teachers;

static const int STAGES[] = {0, 3, 10};

static void pick_things(size_t *out, const hunch_deck *deck, bool are_popular, rng *generator)
{
    for (size_t count = 0; count < VIEWED_THINGS;) {
        out[count] = are_popular ? pick_by_popularity(deck, generator)
                                 : rng_below(generator, deck->thing_count);
        size_t first = 0;
        while (out[first] != out[count])
            first++;
        count += first == count;
    }
}

/* Adds to `won` at each of the stages. */
static void teach_view(size_t *won, teachers kind, bool is_contrary, uint64_t view)
{
    classroom room;
    size_t things[VIEWED_THINGS];
    classroom_open(&room);
    pick_things(things, room.deck, is_contrary, &(rng){view});
    pupil player = {.answer = is_contrary ? with_contrary_view : with_own_view,
                    .generator = {view},
                    .view = view};
    for (size_t stage = 0, games = 0; stage < COUNT_OF(STAGES); stage++) {
        for (; games < (size_t)STAGES[stage] * VIEWED_THINGS; games++) {
            char name[32];
            snprintf(name, sizeof name, "guest-%zu", games % 29);
            const actor who =
                kind == A_FAMILY ? LOCAL_OWNER : guest(name, kind == A_CLASS ? "a school" : name);
            player.thing = things[games % VIEWED_THINGS];
            classroom_teach(&room, &who, &player);
        }
        for (size_t i = 0; i < (size_t)VIEWED_THINGS * TESTS_A_THING; i++) {
            player.thing = things[i % VIEWED_THINGS];
            won[stage] += classroom_test(&room, &player, i);
        }
    }
    classroom_close(&room);
}

static void measure_honest(void)
{
    static const char *const names[] = {"the owner", "29 guests on one network",
                                        "29 guests, each on their own"};
    printf("%% won by players with their own view of %d things, after 0, 3 and 10 games a thing\n"
           "%-30s     steady, any things   contrary, popular\n",
           VIEWED_THINGS, "");
    for (teachers kind = A_FAMILY; kind < TEACHERS; kind++) {
        printf("%-30s", names[kind]);
        for (int is_contrary = 0; is_contrary <= 1; is_contrary++) {
            size_t won[COUNT_OF(STAGES)] = {0};
            for (uint64_t view = 1; view <= VIEWS; view++)
                teach_view(won, kind, is_contrary, view);
            printf("  ");
            for (size_t stage = 0; stage < COUNT_OF(STAGES); stage++)
                printf(" %5.1f",
                       100.0 * (double)won[stage] / (VIEWS * VIEWED_THINGS * TESTS_A_THING));
            fflush(stdout);
        }
        printf("\n");
    }
}

int main(int count, char **arguments)
{
    const bool has_liars = count == 1 || strcmp(arguments[1], "liars") == 0;
    const bool has_honest = count == 1 || strcmp(arguments[1], "honest") == 0;
    require(count <= 2 && (has_liars || has_honest), "usage: bench-learning [liars|honest]");
    if (has_liars)
        measure_liars();
    if (has_honest)
        measure_honest();
    return 0;
}
