/* hunch deck import. */
#include "base/memory.h"
#include "base/text.h"
#include "cli/command.h"
#include "core/deck_access.h"
#include "core/pictures.h"
#include "core/transfer.h"
#include "deck/edit.h"
#include "files/file.h"
#include "format/photos.h"
#include "format/picture.h"
#include "json/values.h"

static const size_t LARGEST_FILE = (size_t)2047 << 20;

static const char *quote_for(const char *word)
{
    return word[strcspn(word, " '&;()<>|*?!#")] ? "\"" : "";
}

/* The options that would settle a doubt follow the message that states it. */
static void add_choices(buffer *message, const json_t *choices, const json_t *doubt)
{
    const char *joint = ". Add";
    for (size_t i = 0; i < json_array_size(choices); i++) {
        const json_t *choice = json_array_get(choices, i);
        if (json_object_get(choice, "doubt") != doubt)
            continue;
        const char *value = field_text(choice, "value"), *quote = quote_for(value);
        buffer_format(message, "%s --%s %s%s%s (%s)", joint, field_text(choice, "option"), quote,
                      value, quote, field_text(choice, "meaning"));
        joint = " or";
    }
}

/* Several doubts with their options do not fit in an error, so they are listed before it. */
static void explain(hunch_error *error, const importer *work)
{
    const size_t count = json_array_size(work->doubts);
    buffer message = {0};
    for (size_t i = 0; i < count; i++) {
        const json_t *doubt = json_array_get(work->doubts, i);
        buffer_format(&message, "%s%s", count > 1 ? "- " : "",
                      count > 1 ? json_string_value(doubt) : error->message);
        add_choices(&message, work->choices, doubt);
        buffer_add_text(&message, count > 1 ? "\n" : "");
    }
    if (count == 1 && !message.failed) {
        error_set(error, "%s", message.bytes);
    } else if (count > 1 && !message.failed) {
        notice("%s", message.bytes);
        error_set(error, "these %zu things are unclear, so nothing was imported%s%s", count,
                  *work->caveat ? "; " : "", work->caveat);
    }
    buffer_free(&message);
}

static hunch_status read_source(importer *work, const char *path, hunch_error *error)
{
    buffer file = {0};
    hunch_status status = file_read(&file, path, LARGEST_FILE, error);
    if (status == HUNCH_OK) {
        status = import_file(work, buffer_text(&file), file.size, error);
        if (status != HUNCH_OK && status != HUNCH_NO_MEMORY)
            explain(error, work);
        status = ERROR_AT(status, error, "%s", path);
    }
    buffer_free(&file);
    return status;
}

/* A table from someone else must not be able to pull in any picture on this machine. */
static hunch_status read_picture(buffer *url, const char *table, const char *file,
                                 hunch_error *error)
{
    if (strstr(file, "://"))
        return FAIL(error, HUNCH_INVALID, "pictures are not fetched from web addresses");
    if (*file == '/' || strstr(file, ".."))
        return FAIL(error, HUNCH_INVALID,
                    "only files in the table's folder, or below it, are read");
    const char *slash = strrchr(table, '/');
    buffer path = {0}, bytes = {0};
    buffer_format(&path, "%.*s/%s", slash ? (int)(slash - table) : 1, slash ? table : ".", file);
    hunch_status status =
        path.failed ? FAIL_MEMORY(error) : file_read(&bytes, path.bytes, PICTURE_MOST_BYTES, error);
    if (status == HUNCH_OK)
        status = picture_add_url(url, buffer_text(&bytes), bytes.size, error);
    buffer_free(&path);
    buffer_free(&bytes);
    return status;
}

static hunch_status read_pictures(importer *work, const char *table, hunch_error *error)
{
    enum { MOST_LISTED = 3 };
    size_t missing = 0;
    for (size_t thing = 0; thing < work->deck->thing_count; thing++) {
        const deck_thing *own = &work->deck->things[thing];
        if (!*own->picture || picture_is_inline(own->picture))
            continue;
        buffer url = {0};
        hunch_error cause;
        hunch_status status = HUNCH_OK;
        if (read_picture(&url, table, own->picture, &cause) != HUNCH_OK && ++missing <= MOST_LISTED)
            status = import_note(work, error,
                                 "%.60s has no picture yet, and can get one in the web app: %s.",
                                 own->name, cause.message);
        if (status == HUNCH_OK)
            status = deck_set_picture(work->deck, thing, buffer_text(&url), error);
        buffer_free(&url);
        TRY(status);
    }
    return missing > MOST_LISTED
               ? import_note(work, error, "%zu things in all have no picture yet.", missing)
               : HUNCH_OK;
}

