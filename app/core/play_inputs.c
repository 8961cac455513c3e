#include "core/play_inputs.h"

#include "core/deck_language.h"
#include "core/handout.h"
#include "core/lessons.h"
#include "core/scores.h"
#include "core/speaking.h"
#include "core/trees.h"
#include "duel/solver.h"

#include <stdio.h>

/* The solver's whole budget, or the longest reverse game, takes seconds, which only the owner may
 * ask of a server. */
enum { GUESTS_POSITIONS = 30000, GUESTS_TURNS = 60 };

static core *core_of(const game_inputs *inputs)
{
    return ((const play_lender *)inputs->lender)->app;
}

static hunch_status find_terms(deck_terms *out, const game_inputs *inputs, const char *deck,
                               const char *key, hunch_error *error)
{
    const play_lender *lender = inputs->lender;
    deck_link link;
    TRY(decks_open(&link, lender->app->db, deck, lender->who->role == ACTOR_OWNER ? NULL : key,
                   error));
    snprintf(out->key, sizeof out->key, "%s", link.key);
    out->turns = link.turns;
    out->whole = link.whole;
    return HUNCH_OK;
}

/* `catalogue` is the snapshot's, in the game's language. */
static hunch_status lend_from(lent_guesser *out, shared_deck **catalogue, const snapshot *held,
                              const game_inputs *inputs, const char *deck, hunch_error *error)
{
    const knowledge *known = &held->known;
    deck_translation words;
    *catalogue = known->shared_deck;
    TRY(deck_find_translation(&words, deck, known->deck->language, known->deck->is_consensus,
                              inputs->language, error));
    if (words.language)
        TRY(shared_deck_lend_translation(catalogue, known->shared_deck, &words, error));
    *out = (lent_guesser){(*catalogue)->deck, known->base_things, known->base_questions,
                          known->guesser, held->edition};
    return HUNCH_OK;
}

static hunch_status lend_guesser(lent_guesser *out, const game_inputs *inputs, const char *deck,
                                 hunch_error *error)
{
    snapshot *current;
    shared_deck *catalogue;
    TRY(core_snapshot(&current, core_of(inputs), deck, error));
    return lend_from(out, &catalogue, current, inputs, deck, error);
}

/* Indexing the words takes too long for a core in a hurry, and so may replaying a game with them.
 */
static hunch_status lend_lexicon(const struct lexicon **out, lent_guesser *lent,
                                 const game_inputs *inputs, const char *deck, hunch_error *error)
{
    snapshot *current;
    TRY(core_take_time(core_of(inputs), error));
    TRY(core_snapshot(&current, core_of(inputs), deck, error));
    shared_deck *catalogue;
    TRY(lend_from(lent, &catalogue, current, inputs, deck, error));
    return shared_deck_lend_lexicon(out, catalogue, error);
}

static hunch_status lend_only_guesser(lent_guesser *out, const game_inputs *inputs,
                                      const char *deck, hunch_error *error)
{
    shared_deck *catalogue;
    return lend_from(out, &catalogue, ((const play_lender *)inputs->lender)->only, inputs, deck,
                     error);
}

static hunch_status load_deck(hunch_deck **out, const game_inputs *inputs, const char *deck,
                              hunch_error *error)
{
    core *app = core_of(inputs);
    TRY(core_take_time(app, error));
    TRY(knowledge_load_deck(out, app->db, deck, KNOWLEDGE_BASE_FIRST, error));
    return deck_put_only_into(out, deck, inputs->language, error);
}

static hunch_status load_base(hunch_deck **out, const game_inputs *inputs, const char *deck,
                              hunch_error *error)
{
    core *app = core_of(inputs);
    TRY(core_take_time(app, error));
    TRY(handout_load_base(out, app->db, deck, error));
    return deck_put_only_into(out, deck, inputs->language, error);
}

static hunch_status copy_phrasebook(hunch_deck *to, const game_inputs *inputs, const char *deck,
                                    hunch_error *error)
{
    core *app = core_of(inputs);
    TRY(core_take_time(app, error));
    deck_link link;
    TRY(decks_copy_phrasebook(to, app->db, deck, error));
    if (!to->phrasebook)
        return HUNCH_OK;
    TRY(decks_open(&link, app->db, deck, NULL, error));
    deck_translation words;
    TRY(deck_find_translation(&words, deck, link.language, link.is_consensus, to->language, error));
    return words.language ? deck_take_translated_phrasebook(to, &words, error) : HUNCH_OK;
}

static hunch_status lend_stored_tree(const hunch_tree **out, const game_inputs *inputs,
                                     const char *tree, const char *child, hunch_error *error)
{
    core *app = core_of(inputs);
    const hunch_status status = stored_trees_lend(out, app, tree, child, error);
    if (status != HUNCH_NOT_FOUND || inputs->words.language == ENGLISH ||
        !stored_trees_is_starter(tree, &inputs->words))
        return status;
    TRY(stored_trees_plant_starter(app, &inputs->words, error));
    return stored_trees_lend(out, app, tree, child, error);
}

static hunch_status lend_tree(const hunch_tree **out, const game_inputs *inputs, const char *tree,
                              const char *child, hunch_error *error)
{
    core *app = core_of(inputs);
    if (!app->tree_file)
        return lend_stored_tree(out, inputs, tree, child, error);
    *out = app->tree_file->tree;
    return HUNCH_OK;
}

static hunch_status list_approved(typed_keys *out, const game_inputs *inputs, const char *deck,
                                  const char *player, hunch_error *error)
{
    return lessons_list_approved(out, core_of(inputs)->db, deck, player ? player : OWNER_PLAYER,
                                 error);
}

static hunch_status total_score(int64_t *out, const game_inputs *inputs, const char *id,
                                hunch_error *error)
{
    return scoreboard_total(out, core_of(inputs), id, error);
}

static hunch_status check_can_save(const game_inputs *inputs, hunch_error *error)
{
    return store_check_writable(core_of(inputs)->db, error);
}

static const game_sources SOURCES = {.terms = find_terms,
                                     .guesser = lend_guesser,
                                     .lexicon = lend_lexicon,
                                     .deck = load_deck,
                                     .base = load_base,
                                     .phrasebook = copy_phrasebook,
                                     .tree = lend_tree,
                                     .approved = list_approved,
                                     .total_score = total_score,
                                     .check_can_save = check_can_save};

static const game_sources ONLY_A_GUESSER = {.guesser = lend_only_guesser};

void play_lend(game *played, play_lender *lender)
{
    const actor *who = lender->who;
    const char *player = game_player(played);
    const bool is_owner = who->role == ACTOR_OWNER;
    /* A catalogue that is missing has failed the request already. */
    speech words;
    speaking_find(&words, game_language(played), NULL);
    const game_inputs inputs = {.words = words,
                                .for_children = lender->app->is_for_children,
                                .learns = actor_lesson_rule(who, player) != LESSONS_IGNORED,
                                .is_classic = lender->app->tree_file != NULL,
                                .solver_budget = is_owner ? MOST_POSITIONS : GUESTS_POSITIONS,
                                .most_asking_turns = is_owner ? MOST_TURNS : GUESTS_TURNS,
                                .scorer = who->role == ACTOR_PLAYER ? player : NULL,
                                .browser = is_owner && who->is_returning ? who->browser : NULL,
                                .entropy = lender->app->entropy,
                                .now = lender->app->now,
                                .sources = lender->only ? &ONLY_A_GUESSER : &SOURCES,
                                .lender = lender};
    game_lend(played, &inputs);
}
