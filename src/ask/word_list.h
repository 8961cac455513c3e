/* A text as its words: folded, without accents, and cut at whatever is no letter or digit. A
 * number is one word, in a plain spelling such as "-1200.5". */
#ifndef ASK_WORD_LIST_H
#define ASK_WORD_LIST_H

#include "ask/vocabulary.h"

enum { MOST_WORDS = 32 };

typedef struct word_list {
    size_t count;
    bool is_cut; /* the text had more words, or a longer one, than there is room for */
    char spellings[MOST_WORDS][LONGEST_WORD + 1];
    char marks[MOST_WORDS]; /* the comma, hyphen or opening bracket before each word, or 0 */
} word_list;

/* False if there is no memory. */
bool word_list_read(word_list *out, const char *text, size_t size);

/* The words with nothing between them, in which "hot dog" and "Hot-dog" are the same. */
typedef struct run_together {
    char text[MOST_WORDS * LONGEST_WORD + 1];
} run_together;
void words_run_together(run_together *out, const char *const *spellings, size_t count);

#endif
