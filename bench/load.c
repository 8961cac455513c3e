/* bench-load: what it takes to import and load a deck of 10,000 things by 1,000 questions, and one
 * ten times as large, as whole processes; then to take in a lesson. It writes into the current
 * folder. */
#include "families.h"
#include "measure.h"

#include "store/json.h"
#include "store/knowledge.h"
#include "store/lessons.h"

#include <stdio.h>

enum { QUESTIONS = 1000, SMALL = 10000, RUNS = 3, LESSONS = 21, ANSWERS = 25 };

#define DATABASE "bench-load.db"
#define TABLE "bench-load.csv"

typedef struct figures {
    double import, load;
} figures;

static void remove_database(void)
{
    remove(DATABASE);
    remove(DATABASE "-wal");
    remove(DATABASE "-shm");
}

static cost run(const char *command)
{
    return measure_program((const char *const[]){"sh", "-c", command, HUNCH_PROGRAM, NULL});
}

static figures measure(size_t things)
{
    double imports[RUNS], loads[RUNS], peak = 0;
    families_write(TABLE, things, QUESTIONS);
    for (size_t i = 0; i < RUNS; i++) {
        remove_database();
        imports[i] =
            run("exec \"$0\" deck import --db " DATABASE " " TABLE " --name big 2>/dev/null")
                .seconds;
        const cost load =
            run("exec \"$0\" play --db " DATABASE " --deck big --json </dev/null >/dev/null 2>&1");
        loads[i] = load.seconds;
        peak = load.peak_mib;
    }
    const figures found = {median(imports, RUNS), median(loads, RUNS)};
    printf("%6zu things: import %.2f s, load %.2f s, peak %.0f MiB, %.2f bytes a cell\n", things,
           found.import, found.load, peak, peak * (1 << 20) / (double)(things * QUESTIONS));
    return found;
}

static void teach_new_thing(store *db, const hunch_deck *deck, size_t number)
{
    hunch_error error;
    char name[32];
    json_t *things, *answers = json_array();
    snprintf(name, sizeof name, "novelty %zu", number);
    for (size_t i = 0; i < ANSWERS; i++) {
        const deck_question *asked = &deck->questions[number * ANSWERS + i];
        require_ok(pack_append(answers, &error, "{s:s, s:s, s:s}", "key", asked->key, "text",
                               asked->text, "answer", i % 3 ? "no" : "yes"),
                   &error);
    }
    require_ok(pack(&things, &error, "[{s:s, s:s, s:b, s:o}]", "key", name, "name", name, "taught",
                    true, "answers", answers),
               &error);
    require_ok(store_set_lesson(db, &(lesson){"big", name, "", 0, things}, &error), &error);
    json_decref(things);
}

static double time_lesson(void)
{
    hunch_error error;
    store *db;
    knowledge known = {.form = KNOWLEDGE_GUESSER};
    double seconds[LESSONS];
    require_ok(store_open(&db, DATABASE, &error), &error);
    require_ok(store_catch_up(db, "big", &known, &error), &error);
    for (size_t i = 0; i < LESSONS; i++) {
        const double start = clock_seconds();
        teach_new_thing(db, known.deck, i);
        require_ok(store_catch_up(db, "big", &known, &error), &error);
        seconds[i] = clock_seconds() - start;
    }
    knowledge_free(&known);
    store_close(db);
    return median(seconds, LESSONS);
}

int main(void)
{
    const figures small = measure(SMALL), large = measure(10 * (size_t)SMALL);
    printf(
        "Ten times the things take %.1f times as long to import, and %.1f times as long to load.\n",
        large.import / small.import, large.load / small.load);
    const double seconds = time_lesson();
    printf("Saving a new thing with %d answers and taking it in: %.0f ms, 1/%.0f of a load.\n",
           ANSWERS, 1000 * seconds, large.load / seconds);
    remove_database();
    remove(TABLE);
    return 0;
}
