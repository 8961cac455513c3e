#include "deck/wording.h"

#include "base/headings.h"
#include "deck/edit.h"

#include <stdlib.h>
#include <string.h>

static hunch_status compare(bool *is_same, const char *one, const char *other, hunch_error *error)
{
    char *first = deck_fold_question(one), *second = deck_fold_question(other);
    const bool has_both = first && second;
    *is_same = has_both && strcmp(first, second) == 0;
    free(first);
    free(second);
    return has_both ? HUNCH_OK : FAIL_MEMORY(error);
}

hunch_status deck_note_heading(hunch_deck *deck, size_t question, const buffer *heading,
                               hunch_error *error)
{
    bool is_same;
    if (heading->failed)
        return FAIL_MEMORY(error);
    TRY(compare(&is_same, buffer_text(heading), deck->questions[question].text, error));
    return is_same || heading->size > HUNCH_MAX_TEXT
               ? HUNCH_OK
               : deck_set_made_from(deck, question, buffer_text(heading), error);
}

/* `split` is the place of the sign that ends the heading, or else of the text's end. */
static hunch_status word(buffer *out, const language *spoken, const char *source, size_t split,
                         hunch_error *error)
{
    char *heading = strdup(source);
    if (!heading)
        return FAIL_MEMORY(error);
    heading[split] = '\0';
    buffer_resize(out, 0);
    if (source[split] == '=') {
        language_add_category(out, spoken, heading, heading + split + 1);
    } else if (source[split] == '>') {
        char *unit = heading + split + 1;
        const char *number = strsep(&unit, " ");
        language_add_threshold(out, spoken, heading, number, unit ? unit : "");
    } else {
        language_add_question(out, spoken, heading);
    }
    free(heading);
    return out->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

typedef struct translation {
    language from, to;
    buffer text;
} translation;

static hunch_status reword(translation *work, hunch_deck *deck, size_t index, hunch_error *error)
{
    /* A deck from version 1.0.0 has its headings only as keys. A built-in key is no heading. */
    const deck_question *question = &deck->questions[index];
    const char *source = question->made_from ? question->made_from : question->key;
    bool is_same;
    TRY(compare(&is_same, source, question->text, error));
    if (is_same || (!question->made_from && deck->is_consensus))
        return HUNCH_OK;
    /* A heading may hold a sign itself, so the right one is that which gives today's wording. */
    for (size_t split = strlen(source); split > 0; split--) {
        if (!strchr("=>", source[split]))
            continue;
        TRY(word(&work->text, &work->from, source, split, error));
        TRY(compare(&is_same, buffer_text(&work->text), question->text, error));
        if (!is_same)
            continue;
        TRY(word(&work->text, &work->to, source, split, error));
        /* A wording that the deck cannot take, such as another question's, leaves the old one. */
        return deck_reword_question(deck, index, buffer_text(&work->text), NULL) == HUNCH_NO_MEMORY
                   ? FAIL_MEMORY(error)
                   : HUNCH_OK;
    }
    return HUNCH_OK;
}

hunch_status deck_change_language(hunch_deck *deck, const char *tag, hunch_error *error)
{
    translation work = {0};
    hunch_status status = language_open(&work.to, tag, error);
    if (status == HUNCH_OK)
        status = language_open(&work.from, deck->language, error);
    for (size_t question = 0; status == HUNCH_OK && question < deck->question_count; question++)
        status = reword(&work, deck, question, error);
    language_close(&work.from);
    language_close(&work.to);
    buffer_free(&work.text);
    return status == HUNCH_OK ? deck_set_language(deck, tag, error) : status;
}
