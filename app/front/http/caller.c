#include "http/caller.h"

#include "base/text.h"
#include "core/players.h"
#include "http/own_routes.h"

#include <sodium.h>
#include <string.h>

static const char *header(const request *asked, const char *name)
{
    return asked->look_up(asked, REQUEST_HEADER, name);
}

static void digest(uint8_t out[crypto_generichash_BYTES], const char *text)
{
    crypto_generichash(out, crypto_generichash_BYTES, (const uint8_t *)text, strlen(text), NULL, 0);
}

/* Hashes are compared, so that not even the length shows. */
bool secret_matches(const char *secret, const char *shown)
{
    uint8_t own[crypto_generichash_BYTES], theirs[crypto_generichash_BYTES];
    digest(own, secret);
    digest(theirs, shown);
    return *secret && sodium_memcmp(own, theirs, sizeof own) == 0;
}

void caller_set_cookie(const caller *from, const char *name, const char *value)
{
    enum { YEAR = 365 * 24 * 60 * 60 };
    reply_add_header(from->answer, "Set-Cookie",
                     "%s=%s; Path=/; Max-Age=%d; HttpOnly; SameSite=Lax%s", name, value,
                     *value ? YEAR : 0,
                     text_after(from->state->settings->url, "https:") ? "; Secure" : "");
}

/* Version 1.0.0 did not sign its cookies, and a restored backup may bring another key. Whoever has
 * left a mark under such a cookie keeps their name. */
static bool is_known_unsigned(const request *asked, const char *cookie)
{
    char name[BROWSER_NAME_SIZE];
    const size_t size = strspn(cookie, "0123456789abcdef");
    if (cookie[size] || (size != TOKEN_SIZE - 1 && size != PLAYER_COOKIE_SIZE - 1))
        return false;
    player_cookie_name(name, cookie);
    return player_is_known(asked->app, &LOCAL_OWNER, name);
}

static bool is_embedded(const caller *from, const request *asked)
{
    /* An image or a script that another site loads has no Origin. A link from there is followed by
     * the whole window, which is then the server's own. */
    const char *site = header(asked, "Sec-Fetch-Site"), *use = header(asked, "Sec-Fetch-Dest");
    const bool is_part_of_other =
        site && use && strcmp(use, "document") != 0 &&
        (strcmp(site, "cross-site") == 0 || strcmp(site, "same-site") == 0);
    return from->site || header(asked, PLAYER_HEADER) || is_part_of_other;
}

static const char *name_network(caller *from)
{
    if (!*from->origin) {
        const address network = address_network(from->source);
        player_origin_name(from->origin, &network, sizeof network,
                           from->state->settings->cookie_key);
    }
    return from->origin;
}

/* A page need not send its name back, and a receipt goes by the name. So a request that it sends
 * again must be given the same one. */
static void make_token(char out[TOKEN_SIZE], caller *from, const request *asked)
{
    const char *request_key = from->is_embedded ? header(asked, "Idempotency-Key") : NULL;
    if (request_key && *request_key)
        player_token_for_request(out, name_network(from), request_key,
                                 from->state->settings->cookie_key);
    else
        core_token(out, asked->app);
}

static void name_browser(caller *from, const request *asked, audience allowed)
{
    char fresh[TOKEN_SIZE], renewed[PLAYER_COOKIE_SIZE];
    const char *key = from->state->settings->cookie_key;
    const char *cookie = from->is_embedded ? header(asked, PLAYER_HEADER)
                                           : asked->look_up(asked, REQUEST_COOKIE, PLAYER_COOKIE);
    const bool is_signed = cookie && player_cookie_is_signed(cookie, key);
    from->has_cookie =
        is_signed || (cookie && allowed != FOR_ANYONE && is_known_unsigned(asked, cookie));
    if (!from->has_cookie && allowed != FOR_NEWCOMERS)
        return;
    if (!from->has_cookie) {
        make_token(fresh, from, asked);
        cookie = fresh;
    }
    player_cookie_name(from->browser, cookie);
    if (is_signed)
        return;
    player_cookie_sign(renewed, cookie, key);
    if (from->is_embedded)
        reply_add_header(from->answer, PLAYER_HEADER, "%s", renewed);
    else
        caller_set_cookie(from, PLAYER_COOKIE, renewed);
}

static hunch_status find_role(caller *from, const request *asked, hunch_error *error)
{
    const char *authorization = header(asked, "Authorization");
    const char *bearer = authorization ? text_after(authorization, "Bearer ") : NULL;
    const char *shown =
        bearer || from->is_embedded ? bearer : asked->look_up(asked, REQUEST_COOKIE, OWNER_COOKIE);
    from->has_token =
        shown && secret_matches(from->state->stored.secrets[SECRET_OWNER_TOKEN], shown);
    if (bearer && !from->has_token) {
        if (!secret_matches(from->state->stored.secrets[SECRET_PLAY_KEY], bearer))
            return reply_challenge(from->answer,
                                   "that is neither the owner's token nor the play key", error);
        from->acts_as = ACTOR_BOT;
        return HUNCH_OK;
    }
    /* Someone who comes through a proxy is not at this machine, even if --public was forgotten. */
    const bool is_here = !from->state->settings->is_shared && !from->is_embedded &&
                         !header(asked, "X-Forwarded-For") && !header(asked, "Forwarded");
    from->acts_as = from->has_token || is_here ? ACTOR_OWNER : ACTOR_PLAYER;
    return HUNCH_OK;
}

