#include "format/table_things.h"

#include "base/memory.h"
#include "base/text.h"
#include "deck/kinds.h"
#include "format/cell_list.h"
#include "format/table_census.h"
#include "format/table_names.h"

#include <stdlib.h>

/* A picture's file has a dot or a letter in its name. */
static bool is_emoji(const char *text)
{
    for (int32_t code; *text;) {
        text += text_next(text, &code);
        if (code == '.' || text_is_letter(code))
            return false;
    }
    return true;
}

static void add_aliases(buffer *out, const char *list)
{
    if (cell_list_is_bracketed(list)) {
        cell_list aliases = cell_list_open(list, ',');
        for (span alias; cell_list_next(&alias, &aliases);)
            buffer_format(out, "%.*s\n", (int)alias.size, alias.text);
        return;
    }
    for (; *list; list++)
        buffer_add(out, strchr(",;|", *list) ? "\n" : list, 1);
    buffer_add_char(out, '\n');
}

/* Nobody asked for these aliases, so one that cannot be had is no reason to refuse the table. */
static void add_guessed_alias(buffer *out, const table_word *word, const char *text)
{
    if (word->means.kind == WORD_OTHER && !word->is_shared_name && !cell_list_is_bracketed(text))
        buffer_format(out, "%s\n", text);
}

/* "NA" fills an empty place, but one thing's alias "Na" is sodium. */
static bool says_nothing(const table *read, size_t line, const table_field *field)
{
    const table_word *word = table_meaning(read, line, field);
    if (field->plays == ROLE_ALIASES && !word->is_shared_name &&
        strcmp(table_text(read, line, field), "Na") == 0)
        return false;
    return word->means.kind <= WORD_UNKNOWN ||
           (word->means.is_none && field->plays != ROLE_GROWN_UP);
}

/* Gathers a line's aliases, and gives the thing the texts that it lacks. */
static void describe(deck_thing *thing, buffer *aliases, const table *read, size_t line)
{
    for (const table_field *field = read->fields; field < read->fields + read->field_count;
         field++) {
        if (field->plays < ROLE_ALIASES || says_nothing(read, line, field))
            continue;
        const char *text = table_text(read, line, field);
        if (field->plays == ROLE_ALIASES && field->reason)
            add_guessed_alias(aliases, table_meaning(read, line, field), text);
        else if (field->plays == ROLE_ALIASES)
            add_aliases(aliases, text);
        else if (field->plays == ROLE_DESCRIPTION)
            thing->description = text;
        else if (field->plays == ROLE_PICTURE)
            *(is_emoji(text) ? &thing->emoji : &thing->picture) = text;
    }
}

/* The same for a line and those that are merged with it. The first to have a text gives it. */
static void describe_merged(deck_thing *thing, buffer *aliases, const table *read, size_t line)
{
    for (; line != HUNCH_NONE; line = read->next_merged[line]) {
        deck_thing own = {0};
        buffer names = {0};
        describe(&own, &names, read, line);
        if (strcmp(buffer_text(aliases), buffer_text(&names)) != 0)
            buffer_add(aliases, buffer_text(&names), names.size);
        aliases->failed |= names.failed;
        buffer_free(&names);
        thing->description = thing->description ? thing->description : own.description;
        thing->emoji = thing->emoji ? thing->emoji : own.emoji;
        thing->picture = thing->picture ? thing->picture : own.picture;
    }
}

static hunch_status add_thing(table *read, size_t line, const char *name, hunch_error *error)
{
    deck_thing thing = {.name = name};
    buffer aliases = {0};
    describe_merged(&thing, &aliases, read, line);
    thing.aliases = buffer_text(&aliases);
    read->things[line] = read->work->deck->thing_count;
    const hunch_status status =
        aliases.failed ? FAIL_MEMORY(error) : deck_add_thing(read->work->deck, &thing, error);
    buffer_free(&aliases);
    return status;
}

