/* A thing may be a kind of a more general thing, as a poodle is of a dog. The poodle is then a
 * member of the dog, and of whatever the dog is a member of. */
#ifndef DECK_KINDS_H
#define DECK_KINDS_H

#include "deck/deck.h"

enum { DEEPEST_KIND = 16, NO_KIND = HUNCH_MAX_THINGS };

/* The thing that this one is directly a kind of, or HUNCH_NONE. */
size_t deck_kind_of(const hunch_deck *deck, size_t thing);

/* Whether a thing is `general` itself or one of its members. The deck's kinds have no circle. */
bool deck_is_within(const hunch_deck *deck, size_t thing, size_t general);

/* Makes a thing a kind of another, or with HUNCH_NONE of none. Refuses a circle. */
hunch_status deck_set_kind(hunch_deck *deck, size_t thing, size_t kind, hunch_error *error);

/* As deck_set_kind, for a key or a name that a user wrote. An empty one means none. */
hunch_status deck_name_kind(hunch_deck *deck, size_t thing, const char *name, hunch_error *error);

/* Checks the depth, which can only be known once every kind is set. */
hunch_status deck_check_kinds(const hunch_deck *deck, hunch_error *error);

/* The kinds of a whole deck, looked up once. Start from {0}. */
typedef struct kind_entry {
    uint32_t kind; /* or NO_KIND */
    bool has_members;
    /* Scratch for kinds_share_answers, about the members' cells in one column. */
    uint32_t known, yeses, noes, sum;
} kind_entry;

typedef struct kind_index {
    kind_entry *entries; /* by thing, or NULL if the deck has no kinds */
} kind_index;

/* Indexes the deck as it is now. Lessons can close a circle or name a kind that has gone, and such
 * a link counts as none. After a failure the index is as it was. */
hunch_status kinds_index(kind_index *out, const hunch_deck *deck, hunch_error *error);
void kinds_free(kind_index *kinds);

static inline size_t kinds_above(const kind_index *kinds, size_t thing)
{
    return kinds->entries && kinds->entries[thing].kind != NO_KIND ? kinds->entries[thing].kind
                                                                   : HUNCH_NONE;
}

static inline bool kinds_is_general(const kind_index *kinds, size_t thing)
{
    return kinds->entries && kinds->entries[thing].has_members;
}

bool kinds_is_member(const kind_index *kinds, size_t thing, size_t general);

/* Whether either of two things is a member of the other. */
bool kinds_are_in_line(const kind_index *kinds, size_t first, size_t second);

/* Lets kinds speak in one column, of the first `count` things. An unknown cell takes the answer of
 * its members, or else of its kind, and a general thing's cell becomes doubtful where its members
 * differ from it. */
void kinds_share_answers(cell *cells, size_t count, kind_index *kinds);

#endif
