#include "classroom.h"

#include "measure.h"

#include "base/json_read.h"
#include "core/installation.h"
#include "core/loaded_decks.h"
#include "core/play.h"
#include "deck/names.h"
#include "guess/round.h"

#include <stdio.h>
#include <unistd.h>

#define DATABASE "bench-learning.db"

static hunch_error error;
static rng system_dice;

static int64_t fixed_time(void)
{
    return 1;
}

static uint64_t seeded_entropy(void)
{
    return rng_next(&system_dice);
}

void classroom_open(classroom *room)
{
    require(access(DATABASE, F_OK) != 0, DATABASE " is in the way");
    system_dice = (rng){1};
    *room = (classroom){.app = {.now = fixed_time, .entropy = seeded_entropy}};
    require_ok(core_open_store(&room->app.db, DATABASE, &error), &error);
    require_ok(knowledge_load_deck(&room->deck, room->app.db, "things", KNOWLEDGE_BASE, &error),
               &error);
    /* Nothing here has to last, so the disk is never waited for. */
    store_begin_batch(room->app.db);
}

void classroom_close(classroom *room)
{
    hunch_deck_free(room->deck);
    core_close(&room->app);
    remove(DATABASE);
}

static json_t *view_of(classroom *room, const actor *who, game *played)
{
    json_t *view;
    buffer text = {0};
    json_open_object(&text, NULL);
    require_ok(play_view(&text, &room->app, who, played, 0, &error), &error);
    json_close_object(&text);
    require_ok(json_read(&view, text.bytes, text.size, &error), &error);
    buffer_free(&text);
    return view;
}

static const char *reply_to_guess(classroom *room, const pupil *player, const json_t *guess)
{
    size_t guessed;
    snapshot *current;
    require_ok(deck_match_thing(&guessed, room->deck, "", field_text(guess, "name"), &error),
               &error);
    if (guessed == player->thing || player->takes_any_guess)
        return "yes";
    require_ok(core_snapshot(&current, &room->app, "things", &error), &error);
    return kinds_is_member(&current->known.guesser->kinds, player->thing, guessed) ? "close" : "no";
}

/* NULL at the end of the game. */
static json_t *choose_move(classroom *room, pupil *player, const json_t *view)
{
    const json_t *asked = json_object_get(view, "question");
    if (field_is(view, "state", "won") || field_is(view, "state", "taught"))
        return NULL;
    if (!json_object_get(view, "thing") &&
        (field_flag(view, "player_won") || field_is(view, "state", "stumped")))
        return json_pack("{s:s, s:s}", "move", "reveal", "name",
                         room->deck->things[player->thing].name);
    if (!asked)
        return json_pack("{s:s, s:s}", "move", "answer", "answer",
                         reply_to_guess(room, player, json_object_get(view, "guess")));
    size_t question;
    require_ok(deck_match_question(&question, room->deck, "", field_text(asked, "text"), &error),
               &error);
    const hunch_answer answer = player->answer(player, room->deck, question);
    player->answers_given++;
    return json_pack("{s:s, s:s}", "move", "answer", "answer", answer_word(answer));
}

void classroom_teach(classroom *room, const actor *who, pupil *player)
{
    game *played;
    json_t *options = json_pack("{s:s}", "game", "guess");
    require_ok(play_start(&played, &room->app, who, NULL, options, &error), &error);
    json_decref(options);
    player->answers_given = 0;
    for (bool is_over = false; !is_over;) {
        json_t *view = view_of(room, who, played), *move = choose_move(room, player, view);
        is_over = !move;
        if (move)
            require_ok(play_move(&room->app, who, played, 0, move, &error), &error);
        json_decref(move);
        json_decref(view);
    }
    game_free(played);
}

bool classroom_test(classroom *room, pupil *player, uint64_t seed)
{
    snapshot *current;
    hunch_round *round;
    require_ok(core_snapshot(&current, &room->app, "things", &error), &error);
    const hunch_guesser *guesser = current->known.guesser;
    require_ok(hunch_round_new(&round, guesser, deck_turns(room->deck), seed, &error), &error);
    bool has_won = false;
    size_t index;
    for (hunch_prompt prompt; !has_won && !hunch_round_player_won(round) &&
                              (prompt = hunch_round_next(round, &index)) != HUNCH_STUMPED;) {
        if (prompt == HUNCH_ASK)
            hunch_round_answer(round, index, player->answer(player, room->deck, index));
        else if (index == player->thing)
            has_won = true;
        else if (kinds_is_member(&guesser->kinds, player->thing, index))
            hunch_round_close(round, index);
        else
            hunch_round_reject(round, index);
    }
    hunch_round_free(round);
    return has_won;
}
