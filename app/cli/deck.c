/* hunch deck: list, import, export and remove. */
#include "base/memory.h"
#include "base/text.h"
#include "cli/seat.h"
#include "cli/system.h"
#include "store/built_in.h"
#include "store/decks.h"
#include "store/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const size_t LARGEST_TABLE = (size_t)2047 << 20;

static void show_decks(const json_t *decks)
{
    size_t index, width = strlen("deck");
    const json_t *entry;
    json_array_foreach (decks, index, entry)
        width = MAX(width, text_width(field_text(entry, "name")));
    say(BOLD "%-*s  %7s  %9s  %7s" PLAIN "\n", (int)width, "deck", "things", "questions",
        "lessons");
    json_array_foreach (decks, index, entry) {
        say_padded(field_text(entry, "name"), width);
        say("  %7d  %9d  %7d%s\n", (int)field_number(entry, "things"),
            (int)field_number(entry, "questions"), (int)field_number(entry, "lessons"),
            field_flag(entry, "built_in") ? DIM "  built in" PLAIN : "");
    }
}

static hunch_status list(game_host *host, const call *given, hunch_error *error)
{
    json_t *decks;
    TRY(store_describe_decks(&decks, host->db, error));
    if (call_flag(given, "json"))
        print_json(json_pack("{s:O}", "decks", decks));
    else
        show_decks(decks);
    json_decref(decks);
    return HUNCH_OK;
}

static hunch_status read_table(hunch_deck **out, const call *given, hunch_error *error)
{
    static const hunch_blank blanks[] = {HUNCH_BLANK_NO, HUNCH_BLANK_UNKNOWN, HUNCH_BLANK_AUTO};
    const char *path = given->operands[0];
    buffer file = {0};
    hunch_status status = file_read(&file, path, LARGEST_TABLE, error);
    if (status == HUNCH_OK) {
        status = hunch_deck_read_csv(out, file.bytes, file.size,
                                     blanks[call_choice(given, "blank", 2)], error);
        status = ERROR_AT(status, error, "%s", path);
    }
    buffer_free(&file);
    return status;
}

static void add_file_stem(buffer *out, const char *path)
{
    const char *slash = strrchr(path, '/'), *stem = slash ? slash + 1 : path;
    const char *dot = strrchr(stem, '.');
    buffer_add(out, stem, dot && dot != stem ? (size_t)(dot - stem) : strlen(stem));
}

static hunch_status keep_deck(store *db, const hunch_deck *deck, const char *name, bool replace,
                              hunch_error *error)
{
    hunch_status status = store_put_deck(db, name, deck, replace, error);
    if (status == HUNCH_CONFLICT)
        return FAIL(error, status,
                    "there is a deck named \"%s\" already; add --replace to update it and keep its "
                    "lessons, or choose another --name",
                    name);
    TRY(status == HUNCH_INVALID ? ERROR_AT(status, error, "choose another --name") : status);
    const char *quote = name[strcspn(name, " '&;()<>|*?!#")] ? "\"" : "";
    notice("Imported %zu thing%s and %zu question%s. To play: hunch play --deck %s%s%s\n",
           deck->thing_count, text_plural(deck->thing_count), deck->question_count,
           text_plural(deck->question_count), quote, name, quote);
    return HUNCH_OK;
}

static hunch_status import(game_host *host, const call *given, hunch_error *error)
{
    hunch_deck *deck;
    if (strcmp(given->operands[0], "-") == 0 && !call_flag(given, "name"))
        return FAIL(error, HUNCH_INVALID, "a deck from standard input needs --name NAME");
    TRY(read_table(&deck, given, error));
    buffer stem = {0};
    add_file_stem(&stem, given->operands[0]);
    hunch_status status = keep_deck(host->db, deck, call_text(given, "name", buffer_text(&stem)),
                                    call_flag(given, "replace"), error);
    buffer_free(&stem);
    hunch_deck_free(deck);
    return status;
}

