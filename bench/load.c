/* bench-load: what it takes to import a deck of 10,000 things by 1,000 questions, and one ten times
 * as large, and to start a game on each for the first time and again, as whole processes; then to
 * take in a lesson. It writes into the current folder. */
#include "families.h"
#include "measure.h"
#include "json/values.h"

#include "base/random.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { QUESTIONS = 1000, SMALL = 10000, RUNS = 3, LESSONS = 21, ANSWERS = 25 };

#define DATABASE "bench-load.db"
#define TABLE "bench-load.csv"

typedef struct figures {
    double import, first_start, later_start;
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

static cost start_game(void)
{
    return run("exec \"$0\" play --db " DATABASE " --deck big --json </dev/null >/dev/null 2>&1");
}

static figures measure(size_t things)
{
    double imports[RUNS], first_starts[RUNS], later_starts[RUNS];
    cost first = {0}, later = {0};
    families_write(TABLE, things, QUESTIONS);
    for (size_t i = 0; i < RUNS; i++) {
        remove_database();
        imports[i] =
            run("exec \"$0\" deck import --db " DATABASE " " TABLE " --name big 2>/dev/null")
                .seconds;
        first = start_game();
        later = start_game();
        first_starts[i] = first.seconds;
        later_starts[i] = later.seconds;
    }
    const figures found = {median(imports, RUNS), median(first_starts, RUNS),
                           median(later_starts, RUNS)};
    const double bytes_a_cell_per_mib = (1 << 20) / (double)(things * QUESTIONS);
    printf("%6zu things: import %.2f s\n", things, found.import);
    printf("  first start %.2f s, peak %.0f MiB, %.2f bytes a cell\n", found.first_start,
           first.peak_mib, first.peak_mib * bytes_a_cell_per_mib);
    printf("  later start %.2f s, peak %.0f MiB, %.2f bytes a cell\n", found.later_start,
           later.peak_mib, later.peak_mib * bytes_a_cell_per_mib);
    return found;
}

/* A running `hunch play --json`, and the last view that it printed. */
typedef struct conversation {
    pid_t process;
    FILE *moves, *views;
    json_t *view;
} conversation;

static void read_view(conversation *game)
{
    char *line = NULL;
    size_t capacity = 0;
    require(getline(&line, &capacity, game->views) > 0, "the game ended");
    json_decref(game->view);
    game->view = json_loads(line, 0, NULL);
    require(json_object_get(game->view, "state"), line);
    free(line);
}

static conversation begin_conversation(void)
{
    int moves[2], views[2];
    require(pipe(moves) == 0 && pipe(views) == 0, "pipe");
    const pid_t process = fork();
    require(process >= 0, "fork");
    if (process == 0) {
        dup2(moves[0], STDIN_FILENO);
        dup2(views[1], STDOUT_FILENO);
        close(moves[1]);
        close(views[0]);
        execl(HUNCH_PROGRAM, "hunch", "play", "--db", DATABASE, "--deck", "big", "--seed", "1",
              "--turns", "60", "--json", (char *)NULL);
        _exit(1);
    }
    close(moves[0]);
    close(views[1]);
    conversation game = {process, fdopen(moves[1], "w"), fdopen(views[0], "r")};
    require(game.moves && game.views, "fdopen");
    read_view(&game);
    return game;
}

static void end_conversation(conversation *game)
{
    int status = -1;
    fclose(game->moves);
    waitpid(game->process, &status, 0);
    require(status == 0, "hunch play");
    fclose(game->views);
    json_decref(game->view);
}

static void make_move(conversation *game, const char *move)
{
    require(fprintf(game->moves, "%s\n", move) > 0 && fflush(game->moves) == 0, move);
    read_view(game);
}

/* Refuses every guess. Each lesson has other answers. */
static void answer_questions(conversation *game, size_t lesson)
{
    rng generator = {lesson};
    for (size_t answered = 0; answered < ANSWERS;) {
        const bool is_question = field_is(game->view, "state", "question");
        make_move(game, is_question && rng_below(&generator, 3) == 0
                            ? "{\"move\":\"answer\",\"answer\":\"yes\"}"
                            : "{\"move\":\"answer\",\"answer\":\"no\"}");
        answered += is_question;
        if (field_is(game->view, "state", "stumped"))
            return;
    }
}

/* Until the next game's first question, by when the lesson must have been taken in. */
static double time_lesson(void)
{
    double seconds[LESSONS];
    conversation game = begin_conversation();
    for (size_t i = 0; i < LESSONS; i++) {
        char reveal[64];
        snprintf(reveal, sizeof reveal, "{\"move\":\"reveal\",\"name\":\"novelty %zu\"}", i);
        answer_questions(&game, i);
        const double start = clock_seconds();
        make_move(&game, reveal);
        require(field_flag(game.view, "new") && field_flag(game.view, "learning"),
                "no new thing was learned");
        make_move(&game, "{\"move\":\"new\"}");
        seconds[i] = clock_seconds() - start;
    }
    end_conversation(&game);
    return median(seconds, LESSONS);
}

int main(void)
{
    const figures small = measure(SMALL), large = measure(10 * (size_t)SMALL);
    printf("Ten times the things take %.1f times as long to import, %.1f times to start first, "
           "and %.1f times to start later.\n",
           large.import / small.import, large.first_start / small.first_start,
           large.later_start / small.later_start);
    printf("The larger deck's first start takes %.0f%% of its import's time, and a later one "
           "%.0f%%.\n",
           100 * large.first_start / large.import, 100 * large.later_start / large.import);
    const double seconds = time_lesson();
    printf("Saving a new thing with up to %d answers and starting the next game: %.0f ms, "
           "1/%.0f of a first start.\n",
           ANSWERS, 1000 * seconds, large.first_start / seconds);
    remove_database();
    remove(TABLE);
    return 0;
}
