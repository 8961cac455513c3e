/* "010,trumpet", "yn: harp" or "5 harp". All that follows the key is the text, commas included. */
#include "format/tree_other.h"

#include "base/text.h"
#include "format/tree_paths.h"

#include <string.h>

static const char SEPARATORS[] = ",;\t|", AFTER_KEY[] = ",;\t|:=) ";

typedef struct keyed_line {
    span key, text;
    char separator; /* a space for any that tables do not use */
} keyed_line;

/* A spreadsheet fills short rows with empty cells. */
static span without_empty_cells(span line)
{
    while (line.size > 0 && strchr(",;\t ", line.text[line.size - 1]))
        line.size--;
    return line;
}

static bool is_quoted(span text)
{
    return text.size >= 2 && *text.text == '"' && text.text[text.size - 1] == '"';
}

/* Indented letters are an outline's labels. */
static bool split(keyed_line *out, span line)
{
    const size_t indent = span_count_among(line, " ");
    line = span_from(line, indent);
    span key = {line.text, span_count_until(line, AFTER_KEY)};
    span rest = span_from(line, key.size);
    if (is_quoted(key))
        key = (span){key.text + 1, key.size - 2};
    rest = span_from(rest, span_count_among(rest, " "));
    out->separator = ' ';
    if (rest.size > 0 && strchr(SEPARATORS, *rest.text))
        out->separator = *rest.text;
    if (!span_take(&rest, "->") && !span_take(&rest, "=>") && !span_take(&rest, "- ") &&
        rest.size > 0 && strchr(AFTER_KEY, *rest.text))
        rest = span_from(rest, 1);
    out->key = key;
    out->text = span_trim(rest);
    return out->text.size > 0 && tree_path_is_possible(key) &&
           (indent == 0 || span_has_any(key, "0123456789"));
}

/* Takes off the quotes of a cell, and undoubles those inside. False if there is no memory. */
static bool unquote(span *text, arena *texts)
{
    if (!is_quoted(*text))
        return true;
    char *bare = arena_take(texts, text->size);
    size_t size = 0;
    for (size_t at = 1; bare && at + 1 < text->size; at++) {
        if (text->text[at] == '"' && (text->text[++at] != '"' || at + 1 == text->size))
            return true; /* the quotes are the text's own */
        bare[size++] = text->text[at];
    }
    *text = (span){bare, size};
    return bare;
}

static hunch_status add_row(node_rows *rows, span key, span text, size_t line, hunch_error *error)
{
    node_fields fields = {0};
    if (!unquote(&text, &rows->texts))
        return FAIL_MEMORY(error);
    if (span_take(&text, "Q:") || span_take(&text, "A:"))
        text = span_trim(text);
    fields.under[TREE_WORD_ID] = key;
    fields.under[TREE_WORD_TEXT] = text;
    return node_rows_add(rows, &fields, line, error);
}

static bool next_filled(span *line, lines *text)
{
    while (lines_next(line, text))
        if ((*line = without_empty_cells(*line)).size > 0)
            return true;
    return false;
}

/* "20 questions" and "Son grandes?" only seem to start with a key. */
static bool may_be_first(const keyed_line *line)
{
    span key = line->key;
    const bool is_set_off = !span_has_any((span){key.text + key.size, 1}, " ") ||
                            line->text.text > key.text + key.size + 1;
    return is_set_off || key.size == 1 || span_count_among(key, "01.") == key.size ||
           (span_take(&key, "root") && key.size == 0);
}

static bool has_cells(span line, char separator)
{
    return separator != ' ' && !is_quoted(line) && memchr(line.text, separator, line.size);
}

/* Commas in the first question are its own, unless they set off a link or a letter such as Q. */
static bool has_more_columns(const keyed_line *line)
{
    if (!has_cells(line->text, line->separator))
        return false;
    const span cell = span_trim((span){line->text.text, span_count_until(line->text, SEPARATORS)});
    return !span_ends_as_question(line->text) || cell.size == 0 || span_is_number(cell) ||
           tree_word_is_text(tree_word_of(cell));
}

/* Titles may stand above the keys, and the root's question may have no key. Rows with several
 * cells, and the headings above them, are a table's. */
static hunch_status read_rows(bool *are_keyed, node_rows *rows, lines text, hunch_error *error)
{
    enum { MOST_ABOVE = 4 };
    span line, above = {""};
    size_t above_number = 0;
    keyed_line first, next;
    for (int count = 0;; count++) {
        if (count > MOST_ABOVE || !next_filled(&line, &text))
            return HUNCH_OK;
        if (split(&first, line) && may_be_first(&first))
            break;
        above = span_trim(line);
        above_number = text.number;
    }
    if (text.number == above_number + 1 && has_cells(above, first.separator))
        return HUNCH_OK;
    if (span_is_question((span){above.text, above.size - is_quoted(above)}))
        TRY(add_row(rows, (span){""}, above, above_number, error));
    do {
        if (!split(&next, line) || node_rows_are_hopeless(rows) ||
            (rows->questions == 0 && has_more_columns(&next)))
            return HUNCH_OK;
        TRY(add_row(rows, next.key, next.text, text.number, error));
    } while (next_filled(&line, &text));
    *are_keyed = true;
    return HUNCH_OK;
}

hunch_status tree_from_keyed_lines(hunch_tree **out, lines text, hunch_error *error)
{
    node_rows rows = {0};
    bool are_keyed = false;
    const hunch_status status = read_rows(&are_keyed, &rows, text, error);
    if (!are_keyed)
        rows.count = 0;
    return node_rows_finish(out, &rows, status, error);
}
