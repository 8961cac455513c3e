/* bench-asking DECK.json QUESTIONS.tsv [--list]
 *
 * How many typed questions are answered rightly and wrongly, and how long understanding one takes
 * beside a move of the guesser. The deck may be a table too. The headings are thing, question and
 * answer (yes or no); or else question, trait (the key of the deck's question) and sense (same or
 * opposite). --list prints each row that was not right. */
#include "ask/secret.h"
#include "ask/understand.h"
#include "base/text.h"
#include "guess/guesser.h"
#include "match/things.h"
#include "measure.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { FIELDS = 3, MOST_ROWS = 20000, ROUNDS = 20 };

typedef enum mark { RIGHT, WRONG, UNSURE, NOT_UNDERSTOOD, NO_SUCH_THING, MARKS } mark;
static const char *const MARK_NAMES[] = {"right", "wrong", "sometimes", "not understood",
                                         "thing not in the deck"};

static hunch_error failure;

typedef struct row {
    char *fields[FIELDS];
    bool is_about_trait;
} row;

static const char *question_of(const row *each)
{
    return each->fields[!each->is_about_trait];
}

/* A row whose trait the deck lacks is right only if it is refused. */
static mark judge_trait(const oracle *from, const row *each, const understanding *read)
{
    bool is_opposite = false;
    const size_t meant = deck_question_by_key(from->known->deck, each->fields[1]);
    const size_t found =
        read->doubt ? HUNCH_NONE : meaning_question(&is_opposite, &read->asked, from->known);
    if (found == HUNCH_NONE)
        return meant == HUNCH_NONE ? RIGHT : NOT_UNDERSTOOD;
    return found == meant && is_opposite == text_same(each->fields[2], "opposite") ? RIGHT : WRONG;
}

static mark judge_answer(const oracle *from, const row *each, const understanding *read)
{
    size_t thing;
    require_ok(match_thing(&thing, from->known->deck, each->fields[0], &failure), &failure);
    if (thing == HUNCH_NONE || read->doubt)
        return thing == HUNCH_NONE ? NO_SUCH_THING : NOT_UNDERSTOOD;
    const hunch_answer given = secret_is_guessed(from->known->deck, thing, read->asked.guess)
                                   ? HUNCH_YES
                                   : oracle_answer(from, &read->asked, thing).answer;
    if (given == HUNCH_UNKNOWN)
        return UNSURE;
    return (given > HUNCH_UNKNOWN) == text_same(each->fields[2], "yes") ? RIGHT : WRONG;
}

static void list_row(const row *each, mark given, const understanding *read, const lexicon *known)
{
    buffer taken = {0};
    const bool is_reversed = !read->doubt && meaning_add_text(&taken, &read->asked, known);
    printf("%s\t%s\t%s\t%s\t%s%s\n", MARK_NAMES[given], each->fields[0], each->fields[1],
           each->fields[2], is_reversed ? "not: " : "", buffer_text(&taken));
    buffer_free(&taken);
}

static size_t read_rows(row *out, char *text)
{
    size_t count = 0;
    const bool is_about_traits = text_after(strsep(&text, "\n"), "question") != NULL;
    for (char *line; count < MOST_ROWS && (line = strsep(&text, "\n"));) {
        size_t taken = 0;
        for (; taken < FIELDS && line; taken++)
            out[count].fields[taken] = text_trim(strsep(&line, "\t"));
        out[count].is_about_trait = is_about_traits;
        count += taken == FIELDS;
    }
    return count;
}

static double time_understanding(const lexicon *known, const row *rows, size_t count)
{
    understanding read;
    const double start = clock_seconds();
    for (size_t i = 0; i < count; i++)
        require_ok(understand(&read, known, question_of(&rows[i]), &failure), &failure);
    return (clock_seconds() - start) / (double)count;
}

static double time_moves(const hunch_guesser *guesser, uint64_t seed)
{
    enum { GAMES = 20, TURNS = 12 };
    const double start = clock_seconds();
    for (size_t game = 0; game < GAMES; game++) {
        hunch_round *round;
        const size_t thing = (seed * GAMES + game) * 7919 % guesser->thing_count;
        require_ok(hunch_round_new(&round, guesser, USUAL_TURNS, seed, &failure), &failure);
        for (size_t turn = 0, index; turn < TURNS; turn++)
            if (hunch_round_next(round, &index) == HUNCH_ASK)
                hunch_round_answer(round, index, guesser_answer(guesser, thing, index));
        hunch_round_free(round);
    }
    return (clock_seconds() - start) / (GAMES * TURNS);
}

static void report_marks(const oracle *from, const row *rows, size_t count, bool lists)
{
    size_t marked[MARKS] = {0};
    for (const row *each = rows; each < rows + count; each++) {
        understanding read;
        require_ok(understand(&read, from->known, question_of(each), &failure), &failure);
        const mark given = (each->is_about_trait ? judge_trait : judge_answer)(from, each, &read);
        marked[given]++;
        if (lists && given != RIGHT)
            list_row(each, given, &read, from->known);
    }
    printf("%zu questions", count);
    for (mark each = RIGHT; each < MARKS; each++)
        printf("; %s %.1f%%", MARK_NAMES[each], 100.0 * (double)marked[each] / (double)count);
    puts("");
}

int main(int count, char **arguments)
{
    static row rows[MOST_ROWS];
    hunch_deck *deck;
    hunch_guesser *guesser;
    lexicon *known;
    if (count < 3) {
        fputs("usage: bench-asking DECK.json QUESTIONS.tsv [--list]\n", stderr);
        return 2;
    }
    buffer source = read_file(arguments[1]), table = read_file(arguments[2]);
    require_ok(hunch_deck_read(&deck, source.bytes, source.size, NULL, &failure), &failure);
    require_ok(hunch_guesser_new(&guesser, deck, &failure), &failure);
    const double start = clock_seconds();
    require_ok(lexicon_new(&known, deck, &failure), &failure);
    const double indexing = clock_seconds() - start;
    const size_t row_count = read_rows(rows, table.bytes);
    require(row_count > 0, "no row has three fields");
    report_marks(&(oracle){known, guesser}, rows, row_count, count > 3);

    double understanding_time = INFINITY, move_time = INFINITY;
    for (uint64_t round = 0; round < ROUNDS; round++) {
        understanding_time = fmin(understanding_time, time_understanding(known, rows, row_count));
        move_time = fmin(move_time, time_moves(guesser, 1));
    }
    printf("understanding takes %.1f µs, %.2f times a move of the guesser; indexing %zu phrases "
           "took %.0f ms\n",
           1e6 * understanding_time, understanding_time / move_time, known->phrase_count,
           1e3 * indexing);
    lexicon_free(known);
    hunch_guesser_free(guesser);
    hunch_deck_free(deck);
    buffer_free(&source);
    buffer_free(&table);
    return 0;
}
