#include "deck/check.h"

#include "base/memory.h"
#include "deck/twins.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

bool deck_tells_apart(const hunch_deck *deck, size_t question, size_t first, size_t second)
{
    return answers_disagree(cell_answer(deck_cell(deck, first, question)),
                            cell_answer(deck_cell(deck, second, question)));
}

static question_fault own_fault(const clear_column *column)
{
    if (column->yeses == 0)
        return QUESTION_NEVER_YES;
    return column->noes > 0 ? QUESTION_USEFUL : QUESTION_NEVER_NO;
}

static hunch_status judge_questions(question_verdict *verdicts, const clear_rows *rows,
                                    hunch_error *error)
{
    map patterns = {0};
    bool has_room = true;
    for (size_t question = 0; has_room && question < rows->question_count; question++) {
        const clear_column *column = &rows->columns[question];
        char key[17];
        snprintf(key, sizeof key, "%016" PRIx64, column->pattern);
        const size_t earlier = map_get(&patterns, key);
        verdicts[question] = (question_verdict){
            earlier == HUNCH_NONE ? own_fault(column) : QUESTION_REPEATS, earlier};
        if (verdicts[question].fault == QUESTION_USEFUL)
            has_room = map_set(&patterns, key, question);
    }
    map_free(&patterns);
    return has_room ? HUNCH_OK : FAIL_MEMORY(error);
}

static hunch_status judge_things(deck_findings *out, const row_index *index, progress *listener,
                                 hunch_error *error)
{
    TRY(twins_group(out->first_twin, out->next_twin, index, error));
    out->narrow_pairs = narrow_count_pairs(index, listener);
    return closest_find_pairs(&out->closest, index, out->first_twin, listener, error);
}

hunch_status deck_check(deck_findings *out, const hunch_deck *deck, progress *listener,
                        hunch_error *error)
{
    *out = (deck_findings){.first_twin = array_new(deck->thing_count, sizeof *out->first_twin),
                           .next_twin = array_new(deck->thing_count, sizeof *out->next_twin),
                           .questions = array_new(deck->question_count, sizeof *out->questions)};
    if (!out->first_twin || !out->next_twin || !out->questions)
        return FAIL_MEMORY(error);
    clear_rows rows;
    kind_index kinds = {0};
    row_index index = {0};
    hunch_status status = clear_rows_of(&rows, deck, error);
    if (status == HUNCH_OK)
        status = judge_questions(out->questions, &rows, error);
    if (status == HUNCH_OK)
        status = kinds_index(&kinds, deck, error);
    if (status == HUNCH_OK)
        status = row_index_of(&index, &rows, &kinds, error);
    if (status == HUNCH_OK)
        status = judge_things(out, &index, listener, error);
    row_index_free(&index);
    kinds_free(&kinds);
    clear_rows_free(&rows);
    return status;
}

void deck_findings_free(deck_findings *findings)
{
    free(findings->first_twin);
    free(findings->next_twin);
    free(findings->questions);
    *findings = (deck_findings){0};
}
