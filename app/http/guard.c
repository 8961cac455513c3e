#include "http/guard.h"

#include "base/text.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>

static bool is_listed(const char *list, const char *name)
{
    for (; *list; list += strspn(list, ", ")) {
        const char *rest = text_after(list, name);
        if (rest && (!*rest || *rest == ',' || *rest == ' '))
            return true;
        list += strcspn(list, ", ");
    }
    return false;
}

/* Another site can point a name of its own at this machine, but it cannot do that with an address.
 * So a server that is open to a network answers to any address, and only to names that it knows. */
static bool is_ours(const guard *rules, const char *name)
{
    struct in_addr four;
    struct in6_addr six;
    if (text_same(name, "localhost") || text_same(name, rules->listened) ||
        is_listed(rules->allowed, name))
        return true;
    if (inet_pton(AF_INET, name, &four) == 1)
        return !rules->is_loopback || ntohl(four.s_addr) >> 24 == 127;
    return inet_pton(AF_INET6, name, &six) == 1 &&
           (!rules->is_loopback || IN6_IS_ADDR_LOOPBACK(&six));
}

hunch_status guard_check(const guard *rules, const char *host, const char *origin,
                         hunch_error *error)
{
    if (!host)
        return FAIL(error, HUNCH_INVALID, "the request needs a Host header");
    const bool is_bracketed = *host == '[';
    const char *start = host + is_bracketed;
    char name[256];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(start, is_bracketed ? "]" : ":"), start);
    if (!*name || !is_ours(rules, name))
        return FAIL(error, HUNCH_INVALID,
                    "this server does not answer to \"%.80s\"; use the address that it printed, or "
                    "start it with --allow-host",
                    name);
    if (!origin)
        return HUNCH_OK;
    const char *site = text_after(origin, "http://");
    site = site ? site : text_after(origin, "https://");
    return site && text_same(site, host)
               ? HUNCH_OK
               : FAIL(error, HUNCH_INVALID, "pages of other sites may not call this server");
}
