#include "core/findings.h"

#include "core/knowledge.h"
#include "deck/check.h"
#include "duel/board.h"
#include "json/values.h"

enum { MOST_DIFFERENCES_LISTED = 5 };

static hunch_status add_twins(json_t *groups, const deck_findings *found, const hunch_deck *deck,
                              hunch_error *error)
{
    for (size_t first = 0; first < deck->thing_count; first++) {
        if (found->first_twin[first] != first || found->next_twin[first] == HUNCH_NONE)
            continue;
        TRY(pack_append(groups, error, "[]"));
        for (size_t thing = first; thing != HUNCH_NONE; thing = found->next_twin[thing])
            TRY(pack_append(last_of(groups), error, "s", deck->things[thing].name));
    }
    return HUNCH_OK;
}

static hunch_status add_pair(json_t *pairs, close_pair pair, const hunch_deck *deck,
                             hunch_error *error)
{
    TRY(pack_append(pairs, error, "{s:[s, s], s:i, s:[]}", "things", deck->things[pair.first].name,
                    deck->things[pair.second].name, "differences", (int)pair.differences,
                    "questions"));
    json_t *texts = json_object_get(last_of(pairs), "questions");
    for (size_t question = 0; question < deck->question_count; question++)
        if (json_array_size(texts) < MOST_DIFFERENCES_LISTED &&
            deck_tells_apart(deck, question, pair.first, pair.second))
            TRY(pack_append(texts, error, "s", deck->questions[question].text));
    return HUNCH_OK;
}

static hunch_status add_findings(json_t *report, const deck_findings *found, const hunch_deck *deck,
                                 hunch_error *error)
{
    static const char *const faults[] = {[QUESTION_NEVER_YES] = "never_yes",
                                         [QUESTION_NEVER_NO] = "never_no",
                                         [QUESTION_REPEATS] = "repeats"};
    TRY(pack_merge(report, error, "{s:i, s:i, s:[], s:I, s:[], s:[]}", "things",
                   (int)deck->thing_count, "questions", (int)deck->question_count, "twins",
                   "narrow_pairs", (json_int_t)found->narrow_pairs, "closest", "useless"));
    TRY(add_twins(json_object_get(report, "twins"), found, deck, error));
    for (size_t i = 0; i < found->closest.count; i++)
        TRY(add_pair(json_object_get(report, "closest"), found->closest.pairs[i], deck, error));
    if (found->closest.sure_within != HUNCH_NONE)
        TRY(pack_merge(report, error, "{s:i}", "closest_sure_within",
                       (int)found->closest.sure_within));
    for (size_t question = 0; question < deck->question_count; question++) {
        const question_verdict verdict = found->questions[question];
        if (verdict.fault != QUESTION_USEFUL)
            TRY(pack_append(
                json_object_get(report, "useless"), error, "{s:s, s:s, s:s*}", "question",
                deck->questions[question].text, "fault", faults[verdict.fault], "repeats",
                verdict.fault == QUESTION_REPEATS ? deck->questions[verdict.repeated].text : NULL));
    }
    return HUNCH_OK;
}

static hunch_status add_board_twins(json_t *groups, const hunch_board *board,
                                    const hunch_deck *deck, hunch_error *error)
{
    for (size_t face = 0; face < board->face_count; face++) {
        const hunch_faces alike = board_twins(board, face);
        if (faces_count(alike) == 1 || faces_nth(alike, 0) != face)
            continue;
        TRY(pack_append(groups, error, "[]"));
        for (size_t twin = 0; twin < faces_count(alike); twin++)
            TRY(pack_append(last_of(groups), error, "s",
                            deck->things[board->things[faces_nth(alike, twin)]].name));
    }
    return HUNCH_OK;
}

/* A board asks only what every face answers with a plain yes or no, so it may have twins where the
 * guesser has none. A larger deck is dealt from, and a deal has no twins. */
static hunch_status add_board(json_t *report, const hunch_deck *deck, hunch_error *error)
{
    hunch_board *board;
    hunch_error refusal;
    if (deck->thing_count < 2 || deck->thing_count > HUNCH_MAX_FACES)
        return HUNCH_OK;
    hunch_status status = hunch_board_new(&board, deck, 0, 0, &refusal);
    if (status != HUNCH_OK)
        return status == HUNCH_INVALID
                   ? pack_merge(report, error, "{s:s}", "no_board", refusal.message)
                   : FAIL_MEMORY(error);
    status = pack_merge(report, error, "{s:[]}", "board_twins");
    if (status == HUNCH_OK)
        status = add_board_twins(json_object_get(report, "board_twins"), board, deck, error);
    hunch_board_free(board);
    return status;
}

hunch_status findings_of(json_t **out, const hunch_deck *deck, progress *listener,
                         hunch_error *error)
{
    deck_findings found;
    json_t *report = NULL;
    hunch_status status = deck_check(&found, deck, listener, error);
    if (status == HUNCH_OK)
        status = pack(&report, error, "{}");
    if (status == HUNCH_OK)
        status = add_findings(report, &found, deck, error);
    if (status == HUNCH_OK)
        status = add_board(report, deck, error);
    deck_findings_free(&found);
    return hand_over(out, report, status);
}

hunch_status deck_find_faults(json_t **out, core *app, const actor *who, const char *name,
                              hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    hunch_deck *deck;
    TRY(knowledge_load_deck(&deck, app->db, name, KNOWLEDGE_POOLED, error));
    const hunch_status status = findings_of(out, deck, app->listener, error);
    hunch_deck_free(deck);
    return status;
}
