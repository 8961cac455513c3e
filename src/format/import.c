#include "format/import.h"

#include "base/encoding.h"
#include "base/text.h"
#include "deck/wording.h"
#include "format/csv.h"
#include "format/deck_json.h"
#include "format/file_language.h"
#include "format/json_text.h"
#include "format/other_files.h"
#include "format/records.h"
#include "format/table_read.h"
#include "format/tree_other.h"
#include "format/workbook_read.h"
#include "key/from_tree.h"

#include <stdio.h>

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
    work->columns = json_array();
    work->counted = json_object();
    work->doubts = json_array();
    if (!work->notes || !work->choices || !work->columns || !work->counted || !work->doubts)
        return FAIL_MEMORY(error);
    TRY(check_choice("things", given->things, "rows", "columns", error));
    TRY(check_choice("repeats", given->repeats, "keep", "merge", error));
    TRY(check_choice("decimal", given->decimal, "point", "comma", error));
    TRY(check_choice("blank", given->blank, "no", "unknown", error));
    TRY(check_choice("nameless", given->nameless, "skip", "refuse", error));
    TRY(check_choice("footnotes", given->footnotes, "drop", "keep", error));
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
    json_decref(work->columns);
    json_decref(work->counted);
    json_decref(work->doubts);
    language_close(&work->spoken);
    *work = (importer){.options = work->options};
}

/* Frees the tree. */
static hunch_status take_tree(importer *work, hunch_tree *tree, hunch_error *error)
{
    size_t leaves = 0;
    const char *assumption = hunch_tree_assumption(tree);
    hunch_status status = file_language_of_tree(work, tree, error);
    if (status == HUNCH_OK)
        status = deck_add_tree(work->deck, &leaves, tree, error);
    hunch_tree_free(tree);
    TRY(status);
    char answers[96], things[96];
    const size_t count = work->deck->thing_count;
    snprintf(answers, sizeof answers,
             translated_count("%zu named answer is", "%zu named answers are", leaves), leaves);
    snprintf(things, sizeof things, translated_count("%zu thing", "%zu things", count), count);
    TRY(import_note(work, error,
                    "Read a tree file. Its %s %s, each known only by the questions on its paths.",
                    answers, things));
    return assumption ? import_note(work, error, "%s", assumption) : HUNCH_OK;
}

static hunch_status read_tagged_tree(importer *work, span file, hunch_error *error)
{
    hunch_tree *tree;
    TRY(hunch_tree_read(&tree, file.text, file.size, error));
    return take_tree(work, tree, error);
}

/* Whoever says how the table is laid out knows that it is one. */
static bool may_be_tree(const importer *work)
{
    return !work->options.things && !work->options.columns && !work->options.headings;
}

/* What looks like a broken tree may be an odd table. */
static hunch_status offer_table(importer *work, hunch_status status)
{
    if (status == HUNCH_INVALID)
        import_offer(work, "things", "rows", "it is a table, and no tree");
    return status;
}

static hunch_status read_grid(importer *work, grid *sheet, hunch_error *error)
{
    hunch_tree *tree = NULL;
    if (may_be_tree(work))
        TRY(offer_table(work, tree_from_grid(&tree, sheet, error)));
    return tree ? take_tree(work, tree, error) : table_read(work, sheet, error);
}

static hunch_status read_deck(importer *work, json_document *file, hunch_error *error)
{
    TRY(deck_from_document(work->deck, &work->extras, file, error));
    if (work->options.language)
        TRY(deck_change_language(work->deck, work->options.language, error));
    if (work->extras.is_hidden)
        TRY(import_note(work, error, "It is hidden: only those with its link can play it."));
    const size_t lessons = work->extras.lessons.items.count;
    return import_note(work, error,
                       translated_count("Read a Hunch deck with %zu lesson.",
                                        "Read a Hunch deck with %zu lessons.", lessons),
                       lessons);
}

static hunch_status read_document(importer *work, json_document *file, hunch_error *error)
{
    hunch_tree *tree = NULL;
    if (may_be_tree(work) && !deck_is_in_json(file->root))
        TRY(tree_from_json(&tree, file->root, error));
    if (tree)
        return take_tree(work, tree, error);
    if (file->deep_parts)
        return FAIL(error, HUNCH_INVALID, "this JSON nests too deeply: the limit is %d levels",
                    JSON_USUAL_DEPTH);
    return deck_is_in_json(file->root) ? read_deck(work, file, error)
                                       : records_read(work, file->root, error);
}

