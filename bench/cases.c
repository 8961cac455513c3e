#include "cases.h"

#include "measure.h"

#include "base/memory.h"
#include "base/random.h"
#include "guess/round.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>

enum { TURNS = 20, FOLLOW_UPS = 5, GAMES_A_THING = 4, TAUGHT_ONE_IN = 10 };

static hunch_error error;
#define must(call) require_ok(call, &error)

typedef struct rater_reader {
    hunch_deck **decks;
    size_t row, column;
} rater_reader;

static void read_rater_cell(void *text, size_t size, void *opaque)
{
    rater_reader *reader = opaque;
    for (size_t rater = 0; rater < RATERS; rater++) {
        hunch_deck *deck = reader->decks[rater];
        if (reader->row == 0 && reader->column > 0) {
            must(hunch_deck_add_question(deck, text, &error));
        } else if (reader->row > 0 && reader->column == 0) {
            must(hunch_deck_add_thing(deck, text, &error));
        } else if (reader->row > 0) {
            require(size == RATERS && reader->column <= deck->question_count,
                    "a cell of the raters");
            must(hunch_deck_add_answer(deck, reader->row - 1, reader->column - 1,
                                       ((char *)text)[rater] == 'y' ? HUNCH_YES : HUNCH_NO,
                                       &error));
        }
    }
    reader->column++;
}

static void end_rater_row(int ending, void *opaque)
{
    (void)ending;
    rater_reader *reader = opaque;
    reader->row++;
    reader->column = 0;
}

data_sets read_data_sets(const char *raters, const char *survey, const char *players)
{
    data_sets data = {.survey = read_deck(survey), .players = read_deck(players)};
    require(data.survey->question_count == data.players->question_count, "the players' questions");
    for (size_t rater = 0; rater < RATERS; rater++)
        must(hunch_deck_new(&data.raters[rater], &error));
    buffer table = read_file(raters);
    struct csv_parser parser;
    rater_reader reader = {.decks = data.raters};
    require(csv_init(&parser, CSV_APPEND_NULL) == 0, "out of memory");
    csv_parse(&parser, table.bytes, table.size, read_rater_cell, end_rater_row, &reader);
    csv_fini(&parser, read_rater_cell, end_rater_row, &reader);
    csv_free(&parser);
    buffer_free(&table);
    return data;
}

/* A deck in play, with its lessons kept as the store keeps them. */
typedef struct table {
    hunch_deck *base, *lessons;
    hunch_guesser *guesser;
    rng generator;
} table;

/* Pools the sources but `left_out`, for the things whose number `skip_one_in` does not divide. */
static table lay_table(hunch_deck *const *sources, size_t count, size_t left_out,
                       size_t skip_one_in, const tuning *tuned, uint64_t seed)
{
    table laid = {.generator = {seed}};
    const hunch_deck *first = sources[0];
    must(hunch_deck_new(&laid.base, &error));
    must(hunch_deck_new(&laid.lessons, &error));
    for (size_t question = 0; question < first->question_count; question++) {
        must(hunch_deck_add_question(laid.base, first->questions[question].text, &error));
        must(hunch_deck_add_question(laid.lessons, first->questions[question].text, &error));
    }
    for (size_t thing = 0; thing < first->thing_count; thing++) {
        if (skip_one_in && thing % skip_one_in == seed % skip_one_in)
            continue;
        must(hunch_deck_add_thing(laid.base, first->things[thing].name, &error));
        must(hunch_deck_add_thing(laid.lessons, first->things[thing].name, &error));
        for (size_t question = 0; question < first->question_count; question++) {
            cell pooled = {0, 0};
            for (size_t source = 0; source < count; source++)
                if (source != left_out)
                    pooled = cell_add(pooled, deck_cell(sources[source], thing, question));
            must(deck_set_cell(laid.base, laid.base->thing_count - 1, question, pooled, &error));
        }
    }
    must(guesser_from_deck(&laid.guesser, laid.base, tuned, &error));
    return laid;
}

static void clear_table(table *laid)
{
    hunch_guesser_free(laid->guesser);
    hunch_deck_free(laid->base);
    hunch_deck_free(laid->lessons);
}

