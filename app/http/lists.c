/* /api/v1/decks and /api/v1/scores. */
#include "http/request.h"
#include "store/scores.h"

hunch_status decks_list(reply *out, const request *asked, hunch_error *error)
{
    json_t *decks;
    TRY(store_describe_decks(&decks, asked->host->db, error));
    return reply_json(out, 200, json_pack("{s:o}", "decks", decks), error);
}

hunch_status scores_list(reply *out, const request *asked, hunch_error *error)
{
    json_t *scores;
    TRY(store_list_scores(&scores, asked->host->db, error));
    return reply_json(out, 200, json_pack("{s:o}", "scores", scores), error);
}
