/* hunch deck: list, export, rename and remove. */
#include "base/language_files.h"
#include "base/text.h"
#include "cli/results.h"
#include "cli/system.h"
#include "core/deck_list.h"
#include "core/decks.h"
#include "core/transfer.h"

#include <stdio.h>

#include <string.h>

static void show_decks(const json_t *listed)
{
    const json_t *decks = json_object_get(listed, "decks"), *entry;
    const size_t width = column_width("deck", decks, "name");
    size_t index;
    say(BOLD "%-*s  %7s  %9s  %7s" PLAIN "\n", (int)width, "deck", "things", "questions",
        "lessons");
    json_array_foreach (decks, index, entry) {
        say_padded(field_text(entry, "name"), width);
        const char *think_of = field_text(entry, "think_of");
        say("  %7d  %9d  %7d%s%s%s%s\n", (int)field_number(entry, "things"),
            (int)field_number(entry, "questions"), (int)field_number(entry, "lessons"),
            field_flag(entry, "built_in") ? DIM "  built in" PLAIN : "",
            field_flag(entry, "hidden") ? DIM "  hidden" PLAIN : "", *think_of ? "  Think of " : "",
            think_of);
    }
}

static hunch_status list(core *app, const call *given, hunch_error *error)
{
    json_t *decks;
    TRY(deck_list(&decks, app, &LOCAL_OWNER, NULL, error));
    return print_result(given, json_pack("{s:o}", "decks", decks), show_decks, error);
}

static hunch_status export(core *app, const call *given, hunch_error *error)
{
    buffer file = {0};
    const char *format = call_text(given, "format", "csv");
    const export_form form = strcmp(format, "csv") == 0    ? EXPORT_TABLE
                             : strcmp(format, "json") == 0 ? EXPORT_JSON
                                                           : EXPORT_SHORT_JSON;
    const char *language_tag = call_text(given, "language", NULL);
    if (language_tag && language_number(language_tag) == HUNCH_NONE)
        return FAIL(error, HUNCH_INVALID, "Hunch has no language \"%.40s\"", language_tag);
    const hunch_status status =
        deck_export(&file, app, &LOCAL_OWNER, given->operands[0], language_tag, form, error);
    if (status == HUNCH_OK)
        fwrite(file.bytes, 1, file.size, stdout);
    buffer_free(&file);
    return status;
}

static hunch_status confirm_removal(bool *agreed, core *app, const char *name, hunch_error *error)
{
    json_t *decks;
    size_t index;
    const json_t *entry;
    TRY(deck_list(&decks, app, &LOCAL_OWNER, NULL, error));
    json_array_foreach (decks, index, entry) {
        if (!field_is(entry, "name", name))
            continue;
        size_t lessons = (size_t)field_number(entry, "lessons");
        buffer question = {0};
        buffer_format(&question,
                      deck_comes_back(name)
                          ? "%s is built in, so it cannot go. Reset it, and lose its %zu lesson%s?"
                          : "Remove %s and its %zu lesson%s for good?",
                      name, lessons, text_plural(lessons));
        terminal_start();
        *agreed = ask_to_confirm(buffer_text(&question), false);
        buffer_free(&question);
    }
    json_decref(decks);
    return HUNCH_OK;
}

static hunch_status remove_deck(core *app, const call *given, hunch_error *error)
{
    const char *name = given->operands[0];
    bool agreed = true;
    if (terminal_is_interactive() && !call_flag(given, "yes"))
        TRY(confirm_removal(&agreed, app, name, error));
    if (!agreed) {
        notice("Kept %s.\n", name);
        return HUNCH_OK;
    }
    TRY(deck_remove(app, &LOCAL_OWNER, name, error));
    notice(deck_comes_back(name)
               ? "%s is built in, so it starts again as it came, with no lessons.\n"
               : "Removed %s.\n",
           name);
    return HUNCH_OK;
}

static hunch_status rename_deck(core *app, const call *given, hunch_error *error)
{
    TRY(deck_rename(app, &LOCAL_OWNER, given->operands[0], given->operands[1], error));
    notice("Renamed %s to %s.\n", given->operands[0], given->operands[1]);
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

const command DECK_EXPORT_COMMAND = {
    .name = "deck export",
    .summary = "print a deck as a table or as JSON",
    .details = "Prints a deck in a form that 'deck import' reads. A table has its names and\n"
               "cells, with the lessons counted in. JSON has its pictures and every lesson.\n"
               "The short form is the same JSON in less space, which Hunch 1.0.0 cannot read.",
    .operands = "NAME",
    .options = {{"format", "csv|json|short", "the form to print (csv)"},
                {"language", "CODE", "a built-in deck's words in that language (en)"}},
    .examples = "hunch deck export things > things.csv\n"
                "hunch deck export family --format json > family.json",
    .run_hosted = export,
};

const command DECK_RENAME_COMMAND = {
    .name = "deck rename",
    .summary = "give a deck another name",
    .details = "Renames a deck. It keeps its lessons, and its old links go on working.",
    .operands = "NAME NEW",
    .examples = "hunch deck rename class-4b class-5b",
    .run_hosted = rename_deck,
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
