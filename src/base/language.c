#include "base/language.h"

#include "base/english.h"
#include "base/json_read.h"
#include "base/language_files.h"
#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static const char WITHOUT_A_FILE[] =
    "{\"or\": \"/\", \"headings\": {\"question\": \"{}?\", \"noun\": \"{}?\", \"plural\": \"{}?\","
    "\"decimal\": \".\", \"keeps_capitals\": true, \"category\": \"{heading}: {value}?\","
    "\"asked_category\": \"{heading}: {value}?\", \"count\": \"{heading} > {value}?\","
    "\"measure\": \"{heading} > {value}?\", \"asked_number\": \"{heading} > {value}?\"}}";

#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define LETTERS "abcdefghijklmnopqrstuvwxyz" CAPITALS

hunch_status language_check_tag(const char *tag, hunch_error *error)
{
    const size_t first = strspn(tag, LETTERS), size = strspn(tag, LETTERS "0123456789-");
    if (first < 2 || first > 3 || tag[size] || size >= LANGUAGE_TAG_SIZE ||
        (tag[first] && tag[first] != '-') || tag[size - 1] == '-' || strstr(tag, "--"))
        return FAIL(error, HUNCH_INVALID,
                    "\"%.40s\" is not a language's code; use one such as en, es, fr, de or pt-BR",
                    tag);
    return HUNCH_OK;
}

bool language_is(const char *tag, const char *code)
{
    const char *rest = text_after(tag, code);
    return rest && (!*rest || *rest == '-');
}

bool language_is_english(const char *tag)
{
    return language_is(tag, "en");
}

hunch_status language_open(language *out, const char *tag, hunch_error *error)
{
    TRY(language_check_tag(tag, error));
    excerpt file = language_file(tag, PART_GRAMMAR);
    if (file.size == 0)
        file = (excerpt){WITHOUT_A_FILE, strlen(WITHOUT_A_FILE)};
    *out = (language){.is_english = language_is_english(tag)};
    return json_read(&out->file, file.start, file.size, error);
}

void language_close(language *spoken)
{
    json_decref(spoken->file);
    spoken->file = NULL;
}

static const char *text_in(const json_t *object, const char *name)
{
    const char *text = json_string_value(json_object_get(object, name));
    return text ? text : "";
}

static json_t *headings_of(const language *spoken)
{
    return json_object_get(spoken->file, "headings");
}

bool language_keeps_capitals(const language *spoken)
{
    return json_is_true(json_object_get(headings_of(spoken), "keeps_capitals"));
}

const char *language_or(const language *spoken)
{
    return text_in(spoken->file, "or");
}

/* The size of the text without its question mark, if it has one. */
static size_t before_question_mark(const char *text)
{
    static const char *const marks[] = {"?", "？", "؟", "\u037E"};
    const size_t size = strlen(text);
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (text_ends_with(text, size, marks[i]))
            return size - strlen(marks[i]);
    return size;
}

bool language_is_question(const char *text)
{
    return text[before_question_mark(text)] != '\0';
}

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
    const bool needs_none =
        !*phrase || english_skip_article(phrase) != phrase || strchr("0123456789", *phrase) ||
        looks_plural(last, strlen(last)) ||
        lists(text_in(headings_of(spoken), "uncounted"), last, strlen(last), false) ||
        lists(text_in(headings_of(spoken), "uncounted_endings"), last, strlen(last), true);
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
        if (lists(text_in(kind, "words"), folded, strlen(folded), false) ||
            (!strchr(folded, ' ') && lists(text_in(kind, "endings"), folded, strlen(folded), true)))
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
        if (lists(text_in(headings, "links"), word, strcspn(word, " "), false))
            return false;
    return kind ? !is_for_adjectives(kind)
                : !space && *last >= 'a' && *last <= 'z' &&
                      !lists(text_in(headings, "adjective_endings"), last, strlen(last), true);
}

