#include "format/csv.h"

#include "base/memory.h"
#include "base/text.h"
#include "format/laid_out.h"
#include "format/words.h"

#include <csv.h>
#include <string.h>

typedef struct csv_reader {
    grid *sheet;
    progress *listener;
    size_t row_number, column;
    bool after_carriage_return;
    hunch_status status;
    hunch_error *error;
} csv_reader;

static const struct {
    char byte;
    const char *name;
} SEPARATORS[] = {{'\t', TRANSLATABLE("separated by tabs")},
                  {';', TRANSLATABLE("separated by semicolons")},
                  {',', TRANSLATABLE("separated by commas")},
                  {'|', TRANSLATABLE("separated by bars")}};

enum { TABS, SEMICOLONS, COMMAS, BARS };

/* The one that is on most of the first lines, outside quotes, and then the most frequent. Headings
 * have no decimal commas, and a title may have any. Bars also divide the values in a cell, so they
 * count only if no other is on most lines. */
static size_t find_separator(bool *is_on_most, const span *file, bool may_be_bars)
{
    enum { LINES = 40, KINDS = COUNT_OF(SEPARATORS) };
    size_t with_it[KINDS] = {0}, counts[KINDS] = {0}, last_line[KINDS] = {0}, line = 1,
           best = COMMAS;
    bool quoted = false, starts_cell = true, has_text = false;
    for (size_t i = 0; i < file->size && line <= LINES; i++) {
        const char byte = file->text[i];
        if (byte == '"' && (quoted || starts_cell || file->text[i - 1] == '"'))
            quoted = !quoted;
        if (quoted)
            continue;
        starts_cell = strchr(",;\t\r\n ", byte) != NULL;
        has_text = has_text || !starts_cell;
        if (has_text && (byte == '\n' || byte == '\r')) {
            line++;
            has_text = false;
        }
        for (size_t kind = 0; kind < KINDS; kind++) {
            if (byte == SEPARATORS[kind].byte) {
                counts[kind]++;
                with_it[kind] += last_line[kind] != line;
                last_line[kind] = line;
            }
        }
    }
    for (size_t kind = best; kind-- > 0;)
        if (with_it[kind] > with_it[best] ||
            (with_it[kind] == with_it[best] && counts[kind] > counts[best]))
            best = kind;
    const size_t seen = line - !has_text;
    if (may_be_bars && 2 * with_it[best] < seen && with_it[BARS] > with_it[best])
        best = BARS;
    *is_on_most = 2 * with_it[best] >= seen;
    return best;
}

static void on_cell(void *text, size_t size, void *context)
{
    csv_reader *reader = context;
    reader->after_carriage_return = false;
    if (reader->status == HUNCH_OK && size > 0)
        reader->status =
            grid_put(reader->sheet, reader->row_number, reader->column, text, reader->error);
    reader->column++;
}

/* Empty lines are reported too, so that rows are numbered as a spreadsheet shows them. */
static void on_row_end(int terminator, void *context)
{
    csv_reader *reader = context;
    reader->row_number += !(terminator == '\n' && reader->after_carriage_return);
    reader->after_carriage_return = terminator == '\r';
    reader->column = 0;
}

static hunch_status explain(const csv_reader *reader, struct csv_parser *parser, const char *cause)
{
    if (reader->status != HUNCH_OK)
        return reader->status;
    if (csv_error(parser) != CSV_EPARSE)
        return FAIL_MEMORY(reader->error);
    return FAIL(reader->error, HUNCH_INVALID, "row %zu, column %s: %s", reader->row_number,
                grid_letters(reader->column).text, translated(cause));
}

static hunch_status parse(csv_reader *reader, struct csv_parser *parser, const span *file)
{
    enum { CHUNK = 1 << 16 }; /* libcsv cannot be stopped from a callback */
    csv_set_blk_size(parser, CHUNK);
    for (size_t at = 0; at < file->size && reader->status == HUNCH_OK; at += CHUNK) {
        size_t size = file->size - at < CHUNK ? file->size - at : CHUNK;
        if (csv_parse(parser, file->text + at, size, on_cell, on_row_end, reader) != size)
            return explain(
                reader, parser,
                TRANSLATABLE(
                    "a stray quote; put the whole cell in quotes and double those inside"));
        progress_tell(reader->listener, "Reading the table", at + size, file->size);
    }
    if (csv_fini(parser, on_cell, on_row_end, reader) != 0)
        return explain(reader, parser, TRANSLATABLE("a quote opens here and never closes"));
    return reader->status;
}

