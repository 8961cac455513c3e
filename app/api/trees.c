/* /api/v1/trees. */
#include "core/trees.h"
#include "api/request.h"

#include <stdlib.h>
#include <string.h>

hunch_status trees_list(reply *out, const request *asked, hunch_error *error)
{
    json_t *trees;
    TRY(stored_tree_list(&trees, asked->app, &asked->who, error));
    return reply_json(out, 200, json_pack("{s:o}", "trees", trees), error);
}

static hunch_status add_nodes(json_t *nodes, const hunch_node *node, hunch_error *error)
{
    const question_node *question = as_question(node);
    TRY(pack_append(nodes, error, "{s:s}", question ? "question" : "answer",
                    hunch_node_text(node)));
    if (!question)
        return HUNCH_OK;
    TRY(add_nodes(nodes, question->yes, error));
    return add_nodes(nodes, question->no, error);
}

static hunch_status lend_tree(const hunch_tree **out, const request *asked, hunch_error *error)
{
    const char *children = request_query(asked, "children");
    return stored_tree_view(out, asked->app, &asked->who, asked->name,
                            children && strcmp(children, "true") == 0, error);
}

hunch_status trees_show(reply *out, const request *asked, hunch_error *error)
{
    const hunch_tree *tree;
    json_t *nodes;
    TRY(lend_tree(&tree, asked, error));
    TRY(pack(&nodes, error, "[]"));
    TRY(hand_over(&nodes, nodes, add_nodes(nodes, tree->root, error)));
    return reply_json(out, 200, json_pack("{s:s, s:o}", "name", asked->name, "nodes", nodes),
                      error);
}

hunch_status trees_download(reply *out, const request *asked, hunch_error *error)
{
    const hunch_tree *tree;
    char *file;
    TRY(lend_tree(&tree, asked, error));
    TRY(hunch_tree_write(&file, NULL, tree, HUNCH_TREE_TWO_LINE, error));
    buffer_add_text(&out->body, file);
    free(file);
    out->type = "text/plain; charset=utf-8";
    return reply_as_file(out, asked->name, ".txt", error);
}

hunch_status trees_upload(reply *out, const request *asked, hunch_error *error)
{
    const char *replace = request_query(asked, "replace");
    hunch_tree *tree;
    hunch_status status = hunch_tree_read(&tree, asked->body.bytes, asked->body.size, error);
    TRY(status == HUNCH_NOT_FOUND ? HUNCH_INVALID : status);
    const size_t answers = node_count_answers(tree->root);
    const char *assumption = hunch_tree_assumption(tree);
    status = stored_tree_put(asked->app, &asked->who, asked->name, tree,
                             replace && strcmp(replace, "true") == 0, error);
    hunch_tree_free(tree);
    if (status == HUNCH_CONFLICT)
        return FAIL(error, status,
                    "there is a tree named \"%s\" already; add ?replace=true to replace it",
                    asked->name);
    TRY(status);
    return reply_json(out, 200,
                      json_pack("{s:s, s:I, s:o*}", "name", asked->name, "answers",
                                (json_int_t)answers, "notes",
                                assumption ? json_pack("[s]", assumption) : NULL),
                      error);
}

hunch_status trees_remove(reply *out, const request *asked, hunch_error *error)
{
    TRY(stored_tree_remove(asked->app, &asked->who, asked->name, error));
    out->status = 204;
    return HUNCH_OK;
}
