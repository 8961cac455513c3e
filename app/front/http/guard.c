#include "http/guard.h"

#include "base/text.h"
#include "http/address.h"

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

/* What follows the scheme of a URL or an origin, or NULL. */
static const char *after_scheme(const char *url)
{
    const char *rest = text_after(url, "http://");
    return rest ? rest : text_after(url, "https://");
}

enum { NAME_SIZE = 256 };

static void copy_name(char out[NAME_SIZE], const char *host)
{
    const bool is_bracketed = *host == '[';
    host += is_bracketed;
    snprintf(out, NAME_SIZE, "%.*s", (int)strcspn(host, is_bracketed ? "]" : ":/"), host);
}

/* Another site can point a name of its own at this machine, but it cannot do that with an address.
 * So a server that is open to a network answers to any address, and only to names that it knows. */
static bool is_ours(const guard *rules, const char *name)
{
    char named[NAME_SIZE];
    address numeric;
    copy_name(named, *rules->url ? after_scheme(rules->url) : "");
    if (text_same(name, "localhost") || text_same(name, rules->listened) ||
        text_same(name, named) || is_listed(rules->allowed, name))
        return true;
    return address_parse(&numeric, name, strlen(name)) &&
           (!rules->is_loopback || address_is_loopback(&numeric));
}

hunch_status guard_check_url(const char *url, hunch_error *error)
{
    const char *rest = after_scheme(url);
    bool is_plain = rest && !strchr("/:", *rest) && !strpbrk(url, "?#@");
    for (const char *letter = url; *letter; letter++)
        is_plain &= *letter > ' ' && *letter <= '~';
    return is_plain
               ? HUNCH_OK
               : FAIL(
                     error, HUNCH_INVALID,
                     IN_ENGLISH(
                         "--url takes an address such as https://hunch.example.org, not \"%.80s\""),
                     url);
}

/* A proxy may have replaced the Host, so the site's own URL counts too. */
static bool is_own_site(const guard *rules, const char *host, const char *origin)
{
    const char *site = after_scheme(origin), *path = text_after(rules->url, origin);
    return site && (text_same(site, host) || (path && (!*path || *path == '/')));
}

bool guard_is_named_site(const guard *rules, const char *host, const char *origin)
{
    return host && origin && !strchr(origin, ' ') && is_listed(rules->origins, origin) &&
           !is_own_site(rules, host, origin);
}

hunch_status guard_check(const guard *rules, const char *host, const char *origin,
                         hunch_error *error)
{
    char name[NAME_SIZE];
    if (!host)
        return FAIL(error, HUNCH_INVALID, "the request needs a Host header");
    copy_name(name, host);
    if (!*name || !is_ours(rules, name))
        return FAIL(error, HUNCH_INVALID,
                    "this server does not answer to \"%.80s\"; use the address that it printed, or "
                    "start it with --url or --allow-host",
                    name);
    if (!origin || is_own_site(rules, host, origin) || guard_is_named_site(rules, host, origin))
        return HUNCH_OK;
    return FAIL(error, HUNCH_INVALID,
                "pages of other sites may not call this server, unless --allow-origin names them");
}
