#include "format/table_names.h"

#include "base/memory.h"
#include "base/text.h"
#include "format/heading_words.h"
#include "format/table_census.h"

#include <stdio.h>

static const char NAME[] = "|name|names|nombre|nom|naam|nome|nazwa|namn|navn|";

static const char USUAL[] = "|common|full|first|your|english|display|común|completo|commun|";

/* Beside "name", these say that it is not the usual one, or that it is not the thing's at all. */
static const char UNUSUAL[] = "|latin|latín|scientific|científico|scientifique|botanical|binomial|"
                              "local|native|japanese|chinese|korean|romaji|nickname|nick|alt|"
                              "alternate|alternative|other|former|real|last|surname|";
static const char SOMEONE_ELSES[] =
    "|owner|teacher|parent|mother|father|spouse|author|creator|artist|"
    "actor|director|capital|team|school|file|user|family|group|class|"
    "type|in|of|meaning|autor|auteur|dueño|";

static bool says_name(const char *words)
{
    return heading_has(words, NAME) && !heading_has(words, SOMEONE_ELSES);
}

/* Alone, each of these is a heading for other names. */
static const char OTHER_NAMES[] = "|latin|latín|binomial|romaji|nickname|";

/* So are these, but they are also subjects at school. In a few rows, marks may all differ. */
static const char LANGUAGES[] =
    "|japanese|chinese|korean|english|spanish|french|german|italian|"
    "portuguese|dutch|russian|inglés|español|anglais|français|englisch|deutsch|";

/* Whether the word says which of a thing's names it is, as "short" and "fr" do. */
static bool tells_which_name(const char *word, const table_field *names)
{
    enum { LANGUAGE_CODE = 2 };
    char list[LONGEST_HEADING_WORD + sizeof "||"];
    snprintf(list, sizeof list, "|%s|", word);
    return strlen(word) <= LANGUAGE_CODE || word_is_among(NAME, word) ||
           word_is_among(UNUSUAL, word) || word_is_among(USUAL, word) ||
           word_is_among(LANGUAGES, word) || heading_ends_in(names->words, list) ||
           word_is_among("|short|long|official|formal|original|birth|second|old|new|eng|jpn|"
                         "alternativo|oficial|officiel|autre|otro|",
                         word);
}

bool table_is_headed_as_other_names(table *read, const table_field *field)
{
    if (word_is_among(OTHER_NAMES, field->words))
        return true;
    if (word_is_among(LANGUAGES, field->words))
        return read->line_count >= FEW_THINGS;
    const table_field *names = table_field_for(read, ROLE_NAME);
    char word[LONGEST_HEADING_WORD + 1];
    for (const char *rest = field->words; heading_next_word(word, &rest);)
        if (!tells_which_name(word, names))
            return false;
    return heading_has(field->words, NAME);
}

/* How many different names the field would give. */
static size_t worth_of(table *read, const table_field *field)
{
    const census found = table_count(read, field);
    const bool has_words = 2 * MAX(found.answers, found.numbers) <= found.filled;
    const bool asks_another_thing =
        language_is_question(field->heading) && !heading_ends_in(field->words, NAME);
    return has_words && !asks_another_thing ? found.distinct : 0;
}

/* A repeat or two among the names must not hand the role to a column of notes. */
static bool is_enough(const table *read, size_t worth)
{
    return 10 * worth >= 8 * read->line_count;
}

static bool is_headed_as_things(table *read, const table_field *field)
{
    if (read->words[field->heading_word].hint != HINT_THINGS)
        return false;
    const census found = table_count(read, field);
    return found.distinct == read->line_count && found.answers + found.numbers == 0;
}

static bool is_headed_as_names(table *read, const table_field *field)
{
    const bool says_whose = text_after(field->words, "name of ");
    return (says_name(field->words) || says_whose) && !heading_has(field->words, UNUSUAL) &&
           is_enough(read, worth_of(read, field));
}

