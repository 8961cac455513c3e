#include "format/tree_read.h"

#include "base/bytes.h"
#include "base/encoding.h"
#include "base/text.h"
#include "format/json_text.h"
#include "format/tree_other.h"
#include "format/tree_words.h"
#include "format/tree_write.h"

#include <string.h>

typedef struct line {
    const char *text;
    size_t size, number;
} line;

typedef struct reader {
    const char *at, *end;
    size_t lines_read;
    tree_layout layout;
    arena nodes;
    bool strict, has_tags, has_answer, is_other_shape;
    bool is_surely_tagged; /* the tags gave a whole tree, or were sound up to a cut */
    buffer *dropped;       /* NULL unless repairing */
    hunch_status status;
    hunch_error *error;
} reader;

/* The first failure stands. Returns false, for the caller to pass on. */
static bool refuse(reader *in, hunch_status status, size_t number, const char *cause)
{
    if (in->status == HUNCH_OK)
        in->status = FAIL(in->error, status, "line %zu: %s", number, translated(cause));
    return false;
}

/* Notes something that only a strict reading minds. */
static void note_untidy(reader *in, const char *what)
{
    if (in->strict && in->status == HUNCH_OK)
        in->status =
            FAIL(in->error, HUNCH_INVALID,
                 IN_ENGLISH("line %zu: not the clean two-line format: %s"), in->lines_read, what);
}

/* Passes over eight bytes at a time, up to the first that is no higher than CR. */
static const char *find_line_end(const char *at, const char *end)
{
    const uint64_t ones = 0x0101010101010101U;
    for (; end - at >= 8; at += 8) {
        const uint64_t word = bytes_word((const uint8_t *)at);
        const uint64_t low = (word - ones * ('\r' + 1)) & ~word & ones * 0x80;
        if (low) {
            at += __builtin_ctzll(low) / 8;
            break;
        }
    }
    while (at < end && *at != '\n' && *at != '\r')
        at++;
    return at;
}

/* A line ends in LF, CRLF or CR. Files that were converted twice have CRCRLF. */
static inline bool next_line(reader *in, line *out)
{
    if (in->at == in->end || in->status != HUNCH_OK)
        return false;
    const char *stop = find_line_end(in->at, in->end);
    *out = (line){in->at, (size_t)(stop - in->at), ++in->lines_read};
    size_t left = (size_t)(in->end - stop), ending = left > 0;
    if (left >= 2 && memcmp(stop, "\r\n", 2) == 0)
        ending = 2;
    else if (left >= 3 && memcmp(stop, "\r\r\n", 3) == 0)
        ending = 3;
    if (left == 0 || *stop == '\r')
        note_untidy(in, left ? "a Windows line end" : "no newline at the end");
    in->layout.crlf |= ending > 1;
    in->at = stop + ending;
    return true;
}

static line without_indent(line whole)
{
    while (whole.size > 0 && (*whole.text == ' ' || *whole.text == '\t'))
        whole = (line){whole.text + 1, whole.size - 1, whole.number};
    return whole;
}

static bool is_blank(line whole)
{
    return without_indent(whole).size == 0;
}

static bool next_filled_line(reader *in, line *out)
{
    while (next_line(in, out)) {
        if (!is_blank(*out))
            return true;
        note_untidy(in, "a blank line");
    }
    return false;
}

/* Cuts a tag such as "Q:" off the line, if it starts with it. */
static bool take_tag(line *from, const char *tag)
{
    const line bare = without_indent(*from);
    const size_t size = strlen(tag);
    if (bare.size < size || !text_after(bare.text, tag))
        return false;
    *from = (line){bare.text + size, bare.size - size, bare.number};
    return true;
}

static bool take_space(line *from)
{
    if (from->size == 0 || *from->text != ' ')
        return false;
    *from = (line){from->text + 1, from->size - 1, from->number};
    return true;
}

/* Further in, another lone letter may be an outline's last answer. */
static bool is_cut_inside_tag(const reader *in, line whole)
{
    const line bare = without_indent(whole);
    return bare.text + 1 == in->end && (whole.size == 1 || strchr("QAqa", *bare.text));
}

