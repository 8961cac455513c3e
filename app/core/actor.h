/* Who is asking, and what they may do. A front finds this out, and passes it to every call of the
 * core. An actor of all zeros is nobody, and may do nothing. */
#ifndef CORE_ACTOR_H
#define CORE_ACTOR_H

#include "base/error.h"

/* Each may do all that those before it may. */
typedef enum actor_role { ACTOR_NOBODY, ACTOR_PLAYER, ACTOR_BOT, ACTOR_OWNER } actor_role;

typedef enum lesson_rule { LESSONS_IGNORED, LESSONS_REVIEWED, LESSONS_TRUSTED } lesson_rule;

/* What a front may put a limit on. The first is a bot's or the owner's request in another player's
 * name. The last is the keeping of a question that was not understood: if that is refused, the
 * request still succeeds. */
typedef enum actor_act { ACT_SPEAK_FOR, ACT_NEW_GAME, ACT_LESSON, ACT_UNHEARD } actor_act;

typedef struct actor {
    actor_role role;
    const char *name;    /* the player that it is, unless it speaks for another */
    const char *browser; /* the lasting name of its browser, or "" */
    /* Stands for the network that a guest comes from, or is NULL or "". Its guests teach as one. */
    const char *origin;
    bool is_returning; /* the browser had that name before this request */
    bool has_token;    /* the owner's, rather than just being at the machine */
    bool
        is_reviewed; /* what such players type waits for the owner, even while nothing is learned */
    lesson_rule lessons;

    /* Counts an act, or refuses it. `player` is for ACT_SPEAK_FOR. May be NULL. */
    hunch_status (*permit)(void *context, actor_act act, const char *player, hunch_error *error);
    void *context;
} actor;

/* Whoever runs a command, and so may open the database itself. */
extern const actor LOCAL_OWNER;

hunch_status actor_require(const actor *who, actor_role least, hunch_error *error);
hunch_status actor_permit(const actor *who, actor_act act, const char *player, hunch_error *error);

/* What becomes of the lessons of a game that it plays in that player's name. */
lesson_rule actor_lesson_rule(const actor *who, const char *player);

#endif
