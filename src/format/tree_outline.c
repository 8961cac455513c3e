/* Indented text: a node on each line, further in than its question, perhaps after a label. */
#include "format/tree_other.h"

#include "base/memory.h"
#include "base/text.h"
#include "format/tree_nodes.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_TITLES = 4 };

typedef struct entry {
    span whole; /* without its indent */
    span text;  /* without its label too */
    size_t indent, line;
    tree_word label;
    bool is_label_unmarked; /* "no cat" */
    bool is_weakly_marked;  /* "Yes, Minister" or "Yes - Roundabout" */
} entry;

typedef struct outline {
    entry *entries;
    size_t count, capacity;
} outline;

static bool is_indent(int32_t code)
{
    const bool is_drawn = (code >= 0x2500 && code <= 0x25FF) || code == 0x2022 || code == 0xB7;
    return is_drawn || code == 0xA0 || code == 0x3000 ||
           (code > 0 && code < 0x80 && strchr(" \t|+-*`\\>#,;", code));
}

/* The bullet that touches a word in one of the first branches, as in "-ox", or NUL. */
static char find_close_bullet(lines text)
{
    enum { SAMPLE = 100 };
    span line;
    for (int i = 0; i < SAMPLE && lines_next(&line, &text); i++) {
        int32_t code = 0;
        line = span_trim(line);
        if (i > 0 && line.size > 1 && strchr("-+", *line.text))
            text_decode(line.text + 1, line.size - 1, &code);
        if (text_is_letter(code) && (code < '0' || code > '9'))
            return *line.text;
    }
    return '\0';
}

/* The sign of "-40" or "#1", or the stars before bold text. */
static bool starts_the_text(span line, char close_bullet)
{
    if (line.size < 2 || !strchr("-+#*", *line.text))
        return false;
    if (*line.text != '*')
        return *line.text != close_bullet && line.text[1] >= '0' && line.text[1] <= '9';
    span inside = line;
    return span_take(&inside, "**") && inside.size > 0 && !strchr(" *", *inside.text) &&
           span_has(inside, "**");
}

/* Bullets, drawn lines and a spreadsheet's empty cells count as they would on a screen. */
static size_t take_indent(span *line, char close_bullet)
{
    enum { TAB_STOP = 8 };
    size_t width = 0;
    for (bool follows_dash = false; line->size > 0;) {
        int32_t code;
        const size_t size = text_decode(line->text, line->size, &code);
        if (!is_indent(code) || (starts_the_text(*line, close_bullet) && !follows_dash))
            break;
        follows_dash = code == '-';
        width += code == '\t' ? TAB_STOP - width % TAB_STOP : 1;
        *line = span_from(*line, size);
    }
    span after = span_from(*line, span_count_among(*line, "0123456789."));
    const bool has_dot = after.size < line->size && after.text[-1] == '.';
    if (after.size < line->size && span_take(&after, has_dot ? " " : ") "))
        *line = span_trim(after);
    return width;
}

static size_t mark_size(span text)
{
    static const char *const marks[] = {":",  "]", ")", "=", ">", "-", ",", ";",
                                        "\t", "→", "⇒", "–", "—", "─", "►", "▶"};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (text_starts_with(text.text, text.size, marks[i]))
            return strlen(marks[i]);
    return 0;
}

/* After a space, a mark belongs to the text unless another space follows, as it does an arrow. */
static span after_marks(span text)
{
    for (bool is_first = true;; is_first = false) {
        span rest = text;
        while (mark_size(rest) > 0 || (rest.size > 0 && *rest.text == '*'))
            rest = span_from(rest, MAX(mark_size(rest), 1));
        const size_t marked = rest.size;
        while (span_take(&rest, " ") || span_take(&rest, "\u00A0"))
            continue;
        const bool is_sign =
            !is_first && rest.size == marked && rest.size > 0 && strchr("-*", rest.text[-1]);
        if (is_sign || rest.size == text.size)
            return text;
        text = rest;
    }
}

