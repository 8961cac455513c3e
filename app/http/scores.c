/* /api/v1/scores. */
#include "store/scores.h"
#include "http/request.h"

hunch_status scores_list(reply *out, const request *asked, hunch_error *error)
{
    json_t *scores;
    TRY(store_list_scores(&scores, asked->host->db, error));
    return reply_json(out, 200, json_pack("{s:o}", "scores", scores), error);
}
