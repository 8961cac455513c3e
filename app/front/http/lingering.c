#include "http/lingering.h"

#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <sys/socket.h>
#include <unistd.h>

enum { LINGER_SECONDS = 60, READS_A_TURN = 64, READ_SIZE = 1 << 16 };

void lingering_add(lingering *all, int socket, double now)
{
    const int copy = all->count < MOST_LINGERING ? fcntl(socket, F_DUPFD_CLOEXEC, 0) : -1;
    if (copy < 0)
        return;
    all->each[all->count].socket = copy;
    all->each[all->count++].deadline = now + LINGER_SECONDS;
}

static bool has_more_to_come(int socket)
{
    char dropped[READ_SIZE];
    ssize_t got = 1;
    for (int reads = 0; got > 0 && reads < READS_A_TURN; reads++)
        got = recv(socket, dropped, sizeof dropped, MSG_DONTWAIT);
    return got > 0 || (got < 0 && (errno == EAGAIN || errno == EINTR));
}

void lingering_drain(lingering *all, double now)
{
    for (size_t i = all->count; i-- > 0;) {
        if (now < all->each[i].deadline && has_more_to_come(all->each[i].socket))
            continue;
        close(all->each[i].socket);
        all->each[i] = all->each[--all->count];
    }
}
