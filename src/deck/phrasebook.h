/* What a deck adds to its questions' own words, so that a player can ask in theirs. It is text,
 * with an entry on each line, as decks/README.md describes:
 *
 *     bug six_legs | is it an insect; …      wordings, and the formula that answers them
 *     @nose / @nostril | do you smell with it  the same, for just those things
 *     =240 500000 | horse; cow; +pony cart   centimetres and grams, of things and of yardsticks
 *     ~170 70000 | person / is_human         the size of other things for which a formula holds
 *     * | touchable / place                  what is fair to think of
 *
 * It names things and questions by key, and what names one that has gone is passed over. */
#ifndef DECK_PHRASEBOOK_H
#define DECK_PHRASEBOOK_H

#include "base/excerpt.h"
#include "deck/deck.h"

enum { MOST_PHRASEBOOK_BYTES = 2 << 20, MOST_FORMULA_KEYS = 16 };

typedef enum entry_form { ENTRY_WORDINGS, ENTRY_SIZES, ENTRY_USUAL_SIZE, ENTRY_FAIR } entry_form;

typedef struct phrasebook_entry {
    entry_form form;
    excerpt formula, list;
    double centimetres, grams; /* 0 where not given */
} phrasebook_entry;

/* Alternatives, of which one must hold. Each is a run of parts, which all must. */
typedef struct formula {
    size_t count;
    struct formula_part {
        uint32_t index;
        bool is_negated, starts_alternative;
        bool is_thing; /* it holds for that thing and its kinds, and `index` is no question's */
    } parts[MOST_FORMULA_KEYS];
} formula;

/* Checks a line, and appends it to a phrasebook's text. */
hunch_status phrasebook_add_line(buffer *out, const char *line, hunch_error *error);

/* Takes a text that was made so. NULL or an empty one means none. */
hunch_status deck_set_phrasebook(hunch_deck *deck, const char *text, hunch_error *error);

/* Steps through the entries, from a `cursor` that starts as the text or NULL. False at the end. */
bool phrasebook_next(phrasebook_entry *out, const char **cursor);

/* Takes the next item off an entry's list. False at the end. */
bool phrasebook_next_item(excerpt *out, excerpt *list);

/* Leaves out the alternatives that name something which the deck lacks, and is false if there was
 * one. */
bool formula_read(formula *out, excerpt text, const hunch_deck *deck);
bool formula_is_same(const formula *one, const formula *other);

#endif
