/* Plays the guesser on a deck's file, such as the output of `hunch deck export things`. */
#include <hunch/hunch.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static bool guesses(hunch_round *round, const hunch_deck *deck)
{
    char reply[80];
    size_t index;
    hunch_prompt next;
    while (!hunch_round_player_won(round) &&
           (next = hunch_round_next(round, &index)) != HUNCH_STUMPED) {
        if (next == HUNCH_ASK)
            printf("%s\n", hunch_deck_question_text(deck, index));
        else
            printf("My guess: %s?\n", hunch_deck_thing_name(deck, index));
        if (fflush(stdout) != 0 || !fgets(reply, sizeof reply, stdin))
            break;
        if (next == HUNCH_ASK)
            hunch_round_answer(round, index, *reply == 'y' ? HUNCH_YES : HUNCH_NO);
        else if (*reply == 'y')
            return true;
        else
            hunch_round_reject(round, index);
    }
    return false;
}

/* NULL if the file cannot be read. */
static char *read_file(size_t *size, const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return NULL;
    const long end = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    char *bytes = end > 0 && fseek(file, 0, SEEK_SET) == 0 ? malloc((size_t)end) : NULL;
    *size = bytes ? fread(bytes, 1, (size_t)end, file) : 0;
    fclose(file);
    return bytes;
}

int main(int count, char **arguments)
{
    size_t size;
    char *bytes = count == 2 ? read_file(&size, arguments[1]) : NULL;
    hunch_error error = {"usage: guess DECK, a readable file"};
    hunch_deck *deck = NULL;
    hunch_guesser *guesser = NULL;
    hunch_round *round = NULL;
    const bool has_deck = bytes && hunch_deck_read(&deck, bytes, size, NULL, &error) == HUNCH_OK;
    free(bytes);
    if (!has_deck || hunch_guesser_new(&guesser, deck, &error) != HUNCH_OK ||
        hunch_round_new(&round, guesser, 20, (uint64_t)time(NULL), &error) != HUNCH_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    puts(guesses(round, deck) ? "Got it!" : "You win!");
    hunch_round_free(round);
    hunch_guesser_free(guesser);
    hunch_deck_free(deck);
}