static void fill(buffer *out, const language *spoken, const char *template, const char *heading,
                 const char *value)
{
    buffer filled = {0};
    for (const char *rest; *template; template = rest) {
        if ((rest = text_after(template, " {}")) || (rest = text_after(template, " {a}")) ||
            (rest = text_after(template, " {is}"))) {
            buffer_add(&filled, " ", *heading != '\0');
            if (template[2] == 'a' || (template[2] == 'i' && is_noun(headings_of(spoken), heading)))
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
    for (const char *at = heading; *at; at++) {
        if (is_identifier && at > heading && at[-1] >= 'a' && at[-1] <= 'z' && *at >= 'A' &&
            *at <= 'Z')
            buffer_add_char(&spaced, ' ');
        buffer_add(&spaced, *at == '_' ? " " : at, 1);
    }
    const char *words = buffer_text(&spaced);
    bool is_title = true;
    for (const char *space = strchr(words, ' '); space; space = strchr(space + 1, ' '))
        is_title = is_title && !(space[1] >= 'a' && space[1] <= 'z');
    const bool is_acronym = text_has_lower_case(words) && strspn(words, CAPITALS) > 1;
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
    if (!folded[size] || !lists(text_in(headings, "auxiliaries"), folded, size, false))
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
        return text_in(headings, "question");
    json_object_foreach (json_object_get(headings, "openings"), opening, entry) {
        const char *rest = text_after(*words, opening);
        if (rest && (!*rest || *rest == ' ')) {
            *words = rest + (*rest == ' ');
            return json_string_value(entry);
        }
    }
    return lists(text_in(headings, "sentences"), folded, strcspn(folded, " "), false)
               ? text_in(headings, "question")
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
        return text_in(headings, "question");
    const char *space = strrchr(folded, ' ');
    const json_t *kind = kind_of(headings, folded);
    if (!kind && space && json_object_get(headings, "links") && is_noun(headings, folded))
        kind = kind_of(headings, space + 1);
    return kind ? text_in(kind, "ask")
                : text_in(headings, looks_plural(folded, strlen(folded)) ? "plural" : "noun");
}

heading_form language_form_of(const language *spoken, const char *folded)
{
    const char *rest = folded;
    if (find_opening(&rest, folded, headings_of(spoken)))
        return FORM_SENTENCE;
    return is_for_adjectives(kind_of(headings_of(spoken), folded)) ? FORM_ADJECTIVE : FORM_OTHER;
}

static void add_question(buffer *out, const language *spoken, const char *words, bool is_sentence)
{
    char *folded = text_fold(words);
    if (folded) {
        const char *template = find_template(&words, folded, headings_of(spoken), is_sentence);
        fill(out, spoken, template, words, "");
    }
    out->failed |= !folded;
    free(folded);
}

void language_add_sentence(buffer *out, const language *spoken, const char *words)
{
    fill(out, spoken, text_in(headings_of(spoken), "question"), words, "");
}

void language_add_question(buffer *out, const language *spoken, const char *heading)
{
    if (language_is_question(heading)) {
        buffer_add_text(out, heading);
        return;
    }
    buffer words = {0};
    add_words(&words, spoken, heading);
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

/* "lives in" and "which sport do you play" cannot follow "Is its". */
static bool is_clause(const language *spoken, const char *words)
{
    const char *space = strrchr(words, ' ');
    return space &&
           (language_form_of(spoken, words) == FORM_SENTENCE ||
            lists(text_in(headings_of(spoken), "links"), space + 1, strlen(space + 1), false));
}

/* Uses the template `asked` if the heading is a question, and else `plural` or `bare`. */
static void add_about(buffer *out, const language *spoken, const char *heading, const char *value,
                      const char *const templates[3])
{
    enum { ASKED, PLURAL, BARE };
    buffer words = {0};
    size_t form = ASKED;
    if (language_is_question(heading) || strchr(heading, '?')) {
        buffer_add(&words, heading, MIN(before_question_mark(heading), strcspn(heading, "?")));
    } else {
        add_words(&words, spoken, heading);
        if (!is_clause(spoken, buffer_text(&words)))
            form = looks_plural(buffer_text(&words), strcspn(buffer_text(&words), " ")) ? PLURAL
                                                                                        : BARE;
    }
    const char *template = text_in(headings_of(spoken), templates[form]),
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

void language_add_threshold(buffer *out, const language *spoken, const char *heading,
                            const char *number, const char *unit)
{
    buffer value = {0};
    for (; *number; number++)
        buffer_add(&value, *number == '.' ? text_in(headings_of(spoken), "decimal") : number, 1);
    buffer_format(&value, "%s%s", *unit ? " " : "", unit);
    add_about(out, spoken, heading, buffer_text(&value),
              (const char *const[]){"asked_number", *unit ? "asked_number" : "count", "measure"});
    out->failed |= value.failed;
    buffer_free(&value);
}
