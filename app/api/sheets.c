/* What is printed of a deck: /api/v1/decks/{name}/board and /key. */
#include "core/sheets.h"
#include "api/request.h"

hunch_status sheets_board(reply *out, const request *asked, hunch_error *error)
{
    int64_t seed = 0;
    buffer board = {0};
    TRY(request_number(&seed, asked, "seed", error));
    const hunch_status status =
        deck_print_board(&board, asked->app, &asked->who, asked->name,
                         request_query(asked, "language"), (uint64_t)seed, error);
    return reply_written(out, 200, &board, status, error);
}

hunch_status sheets_key(reply *out, const request *asked, hunch_error *error)
{
    json_t *key;
    TRY(deck_print_key(&key, asked->app, &asked->who, asked->name, request_query(asked, "language"),
                       error));
    return reply_json(out, 200, key, error);
}