/* Takes a short word and the marks after it, as in "[yes] " or "Q: ", but not in "T-rex". */
static tree_word take_marked_word(span *text)
{
    enum { LONGEST = 16 };
    size_t size = 0;
    while (size < MIN(text->size, LONGEST) && mark_size(span_from(*text, size)) == 0)
        size++;
    span rest = span_from(*text, size);
    if (size == 0 || mark_size(rest) == 0)
        return TREE_WORD_OTHER;
    const bool is_hyphen = *rest.text == '-' && text->text[size - 1] != ' ' && rest.size > 1 &&
                           !strchr(" ->", rest.text[1]);
    if (is_hyphen)
        return TREE_WORD_OTHER;
    const tree_word word = tree_word_of((span){text->text, size});
    *text = after_marks(rest);
    return word;
}

static void find_label(entry *line)
{
    line->text = line->whole;
    line->label = take_marked_word(&line->text);
    if (tree_word_is_branch(line->label)) {
        const span marked = {line->whole.text, line->whole.size - line->text.size};
        line->is_weakly_marked = span_has(marked, ", ") || span_has(marked, " - ");
        return;
    }
    const size_t first = span_count_until(line->whole, " ");
    const span word = {line->whole.text, first};
    line->label = span_ends_as_question(word) ? TREE_WORD_OTHER : tree_word_of(word);
    line->is_label_unmarked = tree_word_is_branch(line->label);
    line->text = span_trim(span_from(line->whole, line->is_label_unmarked ? first : 0));
}

static bool is_labelled(const entry *line)
{
    return tree_word_is_branch(line->label);
}

static span without_bold(span text)
{
    span inside = text;
    if (!span_take(&inside, "**") || !text_ends_with(inside.text, inside.size, "**"))
        return text;
    inside.size -= strlen("**");
    return span_has(inside, "**") ? text : inside;
}

/* Takes a tag such as "Q:" and any stars around it all. Gives TREE_WORD_OTHER if there is none. */
static tree_word take_tag(span *text)
{
    *text = without_bold(*text);
    span rest = *text;
    const tree_word tag = take_marked_word(&rest);
    if ((tag != TREE_WORD_QUESTION && tag != TREE_WORD_ANSWER) || rest.size == 0 ||
        !span_has_any((span){text->text, text->size - rest.size}, ":]"))
        return TREE_WORD_OTHER;
    *text = without_bold(rest);
    return tag;
}

/* Without a tag, a colon after a question, or quotes or stars around it all. */
static span bare_text(span text)
{
    take_tag(&text);
    text.size -= text_ends_with(text.text, text.size, "?:");
    if (text.size > 2 && *text.text == '"' &&
        span_count_until(span_from(text, 1), "\"") == text.size - 2)
        text = (span){text.text + 1, text.size - 2};
    return text;
}

static bool asks(const entry *line)
{
    return span_is_question(bare_text(line->text));
}

/* A label alone on its line is that of the node on the next. */
static bool joins(const entry *label, const entry *next)
{
    return is_labelled(label) && label->text.size == 0 &&
           next->indent + !label->is_label_unmarked > label->indent;
}

/* A text whose first lines are all level is no outline, and is read no further. */
static hunch_status read_entries(outline *all, lines text, hunch_error *error)
{
    const char close_bullet = find_close_bullet(text);
    bool is_level = true;
    for (span line; !(is_level && all->count > MOST_TITLES + 1) && lines_next(&line, &text);) {
        entry next = {.indent = take_indent(&line, close_bullet), .line = text.number};
        while (line.size > 0 && strchr(",;", line.text[line.size - 1]))
            line.size--;
        if (line.size == 0)
            continue;
        next.whole = line;
        find_label(&next);
        entry *last = all->count > 0 ? &all->entries[all->count - 1] : NULL;
        is_level = is_level && (!last || next.indent <= last->indent);
        if (last && joins(last, &next)) {
            *last = (entry){line, line, last->indent, next.line, last->label};
            continue;
        }
        if (!ARRAY_RESERVE(all->entries, all->capacity, all->count + 1))
            return FAIL_MEMORY(error);
        all->entries[all->count++] = next;
    }
    return HUNCH_OK;
}

static bool has_line_below(outline all, size_t index)
{
    return index + 1 < all.count && all.entries[index + 1].indent > all.entries[index].indent;
}