/* Reads the next node's text. False at the end of the file, or on failure. */
static bool next_entry(reader *in, line *text, bool *is_question)
{
    if (!next_filled_line(in, text))
        return false;
    const line whole = *text;
    const hunch_tree_format format = in->layout.format;
    *is_question = take_tag(text, format == HUNCH_TREE_HASH_Q ? "#Q:" : "Q:");
    bool is_tagged = *is_question || (format != HUNCH_TREE_HASH_Q && take_tag(text, "A:"));
    if (format != HUNCH_TREE_HASH_Q && !is_tagged && is_cut_inside_tag(in, whole))
        return false;

    if (format == HUNCH_TREE_TWO_LINE) {
        if (!is_tagged || !is_blank(*text))
            return refuse(in, HUNCH_INVALID, whole.number,
                          TRANSLATABLE("expected Q: or A: alone on this line"));
        if (whole.size != 2 || (*whole.text != 'Q' && *whole.text != 'A'))
            note_untidy(in, "the tag is not exactly Q: or A:");
        if (!next_line(in, text))
            return false;
    } else if (is_tagged) {
        take_space(text);
    } else if (format == HUNCH_TREE_ONE_LINE) {
        return refuse(in, HUNCH_INVALID, whole.number,
                      TRANSLATABLE("expected a line that starts with Q: or A:"));
    }
    return text->size <= HUNCH_MAX_TEXT ||
           refuse(in, HUNCH_TOO_LARGE, text->number,
                  TRANSLATABLE("the text is longer than the limit of 4096 bytes"));
}

/* The file ended inside this question, leaving at most its yes branch. */
static hunch_node *salvage(reader *in, line question, hunch_node *yes)
{
    in->is_surely_tagged |= in->has_answer && in->status == HUNCH_OK;
    if (!in->dropped)
        refuse(in, HUNCH_INVALID, in->lines_read,
               TRANSLATABLE(
                   "the tree is incomplete: the file ends before every question has two branches"));
    if (in->status != HUNCH_OK)
        return NULL;
    buffer_format(in->dropped, "line %zu: the question \"%.*s\", which had lost %s\n",
                  question.number, (int)question.size, question.text,
                  yes ? "its no branch" : "both branches");
    return yes;
}

static hunch_node *checked(reader *in, hunch_node *made)
{
    if (!made)
        in->status = FAIL_MEMORY(in->error);
    return made;
}

/* NULL at the end of the file, or on failure. */
static hunch_node *read_node(reader *in, size_t depth)
{
    line text;
    bool is_question;
    if (!next_entry(in, &text, &is_question))
        return NULL;
    in->has_answer |= !is_question;
    if (!is_question)
        return checked(in, answer_new(&in->nodes, text.text, text.size));
    if (depth == HUNCH_MAX_TREE_DEPTH) {
        refuse(in, HUNCH_TOO_LARGE, text.number,
               TRANSLATABLE("the tree is deeper than the limit of 10000 questions"));
        return NULL;
    }
    hunch_node *yes = read_node(in, depth + 1);
    hunch_node *no = yes ? read_node(in, depth + 1) : NULL;
    if (!no)
        return salvage(in, text, yes);
    return checked(in, question_new(&in->nodes, text.text, text.size, yes, no));
}

/* The first line tells the format. A hash-q tree of one answer has no tag at all, and is told
 * from a file that is no tree by being a whole guess. */
static hunch_status detect_format(reader *in)
{
    reader ahead = {.at = in->at, .end = in->end, .lines_read = in->lines_read};
    line first, second;
    if (!next_filled_line(&ahead, &first))
        return FAIL(in->error, HUNCH_NOT_FOUND, "the file is empty");
    const span whole = span_trim((span){first.text, first.size});
    if (take_tag(&first, "Q:") || take_tag(&first, "A:"))
        in->layout.format = is_blank(first) ? HUNCH_TREE_TWO_LINE : HUNCH_TREE_ONE_LINE;
    else if (take_tag(&first, "#Q:") ||
             (take_tag(&first, "Is it ") && !next_filled_line(&ahead, &second) &&
              !span_runs_on(whole)))
        in->layout.format = HUNCH_TREE_HASH_Q;
    else
        return FAIL(in->error, HUNCH_INVALID,
                    "line %zu: no tags: a tree file starts with Q:, A: or #Q:", first.number);
    in->has_tags = true;
    in->layout.space_after_tag = in->layout.format != HUNCH_TREE_TWO_LINE && take_space(&first);
    if (in->strict && in->layout.format != HUNCH_TREE_TWO_LINE)
        return FAIL(in->error, HUNCH_INVALID,
                    IN_ENGLISH("line %zu: not the clean two-line format: it is %s"), first.number,
                    tree_format_name(in->layout.format));
    return HUNCH_OK;
}

static void read_rest(reader *in)
{
    line first, last;
    if (!next_filled_line(in, &first))
        return;
    if (!in->dropped) {
        refuse(in, HUNCH_INVALID, first.number,
               TRANSLATABLE("text after the tree, which is complete without it"));
        return;
    }
    while (next_line(in, &last))
        continue;
    buffer_format(in->dropped, "lines %zu to %zu: text after the tree\n", first.number,
                  in->lines_read);
}

