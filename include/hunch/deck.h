/* A deck is a table of things by questions. Each cell counts the yeses among the answers heard.
 *
 * Things and questions are numbered from 0 in the order added. An index passed in must be below
 * the count. Getters lend texts that last as long as the deck. */
#ifndef HUNCH_DECK_H
#define HUNCH_DECK_H

#include "base.h"

#define HUNCH_MAX_THINGS 200000
#define HUNCH_MAX_QUESTIONS 20000
#define HUNCH_MAX_CELLS 400000000

typedef struct hunch_deck hunch_deck;

typedef enum hunch_answer {
    HUNCH_NO,
    HUNCH_PROBABLY_NOT,
    HUNCH_UNKNOWN,
    HUNCH_PROBABLY,
    HUNCH_YES
} hunch_answer;

/* What an empty cell of a table means. */
typedef enum hunch_blank {
    HUNCH_BLANK_AUTO, /* no in a column that has only yeses otherwise, else unknown */
    HUNCH_BLANK_NO,
    HUNCH_BLANK_UNKNOWN
} hunch_blank;

/* Creates an empty deck, which the caller frees. */
HUNCH_API hunch_status hunch_deck_new(hunch_deck **out, hunch_error *error);

/* Creates a deck from the bytes of a file: a table with a row per thing and a column per question
 * (CSV, TSV, xlsx or ods), a tree file, or Hunch's own JSON, without its lessons. A file that could
 * mean two things is refused, and an error names the row and the column. */
HUNCH_API hunch_status hunch_deck_read(hunch_deck **out, const void *bytes, size_t size,
                                       hunch_blank blank, hunch_error *error);

/* Writes the table that hunch_deck_read reads. The caller frees it with hunch_free. */
HUNCH_API hunch_status hunch_deck_write_csv(char **out, size_t *size, const hunch_deck *deck,
                                            hunch_error *error);

/* NULL is allowed. */
HUNCH_API void hunch_deck_free(hunch_deck *deck);

/* Each adds one entry with unknown cells, or gives HUNCH_CONFLICT if the deck has it already. */
HUNCH_API hunch_status hunch_deck_add_thing(hunch_deck *deck, const char *name, hunch_error *error);
HUNCH_API hunch_status hunch_deck_add_question(hunch_deck *deck, const char *text,
                                               hunch_error *error);

/* Counts one more answer in a cell. HUNCH_UNKNOWN changes nothing. */
HUNCH_API hunch_status hunch_deck_add_answer(hunch_deck *deck, size_t thing, size_t question,
                                             hunch_answer answer, hunch_error *error);

HUNCH_API size_t hunch_deck_thing_count(const hunch_deck *deck);
HUNCH_API size_t hunch_deck_question_count(const hunch_deck *deck);
HUNCH_API const char *hunch_deck_thing_name(const hunch_deck *deck, size_t thing);
HUNCH_API const char *hunch_deck_question_text(const hunch_deck *deck, size_t question);

/* Finds a thing by its name or an alias, whatever the case and article; else sets HUNCH_NONE. */
HUNCH_API hunch_status hunch_deck_find_thing(size_t *out, const hunch_deck *deck, const char *name,
                                             hunch_error *error);

#endif
