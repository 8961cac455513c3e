/* Servers on loopback, HTTP clients of them, and a crowd of such clients that plays the guesser. */
#ifndef BENCH_SERVING_H
#define BENCH_SERVING_H

#include "base/buffer.h"

#include <stdint.h>

enum { ID_SIZE = 33, PATH_SIZE = 96, CROWD_CLIENTS = 200 };

/* Gives its port. The server is stopped, and its new database removed, when this program exits. */
uint16_t start_server(const char *database);

/* One connection, with one request under way at a time. Set the first three fields, and do not move
 * it while it is connected. */
typedef struct client {
    uint16_t port;
    void (*on_reply)(struct client *answered);
    void *owner;
    int socket;
    bool is_connected, is_asking;
    double sent_at, heard_at;
    buffer reply;
} client;

/* A GET if the body is NULL, and otherwise a POST. It connects if need be. */
void client_send(client *asker, const char *path, const char *body);
void client_close(client *asker);

/* Of the reply, until the next request. */
long client_status(const client *answered);
const char *client_body(const client *answered);
double client_number_after(const client *answered, const char *label);
void client_token_after(char token[ID_SIZE], const client *answered, const char *label);

/* Waits a millisecond at most, and calls on_reply for each whole reply. Any but a success ends the
 * benchmark. */
void receive_replies(void);

typedef enum load { HEALTH, VIEWING, PLAYING, TEACHING, LOADS } load;
extern const char *const LOAD_NAMES[LOADS];

/* Starting a game takes time from the round, but is not counted as a reply. */
typedef struct crowd_speed {
    double replies_a_second, mean_seconds, p99_seconds;
} crowd_speed;

/* Each client asks again as soon as it is answered. `meanwhile`, unless NULL, is called often. */
crowd_speed measure_crowd(uint16_t port, load kind, size_t clients, double seconds,
                          void (*meanwhile)(void));

#endif
