/* From the words of a move to a face or a question, or else to the reason why not. */
#include "base/text.h"
#include "game/who_likeness.h"
#include "game/who_reading.h"

#include <stdlib.h>

static const struct doubt {
    const char *name, *message;
} DOUBTS[] = {
    [READ_UNKNOWN_WORDS] = {"words", TRANSLATABLE("I did not understand that")},
    [READ_AMBIGUOUS] = {"ambiguous", TRANSLATABLE("that could mean more than one question")},
    [READ_SEVERAL] = {"either", TRANSLATABLE("ask about one thing at a time")},
    [READ_OPEN] = {"open", TRANSLATABLE("ask so that the answer is yes or no")},
    [READ_ABSENT] = {"absent", TRANSLATABLE("this board has no question about that")},
    [READ_SPENT] = {"spent",
                    TRANSLATABLE("all the faces that you have left would answer that alike")},
};

static hunch_status check_number(size_t *out, json_int_t number, bool is_face, size_t count,
                                 hunch_error *error)
{
    if (number < 1 || (uint64_t)number > count)
        return FAIL(error, HUNCH_INVALID,
                    is_face ? TRANSLATABLE("name one face, or give its number from 1 to %zu")
                            : TRANSLATABLE("name one question, or give its number from 1 to %zu"),
                    count);
    *out = (size_t)number - 1;
    return HUNCH_OK;
}

hunch_status who_find_face(size_t *out, const who_state *state, const json_t *named,
                           hunch_error *error)
{
    json_int_t number = json_integer_value(named);
    if (json_is_string(named)) {
        likenesses found;
        const hunch_status status =
            liken_all(&found, state->dealt, FACES, json_string_value(named), error);
        const size_t only = status == HUNCH_OK ? likenesses_only_fit(&found) : HUNCH_NONE;
        free(found.each);
        TRY(status);
        number = only == HUNCH_NONE ? 0 : (json_int_t)only + 1;
    }
    return check_number(out, number, true, state->dealt->face_count, error);
}

static void add_quoted(buffer *out, const who_state *state, size_t question)
{
    enum { WIDEST = 60 };
    buffer_add_char(out, '"');
    text_add_clipped(out, state->dealt->questions[question].text, WIDEST);
    buffer_add_char(out, '"');
}

static void add_doubt(buffer *out, const who_state *state, const who_reading *read)
{
    if (read->kind == READ_SPENT) {
        buffer_add_text(out, translated("I took that for "));
        add_quoted(out, state, read->question);
        buffer_add_text(out, translated(", but "));
    }
    buffer_add_text(out, translated(DOUBTS[read->kind].message));
}

/* If no question is near, any that may be asked will do. */
static void add_offers(buffer *out, const who_state *state, const who_reading *read)
{
    enum { MOST_OFFERED = 4 };
    const size_t count = read->near_count ? read->near_count : state->dealt->question_count;
    for (size_t i = 0, offered = 0; i < count && offered < MOST_OFFERED; i++) {
        const size_t question = read->near_count ? read->near[i] : i;
        if (!who_may_ask(state, question))
            continue;
        buffer_add_text(out, offered++ ? translated(" or ") : translated("; try "));
        add_quoted(out, state, question);
    }
}

static hunch_status refuse(const who_state *state, const who_reading *read, hunch_error *error)
{
    if (read->kind == READ_GUESS)
        return FAIL(error, HUNCH_INVALID,
                    "that would be your one guess; if you mean it, \"guess\" the face %s",
                    who_name_of(state, faces_nth(read->faces, 0)));
    buffer message = {0};
    add_doubt(&message, state, read);
    if (faces_count(read->faces) == 1 && read->near_count == 0)
        buffer_format(&message, translated("; if it is your one guess, \"guess\" the face %s"),
                      who_name_of(state, faces_nth(read->faces, 0)));
    else
        add_offers(&message, state, read);
    const hunch_status status = message.failed
                                    ? FAIL_MEMORY(error)
                                    : FAIL(error, HUNCH_INVALID, "%s", buffer_text(&message));
    buffer_free(&message);
    return status;
}

