/* What the unit tests share. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include "base/memory.h"
#include "base/random.h"
#include "deck/deck.h"
#include "store/store.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

/* Give `&problem` to the call: these show its message when they fail. */
extern hunch_error problem;
#define assert_ok(call) ((call) == HUNCH_OK ? (void)0 : fail_at(__FILE__, __LINE__))
#define assert_refused(call, status, words)                                                        \
    ((call) == (status) && strstr(problem.message, words) ? (void)0 : fail_at(__FILE__, __LINE__))
_Noreturn void fail_at(const char *file, int line);

hunch_deck *deck_from_csv(const char *table);
void assert_deck_is(const hunch_deck *deck, const char *table);

/* Sure cells, each a yes with a chance of one in `one_in`. */
hunch_deck *random_deck(rng *generator, size_t things, size_t questions, size_t one_in);

/* A cmocka fixture whose state is a scratch_store. */
typedef struct scratch_store {
    char folder[32], path[256]; /* the path may be a postgresql:// address */
    store *db;
} scratch_store;
int scratch_store_open(void **state);
int scratch_store_close(void **state);
#define store_test(name)                                                                           \
    cmocka_unit_test_setup_teardown(name, scratch_store_open, scratch_store_close)

#endif
