#include "format/import.h"

#include "base/encoding.h"
#include "base/memory.h"
#include "base/text.h"
#include "deck/wording.h"
#include "format/csv.h"
#include "format/deck_json.h"
#include "format/table_read.h"
#include "format/workbook_read.h"
#include "key/from_tree.h"

#include <stdlib.h>

static hunch_status check_choice(const char *name, const char *value, const char *one,
                                 const char *other, hunch_error *error)
{
    if (!value || option_is(value, one) || option_is(value, other))
        return HUNCH_OK;
    return FAIL(error, HUNCH_INVALID, "\"%s\" must be %s or %s", name, one, other);
}

hunch_status import_nothing(importer *work, hunch_error *error)
{
    const import_options *given = &work->options;
    const char *tag = given->language ? given->language : "en";
    work->notes = json_array();
    work->choices = json_array();
    if (!work->notes || !work->choices)
        return FAIL_MEMORY(error);
    TRY(check_choice("things", given->things, "rows", "columns", error));
    TRY(check_choice("repeats", given->repeats, "keep", "merge", error));
    TRY(check_choice("decimal", given->decimal, "point", "comma", error));
    TRY(check_choice("blank", given->blank, "no", "unknown", error));
    TRY(check_choice("nameless", given->nameless, "skip", "refuse", error));
    TRY(language_open(&work->spoken, tag, error));
    TRY(hunch_deck_new(&work->deck, error));
    return deck_set_language(work->deck, tag, error);
}

void import_free(importer *work)
{
    hunch_deck_free(work->deck);
    file_lessons_free(&work->extras.lessons);
    json_decref(work->notes);
    json_decref(work->choices);
    language_close(&work->spoken);
    *work = (importer){.options = work->options};
}

static hunch_status read_tree(importer *work, const void *bytes, size_t size, hunch_error *error)
{
    hunch_tree *tree;
    size_t leaves;
    TRY(hunch_tree_read(&tree, bytes, size, error));
    const hunch_status status = deck_add_tree(work->deck, &leaves, tree, error);
    hunch_tree_free(tree);
    TRY(status);
    return import_note(work, error,
                       "Read a tree file. Its %zu named answer%s %zu thing%s, each known only by "
                       "the questions on its paths.",
                       leaves, leaves == 1 ? " is" : "s are", work->deck->thing_count,
                       text_plural(work->deck->thing_count));
}

static hunch_status read_json(importer *work, const decoded *file, hunch_error *error)
{
    TRY(deck_read_json(work->deck, &work->extras, file->text, file->size, error));
    if (work->options.language)
        TRY(deck_change_language(work->deck, work->options.language, error));
    if (work->extras.is_hidden)
        TRY(import_note(work, error, "It is hidden: only those with its link can play it."));
    const size_t lessons = work->extras.lessons.items.count;
    return import_note(work, error, "Read a Hunch deck with %zu lesson%s.", lessons,
                       text_plural(lessons));
}

/* The first few characters after any white space. */
static void peek(char *out, size_t room, const decoded *file)
{
    size_t count = 0;
    for (size_t at = 0; at < file->size && count + 1 < room; at++)
        if (!strchr(" \t\r\n", file->text[at]))
            out[count++] = file->text[at];
    out[count] = '\0';
}

static hunch_status read_text(importer *work, grid *sheet, const void *bytes, size_t size,
                              hunch_error *error)
{
    decoded file;
    char start[8];
    TRY(encoding_decode(&file, bytes, size, encoding_of_language(work->deck->language), false,
                        error));
    peek(start, sizeof start, &file);
    hunch_status status;
    if (text_after(start, "{\"") || text_same(start, "{}"))
        status = read_json(work, &file, error);
    else if (text_after(start, "Q:") || text_after(start, "A:") || text_after(start, "#Q:"))
        status = read_tree(work, bytes, size, error);
    else if ((status = csv_read(sheet, work, &file, error)) == HUNCH_OK)
        status = table_read(work, sheet, error);
    decoded_free(&file);
    return status;
}

hunch_status import_file(importer *work, const void *bytes, size_t size, hunch_error *error)
{
    static const char *const others[][2] = {
        {"\xD0\xCF\x11\xE0",
         "an old or password-protected Office file; save it as xlsx, ods or CSV"},
        {"%PDF-", "a PDF; import the spreadsheet that it was made from"},
        {"\x89PNG", "a picture; add photos in the web app's workshop"},
        {"\xFF\xD8\xFF", "a picture; add photos in the web app's workshop"},
    };
    TRY(import_nothing(work, error));
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (text_starts_with(bytes, size, others[i][0]))
            return FAIL(error, HUNCH_INVALID, "this is %s", others[i][1]);
    grid sheet = {0};
    hunch_status status;
    if (!text_starts_with(bytes, size, "PK\3\4"))
        status = read_text(work, &sheet, bytes, size, error);
    else if ((status = workbook_read(&sheet, work, bytes, size, error)) == HUNCH_OK)
        status = table_read(work, &sheet, error);
    grid_free(&sheet);
    return status;
}
