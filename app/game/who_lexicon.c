#include "game/who_lexicon.h"

#include <stdlib.h>
#include <string.h>

static hunch_status add_board(hunch_deck *deck, const dealt_board *board, hunch_error *error)
{
    TRY(deck_set_language(deck, board->language, error));
    for (size_t i = 0; i < board->face_count; i++)
        TRY(hunch_deck_add_thing(deck, board->faces[i].name, error));
    for (size_t i = 0; i < board->question_count; i++)
        TRY(deck_add_question(deck, board->questions[i].key, board->questions[i].text, error));
    return HUNCH_OK;
}

/* The key stands in for the question's text. One that the deck refuses only loses its wordings. */
static hunch_status add_absent_question(hunch_deck *deck, excerpt named, hunch_error *error)
{
    const size_t sign = *named.start == '-';
    if (map_get_part(&deck->question_keys, named.start + sign, named.size - sign) != HUNCH_NONE)
        return HUNCH_OK;
    char *key = strndup(named.start + sign, named.size - sign);
    const bool has_room = key && deck_add_question(deck, key, key, NULL) != HUNCH_NO_MEMORY;
    free(key);
    return has_room ? HUNCH_OK : FAIL_MEMORY(error);
}

/* The phrasebook also speaks of questions that are not on this board. Unless those are known, their
 * words would be taken for slips, and a formula for what is left of it. */
static hunch_status add_absent_questions(hunch_deck *deck, hunch_error *error)
{
    const char *cursor = deck->phrasebook;
    for (phrasebook_entry entry; phrasebook_next(&entry, &cursor);) {
        while (entry.form == ENTRY_WORDINGS && entry.formula.size > 0) {
            excerpt alternative = excerpt_take_until(&entry.formula, '/');
            while (alternative.size > 0)
                TRY(add_absent_question(deck, excerpt_take_until(&alternative, ' '), error));
        }
    }
    return HUNCH_OK;
}

hunch_status who_lexicon_make(who_lexicon *out, const game_context *context, hunch_error *error)
{
    const game_inputs *inputs = context->inputs;
    *out = (who_lexicon){0};
    TRY(hunch_deck_new(&out->deck, error));
    TRY(add_board(out->deck, &context->setup.board, error));
    TRY(inputs->sources->phrasebook(out->deck, inputs, context->setup.deck, error));
    TRY(add_absent_questions(out->deck, error));
    return lexicon_new(&out->known, out->deck, error);
}

void who_lexicon_free(who_lexicon *made)
{
    lexicon_free(made->known);
    hunch_deck_free(made->deck);
}