/* "Full name" or "What is your name?", but not "Name of your pet". */
static bool is_plainly_headed(const table_field *field)
{
    const char *words = field->words;
    if (heading_has(words, "|common|común|commun|") && !heading_has(words, "|most|más|plus|"))
        return true;
    for (char word[LONGEST_HEADING_WORD + 1]; heading_next_word(word, &words);)
        if (!word_is_among(NAME, word) && !word_is_among(USUAL, word) &&
            !word_is_among("|what|what's|is|enter|type|", word))
            return false;
    return true;
}

static bool is_code(const char *text)
{
    return strpbrk(text, "0123456789") && !strchr(text, ' ') && !text_has_lower_case(text);
}

static bool is_unlike_names(table *read, const table_field *field)
{
    enum { SENTENCE = 4 };
    return read->line_count >= FEW_THINGS &&
           (table_mean_words(read, field) >= SENTENCE ||
            table_count_where(read, field, is_code) == read->line_count);
}

/* As "T-104" and "T-231" are, but not the roads "M1" and "A20". */
static bool holds_serial_numbers(const table *read, const table_field *field)
{
    enum { SHORTEST = 4 };
    const char *first = table_text(read, 0, field);
    for (size_t line = 0; line < read->line_count; line++) {
        const char *text = table_text(read, line, field);
        if (!is_code(text) || *text != *first || strlen(text) < SHORTEST)
            return false;
    }
    return true;
}

static bool is_headed_as_titles(const table_field *field)
{
    return heading_ends_in(field->words,
                           "|title|book|song|film|movie|model|título|libro|canción|película|modelo|"
                           "titre|livre|chanson|modèle|titel|buch|lied|modell|");
}

/* Books, songs and chores have long names, and vitamins have codes, so it takes more than that. */
static bool is_surely_no_names(table *read, const table_field *field)
{
    enum { LONG_SENTENCE = 8 };
    return is_unlike_names(read, field) && !is_headed_as_titles(field) &&
           (heading_is_for_free_text(field->words) ||
            table_mean_words(read, field) >= LONG_SENTENCE || holds_serial_numbers(read, field));
}

static bool names_each_thing_briefly(table *read, const table_field *field)
{
    return worth_of(read, field) == read->line_count && !is_unlike_names(read, field);
}

/* "Statue of Liberty" has a second capital, unlike the motto "Always up early". */
static bool has_a_later_capital(const char *text)
{
    for (; (text = strchr(text, ' ')); text++)
        if (text[1] >= 'A' && text[1] <= 'Z')
            return true;
    return false;
}

static bool has_a_title_for_each(table *read, const table_field *field)
{
    return is_headed_as_titles(field) && worth_of(read, field) == read->line_count;
}

/* "Album title", but not a pupil's "favourite book" or a "job title". */
static bool has_its_own_title_for_each(table *read, const table_field *field)
{
    return !heading_has(field->words, "|favourite|favorite|fav|best|last|current|job|theme|"
                                      "favorito|favorita|préféré|préférée|") &&
           has_a_title_for_each(read, field);
}

static bool may_be_the_things(table *read, const table_field *field)
{
    return has_a_title_for_each(read, field) ||
           (names_each_thing_briefly(read, field) && !heading_is_for_free_text(field->words) &&
            (table_mean_words(read, field) <= 2 ||
             2 * table_count_where(read, field, has_a_later_capital) > read->line_count));
}

/* "Creature name" or a program's "beast_name", but not a team's "star player name", or the name of
 * a place or group that many things may belong to. */
static bool says_what_the_things_are(const table_field *field)
{
    if (strchr(field->heading, '_'))
        return !heading_has(field->words, "|country|city|town|state|region|county|continent|place|"
                                          "breed|brand|company|club|category|habitat|");
    return text_count_words(field->words) == 2 &&
           heading_has(field->words, "|animal|creature|character|species|person|player|hero|item|"
                                     "product|plant|object|monster|");
}

static bool is_abbreviation(const char *text)
{
    enum { LONGEST = 5 };
    return strlen(text) <= LONGEST && !text_has_lower_case(text);
}

