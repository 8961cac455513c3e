/* The inside of a deck.
 *
 * Invariant: keys are unique, and so are folded names with aliases, and folded questions.
 * Cells cost in proportion to how many are known: a column is sparse until enough of it is filled,
 * and dense after. So a deck can serve as a mere catalogue at no cost per cell. */
#ifndef DECK_DECK_H
#define DECK_DECK_H

#include "base/language.h"
#include "base/map.h"
#include "deck/cell.h"
#include "deck/sparse.h"

/* Inside a deck the texts belong to the deck, and only `article` may be NULL. */
typedef struct deck_thing {
    const char *key; /* what lessons refer to; by default the folded name */
    const char *name;
    const char *article; /* "" for none, NULL to guess */
    const char *aliases; /* one a line */
    const char *emoji;
    const char *description;
    const char *picture; /* a reference, which only the store or an import gives a meaning */
    const char *kind_of; /* the key of a more general thing, or ""; see kinds.h */
    double popularity;   /* how often players pick it, beside the others; 0 is taken as 1 */
    uint32_t games;      /* how many lessons were about it */
    bool is_grown_up;    /* it is left out of children's games */
    bool is_taught;      /* it lasts only while a lesson teaches it */
} deck_thing;

/* For the texts of a thing inside a deck. The copy of NULL is "", and NULL means no memory. */
const char *thing_text_copy(const char *text);
void thing_text_free(const char *text);

typedef struct deck_question {
    char *key, *text;
    char *requires;  /* what a yes settles, or NULL; see requirements.h */
    char *subject;   /* what "it" is called once the answer is yes, as "this person", or NULL */
    char *made_from; /* the heading that it was worded from, or NULL; see wording.h */
    bool is_grown_up;
    bool is_taught;
    cell *cells; /* by thing, or NULL while the column is sparse. A full column is never sparse */
    size_t cell_capacity; /* things beyond it are not in `cells` */
    sparse_column sparse; /* empty while the column is dense */
} deck_question;

struct hunch_deck {
    char language[LANGUAGE_TAG_SIZE];
    char *think_of;    /* what follows "Think of", such as "an animal", or NULL */
    char *phrasebook;  /* or NULL; see phrasebook.h */
    unsigned turns;    /* of a game, unless the player chooses; 0 for the usual number */
    bool is_consensus; /* its cells say how most players answer, and are not one person's view */
    bool has_brackets; /* a name or a question was added that ends in one; see foreign.h */
    deck_thing *things;
    size_t thing_count, thing_capacity;
    deck_question *questions;
    size_t question_count, question_capacity;
    map thing_keys, thing_names, bare_names; /* bare: without their articles */
    map question_keys, question_texts;

    /* Only an embedder's deck holds lessons; see learn/held.h. The last so many things and
     * questions are there only because of them. */
    buffer lessons;
    size_t lesson_things, lesson_questions;
};

/* Call it after the author has changed an entry, which is then no longer only a lesson's. Either
 * may be HUNCH_NONE. */
static inline void deck_claim(hunch_deck *deck, size_t thing, size_t question)
{
    if (thing < deck->thing_count && thing + deck->lesson_things >= deck->thing_count)
        deck->lesson_things = deck->thing_count - 1 - thing;
    if (question < deck->question_count &&
        question + deck->lesson_questions >= deck->question_count)
        deck->lesson_questions = deck->question_count - 1 - question;
}

/* Copies everything but the cells, with the same indices. Nothing is folded or checked again. */
hunch_status deck_copy_catalogue(hunch_deck **out, const hunch_deck *deck, hunch_error *error);

/* Only the name or text is required. After HUNCH_NO_MEMORY the deck is as it was. */
hunch_status deck_add_thing(hunch_deck *deck, const deck_thing *thing, hunch_error *error);
hunch_status deck_add_question(hunch_deck *deck, const char *key, const char *text,
                               hunch_error *error);

hunch_status deck_set_language(hunch_deck *deck, const char *tag, hunch_error *error);

/* For each, NULL or an empty text means none. */
hunch_status deck_set_think_of(hunch_deck *deck, const char *text, hunch_error *error);
hunch_status deck_set_subject(hunch_deck *deck, size_t question, const char *text,
                              hunch_error *error);
hunch_status deck_set_made_from(hunch_deck *deck, size_t question, const char *text,
                                hunch_error *error);

/* Fails unless the number is positive and within the limits. */
hunch_status deck_check_popularity(double popularity, hunch_error *error);

/* A thing's popularity as a whole number of FAME_BITS, to rank things by. */
enum { FAME_BITS = 16 };
int64_t thing_fame(const deck_thing *thing);

enum { USUAL_TURNS = 20, MOST_TURNS = 1000 };

static inline unsigned deck_turns(const hunch_deck *deck)
{
    return deck->turns ? deck->turns : USUAL_TURNS;
}

/* Fails if a deck of this size would be beyond the limits. */
hunch_status deck_check_size(size_t things, size_t questions, hunch_error *error);

static inline cell deck_cell(const hunch_deck *deck, size_t thing, size_t question)
{
    const deck_question *column = &deck->questions[question];
    return thing < column->cell_capacity ? column->cells[thing]
                                         : sparse_get(&column->sparse, thing);
}

/* The first thing at or after `from` whose cell is known, or deck->thing_count. */
size_t deck_next_known(const hunch_deck *deck, size_t question, size_t from);

hunch_status deck_set_cell(hunch_deck *deck, size_t thing, size_t question, cell value,
                           hunch_error *error);

/* Copies a question's cell for every thing, out of or into the deck. */
void deck_get_column(cell *out, const hunch_deck *deck, size_t question);
hunch_status deck_set_column(hunch_deck *deck, size_t question, const cell *cells,
                             hunch_error *error);

/* HUNCH_NONE if the key is absent. */
size_t deck_thing_by_key(const hunch_deck *deck, const char *key);
size_t deck_question_by_key(const hunch_deck *deck, const char *key);

/* The form in which questions are compared, and their default key. NULL if there is no memory. */
char *deck_fold_question(const char *text);

#endif