static hunch_status read_json(importer *work, lines text, hunch_error *error)
{
    json_document file;
    json_reading how = {
        .apart_name = DECK_LESSONS, .deepest = TREE_JSON_DEPTH, .lines_before = text.number};
    TRY(json_read_document(&file, how, text.rest.text, text.rest.size, error));
    if (file.apart.count > 0 && !deck_is_in_json(file.root)) {
        /* Its "lessons" are not Hunch's, and belong with the rest. */
        json_document_free(&file);
        how.apart_name = NULL;
        TRY(json_read_document(&file, how, text.rest.text, text.rest.size, error));
    }
    const hunch_status status = read_document(work, &file, error);
    json_document_free(&file);
    return status;
}

/* The first few characters after any white space. */
static void peek(char *out, size_t room, span file)
{
    size_t count = 0;
    for (size_t at = 0; at < file.size && count + 1 < room; at++)
        if (!strchr(" \t\r\n", file.text[at]))
            out[count++] = file.text[at];
    out[count] = '\0';
}

static hunch_status read_text(importer *work, grid *sheet, const decoded *file, hunch_error *error)
{
    const lines whole = {{file->text, file->size}};
    const lines text =
        csv_is_list_of_names(whole) ? whole : lines_without_fence(file->text, file->size);
    const char *layout, *given = work->options.encoding;
    char start[8];
    peek(start, sizeof start, text.rest);
    lines json;
    if (json_text_find(&json, text))
        return records_are_lines(json) ? records_read_lines(work, json, error)
                                       : read_json(work, json, error);
    if (text_after(start, "Q:") || text_after(start, "A:") || text_after(start, "#Q:"))
        return read_tagged_tree(work, text.rest, error);
    TRY(refuse_other_text(text, error));
    hunch_tree *tree = NULL;
    if (may_be_tree(work))
        TRY(offer_table(work, tree_from_lines(&tree, text, error)));
    if (tree)
        return take_tree(work, tree, error);
    if (span_count_until(text.rest, "?") < span_count_until(text.rest, ",;\t|"))
        TRY(tree_refuse_one_line(text, error));
    TRY(csv_read(sheet, &layout, text, work->listener, error));
    TRY(import_note(work, error, "Read a table in %.40s, %s.",
                    given && *given ? given : translated(encoding_name(file->source)),
                    translated(layout)));
    return read_grid(work, sheet, error);
}

static hunch_status note_assumed_encoding(importer *work, const char *name, hunch_error *error)
{
    snprintf(work->caveat, sizeof work->caveat,
             work->is_preview
                 ? translated(
                       "the file is not UTF-8, so %s was assumed; you can choose another encoding")
                 : translated("the file is not UTF-8, so %s was assumed; --encoding names another"),
             name);
    return import_note(work, error,
                       work->is_preview
                           ? TRANSLATABLE("The file is not UTF-8, so %s was assumed. If its "
                                          "letters look wrong, choose another encoding.")
                           : TRANSLATABLE("The file is not UTF-8, so %s was assumed. If its "
                                          "letters look wrong, name another with --encoding."),
                       name);
}

static hunch_status decode(decoded *out, buffer *converted, importer *work, const void *bytes,
                           size_t size, hunch_error *error)
{
    const char *given = work->options.encoding;
    const encoding assumed = encoding_of_language(work->deck->language);
    if (given && *given) {
        TRY(encoding_convert(converted, given, bytes, size, false, error));
        return encoding_decode(out, buffer_text(converted), converted->size, assumed, false, error);
    }
    const hunch_status status = encoding_decode(out, bytes, size, assumed, false, error);
    if (status == HUNCH_INVALID)
        snprintf(work->caveat, sizeof work->caveat, "%s",
                 work->is_preview ? translated("or choose its encoding")
                                  : translated("or name its encoding with --encoding"));
    if (status != HUNCH_OK || out->source != assumed)
        return status;
    return note_assumed_encoding(work, encoding_name(assumed), error);
}

static hunch_status read_file(importer *work, const void *bytes, size_t size, hunch_error *error)
{
    TRY(import_nothing(work, error));
    TRY(refuse_other_bytes(bytes, size, error));
    grid sheet = {0};
    decoded file = {0};
    buffer converted = {0};
    hunch_status status;
    if (text_starts_with(bytes, size, "PK\3\4")) {
        if ((status = workbook_read(&sheet, work, bytes, size, error)) == HUNCH_OK)
            status = read_grid(work, &sheet, error);
    } else if ((status = decode(&file, &converted, work, bytes, size, error)) == HUNCH_OK) {
        status = read_text(work, &sheet, &file, error);
    }
    decoded_free(&file);
    buffer_free(&converted);
    grid_free(&sheet);
    return status;
}

hunch_status import_file(importer *work, const void *bytes, size_t size, hunch_error *error)
{
    hunch_error unwanted; /* doubts are gathered from messages, even if the caller reads none */
    error = error ? error : &unwanted;
    return import_conclude(work, read_file(work, bytes, size, error), error);
}
