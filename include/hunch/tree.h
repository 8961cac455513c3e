/* A question tree: questions inside, answers at the leaves. A lesson replaces a wrong answer by a
 * question over the old answer and the new one.
 *
 * Nodes and their texts are lent, and last as long as the tree. The functions recurse, and the
 * deepest tree needs about 2 MiB of stack. */
#ifndef HUNCH_TREE_H
#define HUNCH_TREE_H

#include "base.h"

/* The most questions above any answer, and the largest file. */
#define HUNCH_MAX_TREE_DEPTH 10000
#define HUNCH_MAX_TREE_BYTES ((size_t)256 << 20)

typedef struct hunch_tree hunch_tree;
typedef struct hunch_node hunch_node;

typedef enum hunch_tree_format {
    HUNCH_TREE_TWO_LINE, /* "Q:" or "A:", then the text on the next line */
    HUNCH_TREE_ONE_LINE, /* "Q:text" or "A:text" */
    HUNCH_TREE_HASH_Q,   /* "#Q:text", or an answer on a bare line */
    HUNCH_TREE_AS_READ   /* the format and line ends that the tree was read from */
} hunch_tree_format;

typedef enum hunch_tree_style {
    HUNCH_TREE_SIDEWAYS,
    HUNCH_TREE_UPRIGHT,
    HUNCH_TREE_DOT,
    HUNCH_TREE_SVG,
    HUNCH_TREE_KEY /* the numbered couplets of a field guide */
} hunch_tree_style;

typedef struct hunch_tree_lesson {
    const char *path;     /* the replies that led to the wrong answer, such as "yny" */
    const char *wrong;    /* that answer */
    const char *thing;    /* the right one */
    const char *question; /* tells the two apart */
    bool yes;             /* its reply for `thing` */
} hunch_tree_lesson;

/* Takes a piece of a drawing. Returning false stops the drawing, without an error. */
typedef bool hunch_sink(const char *bytes, size_t size, void *context);

/* Creates a tree of one answer, which the caller frees. */
HUNCH_API hunch_status hunch_tree_new(hunch_tree **out, const char *answer, hunch_error *error);

/* Creates a tree from a file's bytes, in any of the formats, and in UTF-8, UTF-16 or Windows-1252.
 * An error names the line. A file with nothing in it is HUNCH_NOT_FOUND. */
HUNCH_API hunch_status hunch_tree_read(hunch_tree **out, const void *bytes, size_t size,
                                       hunch_error *error);

/* Writes UTF-8 that reads back as the same tree, or fails if the format cannot hold some text.
 * The caller frees it with hunch_free. */
HUNCH_API hunch_status hunch_tree_write(char **out, size_t *size, const hunch_tree *tree,
                                        hunch_tree_format format, hunch_error *error);

/* NULL is allowed. */
HUNCH_API void hunch_tree_free(hunch_tree *tree);

HUNCH_API const hunch_node *hunch_tree_root(const hunch_tree *tree);
HUNCH_API const char *hunch_node_text(const hunch_node *node);

/* Where a reply to a question leads. NULL if the node is an answer. */
HUNCH_API const hunch_node *hunch_node_follow(const hunch_node *node, bool yes);

/* If other lessons have moved the wrong answer since, the lesson applies where it now is. If the
 * tree has lost it, the result is HUNCH_CONFLICT. A failure changes nothing. */
HUNCH_API hunch_status hunch_tree_learn(hunch_tree *tree, const hunch_tree_lesson *lesson,
                                        hunch_error *error);

/* Draws the nodes with at most `depth` questions above them. Control characters are replaced. */
HUNCH_API hunch_status hunch_tree_draw(const hunch_tree *tree, hunch_tree_style style, size_t depth,
                                       hunch_sink *sink, void *context, hunch_error *error);

#endif
