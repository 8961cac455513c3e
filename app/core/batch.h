/* What a front needs to serve many requests on one thread: one sync of the disk for many writes,
 * and no waiting for slow work or for another connection's lock. */
#ifndef CORE_BATCH_H
#define CORE_BATCH_H

#include "core/core.h"

/* From now on the core is hurried, and puts off a write whose lock is taken. */
void core_hurry(core *app);

/* Tells why the last call failed, if it was put off, and forgets that. The deck's name stays in
 * `app->put_off`. */
slow_work core_take_put_off(core *app);

/* The calls of a batch may reach the disk together. Each still succeeds or fails whole, but once
 * the batch has written, no result may be told to anyone before its end. If the end fails, none of
 * them has happened. */
void core_begin_batch(core *app);
bool core_batch_has_written(const core *app);
hunch_status core_end_batch(core *app, hunch_error *error);

/* Takes the lock for the rest of a batch. False if another connection still has it. */
bool core_claim_lock(core *app);

/* A core like `pattern` for another thread, with its own connection to the database at `place`. It
 * has no trees yet. */
hunch_status core_open_again(core *out, const core *pattern, const char *place, hunch_error *error);

/* Does on this core's thread the upkeep that a busy core's commit would otherwise stop for. */
void core_tidy(core *app);

/* The number of a game in which another connection may have moved. It never waits, and is for use
 * outside a batch. */
enum { NO_NEWS = 0, ANY_NEWS = -1 };
int64_t core_next_news(core *app);

#endif
