/* The reader of typed questions. The input's first line is typed, and any others join the
 * phrasebook. */
#include "fuzz.h"

#include "ask/understand.h"
#include "base/text.h"

static const char TABLE[] =
    "name,aliases,kind_of,Is it big?,Can it fly?,Is its hair red?,Is it a food or a drink?,legs\n"
    "bird,,,no,yes,no,no,2\nrobin (bird),redbreast,bird,no,yes,yes,no,2\n"
    "hot dog,,,maybe,no,,yes,0\nÉmile,,,yes,no,yes,no,4\n";

static void answer_for_all(const oracle *from, const meaning *asked)
{
    buffer text = {0};
    require(asked->count >= 1 && asked->count <= MOST_CLAIMS);
    meaning_add_text(&text, asked, from->known);
    require(text.size > 0 && text_valid_prefix(text.bytes, text.size) == text.size);
    buffer_free(&text);
    for (size_t thing = 0; thing < from->known->deck->thing_count; thing++)
        require(oracle_answer(from, asked, thing).answer <= HUNCH_YES);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static hunch_deck *deck;
    static hunch_guesser *guesser;
    static lexicon *plain;
    if (!deck)
        require(hunch_deck_read(&deck, TABLE, strlen(TABLE), NULL, NULL) == HUNCH_OK &&
                hunch_guesser_new(&guesser, deck, NULL) == HUNCH_OK &&
                lexicon_new(&plain, deck, NULL) == HUNCH_OK);
    char *text = strndup((const char *)bytes, size), *rest = text;
    const char *typed = strsep(&rest, "\n");
    buffer phrasebook = {0};
    for (const char *line; (line = strsep(&rest, "\n"));)
        phrasebook_add_line(&phrasebook, line, NULL);
    lexicon *own = NULL;
    require(deck_set_phrasebook(deck, phrasebook.bytes, NULL) == HUNCH_OK);
    require(!deck->phrasebook || lexicon_new(&own, deck, NULL) == HUNCH_OK);

    understanding read;
    const oracle from = {own ? own : plain, guesser};
    require(understand(&read, from.known, typed, NULL) == HUNCH_OK);
    if (read.doubt == UNDERSTOOD)
        answer_for_all(&from, &read.asked);
    for (size_t i = 0; i < read.near_count; i++)
        answer_for_all(&from, &read.near[i]);
    lexicon_free(own);
    buffer_free(&phrasebook);
    free(text);
    return 0;
}
