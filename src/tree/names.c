/* Looking for a thing among a tree's answers. */
#include "base/english.h"
#include "base/naming.h"
#include "base/text.h"
#include "tree/tree.h"

#include <stdlib.h>
#include <string.h>

static const char *skip_article(const char *name, const language *spoken)
{
    return naming_skip(spoken, "articles", english_skip_article(name));
}

hunch_status tree_same_answer(bool *out, const char *one, const char *other, const language *spoken,
                              hunch_error *error)
{
    char *first = text_fold(one), *second = text_fold(other);
    const bool has_both = first && second;
    *out = has_both && *first &&
           strcmp(skip_article(first, spoken), skip_article(second, spoken)) == 0;
    free(first);
    free(second);
    return has_both ? HUNCH_OK : FAIL_MEMORY(error);
}

hunch_status tree_find_answer(const hunch_node **out, buffer *path, const hunch_node *from,
                              const char *name, const language *spoken, hunch_error *error)
{
    const question_node *question = as_question(from);
    const size_t depth = path->size;
    bool is_same = false;
    if (!question)
        TRY(tree_same_answer(&is_same, hunch_node_text(from), name, spoken, error));
    *out = is_same ? from : NULL;
    for (const char *reply = "yn"; question && *reply && !*out; reply++) {
        buffer_resize(path, depth);
        buffer_add_char(path, *reply);
        TRY(tree_find_answer(out, path, *reply == 'y' ? question->yes : question->no, name, spoken,
                             error));
    }
    return path->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}