typedef struct player {
    const hunch_deck *mind;
    size_t thing;
    bool slips; /* on 2% of sure cells and 5% of probable ones */
} player;

/* A player of two minds tosses a coin. */
static hunch_answer answer_of(player who, size_t question, rng *generator)
{
    static const unsigned percent_yes[2][HUNCH_YES + 1] = {{0, 0, 50, 100, 100},
                                                           {2, 5, 50, 95, 98}};
    const hunch_answer meant = cell_answer(deck_cell(who.mind, who.thing, question));
    return rng_below(generator, 100) < percent_yes[who.slips][meant] ? HUNCH_YES : HUNCH_NO;
}

static size_t find_secret(const table *laid, player who)
{
    return deck_thing_by_key(laid->base, who.mind->things[who.thing].key);
}

static bool play_round(tally *out, hunch_round *round, table *laid, player who)
{
    const size_t secret = find_secret(laid, who);
    out->games++;
    while (!hunch_round_player_won(round)) {
        size_t index;
        const hunch_prompt prompt = hunch_round_next(round, &index);
        if (prompt == HUNCH_STUMPED)
            break;
        if (prompt == HUNCH_ASK) {
            hunch_round_answer(round, index, answer_of(who, index, &laid->generator));
            continue;
        }
        const double confidence = hunch_round_confidence(round);
        const size_t band = MIN((size_t)(confidence * BANDS), BANDS - 1);
        out->guesses[band]++;
        if (index == secret) {
            out->right[band]++;
            out->won++;
            return true;
        }
        hunch_round_reject(round, index);
    }
    return false;
}

static hunch_round *new_round(table *laid)
{
    hunch_round *round;
    must(hunch_round_new(&round, laid->guesser, TURNS, rng_next(&laid->generator), &error));
    return round;
}

static void play(tally *out, table *laid, player who, unsigned games)
{
    for (unsigned game = 0; game < games; game++) {
        hunch_round *round = new_round(laid);
        play_round(out, round, laid, who);
        hunch_round_free(round);
    }
}

static void learn_from(table *laid, const hunch_round *round, player who)
{
    if (find_secret(laid, who) == HUNCH_NONE) {
        must(hunch_deck_add_thing(laid->base, who.mind->things[who.thing].name, &error));
        must(hunch_deck_add_thing(laid->lessons, who.mind->things[who.thing].name, &error));
    }
    const size_t secret = find_secret(laid, who), things = laid->base->thing_count;
    cell *cells = array_new(2 * things, sizeof *cells);
    require(cells, "out of memory");
    for (const heard_answer *heard = round->heard; heard < round->heard + round->heard_count;
         heard++) {
        must(hunch_deck_add_answer(laid->lessons, secret, heard->question, heard->answer, &error));
        deck_get_column(cells, laid->base, heard->question);
        deck_get_column(cells + things, laid->lessons, heard->question);
        must(guesser_load_column(laid->guesser, heard->question, cells, cells + things, &error));
    }
    free(cells);
    laid->base->things[secret].games++;
    must(guesser_prepare(laid->guesser, &error));
}

static void teach(table *laid, player who)
{
    hunch_round *round = new_round(laid);
    const bool won = play_round(&(tally){0}, round, laid, who);
    for (int asked = 0; !won && asked < FOLLOW_UPS; asked++) {
        const size_t question = round_follow_up(round, find_secret(laid, who));
        if (question != HUNCH_NONE)
            hunch_round_answer(round, question, answer_of(who, question, &laid->generator));
    }
    learn_from(laid, round, who);
    hunch_round_free(round);
}

static void play_each_rater(tally *const out[PARTS], hunch_deck *const *raters, const tuning *tuned,
                            uint64_t seed)
{
    for (size_t rater = 0; rater < RATERS; rater++) {
        table laid = lay_table(raters, RATERS, rater, 0, tuned, seed);
        for (size_t thing = 0; thing < laid.base->thing_count; thing++)
            play(out[thing % PARTS], &laid, (player){raters[rater], thing}, 1);
        clear_table(&laid);
    }
}

