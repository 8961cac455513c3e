#include "base/headings.h"

#include "base/english.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/units.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Whether the list has the word, or with `as_ending` the end of it. */
static bool lists(const char *list, const char *word, size_t size, bool as_ending)
{
    enum { SHORTEST_STEM = 2 };
    for (; *list; list += strspn(list, " ")) {
        const size_t length = strcspn(list, " ");
        if ((as_ending ? size >= length + SHORTEST_STEM : size == length) &&
            memcmp(word + size - length, list, length) == 0)
            return true;
        list += length;
    }
    return false;
}

static bool looks_plural(const char *word, size_t size)
{
    return text_ends_with(word, size, "s") && !text_ends_with(word, size, "ss") &&
           !text_ends_with(word, size, "us");
}

static void add_with_article(buffer *out, const language *spoken, const char *phrase)
{
    const char *space = strrchr(phrase, ' '), *last = space ? space + 1 : phrase;
    const bool needs_none = !*phrase || english_skip_article(phrase) != phrase ||
                            strchr("0123456789", *phrase) || looks_plural(last, strlen(last)) ||
                            lists(language_text_in(language_headings(spoken), "uncounted"), last,
                                  strlen(last), false) ||
                            lists(language_text_in(language_headings(spoken), "uncounted_endings"),
                                  last, strlen(last), true);
    if (!needs_none)
        buffer_format(out, "%s ", english_a_or_an(phrase));
    buffer_add_text(out, phrase);
}

/* The first of the language's kinds that has the folded words, or NULL. */
static const json_t *kind_of(const json_t *headings, const char *folded)
{
    size_t index;
    const json_t *kind;
    json_array_foreach (json_object_get(headings, "kinds"), index, kind)
        if (lists(language_text_in(kind, "words"), folded, strlen(folded), false) ||
            (!strchr(folded, ' ') &&
             lists(language_text_in(kind, "endings"), folded, strlen(folded), true)))
            return kind;
    return NULL;
}

static bool is_for_adjectives(const json_t *kind)
{
    return json_is_true(json_object_get(kind, "adjectives"));
}

/* What follows "is". Adjectives are the fewer and the easier to know, so an unknown word is taken
 * for a noun. A longer phrase must end in a known one. */
static bool is_noun(const json_t *headings, const char *phrase)
{
    const char *space = strrchr(phrase, ' '), *last = space ? space + 1 : phrase;
    const json_t *kind = kind_of(headings, last);
    for (const char *word = phrase; word <= last; word += strcspn(word, " ") + 1)
        if (lists(language_text_in(headings, "links"), word, strcspn(word, " "), false))
            return false;
    return kind ? !is_for_adjectives(kind)
                : !space && *last >= 'a' && *last <= 'z' &&
                      !lists(language_text_in(headings, "adjective_endings"), last, strlen(last),
                             true);
}

static void fill(buffer *out, const language *spoken, const char *template, const char *heading,
                 const char *value)
{
    buffer filled = {0};
    for (const char *rest; *template; template = rest) {
        if ((rest = text_after(template, " {}")) || (rest = text_after(template, " {a}")) ||
            (rest = text_after(template, " {is}"))) {
            buffer_add(&filled, " ", *heading != '\0');
            if (template[2] == 'a' ||
                (template[2] == 'i' && is_noun(language_headings(spoken), heading)))
                add_with_article(&filled, spoken, heading);
            else
                buffer_add_text(&filled, heading);
        } else if ((rest = text_after(template, "{}")) ||
                   (rest = text_after(template, "{heading}"))) {
            buffer_add_text(&filled, heading);
        } else if ((rest = text_after(template, "{value}"))) {
            buffer_add_text(&filled, value);
        } else {
            buffer_add_char(&filled, *template);
            rest = template + 1;
        }
    }
    const char *after_opening = text_after(buffer_text(&filled), "¿");
    buffer_add_text(out, after_opening ? "¿" : "");
    text_add_capitalised(out, after_opening ? after_opening : buffer_text(&filled));
    out->failed |= filled.failed;
    buffer_free(&filled);
}

