/* Whatever table is imported must export, and import again to the same export. */
#include "fuzz.h"

static char *export_of(const void *bytes, size_t size)
{
    hunch_deck *deck;
    char *table = NULL;
    if (hunch_deck_read(&deck, bytes, size, HUNCH_BLANK_AUTO, NULL) != HUNCH_OK)
        return NULL;
    require(hunch_deck_write_csv(&table, NULL, deck, NULL) == HUNCH_OK);
    hunch_deck_free(deck);
    return table;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *first = export_of(bytes, size);
    if (first) {
        char *second = export_of(first, strlen(first));
        require(second && strcmp(first, second) == 0);
        free(second);
    }
    free(first);
    return 0;
}
