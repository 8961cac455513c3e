/* From a deck to a board. Every face that joins may cost the board some questions, those that it
 * does not answer clearly, so a deal looks for faces that cost few. It looks among the things that
 * a player would know at a glance. */
#include "base/memory.h"
#include "base/random.h"
#include "base/ranking.h"
#include "deck/edit.h"
#include "deck/kinds.h"
#include "duel/board.h"

#include <stdlib.h>
#include <string.h>

enum {
    USUAL_FACES = 24,
    FIRST_CHOICE = 8, /* things compared for each place. Each failed deal doubles it */
    DEALS = 8,
    POOL_PER_FACE = 3, /* well-known things to choose among. Each failed deal doubles it */
    LOOKS = 2000       /* things tried for one place before the deal is given up */
};

typedef struct dealer {
    const hunch_deck *deck;
    hunch_board *board, *trial;
    kind_index kinds;
    ranked *by_fame; /* the things, the best known first */
    size_t *order;   /* of the things in the pool: those on the board, then the rest */
    uint32_t *worth; /* of each question: the smaller side of its split of the deck */
} dealer;

static void clear(hunch_board *board, const hunch_deck *deck)
{
    board->face_count = 0;
    board->question_count = deck->question_count;
    for (size_t question = 0; question < deck->question_count; question++)
        board->questions[question] = (board_question){.in_deck = question};
}

/* `out` may be `board` itself. */
static void add_face(hunch_board *out, const hunch_board *board, const hunch_deck *deck,
                     size_t thing)
{
    const size_t face = board->face_count, questions = board->question_count;
    memmove(out->things, board->things, face * sizeof *out->things);
    out->things[face] = thing;
    out->face_count = face + 1;
    out->question_count = 0;
    for (size_t i = 0; i < questions; i++) {
        board_question question = board->questions[i];
        hunch_answer answer = cell_answer(deck_cell(deck, thing, question.in_deck));
        question.yes |= answer == HUNCH_YES ? faces_one(face) : 0;
        if (answer == HUNCH_YES || answer == HUNCH_NO)
            out->questions[out->question_count++] = question;
    }
}

static hunch_status take_whole_deck(const dealer *by, hunch_error *error)
{
    const hunch_deck *deck = by->deck;
    hunch_board *board = by->board;
    clear(board, deck);
    for (size_t thing = 0; thing < deck->thing_count; thing++) {
        add_face(by->trial, board, deck, thing);
        /* One half-taught thing must not spoil a board that someone made with care. */
        if (thing_was_taught(&deck->things[thing]) && board->face_count >= 2 &&
            by->trial->question_count < board->question_count)
            continue;
        add_face(board, board, deck, thing);
    }
    if (board->question_count == 0)
        return FAIL(error, HUNCH_INVALID,
                    "no question has a clear yes or no for all %zu things; fill in the doubtful "
                    "and unknown cells, or play with fewer faces",
                    board->face_count);
    if (board_twins(board, 0) == hunch_board_faces(board))
        return FAIL(error, HUNCH_INVALID,
                    "the things answer alike on every question that all of them answer clearly");
    return HUNCH_OK;
}

/* What the trial board's questions are worth, or -1 if it has twins. */
static int64_t judge_trial(const dealer *by)
{
    const hunch_board *trial = by->trial;
    for (size_t face = trial->face_count; face-- > 0;)
        if (board_twins(trial, face) != faces_one(face))
            return -1;
    int64_t worth = 0;
    for (size_t i = 0; i < trial->question_count; i++)
        worth += by->worth[trial->questions[i].in_deck];
    return worth;
}

static void swap(size_t *order, size_t a, size_t b)
{
    size_t kept = order[a];
    order[a] = order[b];
    order[b] = kept;
}

/* Two cards with one picture confuse, and so do a dog and a poodle. */
static bool clashes(const dealer *by, size_t thing)
{
    const deck_thing *things = by->deck->things, *own = &things[thing];
    for (size_t face = 0; face < by->board->face_count; face++) {
        const size_t other = by->board->things[face];
        if (kinds_are_in_line(&by->kinds, thing, other) ||
            (*own->emoji && !*own->picture && strcmp(own->emoji, things[other].emoji) == 0))
            return true;
    }
    return false;
}

static bool deal_face(const dealer *by, size_t things, size_t choice, bool may_clash,
                      rng *generator)
{
    const size_t place = by->board->face_count;
    int64_t best = -1;
    for (size_t at = place; at < MIN(things, place + LOOKS) && choice > 0; at++) {
        swap(by->order, at, at + rng_below(generator, things - at));
        if (!may_clash && clashes(by, by->order[at]))
            continue;
        add_face(by->trial, by->board, by->deck, by->order[at]);
        int64_t worth = judge_trial(by);
        choice -= worth >= 0;
        if (worth > best) {
            best = worth;
            swap(by->order, place, at);
        }
    }
    if (best >= 0)
        add_face(by->board, by->board, by->deck, by->order[place]);
    return best >= 0;
}

