/* A part is a checksum of the rest, a label, and then some things' neighbours or some questions.
 * The sketch is not stored, since drawing it from the beliefs is about as quick as reading it. */
#include "guess/prepared.h"

#include "base/memory.h"
#include "base/packing.h"
#include "guess/recall.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

enum {
    PART_SIZE = 256 << 10,
    CHECKSUM_WIDTH = 8,
    NUMBER_WIDTH = 4,
    QUESTION_WIDTH = 2,
    WIDEST_THING = 3,
    THINGS_IN_PART = PART_SIZE / (NEIGHBOURS * WIDEST_THING),
    QUESTION_OVERHEAD = 128 /* bytes besides those for its cells */
};
_Static_assert(HUNCH_MAX_QUESTIONS <= 1 << 8 * QUESTION_WIDTH &&
                   HUNCH_MAX_THINGS <= 1 << 8 * WIDEST_THING,
               "an index fits its width");

static size_t thing_width(const study *base)
{
    return base->thing_count <= UINT16_MAX ? 2 : WIDEST_THING;
}

static size_t thing_parts(const study *base)
{
    return base->thing_count / THINGS_IN_PART + 1;
}

/* As many as would fit if nothing could be packed. */
static size_t questions_in_part(const study *base)
{
    return MAX(PART_SIZE / (base->thing_count + study_half(base) + QUESTION_OVERHEAD), 1);
}

size_t prepared_part_count(const hunch_guesser *guesser)
{
    const study *base = &guesser->base;
    const size_t each = questions_in_part(base);
    return thing_parts(base) + (base->question_count + each - 1) / each;
}

typedef struct contents {
    bool has_things; /* or else questions */
    size_t first, end;
} contents;

static contents contents_of(const study *base, size_t part)
{
    if (part < thing_parts(base))
        return (contents){true, part * THINGS_IN_PART,
                          MIN((part + 1) * THINGS_IN_PART, base->thing_count)};
    const size_t each = questions_in_part(base), first = (part - thing_parts(base)) * each;
    return (contents){false, first, MIN(first + each, base->question_count)};
}

static uint64_t tuning_checksum(const tuning *tuned)
{
    enum { FLOATS_SIZE = offsetof(tuning, skips_implied) };
    _Static_assert(sizeof(tuning) == FLOATS_SIZE + sizeof(float), "floats, and then one switch");
    uint8_t bytes[FLOATS_SIZE + 1];
    for (size_t at = 0; at < FLOATS_SIZE; at += sizeof(float)) {
        uint32_t bits;
        memcpy(&bits, (const char *)tuned + at, sizeof bits);
        bytes_put(bytes + at, bits, sizeof bits);
    }
    bytes[FLOATS_SIZE] = tuned->skips_implied;
    return bytes_checksum(bytes, sizeof bytes);
}

typedef struct label {
    uint8_t bytes[4 * NUMBER_WIDTH + CHECKSUM_WIDTH];
} label;

static label label_of(const hunch_guesser *guesser, size_t part)
{
    const size_t numbers[] = {PREPARED_VERSION, part, guesser->base.thing_count,
                              guesser->base.question_count};
    label made;
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        bytes_put(made.bytes + i * NUMBER_WIDTH, numbers[i], NUMBER_WIDTH);
    bytes_put(made.bytes + COUNT_OF(numbers) * NUMBER_WIDTH, tuning_checksum(guesser->tuned),
              CHECKSUM_WIDTH);
    return made;
}

static void write_question(buffer *out, const hunch_guesser *guesser, size_t question)
{
    const study *base = &guesser->base;
    const studied_question *studied = &base->questions[question];
    const guesser_column *column = &guesser->columns[question];
    bytes_add_float(out, studied->mean);
    bytes_add_number(out, studied->known, NUMBER_WIDTH);
    for (size_t i = 0; i < base->related_count; i++) {
        bytes_add_number(out, studied->related[i], QUESTION_WIDTH);
        bytes_add_float(out, studied->weights[i]);
    }
    bytes_add_float(out, column->usual_chance);
    bytes_add_float(out, column->dissent);
    bytes_add_number(out, column->worth, NUMBER_WIDTH);

    const size_t things = base->thing_count, half = study_half(base);
    uint8_t *scratch = recall_grades(guesser, question) ? array_new(things + half, 1) : NULL;
    if (!scratch) {
        out->failed = true;
        return;
    }
    const belief *held = column_beliefs(column, things, scratch + half);
    pack_bytes(out, held, things);
    recall_flip(memmove(scratch, study_grades(base, question, scratch), half), held, base);
    pack_bytes(out, scratch, half);
    free(scratch);
}

static bool is_all_zeros(const uint8_t *bytes, size_t count)
{
    return count == 0 || (bytes[0] == 0 && memcmp(bytes, bytes + 1, count - 1) == 0);
}

