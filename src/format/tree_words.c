#include "format/tree_words.h"

#include "base/language.h"
#include "base/memory.h"
#include "base/text.h"

#include <string.h>

enum { LONGEST_WORD = 24 };

/* Each has a space before and after it. */
static const char *const SPELLINGS[TREE_WORD_OTHER] = {
    [TREE_WORD_YES] = " yes y true t positive affirmative si s verdadero oui o vrai ja j wahr ",
    [TREE_WORD_NO] = " no n false f negative falso non faux nein falsch ",
    [TREE_WORD_LEFT] = " left l izquierda izquierdo izq gauche links linker linkes ",
    [TREE_WORD_RIGHT] = " right r derecha derecho der droite droit rechts rechter rechtes ",
    [TREE_WORD_MAYBE] = " maybe sometimes unsure dontknow quizas talvez peutetre vielleicht ",
    [TREE_WORD_QUESTION] = " question q ques quest prompt ask query pregunta frage ",
    [TREE_WORD_ANSWER] = " answer a ans animal guess name thing object item character result leaf "
                         "respuesta nombre personaje objeto cosa resultado reponse nom personnage "
                         "objet resultat antwort tier ding ergebnis losung ",
    [TREE_WORD_TEXT] = " text txt data value val label content cargo message title string info "
                       "element texto dato datos valor contenido texte valeur donnee contenu wert "
                       "inhalt daten ",
    [TREE_WORD_ID] = " id key index idx number num nr node path code position pos numero nodo "
                     "ruta camino clave noeud chemin nummer knoten pfad ",
    [TREE_WORD_PARENT] = " parent padre pere eltern vater ",
    [TREE_WORD_REPLY] = " branch edge side reply response rama branche zweig ",
    [TREE_WORD_CHILDREN] = " children kids branches answers options choices responses hijos ramas "
                           "respuestas opciones enfants reponses kinder zweige antworten ",
    [TREE_WORD_ROOT] = " root tree nodes start raiz arbol nodos inicio racine arbre noeuds wurzel "
                       "baum ",
    [TREE_WORD_KIND] = " type kind isleaf isquestion isanswer isanimal depth level tipo typ ",
};

/* What programmers put around a word without changing it. */
static const char *const BEFORE[] = {"if",        "on",     "when",  "next",    "goto", "node",
                                     "child",     "answer", "si",    "nodo",    "hijo", "rama",
                                     "respuesta", "fils",   "noeud", "reponse", "wenn", "antwort"};
static const char *const AFTER[] = {"id",   "index",   "node",   "branch", "child",  "path",
                                    "tree", "subtree", "link",   "next",   "answer", "question",
                                    "text", "name",    "knoten", "zweig",  "kind"};

/* Leaves only letters and digits, in lower case and without accents. False if that is no word. */
static bool reduce(char out[LONGEST_WORD], span written)
{
    size_t size = 0;
    for (size_t at = 0; at < written.size;) {
        int32_t code = (unsigned char)written.text[at];
        at += code < 0x80 ? 1 : text_decode(written.text + at, written.size - at, &code);
        if (code == 0xA0 || code == 0x202F) /* French puts such a space before a colon */
            continue;
        code = code >= 0x80 ? text_unaccented(code) : code;
        if (code < 0 || code >= 0x80 || size + 1 == LONGEST_WORD)
            return false;
        if (code >= 'A' && code <= 'Z')
            code += 'a' - 'A';
        if ((code >= 'a' && code <= 'z') || (code >= '0' && code <= '9'))
            out[size++] = (char)code;
    }
    out[size] = '\0';
    return size > 0;
}

static tree_word look_up(span word)
{
    char spaced[LONGEST_WORD + 2] = " ";
    memcpy(spaced + 1, word.text, word.size);
    spaced[word.size + 1] = ' ';
    tree_word found = 0;
    while (found < TREE_WORD_OTHER && !strstr(SPELLINGS[found], spaced))
        found++;
    return found;
}

static tree_word look_up_stem(span word)
{
    tree_word found = look_up(word);
    for (size_t i = 0; found == TREE_WORD_OTHER && i < COUNT_OF(AFTER); i++) {
        if (!text_ends_with(word.text, word.size, AFTER[i]))
            continue;
        const tree_word stem = look_up_stem((span){word.text, word.size - strlen(AFTER[i])});
        if (tree_word_is_text(stem) && strcmp(AFTER[i], "id") == 0)
            return TREE_WORD_ID;
        found = stem == TREE_WORD_ID && strcmp(AFTER[i], "id") != 0 ? TREE_WORD_OTHER : stem;
    }
    return found;
}

tree_word tree_word_of(span written)
{
    char letters[LONGEST_WORD];
    if (!reduce(letters, written))
        return TREE_WORD_OTHER;
    const span word = {letters, strlen(letters)};
    tree_word found = look_up(word);
    for (size_t i = 0; found == TREE_WORD_OTHER && i < COUNT_OF(BEFORE); i++) {
        span rest = word;
        if (span_take(&rest, BEFORE[i]) && rest.size > 1)
            found = look_up_stem(rest);
    }
    return found == TREE_WORD_OTHER ? look_up_stem(word) : found;
}

bool span_ends_as_question(span text)
{
    char ending[LONGEST_CHARACTER + 1] = "";
    const size_t size = MIN(text.size, LONGEST_CHARACTER);
    if (size > 0)
        memcpy(ending, text.text + text.size - size, size);
    return text.size > 1 && language_is_question(ending);
}

static bool take_word_among(span *text, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (span_take(text, words[i]))
            return true;
    return false;
}

bool span_is_question(span text)
{
    static const char *const verbs[] = {"is ", "are ", "does ", "do ", "can ", "has ", "was "};
    static const char *const subjects[] = {"it ", "you ", "your ", "he ", "she ", "they "};
    return span_ends_as_question(text) || span_take(&text, "¿") || span_take(&text, "est-ce ") ||
           span_take(&text, "ist es ") ||
           (take_word_among(&text, verbs, COUNT_OF(verbs)) &&
            take_word_among(&text, subjects, COUNT_OF(subjects)));
}

bool span_is_number(span text)
{
    return text.size > 0 && span_count_among(text, "0123456789") == text.size;
}

bool span_runs_on(span text)
{
    const span after = span_from(text, span_count_until(text, "?"));
    return span_count_among(after, "?!.\"')] \t") < after.size || span_has(text, " Is it ") ||
           span_has(text, " Does it ");
}
