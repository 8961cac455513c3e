/* Typed questions, as the public API offers them. */
#include "ask/secret.h"
#include "ask/understand.h"
#include "base/memory.h"
#include "base/text.h"

#include <hunch/ask.h>

#include <stdlib.h>
#include <string.h>

struct hunch_ask {
    lexicon *words;
    const hunch_guesser *guesser;
};

hunch_status hunch_ask_new(hunch_ask **out, const hunch_guesser *guesser, hunch_error *error)
{
    const hunch_deck *deck = guesser->deck;
    if (deck->thing_count != guesser->thing_count ||
        deck->question_count != guesser->question_count)
        return FAIL(error, HUNCH_CONFLICT,
                    IN_ENGLISH("the deck has grown, and needs a new guesser"));
    hunch_ask *made = malloc(sizeof *made);
    if (!made)
        return FAIL_MEMORY(error);
    made->guesser = guesser;
    const hunch_status status = lexicon_new(&made->words, deck, error);
    if (status == HUNCH_OK)
        *out = made;
    else
        free(made);
    return status;
}

void hunch_ask_free(hunch_ask *ask)
{
    if (ask)
        lexicon_free(ask->words);
    free(ask);
}

static hunch_status reply_to(hunch_ask_reply *out, const hunch_ask *ask, size_t secret,
                             const meaning *asked, hunch_error *error)
{
    const hunch_deck *deck = ask->guesser->deck;
    const meaning guess = meaning_of_guess(secret);
    out->is_understood = true;
    out->is_right_guess = secret_is_guessed(deck, secret, asked->guess);
    asked = out->is_right_guess ? &guess : asked;
    out->answer = oracle_answer(&(oracle){ask->words, ask->guesser}, asked, secret).answer;
    buffer worded = {0};
    out->is_opposite = meaning_add_text(&worded, asked, ask->words);
    out->question = meaning_question(&out->is_opposite, asked, ask->words);
    const char *text =
        out->question == HUNCH_NONE ? buffer_text(&worded) : deck->questions[out->question].text;
    memcpy(out->taken_for, text,
           text_valid_prefix(text, MIN(strlen(text), sizeof out->taken_for - 1)));
    const bool failed = worded.failed;
    buffer_free(&worded);
    return failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

hunch_status hunch_ask_question(hunch_ask_reply *out, const hunch_ask *ask, size_t secret,
                                const char *typed, hunch_error *error)
{
    char *tidied;
    understanding read;
    hunch_ask_reply reply = {.answer = HUNCH_UNKNOWN, .question = HUNCH_NONE};
    if (secret >= ask->guesser->thing_count)
        return FAIL(error, HUNCH_INVALID, IN_ENGLISH("the deck has no thing %zu"), secret);
    TRY(text_tidy(&tidied, typed, "the question", error));
    const hunch_status status =
        text_count_characters(tidied) > HUNCH_MAX_ASKED
            ? FAIL(error, HUNCH_TOO_LARGE, "a question has at most %d characters", HUNCH_MAX_ASKED)
            : understand(&read, ask->words, tidied, error);
    free(tidied);
    TRY(status);
    if (read.doubt == UNDERSTOOD)
        TRY(reply_to(&reply, ask, secret, &read.asked, error));
    *out = reply;
    return HUNCH_OK;
}