static hunch_status split(grid *out, lines text, char separator, char quote, progress *listener,
                          hunch_error *error)
{
    csv_reader reader = {
        .sheet = out, .listener = listener, .row_number = text.number + 1, .error = error};
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_APPEND_NULL | CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_quote(&parser, (unsigned char)quote);
    const hunch_status status = parse(&reader, &parser, &text.rest);
    csv_free(&parser);
    return status;
}

static bool quotes_a_cell(span text, char separator)
{
    bool starts_cell = true;
    for (const char *at = text.text; at < text.text + text.size; at++) {
        if (starts_cell && *at == '"')
            return true;
        starts_cell = *at == separator || *at == '\n' || *at == '\r' || (starts_cell && *at == ' ');
    }
    return false;
}

bool csv_is_list_of_names(lines text)
{
    char heading[16] = "";
    span line;
    if (!lines_next(&line, &text) || line.size >= sizeof heading)
        return false;
    for (size_t i = 0; i < line.size; i++)
        heading[i] = (char)(line.text[i] >= 'A' && line.text[i] <= 'Z' ? line.text[i] - 'A' + 'a'
                                                                       : line.text[i]);
    return heading_role(text_trim(heading)) == ROLE_NAME;
}

/* Names such as "Paris, France", as people type them, under the one heading. */
static bool has_only_prose_commas(span text)
{
    for (size_t at = 0; at < text.size; at++)
        if (strchr(";\t?\"", text.text[at]) ||
            (text.text[at] == ',' && (at + 1 == text.size || text.text[at + 1] != ' ')))
            return false;
    return span_has_any(text, ",");
}

hunch_status csv_read(grid *out, const char **layout, lines text, progress *listener,
                      hunch_error *error)
{
    *layout = TRANSLATABLE("in Markdown");
    const bool is_list = csv_is_list_of_names(text);
    if (!is_list && laid_out_is_markdown(text))
        return laid_out_read_markdown(out, text, error);
    if (is_list && has_only_prose_commas(text.rest)) {
        *layout = TRANSLATABLE("with a name on each line");
        return split(out, text, SEPARATORS[TABS].byte, '"', listener, error);
    }
    bool is_on_most;
    const size_t kind = find_separator(&is_on_most, &text.rest, !is_list);
    const size_t spaced_columns = is_on_most || is_list ? 0 : laid_out_count_columns(text);
    *layout = spaced_columns ? TRANSLATABLE("lined up with spaces") : SEPARATORS[kind].name;
    if (spaced_columns)
        return laid_out_read_spaced(out, text, spaced_columns, error);
    const char separator = SEPARATORS[kind].byte;
    const hunch_status status = split(out, text, separator, '"', listener, error);
    /* Many programs write tabs with no quoting, and then a quote is a letter like any other: 5'4".
     */
    if (status != HUNCH_INVALID || (kind != TABS && quotes_a_cell(text.rest, separator)))
        return status;
    grid_free(out);
    return split(out, text, separator, '\0', listener, error);
}

static void add_field(buffer *out, const char *text)
{
    bool quoted = strpbrk(text, ",;\"") != NULL;
    if (quoted)
        buffer_add_char(out, '"');
    if (grid_needs_guard(text))
        buffer_add_char(out, '\'');
    for (; *text; text++)
        buffer_repeat(out, *text, *text == '"' ? 2 : 1);
    if (quoted)
        buffer_add_char(out, '"');
}

void csv_add_deck(buffer *out, const hunch_deck *deck)
{
    buffer_add_text(out, "name");
    for (size_t question = 0; question < deck->question_count; question++) {
        buffer_add_char(out, ',');
        add_field(out, deck->questions[question].text);
    }
    buffer_add_char(out, '\n');
    for (size_t thing = 0; thing < deck->thing_count; thing++) {
        add_field(out, deck->things[thing].name);
        for (size_t question = 0; question < deck->question_count; question++) {
            buffer_add_char(out, ',');
            cell_add_text(out, deck_cell(deck, thing, question));
        }
        buffer_add_char(out, '\n');
    }
}
