/* The line editor, loaded on demand. */
#ifndef LIBRARIES_LIBEDIT_H
#define LIBRARIES_LIBEDIT_H

#include "libraries/on_demand.h"

#include <histedit.h>

#define el_end ON_DEMAND(LIBEDIT, el_end)
#define el_gets ON_DEMAND(LIBEDIT, el_gets)
#define el_init ON_DEMAND(LIBEDIT, el_init)
#define el_set ON_DEMAND(LIBEDIT, el_set)
#define history ON_DEMAND(LIBEDIT, history)
#define history_end ON_DEMAND(LIBEDIT, history_end)
#define history_init ON_DEMAND(LIBEDIT, history_init)

#endif
