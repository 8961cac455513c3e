#include "http/address.h"

#include "base/memory.h"
#include "base/text.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { IPV4_START = 12 };

static address from_four(const struct in_addr *four)
{
    address made = {0};
    made.s6_addr[10] = made.s6_addr[11] = 0xFF;
    memcpy(made.s6_addr + IPV4_START, four, sizeof *four);
    return made;
}

address address_from_socket(const struct sockaddr *socket)
{
    return socket->sa_family == AF_INET6
               ? ((const struct sockaddr_in6 *)(const void *)socket)->sin6_addr
               : from_four(&((const struct sockaddr_in *)(const void *)socket)->sin_addr);
}

bool address_parse(address *out, const char *text, size_t size)
{
    char copy[INET6_ADDRSTRLEN];
    struct in_addr four;
    if (size >= sizeof copy)
        return false;
    snprintf(copy, sizeof copy, "%.*s", (int)size, text);
    if (inet_pton(AF_INET, copy, &four) != 1)
        return inet_pton(AF_INET6, copy, out) == 1;
    *out = from_four(&four);
    return true;
}

bool address_is_loopback(const address *checked)
{
    return IN6_IS_ADDR_V4MAPPED(checked) ? checked->s6_addr[IPV4_START] == 127
                                         : IN6_IS_ADDR_LOOPBACK(checked);
}

void address_write(char out[INET6_ADDRSTRLEN], const address *written)
{
    if (IN6_IS_ADDR_V4MAPPED(written))
        inet_ntop(AF_INET, written->s6_addr + IPV4_START, out, INET6_ADDRSTRLEN);
    else
        inet_ntop(AF_INET6, written, out, INET6_ADDRSTRLEN);
}

address address_network(address of)
{
    if (!IN6_IS_ADDR_V4MAPPED(&of))
        memset(of.s6_addr + 8, 0, 8);
    return of;
}

typedef struct range {
    address start;
    unsigned long bits;
} range;

/* Reads one entry of a list, and steps to the next. */
static bool read_range(range *out, const char **list)
{
    const char *text = *list;
    const size_t size = strcspn(text, ", "), before_slash = strcspn(text, ", /");
    *list += size + strspn(text + size, ", ");
    out->bits = 128;
    if (!address_parse(&out->start, text, before_slash))
        return false;
    if (before_slash == size)
        return true;
    const char *digits = text + before_slash + 1;
    const size_t count = strspn(digits, "0123456789");
    out->bits = strtoul(digits, NULL, 10) + (memchr(text, ':', size) ? 0 : 8 * IPV4_START);
    return count > 0 && count <= 3 && digits + count == text + size && out->bits <= 128;
}

static bool is_within(const address *checked, const range *within)
{
    for (unsigned bit = 0; bit < within->bits; bit++)
        if ((checked->s6_addr[bit / 8] ^ within->start.s6_addr[bit / 8]) & 0x80U >> bit % 8)
            return false;
    return true;
}

bool address_is_listed(const address *checked, const char *list)
{
    for (range each; *list;)
        if (read_range(&each, &list) && is_within(checked, &each))
            return true;
    return false;
}

hunch_status proxies_check(const char *proxies, hunch_error *error)
{
    for (range each; *proxies;) {
        const char *entry = proxies;
        if (!read_range(&each, &proxies))
            return FAIL(error, HUNCH_INVALID,
                        "--proxy takes addresses such as 127.0.0.1 or 10.0.0.0/8, not \"%.*s\"",
                        (int)MIN(strcspn(entry, ", "), 60), entry);
    }
    return HUNCH_OK;
}

/* Some proxies add the client's port: "192.0.2.1:4711" or "[2001:db8::1]:4711". */
static bool parse_hop(address *out, const char *text, size_t size)
{
    const bool is_bracketed = *text == '[';
    const char *end = memchr(text, is_bracketed ? ']' : ':', size);
    return address_parse(out, text, size) ||
           (end && address_parse(out, text + is_bracketed, (size_t)(end - text) - is_bracketed));
}

address address_behind(address peer, const char *forwarded, const char *proxies)
{
    for (size_t end = strlen(forwarded); address_is_listed(&peer, proxies);) {
        while (end > 0 && strchr(", \t", forwarded[end - 1]))
            end--;
        size_t start = end;
        while (start > 0 && !strchr(", \t", forwarded[start - 1]))
            start--;
        address hop;
        if (!parse_hop(&hop, forwarded + start, end - start))
            break;
        peer = hop;
        end = start;
    }
    return peer;
}

/* Phones cannot reach the networks that containers, virtual machines and tunnels make. */
static bool is_virtual(const char *interface)
{
    static const char *const starts[] = {"docker", "br-",  "veth", "virbr", "vmnet",    "vboxnet",
                                         "tun",    "utun", "wg",   "lxc",   "tailscale"};
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (text_after(interface, starts[i]))
            return true;
    return false;
}

void address_add_own(buffer *out)
{
    struct ifaddrs *all;
    if (getifaddrs(&all) != 0)
        return;
    for (int wants_virtual = 0; wants_virtual < 2; wants_virtual++) {
        for (const struct ifaddrs *each = all; each; each = each->ifa_next) {
            if (!each->ifa_addr || each->ifa_addr->sa_family != AF_INET ||
                (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING ||
                is_virtual(each->ifa_name) != wants_virtual)
                continue;
            char text[INET6_ADDRSTRLEN];
            const address own = address_from_socket(each->ifa_addr);
            address_write(text, &own);
            buffer_format(out, "%s,", text);
        }
    }
    freeifaddrs(all);
}
