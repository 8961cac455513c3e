/* What the text of a cell or a heading can mean, in the languages that tables are written in. */
#ifndef FORMAT_WORDS_H
#define FORMAT_WORDS_H

#include "deck/cell.h"

typedef enum word_kind {
    WORD_BLANK, /* nothing, or a dash */
    WORD_UNKNOWN,
    WORD_ANSWER,
    WORD_INITIAL, /* a letter that is an answer only beside its opposite: j and n, t and f */
    WORD_OTHER
} word_kind;

typedef struct word_sense {
    word_kind kind;
    cell value;  /* of an answer or an initial */
    char letter; /* if the text is one ASCII character, in lower case */
    bool is_tick, is_empty_box;
    bool is_none;    /* "none" or "NA", which among other values fills a place that has none */
    bool is_missing; /* "NA" or "varies", which among numbers or answers is unknown */
} word_sense;

/* Each entry of such a list has a bar before and after it. */
bool word_is_among(const char *list, const char *word);

/* The text folded, and without a full stop after its last word; the dots of Morse stay. NULL if
 * there is no memory. */
char *word_spelling(const char *text);

/* These take folded texts. */
word_sense word_meaning(const char *folded);

typedef enum role {
    ROLE_UNDECIDED,
    ROLE_ANSWERS,
    ROLE_CATEGORIES,
    ROLE_NUMBERS,
    ROLE_LISTS, /* several values in a cell */
    ROLE_SLOTS, /* one of several columns for the same values: Type 1, Type 2 */
    ROLE_NAME,
    ROLE_ALIASES,
    ROLE_DESCRIPTION,
    ROLE_PICTURE,
    ROLE_KIND,
    ROLE_POPULARITY,
    ROLE_GROWN_UP,
    ROLE_SKIP,
    ROLES
} role;

extern const char *const ROLE_NAMES[ROLES];

role heading_role(const char *folded);

/* What a word suggests about the layout around it. */
typedef enum word_hint {
    HINT_NONE,
    HINT_QUESTIONS, /* "feature": in the corner, it says that the rows are the questions */
    HINT_THINGS,    /* "animal": a likely heading for the names */
    HINT_TRAIT,     /* "glasses", "can fly": likelier a heading than a name */
    HINT_TOTAL
} word_hint;

word_hint word_hint_of(const char *folded);

typedef struct quantity {
    double value;
    const char *unit; /* the rest of the text, such as "cm" */
} quantity;

/* Reads "-1 200,5 cm" or "1,200.5" with `mark` as the decimal one. The locale plays no part. */
bool word_quantity(quantity *out, const char *text, char mark);

/* The same with a decimal point, or else with a comma. */
bool word_any_quantity(quantity *out, const char *text);

/* The shortest text for a number, with a decimal point. */
typedef struct number_text {
    char text[32];
} number_text;
number_text word_of_number(double value);

#endif
