#include "format/tree_write.h"

#include "base/memory.h"
#include "base/text.h"
#include "format/tree_words.h"

#include <string.h>

const char *tree_format_name(hunch_tree_format format)
{
    static const char *const names[] = {"two-line", "one-line", "hash-q", "as read"};
    return names[format];
}

const char *tree_shape_name(const hunch_tree *tree)
{
    return tree->layout.other_shape ? tree->layout.other_shape
                                    : tree_format_name(tree->layout.format);
}

static const char *without_indent(const char *text)
{
    return text + strspn(text, " \t");
}

/* The two-line format holds anything. The others could be read back as another tree. */
static hunch_status check_fits(hunch_tree_format format, const char *text, bool is_question,
                               bool is_root, hunch_error *error)
{
    if (format == HUNCH_TREE_TWO_LINE)
        return HUNCH_OK;
    const char *bare = without_indent(text), *flaw = NULL;
    if (format == HUNCH_TREE_ONE_LINE && is_root && !*bare)
        flaw = "an empty first text";
    if (format == HUNCH_TREE_HASH_Q && !is_question) {
        if (!*bare || text_after(bare, "#Q:"))
            flaw = "an answer that is empty or starts with #Q:";
        else if (is_root && !text_after(bare, "Is it "))
            flaw = "a lone answer that does not start with \"Is it\"";
        else if (is_root && span_runs_on((span){bare, strlen(bare)}))
            flaw = "a lone answer that reads as several questions";
    }
    return flaw ? FAIL(error, HUNCH_INVALID,
                       IN_ENGLISH("the %s format cannot hold %s; the two-line format can"),
                       tree_format_name(format), flaw)
                : HUNCH_OK;
}

hunch_status tree_check_lesson_fits(const hunch_tree *tree, const hunch_tree_lesson *lesson,
                                    hunch_error *error)
{
    TRY(check_fits(tree->layout.format, lesson->question, true, !as_question(tree->root), error));
    return check_fits(tree->layout.format, lesson->thing, false, false, error);
}

/* What goes around each node's text. */
typedef struct framing {
    tree_layout layout;
    const char *line_end;
} framing;

static const char *tag_of(const framing *frame, bool is_question)
{
    if (frame->layout.format == HUNCH_TREE_HASH_Q)
        return is_question ? "#Q:" : "";
    return is_question ? "Q:" : "A:";
}

/* What stands between a tag and its text. */
static const char *gap_before(const framing *frame, const char *tag, const char *text)
{
    if (frame->layout.format == HUNCH_TREE_TWO_LINE)
        return frame->line_end;
    /* A reader drops one space after the tag, so a text's own needs another before it. */
    return *tag && (frame->layout.space_after_tag || *text == ' ') ? " " : "";
}

/* For a few bytes, this is quicker than a call of strlen and one of memcpy. */
static char *put_short(char *out, const char *text)
{
    while (*text)
        *out++ = *text++;
    return out;
}

static hunch_status write_node(buffer *out, const framing *frame, const hunch_node *node,
                               hunch_error *error)
{
    enum { MOST_FRAMING = sizeof "#Q:\r\n\r\n" };
    const question_node *question = as_question(node);
    const char *text = hunch_node_text(node), *tag = tag_of(frame, question);
    const size_t size = strlen(text);
    TRY(check_fits(frame->layout.format, text, question, out->size == 0, error));
    if (!buffer_reserve(out, size + MOST_FRAMING))
        return FAIL_MEMORY(error);

    char *at = put_short(out->bytes + out->size, tag);
    at = put_short(at, gap_before(frame, tag, text));
    memcpy(at, text, size + 1);
    at = put_short(at + size, frame->line_end);
    buffer_resize(out, (size_t)(at - out->bytes));
    if (!question)
        return HUNCH_OK;
    TRY(write_node(out, frame, question->yes, error));
    return write_node(out, frame, question->no, error);
}

hunch_status hunch_tree_write(char **out, size_t *size, const hunch_tree *tree,
                              hunch_tree_format format, hunch_error *error)
{
    if ((unsigned)format > HUNCH_TREE_AS_READ)
        return FAIL(error, HUNCH_INVALID, IN_ENGLISH("%d is not a tree's format"), (int)format);
    if (format == HUNCH_TREE_AS_READ && tree->layout.other_shape)
        return FAIL(error, HUNCH_INVALID,
                    "this tree was read in a shape that Hunch cannot write; save it to another "
                    "file, in one of Hunch's formats");
    const tree_layout layout =
        format == HUNCH_TREE_AS_READ ? tree->layout : (tree_layout){.format = format};
    const framing frame = {layout, layout.crlf ? "\r\n" : "\n"};
    buffer file = {0};
    /* A file that had to grow would be copied to fresh pages each time. */
    if (buffer_reserve(&file, tree->read_size + tree->read_size / 8))
        memory_will_fill(file.bytes, tree->read_size);
    hunch_status status = write_node(&file, &frame, tree->root, error);
    if (status == HUNCH_OK && file.size > HUNCH_MAX_TREE_BYTES)
        status = FAIL(error, HUNCH_TOO_LARGE, "the file would be larger than the limit of %u MiB",
                      HUNCH_MAX_TREE_BYTES >> 20);
    if (status == HUNCH_OK)
        return buffer_take(out, size, &file, error);
    buffer_free(&file);
    return status;
}