static void weigh_questions(const dealer *by)
{
    const hunch_deck *deck = by->deck;
    for (size_t question = 0; question < deck->question_count; question++) {
        uint32_t counts[HUNCH_YES + 1] = {0};
        for (size_t thing = 0; (thing = deck_next_known(deck, question, thing)) < deck->thing_count;
             thing++)
            counts[cell_answer(deck_cell(deck, thing, question))]++;
        by->worth[question] = MIN(counts[HUNCH_YES], counts[HUNCH_NO]);
    }
}

static int ascending(const void *left, const void *right)
{
    const size_t *a = left, *b = right;
    return (*a > *b) - (*a < *b);
}

static int by_score(const void *left, const void *right)
{
    const ranked *a = left, *b = right;
    return a->score != b->score ? (a->score < b->score) - (a->score > b->score)
                                : ascending(&a->index, &b->index);
}

/* A picture counts for more than any popularity. */
enum { PICTURED = 1 << FAME_BITS };

static void rank_by_fame(const dealer *by)
{
    for (size_t i = 0; i < by->deck->thing_count; i++) {
        const deck_thing *thing = &by->deck->things[i];
        const bool is_pictured = *thing->emoji || *thing->picture;
        by->by_fame[i] = (ranked){thing_fame(thing) + (is_pictured ? PICTURED : 0), i};
    }
    qsort(by->by_fame, by->deck->thing_count, sizeof *by->by_fame, by_score);
}

/* Puts at least `wanted` things in the pool, with all those that are as well known as the last. */
static size_t fill_pool(const dealer *by, size_t wanted)
{
    const size_t things = by->deck->thing_count;
    size_t count = MIN(wanted, things);
    while (count < things && by->by_fame[count].score == by->by_fame[count - 1].score)
        count++;
    for (size_t i = 0; i < count; i++)
        by->order[i] = by->by_fame[i].index;
    return count;
}

/* Stops at the last picture, if there are plenty for a board. */
static size_t first_pool(const dealer *by, size_t faces)
{
    size_t pictured = 0;
    while (pictured < by->deck->thing_count && by->by_fame[pictured].score >= PICTURED)
        pictured++;
    return pictured >= 2 * faces ? MIN(pictured, POOL_PER_FACE * faces) : POOL_PER_FACE * faces;
}

static hunch_status deal(const dealer *by, size_t faces, uint64_t seed, hunch_error *error)
{
    rng generator = {seed};
    size_t most = 0;
    weigh_questions(by);
    rank_by_fame(by);
    for (unsigned attempt = 0; attempt < DEALS && most < faces; attempt++) {
        const bool is_last = attempt + 1 == DEALS;
        const size_t pool = fill_pool(by, is_last ? SIZE_MAX : first_pool(by, faces) << attempt);
        clear(by->board, by->deck);
        while (by->board->face_count < faces &&
               deal_face(by, pool, (size_t)FIRST_CHOICE << attempt, is_last, &generator))
            continue;
        most = MAX(most, by->board->face_count);
    }
    if (most < faces)
        return FAIL(error, HUNCH_INVALID,
                    "clear yes-or-no answers told only %zu of the things apart, not %zu; play with "
                    "fewer faces, or give the deck more questions and sure cells",
                    most, faces);

    /* Lay them out in the deck's order. */
    qsort(by->order, faces, sizeof *by->order, ascending);
    clear(by->board, by->deck);
    for (size_t face = 0; face < faces; face++)
        add_face(by->board, by->board, by->deck, by->order[face]);
    return HUNCH_OK;
}

static hunch_status fill_board(const dealer *by, size_t faces, uint64_t seed, hunch_error *error)
{
    const hunch_deck *deck = by->deck;
    if (faces == 1 || faces > HUNCH_MAX_FACES)
        return FAIL(error, HUNCH_INVALID, "a board has from 2 to %d faces", HUNCH_MAX_FACES);
    if (deck->thing_count < MAX(faces, 2))
        return FAIL(error, HUNCH_INVALID, "the board needs %zu faces, and the deck has only %zu",
                    MAX(faces, 2), deck->thing_count);
    if (faces == 0 && deck->thing_count <= HUNCH_MAX_FACES)
        return take_whole_deck(by, error);
    return deal(by, faces ? faces : USUAL_FACES, seed, error);
}

hunch_status hunch_board_new(hunch_board **out, const hunch_deck *deck, size_t faces, uint64_t seed,
                             hunch_error *error)
{
    dealer by = {.deck = deck,
                 .by_fame = array_new(deck->thing_count, sizeof *by.by_fame),
                 .order = array_new(deck->thing_count, sizeof *by.order),
                 .worth = array_new(deck->question_count, sizeof *by.worth)};
    hunch_status status = by.by_fame && by.order && by.worth
                              ? board_create(&by.board, 0, deck->question_count, error)
                              : FAIL_MEMORY(error);
    if (status == HUNCH_OK)
        status = board_create(&by.trial, 0, deck->question_count, error);
    if (status == HUNCH_OK)
        status = kinds_index(&by.kinds, deck, error);
    if (status == HUNCH_OK)
        status = fill_board(&by, faces, seed, error);
    if (status == HUNCH_OK)
        *out = by.board;
    else
        hunch_board_free(by.board);
    hunch_board_free(by.trial);
    kinds_free(&by.kinds);
    free(by.by_fame);
    free(by.order);
    free(by.worth);
    return status;
}
