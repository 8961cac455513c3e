#include "key/rows.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct listed_row {
    const uint8_t *cells;
    size_t size, thing, things;
} listed_row;

static int by_cells(const void *left, const void *right)
{
    const listed_row *a = left, *b = right;
    const int order = memcmp(a->cells, b->cells, a->size);
    return order ? order : (a->thing > b->thing) - (a->thing < b->thing);
}

static int commonest_first(const void *left, const void *right)
{
    const listed_row *a = left, *b = right;
    if (a->things != b->things)
        return a->things > b->things ? -1 : 1;
    return (a->thing > b->thing) - (a->thing < b->thing);
}

static void fill(key_rows *out, listed_row *list, uint8_t *all, const hunch_deck *deck)
{
    const size_t questions = deck->question_count;
    memset(all, UNSURE, deck->thing_count * questions);
    for (size_t question = 0; question < questions; question++) {
        for (size_t thing = 0; (thing = deck_next_known(deck, question, thing)) < deck->thing_count;
             thing++) {
            const hunch_answer answer = cell_answer(deck_cell(deck, thing, question));
            all[thing * questions + question] = answer == HUNCH_YES  ? SURE_YES
                                                : answer == HUNCH_NO ? SURE_NO
                                                                     : UNSURE;
        }
    }
    for (size_t thing = 0; thing < deck->thing_count; thing++)
        list[thing] = (listed_row){all + thing * questions, questions, thing, 1};
    qsort(list, deck->thing_count, sizeof *list, by_cells);
    for (size_t i = 0, last = 0; i < deck->thing_count; i++) {
        const listed_row own = list[i];
        if (out->count > 0 && memcmp(list[out->count - 1].cells, own.cells, questions) == 0) {
            list[out->count - 1].things++;
            out->next_thing[last] = own.thing;
        } else {
            list[out->count++] = own;
        }
        out->next_thing[last = own.thing] = HUNCH_NONE;
    }
    qsort(list, out->count, sizeof *list, commonest_first);
    for (size_t row = 0; row < out->count; row++) {
        memcpy(out->cells + row * questions, list[row].cells, questions);
        out->things[row] = (uint32_t)list[row].things;
        out->first_thing[row] = list[row].thing;
    }
}

hunch_status key_rows_of(key_rows *out, const hunch_deck *deck, hunch_error *error)
{
    const size_t things = deck->thing_count, width = MAX(deck->question_count, 1);
    *out = (key_rows){.question_count = deck->question_count,
                      .cells = array_new(things, width),
                      .things = array_new(things, sizeof *out->things),
                      .first_thing = array_new(things, sizeof *out->first_thing),
                      .next_thing = array_new(things, sizeof *out->next_thing)};
    listed_row *list = array_new(things, sizeof *list);
    uint8_t *all = array_new(things, width);
    const bool has_memory =
        out->cells && out->things && out->first_thing && out->next_thing && list && all;
    if (has_memory)
        fill(out, list, all, deck);
    free(list);
    free(all);
    return has_memory ? HUNCH_OK : FAIL_MEMORY(error);
}

void key_rows_free(key_rows *rows)
{
    free(rows->cells);
    free(rows->things);
    free(rows->first_thing);
    free(rows->next_thing);
}

double member_weight(const key_rows *rows, member each)
{
    return each.halvings ? ldexp(rows->things[each.row], -(int)MIN(each.halvings, 100))
                         : rows->things[each.row];
}

size_t members_after(member *out, const key_rows *rows, const member *members, size_t count,
                     size_t question, bool yes)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const uint8_t own = key_row(rows, members[i].row)[question];
        if (own != (yes ? SURE_NO : SURE_YES))
            out[kept++] = (member){members[i].row, members[i].halvings + (own == UNSURE)};
    }
    return kept;
}