/* A wide table has a note for each column in the middle. The last notes are about the whole. */
static void tell(const importer *work, const char *name)
{
    enum { FIRST_NOTES = 45, LAST_NOTES = 15 };
    const size_t notes = json_array_size(work->notes), things = work->deck->thing_count,
                 questions = work->deck->question_count;
    for (size_t i = 0; i < notes; i++) {
        if (i < FIRST_NOTES || i + LAST_NOTES >= notes)
            notice("%s\n", json_string_value(json_array_get(work->notes, i)));
        else if (i == FIRST_NOTES)
            notice("… and %zu more.\n", notes - FIRST_NOTES - LAST_NOTES);
    }
    notice("Imported %zu thing%s and %zu question%s. To play: hunch play --deck %s%s%s\n", things,
           text_plural(things), questions, text_plural(questions), quote_for(name), name,
           quote_for(name));
}

static hunch_status import_as(core *app, importer *work, const char *name, const call *given,
                              hunch_error *error)
{
    const hunch_status named = name_check(name, error);
    TRY(ERROR_AT(named, error, "choose another --name"));
    TRY(read_source(work, given->operands[0], error));
    TRY(read_pictures(work, given->operands[0], error));
    const import_target target = {name, call_flag(given, "replace"), .receipt = ""};
    const hunch_status status = deck_import(app, &LOCAL_OWNER, &target, work, error);
    if (status == HUNCH_CONFLICT)
        return FAIL(error, status,
                    "there is a deck named \"%s\" already; add --replace to update it and keep its "
                    "lessons, or choose another --name",
                    name);
    TRY(status);
    tell(work, name);
    return HUNCH_OK;
}

static hunch_status run(core *app, const call *given, hunch_error *error)
{
    const char *path = given->operands[0], *slash = strrchr(path, '/'),
               *file = slash ? slash + 1 : path, *dot = strrchr(file, '.');
    if (strcmp(path, "-") == 0 && !call_flag(given, "name"))
        return FAIL(error, HUNCH_INVALID, "a deck from standard input needs --name NAME");
    importer work = {.listener = show_progress};
#define READ_OPTION(name) work.options.name = call_text(given, #name, NULL);
    IMPORT_OPTIONS(READ_OPTION)
    buffer stem = {0};
    buffer_add(&stem, file, dot && dot != file ? (size_t)(dot - file) : strlen(file));
    const hunch_status status =
        import_as(app, &work, call_text(given, "name", buffer_text(&stem)), given, error);
    buffer_free(&stem);
    import_free(&work);
    return status;
}

const command DECK_IMPORT_COMMAND = {
    .name = "deck import",
    .summary = "make a deck from a spreadsheet or a tree",
    .details = "Makes a deck from a table (CSV, TSV, xlsx or ods), JSON records, a tree file\n"
               "or an export. A table has a row for each thing, and columns of answers,\n"
               "categories or numbers:\n"
               "\n"
               "  name,Can it fly?,colour,legs\n"
               "  owl,yes,brown,2\n"
               "  cat,no,black,4\n"
               "\n"
               "An answer is yes, no, probably, maybe, probably not, 80%, 2 of 3, or ?.\n"
               "If anything is wrong or unclear, nothing is imported, and the message names the\n"
               "option that settles it. A ROLE is answers, categories, numbers, lists, slots,\n"
               "name, aliases, description, picture, kind_of, popularity, grown_up or skip.\n"
               "- reads standard input.",
    .operands = "FILE",
    .options =
        {
            {"name", "NAME", "the deck's name (the file's)"},
            {"replace", NULL, "update a deck of that name, and keep its lessons"},
            {"language", "CODE", "the deck's language, such as es, fr or de (as it seems)"},
            {"encoding", "NAME", "the file's encoding, by any name that iconv knows"},
            {"sheet", "NAME", "a sheet, or a set of JSON records, by name or number"},
            {"headings", "ROW", "the row that holds the headings, or none"},
            {"things", "rows|columns", "which way round the table is"},
            {"repeats", "keep|merge", "what to do with a name that comes again"},
            {"columns", "C=ROLE,...", "what columns are for, by letter or heading"},
            {"decimal", "point|comma", "the decimal mark, where numbers do not show it"},
            {"blank", "no|unknown", "what an empty cell means (no, among yeses)"},
            {"nameless", "skip|refuse", "what to do with a row that has no name (refuse)"},
            {"footnotes", "drop|keep", "what to do with marks such as [1] and [a] (drop)"},
        },
    .examples = "hunch deck import pets.xlsx\n"
                "hunch deck import clase.csv --language es --columns notas=skip\n"
                "hunch deck import pets-2.csv --name pets --replace",
    .run_hosted = run,
};
