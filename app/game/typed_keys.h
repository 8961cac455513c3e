/* The keys of things and questions that players have typed. Start from {0}. */
#ifndef GAME_TYPED_KEYS_H
#define GAME_TYPED_KEYS_H

#include "base/error.h"
#include "base/map.h"
#include "game/lesson.h"

typedef struct typed_keys {
    map things, questions;
} typed_keys;

/* Adds those that a lesson brings. */
hunch_status typed_keys_gather(typed_keys *typed, const game_lesson *lesson, hunch_error *error);

bool typed_keys_are_empty(const typed_keys *typed);
bool typed_keys_equal(const typed_keys *one, const typed_keys *other);
void typed_keys_free(typed_keys *typed);

#endif
