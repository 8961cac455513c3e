#include "http/waiting.h"

#include "core/play_stored.h"

void waiting_add(waiting_room *room, waiting_request *added)
{
    waiting_request **list = &room->lists[added->game % WAITING_LISTS];
    added->next = *list;
    *list = added;
    room->count++;
}

typedef bool waiting_test(const waiting_request *tested, void *context);

static void wake_in(waiting_room *room, waiting_request **link, waiting_test *is_due, void *context)
{
    while (*link) {
        waiting_request *each = *link;
        if (is_due(each, context)) {
            *link = each->next;
            each->next = room->woken;
            room->woken = each;
            room->count--;
        } else {
            link = &each->next;
        }
    }
}

static void wake_anywhere(waiting_room *room, waiting_test *is_due, void *context)
{
    for (size_t list = 0; room->count > 0 && list < WAITING_LISTS; list++)
        wake_in(room, &room->lists[list], is_due, context);
}

static bool is_for_game(const waiting_request *tested, void *game)
{
    return tested->game == *(int64_t *)game;
}

void waiting_wake(waiting_room *room, int64_t game)
{
    wake_in(room, &room->lists[game % WAITING_LISTS], is_for_game, &game);
}

static bool is_late(const waiting_request *tested, void *now)
{
    return tested->deadline <= *(double *)now;
}

void waiting_expire(waiting_room *room, double now)
{
    wake_anywhere(room, is_late, &now);
}

static bool has_moved(const waiting_request *tested, void *app)
{
    int64_t revision;
    return play_revision(&revision, app, &LOCAL_OWNER, tested->game, NULL) != HUNCH_OK ||
           revision != tested->revision;
}

void waiting_hear_news(waiting_room *room, core *app)
{
    int64_t news;
    while ((news = core_next_news(app)) > 0)
        waiting_wake(room, news);
    if (news == ANY_NEWS)
        wake_anywhere(room, has_moved, app);
}

waiting_request *waiting_next_woken(waiting_room *room)
{
    waiting_request *woken = room->woken;
    if (woken)
        room->woken = woken->next;
    return woken;
}
