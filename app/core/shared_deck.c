#include "core/shared_deck.h"

#include "ask/lexicon.h"
#include "base/shared.h"

#include <stdatomic.h>

static void drop_derived(shared_deck *held)
{
    lexicon_free(atomic_exchange(&held->words, NULL));
    for (size_t number = 0; language_code(number); number++)
        shared_deck_release(atomic_exchange(&held->translations[number], NULL));
}

static void free_deck(void *last)
{
    shared_deck *held = last;
    drop_derived(held);
    hunch_deck_free(held->deck);
}

void shared_deck_release(shared_deck *held)
{
    shared_release_with(held, free_deck);
}

hunch_status shared_deck_set(shared_deck **held, hunch_deck *deck, hunch_error *error)
{
    shared_deck *made = shared_new(1, sizeof *made);
    if (!made) {
        hunch_deck_free(deck);
        return FAIL_MEMORY(error);
    }
    made->deck = deck;
    shared_deck_release(*held);
    *held = made;
    return HUNCH_OK;
}

hunch_status shared_deck_own(shared_deck **held, hunch_error *error)
{
    hunch_deck *copy;
    if (!shared_has_others(*held)) {
        drop_derived(*held);
        return HUNCH_OK;
    }
    TRY(deck_copy_catalogue(&copy, (*held)->deck, error));
    return shared_deck_set(held, copy, error);
}

hunch_status shared_deck_lend_translation(shared_deck **out, shared_deck *held,
                                          const deck_translation *words, hunch_error *error)
{
    _Atomic(shared_deck *) *kept = &held->translations[language_number(words->language)];
    shared_deck *made = NULL, *first = NULL;
    hunch_deck *deck;
    if (!*kept) {
        TRY(deck_new_translation(&deck, held->deck, words, error));
        TRY(shared_deck_set(&made, deck, error));
        if (!atomic_compare_exchange_strong(kept, &first, made))
            shared_deck_release(made);
    }
    *out = *kept;
    return HUNCH_OK;
}

hunch_status shared_deck_lend_lexicon(const lexicon **out, shared_deck *held, hunch_error *error)
{
    lexicon *made, *first = NULL;
    if (!held->words) {
        TRY(lexicon_new(&made, held->deck, error));
        if (!atomic_compare_exchange_strong(&held->words, &first, made))
            lexicon_free(made);
    }
    *out = held->words;
    return HUNCH_OK;
}
