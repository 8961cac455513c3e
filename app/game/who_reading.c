#include "game/who_reading.h"

#include "ask/understand.h"
#include "base/text.h"
#include "game/who_lexicon.h"
#include "game/who_likeness.h"

#include <stdlib.h>

bool who_may_ask(const who_state *state, size_t question)
{
    return question < state->board->question_count &&
           board_splits(state->board, question, state->played.standing[duel_mover(&state->played)]);
}

static void offer(who_reading *out, const who_state *state, size_t question)
{
    for (size_t i = 0; i < out->near_count; i++)
        if (out->near[i] == question)
            return;
    if (out->near_count < MOST_NEAR && who_may_ask(state, question))
        out->near[out->near_count++] = question;
}

static void offer_parts(who_reading *out, const who_state *state, const lexicon *known,
                        const meaning *asked)
{
    for (const claim *each = asked->claims; each < asked->claims + asked->count; each++) {
        if (each->kind != CLAIM_FORMULA)
            continue;
        const formula *meant = &known->formulas[each->phrase->formula];
        for (size_t i = 0; i < meant->count; i++)
            if (!meant->parts[i].is_thing)
                offer(out, state, meant->parts[i].index);
    }
}

/* "Is it a bearded man?" is one question while all the bearded faces that stand are men. */
static size_t find_deciding_part(bool *is_opposite, const who_state *state, const lexicon *known,
                                 const meaning *asked)
{
    const hunch_faces standing = state->played.standing[duel_mover(&state->played)];
    hunch_faces all = standing, fitting[MOST_CLAIMS];
    size_t questions[MOST_CLAIMS];
    bool are_opposite[MOST_CLAIMS];
    for (size_t i = 0; i < asked->count; i++) {
        const meaning part = {{asked->claims[i]}, 1, HUNCH_NONE};
        questions[i] = meaning_question(&are_opposite[i], &part, known);
        if (questions[i] >= state->board->question_count)
            return HUNCH_NONE;
        const hunch_faces yes = state->board->questions[questions[i]].yes;
        fitting[i] = standing & (are_opposite[i] ? ~yes : yes);
        all &= fitting[i];
    }
    for (size_t i = 0; i < asked->count; i++) {
        if (fitting[i] == all) {
            *is_opposite = are_opposite[i];
            return questions[i];
        }
    }
    return HUNCH_NONE;
}

static void take_meaning(who_reading *out, const who_state *state, const lexicon *known,
                         const meaning *asked)
{
    bool is_opposite = false;
    const size_t question = find_deciding_part(&is_opposite, state, known, asked);
    if (question != HUNCH_NONE) {
        *out = (who_reading){READ_QUESTION, question, is_opposite};
    } else if (asked->guess != HUNCH_NONE) {
        *out = (who_reading){READ_GUESS, HUNCH_NONE, .faces = faces_one(asked->guess)};
    } else {
        out->kind = asked->count > 1 ? READ_SEVERAL : READ_ABSENT;
        offer_parts(out, state, known, asked);
    }
}

static void take_doubt(who_reading *out, const who_state *state, const lexicon *known,
                       const understanding *read)
{
    out->kind = read->doubt == PUZZLED_BY_CHOICE     ? READ_SEVERAL
                : read->doubt == PUZZLED_BY_OPENNESS ? READ_OPEN
                                                     : READ_UNKNOWN_WORDS;
    for (size_t i = 0; i < read->near_count; i++)
        offer_parts(out, state, known, &read->near[i]);
}

static hunch_status read_by_meaning(who_reading *out, const who_state *state, const char *typed,
                                    hunch_error *error)
{
    who_lexicon words;
    understanding read;
    hunch_status status = who_lexicon_make(&words, state->context, error);
    if (status == HUNCH_OK)
        status = understand(&read, words.known, typed, error);
    if (status == HUNCH_OK && read.doubt == UNDERSTOOD)
        take_meaning(out, state, words.known, &read.asked);
    else if (status == HUNCH_OK)
        take_doubt(out, state, words.known, &read);
    who_lexicon_free(&words);
    return status;
}

/* Keywords pick the question that has them. So does a sentence, unless it is known to mean
 * something else: "is it a fish" is not "Does it eat fish?". */
static void weigh_spelling(who_reading *out, const likenesses *questions)
{
    const bool is_understood =
        out->kind == READ_QUESTION || out->kind == READ_GUESS || out->kind == READ_ABSENT;
    const bool agrees = out->kind == READ_QUESTION && likenesses_favour(questions, out->question);
    const size_t only = likenesses_only_fit(questions);
    if (agrees || questions->best < HAS_WORDS ||
        (is_understood && questions->is_sentence && questions->best == HAS_WORDS))
        return;
    if (only != HUNCH_NONE)
        *out = (who_reading){READ_QUESTION, only};
    else if (!is_understood || !questions->is_sentence)
        *out = (who_reading){READ_AMBIGUOUS, HUNCH_NONE};
}

static hunch_status offer_faces(who_reading *out, const who_state *state, const char *typed,
                                hunch_error *error)
{
    likenesses faces;
    const hunch_status status = liken_all(&faces, state->dealt, FACES, typed, error);
    for (size_t face = 0; status == HUNCH_OK && face < faces.count; face++)
        if (likenesses_favour(&faces, face))
            out->faces |= faces_one(face);
    /* "Is his name Omar?" is nearer to a guess than to any question. */
    if (faces_count(out->faces) == 1 && faces.best >= WITHIN_TYPED &&
        out->kind == READ_UNKNOWN_WORDS)
        *out = (who_reading){faces.best >= SAME_BUT_FILLERS ? READ_GUESS : READ_UNKNOWN_WORDS,
                             HUNCH_NONE, .faces = out->faces};
    free(faces.each);
    return status;
}

static hunch_status find_reading(who_reading *out, const who_state *state,
                                 const likenesses *questions, const char *typed, hunch_error *error)
{
    const size_t only = likenesses_only_fit(questions);
    const bool is_too_long = text_count_characters(typed) > LONGEST_TYPED_QUESTION;
    if (only != HUNCH_NONE && (questions->best == SAME || is_too_long)) {
        *out = (who_reading){READ_QUESTION, only};
        return HUNCH_OK;
    }
    if (is_too_long)
        return FAIL(error, HUNCH_INVALID, "a question has at most %d characters",
                    LONGEST_TYPED_QUESTION);
    *out = (who_reading){.question = HUNCH_NONE};
    TRY(read_by_meaning(out, state, typed, error));
    weigh_spelling(out, questions);
    if (out->kind == READ_QUESTION || out->kind == READ_GUESS)
        return HUNCH_OK;
    for (size_t i = 0; i < questions->count; i++)
        if (likenesses_favour(questions, i))
            offer(out, state, i);
    return out->kind == READ_UNKNOWN_WORDS || out->kind == READ_SEVERAL
               ? offer_faces(out, state, typed, error)
               : HUNCH_OK;
}

hunch_status who_read_words(who_reading *out, const who_state *state, const char *typed,
                            hunch_error *error)
{
    likenesses questions;
    hunch_status status = liken_all(&questions, state->dealt, QUESTIONS, typed, error);
    if (status == HUNCH_OK)
        status = find_reading(out, state, &questions, typed, error);
    if (status == HUNCH_OK && out->kind == READ_QUESTION && !who_may_ask(state, out->question))
        out->kind = READ_SPENT;
    free(questions.each);
    return status;
}
