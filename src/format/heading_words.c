#include "format/heading_words.h"

#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_between(char letter, char first, char last)
{
    return letter >= first && letter <= last;
}

static bool starts_a_word(char before, char letter)
{
    return (is_between(before, 'a', 'z') && is_between(letter, 'A', 'Z')) ||
           is_between(before, '0', '9') != is_between(letter, '0', '9');
}

const char *heading_words(arena *memory, const char *heading)
{
    buffer spaced = {0};
    for (const char *at = text_after(heading, "¿") ? heading + strlen("¿") : heading; *at; at++) {
        buffer_add(&spaced, " ", at > heading && starts_a_word(at[-1], *at));
        buffer_add(&spaced, strchr("_-.:,/()[]?", *at) ? " " : at, 1);
    }
    char *folded = spaced.failed ? NULL : text_fold(buffer_text(&spaced));
    const char *words = folded ? arena_copy(memory, folded, strlen(folded)) : NULL;
    free(folded);
    buffer_free(&spaced);
    return words;
}

bool heading_next_word(char out[LONGEST_HEADING_WORD + 1], const char **words)
{
    const size_t size = strcspn(*words, " ");
    if (!**words)
        return false;
    snprintf(out, LONGEST_HEADING_WORD + 1, "%.*s", (int)size, *words);
    *words += size + strspn(*words + size, " ");
    return true;
}

size_t heading_count_among(const char *words, const char *list)
{
    size_t count = 0;
    for (char word[LONGEST_HEADING_WORD + 1]; heading_next_word(word, &words);)
        count += word_is_among(list, word);
    return count;
}

bool heading_has(const char *words, const char *list)
{
    return heading_count_among(words, list) > 0;
}

bool heading_ends_in(const char *words, const char *list)
{
    const char *space = strrchr(words, ' ');
    return word_is_among(list, space ? space + 1 : words);
}

bool heading_is_for_free_text(const char *words)
{
    return heading_ends_in(words,
                           "|description|desc|summary|bio|biography|about|motto|slogan|quote|"
                           "saying|fact|hint|clue|overview|");
}

bool heading_is_empty_title(const char *words)
{
    return word_is_among("|traits|features|attributes|attrs|properties|props|characteristics|facts|"
                         "questions|answers|data|fields|values|info|details|stats|appearance|other|"
                         "general|rasgos|atributos|características|preguntas|respuestas|attributs|"
                         "caractéristiques|réponses|merkmale|eigenschaften|fragen|antworten|",
                         words);
}
