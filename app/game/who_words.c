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

static hunch_status likeness_of(likeness *out, const json_t *entry, const char *typed,
                                hunch_error *error)
{
    static const char *const fields[] = {"name", "key", "text"};
    *out = UNLIKE;
    for (size_t i = 0; i < 2 * COUNT_OF(fields); i++) {
        const bool loosely = i % 2;
        char *wanted = as_words(typed, loosely),
             *words = as_words(field_text(entry, fields[i / 2]), loosely);
        bool ok = wanted && words;
        likeness found = ok ? compare(wanted, words) : UNLIKE;
        if (loosely && found == SAME)
            found = SAME_BUT_FILLERS;
        *out = MAX(*out, found);
        free(wanted);
        free(words);
        if (!ok)
            return FAIL_MEMORY(error);
    }
    return HUNCH_OK;
}

/* Keeps in `numbers` the entries that are at least as alike as `best`, and raises that. */
static hunch_status search(json_t *numbers, likeness *best, const json_t *entries,
                           const char *typed, hunch_error *error)
{
    for (size_t index = 0; index < json_array_size(entries); index++) {
        likeness found;
        TRY(likeness_of(&found, json_array_get(entries, index), typed, error));
        if (found > *best)
            json_array_clear(numbers);
        if (found >= *best && found != UNLIKE) {
            *best = found;
            TRY(pack_append(numbers, error, "i", (int)index + 1));
        }
    }
    return HUNCH_OK;
}

static hunch_status find(size_t *out, const json_t *entries, const json_t *named, const char *what,
                         hunch_error *error)
{
    json_int_t number = json_integer_value(named);
    if (json_is_string(named)) {
        json_t *numbers;
        likeness best = HAS_WORDS;
        TRY(pack(&numbers, error, "[]"));
        hunch_status status = search(numbers, &best, entries, json_string_value(named), error);
        number = json_array_size(numbers) == 1 ? json_integer_value(json_array_get(numbers, 0)) : 0;
        json_decref(numbers);
        TRY(status);
    }
    if (number < 1 || (size_t)number > json_array_size(entries))
        return FAIL(error, HUNCH_INVALID, "name one %s, or give its number from 1 to %zu", what,
                    json_array_size(entries));
    *out = (size_t)number - 1;
    return HUNCH_OK;
}

hunch_status who_find_face(size_t *out, const who_state *state, const json_t *named,
                           hunch_error *error)
{
    return find(out, state->faces, named, "face", error);
}

hunch_status who_find_question(size_t *out, const who_state *state, const json_t *named,
                               hunch_error *error)
{
    return find(out, state->questions, named, "question", error);
}

/* {"words": "glases"} gives the numbers of the "questions" or "faces" that fit best, and whether
 * the fit is "sure" or only near. With "faces_only", questions are passed over. */
hunch_status who_consult(json_t *reply, void *opaque, const json_t *request, hunch_error *error)
{
    const who_state *state = opaque;
    const char *typed = field_text(request, "words");
    likeness best = UNLIKE;
    if (!json_object_get(request, "words"))
        return FAIL(error, HUNCH_INVALID, "only the guesser has that to look up");
    TRY(pack_merge(reply, error, "{s:[], s:[]}", "questions", "faces"));
    json_t *questions = json_object_get(reply, "questions");
    if (!field_flag(request, "faces_only"))
        TRY(search(questions, &best, state->questions, typed, error));
    const likeness of_questions = best;
    TRY(search(json_object_get(reply, "faces"), &best, state->faces, typed, error));
    if (best > of_questions)
        json_array_clear(questions);
    return pack_merge(reply, error, "{s:b}", "sure", best >= HAS_WORDS);
}
