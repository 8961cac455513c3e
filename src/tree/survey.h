/* A tree's size and shape, and the signs of careless lessons in it. */
#ifndef TREE_SURVEY_H
#define TREE_SURVEY_H

#include "tree/tree.h"

/* The text is lent by the tree. Texts that differ only in case or spacing are the same. */
typedef struct repeat {
    const char *text;
    size_t count;
} repeat;

/* The most repeated first. */
typedef struct repeat_list {
    repeat *items;
    size_t count, capacity;
} repeat_list;

typedef struct tree_survey {
    size_t nodes, answers, max_depth;
    double mean_depth;              /* of the answers */
    repeat_list repeated_answers;   /* each with the leaves that hold it */
    repeat_list repeated_questions; /* each with the times it is asked below itself */
} tree_survey;

hunch_status tree_survey_take(tree_survey *out, const hunch_tree *tree, hunch_error *error);
void tree_survey_free(tree_survey *survey);

#endif
