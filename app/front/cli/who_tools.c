/* hunch who solve, match and scores. */
#include "base/language_files.h"
#include "base/text.h"
#include "cli/results.h"
#include "cli/system.h"
#include "cli/who_screen.h"
#include "core/play.h"
#include "core/scores.h"
#include "duel/solver.h"
#include "game/who.h"

#include <stdlib.h>
#include <string.h>

typedef struct dealt {
    hunch_board *board;
    hunch_deck *deck;
    uint64_t seed;
} dealt;

static hunch_status with_board(core *app, const call *given, int64_t usual_seed,
                               hunch_status (*use)(const dealt *, const call *, hunch_error *),
                               hunch_error *error)
{
    dealt on = {.seed = (uint64_t)call_number(given, "seed", usual_seed)};
    TRY(play_deal(&on.board, &on.deck, app, &LOCAL_OWNER, call_text(given, "deck", "faces"),
                  language_code(speech_chosen().language), (size_t)call_number(given, "faces", 0),
                  on.seed, error));
    hunch_status status = use(&on, given, error);
    hunch_board_free(on.board);
    hunch_deck_free(on.deck);
    return status;
}

/* The best first, and equals in the board's order. */
static hunch_status list_openings(json_t *openings, const dealt *on, const appraisal *values,
                                  hunch_error *error)
{
    for (int wins = values->best; wins >= 0; wins--)
        for (size_t i = 0; i < on->board->question_count; i++)
            if (values->questions[i] == wins)
                TRY(pack_append(openings, error, "{s:s, s:i, s:i}", "question",
                                on->deck->questions[on->board->questions[i].in_deck].text, "yes",
                                (int)faces_count(on->board->questions[i].yes), "wins", wins));
    return HUNCH_OK;
}

static void show_solution(const json_t *solution, const appraisal *values)
{
    const int faces = (int)field_number(solution, "faces");
    say(styled(
            "With best play on these %d faces, the first player wins <b>%d of %d</> (%.1f%%).\n\n"
            "<b> wins  chance  yes/no  opening</>\n"),
        faces, values->best, values->pairs, 100.0 * values->best / values->pairs);
    size_t index;
    const json_t *opening;
    json_array_foreach (json_object_get(solution, "openings"), index, opening) {
        int wins = (int)field_number(opening, "wins"), yes = (int)field_number(opening, "yes");
        say("%s%5d  %5.1f%%  %3d/%-2d  %s" PLAIN "\n", wins == values->best ? GREEN : "", wins,
            100.0 * wins / values->pairs, yes, faces - yes, field_text(opening, "question"));
    }
    say("%5d  %5.1f%%          %s\n", values->guess, 100.0 * values->guess / values->pairs,
        translated("a guess"));
}

static hunch_status solve_board(const dealt *on, const call *given, hunch_error *error)
{
    const hunch_faces all = hunch_board_faces(on->board);
    hunch_solver *solver;
    appraisal values;
    json_t *solution = NULL;
    TRY(hunch_solver_new(&solver, on->board, error));
    hunch_status status = solver_appraise_exactly(&values, solver, all, all, error);
    if (status == HUNCH_OK)
        status = pack(&solution, error, "{s:i, s:i, s:i, s:i, s:[]}", "wins", values.best, "of",
                      values.pairs, "faces", (int)on->board->face_count, "guess_wins", values.guess,
                      "openings");
    if (status == HUNCH_OK)
        status = list_openings(json_object_get(solution, "openings"), on, &values, error);
    if (status == HUNCH_OK && call_flag(given, "json"))
        print_json(json_incref(solution));
    else if (status == HUNCH_OK)
        show_solution(solution, &values);
    json_decref(solution);
    hunch_solver_free(solver);
    return status;
}

static hunch_status solve(core *app, const call *given, hunch_error *error)
{
    return with_board(app, given, 0, solve_board, error);
}

