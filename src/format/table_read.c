#include "format/table_read.h"

#include "base/memory.h"
#include "base/text.h"
#include "format/file_language.h"
#include "format/table_footnotes.h"
#include "format/table_headings.h"
#include "format/table_layout.h"
#include "format/table_questions.h"
#include "format/table_remarks.h"
#include "format/table_roles.h"
#include "format/table_things.h"

#include <stdlib.h>

static hunch_status read_words(table *read, map *spellings, hunch_error *error)
{
    for (uint32_t number = 1; number < read->sheet->word_count; number++) {
        char *folded = word_spelling(grid_text(read->sheet, number));
        if (!folded)
            return FAIL_MEMORY(error);
        const size_t earlier = map_get(spellings, folded);
        read->words[number] =
            (table_word){.means = word_meaning(folded),
                         .spelling = earlier == HUNCH_NONE ? number : (uint32_t)earlier,
                         .as_heading = heading_role(folded),
                         .hint = word_hint_of(folded)};
        read->has_tick |= read->words[number].means.is_tick;
        const bool is_kept = earlier != HUNCH_NONE || map_set(spellings, folded, number);
        free(folded);
        if (!is_kept)
            return FAIL_MEMORY(error);
    }
    return HUNCH_OK;
}

static hunch_status report_roles(const table *read, hunch_error *error)
{
    bool has_guessed = false;
    for (const table_field *field = read->fields; field < read->fields + read->field_count;
         field++) {
        has_guessed |= !field->is_chosen && (field->reason || field->plays == ROLE_SLOTS);
        if (json_array_append_new(read->work->columns,
                                  json_pack("{s:s, s:s, s:s}", "label",
                                            table_label(read, field).text, "heading",
                                            field->heading, "role", ROLE_NAMES[field->plays])))
            return FAIL_MEMORY(error);
    }
    return has_guessed && !read->work->is_preview
               ? import_note(read->work, error,
                             "Where a guess is wrong, --columns gives a column another role.")
               : HUNCH_OK;
}

static hunch_status read_table(table *read, size_t heading_rows, hunch_error *error)
{
    map spellings = {.lender = &read->texts};
    const hunch_status status = read_words(read, &spellings, error);
    map_free(&spellings);
    TRY(status);
    TRY(table_lay_out(read, heading_rows, error));
    TRY(file_language_of_table(read, error));
    TRY(table_drop_remarks(read, error));
    TRY(table_assign_roles(read, error));
    TRY(table_word_groups(read, error));
    TRY(table_add_things(read, error));
    for (size_t i = 0; i < read->field_count; i++) {
        TRY(import_defer(read->work, table_add_questions(read, &read->fields[i], error), error));
        progress_tell(read->work->listener, "Making the questions", i + 1, read->field_count);
    }
    return report_roles(read, error);
}

hunch_status table_read_under(importer *work, grid *sheet, size_t heading_rows, hunch_error *error)
{
    if (sheet->row_count == 0)
        return FAIL(error, HUNCH_INVALID, "the table is empty");
    TRY(table_cut_footnotes(work, sheet, error));
    const size_t most = MAX(sheet->row_count, sheet->column_count);
    table read = {.work = work,
                  .sheet = sheet,
                  .words = array_new(sheet->word_count, sizeof *read.words),
                  .lines = array_new(most, sizeof *read.lines),
                  .fields = array_new(most, sizeof *read.fields),
                  .things = array_new(most, sizeof *read.things),
                  .next_merged = array_new(most, sizeof *read.next_merged)};
    const hunch_status status =
        read.words && read.lines && read.fields && read.things && read.next_merged
            ? read_table(&read, heading_rows, error)
            : FAIL_MEMORY(error);
    free(read.words);
    free(read.lines);
    free(read.fields);
    free(read.things);
    free(read.next_merged);
    arena_free(&read.texts);
    return status;
}

hunch_status table_read(importer *work, grid *sheet, hunch_error *error)
{
    return table_read_under(work, sheet, 0, error);
}