typedef enum payers { PAY_ADDRESS = 1, PAY_PLAYER = 2, PAY_BOTH = 3 } payers;

/* Counts an act and returns 0, or else the seconds until there is room for it. */
static unsigned try_to_charge(caller *from, limited kind, payers paying)
{
    const server_settings *settings = from->state->settings;
    if (from->has_token || (from->acts_as == ACTOR_OWNER && !settings->limits_owner))
        return 0;
    const unsigned this_charge = 1u << (kind * PAY_BOTH + paying);
    if (from->charges_paid & this_charge)
        return 0;
    /* All who come from one address without a cookie are one player, or dropping it would pay. */
    const address network = address_network(from->source);
    const bool is_known = from->has_cookie || from->acts_as != ACTOR_PLAYER;
    uint8_t nameless[1 + sizeof network] = {0};
    memcpy(nameless + 1, &network, sizeof network);
    const account accounts[] = {
        {&network, sizeof network, paying & PAY_ADDRESS ? settings->address_limits.of[kind] : 0},
        {is_known ? (const void *)from->player : nameless,
         is_known ? strlen(from->player) : sizeof nameless,
         paying & PAY_PLAYER ? settings->player_limits.of[kind] : 0}};
    const unsigned seconds = limiter_charge(from->state->limits, kind, accounts, 2, steady_clock());
    if (seconds == 0)
        from->charges_paid |= this_charge;
    return seconds;
}

static hunch_status charge(caller *from, limited kind, payers paying, hunch_error *error)
{
    static const char *const excesses[] = {TRANSLATABLE("that is too many requests at once"),
                                           TRANSLATABLE("that is too many new games at once"),
                                           TRANSLATABLE("that is too many lessons at once")};
    const unsigned seconds = try_to_charge(from, kind, paying);
    if (seconds == 0)
        return HUNCH_OK;
    /* A thought that is refused is tried again in the usual way. */
    if (from->answer->status != 429)
        reply_add_header(from->answer, "Retry-After", "%u", seconds);
    from->answer->status = 429;
    return FAIL(
        error, HUNCH_TOO_LARGE,
        translated_count("%s; try again in %u second", "%s; try again in %u seconds", seconds),
        translated(excesses[kind]), seconds);
}

/* An <img> on another site can carry no name, so a whole class's would count as one player's. */
static bool is_embedded_picture(const caller *from, const route *found)
{
    return found->handle == pictures_show && !from->has_cookie &&
           *from->state->settings->names.origins;
}

hunch_status caller_admit(caller *from, const request *asked, const route *found,
                          hunch_error *error)
{
    if (found && found->handle == health_show)
        return HUNCH_OK;
    from->is_embedded = is_embedded(from, asked);
    const audience allowed = found ? found->allowed : FOR_ANYONE;
    /* The metrics matter most while the database is away, so they go by the last token read. */
    const hunch_status health =
        allowed == FOR_ANYONE ? HUNCH_OK : state_refresh(from->state, false, error);
    name_browser(from, asked, allowed);
    const hunch_status recognised = find_role(from, asked, error);
    if (recognised == HUNCH_OK && health != HUNCH_OK && found->handle != health_metrics)
        return health;
    const char *const names[] = {[ACTOR_NOBODY] = "",
                                 [ACTOR_PLAYER] = from->browser,
                                 [ACTOR_BOT] = "bot",
                                 [ACTOR_OWNER] = LOCAL_OWNER.name};
    snprintf(from->sender, sizeof from->sender, "%s", names[from->acts_as]);
    snprintf(from->player, sizeof from->player, "%s", from->sender);
    const bool is_players_own =
        from->acts_as == ACTOR_PLAYER && allowed != FOR_ANYONE && !is_embedded_picture(from, found);
    TRY(charge(from, LIMITED_REQUESTS, is_players_own ? PAY_BOTH : PAY_ADDRESS, error));
    TRY(recognised);
    return found ? api_admit(from->answer, found, from->acts_as, error) : HUNCH_OK;
}

static hunch_status permit(void *context, actor_act act, const char *player, hunch_error *error)
{
    caller *from = context;
    if (act == ACT_UNHEARD)
        return try_to_charge(from, LIMITED_LESSONS, PAY_BOTH) == 0
                   ? HUNCH_OK
                   : FAIL(error, HUNCH_TOO_LARGE, "that is too many lessons at once");
    if (act != ACT_SPEAK_FOR)
        return charge(from, act == ACT_LESSON ? LIMITED_LESSONS : LIMITED_GAMES, PAY_BOTH, error);
    snprintf(from->player, sizeof from->player, "%s", player);
    return charge(from, LIMITED_REQUESTS, PAY_PLAYER, error);
}

actor caller_to_actor(caller *from)
{
    const bool is_reviewed = state_reviews(from->state, from->acts_as == ACTOR_PLAYER);
    const lesson_rule if_learning = is_reviewed ? LESSONS_REVIEWED : LESSONS_TRUSTED;
    return (actor){.role = from->acts_as,
                   .name = from->sender,
                   .browser = from->browser,
                   .origin = from->acts_as == ACTOR_PLAYER ? name_network(from) : "",
                   .is_returning = from->has_cookie,
                   .has_token = from->has_token,
                   .is_reviewed = is_reviewed,
                   .lessons = state_learns(from->state) ? if_learning : LESSONS_IGNORED,
                   .permit = permit,
                   .context = from};
}