static hunch_status match_on_board(const dealt *on, const call *given, hunch_error *error)
{
    const char *first = call_text(given, "first", ""), *second = call_text(given, "second", "");
    const int64_t games = call_number(given, "games", 0);
    hunch_opponent opponents[2];
    match_result result;
    TRY(who_find_opponent(&opponents[0], first, error));
    TRY(who_find_opponent(&opponents[1], second, error));
    TRY(duel_match(&result, on->board, opponents, (uint64_t)games, on->seed, error));
    if (result.was_approximate)
        notice(translated(
            "perfect played by approximation until the position was small enough to solve.\n"));
    if (call_flag(given, "json"))
        print_json(json_pack("{s:I, s:I}", "games", (json_int_t)games, "first_wins",
                             (json_int_t)result.first_wins));
    else
        say(styled("Moving first, %s beat %s in <b>%lld of %lld</> games (%.1f%%).\n"),
            who_opponent_name(first), who_opponent_name(second), (long long)result.first_wins,
            (long long)games, 100.0 * (double)result.first_wins / (double)games);
    return HUNCH_OK;
}

static hunch_status match(core *app, const call *given, hunch_error *error)
{
    return with_board(app, given, (int64_t)(app->entropy() >> 1), match_on_board, error);
}

static void show_scores(const json_t *listed)
{
    const json_t *scores = json_object_get(listed, "scores"), *entry;
    if (json_array_size(scores) == 0) {
        say(translated("No scores yet. To play: hunch who\n"));
        return;
    }
    const size_t width = column_width(translated("player"), scores, "player");
    size_t index;
    say(BOLD);
    say_padded(translated("player"), width);
    /* TRANSLATORS: the headings end in columns 10, 17 and 24. */
    say("%s" PLAIN "\n", translated("    points    won   lost"));
    json_array_foreach (scores, index, entry) {
        say_padded(field_text(entry, "player"), width);
        say("  %8lld  %5lld  %5lld" DIM "%s%s" PLAIN "\n", (long long)field_number(entry, "points"),
            (long long)field_number(entry, "won"), (long long)field_number(entry, "lost"),
            json_object_get(entry, "id") ? "  " : "", field_text(entry, "id"));
    }
}

static hunch_status list_scores(core *app, const call *given, hunch_error *error)
{
    json_t *scores;
    if (call_flag(given, "remove"))
        TRY(scoreboard_remove(app, &LOCAL_OWNER, call_text(given, "remove", ""), error));
    TRY(scoreboard_list(&scores, app, &LOCAL_OWNER, error));
    return print_result(given, json_pack("{s:o}", "scores", scores), show_scores, error);
}

const command WHO_SOLVE_COMMAND = {
    .name = "who solve",
    .summary = "work out a board's exact odds and best openings",
    .details = "Counts the pairs of secrets that the first player wins under best play,\n"
               "with the board's own questions, and does the same for each opening.",
    .options =
        {
            BOARD_OPTIONS,
            {"seed", "N", "the deal, as in 'hunch who --seed' (0)", 0, INT64_MAX},
            LANGUAGE_OPTION,
            {"json", NULL, "print JSON"},
        },
    .examples = "hunch who solve\n"
                "hunch who solve --deck class --json",
    .speaks = SPEAKS_AS_LOCALE,
    .run_hosted = solve,
};

const command WHO_MATCH_COMMAND = {
    .name = "who match",
    .summary = "play two opponents against each other",
    .details = "Plays two opponents against each other, and counts the first one's wins.",
    .options =
        {
            {"first", OPPONENT_NAMES, "who moves first", .required = true},
            {"second", OPPONENT_NAMES, "who moves second", .required = true},
            {"games", "N", "how many games", 1, 100000000, true},
            BOARD_OPTIONS,
            {"seed", "N", "play the same games again", 0, INT64_MAX},
            LANGUAGE_OPTION,
            {"json", NULL, "print JSON"},
        },
    .examples = "hunch who match --first perfect --second classic --games 10000",
    .speaks = SPEAKS_AS_LOCALE,
    .run_hosted = match,
};

const command WHO_SCORES_COMMAND = {
    .name = "who scores",
    .summary = "show each player's Guess Who score",
    .details = "Shows each player's points, and the games won and lost.",
    .options = {{"remove", "NAME", "first remove this score; a browser's by its guest- id"},
                LANGUAGE_OPTION,
                {"json", NULL, "print JSON"}},
    .examples = "hunch who scores\n"
                "hunch who scores --remove robin",
    .speaks = SPEAKS_AS_LOCALE,
    .run_hosted = list_scores,
};
