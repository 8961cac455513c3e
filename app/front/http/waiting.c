#include "http/waiting.h"

#include "store/games.h"

void waiting_add(waiting_room *room, waiter *added)
{
    waiter **list = &room->lists[added->game % WAITING_LISTS];
    added->next = *list;
    *list = added;
    room->count++;
}

typedef bool waiter_test(const waiter *tested, void *context);

static void wake_in(waiting_room *room, waiter **link, waiter_test *is_due, void *context)
{
    while (*link) {
        waiter *each = *link;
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

static void wake_anywhere(waiting_room *room, waiter_test *is_due, void *context)
{
    for (size_t list = 0; room->count > 0 && list < WAITING_LISTS; list++)
        wake_in(room, &room->lists[list], is_due, context);
}

static bool is_for_game(const waiter *tested, void *game)
{
    return tested->game == *(int64_t *)game;
}

void waiting_wake(waiting_room *room, int64_t game)
{
    wake_in(room, &room->lists[game % WAITING_LISTS], is_for_game, &game);
}

static bool is_late(const waiter *tested, void *now)
{
    return tested->deadline <= *(double *)now;
}

void waiting_expire(waiting_room *room, double now)
{
    wake_anywhere(room, is_late, &now);
}

static bool has_moved(const waiter *tested, void *db)
{
    int64_t revision;
    return store_game_revision(&revision, db, tested->game, NULL) != HUNCH_OK ||
           revision != tested->revision;
}

void waiting_hear_news(waiting_room *room, store *db)
{
    int64_t news;
    while ((news = store_next_news(db)) > 0)
        waiting_wake(room, news);
    if (news == STORE_ANY_NEWS)
        wake_anywhere(room, has_moved, db);
}

waiter *waiting_next_woken(waiting_room *room)
{
    waiter *woken = room->woken;
    if (woken)
        room->woken = woken->next;
    return woken;
}
