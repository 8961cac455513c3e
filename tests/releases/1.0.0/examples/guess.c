/* Plays the guesser on a deck's file, such as the output of `hunch deck export things`. */
#include <hunch/hunch.h>
#include <stdio.h>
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

int main(int count, char **arguments)
{
    static char bytes[16 << 20];
    FILE *file = count == 2 ? fopen(arguments[1], "rb") : NULL;
    const size_t size = file ? fread(bytes, 1, sizeof bytes, file) : 0;
    hunch_error error = {"usage: guess DECK, a readable file of less than 16 MiB"};
    hunch_deck *deck = NULL;
    hunch_guesser *guesser = NULL;
    hunch_round *round = NULL;
    if (!file || !feof(file) || hunch_deck_read(&deck, bytes, size, NULL, &error) != HUNCH_OK ||
        hunch_guesser_new(&guesser, deck, &error) != HUNCH_OK ||
        hunch_round_new(&round, guesser, 20, (uint64_t)time(NULL), &error) != HUNCH_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    puts(guesses(round, deck) ? "Got it!" : "You win!");
    hunch_round_free(round);
    hunch_guesser_free(guesser);
    hunch_deck_free(deck);
}
