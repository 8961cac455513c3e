/* translate-deck OUT LANGUAGE NAME=THINK_OF... -- SOURCE.txt... -- TRANSLATION.txt...
 * Checks a deck's translation against its English source, and writes it to OUT in the form of
 * deck/translation.h. It reports every line that is faulty or stale, and writes what is missing to
 * OUT.missing as lines to translate. The names are those of the deck and its topics. */
#include "base/text.h"
#include "deck/names.h"
#include "deck/phrasebook.h"
#include "deck/translation.h"
#include "files.h"
#include "source.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* What the English has, for one of the files decks.txt, questions.txt, and all the others. */
typedef struct section {
    char kind;
    const char *file;
    map places;   /* of its keys' English texts, in `english` */
    map done;     /* the keys that have had their line */
    buffer lines; /* for OUT */
} section;

enum { DECKS, QUESTIONS, THINGS, SECTIONS };

typedef struct job {
    source from;
    language spoken;
    hunch_deck *made; /* only to find what a deck would refuse */
    section sections[SECTIONS];
    buffer english; /* texts, each ended by a NUL */
    buffer phrasebook;
} job;

/* The key's English is what the caller appends next. */
static void expect(job *work, size_t part, const char *key)
{
    buffer_add(&work->english, "", 1);
    work->english.failed |= !map_set(&work->sections[part].places, key, work->english.size);
}

static void list_english(job *work, char **decks, size_t deck_count)
{
    const hunch_deck *deck = work->from.deck;
    for (size_t i = 0; i < deck_count; i++) {
        const char *name = strsep(&decks[i], "=");
        expect(work, DECKS, name);
        buffer_format(&work->english, "%s | %s", name, decks[i] ? decks[i] : "");
    }
    for (size_t i = 0; i < deck->question_count; i++) {
        expect(work, QUESTIONS, deck->questions[i].key);
        buffer_add_text(&work->english, deck->questions[i].text);
    }
    for (size_t i = 0; i < deck->thing_count; i++) {
        const deck_thing *thing = &deck->things[i];
        expect(work, THINGS, thing->key);
        thing_add_phrase(&work->english, thing, deck->language);
        if (*thing->description)
            buffer_format(&work->english, " | %s", thing->description);
    }
}

/* Sizes and what is fair hold in any language. Only the yardsticks are English words. */
static void copy_sizes(job *work)
{
    const char *cursor = buffer_text(&work->from.phrasebook), *line = cursor;
    for (phrasebook_entry read; phrasebook_next(&read, &cursor); line = cursor) {
        if (read.form == ENTRY_USUAL_SIZE || read.form == ENTRY_FAIR)
            buffer_add(&work->phrasebook, line, (size_t)(cursor - line));
        size_t things = 0;
        for (excerpt item; read.form == ENTRY_SIZES && phrasebook_next_item(&item, &read.list);) {
            if (*item.start == '+')
                continue;
            buffer_add(&work->phrasebook, things ? ";" : line, things ? 1 : strcspn(line, "|") + 1);
            buffer_add(&work->phrasebook, item.start, item.size);
            things++;
        }
        buffer_add(&work->phrasebook, "\n", things > 0);
    }
}

static hunch_status check_words(job *work, size_t part, const char *key, const char *words,
                                const char *english, hunch_error *error)
{
    const char *bar = strchr(words, '|');
    if (!bar != !strchr(english, '|') || (bar && !bar[1]))
        return FAIL(error, HUNCH_INVALID, "the line needs the same fields as \"%s\"", english);
    if (part == QUESTIONS)
        return deck_add_question(work->made, key, words, error);
    if (part == THINGS)
        return deck_add_translated_thing(work->made, &work->spoken, &(deck_thing){.key = key},
                                         (excerpt){words, strlen(words)}, error);
    return text_check_tidy(words, "the title", error);
}

static hunch_status add_line(void *context, char *line, const char *path, size_t number,
                             hunch_error *error)
{
    (void)number;
    job *work = context;
    if (source_is_phrasebook(path))
        return source_add_phrases(&work->phrasebook, work->from.deck, line, error);
    size_t part = DECKS;
    while (part < THINGS && !text_ends_with(path, strlen(path), work->sections[part].file))
        part++;
    section *own = &work->sections[part];
    const char *key = text_trim(strsep(&line, "|")),
               *given = line ? text_trim(strsep(&line, "|")) : "";
    if (!line)
        return FAIL(error, HUNCH_INVALID, "a line is written as key | mark | words");
    const size_t place = map_get(&own->places, key);
    if (place == HUNCH_NONE || map_has(&own->done, key))
        return FAIL(error, HUNCH_INVALID, "\"%s\" is not in the deck, or has had its line", key);
    if (!map_set(&own->done, key, 0))
        return FAIL_MEMORY(error);
    const char *english = work->english.bytes + place, *words = text_trim(line);
    if (strcmp(given, english_mark_of(english).text) != 0)
        return FAIL(error, HUNCH_INVALID,
                    "this is stale; check it against \"%s\", and give it the mark %s", english,
                    english_mark_of(english).text);
    buffer_format(&own->lines, "%c%s|", own->kind, key);
    const hunch_deck *deck = work->from.deck;
    if (part != DECKS) {
        /* A new article or description leaves a thing what it was. */
        const char *meant =
            part == THINGS ? deck->things[deck_thing_by_key(deck, key)].name : english;
        buffer_format(&own->lines, "%s|", english_mark_of(meant).text);
    }
    buffer_format(&own->lines, "%s\n", words);
    return check_words(work, part, key, words, english, error);
}