/* Such as a country's code or capital. */
static bool only_describes(table *read, const table_field *field)
{
    return word_is_among("|capital|origin|", field->words) ||
           table_count_where(read, field, is_abbreviation) == read->line_count;
}

/* In "city, country name" the things are cities, whether or not an index comes before them. In "id,
 * call, creature name" they are creatures. */
static table_field *first_or_named(table *read, table_field *named)
{
    table_field *first = read->fields;
    while (first->plays != ROLE_UNDECIDED)
        first++;
    const bool names_things = first != read->fields && !is_headed_as_titles(first) &&
                              (says_what_the_things_are(named) || only_describes(read, first));
    return !is_plainly_headed(named) && !names_things && may_be_the_things(read, first) ? first
                                                                                        : named;
}

static table_field *first_that(table *read, bool (*suits)(table *read, const table_field *field))
{
    for (table_field *field = read->fields; field < read->fields + read->field_count; field++)
        if (field->plays == ROLE_UNDECIDED && suits(read, field))
            return field;
    return NULL;
}

static bool all_differ(table *read, const table_field *field)
{
    return table_count(read, field).distinct == read->line_count;
}

/* Where no column has words, numbers that seemed to count the rows are the things, as in a game of
 * guessing a number. */
static table_field *numbers_set_aside(table *read, table_field *otherwise)
{
    for (table_field *field = read->fields; field < read->fields + read->field_count; field++)
        if (field->reason && all_differ(read, field))
            return field;
    return otherwise;
}

/* The first with enough different words, or else one that a rule set aside, or that with the most.
 */
static table_field *wordiest(table *read)
{
    table_field *best = NULL, *aside = NULL;
    size_t most = 0;
    for (table_field *field = read->fields;
         field < read->fields + read->field_count && !is_enough(read, most); field++) {
        if (!aside && field->reason && worth_of(read, field) == read->line_count)
            aside = field;
        const size_t worth = field->plays == ROLE_UNDECIDED ? worth_of(read, field) : 0;
        if (field->plays == ROLE_UNDECIDED && (!best || worth > most)) {
            best = field;
            most = worth;
        }
    }
    if (aside && !is_enough(read, most))
        return aside;
    return best && most == 0 && !all_differ(read, best) ? numbers_set_aside(read, best) : best;
}

/* Genres repeat where titles do not. But a user who has said what to do about repeated or missing
 * names expects some. */
static table_field *titles_in_place_of(table *read, const table_field *names)
{
    const import_options *given = &read->work->options;
    if (all_differ(read, names) || is_headed_as_titles(names) || given->repeats ||
        option_is(given->nameless, "skip"))
        return NULL;
    return first_that(read, has_its_own_title_for_each);
}

static bool is_headed_as_explanations(const table_field *field)
{
    return heading_has(field->words, "|meaning|means|moral|lesson|explanation|translation|topic|"
                                     "significado|moraleja|sens|morale|bedeutung|");
}

table_field *table_find_names(table *read)
{
    table_field *names;
    if ((names = first_that(read, is_headed_as_things)))
        return names;
    if ((names = first_that(read, is_headed_as_names)))
        return first_or_named(read, names);
    names = wordiest(read);
    table_field *titles = names ? titles_in_place_of(read, names) : NULL;
    if (titles)
        return titles;
    table_field *better = names && is_surely_no_names(read, names)
                              ? first_that(read, names_each_thing_briefly)
                              : NULL;
    /* A saying is the thing, if the other column only explains it. */
    return better && !is_headed_as_explanations(better) ? better : names;
}

void table_mark_shared_names(table *read)
{
    const size_t first_mark = read->last_mark + 1;
    read->last_mark += read->line_count;
    for (const table_field *field = read->fields; field < read->fields + read->field_count;
         field++) {
        if (field->plays != ROLE_NAME && field->plays != ROLE_ALIASES)
            continue;
        for (size_t line = 0; line < read->line_count; line++) {
            table_word *word = &read->words[read->words[table_cell(read, line, field)].spelling];
            word->is_shared_name |= word->mark >= first_mark && word->mark != first_mark + line;
            word->mark = first_mark + line;
        }
    }
}
