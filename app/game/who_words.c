/* From a player's words to a face or a question. */
#include "game/who.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* From the worst to the best. */
typedef enum likeness { UNLIKE, NEAR, WITHIN_TYPED, HAS_WORDS, SAME_BUT_FILLERS, SAME } likeness;

/* The words in which "do you wear glasses" and "does he have glasses" differ. */
static bool is_filler(const char *word, size_t size)
{
    char spaced[16];
    return size + 3 <= sizeof spaced &&
           snprintf(spaced, sizeof spaced, " %.*s ", (int)size, word) > 0 &&
           strstr(" a an the is are am do does it you they he she your their his her have has got "
                  "wear wears wearing ",
                  spaced);
}

/* Folded, with a space before and after each word, and nothing else between them. */
static char *as_words(const char *text, bool without_fillers)
{
    char *folded = text_fold(text), *words = NULL;
    buffer spaced = {.failed = !folded};
    buffer_add_char(&spaced, ' ');
    for (const char *at = folded; at && *at;) {
        size_t size = strcspn(at, " _?,.");
        if (size > 0 && !(without_fillers && is_filler(at, size)))
            buffer_format(&spaced, "%.*s ", (int)size, at);
        at += size + (at[size] != '\0');
    }
    free(folded);
    buffer_take(&words, NULL, &spaced, NULL);
    return words;
}

static bool is_near(const char *typed, const char *word)
{
    return (strlen(word) > 3 && text_distance(typed, word) <= text_typo_allowance(word)) ||
           (strlen(typed) >= 3 && text_after(word, typed));
}

/* Cuts up both. */
static likeness compare(char *typed, char *words)
{
    if (!typed[1] || !words[1])
        return UNLIKE;
    if (strcmp(typed, words) == 0)
        return SAME;
    if (strstr(words, typed))
        return HAS_WORDS;
    if (strstr(typed, words))
        return WITHIN_TYPED;
    typed = text_trim(typed);
    words = text_trim(words);
    bool near = is_near(typed, words);
    for (char *word; !near && (word = strsep(&words, " "));)
        near = is_near(typed, word);
    return near ? NEAR : UNLIKE;
}

/* Raises `best` to how like the text the typed words are. */
static hunch_status liken(likeness *best, const char *text, const char *typed, hunch_error *error)
{
    for (int loosely = 0; loosely < 2; loosely++) {
        char *wanted = as_words(typed, loosely), *words = as_words(text, loosely);
        bool ok = wanted && words;
        likeness found = ok ? compare(wanted, words) : UNLIKE;
        if (loosely && found == SAME)
            found = SAME_BUT_FILLERS;
        *best = MAX(*best, found);
        free(wanted);
        free(words);
        if (!ok)
            return FAIL_MEMORY(error);
    }
    return HUNCH_OK;
}

/* How like the typed words each face is, or each question. Free `each` after a failure too. */
typedef struct likenesses {
    likeness *each, best;
    size_t count;
} likenesses;

typedef enum entry_kind { FACES, QUESTIONS } entry_kind;

static size_t count_of(const dealt_board *board, entry_kind kind)
{
    return kind == FACES ? board->face_count : board->question_count;
}

static hunch_status liken_all(likenesses *out, const dealt_board *board, entry_kind kind,
                              const char *typed, hunch_error *error)
{
    *out = (likenesses){.count = count_of(board, kind)};
    out->each = array_new(out->count, sizeof *out->each);
    if (!out->each)
        return FAIL_MEMORY(error);
    for (size_t i = 0; i < out->count; i++) {
        if (kind == FACES) {
            TRY(liken(&out->each[i], board->faces[i].name, typed, error));
        } else {
            TRY(liken(&out->each[i], board->questions[i].key, typed, error));
            TRY(liken(&out->each[i], board->questions[i].text, typed, error));
        }
        out->best = MAX(out->best, out->each[i]);
    }
    return HUNCH_OK;
}

/* The number of the one entry that surely fits best, or 0. */
static json_int_t only_fit(const likenesses *found)
{
    size_t fits = 0, last = 0;
    for (size_t i = 0; i < found->count; i++) {
        if (found->each[i] == found->best) {
            fits++;
            last = i;
        }
    }
    return fits == 1 && found->best >= HAS_WORDS ? (json_int_t)last + 1 : 0;
}

static hunch_status find(size_t *out, const dealt_board *board, entry_kind kind,
                         const json_t *named, hunch_error *error)
{
    json_int_t number = json_integer_value(named);
    if (json_is_string(named)) {
        likenesses found;
        const hunch_status status = liken_all(&found, board, kind, json_string_value(named), error);
        number = status == HUNCH_OK ? only_fit(&found) : 0;
        free(found.each);
        TRY(status);
    }
    if (number < 1 || (size_t)number > count_of(board, kind))
        return FAIL(error, HUNCH_INVALID, "name one %s, or give its number from 1 to %zu",
                    kind == FACES ? "face" : "question", count_of(board, kind));
    *out = (size_t)number - 1;
    return HUNCH_OK;
}

hunch_status who_find_face(size_t *out, const who_state *state, const json_t *named,
                           hunch_error *error)
{
    return find(out, state->dealt, FACES, named, error);
}

hunch_status who_find_question(size_t *out, const who_state *state, const json_t *named,
                               hunch_error *error)
{
    return find(out, state->dealt, QUESTIONS, named, error);
}

static void add_numbers(buffer *reply, const char *name, const likenesses *found, likeness best)
{
    json_open_array(reply, name);
    for (size_t i = 0; best != UNLIKE && i < found->count; i++)
        if (found->each[i] == best)
            json_put_number(reply, NULL, (int64_t)i + 1);
    json_close_array(reply);
}

static void add_best(buffer *reply, const likenesses *questions, const likenesses *faces)
{
    const likeness best = MAX(questions->best, faces->best);
    add_numbers(reply, "questions", questions, best);
    add_numbers(reply, "faces", faces, best);
    json_put_flag(reply, "sure", best >= HAS_WORDS);
}

/* {"words": "glases"} gives the numbers of the "questions" or "faces" that fit best, and whether
 * the fit is "sure" or only near. With "faces_only", questions are passed over. */
hunch_status who_consult(buffer *reply, void *opaque, const json_t *request, hunch_error *error)
{
    const who_state *state = opaque;
    const char *typed = field_text(request, "words");
    if (!json_object_get(request, "words"))
        return FAIL(error, HUNCH_INVALID, "only the guesser has that to look up");
    likenesses questions = {0}, faces;
    hunch_status status = liken_all(&faces, state->dealt, FACES, typed, error);
    if (status == HUNCH_OK && !field_flag(request, "faces_only"))
        status = liken_all(&questions, state->dealt, QUESTIONS, typed, error);
    if (status == HUNCH_OK)
        add_best(reply, &questions, &faces);
    free(questions.each);
    free(faces.each);
    return status;
}
