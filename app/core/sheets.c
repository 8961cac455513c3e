#include "core/sheets.h"

#include "core/deck_language.h"
#include "core/knowledge.h"
#include "core/play.h"
#include "core/workshop_view.h"
#include "game/who.h"
#include "tree/couplets.h"
#include "json/values.h"

#include <stdlib.h>

/* Most of a large deck's questions get one answer from all the faces that were dealt. */
static void drop_idle_questions(hunch_board *board)
{
    size_t kept = 0;
    for (size_t question = 0; question < board->question_count; question++)
        if (board_splits(board, question, hunch_board_faces(board)))
            board->questions[kept++] = board->questions[question];
    board->question_count = kept;
}

hunch_status deck_print_board(buffer *out, core *app, const actor *who, const char *name,
                              const char *language_tag, uint64_t seed, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    hunch_board *board;
    hunch_deck *deck;
    TRY(play_deal(&board, &deck, app, who, name, language_tag, 0, seed, error));
    if (deck->thing_count > HUNCH_MAX_FACES)
        drop_idle_questions(board);
    json_open_object(out, NULL);
    const hunch_status status = who_describe_board(out, board, deck, error);
    json_close_object(out);
    hunch_board_free(board);
    hunch_deck_free(deck);
    return status;
}

static json_t *show_lead(couplet_lead lead)
{
    return lead.number ? json_pack("{s:I}", "number", (json_int_t)lead.number)
                       : json_pack("{s:s}", "names", hunch_node_text(lead.node));
}

static hunch_status add_couplets(json_t *list, const hunch_tree *tree, hunch_error *error)
{
    couplets all = {0};
    hunch_status status = couplets_list(&all, tree->root, SIZE_MAX) ? HUNCH_OK : FAIL_MEMORY(error);
    for (size_t i = 0; status == HUNCH_OK && i < all.count; i++)
        status =
            pack_append(list, error, "{s:s, s:o, s:o}", "question", all.items[i].question->text,
                        "yes", show_lead(all.items[i].yes), "no", show_lead(all.items[i].no));
    free(all.items);
    return status;
}

static hunch_status show_key(json_t *shown, const hunch_deck *deck, hunch_error *error)
{
    /* A key for more would fill a book, and take minutes to build. */
    enum { MOST_THINGS = 500 };
    hunch_tree *tree;
    key_figures figures;
    if (deck->thing_count > MOST_THINGS || !workshop_shows_whole(deck))
        return FAIL(error, HUNCH_TOO_LARGE,
                    "a key for more than %d things is made with hunch tree build", MOST_THINGS);
    TRY(key_build(&tree, &figures, deck, KEY_BUDGET, NULL, error));
    hunch_status status =
        pack_merge(shown, error, "{s:s, s:f, s:f, s:b, s:[]}", "language", deck->language,
                   "mean_questions", figures.mean_questions, "entropy_bound", figures.entropy_bound,
                   "proven", figures.method == KEY_PROVEN, "couplets");
    if (status == HUNCH_OK)
        status = add_couplets(json_object_get(shown, "couplets"), tree, error);
    hunch_tree_free(tree);
    return status;
}

hunch_status deck_print_key(json_t **out, core *app, const actor *who, const char *name,
                            const char *language_tag, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    hunch_deck *deck;
    TRY(knowledge_load_deck(&deck, app->db, name, KNOWLEDGE_BASE_FIRST, error));
    TRY(deck_put_only_into(&deck, name, language_tag, error));
    json_t *shown = json_object();
    const hunch_status status = show_key(shown, deck, error);
    hunch_deck_free(deck);
    return hand_over(out, shown, status);
}

hunch_status deck_build_key(built_key *out, core *app, const actor *who, const char *name,
                            hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    hunch_deck *deck;
    TRY(knowledge_load_deck(&deck, app->db, name, KNOWLEDGE_BASE_FIRST, error));
    TRY(deck_put_only_into(&deck, name, NULL, error));
    out->things = deck->thing_count;
    const hunch_status status =
        key_build(&out->tree, &out->figures, deck, KEY_BUDGET, app->listener, error);
    hunch_deck_free(deck);
    return status;
}