static size_t list_missing(buffer *out, const job *work)
{
    size_t count = 0, place;
    const char *key;
    for (const section *own = work->sections; own < work->sections + SECTIONS; own++) {
        buffer_format(out, "# For %s\n", own->file);
        for (const struct map_entry *at = NULL; (at = map_next(&own->places, at, &key, &place));) {
            const char *english = work->english.bytes + place;
            if (!map_has(&own->done, key))
                buffer_format(out, "%s | %s | %s\n", key, english_mark_of(english).text, english);
            count += !map_has(&own->done, key);
        }
    }
    return count;
}

static hunch_status finish(job *work, const char *path, bool is_clean, hunch_error *error)
{
    buffer text = {0};
    const size_t missing = list_missing(&text, work);
    bool failed = work->phrasebook.failed;
    if (missing == 0) {
        buffer_resize(&text, 0);
        for (const section *own = work->sections; own < work->sections + SECTIONS; own++) {
            buffer_add_text(&text, buffer_text(&own->lines));
            failed |= own->lines.failed;
        }
        buffer_format(&text, "%c\n%s", TRANSLATED_PHRASEBOOK, buffer_text(&work->phrasebook));
    }
    hunch_status status = failed || text.failed ? FAIL_MEMORY(error) : HUNCH_OK;
    if (status == HUNCH_OK && (missing > 0 || is_clean))
        status = write_file(path, missing ? ".missing" : "", text.bytes, text.size, error);
    buffer_free(&text);
    if (status == HUNCH_OK && missing > 0)
        return FAIL(error, HUNCH_INVALID, "%zu lines are missing, which %s.missing has in English",
                    missing, path);
    return status;
}

static void free_job(job *work)
{
    for (section *own = work->sections; own < work->sections + SECTIONS; own++) {
        map_free(&own->places);
        map_free(&own->done);
        buffer_free(&own->lines);
    }
    buffer_free(&work->english);
    buffer_free(&work->phrasebook);
    hunch_deck_free(work->made);
    language_close(&work->spoken);
    source_free(&work->from);
}

static size_t count_until_dashes(char **arguments)
{
    size_t count = 0;
    while (arguments[count] && strcmp(arguments[count], "--") != 0)
        count++;
    return count;
}

static hunch_status run(bool *is_clean, job *work, char **arguments, hunch_error *error)
{
    enum { OUT = 1, LANGUAGE, FIRST_DECK };
    TRY(language_open(&work->spoken, arguments[LANGUAGE], error));
    TRY(hunch_deck_new(&work->from.deck, error));
    TRY(hunch_deck_new(&work->made, error));
    char **decks = arguments + FIRST_DECK;
    const size_t deck_count = count_until_dashes(decks);
    char **sources = decks + deck_count + (decks[deck_count] != NULL);
    const size_t source_count = count_until_dashes(sources);
    *is_clean = source_read(&work->from, sources, source_count);
    list_english(work, decks, deck_count);
    if (work->english.failed)
        return FAIL_MEMORY(error);
    copy_sizes(work);
    for (char **path = sources + source_count; *path && *++path;)
        *is_clean &= read_lines(*path, add_line, work);
    return finish(work, arguments[OUT], *is_clean, error);
}

int main(int count, char **arguments)
{
    if (count < 4) {
        fputs("usage: translate-deck OUT LANGUAGE NAME=THINK_OF... -- SOURCE.txt... -- "
              "TRANSLATION.txt...\n",
              stderr);
        return 2;
    }
    job work = {.sections = {{TRANSLATED_DECK, "decks.txt"},
                             {TRANSLATED_QUESTION, "questions.txt"},
                             {TRANSLATED_THING, "the things"}}};
    hunch_error error;
    bool is_clean = false;
    const hunch_status status = run(&is_clean, &work, arguments, &error);
    if (status != HUNCH_OK)
        fprintf(stderr, "%s: %s\n", arguments[2], error.message);
    free_job(&work);
    return status == HUNCH_OK && is_clean ? 0 : 1;
}
