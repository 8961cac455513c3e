#include "key/from_tree.h"

#include "base/english.h"
#include "base/language.h"
#include "base/text.h"
#include "deck/names.h"

#include <stdlib.h>

typedef struct step {
    const struct step *before;
    size_t question; /* HUNCH_NONE for one without words */
    bool yes;
} step;

typedef struct conversion {
    hunch_deck *deck;
    buffer raw, text;
    size_t leaves;
    bool sets_cells; /* on the second walk, once the deck is known to be within its limits */
} conversion;

static hunch_status make_printable(conversion *work, const char *text, hunch_error *error)
{
    buffer_resize(&work->text, 0);
    text_add_printable(&work->text, text);
    if (work->text.bytes)
        buffer_resize(&work->text, text_collapse_spaces(work->text.bytes));
    return work->raw.failed || work->text.failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

static hunch_status find_question(size_t *out, conversion *work, const char *text,
                                  hunch_error *error)
{
    TRY(make_printable(work, text, error));
    if (!language_is_question(buffer_text(&work->text)))
        buffer_add_char(&work->text, '?');
    char *key = work->text.failed ? NULL : deck_fold_question(buffer_text(&work->text));
    if (!key)
        return FAIL_MEMORY(error);
    const bool has_words = *key;
    *out = deck_question_by_key(work->deck, key);
    free(key);
    if (*out != HUNCH_NONE || !has_words)
        return HUNCH_OK;
    *out = work->deck->question_count;
    return hunch_deck_add_question(work->deck, buffer_text(&work->text), error);
}

static hunch_status find_thing(size_t *out, conversion *work, const char *text, hunch_error *error)
{
    buffer_resize(&work->raw, 0);
    english_add_guessed_name(&work->raw, text);
    TRY(make_printable(work, buffer_text(&work->raw), error));
    TRY(hunch_deck_find_thing(out, work->deck, buffer_text(&work->text), error));
    if (*out != HUNCH_NONE || text_width(buffer_text(&work->text)) == 0)
        return HUNCH_OK;
    *out = work->deck->thing_count;
    return hunch_deck_add_thing(work->deck, buffer_text(&work->text), error);
}

static hunch_status visit_leaf(conversion *work, const char *text, const step *path,
                               hunch_error *error)
{
    size_t thing;
    TRY(find_thing(&thing, work, text, error));
    if (thing == HUNCH_NONE || !work->sets_cells)
        return HUNCH_OK;
    work->leaves++;
    for (; path; path = path->before) {
        if (path->question == HUNCH_NONE)
            continue;
        const cell said = cell_from_answer(path->yes ? HUNCH_YES : HUNCH_NO);
        const cell earlier = deck_cell(work->deck, thing, path->question);
        TRY(deck_set_cell(work->deck, thing, path->question,
                          earlier.answers && earlier.yes != said.yes ? (cell){CELL_MAYBE, 1} : said,
                          error));
    }
    return HUNCH_OK;
}

static hunch_status visit(conversion *work, const hunch_node *node, const step *path,
                          hunch_error *error)
{
    const question_node *question = as_question(node);
    if (!question)
        return visit_leaf(work, hunch_node_text(node), path, error);
    step here = {.before = path, .yes = true};
    TRY(find_question(&here.question, work, question->text, error));
    TRY(visit(work, question->yes, &here, error));
    here.yes = false;
    return visit(work, question->no, &here, error);
}

hunch_status deck_add_tree(hunch_deck *deck, size_t *leaves, const hunch_tree *tree,
                           hunch_error *error)
{
    conversion work = {.deck = deck};
    hunch_status status = visit(&work, tree->root, NULL, error);
    work.sets_cells = true;
    if (status == HUNCH_OK)
        status = visit(&work, tree->root, NULL, error);
    *leaves = work.leaves;
    buffer_free(&work.raw);
    buffer_free(&work.text);
    return status;
}
