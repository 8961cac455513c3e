/* bench-load: what it takes to import and load a deck of 10,000 things by 1,000 questions, and one
 * ten times as large, as whole processes. It writes into the current folder. */
#include "families.h"
#include "measure.h"

#include "base/memory.h"

#include <stdio.h>

enum { QUESTIONS = 1000, SMALL = 10000, RUNS = 3, LESSONS = 20, ANSWERS = 10 };

#define DATABASE "bench-load.db"
#define TABLE "bench-load.csv"
#define MOVES "bench-load.jsonl"

typedef struct figures {
    cost import, load, lessons;
} figures;

static void remove_database(void)
{
    remove(DATABASE);
    remove(DATABASE "-wal");
    remove(DATABASE "-shm");
}

/* Each game teaches a new thing, and the next begins with that lesson taken in. */
static void write_moves(int lessons)
{
    FILE *file = fopen(MOVES, "w");
    require(file, MOVES);
    for (int lesson = 0; lesson < lessons; lesson++) {
        for (int answer = 0; answer < ANSWERS; answer++)
            fprintf(file, "{\"move\": \"answer\", \"answer\": \"%s\"}\n",
                    (lesson >> answer % 5) % 2 ? "yes" : "no");
        fprintf(file, "{\"move\": \"reveal\", \"name\": \"novelty %d\"}\n{\"move\": \"new\"}\n",
                lesson);
    }
    require(fclose(file) == 0, MOVES);
}

static cost run(const char *command)
{
    return measure_program((const char *const[]){"sh", "-c", command, HUNCH_PROGRAM, NULL});
}

static figures measure_once(void)
{
    static const char play[] =
        "exec \"$0\" play --db " DATABASE " --deck big --json --seed 1 <" MOVES " >/dev/null 2>&1";
    figures found;
    remove_database();
    found.import =
        run("exec \"$0\" deck import --db " DATABASE " " TABLE " --name big >/dev/null 2>&1");
    write_moves(0);
    found.load = run(play);
    write_moves(LESSONS);
    found.lessons = run(play);
    return found;
}

static figures measure(size_t things)
{
    double imports[RUNS], loads[RUNS], lessons[RUNS];
    figures found;
    families_write(TABLE, things, QUESTIONS);
    for (size_t i = 0; i < RUNS; i++) {
        found = measure_once();
        imports[i] = found.import.seconds;
        loads[i] = found.load.seconds;
        lessons[i] = (found.lessons.seconds - found.load.seconds) / LESSONS;
    }
    found.import.seconds = median(imports, RUNS);
    found.load.seconds = median(loads, RUNS);
    found.lessons.seconds = median(lessons, RUNS);
    printf("%6zu things: import %.2f s, load %.2f s, a game and its lesson %.1f ms,\n"
           "               peak while playing %.0f MiB, %.2f bytes a cell\n",
           things, found.import.seconds, found.load.seconds, 1000 * found.lessons.seconds,
           found.lessons.peak_mib,
           found.lessons.peak_mib * (1 << 20) / (double)(things * QUESTIONS));
    return found;
}

int main(void)
{
    const figures small = measure(SMALL), large = measure(10 * SMALL);
    printf(
        "Ten times the things take %.1f times as long to import, and %.1f times as long to load.\n",
        large.import.seconds / small.import.seconds, large.load.seconds / small.load.seconds);
    remove_database();
    remove(TABLE);
    remove(MOVES);
    return 0;
}
