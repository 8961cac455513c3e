#include "http/origins.h"

#include "base/memory.h"
#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* The whole list goes into one header, which must fit in what a proxy has for them all. */
enum { LONGEST_LIST = 2000, LONGEST_ORIGIN = 300, LAST_PORT = 65535 };

#define DIGITS "0123456789"
/* All that a Content-Security-Policy can name. That leaves out IPv6 addresses. */
#define HOST_LETTERS "abcdefghijklmnopqrstuvwxyz.-" DIGITS

/* Cuts off what a browser leaves out: the usual port, and a last slash. False if it is no origin.
 */
static bool shorten(char *origin)
{
    const bool is_secure = text_after(origin, "https://");
    if (!is_secure && !text_after(origin, "http://"))
        return false;
    char *host = strchr(origin, '/') + 2, *port = host + strspn(host, HOST_LETTERS);
    char *end = *port == ':' ? port + 1 + strspn(port + 1, DIGITS) : port;
    if (port == host || (*end && strcmp(end, "/") != 0))
        return false;
    *end = '\0';
    if (strcmp(port, is_secure ? ":443" : ":80") == 0)
        *port = '\0';
    return !*port || (port[1] > '0' && strtoul(port + 1, NULL, 10) <= LAST_PORT);
}

static hunch_status add_one(buffer *list, const char *typed, size_t size, hunch_error *error)
{
    char origin[LONGEST_ORIGIN + 1] = "";
    for (size_t i = 0; i < size && i < LONGEST_ORIGIN; i++)
        origin[i] = (char)tolower((unsigned char)typed[i]);
    if (size > LONGEST_ORIGIN || !shorten(origin))
        return FAIL(error, HUNCH_INVALID,
                    "--allow-origin takes a site such as https://example.org or "
                    "http://localhost:8000, with no path, * or IPv6 address, not \"%.*s\"",
                    (int)MIN(size, 80), typed);
    buffer_format(list, "%s%s", list->size ? " " : "", origin);
    if (list->size > LONGEST_LIST)
        return FAIL(error, HUNCH_TOO_LARGE, "--allow-origin takes at most %d characters in all",
                    LONGEST_LIST);
    return list->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

hunch_status origins_add(buffer *list, const char *typed, hunch_error *error)
{
    do {
        const size_t size = strcspn(typed, ", ");
        TRY(add_one(list, typed, size, error));
        typed += size + strspn(typed + size, ", ");
    } while (*typed);
    return HUNCH_OK;
}
