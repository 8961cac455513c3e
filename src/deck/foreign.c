#include "deck/foreign.h"

#include "base/language_files.h"

#include <string.h>

size_t foreign_read_mark(excerpt *words, excerpt text)
{
    *words = text;
    for (size_t number = 0; language_code(number); number++) {
        const size_t size = strlen(language_code(number)), whole = size + strlen(" []");
        const char *mark = text.size > whole ? text.start + text.size - whole : NULL;
        if (mark && memcmp(mark, " [", 2) == 0 && mark[whole - 1] == ']' &&
            memcmp(mark + 2, language_code(number), size) == 0) {
            words->size -= whole;
            return number;
        }
    }
    return HUNCH_NONE;
}

void foreign_add_marked(buffer *out, const char *words, const char *language_tag)
{
    buffer_format(out, "%s [%s]", words, language_code(language_number(language_tag)));
}

static bool is_foreign(const char *text, size_t own)
{
    excerpt words;
    const size_t marked = foreign_read_mark(&words, (excerpt){text, strlen(text)});
    return marked != HUNCH_NONE && marked != own;
}

/* In a deck of one's own, "[fr]" is a part of a name like any other. */
static bool may_have_foreign(const hunch_deck *deck)
{
    return deck->is_consensus && deck->has_brackets;
}

hunch_status filter_add_foreign(deck_filter *filter, const hunch_deck *deck, hunch_error *error)
{
    if (!may_have_foreign(deck))
        return HUNCH_OK;
    if (!filter->things)
        TRY(filter_begin(filter, deck, error));
    const size_t own = language_number(deck->language);
    for (size_t i = 0; i < deck->thing_count; i++)
        filter->things[i] |= is_foreign(deck->things[i].name, own);
    for (size_t i = 0; i < deck->question_count; i++)
        filter->questions[i] |= is_foreign(deck->questions[i].text, own);
    return HUNCH_OK;
}

hunch_status deck_drop_foreign(hunch_deck **deck, hunch_error *error)
{
    deck_filter filter = {0};
    hunch_deck *part = NULL;
    hunch_status status = filter_add_foreign(&filter, *deck, error);
    if (status == HUNCH_OK && filter.things)
        status = deck_new_part(&part, *deck, &filter, error);
    filter_free(&filter);
    if (status == HUNCH_OK && part) {
        hunch_deck_free(*deck);
        *deck = part;
    }
    return status;
}
