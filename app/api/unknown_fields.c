#include "api/unknown_fields.h"

#include "base/excerpt.h"
#include "base/json_write.h"
#include "base/memory.h"
#include "base/text.h"
#include "format/importer.h"
#include "game/game.h"

#include <stdio.h>
#include <string.h>

#define WITH_SPACE(name) " " #name

/* The routes that choose lessons or change settings refuse an unknown field, and so are not here.
 */
static const struct {
    const char *route, *fields;
} KNOWN[] = {
    {"/api/v1/games/{}/moves",
     "move revision answer turn name exact question text face down right round opponent player"},
    {"/api/v1/games", "player"},
    {"/api/v1/invites/{}", "player"},
    {"/api/v1/decks", "name replace preview file text photos wordings" IMPORT_OPTIONS(WITH_SPACE)},
    {"/api/v1/decks/{}", "name"},
    {"/api/v1/decks/{}/edits", "edits"},
    {"/api/v1/decks/{}/link", "hidden"},
    {"/api/v1/packed-decks", "text if_taken"},
    {"/api/v1/session", "token"},
};
static const char OF_AN_EDIT[] = "edit thing question name aliases kind_of popularity grown_up "
                                 "emoji description picture file text cell language replace";

static bool lists(const char *fields, const char *name)
{
    for (excerpt rest = {fields, strlen(fields)}; rest.size > 0;)
        if (excerpt_is(excerpt_take_until(&rest, ' '), name))
            return true;
    return false;
}

static void add_warning(buffer *out, const char *name, const char *fields)
{
    buffer told = {0};
    buffer_add_text(&told, "the field \"");
    text_add_clipped(&told, name, 40);
    buffer_add_text(&told, "\" is unknown here, and was ignored");
    for (excerpt rest = {fields, strlen(fields)}; rest.size > 0;) {
        const excerpt field = excerpt_take_until(&rest, ' ');
        char known[16];
        snprintf(known, sizeof known, "%.*s", (int)field.size, field.start);
        if (text_distance(name, known) <= MAX(text_typo_allowance(known), 1)) {
            buffer_format(&told, "; did you mean \"%s\"?", known);
            break;
        }
    }
    json_put_text(out, NULL, buffer_text(&told));
    out->failed |= told.failed;
    buffer_free(&told);
}

static void check_object(buffer *out, size_t *count, const json_t *object, const char *fields)
{
    enum { MOST_WARNINGS = 10 };
    const char *name;
    json_t *value;
    json_object_foreach ((json_t *)object, name, value) {
        if (*count == MOST_WARNINGS || lists(fields, name))
            continue;
        if ((*count)++ == 0)
            buffer_add_text(out, "\"warnings\":[");
        add_warning(out, name, fields);
    }
}

void warn_of_unknown_fields(buffer *out, const char *route, const json_t *body)
{
    size_t at = 0, count = 0;
    while (at < COUNT_OF(KNOWN) && strcmp(route, KNOWN[at].route) != 0)
        at++;
    buffer_free(out);
    if (at == COUNT_OF(KNOWN))
        return;
    buffer options = {0};
    if (strcmp(route, "/api/v1/games") == 0) {
        buffer_add_text(&options, KNOWN[at].fields);
        game_list_options(&options, body);
    }
    check_object(out, &count, body, options.bytes ? options.bytes : KNOWN[at].fields);
    const json_t *edit,
        *edits = lists(KNOWN[at].fields, "edits") ? json_object_get(body, "edits") : NULL;
    json_array_foreach (edits, at, edit)
        check_object(out, &count, edit, OF_AN_EDIT);
    buffer_add(out, "]", count > 0);
    out->failed |= options.failed;
    buffer_free(&options);
}
