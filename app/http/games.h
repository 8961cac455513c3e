/* The games that the server keeps in memory between requests. */
#ifndef HTTP_GAMES_H
#define HTTP_GAMES_H

/* Frees them. Call it when no request is in hand, and before their host is closed. */
void games_forget(void);

#endif
