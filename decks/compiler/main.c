/* compile-deck OUT THINK_OF TURNS PLACES SOURCE.txt...
 * Reports every faulty line of a deck's source. If there is none, it writes the deck to OUT.json,
 * a hash of that to OUT.fingerprint, and the parts of guess/prepared.h to OUT.prepared, each after
 * its size in four little-endian bytes. With PLACES other than "all", the deck is a part of the
 * source; see part.h. */
#include "base/bytes.h"
#include "base/random.h"
#include "deck/phrasebook.h"
#include "files.h"
#include "guess/prepared.h"
#include "part.h"
#include "resolve.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool resolve_all(source *in)
{
    bool clean = true;
    hunch_error error;
    for (entry_type type = ENTRY_QUESTION; type <= ENTRY_THING; type++)
        for (entry *each = in->entries; each < in->entries + in->entry_count; each++)
            if (each->type == type)
                clean &= line_passed(resolve_entry(in, each, &error), each->path, each->line_number,
                                     &error);
    return clean;
}

static void add_parts(buffer *out, const hunch_guesser *guesser)
{
    enum { SIZE_WIDTH = 4 };
    for (size_t part = 0; part < prepared_part_count(guesser); part++) {
        const size_t start = out->size;
        bytes_add_number(out, 0, SIZE_WIDTH);
        prepared_write_part(out, guesser, part);
        if (!out->failed)
            bytes_put(out->bytes + start, out->size - start - SIZE_WIDTH, SIZE_WIDTH);
    }
}

/* From the JSON, since that is the deck that the program will have. */
static hunch_status write_prepared(const char *stem, const char *json, size_t size,
                                   hunch_error *error)
{
    hunch_deck *deck;
    TRY(hunch_deck_read(&deck, json, size, NULL, error));
    hunch_guesser *guesser = NULL;
    buffer parts = {0};
    hunch_status status = hunch_guesser_new(&guesser, deck, error);
    if (status == HUNCH_OK) {
        add_parts(&parts, guesser);
        status = parts.failed
                     ? FAIL_MEMORY(error)
                     : write_file(stem, ".prepared", buffer_text(&parts), parts.size, error);
    }
    buffer_free(&parts);
    hunch_guesser_free(guesser);
    hunch_deck_free(deck);
    return status;
}

static hunch_status write_deck(const hunch_deck *deck, const char *stem, hunch_error *error)
{
    char *text, fingerprint[17];
    size_t size;
    TRY(hunch_deck_write(&text, &size, deck, HUNCH_DECK_JSON, error));
    snprintf(fingerprint, sizeof fingerprint, "%016" PRIx64, hash_bytes(text, size));
    hunch_status status = write_file(stem, ".json", text, size, error);
    if (status == HUNCH_OK)
        status = write_prepared(stem, text, size, error);
    free(text);
    TRY(status);
    return write_file(stem, ".fingerprint", fingerprint, strlen(fingerprint), error);
}

static hunch_status finish(source *in, const char *stem, const char *think_of, const char *places,
                           hunch_error *error)
{
    in->deck->is_consensus = true;
    TRY(deck_set_think_of(in->deck, think_of, error));
    TRY(resolve_doubts(in->deck, error));
    /* A part goes by the whole deck's phrasebook. */
    if (strcmp(places, "all") == 0) {
        TRY(deck_set_phrasebook(in->deck, in->phrasebook.bytes, error));
        return write_deck(in->deck, stem, error);
    }
    hunch_deck *part;
    TRY(hunch_deck_new(&part, error));
    hunch_status status = part_fill(part, in, places, error);
    if (status == HUNCH_OK)
        status = write_deck(part, stem, error);
    hunch_deck_free(part);
    return status;
}

int main(int count, char **arguments)
{
    enum { OUT = 1, THINK_OF, TURNS, PLACES, FIRST_SOURCE };
    source in = {0};
    hunch_error error;
    if (count <= FIRST_SOURCE || hunch_deck_new(&in.deck, NULL) != HUNCH_OK) {
        fputs("usage: compile-deck OUT THINK_OF TURNS PLACES SOURCE.txt...\n", stderr);
        return 2;
    }
    in.deck->turns = (unsigned)strtoul(arguments[TURNS], NULL, 10);
    bool clean = source_read(&in, arguments + FIRST_SOURCE, (size_t)(count - FIRST_SOURCE));
    clean &= resolve_all(&in);
    if (clean &&
        finish(&in, arguments[OUT], arguments[THINK_OF], arguments[PLACES], &error) != HUNCH_OK) {
        fprintf(stderr, "%s: %s\n", arguments[OUT], error.message);
        clean = false;
    }
    source_free(&in);
    return clean ? 0 : 1;
}
