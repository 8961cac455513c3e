#include "core/actor.h"

#include "store/lessons.h"

#include <string.h>

const actor LOCAL_OWNER = {
    .role = ACTOR_OWNER, .name = OWNER_PLAYER, .browser = "", .lessons = LESSONS_TRUSTED};

hunch_status actor_require(const actor *who, actor_role least, hunch_error *error)
{
    if (who->role >= least && who->role != ACTOR_NOBODY)
        return HUNCH_OK;
    return FAIL(error, HUNCH_INVALID,
                least == ACTOR_OWNER ? TRANSLATABLE("only the owner may do this")
                : least == ACTOR_BOT ? TRANSLATABLE("only the owner or a bot may do this")
                                     : TRANSLATABLE("only a player may do this"));
}

hunch_status actor_permit(const actor *who, actor_act act, const char *player, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_PLAYER, error));
    return who->permit ? who->permit(who->context, act, player, error) : HUNCH_OK;
}

lesson_rule actor_lesson_rule(const actor *who, const char *player)
{
    /* The owner's own words need no review, but those that the owner relays for others do. */
    const bool is_own = who->has_token && strcmp(player, OWNER_PLAYER) == 0;
    return who->lessons == LESSONS_REVIEWED && is_own ? LESSONS_TRUSTED : who->lessons;
}
