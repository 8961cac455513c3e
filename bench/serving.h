/* Servers on loopback, HTTP clients of them, and a crowd of such clients that plays the guesser. */
#ifndef BENCH_SERVING_H
#define BENCH_SERVING_H

#include "base/buffer.h"
#include "base/random.h"

#include <stdint.h>

enum { ID_SIZE = 33, PATH_SIZE = 96, CROWD_CLIENTS = 200 };

typedef enum server_kind {
    SERVER_USUAL,
    SERVER_UNCAPPED, /* one address may have any number of connections */
    SERVER_ON_ONE_PROCESSOR
} server_kind;

/* How many this process, and so a usual server, may use. */
int processor_count(void);

/* Gives its port. The server is stopped, and its new database removed, when this program exits. */
uint16_t start_server(const char *database, server_kind kind);

/* One connection, with one request under way at a time. Set the first three fields, and do not move
 * it while it is connected. */
typedef struct client {
    uint16_t port;
    void (*on_reply)(struct client *answered);
    void *owner;
    int socket;
    bool is_connected, is_asking;
    double sent_at, heard_at;
    buffer request, reply;
    size_t bytes_sent;
} client;

/* A GET if the body is NULL, and otherwise a POST. It connects if need be. What does not
 * fit in the socket is sent by receive_replies, so that a long body holds up no other client. */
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

/* Sends the next move in the guesser's game whose view the client was last given. It answers at
 * random, accepts the second guess, and gives up a game that is lost. */
void client_move(client *mover, rng *generator);

typedef enum load { HEALTH, VIEWING, PLAYING, TEACHING, LOADS } load;
extern const char *const LOAD_NAMES[LOADS];

/* Starting a game takes time from the round, but is not counted as a reply. */
typedef struct crowd_speed {
    double replies_a_second, mean_seconds, p99_seconds;
} crowd_speed;

/* Each client asks again as soon as it is answered. `meanwhile`, unless NULL, is called often. */
crowd_speed measure_crowd(uint16_t port, const char *deck, load kind, size_t clients,
                          double seconds, void (*meanwhile)(void));

#endif
