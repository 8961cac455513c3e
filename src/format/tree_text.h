/* Tree files: the nodes in pre-order, the yes branch first. */
#ifndef FORMAT_TREE_TEXT_H
#define FORMAT_TREE_TEXT_H

#include "format/tree_read.h"
#include "format/tree_write.h"

#endif
