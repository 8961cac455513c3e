#include "game/who_likeness.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

static hunch_status find_fillers(bool *out, const char *typed, hunch_error *error)
{
    char *all = as_words(typed, false), *others = as_words(typed, true);
    const bool has_room = all && others;
    *out = has_room && strcmp(all, others) != 0;
    free(all);
    free(others);
    return has_room ? HUNCH_OK : FAIL_MEMORY(error);
}

hunch_status liken_all(likenesses *out, const dealt_board *board, entry_kind kind,
                       const char *typed, hunch_error *error)
{
    *out = (likenesses){.count = kind == FACES ? board->face_count : board->question_count};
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
    return find_fillers(&out->is_sentence, typed, error);
}

size_t likenesses_only_fit(const likenesses *found)
{
    size_t fits = 0, last = 0;
    for (size_t i = 0; i < found->count; i++) {
        if (found->each[i] == found->best) {
            fits++;
            last = i;
        }
    }
    return fits == 1 && found->best >= HAS_WORDS ? last : HUNCH_NONE;
}
