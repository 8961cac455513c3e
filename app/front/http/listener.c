#include "http/listener.h"

#include "http/address.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

typedef union endpoint {
    struct sockaddr any;
    struct sockaddr_in four;
    struct sockaddr_in6 six;
} endpoint;

static bool listen_on(open_port *out, const struct addrinfo *where)
{
    const int on = 1, descriptor = socket(where->ai_family, SOCK_STREAM, 0);
    endpoint bound = {0};
    socklen_t size = sizeof bound;
    if (descriptor < 0)
        return false;
    if (setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0 ||
        bind(descriptor, where->ai_addr, where->ai_addrlen) != 0 ||
        listen(descriptor, SOMAXCONN) != 0 || getsockname(descriptor, &bound.any, &size) != 0) {
        int cause = errno;
        close(descriptor);
        errno = cause;
        return false;
    }
    const address own = address_from_socket(&bound.any);
    *out = (open_port){
        descriptor, ntohs(where->ai_family == AF_INET6 ? bound.six.sin6_port : bound.four.sin_port),
        address_is_loopback(&own)};
    return true;
}

hunch_status listener_open(open_port *out, const char *host, uint16_t port, hunch_error *error)
{
    char service[8];
    snprintf(service, sizeof service, "%u", (unsigned)port);
    const struct addrinfo wanted = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *found;
    int failure = getaddrinfo(host, service, &wanted, &found);
    if (failure)
        return FAIL(error, HUNCH_INVALID, "cannot listen on %s: %s", host, gai_strerror(failure));
    bool is_open = listen_on(out, found);
    int cause = errno;
    freeaddrinfo(found);
    return is_open
               ? HUNCH_OK
               : FAIL(error, HUNCH_CONFLICT, "cannot listen on %s, port %s: %s%s", host, service,
                      strerror(cause), cause == EADDRINUSE ? "; choose another --port" : "");
}
