/* A question tree: questions inside, answers at the leaves. A lesson replaces a wrong answer by a
 * question over the old answer and the new one.
 *
 * base.h has the rules for errors, ownership and threads. Nodes and their texts are lent until the
 * tree is freed. The functions recurse, and the deepest tree needs about 2 MiB of stack. */
#ifndef HUNCH_TREE_H
#define HUNCH_TREE_H

#include "base.h"

/* The most questions above any answer, and the largest file. */
#define HUNCH_MAX_TREE_DEPTH 10000
#define HUNCH_MAX_TREE_BYTES 268435456U

typedef struct hunch_tree hunch_tree;
typedef struct hunch_node hunch_node;

typedef enum hunch_tree_format {
    HUNCH_TREE_TWO_LINE = 0, /* "Q:" or "A:", then the text on the next line */
    HUNCH_TREE_ONE_LINE = 1, /* "Q:text" or "A:text" */
    HUNCH_TREE_HASH_Q = 2,   /* "#Q:text", or an answer on a bare line */
    HUNCH_TREE_AS_READ = 3   /* the format and line ends that it was read from, or else two-line */
} hunch_tree_format;

typedef enum hunch_tree_style {
    HUNCH_TREE_SIDEWAYS = 0, /* text, with the root on the left */
    HUNCH_TREE_UPRIGHT = 1,  /* text, with the root on top */
    HUNCH_TREE_DOT = 2,      /* for Graphviz */
    HUNCH_TREE_SVG = 3,
    HUNCH_TREE_KEY = 4 /* the numbered couplets of a field guide */
} hunch_tree_style;

typedef struct hunch_tree_lesson {
    const char *path;     /* the replies that led to the wrong answer, such as "yny" */
    const char *wrong;    /* that answer's text */
    const char *thing;    /* the right answer */
    const char *question; /* tells the two apart */
    bool yes;             /* its reply for `thing` */
} hunch_tree_lesson;

/* Is lent a piece of a drawing for the length of the call. Returning false stops the drawing, which
 * is no failure. */
typedef bool hunch_sink(const char *bytes, size_t size, void *context);

/* Creates a tree of one answer, which is copied. Free it with hunch_tree_free.
 *
 * HUNCH_INVALID    the answer is not one line of UTF-8
 * HUNCH_TOO_LARGE  it is longer than HUNCH_MAX_TEXT */
HUNCH_API hunch_status hunch_tree_new(hunch_tree **out, const char *answer, hunch_error *error);

/* Creates a tree from a file's bytes, in any of the formats or as other programs save trees: JSON,
 * numbered nodes, paths or indented text. It may be in UTF-8, UTF-16 or Windows-1252. Free it with
 * hunch_tree_free.
 *
 * HUNCH_INVALID    the file is no tree, or is cut off; the message names the line or the node
 * HUNCH_NOT_FOUND  it has nothing in it
 * HUNCH_TOO_LARGE  the file, its depth or a text is beyond its limit */
HUNCH_API hunch_status hunch_tree_read(hunch_tree **out, const void *bytes, size_t size,
                                       hunch_error *error);

/* If the tree's file did not say which branch is yes, a sentence for the user on which was taken.
 * Otherwise NULL. It is never freed. */
HUNCH_API const char *hunch_tree_assumption(const hunch_tree *tree);

/* Writes a text that reads back as the same tree, and its length to `size` unless that is NULL.
 * Free the text with hunch_free.
 *
 * HUNCH_INVALID    there is no such format, or it cannot hold some text; two-line holds any.
 *                  Also HUNCH_TREE_AS_READ for a tree that was read in another program's shape
 * HUNCH_TOO_LARGE  the text would be longer than HUNCH_MAX_TREE_BYTES */
HUNCH_API hunch_status hunch_tree_write(char **out, size_t *size, const hunch_tree *tree,
                                        hunch_tree_format format, hunch_error *error);

/* Frees the tree and its nodes. NULL is allowed. */
HUNCH_API void hunch_tree_free(hunch_tree *tree);

/* Where a game starts. Never NULL. */
HUNCH_API const hunch_node *hunch_tree_root(const hunch_tree *tree);

/* The question or answer as it was given. From a file, it may hold control characters. */
HUNCH_API const char *hunch_node_text(const hunch_node *node);

/* Where a reply to a question leads. NULL if the node is an answer. */
HUNCH_API const hunch_node *hunch_node_follow(const hunch_node *node, bool yes);

/* Grows the tree by a lesson, whose texts are copied. If other lessons have moved the wrong answer
 * since, it applies where that now is.
 *
 * HUNCH_INVALID    the thing or question is not one line of UTF-8, or the path is not y and n
 * HUNCH_CONFLICT   the wrong answer is neither at the end of the path nor below it
 * HUNCH_TOO_LARGE  a text or the depth would be beyond its limit */
HUNCH_API hunch_status hunch_tree_learn(hunch_tree *tree, const hunch_tree_lesson *lesson,
                                        hunch_error *error);

/* Draws the nodes with at most `depth` questions above them (SIZE_MAX for all), with control
 * characters replaced. `sink` is called on this thread with `context`, which may be NULL. After a
 * failure it may have had a part of the drawing.
 *
 * HUNCH_INVALID  there is no such style */
HUNCH_API hunch_status hunch_tree_draw(const hunch_tree *tree, hunch_tree_style style, size_t depth,
                                       hunch_sink *sink, void *context, hunch_error *error);

#endif
