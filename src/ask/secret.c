#include "ask/secret.h"

#include "base/random.h"
#include "base/ranking.h"

#include <stdlib.h>
#include <strings.h>

static int compare_ranks(const void *one, const void *other)
{
    const ranked *a = one, *b = other;
    return a->score != b->score ? (a->score < b->score) - (a->score > b->score)
                                : (a->index > b->index) - (a->index < b->index);
}

static bool is_fair(const oracle *from, size_t thing)
{
    const lexicon *known = from->known;
    return !known->is_too_general[thing] &&
           (known->fair.count == 0 ||
            oracle_answer_formula(from, &known->fair, thing).answer > HUNCH_UNKNOWN);
}

/* `row` is the thing's place in the base. */
static hunch_answer answer_by_base(const hunch_deck *deck, const hunch_deck *base,
                                   const struct formula_part *part, size_t row)
{
    const size_t index = part->is_thing
                             ? deck_thing_by_key(base, deck->things[part->index].key)
                             : deck_question_by_key(base, deck->questions[part->index].key);
    if (index == HUNCH_NONE)
        return HUNCH_UNKNOWN;
    if (part->is_thing)
        return deck_is_within(base, row, index) ? HUNCH_YES : HUNCH_NO;
    return cell_answer(deck_cell(base, row, index));
}

static bool is_fair_by_base(const lexicon *known, const hunch_deck *base, size_t thing)
{
    const size_t row = deck_thing_by_key(base, known->deck->things[thing].key);
    bool any = known->fair.count == 0, all = false;
    for (size_t i = 0; row != HUNCH_NONE && i < known->fair.count; i++) {
        const struct formula_part *part = &known->fair.parts[i];
        const hunch_answer answer = answer_by_base(known->deck, base, part, row);
        any |= part->starts_alternative && all;
        all = (part->starts_alternative || all) &&
              (part->is_negated ? answer < HUNCH_UNKNOWN : answer > HUNCH_UNKNOWN);
    }
    return row != HUNCH_NONE && (any || all);
}

void secret_hide_unfair(deck_filter *hidden, const lexicon *known, const hunch_deck *base)
{
    for (size_t thing = 0; thing < known->deck->thing_count; thing++)
        hidden->things[thing] |=
            known->is_too_general[thing] || !is_fair_by_base(known, base, thing);
}

/* Things that are equally popular stay together, so in a deck with no popularities each level has
 * them all. */
static size_t end_of_level(const ranked *things, size_t count, difficulty level)
{
    static const size_t shares[DIFFICULTIES] = {25, 8, 3}, fewest[DIFFICULTIES] = {24, 60, 120};
    size_t end = MIN(count, MAX(fewest[level], count / shares[level]));
    while (end < count && things[end].score == things[end - 1].score)
        end++;
    return end;
}

static size_t draw_from(ranked *things, size_t count, const hunch_deck *deck, difficulty level,
                        uint64_t seed, uint64_t number)
{
    qsort(things, count, sizeof *things, compare_ranks);
    const size_t end = end_of_level(things, count, level),
                 easier = end_of_level(things, count, DIFFICULTY_MEDIUM);
    const size_t first = level == DIFFICULTY_HARD && easier < end ? easier : 0;
    things += first;
    count = MAX(end - first, 1);
    for (ranked *each = things; each < things + count; each++) {
        const char *key = deck->things[each->index].key;
        rng lot = rng_stream(seed + number / count, hash_bytes(key, strlen(key)));
        each->score = (int64_t)(rng_next(&lot) >> 1);
    }
    qsort(things, count, sizeof *things, compare_ranks);
    return things[number % count].index;
}

hunch_status secret_draw(size_t *out, const field *all, secret_terms terms, hunch_error *error)
{
    const hunch_deck *deck = all->from.known->deck;
    ranked *things = array_new(all->count, sizeof *things);
    size_t count = 0;
    if (!things)
        return FAIL_MEMORY(error);
    /* A topic may have nothing that the whole deck thinks fair. */
    for (int is_choosy = !terms.is_any_fair; is_choosy >= false && count == 0; is_choosy--)
        for (size_t i = 0; i < all->count && all->things[i] < terms.end; i++)
            if (!is_choosy || is_fair(&all->from, all->things[i]))
                things[count++] =
                    (ranked){thing_fame(&deck->things[all->things[i]]), all->things[i]};
    if (count > 0)
        *out = draw_from(things, count, deck, terms.level, terms.seed, terms.number);
    free(things);
    return count > 0 ? HUNCH_OK : FAIL(error, HUNCH_NOT_FOUND, "the deck has nothing to think of");
}

bool secret_is_guessed(const hunch_deck *deck, size_t secret, size_t guess)
{
    if (guess == HUNCH_NONE || guess == secret)
        return guess == secret;
    const char *noted = deck->things[secret].name, *bracket = strstr(noted, " (");
    const char *named = deck->things[guess].name;
    const size_t size = bracket ? (size_t)(bracket - noted) : 0;
    return size > 0 && strncasecmp(noted, named, size) == 0 &&
           (!named[size] || strncmp(named + size, " (", 2) == 0);
}
