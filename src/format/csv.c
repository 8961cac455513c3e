/* A deck table as CSV. */
#include "base/encoding.h"
#include "format/table.h"

#include <csv.h>
#include <string.h>

typedef struct csv_reader {
    table_reader table;
    bool after_carriage_return;
    hunch_status status;
    hunch_error *error;
} csv_reader;

/* Whichever of comma, semicolon and tab the first line with text uses most, outside quotes. */
static unsigned char find_separator(const decoded *file)
{
    size_t commas = 0, semicolons = 0, tabs = 0;
    bool quoted = false, has_text = false;
    for (size_t i = 0; i < file->size; i++) {
        char byte = file->text[i];
        quoted ^= byte == '"';
        if (quoted)
            continue;
        if (has_text && (byte == '\n' || byte == '\r'))
            break;
        commas += byte == ',';
        semicolons += byte == ';';
        tabs += byte == '\t';
        has_text |= !strchr(",;\t\r\n ", byte);
    }
    if (tabs > commas && tabs >= semicolons)
        return '\t';
    return semicolons > commas ? ';' : ',';
}

static void on_cell(void *text, size_t size, void *context)
{
    csv_reader *reader = context;
    char empty[] = "";
    reader->after_carriage_return = false;
    if (reader->status == HUNCH_OK)
        reader->status = table_add_cell(&reader->table, size ? text : empty, reader->error);
}

/* Empty lines are reported too, so that rows are numbered as a spreadsheet shows them. */
static void on_row_end(int terminator, void *context)
{
    csv_reader *reader = context;
    bool completes_crlf = terminator == '\n' && reader->after_carriage_return;
    reader->after_carriage_return = terminator == '\r';
    if (reader->status == HUNCH_OK && !completes_crlf)
        reader->status = table_end_row(&reader->table, reader->error);
}

static hunch_status explain(const csv_reader *reader, struct csv_parser *parser, const char *cause)
{
    if (reader->status != HUNCH_OK)
        return reader->status;
    if (csv_error(parser) != CSV_EPARSE)
        return FAIL_MEMORY(reader->error);
    error_set(reader->error, "%s", cause);
    table_locate_error(&reader->table, reader->table.cells_in_row, reader->error);
    return HUNCH_INVALID;
}

static hunch_status parse(csv_reader *reader, struct csv_parser *parser, const decoded *file)
{
    enum { CHUNK = 1 << 16 }; /* libcsv cannot be stopped from a callback */
    csv_set_delim(parser, find_separator(file));
    csv_set_blk_size(parser, CHUNK);
    for (size_t at = 0; at < file->size && reader->status == HUNCH_OK; at += CHUNK) {
        size_t size = file->size - at < CHUNK ? file->size - at : CHUNK;
        if (csv_parse(parser, file->text + at, size, on_cell, on_row_end, reader) != size)
            return explain(reader, parser,
                           "a stray quote; put the whole cell in quotes and double those inside");
    }
    if (csv_fini(parser, on_cell, on_row_end, reader) != 0)
        return explain(reader, parser, "a quote opens here and never closes");
    return reader->status;
}

hunch_status hunch_deck_read_csv(hunch_deck **out, const void *bytes, size_t size,
                                 hunch_blank blank, hunch_error *error)
{
    if (size >= 4 && memcmp(bytes, "PK\3\4", 4) == 0)
        return FAIL(error, HUNCH_INVALID,
                    "this is a workbook or an archive; save the sheet as CSV");
    decoded file;
    TRY(encoding_decode(&file, bytes, size, false, error));
    csv_reader reader = {.table = {.blank = blank}, .error = error};
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_APPEND_NULL | CSV_REPALL_NL);
    hunch_status status = parse(&reader, &parser, &file);
    if (status == HUNCH_OK)
        status = table_finish(out, &reader.table, error);
    csv_free(&parser);
    table_free(&reader.table);
    decoded_free(&file);
    return status;
}

static void add_field(buffer *out, const char *text)
{
    bool quoted = strpbrk(text, ",;\"") != NULL;
    if (quoted)
        buffer_add_char(out, '"');
    if (table_needs_guard(text))
        buffer_add_char(out, '\'');
    for (; *text; text++)
        buffer_repeat(out, *text, *text == '"' ? 2 : 1);
    if (quoted)
        buffer_add_char(out, '"');
}

hunch_status hunch_deck_write_csv(char **out, size_t *size, const hunch_deck *deck,
                                  hunch_error *error)
{
    buffer table = {0};
    buffer_add_text(&table, "name");
    for (size_t question = 0; question < deck->question_count; question++) {
        buffer_add_char(&table, ',');
        add_field(&table, deck->questions[question].text);
    }
    buffer_add_char(&table, '\n');
    for (size_t thing = 0; thing < deck->thing_count; thing++) {
        add_field(&table, deck->things[thing].name);
        for (size_t question = 0; question < deck->question_count; question++) {
            buffer_add_char(&table, ',');
            cell_add_text(&table, deck_cell(deck, thing, question));
        }
        buffer_add_char(&table, '\n');
    }
    return buffer_take(out, size, &table, error);
}