static hunch_status read_tagged(hunch_tree **out, reader *in, lines text)
{
    in->at = text.rest.text;
    in->end = in->at + text.rest.size;
    in->lines_read = text.number;
    TRY(detect_format(in));
    hunch_node *root = read_node(in, 0);
    in->is_surely_tagged |= root != NULL;
    if (root)
        read_rest(in);
    else
        refuse(in, HUNCH_INVALID, in->lines_read,
               TRANSLATABLE("the tree is incomplete: the file ends before its first answer"));
    if (in->dropped && in->dropped->failed)
        in->status = FAIL_MEMORY(in->error);
    TRY(in->status);
    TRY(tree_from_root(out, root, in->error));
    (*out)->layout = in->layout;
    (*out)->read_size = text.rest.size;
    (*out)->read_nodes = in->nodes;
    in->nodes = (arena){0};
    return HUNCH_OK;
}

/* An outline may start with "Q:" too. If it is none, the tags' failure stands. */
static hunch_status retry_as_outline(hunch_tree **out, reader *in, lines text)
{
    hunch_tree *tree;
    hunch_error own;
    const hunch_status status = tree_from_outline(&tree, text, &own);
    if (status != HUNCH_OK)
        return FAIL(in->error, status, "%s", own.message);
    if (!tree)
        return HUNCH_INVALID;
    in->is_other_shape = true;
    if (in->dropped)
        buffer_free(in->dropped);
    *out = tree;
    return HUNCH_OK;
}

static hunch_status read_own(hunch_tree **out, reader *in, lines text)
{
    const hunch_status status = read_tagged(out, in, text);
    const bool may_be_outline =
        in->layout.format == HUNCH_TREE_ONE_LINE && !in->is_surely_tagged && !in->strict;
    return status == HUNCH_INVALID && may_be_outline ? retry_as_outline(out, in, text) : status;
}

static hunch_status read_other(hunch_tree **out, reader *in, lines text)
{
    hunch_tree *tree;
    const hunch_status status = tree_from_other_text(&tree, text, in->error);
    in->is_other_shape = status != HUNCH_OK || tree;
    TRY(status);
    if (tree) {
        *out = tree;
        return HUNCH_OK;
    }
    lines json;
    if (json_text_find(&json, text))
        return FAIL(in->error, HUNCH_INVALID,
                    "line %zu: no tags, and no tree in this JSON: a node needs a question, and "
                    "branches such as \"yes\" and \"no\"",
                    json.number + 1);
    TRY(tree_refuse_one_line(text, in->error));
    return detect_format(in);
}

static hunch_status read_text(hunch_tree **out, reader *in, lines whole)
{
    hunch_status status = read_own(out, in, whole);
    if (status != HUNCH_INVALID || in->has_tags || in->strict)
        return status;
    const lines text = lines_without_fence(whole.rest.text, whole.rest.size);
    if (text.number > 0)
        status = read_own(out, in, text);
    if (!in->has_tags)
        return read_other(out, in, text);
    in->is_other_shape = true;
    if (status == HUNCH_OK && !(*out)->layout.other_shape)
        (*out)->layout = (tree_layout){.other_shape = "fenced"};
    return status;
}

static hunch_status read_bytes(hunch_tree **out, reader *in, const void *bytes, size_t size)
{
    if (size > HUNCH_MAX_TREE_BYTES)
        return FAIL(in->error, HUNCH_TOO_LARGE, "the file is larger than the limit of %u MiB",
                    HUNCH_MAX_TREE_BYTES >> 20);
    decoded file;
    TRY(encoding_decode(&file, bytes, size, ENCODING_WINDOWS_1252, in->dropped != NULL, in->error));
    hunch_status status =
        in->strict && file.source != ENCODING_UTF8
            ? FAIL(in->error, HUNCH_INVALID,
                   IN_ENGLISH("line 1: not the clean two-line format: it is in %s"),
                   encoding_name(file.source))
            : read_text(out, in, (lines){{file.text, file.size}});
    arena_free(&in->nodes);
    decoded_free(&file);
    return status;
}

hunch_status hunch_tree_read(hunch_tree **out, const void *bytes, size_t size, hunch_error *error)
{
    return read_bytes(out, &(reader){.error = error}, bytes, size);
}

hunch_status tree_read_telling_shape(hunch_tree **out, bool *is_other_shape, const void *bytes,
                                     size_t size, hunch_error *error)
{
    reader in = {.error = error};
    const hunch_status status = read_bytes(out, &in, bytes, size);
    *is_other_shape = in.is_other_shape && status != HUNCH_NO_MEMORY;
    return status;
}

hunch_status tree_read_strict(hunch_tree **out, const void *bytes, size_t size, hunch_error *error)
{
    return read_bytes(out, &(reader){.strict = true, .error = error}, bytes, size);
}

hunch_status tree_read_repairing(hunch_tree **out, buffer *dropped, const void *bytes, size_t size,
                                 hunch_error *error)
{
    return read_bytes(out, &(reader){.dropped = dropped, .error = error}, bytes, size);
}
