#include "format/tree_write.h"

#include "base/text.h"

#include <string.h>

const char *tree_format_name(hunch_tree_format format)
{
    static const char *const names[] = {"two-line", "one-line", "hash-q", "as read"};
    return names[format];
}

static const char *without_indent(const char *text)
{
    return text + strspn(text, " \t");
}

/* The two-line format holds anything. The others could be read back as another tree. */
static hunch_status check_fits(hunch_tree_format format, const char *text, bool is_question,
                               bool is_root, hunch_error *error)
{
    const char *bare = without_indent(text), *flaw = NULL;
    if (format == HUNCH_TREE_ONE_LINE && is_root && !*bare)
        flaw = "an empty first text";
    if (format == HUNCH_TREE_HASH_Q && !is_question) {
        if (!*bare || text_after(bare, "#Q:"))
            flaw = "an answer that is empty or starts with #Q:";
        else if (is_root && !text_after(bare, "Is it "))
            flaw = "a lone answer that does not start with \"Is it\"";
    }
    return flaw
               ? FAIL(error, HUNCH_INVALID, "the %s format cannot hold %s; the two-line format can",
                      tree_format_name(format), flaw)
               : HUNCH_OK;
}

hunch_status tree_check_lesson_fits(const hunch_tree *tree, const hunch_tree_lesson *lesson,
                                    hunch_error *error)
{
    TRY(check_fits(tree->layout.format, lesson->question, true, !as_question(tree->root), error));
    return check_fits(tree->layout.format, lesson->thing, false, false, error);
}

typedef struct writer {
    buffer file;
    tree_layout layout;
    const char *line_end;
    hunch_error *error;
} writer;

static hunch_status write_node(writer *out, const hunch_node *node)
{
    const question_node *question = as_question(node);
    const char *text = hunch_node_text(node);
    const hunch_tree_format format = out->layout.format;
    TRY(check_fits(format, text, question, out->file.size == 0, out->error));

    if (question || format != HUNCH_TREE_HASH_Q) {
        buffer_add_text(&out->file, format == HUNCH_TREE_HASH_Q ? "#" : "");
        buffer_add_text(&out->file, question ? "Q:" : "A:");
        /* A reader drops one space after the tag, so a text's own needs another before it. */
        if (format == HUNCH_TREE_TWO_LINE)
            buffer_add_text(&out->file, out->line_end);
        else if (out->layout.space_after_tag || *text == ' ')
            buffer_add_char(&out->file, ' ');
    }
    buffer_add_text(&out->file, text);
    buffer_add_text(&out->file, out->line_end);
    if (out->file.failed)
        return FAIL_MEMORY(out->error);
    if (!question)
        return HUNCH_OK;
    TRY(write_node(out, question->yes));
    return write_node(out, question->no);
}

hunch_status hunch_tree_write(char **out, size_t *size, const hunch_tree *tree,
                              hunch_tree_format format, hunch_error *error)
{
    if ((unsigned)format > HUNCH_TREE_AS_READ)
        return FAIL(error, HUNCH_INVALID, "%d is not a tree's format", (int)format);
    const tree_layout layout =
        format == HUNCH_TREE_AS_READ ? tree->layout : (tree_layout){.format = format};
    writer to = {.layout = layout, .line_end = layout.crlf ? "\r\n" : "\n", .error = error};
    hunch_status status = write_node(&to, tree->root);
    if (status == HUNCH_OK && to.file.size > HUNCH_MAX_TREE_BYTES)
        status = FAIL(error, HUNCH_TOO_LARGE, "the file would be larger than the limit of %u MiB",
                      HUNCH_MAX_TREE_BYTES >> 20);
    if (status == HUNCH_OK)
        return buffer_take(out, size, &to.file, error);
    buffer_free(&to.file);
    return status;
}
