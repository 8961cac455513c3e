/* bench-import: how the time and memory of an import grow with ten times the things, for each shape
 * of table. Each import is a whole process with a database of its own. */
#include "measure.h"

#include "base/memory.h"

#include <stdio.h>
#include <unistd.h>

enum { RUNS = 5, THINGS = 10000, TIMES = 10 };

static const char TABLE[] = "bench-import.tmp", DATABASE[] = "bench-import.db";

/* `row` takes the thing's number, then three smaller numbers that come again. */
typedef struct shape {
    const char *name, *opening, *row, *between, *closing;
} shape;

static const shape SHAPES[] = {
    {"slots, lists, ranges", "pet_name,url,Type 1,Type 2,eats,life\n",
     "p%1$d,https://a.example/%1$d,t%2$d,t%3$d,\"f%2$d, f%4$d\",%2$d-%3$d\n", "", ""},
    {"two rows of headings", ",Hair,,Eyes,\nname,colour,length,colour,size\n",
     "p%d,c%d,%d,e%d,big\n", "", ""},
    {"lined up with spaces", "name       colour  size  home\n", "p%-8d  c%-5d  %-4d  h%d\n", "",
     ""},
    {"Markdown", "|name|colour|size|home|\n|-|-|-|-|\n", "|p%d|c%d|%d|h%d|\n", "", ""},
    {"JSON list", "{\"pets\": [",
     "{\"name\": \"p%d\", \"hair\": {\"colour\": \"c%d\"}, \"size\": %d, \"eats\": [\"f%d\"]}",
     ",\n", "]}"},
    {"JSON by name", "{", "\"p%d\": {\"colour\": \"c%d\", \"size\": %d, \"home\": \"h%d\"}", ",\n",
     "}"},
    {"JSON Lines", "",
     "{\"name\": \"p%d\", \"colour\": \"c%d\", \"size\": %d, \"home\": \"h%d\"}\n", "", ""},
};

static void write_table(const shape *kind, int things)
{
    FILE *file = fopen(TABLE, "w");
    require(file, TABLE);
    fputs(kind->opening, file);
    for (int thing = 0; thing < things; thing++) {
        fputs(thing ? kind->between : "", file);
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
        fprintf(file, kind->row, thing, thing % 17, 17 + thing % 13, thing % 23);
    }
    fputs(kind->closing, file);
    require(fclose(file) == 0, TABLE);
}

/* The first run also makes the database, and the median leaves it out. */
static cost import(const shape *kind, int things)
{
    double seconds[RUNS], peaks[RUNS];
    write_table(kind, things);
    for (int run = 0; run < RUNS; run++) {
        const cost used = measure_program(
            (const char *[]){"sh", "-c", "exec \"$@\" 2>/dev/null", "sh", HUNCH_PROGRAM, "--db",
                             DATABASE, "deck", "import", TABLE, "--replace", NULL});
        seconds[run] = used.seconds;
        peaks[run] = used.peak_mib;
    }
    unlink(TABLE);
    unlink(DATABASE);
    return (cost){median(seconds, RUNS), median(peaks, RUNS)};
}

int main(void)
{
    printf("medians of %d runs, for %d things and for %d times as many\n", RUNS, THINGS, TIMES);
    for (const shape *kind = SHAPES; kind < SHAPES + COUNT_OF(SHAPES); kind++) {
        const cost once = import(kind, THINGS), larger = import(kind, TIMES * THINGS);
        printf("%-21s %5.2f s %4.0f MiB  %4.1f times the time, %3.1f times the memory\n",
               kind->name, once.seconds, once.peak_mib, larger.seconds / once.seconds,
               larger.peak_mib / once.peak_mib);
    }
    return 0;
}