static hunch_status ask_in_words(who_step *step, const who_state *state, const char *typed,
                                 hunch_error *error)
{
    who_reading read;
    TRY(who_read_words(&read, state, typed, error));
    if (read.kind != READ_QUESTION)
        return refuse(state, &read, error);
    step->index = read.question;
    step->reversal = read.is_opposite ? texts_keep(&step->base.texts, typed) : NULL;
    return step->base.texts.failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

hunch_status who_find_question(who_step *step, const who_state *state, const json_t *named,
                               hunch_error *error)
{
    char *typed;
    if (!json_is_string(named))
        return check_number(&step->index, json_integer_value(named), false,
                            state->dealt->question_count, error);
    TRY(text_tidy(&typed, json_string_value(named), "the question", error));
    const hunch_status status = ask_in_words(step, state, typed, error);
    free(typed);
    return status;
}

static void add_numbers(buffer *reply, const char *name, const likenesses *found, likeness best)
{
    json_open_array(reply, name);
    for (size_t i = 0; found->best == best && i < found->count; i++)
        if (likenesses_favour(found, i))
            json_put_number(reply, NULL, (int64_t)i + 1);
    json_close_array(reply);
}

static void add_likest(buffer *reply, const likenesses *questions, const likenesses *faces)
{
    add_numbers(reply, "questions", questions, faces->best);
    add_numbers(reply, "faces", faces, faces->best);
    json_put_flag(reply, "sure", faces->best >= HAS_WORDS);
}

static void add_reading(buffer *reply, const who_state *state, const who_reading *read)
{
    const bool is_sure = read->kind == READ_QUESTION || read->kind == READ_GUESS;
    json_open_array(reply, "questions");
    if (read->kind == READ_QUESTION)
        json_put_number(reply, NULL, (int64_t)read->question + 1);
    for (size_t i = 0; i < read->near_count; i++)
        json_put_number(reply, NULL, (int64_t)read->near[i] + 1);
    json_close_array(reply);
    json_open_array(reply, "faces");
    for (size_t face = 0; face < state->dealt->face_count; face++)
        if (faces_have(read->faces, face))
            json_put_number(reply, NULL, (int64_t)face + 1);
    json_close_array(reply);
    json_put_flag(reply, "sure", is_sure);
    json_put_if_true(reply, "opposite", read->is_opposite);
    if (read->kind == READ_SPENT)
        json_put_number(reply, "spent", (int64_t)read->question + 1);
    if (is_sure)
        return;
    buffer message = {0};
    add_doubt(&message, state, read);
    json_put_text(reply, "why", DOUBTS[read->kind].name);
    json_put_text(reply, "message", buffer_text(&message));
    reply->failed |= message.failed;
    buffer_free(&message);
}

static hunch_status consult_on_question(buffer *reply, const who_state *state, const char *words,
                                        hunch_error *error)
{
    char *typed;
    who_reading read;
    TRY(text_tidy(&typed, words, "the question", error));
    const hunch_status status = who_read_words(&read, state, typed, error);
    if (status == HUNCH_OK)
        add_reading(reply, state, &read);
    free(typed);
    return status;
}

/* {"words": "glases"} gives the numbers of the "questions" or "faces" that fit best, and whether
 * the fit is "sure", or else "why" not. With "faces_only", questions are passed over. */
hunch_status who_consult(buffer *reply, void *opaque, const json_t *request, hunch_error *error)
{
    const who_state *state = opaque;
    const char *typed = field_text(request, "words");
    const bool faces_only = field_flag(request, "faces_only");
    if (!json_object_get(request, "words"))
        return FAIL(error, HUNCH_INVALID, "only the guesser has that to look up");
    likenesses questions = {0}, faces;
    hunch_status status = liken_all(&faces, state->dealt, FACES, typed, error);
    if (status == HUNCH_OK && !faces_only)
        status = liken_all(&questions, state->dealt, QUESTIONS, typed, error);
    const bool is_bare_name =
        !faces.is_sentence && faces.best >= HAS_WORDS && faces.best >= questions.best;
    if (status == HUNCH_OK && (faces_only || is_bare_name))
        add_likest(reply, &questions, &faces);
    else if (status == HUNCH_OK)
        status = consult_on_question(reply, state, typed, error);
    free(questions.each);
    free(faces.each);
    return status;
}