static hunch_status add_numbered(table *read, size_t line, const char *name, size_t *copies,
                                 hunch_error *error)
{
    buffer numbered = {0};
    buffer_format(&numbered, "%s (%zu)", name, ++*copies);
    hunch_status status =
        numbered.failed ? FAIL_MEMORY(error) : add_thing(read, line, numbered.bytes, error);
    if (status == HUNCH_OK)
        status = table_count_line(read, read->lines[line], "A name comes again, and is numbered",
                                  numbered.bytes, error);
    buffer_free(&numbered);
    return status;
}

static bool has_heading(const table *read, const char *list)
{
    for (size_t i = 0; i < read->field_count; i++)
        if (word_is_among(list, read->fields[i].words))
            return true;
    return false;
}

/* As a database keeps them. Neither way with repeated names would make a game of it. */
static bool has_a_line_for_each_answer(const table *read)
{
    return has_heading(read, "|question|question id|attribute|feature|pregunta|frage|") &&
           has_heading(read, "|answer|value|response|respuesta|valor|réponse|valeur|antwort|wert|");
}

/* A word's mark says which line had that name first, and its value how many have had it. */
static hunch_status add_line(table *read, size_t line, const table_field *names, size_t first_mark,
                             hunch_error *error)
{
    const char *name = table_text(read, line, names), *repeats = read->work->options.repeats;
    table_word *word = &read->words[read->words[table_cell(read, line, names)].spelling];
    if (word->mark < first_mark) {
        word->mark = first_mark + line;
        word->value = 1;
        return add_thing(read, line, name, error);
    }
    size_t same;
    TRY(hunch_deck_find_thing(&same, read->work->deck, name, error));
    if (same == HUNCH_NONE) /* "Jr" and "Jr." */
        return add_thing(read, line, name, error);
    const size_t earlier = word->mark - first_mark;
    size_t copies = (size_t)word->value++;
    if (option_is(repeats, "keep"))
        return add_numbered(read, line, name, &copies, error);
    read->things[line] = same;
    if (option_is(repeats, "merge"))
        return table_count_line(read, read->lines[line],
                                "A name comes again, and its answers are pooled", name, error);
    if (has_a_line_for_each_answer(read))
        return FAIL(error, HUNCH_INVALID,
                    "this table has a row for each answer; pivot it to have a row for each thing, "
                    "and a column for each question");
    import_offer(read->work, "repeats", "keep", "keep both, and number the second");
    import_offer(read->work, "repeats", "merge", "make them one thing");
    if (read->is_turned)
        return FAIL(error, HUNCH_INVALID, "the name \"%.80s\" is used twice, first in column %s",
                    name, grid_letters(read->lines[earlier]).text);
    return FAIL(error, HUNCH_INVALID, "the name \"%.80s\" is used twice, first in row %zu", name,
                read->sheet->row_numbers[read->lines[earlier]]);
}

static hunch_status set_popularity(table *read, size_t line, const table_field *field, char mark,
                                   hunch_error *error)
{
    quantity number;
    const char *text = table_text(read, line, field);
    if (!word_quantity(&number, text, mark) ||
        deck_check_popularity(number.value, NULL) != HUNCH_OK) {
        table_offer_role(read, field, ROLE_NUMBERS, "make questions of the numbers");
        return FAIL(error, HUNCH_INVALID, "\"%.60s\" is no popularity; use a positive number",
                    text);
    }
    read->work->deck->things[read->things[line]].popularity = number.value;
    return HUNCH_OK;
}

static hunch_status set_kind(table *read, size_t line, const table_field *field, hunch_error *error)
{
    const hunch_status status =
        deck_name_kind(read->work->deck, read->things[line], table_text(read, line, field), error);
    if (status == HUNCH_INVALID)
        table_offer_role(read, field, ROLE_CATEGORIES, "make a question of each value");
    return status;
}

