/* A deck is a table of things by questions. Each cell counts the yeses among the answers heard.
 *
 * Things and questions are numbered from 0 in the order added, and keep their numbers.
 * base.h has the rules for errors, ownership and threads. */
#ifndef HUNCH_DECK_H
#define HUNCH_DECK_H

#include "base.h"

#define HUNCH_MAX_THINGS 200000
#define HUNCH_MAX_QUESTIONS 20000
#define HUNCH_MAX_CELLS 400000000

typedef struct hunch_deck hunch_deck;

typedef enum hunch_answer {
    HUNCH_NO = 0,
    HUNCH_PROBABLY_NOT = 1,
    HUNCH_UNKNOWN = 2,
    HUNCH_PROBABLY = 3,
    HUNCH_YES = 4
} hunch_answer;

typedef enum hunch_deck_format {
    HUNCH_DECK_JSON = 0, /* all that the deck has, with its lessons kept apart */
    HUNCH_DECK_CSV = 1 /* for a spreadsheet: names, questions, and cells with lessons counted in */
} hunch_deck_format;

/* Creates an empty deck. Free it with hunch_deck_free. */
HUNCH_API hunch_status hunch_deck_new(hunch_deck **out, hunch_error *error);

/* Creates a deck from the bytes of a file: a table with a row for each thing (CSV, TSV, xlsx or
 * ods), JSON records, a tree file, or Hunch's own JSON. Free it with hunch_deck_free.
 *
 * The deck keeps the lessons of Hunch's JSON, as if hunch_deck_learn had given them. The things and
 * questions that the live ones taught come last. Pending and withdrawn ones are only written again.
 *
 * `options` is NULL, or a NULL-terminated list of texts such as "blank=no" and "language=es". They
 * are those of `hunch deck import`: language, encoding, sheet, headings, things, repeats, columns,
 * decimal, blank, nameless and footnotes.
 *
 * HUNCH_INVALID    an option is wrong, or the file is damaged or could mean two things. The message
 *                  names the row and column, and any options that would settle it
 * HUNCH_CONFLICT   a question, alias or key is there twice
 * HUNCH_TOO_LARGE  the file is beyond a limit, which the message states */
HUNCH_API hunch_status hunch_deck_read(hunch_deck **out, const void *bytes, size_t size,
                                       const char *const *options, hunch_error *error);

/* Writes a text that hunch_deck_read reads, and its length to `size` unless that is NULL. Free the
 * text with hunch_free.
 *
 * HUNCH_INVALID  there is no such format */
HUNCH_API hunch_status hunch_deck_write(char **out, size_t *size, const hunch_deck *deck,
                                        hunch_deck_format format, hunch_error *error);

/* Frees the deck and the texts that it lent. Free its guessers first. NULL is allowed. */
HUNCH_API void hunch_deck_free(hunch_deck *deck);

/* Each adds an entry at the end, with unknown cells. The text is copied, with its spaces tidied.
 *
 * HUNCH_INVALID    the text is empty, is not UTF-8 or holds control characters
 * HUNCH_CONFLICT   the deck has it already, in any letter case
 * HUNCH_TOO_LARGE  the text or the deck would be beyond its limit */
HUNCH_API hunch_status hunch_deck_add_thing(hunch_deck *deck, const char *name, hunch_error *error);
HUNCH_API hunch_status hunch_deck_add_question(hunch_deck *deck, const char *text,
                                               hunch_error *error);

/* Counts one more answer in a cell, as its author would. HUNCH_UNKNOWN changes nothing.
 *
 * HUNCH_INVALID  there is no such thing, question or answer */
HUNCH_API hunch_status hunch_deck_add_answer(hunch_deck *deck, size_t thing, size_t question,
                                             hunch_answer answer, hunch_error *error);

/* What a cell counts, without the deck's lessons. One that does not exist has no answers. */
typedef struct hunch_cell {
    hunch_answer answer; /* the nearest; HUNCH_UNKNOWN if there are none, or they are divided */
    double yeses;        /* a "probably" is 0.8 of one */
    size_t answers;
} hunch_cell;
HUNCH_API hunch_cell hunch_deck_cell(const hunch_deck *deck, size_t thing, size_t question);

/* Makes a thing a kind of a more general one, as a poodle is of a dog, or with HUNCH_NONE of none.
 *
 * HUNCH_INVALID  there is no such thing, or it would be a kind of itself */
HUNCH_API hunch_status hunch_deck_set_kind(hunch_deck *deck, size_t thing, size_t kind,
                                           hunch_error *error);

/* The thing that this one is directly a kind of. HUNCH_NONE if there is none, or no such thing. */
HUNCH_API size_t hunch_deck_thing_kind(const hunch_deck *deck, size_t thing);

/* How many there are now. */
HUNCH_API size_t hunch_deck_thing_count(const hunch_deck *deck);
HUNCH_API size_t hunch_deck_question_count(const hunch_deck *deck);

/* Each lends a text until the deck is freed, or gives NULL if there is no such entry. */
HUNCH_API const char *hunch_deck_thing_name(const hunch_deck *deck, size_t thing);
HUNCH_API const char *hunch_deck_question_text(const hunch_deck *deck, size_t question);

/* The same, with "" for a thing that has none. An English article is guessed if none was given. */
HUNCH_API const char *hunch_deck_thing_article(const hunch_deck *deck, size_t thing);
HUNCH_API const char *hunch_deck_thing_emoji(const hunch_deck *deck, size_t thing);
HUNCH_API const char *hunch_deck_thing_description(const hunch_deck *deck, size_t thing);

/* Finds a thing by its name or an alias, whatever the letter case and English article. If there is
 * none, that is no failure, and `out` is HUNCH_NONE. */
HUNCH_API hunch_status hunch_deck_find_thing(size_t *out, const hunch_deck *deck, const char *name,
                                             hunch_error *error);

/* Finds a thing by a name as a player typed it, whatever its article, number, accents and
 * punctuation: "my dogs!". A name with a capital and no article may be a person's, so its plural is
 * only a slip. If there is none, `out` is HUNCH_NONE, and `slip` is the thing that the name is
 * likely a misspelling of, or HUNCH_NONE. Ask the player before you take that one. `slip` may be
 * NULL.
 *
 * HUNCH_INVALID    the name has no letter, digit or emoji, is not UTF-8 or holds control characters
 * HUNCH_TOO_LARGE  it is longer than HUNCH_MAX_TEXT */
HUNCH_API hunch_status hunch_deck_match_thing(size_t *out, size_t *slip, const hunch_deck *deck,
                                              const char *typed, hunch_error *error);

#endif
