/* The stored tree that a core read last, for as long as it does not change. */
#ifndef CORE_TREE_CACHE_H
#define CORE_TREE_CACHE_H

#include <hunch/tree.h>

typedef struct tree_cache {
    hunch_tree *tree, *screened; /* the second is the last one lent for a child */
    int64_t id, revision;
    unsigned epoch;
} tree_cache;

static inline void tree_cache_empty(tree_cache *cache)
{
    hunch_tree_free(cache->tree);
    hunch_tree_free(cache->screened);
    *cache = (tree_cache){0};
}

#endif