/* False if there is no memory. */
static bool read_question(hunch_guesser *guesser, size_t question, byte_reader *in,
                          uint8_t *scratch)
{
    study *base = &guesser->base;
    studied_question *studied = &base->questions[question];
    guesser_column *column = &guesser->columns[question];
    study_set_mean(studied, bytes_take_float(in, 0, 1));
    const size_t known = bytes_take_below(in, NUMBER_WIDTH, base->thing_count + 1);
    for (size_t i = 0; i < base->related_count; i++) {
        studied->related[i] = bytes_take_below(in, QUESTION_WIDTH, base->question_count);
        studied->weights[i] = bytes_take_float(in, -FLT_MAX, FLT_MAX);
    }
    column->usual_chance = bytes_take_float(in, 0, 1);
    column->dissent = bytes_take_float(in, 0, 1);
    column->worth = (uint16_t)bytes_take_below(in, NUMBER_WIDTH, FULL_WORTH + 1);
    belief *held = guesser->scratch.beliefs;
    unpack_bytes(held, base->thing_count, in, scratch);
    unpack_bytes(scratch, study_half(base), in, scratch + study_half(base));
    if (in->failed)
        return true;
    if (!beliefs_set_column(guesser, question, held))
        return false;
    const bool are_likely = column->beliefs && is_all_zeros(scratch, study_half(base));
    if (!are_likely || !study_defer_grades(base, question, known)) {
        recall_flip(scratch, held, base);
        if (!study_set_grades(base, question, scratch, known))
            return false;
    }

    /* A block is drawn as soon as it is whole, while its columns are in the cache. */
    const bool ends_block =
        (question + 1) % SKETCH_WIDTH == 0 || question + 1 == base->question_count;
    return !ends_block || beliefs_draw_sketch(guesser);
}

static void write_neighbours(buffer *out, const study *base, size_t thing)
{
    for (size_t i = 0; i < base->neighbour_count; i++)
        bytes_add_number(out, base->neighbours[thing][i], thing_width(base));
}

static void read_neighbours(study *base, size_t thing, byte_reader *in)
{
    for (size_t i = 0; i < base->neighbour_count; i++)
        base->neighbours[thing][i] = bytes_take_below(in, thing_width(base), base->thing_count);
}

void prepared_write_part(buffer *out, const hunch_guesser *guesser, size_t part)
{
    const size_t start = out->size, checked = start + CHECKSUM_WIDTH;
    const label own = label_of(guesser, part);
    bytes_add_number(out, 0, CHECKSUM_WIDTH);
    buffer_add(out, own.bytes, sizeof own.bytes);
    const contents held = contents_of(&guesser->base, part);
    for (size_t index = held.first; index < held.end; index++) {
        if (held.has_things)
            write_neighbours(out, &guesser->base, index);
        else
            write_question(out, guesser, index);
    }
    if (!out->failed)
        bytes_put(out->bytes + start, bytes_checksum(out->bytes + checked, out->size - checked),
                  CHECKSUM_WIDTH);
}

/* False if there is no memory. */
static bool read_contents(hunch_guesser *guesser, contents held, byte_reader *in)
{
    uint8_t *scratch =
        malloc(study_half(&guesser->base) + unpack_scratch_size(guesser->base.thing_count));
    bool has_memory = scratch;
    for (size_t index = held.first; index < held.end && has_memory && !in->failed; index++) {
        if (held.has_things)
            read_neighbours(&guesser->base, index, in);
        else
            has_memory = read_question(guesser, index, in, scratch);
    }
    free(scratch);
    return has_memory;
}

static hunch_status fail_as_damaged(hunch_error *error)
{
    return FAIL(error, HUNCH_INVALID, IN_ENGLISH("the prepared deck is damaged"));
}

hunch_status prepared_read_part(hunch_guesser *guesser, size_t part, const void *bytes, size_t size,
                                hunch_error *error)
{
    if (part != guesser->parts_read || part >= prepared_part_count(guesser))
        return FAIL(error, HUNCH_INVALID, IN_ENGLISH("the prepared deck's parts are out of order"));
    byte_reader in = {.next = bytes, .left = size};
    const uint64_t checksum = bytes_take_number(&in, CHECKSUM_WIDTH);
    if (in.failed || checksum != bytes_checksum(in.next, in.left))
        return fail_as_damaged(error);
    const label own = label_of(guesser, part);
    const uint8_t *found = bytes_take(&in, sizeof own.bytes);
    if (!found || memcmp(found, own.bytes, sizeof own.bytes) != 0)
        return FAIL(error, HUNCH_INVALID,
                    IN_ENGLISH("the prepared part is for another version, deck or place"));
    TRY(beliefs_match_deck(guesser, error));
    if (!read_contents(guesser, contents_of(&guesser->base, part), &in))
        return FAIL_MEMORY(error);
    if (in.failed || in.left > 0)
        return fail_as_damaged(error);
    guesser->parts_read++;
    return HUNCH_OK;
}