/* Any leaning to yes counts, since a doubt should not reach a child. */
static hunch_status set_grown_up(table *read, size_t line, const table_field *field, bool x_is_no,
                                 hunch_error *error)
{
    const word_sense *means = &read->words[table_cell(read, line, field)].means;
    if (means->kind == WORD_OTHER)
        return FAIL(error, HUNCH_INVALID, "\"%.60s\" is not yes or no",
                    table_text(read, line, field));
    read->work->deck->things[read->things[line]].is_grown_up |=
        cell_answer(means->value) >= HUNCH_UNKNOWN && !(x_is_no && means->letter == 'x');
    return HUNCH_OK;
}

/* A kind may stand below its members, so these fields wait until every thing is there. */
static hunch_status add_late_field(table *read, const table_field *field, hunch_error *error)
{
    const census found = table_count(read, field);
    const bool x_is_no = table_x_is_no(read, &found);
    char mark = '.';
    if (field->plays == ROLE_POPULARITY)
        TRY(table_decimal_mark(&mark, read, field, error));
    for (size_t line = 0; line < read->line_count; line++) {
        if (says_nothing(read, line, field))
            continue;
        const hunch_status status = field->plays == ROLE_KIND ? set_kind(read, line, field, error)
                                    : field->plays == ROLE_GROWN_UP
                                        ? set_grown_up(read, line, field, x_is_no, error)
                                        : set_popularity(read, line, field, mark, error);
        if (status == HUNCH_INVALID)
            table_offer_role(read, field, ROLE_SKIP, "leave the column out");
        TRY(table_failure(status, read, read->lines[line], field, error));
    }
    return HUNCH_OK;
}

static hunch_status drop_nameless(table *read, const table_field *names, hunch_error *error)
{
    size_t kept = 0;
    for (size_t line = 0; line < read->line_count; line++) {
        const size_t at = read->lines[line];
        if (table_cell(read, line, names) != BLANK_WORD) {
            read->lines[kept++] = at;
        } else if (option_is(read->work->options.nameless, "skip")) {
            TRY(table_count_line(read, at, "Left out, as it has no name", "", error));
        } else {
            import_offer(read->work, "nameless", "skip",
                         read->is_turned ? TRANSLATABLE("leave out the columns with no name")
                                         : TRANSLATABLE("leave out the rows with no name"));
            error_set(error, "the name is empty");
            TRY(import_defer(read->work, table_failure(HUNCH_INVALID, read, at, names, error),
                             error));
        }
    }
    read->line_count = kept;
    return kept ? HUNCH_OK : FAIL(error, HUNCH_INVALID, "no thing in the table has a name");
}

static void link_merged(table *read, const table_field *names)
{
    const bool merges = option_is(read->work->options.repeats, "merge");
    const size_t first_mark = read->last_mark + 1;
    read->last_mark += read->line_count;
    for (size_t line = read->line_count; line-- > 0;) {
        table_word *word = &read->words[read->words[table_cell(read, line, names)].spelling];
        const size_t next = word->mark - first_mark;
        const bool is_merged =
            merges && word->mark >= first_mark &&
            text_same(table_text(read, line, names), table_text(read, next, names));
        read->next_merged[line] = is_merged ? next : HUNCH_NONE;
        word->mark = first_mark + line;
    }
}

hunch_status table_add_things(table *read, hunch_error *error)
{
    const table_field *names = table_field_for(read, ROLE_NAME);
    TRY(drop_nameless(read, names, error));
    table_mark_shared_names(read);
    link_merged(read, names);
    const size_t first_mark = read->last_mark + 1;
    read->last_mark += read->line_count;
    TRY(import_note(read->work, error,
                    read->is_turned ? TRANSLATABLE("The names are in row %s.")
                                    : TRANSLATABLE("The names are in column %s."),
                    table_label(read, names).text));
    for (size_t line = 0; line < read->line_count; line++)
        TRY(import_defer(read->work,
                         table_failure(add_line(read, line, names, first_mark, error), read,
                                       read->lines[line], names, error),
                         error));
    for (const table_field *field = read->fields; field < read->fields + read->field_count; field++)
        if (field->plays >= ROLE_KIND && field->plays <= ROLE_GROWN_UP)
            TRY(import_defer(read->work, add_late_field(read, field, error), error));
    return deck_check_kinds(read->work->deck, error);
}