static hunch_status export(game_host *host, const call *given, hunch_error *error)
{
    hunch_deck *deck;
    char *table = NULL;
    size_t size;
    TRY(store_load_deck(&deck, host->db, given->operands[0], KNOWLEDGE_POOLED, error));
    hunch_status status = hunch_deck_write_csv(&table, &size, deck, error);
    if (status == HUNCH_OK)
        fwrite(table, 1, size, stdout);
    free(table);
    hunch_deck_free(deck);
    return status;
}

static hunch_status confirm_removal(bool *agreed, store *db, const char *name, hunch_error *error)
{
    json_t *decks;
    size_t index;
    const json_t *entry;
    TRY(store_list_decks(&decks, db, error));
    json_array_foreach (decks, index, entry) {
        if (!field_is(entry, "name", name))
            continue;
        size_t lessons = (size_t)field_number(entry, "lessons");
        buffer question = {0};
        buffer_format(&question, "Remove %s and its %zu lesson%s for good?", name, lessons,
                      text_plural(lessons));
        terminal_start();
        *agreed = ask_to_confirm(buffer_text(&question), false);
        buffer_free(&question);
    }
    json_decref(decks);
    return HUNCH_OK;
}

static hunch_status remove_deck(game_host *host, const call *given, hunch_error *error)
{
    const char *name = given->operands[0];
    bool agreed = true;
    if (terminal_is_interactive() && !call_flag(given, "yes"))
        TRY(confirm_removal(&agreed, host->db, name, error));
    if (!agreed) {
        notice("Kept %s.\n", name);
        return HUNCH_OK;
    }
    TRY(store_remove_deck(host->db, name, error));
    notice(built_in_exists(name)
               ? "%s is built in, so it starts again as it came, with no lessons.\n"
               : "Removed %s.\n",
           name);
    return HUNCH_OK;
}

const command DECK_LIST_COMMAND = {
    .name = "deck list",
    .summary = "show the decks there are to play",
    .details = "Shows each deck with its things, questions and lessons.",
    .options = {{"json", NULL, "print JSON"}},
    .examples = "hunch deck list",
    .run_hosted = list,
};

const command DECK_IMPORT_COMMAND = {
    .name = "deck import",
    .summary = "make a deck from a CSV table",
    .details = "Makes a deck from a CSV table with a row per thing and a column per question:\n"
               "\n"
               "  name,Can it fly?,Is it a pet?\n"
               "  owl,yes,probably not\n"
               "  cat,no,yes\n"
               "\n"
               "A cell is yes, no, probably, maybe, probably not, 80%, 2 of 3, or ? for unknown.\n"
               "If anything in the table is wrong, nothing is imported. - reads standard input.",
    .operands = "FILE",
    .options =
        {
            {"name", "NAME", "the deck's name (the file's)"},
            {"replace", NULL, "update a deck of that name, and keep its lessons"},
            {"blank", "no|unknown", "what an empty cell means (no, in a column of yeses)"},
        },
    .examples = "hunch deck import pets.csv\n"
                "hunch deck import pets-2.csv --name pets --replace",
    .run_hosted = import,
};

const command DECK_EXPORT_COMMAND = {
    .name = "deck export",
    .summary = "print a deck as a CSV table",
    .details = "Prints a deck, lessons included, as a table that 'deck import' reads.",
    .operands = "NAME",
    .options = {{"format", "csv", "the form to print (csv)"}},
    .examples = "hunch deck export things > things.csv",
    .run_hosted = export,
};

const command DECK_REMOVE_COMMAND = {
    .name = "deck remove",
    .summary = "remove a deck and what it has learned",
    .details = "Removes a deck and its lessons. A built-in deck starts again as it came.",
    .operands = "NAME",
    .options = {{"yes", NULL, "do not ask first, even on a terminal"}},
    .examples = "hunch deck remove pets",
    .run_hosted = remove_deck,
};
