/* Whatever text is imported must export, and import again to the same export. The size of the input
 * picks the options. */
#include "fuzz.h"

#include "format/import.h"

static char *export_of(const void *bytes, size_t size, import_options options)
{
    importer work = {.options = options};
    char *table = NULL;
    if (import_file(&work, bytes, size, NULL) == HUNCH_OK && work.deck->thing_count > 0)
        require(hunch_deck_write(&table, NULL, work.deck, HUNCH_DECK_CSV, NULL) == HUNCH_OK);
    import_free(&work);
    return table;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const import_options choices[] = {
        {0},
        {.repeats = "merge", .things = "columns", .language = "es"},
        {.repeats = "keep", .headings = "none", .columns = "B=numbers,C=categories", .blank = "no"},
    };
    char *first = export_of(bytes, size, choices[size % 3]);
    if (first) {
        char *second = export_of(first, strlen(first), choices[0]);
        require(second && strcmp(first, second) == 0);
        free(second);
    }
    free(first);
    return 0;
}
