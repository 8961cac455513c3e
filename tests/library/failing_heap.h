/* Takes the place of malloc for the whole process, and so for libhunch's dependencies too. */
#ifndef TESTS_FAILING_HEAP_H
#define TESTS_FAILING_HEAP_H

#include <stdbool.h>
#include <stddef.h>

/* Lets `spared` allocations pass, then fails the next one, or every one until heap_recover. */
void heap_fail_after(size_t spared, bool for_good);
void heap_recover(void);

/* Since heap_fail_after. */
bool heap_has_failed(void);
bool heap_has_failed_in(const char *library);

long heap_blocks_in_use(void);

#endif