/* A title has no tag. It has nothing below it, or asks nothing and has only the root there. */
static bool starts_with_title(outline all)
{
    span first = all.entries->whole;
    if (span_take(&first, "Q:") || span_take(&first, "A:"))
        return false;
    if (!has_line_below(all, 0))
        return true;
    for (size_t i = 2; i < all.count; i++)
        if (all.entries[i].indent <= all.entries[1].indent)
            return false;
    return !asks(all.entries) && !is_labelled(&all.entries[1]);
}

/* A label may be part of a name. One before a comma or dash counts if most branches have labels,
 * and one with no mark only if all do. */
static void settle_labels(outline all)
{
    const size_t branches = all.count - 1;
    size_t labels = 0;
    for (size_t i = 1; i < all.count; i++)
        labels += is_labelled(&all.entries[i]);
    for (entry *line = all.entries; line < all.entries + all.count; line++) {
        if (line == all.entries || (line->is_label_unmarked && labels < branches) ||
            (line->is_weakly_marked && 2 * labels <= branches)) {
            line->label = TREE_WORD_OTHER;
            line->text = line->whole;
        }
    }
}

static bool starts_divided(outline all, const char *separator)
{
    return all.count >= 2 && span_has(all.entries[0].text, separator) &&
           span_has(all.entries[1].text, separator);
}

/* In a question, a comma comes before a space or inside a number. */
static bool is_row(const entry *line)
{
    const span text = line->text;
    for (size_t at = 0; at + 1 < text.size; at++)
        if (strchr(",;\t|", text.text[at]) &&
            (!asks(line) || !strchr(" 0123456789", text.text[at + 1])))
            return true;
    return false;
}

/* A table's title or last heading may be a question too. Commas are also found in prose. */
static bool is_in_columns(outline all)
{
    static const char *const separators[] = {";", "\t", "|", "  "};
    const outline below = {all.entries + 1, all.count - 1};
    for (size_t i = 0; i < COUNT_OF(separators); i++)
        if (starts_divided(below, separators[i]))
            return true;
    if (is_row(all.entries))
        return true;
    return starts_divided(below, ",") && !is_labelled(below.entries) &&
           (starts_divided(all, ",") || is_row(below.entries));
}

/* About half of a tree's lines have others below them, unlike a list's under its title. */
static void judge(node_list *out, outline all)
{
    size_t parents = 0, questions = 0, labels = 0, inside = 0;
    for (size_t i = 0; i < all.count; i++) {
        parents += has_line_below(all, i);
        questions += has_line_below(all, i) && asks(&all.entries[i]);
        labels += is_labelled(&all.entries[i]) && all.entries[i].text.size > 0;
        inside += all.entries[i].indent > all.entries->indent;
    }
    if (inside < 2 || 2 * inside < all.count || is_in_columns(all))
        return;
    out->shape = "indented";
    out->is_surely_a_tree =
        2 * labels >= all.count || (2 * questions > parents && 3 * parents >= all.count);
}

/* An entry and its node have the same index. */
static hunch_status add_nodes(node_list *list, outline all, hunch_error *error)
{
    for (size_t i = 0; i < all.count; i++) {
        const entry *line = &all.entries[i];
        TRY(node_list_add(list, bare_text(line->text), line->line, error));
        span text = line->text;
        list->nodes[i].is_question = take_tag(&text) == TREE_WORD_QUESTION;
        size_t parent = i > 0 ? i - 1 : HUNCH_NONE;
        while (parent != HUNCH_NONE && all.entries[parent].indent >= line->indent)
            parent = list->nodes[parent].parent;
        if (parent != HUNCH_NONE)
            TRY(node_list_link(list, parent, line->label, i, error));
        else if (i > 0)
            return node_list_refuse(list, i, error, "is not indented below any question");
    }
    return HUNCH_OK;
}

hunch_status tree_from_outline(hunch_tree **out, lines text, hunch_error *error)
{
    outline whole = {0};
    node_list list = {0};
    hunch_status status = read_entries(&whole, text, error);
    outline tree = whole;
    for (int titles = 0; titles < MOST_TITLES && tree.count > 0 && starts_with_title(tree);
         titles++)
        tree = (outline){tree.entries + 1, tree.count - 1};
    if (status == HUNCH_OK && has_line_below(tree, 0)) {
        settle_labels(tree);
        judge(&list, tree);
    }
    if (list.shape)
        status = add_nodes(&list, tree, error);
    free(whole.entries);
    return node_list_finish(out, &list, status, error);
}
