#include "failing_heap.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* The allocator behind this one is AddressSanitizer's, or else glibc's. The former allocates while
 * it starts, before it can check any access. */
#ifdef UNDER_ASAN
#define BEHIND(name) __asm__("__interceptor_" #name)
#else
#define BEHIND(name) __asm__("__libc_" #name)
#endif
#define REPLACEMENT __attribute__((visibility("default"), no_sanitize("address")))

void *real_malloc(size_t size) BEHIND(malloc);
void *real_calloc(size_t count, size_t size) BEHIND(calloc);
void *real_realloc(void *block, size_t size) BEHIND(realloc);
void real_free(void *block) BEHIND(free);

static struct {
    bool is_armed, for_good, has_failed;
    size_t spared;
    long blocks;
    const void *refused; /* the code that met the first failure */
} heap;

void heap_fail_after(size_t spared, bool for_good)
{
    heap.is_armed = true;
    heap.for_good = for_good;
    heap.has_failed = false;
    heap.spared = spared;
}

void heap_recover(void)
{
    heap.is_armed = false;
}

bool heap_has_failed(void)
{
    return heap.has_failed;
}

bool heap_has_failed_in(const char *library)
{
    Dl_info found;
    return heap.has_failed && dladdr(heap.refused, &found) && strstr(found.dli_fname, library);
}

long heap_blocks_in_use(void)
{
    return heap.blocks;
}

__attribute__((no_sanitize("address"))) static bool must_fail(const void *caller)
{
    if (!heap.is_armed)
        return false;
    if (heap.spared > 0) {
        heap.spared--;
        return false;
    }
    heap.refused = heap.has_failed ? heap.refused : caller;
    heap.has_failed = true;
    heap.is_armed = heap.for_good;
    errno = ENOMEM;
    return true;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved */
REPLACEMENT void *malloc(size_t size)
{
    void *block = must_fail(__builtin_return_address(0)) ? NULL : real_malloc(size);
    heap.blocks += block != NULL;
    return block;
}

REPLACEMENT void *calloc(size_t count, size_t size)
{
    void *block = must_fail(__builtin_return_address(0)) ? NULL : real_calloc(count, size);
    heap.blocks += block != NULL;
    return block;
}

REPLACEMENT void *realloc(void *block, size_t size)
{
    if (!block)
        return malloc(size);
    return must_fail(__builtin_return_address(0)) ? NULL : real_realloc(block, size);
}

REPLACEMENT void free(void *block)
{
    heap.blocks -= block != NULL;
    real_free(block);
}

/* AddressSanitizer's own two would pass malloc by. */
REPLACEMENT char *strndup(const char *text, size_t most)
{
    const size_t size = strnlen(text, most);
    char *copy = calloc(size + 1, 1);
    return copy ? memcpy(copy, text, size) : NULL;
}

REPLACEMENT char *strdup(const char *text)
{
    return strndup(text, strlen(text));
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
