#include "core/workshop_view.h"

#include "base/memory.h"
#include "base/text.h"
#include "core/findings.h"
#include "core/knowledge.h"
#include "deck/kinds.h"
#include "format/deck_json.h"
#include "store/built_in.h"
#include "json/values.h"

#include <stdlib.h>
#include <string.h>

enum { WHOLE_THINGS = 6000, WHOLE_CELLS = 7000000, PAGE_THINGS = 64, PAGE_QUESTIONS = 30 };

bool workshop_shows_whole(const hunch_deck *deck)
{
    return deck->thing_count <= WHOLE_THINGS &&
           deck->thing_count * deck->question_count <= WHOLE_CELLS;
}

/* The things or the questions of a deck, and which of them a page has. */
typedef struct axis {
    const char *(*words_of)(const hunch_deck *deck, size_t index);
    size_t page_size, total;
    size_t *found, found_count, first;
} axis;

static const char *name_of(const hunch_deck *deck, size_t thing)
{
    return deck->things[thing].name;
}

static const char *text_of(const hunch_deck *deck, size_t question)
{
    return deck->questions[question].text;
}

static bool find_entries(axis *along, const hunch_deck *deck, const char *folded_search)
{
    for (size_t i = 0; i < along->total; i++) {
        char *words = text_fold(*folded_search ? along->words_of(deck, i) : "");
        if (!words)
            return false;
        if (strstr(words, folded_search))
            along->found[along->found_count++] = i;
        free(words);
    }
    return true;
}

static hunch_status turn_to(axis *along, const hunch_deck *deck, page_place place,
                            hunch_error *error)
{
    char *search = text_fold(place.search ? place.search : "");
    along->found = array_new(along->total, sizeof *along->found);
    const bool has_searched = search && along->found && find_entries(along, deck, search);
    free(search);
    if (!has_searched)
        return FAIL_MEMORY(error);
    const size_t last = MAX(along->found_count, 1) - 1;
    along->first =
        place.first <= (int64_t)last ? (size_t)place.first : last - last % along->page_size;
    return HUNCH_OK;
}

static deck_selection on_page(const axis *along)
{
    return (deck_selection){along->found + along->first,
                            MIN(along->found_count - along->first, along->page_size)};
}

static json_t *span_of(const axis *along)
{
    return json_pack("{s:i, s:i, s:i}", "first", (int)along->first, "found",
                     (int)along->found_count, "total", (int)along->total);
}

/* A thing's kind may be on another page, where its key would tell the reader nothing. */
static hunch_status name_kinds(json_t *shown, const hunch_deck *deck, deck_selection things,
                               hunch_error *error)
{
    for (size_t i = 0; i < things.count; i++) {
        const size_t kind = deck_kind_of(deck, things.indices[i]);
        if (kind != HUNCH_NONE)
            TRY(pack_merge(json_array_get(json_object_get(shown, "things"), i), error, "{s:s}",
                           "kind_name", deck->things[kind].name));
    }
    return HUNCH_OK;
}

typedef struct view {
    knowledge known;
    bool is_whole;
    axis things, questions;
} view;

static hunch_status read_view(view *seen, store *db, const char *name, const page_query *query,
                              hunch_error *error)
{
    TRY(knowledge_catch_up(db, name, &seen->known, error));
    const hunch_deck *deck = seen->known.deck;
    seen->is_whole = !query->is_given && workshop_shows_whole(deck);
    deck_selection columns = {NULL, deck->question_count};
    if (!seen->is_whole) {
        seen->things = (axis){name_of, PAGE_THINGS, .total = deck->thing_count};
        seen->questions = (axis){text_of, PAGE_QUESTIONS, .total = deck->question_count};
        TRY(turn_to(&seen->things, deck, query->things, error));
        TRY(turn_to(&seen->questions, deck, query->questions, error));
        columns = on_page(&seen->questions);
    }
    for (size_t i = 0; i < columns.count; i++)
        TRY(knowledge_read_column(db, &seen->known, deck_selected(columns, i), error));
    return HUNCH_OK;
}

static hunch_status show_page(json_t **shown, const view *seen, hunch_error *error)
{
    const hunch_deck *deck = seen->known.deck;
    *shown = deck_selection_to_json(deck, on_page(&seen->things), on_page(&seen->questions));
    TRY(pack_merge(*shown, error, "{s:{s:o, s:o}}", "page", "things", span_of(&seen->things),
                   "questions", span_of(&seen->questions)));
    return name_kinds(*shown, deck, on_page(&seen->things), error);
}

static hunch_status show_whole(json_t **shown, const hunch_deck *deck, hunch_error *error)
{
    json_t *findings;
    *shown = deck_to_json(deck);
    TRY(findings_of(&findings, deck, NULL, error));
    return pack_merge(*shown, error, "{s:o}", "findings", findings);
}

hunch_status workshop_show(json_t **out, core *app, const actor *who, const char *name,
                           const page_query *query, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    view seen = {.known = {.form = KNOWLEDGE_BASE_FIRST, .defers_cells = true}};
    json_t *shown = NULL;
    store_begin(app->db, STORE_READ);
    hunch_status status = store_end(app->db, read_view(&seen, app->db, name, query, error), error);
    if (status == HUNCH_OK)
        status = seen.is_whole ? show_whole(&shown, seen.known.deck, error)
                               : show_page(&shown, &seen, error);
    if (status == HUNCH_OK)
        status = pack_merge(shown, error, "{s:s, s:b}", "name", name, "comes_back",
                            built_in_find(name) != NULL);
    free(seen.things.found);
    free(seen.questions.found);
    knowledge_free(&seen.known);
    return hand_over(out, shown, status);
}

hunch_status workshop_show_findings(json_t **out, core *app, const actor *who, const char *name,
                                    hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    hunch_deck *deck;
    TRY(knowledge_load_deck(&deck, app->db, name, KNOWLEDGE_BASE_FIRST, error));
    const hunch_status status = findings_of(out, deck, app->listener, error);
    hunch_deck_free(deck);
    return status;
}
