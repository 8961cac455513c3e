/* bench-tree FILE: reading and rewriting a clean two-line tree file, as whole processes, against
 * copying and syncing it, and against a tree with ten times the nodes. Then the same growth for
 * each shape of other programs' trees. */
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

/* These write the tree in which node n has the branches 2n and 2n+1, up to node `last`. */
typedef void shape_writer(FILE *file, unsigned node, unsigned last);

static bool asks(unsigned node, unsigned last)
{
    return 2 * node < last;
}

static void write_text(FILE *file, const char *before, unsigned node, unsigned last,
                       const char *after)
{
    fprintf(file, asks(node, last) ? "%sHas it trait %07u?%s" : "%sthing %07u%s", before, node,
            after);
}

static void write_json(FILE *file, unsigned node, unsigned last, bool as_keys)
{
    write_text(file, as_keys ? "{\"" : "{\"text\":\"", node, last, as_keys ? "\":{" : "\"");
    for (unsigned side = 0; asks(node, last) && side < 2; side++) {
        fputs(side ? ",\"no\":" : as_keys ? "\"yes\":" : ",\"yes\":", file);
        write_json(file, 2 * node + side, last, as_keys);
    }
    fputs(as_keys ? "}}" : "}", file);
}

static void write_nested(FILE *file, unsigned node, unsigned last)
{
    write_json(file, node, last, false);
}

static void write_keys(FILE *file, unsigned node, unsigned last)
{
    write_json(file, node, last, true);
}

static void write_flat_json(FILE *file, unsigned node, unsigned last)
{
    for (; node <= last; node++) {
        fprintf(file, "%c{\"id\":%u,", node == 1 ? '[' : ',', node);
        if (asks(node, last))
            fprintf(file, "\"yes\":%u,\"no\":%u,", 2 * node, 2 * node + 1);
        write_text(file, "\"text\":\"", node, last, node == last ? "\"}]" : "\"}");
    }
}

static void write_numbered(FILE *file, unsigned node, unsigned last)
{
    for (fputs("id,yes,no,text\n", file); node <= last; node++) {
        fprintf(file, asks(node, last) ? "%u,%u,%u" : "%u,,", node, 2 * node, 2 * node + 1);
        write_text(file, ",", node, last, "\n");
    }
}

static void write_paths(FILE *file, unsigned node, unsigned last)
{
    for (; node <= last; node++) {
        for (int bit = 31 - __builtin_clz(node); bit >= 0; bit--)
            fputc(node >> bit & 1 ? '1' : '0', file);
        write_text(file, ",", node, last, "\n");
    }
}

static void write_indented(FILE *file, unsigned node, unsigned last)
{
    fprintf(file, "%*s", 31 - __builtin_clz(node), "");
    write_text(file, node == 1 ? "" : node % 2 ? "no: " : "yes: ", node, last, "\n");
    for (unsigned side = 0; asks(node, last) && side < 2; side++)
        write_indented(file, 2 * node + side, last);
}

/* Gives the file's size. */
static double write_file(const char *path, shape_writer *write_shape, unsigned questions)
{
    FILE *file = fopen(path, "w");
    require(file, path);
    write_shape(file, 1, 2 * questions + 1);
    const double bytes = (double)ftell(file);
    require(fclose(file) == 0, path);
    return bytes;
}

static void measure_shape(const char *name, shape_writer *write_shape)
{
    enum { QUESTIONS = 9500, SHAPE_RUNS = 21 };
    static const char *const paths[] = {"bench-tree-smaller.tmp", LARGER};
    double bytes[2], seconds[2][SHAPE_RUNS], peaks[2][SHAPE_RUNS];
    bytes[0] = write_file(paths[0], write_shape, QUESTIONS);
    /* Ids and paths are longer in a larger tree, so ten times the bytes hold fewer nodes. */
    double questions = TIMES * QUESTIONS;
    for (int tries = 0; tries < 3; tries++) {
        bytes[1] = write_file(paths[1], write_shape, (unsigned)questions);
        questions *= TIMES * bytes[0] / bytes[1];
    }
    for (int run = 0; run < 2 * SHAPE_RUNS; run++) {
        const cost used = measure_program(
            (const char *[]){"sh", "-c", "exec \"$0\" tree convert \"$1\" - >/dev/null 2>&1",
                             HUNCH_PROGRAM, paths[run % 2], NULL});
        seconds[run % 2][run / 2] = used.seconds;
        peaks[run % 2][run / 2] = used.peak_mib;
    }
    unlink(paths[0]);
    unlink(paths[1]);
    const cost once = {median(seconds[0], SHAPE_RUNS), median(peaks[0], SHAPE_RUNS)};
    printf("%-17s %5.1f ms  %5.1f MiB  %.1f times the bytes, %.1f the time, %.1f the memory\n",
           name, once.seconds * 1000, once.peak_mib, bytes[1] / bytes[0],
           median(seconds[1], SHAPE_RUNS) / once.seconds,
           median(peaks[1], SHAPE_RUNS) / once.peak_mib);
}

static void measure_other_shapes(void)
{
    puts("other shapes of 19,001 nodes, and the growth at ten times the bytes");
    measure_shape("nested JSON", write_nested);
    measure_shape("questions as keys", write_keys);
    measure_shape("flat JSON", write_flat_json);
    measure_shape("numbered nodes", write_numbered);
    measure_shape("paths", write_paths);
    measure_shape("indented text", write_indented);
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
    measure_other_shapes();
    return 0;
}
