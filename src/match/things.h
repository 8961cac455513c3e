/* From a name as a player typed it to a thing of a deck. Every front end goes through here. */
#ifndef MATCH_THINGS_H
#define MATCH_THINGS_H

#include "base/naming.h"
#include "deck/part.h"

/* A typed name, read once. Start from {0}, and free it after a failure too. */
typedef struct typed_name {
    const hunch_deck *deck;
    const deck_filter *hidden; /* what is never offered; set it after reading, or leave it NULL */
    language spoken;           /* the deck's, unless that is English */
    char *text;                /* tidied */
    const char *phrase;        /* within it: no "it's", no quotes, no closing punctuation */
    char article[LONGEST_ARTICLE + 1]; /* of a new thing, in another language than English */
    char *folded;                      /* the phrase, for comparing */
    bool is_by_note;                   /* `known` only has the name with a note in brackets */
    struct name_index *index;          /* only for match_old_name */
    size_t known;                      /* the thing that it names, or HUNCH_NONE */
} typed_name;

/* Finds the thing whatever the case, spacing and punctuation, and in a language that Hunch has
 * whatever the article, number and accents: "The Moon", "hotdog.", "my dogs?", "los pinguinos".
 * Refuses a name with no word in it. */
hunch_status match_read(typed_name *out, const hunch_deck *deck, const char *typed,
                        hunch_error *error);
void match_free(typed_name *name);

/* Both at once, for a caller that only wants the thing. */
hunch_status match_thing(size_t *out, const hunch_deck *deck, const char *typed,
                         hunch_error *error);

/* Finds, for many names in turn, which of an English deck's first `count` things each stands for.
 * It forgives what match_read does, but takes no namesake, since nobody can be asked. Start from
 * {0}. */
typedef struct name_index {
    map spellings;
    buffer key;
} name_index;
hunch_status match_old_name(size_t *out, name_index *index, const hunch_deck *deck, size_t count,
                            const char *name, hunch_error *error);
void name_index_free(name_index *index);

/* Lists all the things that go by the name, the known one first, unless the only one has just that
 * name. A deck tells them apart by a note in brackets, in a name or an alias: "robin" and "Robin
 * (Batman's partner)". */
enum { MOST_NAMESAKES = 6 };
size_t match_namesakes(size_t *out, const typed_name *name);

/* The thing that an unknown name is likely a slip for, or HUNCH_NONE. */
size_t match_slip(const typed_name *name);

/* Lists up to MOST_COMPLETIONS things that the name could be the start of, the likeliest first. */
enum { MOST_COMPLETIONS = 6 };
size_t match_completions(size_t *out, const typed_name *name);

/* The name and article of a new thing, lent by `name`, whose phrase is cut up for it. `kind` is
 * what the thing is a kind of, or HUNCH_NONE. */
deck_thing match_new_thing(typed_name *name, size_t kind);

#endif
