/* bench-tree FILE: reading and rewriting a clean two-line tree file, as whole processes, against
 * copying and syncing it, and against a tree with ten times the nodes. */
#include "measure.h"

#include <hunch/tree.h>

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { RUNS = 51, TIMES = 10 };

/* In the current folder, so that the disk is the one that the user chose. */
static const char COPY[] = "bench-tree-copy.tmp", LARGER[] = "bench-tree-larger.tmp";

static void write_larger(const char *path)
{
    buffer tree = read_file(path);
    FILE *file = fopen(LARGER, "w");
    require(file, LARGER);
    for (int copy = 1; copy <= TIMES; copy++) {
        if (copy < TIMES)
            fprintf(file, "Q:\nIs it in part %d?\n", copy);
        fwrite(tree.bytes, 1, tree.size, file);
    }
    require(fclose(file) == 0, LARGER);
    buffer_free(&tree);
}

static cost rewrite(const char *path)
{
    cost used =
        measure_program((const char *[]){HUNCH_PROGRAM, "tree", "convert", path, COPY, NULL});
    measure_program((const char *[]){"cmp", path, COPY, NULL});
    unlink(COPY);
    return used;
}

static double copy_and_sync(const char *path)
{
    double seconds = measure_program((const char *[]){"cp", path, COPY, NULL}).seconds;
    seconds += measure_program((const char *[]){"sync", COPY, NULL}).seconds;
    unlink(COPY);
    return seconds;
}

int main(int count, char **arguments)
{
    require(count == 2, "usage: bench-tree FILE");
    write_larger(arguments[1]);
    double copying[RUNS], seconds[2][RUNS], peaks[2][RUNS];
    for (int run = 0; run < RUNS; run++) {
        copying[run] = copy_and_sync(arguments[1]);
        for (int size = 0; size < 2; size++) {
            cost used = rewrite(size ? LARGER : arguments[1]);
            seconds[size][run] = used.seconds;
            peaks[size][run] = used.peak_mib;
        }
    }
    unlink(LARGER);

    const double baseline = median(copying, RUNS);
    const cost once = {median(seconds[0], RUNS), median(peaks[0], RUNS)};
    const cost larger = {median(seconds[1], RUNS), median(peaks[1], RUNS)};
    printf("medians of %d runs; every rewrite was byte-identical\n", RUNS);
    printf("cp and sync      %6.2f ms\n", baseline * 1000);
    printf("tree convert     %6.2f ms  %5.1f MiB  %.1f times cp and sync\n", once.seconds * 1000,
           once.peak_mib, once.seconds / baseline);
    printf("10 times larger  %6.2f ms  %5.1f MiB  %.1f times the time, %.1f times the memory\n",
           larger.seconds * 1000, larger.peak_mib, larger.seconds / once.seconds,
           larger.peak_mib / once.peak_mib);
    return 0;
}