/* "Hair_Colour" and "hairColour" as "hair colour". Capitals stay where they may be a name's. */
static void add_words(buffer *out, const language *spoken, const char *heading)
{
    buffer spaced = {0};
    const bool is_identifier = !strchr(heading, ' ');
    const bool is_dashed =
        text_after(heading, "is-") || text_after(heading, "has-") || text_after(heading, "can-");
    for (const char *at = heading; *at; at++) {
        /* Not in "pH". */
        if (is_identifier && at > heading + 1 && at[-1] >= 'a' && at[-1] <= 'z' && *at >= 'A' &&
            *at <= 'Z')
            buffer_add_char(&spaced, ' ');
        buffer_add(&spaced, *at == '_' || (*at == '-' && is_dashed) ? " " : at, 1);
    }
    const char *words = buffer_text(&spaced);
    bool is_title = true;
    for (const char *space = strchr(words, ' '); space; space = strchr(space + 1, ' '))
        is_title = is_title && !(space[1] >= 'a' && space[1] <= 'z');
    const bool is_acronym =
        text_has_lower_case(words) && strspn(words, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") > 1;
    const bool starts_small = *heading >= 'a' && *heading <= 'z';
    if (language_keeps_capitals(spoken))
        buffer_add_text(out, words);
    else
        text_add_lowered(out, words,
                         is_identifier || (is_title && !starts_small) ? SIZE_MAX : !is_acronym);
    out->failed |= spaced.failed;
    buffer_free(&spaced);
}

/* "Is your character a sailor" is whole as it stands, where "is a sailor" needs its "it". */
static bool has_own_subject(const json_t *headings, const char *folded)
{
    const size_t size = strcspn(folded, " ");
    size_t index;
    const json_t *subject;
    if (!folded[size] || !lists(language_text_in(headings, "auxiliaries"), folded, size, false))
        return false;
    json_array_foreach (json_object_get(headings, "subjects"), index, subject) {
        const char *rest = text_after(folded + size + 1, json_string_value(subject));
        if (rest && (*rest == ' ' || *rest == '\''))
            return true;
    }
    return false;
}

/* The template for words that open as a sentence does, and in `words` the part that it takes. */
static const char *find_opening(const char **words, const char *folded, const json_t *headings)
{
    const char *opening;
    json_t *entry;
    if (has_own_subject(headings, folded))
        return language_text_in(headings, "question");
    json_object_foreach (json_object_get(headings, "openings"), opening, entry) {
        const char *rest = text_after(*words, opening);
        if (rest && (!*rest || *rest == ' ')) {
            *words = rest + (*rest == ' ');
            return json_string_value(entry);
        }
    }
    return lists(language_text_in(headings, "sentences"), folded, strcspn(folded, " "), false)
               ? language_text_in(headings, "question")
               : NULL;
}

static bool is_adjective(const json_t *headings, const char *word, size_t size)
{
    char copy[32];
    snprintf(copy, sizeof copy, "%.*s", (int)size, word);
    return is_for_adjectives(kind_of(headings, copy));
}

/* For several words that name no part of a thing, or NULL. Only a language with links has these. */
static const char *phrase_template(const char *folded, const json_t *headings)
{
    const char *links = language_text_in(headings, "links"), *last = strrchr(folded, ' ');
    if (!*links || !last)
        return NULL;
    const size_t size = strcspn(folded, " ");
    const char *second = folded + size + 1;
    /* "very shy" and "very good at hiding", but not "very long neck". */
    if (lists(language_text_in(headings, "intensifiers"), folded, size, false))
        return second == last + 1 ? language_text_in(headings, "adjective")
                                  : phrase_template(second, headings);
    const bool describes =
        is_adjective(headings, folded, size) || text_ends_with(folded, size, "ed");
    const bool ends_in_adjective = is_adjective(headings, last + 1, strlen(last + 1));
    /* "toxic to cats" and "served hot", but not "striped tail". */
    if (describes && (ends_in_adjective || lists(links, second, strcspn(second, " "), false)))
        return language_text_in(headings, "adjective");
    /* "hair black", and "conducts heat", whose first word may be a verb. */
    return ends_in_adjective || (looks_plural(folded, size) &&
                                 !lists(links, second, strcspn(second, " "), false))
               ? language_text_in(headings, "question")
               : NULL;
}

static const char *find_template(const char **words, const char *folded, const json_t *headings,
                                 bool is_sentence)
{
    enum { SENTENCE_WORDS = 5 };
    const char *template = find_opening(words, folded, headings);
    if (template)
        return template;
    if (is_sentence || text_count_words(folded) >= SENTENCE_WORDS)
        return language_text_in(headings, "question");
    const char *space = strrchr(folded, ' ');
    const json_t *kind = kind_of(headings, folded);
    if (!kind && space && json_object_get(headings, "links") && is_noun(headings, folded))
        kind = kind_of(headings, space + 1);
    if (!kind && (template = phrase_template(folded, headings)))
        return template;
    return kind ? language_text_in(kind, "ask")
                : language_text_in(headings,
                                   looks_plural(folded, strlen(folded)) ? "plural" : "noun");
}

heading_form language_form_of(const language *spoken, const char *folded)
{
    const char *rest = folded;
    if (find_opening(&rest, folded, language_headings(spoken)))
        return FORM_SENTENCE;
    return is_for_adjectives(kind_of(language_headings(spoken), folded)) ? FORM_ADJECTIVE
                                                                         : FORM_OTHER;
}

static void add_question(buffer *out, const language *spoken, const char *words, bool is_sentence)
{
    char *folded = text_fold(words);
    if (folded) {
        const char *template =
            find_template(&words, folded, language_headings(spoken), is_sentence);
        fill(out, spoken, template, words, "");
    }
    out->failed |= !folded;
    free(folded);
}

/* "glasses (y/n)" tells how to fill in the column, which a player need not hear. */
static void drop_instruction(buffer *words)
{
    static const char *const instructions[] = {
        " (y/n)",        " (yes/no)", " (1/0)",     " (0/1)",     " (t/f)",
        " (true/false)", " (sí/no)",  " (oui/non)", " (ja/nein)", " y/n"};
    for (size_t i = 0; i < COUNT_OF(instructions); i++) {
        const size_t size = strlen(instructions[i]);
        if (words->size > size && text_same(words->bytes + words->size - size, instructions[i]))
            buffer_resize(words, words->size - size);
    }
}

void language_add_sentence(buffer *out, const language *spoken, const char *words)
{
    fill(out, spoken, language_text_in(language_headings(spoken), "question"), words, "");
}

void language_add_question(buffer *out, const language *spoken, const char *heading)
{
    if (language_is_question(heading)) {
        buffer_add_text(out, heading);
        return;
    }
    buffer words = {0};
    add_words(&words, spoken, heading);
    drop_instruction(&words);
    add_question(out, spoken, buffer_text(&words), false);
    out->failed |= words.failed;
    buffer_free(&words);
}

bool language_is_heading(const char *typed)
{
    return text_count_words(typed) < 3 && !language_is_question(typed);
}

hunch_status language_add_typed(buffer *out, const char *tag, const char *typed, hunch_error *error)
{
    char *tidied;
    language spoken = {0};
    TRY(text_tidy(&tidied, typed, "the question", error));
    const hunch_status status = language_open(&spoken, tag, error);
    if (status == HUNCH_OK && (language_is_heading(tidied) || language_is_question(tidied)))
        language_add_question(out, &spoken, tidied);
    else if (status == HUNCH_OK)
        add_question(out, &spoken, tidied, true);
    language_close(&spoken);
    free(tidied);
    TRY(status);
    return out->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

/* "active", "lives in" and "which sport do you play" cannot follow "Is its". */
static bool is_clause(const language *spoken, const char *words)
{
    const char *space = strrchr(words, ' ');
    if (!space)
        return language_form_of(spoken, words) == FORM_ADJECTIVE;
    return (language_form_of(spoken, words) == FORM_SENTENCE ||
            lists(language_text_in(language_headings(spoken), "links"), space + 1,
                  strlen(space + 1), false));
}

/* Uses the template `asked` if the heading is a question, and else `plural` or `bare`. */
static void add_about(buffer *out, const language *spoken, const char *heading, const char *value,
                      const char *const templates[3])
{
    enum { ASKED, PLURAL, BARE };
    buffer words = {0};
    size_t form = ASKED;
    if (language_is_question(heading) || strchr(heading, '?')) {
        buffer_add(&words, heading,
                   MIN(language_before_question_mark(heading), strcspn(heading, "?")));
    } else {
        add_words(&words, spoken, heading);
        if (!is_clause(spoken, buffer_text(&words)))
            form = looks_plural(buffer_text(&words), strcspn(buffer_text(&words), " ")) ? PLURAL
                                                                                        : BARE;
    }
    const char *template = language_text_in(language_headings(spoken), templates[form]),
               *bare = words.bytes ? text_trim(words.bytes) : "",
               *after_opening = text_after(template, "¿") ? text_after(bare, "¿") : NULL;
    fill(out, spoken, template, after_opening ? after_opening : bare, value);
    out->failed |= words.failed;
    buffer_free(&words);
}

void language_add_category(buffer *out, const language *spoken, const char *heading,
                           const char *value)
{
    add_about(out, spoken, heading, value,
              (const char *const[]){"asked_category", "asked_category", "category"});
}

/* "legs" in "number of legs", or NULL. */
static const char *what_is_counted(const json_t *headings, const char *words)
{
    size_t index;
    const json_t *opening;
    json_array_foreach (json_object_get(headings, "counting"), index, opening) {
        const char *rest = text_after(words, json_string_value(opening));
        if (rest && looks_plural(rest, strlen(rest)))
            return rest;
    }
    return NULL;
}

static void add_amount(buffer *out, const language *spoken, const char *number, excerpt unit)
{
    const bool is_in_front =
        spoken->is_english && *number != '-' && lists("$ £ € ¥", unit.start, unit.size, false);
    buffer_add(out, unit.start, is_in_front ? unit.size : 0);
    for (; *number; number++)
        buffer_add(out, *number == '.' ? (char[]){language_decimal_mark(spoken)} : number, 1);
    if (unit.size > 0 && !is_in_front)
        buffer_format(out, " %.*s", (int)unit.size, unit.start);
}

static bool is_year(const char *number)
{
    return strlen(number) == 4 && strspn(number, "0123456789") == 4 && *number <= '2';
}

void language_add_threshold(buffer *out, const language *spoken, const char *heading,
                            const char *number, const char *unit)
{
    const json_t *headings = language_headings(spoken);
    const measure asked = *unit ? (measure){{heading, strlen(heading)}, {unit, strlen(unit)}}
                                : unit_in_heading(heading);
    buffer name = {0}, words = {0}, value = {0};
    buffer_add(&name, asked.name.start, asked.name.size);
    add_words(&words, spoken, buffer_text(&name));
    add_amount(&value, spoken, number, asked.unit);
    const bool is_bare = asked.unit.size == 0 && !strchr(heading, '?');
    const char *counted = is_bare ? what_is_counted(headings, buffer_text(&words)) : NULL;
    const bool asks_for_any =
        strcmp(number, "0") == 0 && json_object_get(headings, "any") &&
        !lists(language_text_in(headings, "scales"), buffer_text(&words), words.size, false);
    const char *count = asks_for_any ? "any" : "count";
    if (counted)
        fill(out, spoken, language_text_in(headings, count), counted, buffer_text(&value));
    else if (is_bare && is_year(number) &&
             lists(language_text_in(headings, "events"), buffer_text(&words), words.size, false))
        fill(out, spoken, language_text_in(headings, "dated"), buffer_text(&words),
             buffer_text(&value));
    else
        add_about(out, spoken, buffer_text(&name), buffer_text(&value),
                  (const char *const[]){"asked_number", asked.unit.size ? "asked_number" : count,
                                        "measure"});
    out->failed |= name.failed || words.failed || value.failed;
    buffer_free(&name);
    buffer_free(&words);
    buffer_free(&value);
}
