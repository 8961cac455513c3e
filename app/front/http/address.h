/* Network addresses: whose a request is, and which are this machine's. */
#ifndef HTTP_ADDRESS_H
#define HTTP_ADDRESS_H

#include "base/buffer.h"

#include <netinet/in.h>

/* An IPv4 address is kept in its IPv6 form. */
typedef struct in6_addr address;

address address_from_socket(const struct sockaddr *socket);
bool address_parse(address *out, const char *text, size_t size);
bool address_is_loopback(const address *checked);
void address_write(char out[INET6_ADDRSTRLEN], const address *written);

/* What limits count as one place: an IPv4 address, or the /64 that one IPv6 subscriber has. */
address address_network(address of);

/* Checks a list of addresses and ranges such as "10.0.0.0/8", with commas between. */
hunch_status proxies_check(const char *proxies, hunch_error *error);

bool address_is_listed(const address *checked, const char *list);

/* Follows an X-Forwarded-For list back from the peer, for as long as a named proxy vouches. */
address address_behind(address peer, const char *forwarded, const char *proxies);

/* Appends this machine's IPv4 addresses on its networks, the likeliest first, each with a comma
 * after it. */
void address_add_own(buffer *out);

#endif
