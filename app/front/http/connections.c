#include "http/connections.h"

/* Also names the network that they are counted under. */
static size_t count_open(char name[INET6_ADDRSTRLEN], const connection_counts *counts,
                         const struct sockaddr *peer)
{
    const address network = address_network(address_from_socket(peer));
    address_write(name, &network);
    const size_t open = map_get(&counts->open, name);
    return open == HUNCH_NONE ? 0 : open;
}

bool connections_have_room(const connection_counts *counts, const struct sockaddr *peer)
{
    char name[INET6_ADDRSTRLEN];
    const address from = address_from_socket(peer);
    return counts->most == 0 || count_open(name, counts, peer) < counts->most ||
           address_is_listed(&from, counts->proxies);
}

/* Without memory the connection goes uncounted, which errs on the client's side. */
void connections_add(connection_counts *counts, const struct sockaddr *peer)
{
    char name[INET6_ADDRSTRLEN];
    const size_t open = count_open(name, counts, peer);
    map_set(&counts->open, name, open + 1);
}

void connections_remove(connection_counts *counts, const struct sockaddr *peer)
{
    char name[INET6_ADDRSTRLEN];
    const size_t open = count_open(name, counts, peer);
    if (open > 1)
        map_set(&counts->open, name, open - 1);
    else
        map_remove(&counts->open, name);
}
