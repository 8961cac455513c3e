#include "measure.h"

#include "base/memory.h"

#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

extern char **environ;

void give_up(const char *what)
{
    fprintf(stderr, "benchmark failed: %s\n", what);
    exit(1);
}

void require_ok(hunch_status status, const hunch_error *error)
{
    require(status == HUNCH_OK, error->message);
}

buffer read_file(const char *path)
{
    char bytes[16384];
    buffer contents = {0};
    FILE *file = fopen(path, "rb");
    require(file, path);
    while (!feof(file) && !ferror(file))
        buffer_add(&contents, bytes, fread(bytes, 1, sizeof bytes, file));
    require(!ferror(file) && !contents.failed, path);
    fclose(file);
    return contents;
}

hunch_deck *read_deck(const char *csv_path)
{
    hunch_error error;
    buffer file = read_file(csv_path);
    hunch_deck *deck;
    require_ok(hunch_deck_read(&deck, file.bytes, file.size, NULL, &error), &error);
    buffer_free(&file);
    return deck;
}

double clock_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void samples_add(samples *taken, double value)
{
    taken->values = array_grow(taken->values, &taken->capacity, taken->count + 1, sizeof value);
    require(taken->values, "no memory");
    taken->values[taken->count++] = value;
}

static int ascending(const void *left, const void *right)
{
    const double *a = left, *b = right;
    return (*a > *b) - (*a < *b);
}

double median(double *values, size_t count)
{
    return percentile(&(samples){.values = values, .count = count}, 50);
}

double percentile(samples *taken, size_t percent)
{
    require(taken->count > 0, "nothing was measured");
    qsort(taken->values, taken->count, sizeof *taken->values, ascending);
    return taken->values[MIN(taken->count * percent / 100, taken->count - 1)];
}

cost measure_program(const char *const *arguments)
{
    pid_t child;
    int status = -1;
    struct rusage used = {0};
    double start = clock_seconds();
    if (posix_spawnp(&child, arguments[0], NULL, NULL, (char *const *)arguments, environ) == 0)
        wait4(child, &status, 0, &used);
    require(status == 0, arguments[0]);
    return (cost){clock_seconds() - start, (double)used.ru_maxrss / 1024};
}
