/* libhunch: guessing games that learn. This header includes every part. */
#ifndef HUNCH_HUNCH_H
#define HUNCH_HUNCH_H

#include "ask.h"
#include "base.h"
#include "deck.h"
#include "duel.h"
#include "guess.h"
#include "key.h"
#include "tree.h"

#endif
