/* The rows of pictures. Transactions and what is lent are as in store/decks.h. */
#ifndef STORE_PICTURES_H
#define STORE_PICTURES_H

#include "store/store.h"

typedef struct picture_row {
    const char *type;
    const void *bytes;
    size_t size;
} picture_row;

bool picture_row_find(picture_row *out, store *db, const char *id);
bool picture_row_exists(store *db, const char *id);
/* Does nothing if there is one with that id. */
void picture_row_insert(store *db, const char *id, const picture_row *picture);

/* Removes those that no thing of any deck has. */
void pictures_sweep(store *db);

#endif