static hunch_deck *thinned(const hunch_deck *whole, rng generator)
{
    hunch_deck *deck;
    cell *cells = array_new(whole->thing_count, sizeof *cells);
    require(cells, "out of memory");
    must(hunch_deck_new(&deck, &error));
    for (size_t thing = 0; thing < whole->thing_count; thing++)
        must(hunch_deck_add_thing(deck, whole->things[thing].name, &error));
    for (size_t question = 0; question < whole->question_count; question++) {
        if (rng_below(&generator, 5) >= 3)
            continue;
        must(hunch_deck_add_question(deck, whole->questions[question].text, &error));
        deck_get_column(cells, whole, question);
        must(deck_set_column(deck, deck->question_count - 1, cells, &error));
    }
    free(cells);
    return deck;
}

/* A rater always answers alike, so runs on one deck differ only in their openings. A thinned deck
 * makes other games, on which a lucky tuning gains less. */
static void play_raters(results out[PARTS], const data_sets *data, const tuning *tuned,
                        uint64_t seed)
{
    play_each_rater((tally *[]){&out[TUNED_ON].raters, &out[HELD_OUT].raters}, data->raters, tuned,
                    seed);
    hunch_deck *fewer[RATERS];
    for (size_t rater = 0; rater < RATERS; rater++)
        fewer[rater] = thinned(data->raters[rater], rng_stream(seed, RATERS));
    play_each_rater((tally *[]){&out[TUNED_ON].thinned, &out[HELD_OUT].thinned}, fewer, tuned,
                    seed);
    for (size_t rater = 0; rater < RATERS; rater++)
        hunch_deck_free(fewer[rater]);
}

/* One of the players' things is in the same part as it is in the survey. */
static size_t part_of_played(const data_sets *data, size_t thing)
{
    return deck_thing_by_key(data->survey, data->players->things[thing].key) % PARTS;
}

static void play_survey(results out[PARTS], const data_sets *data, const tuning *tuned,
                        uint64_t seed)
{
    table laid = lay_table(&data->survey, 1, HUNCH_NONE, 0, tuned, seed);
    for (size_t thing = 0; thing < data->players->thing_count; thing++)
        play(&out[part_of_played(data, thing)].players, &laid, (player){data->players, thing},
             GAMES_A_THING);
    for (size_t thing = 0; thing < data->survey->thing_count; thing++)
        play(&out[thing % PARTS].steady, &laid, (player){data->survey, thing, true}, 1);
    clear_table(&laid);
}

static void play_learn(results out[PARTS], const data_sets *data, const tuning *tuned,
                       uint64_t seed)
{
    const size_t things = data->players->thing_count;
    for (size_t half = 0; half < 2; half++) {
        table laid = lay_table(&data->survey, 1, HUNCH_NONE, 0, tuned, seed);
        for (int game = 0; game < GAMES_A_THING; game++)
            for (size_t thing = half; thing < things; thing += 2)
                teach(&laid, (player){data->players, thing});
        for (size_t thing = 1 - half; thing < things; thing += 2)
            play(&out[part_of_played(data, thing)].learn, &laid, (player){data->players, thing},
                 GAMES_A_THING);
        clear_table(&laid);
    }
}

static void play_teach(results out[PARTS], const data_sets *data, const tuning *tuned,
                       uint64_t seed)
{
    const size_t things = data->survey->thing_count, first = seed % TAUGHT_ONE_IN;
    table laid = lay_table(&data->survey, 1, HUNCH_NONE, TAUGHT_ONE_IN, tuned, seed);
    for (size_t thing = first; thing < things; thing += TAUGHT_ONE_IN)
        teach(&laid, (player){data->survey, thing, true});
    for (size_t thing = 0; thing < things; thing++) {
        const bool is_taught = thing % TAUGHT_ONE_IN == first;
        play(is_taught ? &out[thing % PARTS].teach : &out[thing % PARTS].known, &laid,
             (player){data->survey, thing, true}, is_taught ? GAMES_A_THING : 1);
    }
    clear_table(&laid);
}

void play_cases(results out[PARTS], const data_sets *data, const tuning *tuned, uint64_t seed)
{
    play_raters(out, data, tuned, seed);
    play_survey(out, data, tuned, seed);
    play_learn(out, data, tuned, seed);
    play_teach(out, data, tuned, seed);
}
