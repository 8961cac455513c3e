#include "core/workshop.h"

#include "base/headings.h"
#include "base/memory.h"
#include "base/text.h"
#include "core/base_edit.h"
#include "core/deck_access.h"
#include "core/deck_change.h"
#include "core/knowledge.h"
#include "core/lessons.h"
#include "core/pictures.h"
#include "deck/edit.h"
#include "deck/kinds.h"
#include "deck/names.h"
#include "deck/wording.h"
#include "format/photos.h"
#include "json/values.h"

#include <string.h>

typedef struct editing {
    store *db;
    const char *name;
    const json_t *edits;
    json_t *notes;
    base_edit base;
    knowledge whole; /* the catalogue with what was taught */
} editing;

/* A taught entry gets a row in the base when it is edited, and stays marked as taught. */
static hunch_status find_thing(size_t *out, editing *on, const char *key, hunch_error *error)
{
    const size_t taught = deck_thing_by_key(on->whole.deck, key);
    *out = deck_thing_by_key(on->base.deck, key);
    if (*out != HUNCH_NONE)
        return HUNCH_OK;
    if (taught == HUNCH_NONE || taught < on->whole.base_things)
        return FAIL(error, HUNCH_NOT_FOUND, "the deck has no thing with the key \"%.80s\"", key);
    *out = on->base.deck->thing_count;
    return deck_add_thing(on->base.deck, &on->whole.deck->things[taught], error);
}

static hunch_status find_question(size_t *out, editing *on, const char *key, hunch_error *error)
{
    const size_t taught = deck_question_by_key(on->whole.deck, key);
    *out = deck_question_by_key(on->base.deck, key);
    if (*out != HUNCH_NONE)
        return HUNCH_OK;
    if (taught == HUNCH_NONE || taught < on->whole.base_questions)
        return FAIL(error, HUNCH_NOT_FOUND, "the deck has no question with the key \"%.80s\"", key);
    *out = on->base.deck->question_count;
    TRY(deck_add_question(on->base.deck, key, on->whole.deck->questions[taught].text, error));
    on->base.deck->questions[*out].is_taught = true;
    return HUNCH_OK;
}

/* The edits of a withdrawn thing are kept in case it comes back, but not once its name is needed.
 */
static hunch_status free_name(editing *on, const char *name, hunch_error *error)
{
    size_t thing;
    TRY(hunch_deck_find_thing(&thing, on->base.deck, name, error));
    const deck_thing *holder = thing == HUNCH_NONE ? NULL : &on->base.deck->things[thing];
    return holder && holder->is_taught &&
                   deck_thing_by_key(on->whole.deck, holder->key) == HUNCH_NONE
               ? base_edit_remove_thing(&on->base, thing, error)
               : HUNCH_OK;
}

static hunch_status free_wording(editing *on, const char *text, hunch_error *error)
{
    size_t question;
    TRY(deck_match_question(&question, on->base.deck, "", text, error));
    const deck_question *holder =
        question == HUNCH_NONE ? NULL : &on->base.deck->questions[question];
    return holder && holder->is_taught &&
                   deck_question_by_key(on->whole.deck, holder->key) == HUNCH_NONE
               ? base_edit_remove_question(&on->base, question, error)
               : HUNCH_OK;
}

/* A renamed entry keeps its key, so a new one with its old name needs another. */
static hunch_status make_key(buffer *out, const map *taken, char *folded, hunch_error *error)
{
    buffer_add_text(out, folded ? folded : "");
    for (size_t copy = 2; folded && !out->failed && map_get(taken, buffer_text(out)) != HUNCH_NONE;
         copy++) {
        buffer_resize(out, 0);
        buffer_format(out, "%s #%zu", folded, copy);
    }
    out->failed |= !folded;
    hunch_free(folded);
    return out->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

/* A new entry is no for all the others until it is ticked, unless the edit gives another "cell". */
static hunch_status read_cell(cell *out, const json_t *edit, hunch_error *error)
{
    if (cell_parse(out, json_object_get(edit, "cell") ? field_text(edit, "cell") : "no"))
        return HUNCH_OK;
    return FAIL(error, HUNCH_INVALID,
                "\"cell\" must be yes, no, probably, maybe, probably not, ?, 80%% or 2 of 3");
}

static hunch_status add_named(editing *on, const char *name, const json_t *edit, hunch_error *error)
{
    hunch_deck *deck = on->base.deck;
    cell usual;
    buffer key = {0};
    TRY(read_cell(&usual, edit, error));
    hunch_status status = make_key(&key, &deck->thing_keys, text_fold(name), error);
    if (status == HUNCH_OK)
        status = deck_add_thing(deck, &(deck_thing){.key = buffer_text(&key), .name = name}, error);
    buffer_free(&key);
    for (size_t question = 0; status == HUNCH_OK && question < deck->question_count; question++)
        status = base_edit_set_cell(&on->base, deck->thing_count - 1, question, usual, error);
    return status;
}

static hunch_status add_thing(editing *on, const json_t *edit, hunch_error *error)
{
    TRY(free_name(on, field_text(edit, "name"), error));
    return add_named(on, field_text(edit, "name"), edit, error);
}

static hunch_status check_picture(const char *picture, hunch_error *error)
{
    return !*picture || picture_is_inline(picture)
               ? HUNCH_OK
               : FAIL(error, HUNCH_INVALID, "\"picture\" must be a data URL, or empty");
}

/* The thing that is the `number`th of a photo's name, which is added if there is none. */
static hunch_status find_portrayed(size_t *out, buffer *name, editing *on, const json_t *edit,
                                   size_t number, hunch_error *error)
{
    const char *file = field_text(edit, "file");
    size_t taught;
    TRY(photo_find_namesake(&taught, name, on->whole.deck, file, number, error));
    TRY(free_name(on, buffer_text(name), error));
    TRY(photo_find_namesake(out, name, on->base.deck, file, number, error));
    if (*out != HUNCH_NONE)
        return HUNCH_OK;
    if (taught != HUNCH_NONE && taught >= on->whole.base_things)
        return find_thing(out, on, on->whole.deck->things[taught].key, error);
    *out = on->base.deck->thing_count;
    return add_named(on, buffer_text(name), edit, error);
}

/* No photo takes the place of another: a second one of a name makes a second thing. */
static hunch_status place_photo(editing *on, buffer *name, const json_t *edit, hunch_error *error)
{
    char id[PICTURE_ID_SIZE];
    size_t thing, number = 0;
    const char *held;
    TRY(check_picture(field_text(edit, "picture"), error));
    TRY(pictures_keep(id, on->db, field_text(edit, "picture"), error));
    do {
        TRY(find_portrayed(&thing, name, on, edit, ++number, error));
        held = on->base.deck->things[thing].picture;
    } while (*held && *id && strcmp(held, id) != 0 && !field_flag(edit, "replace"));
    if (number > 1)
        TRY(pack_append(
            on->notes, error, "o",
            json_sprintf(
                translated("A thing of that name has another photo, so %s went to \"%s\"."),
                field_text(edit, "file"), on->base.deck->things[thing].name)));
    return deck_set_picture(on->base.deck, thing, id, error);
}

static hunch_status add_photo(editing *on, const json_t *edit, hunch_error *error)
{
    buffer name = {0};
    const hunch_status status = place_photo(on, &name, edit, error);
    buffer_free(&name);
    return status;
}

static hunch_status read_grown_up(bool *out, const json_t *edit, hunch_error *error)
{
    const json_t *given = json_object_get(edit, "grown_up");
    if (given && !json_is_boolean(given))
        return FAIL(error, HUNCH_INVALID, "\"grown_up\" must be true or false");
    *out = given ? json_is_true(given) : *out;
    return HUNCH_OK;
}

static hunch_status change_kind(editing *on, size_t thing, const json_t *given, hunch_error *error)
{
    size_t kind;
    if (!given)
        return HUNCH_OK;
    const char *name = json_string_value(given);
    if (!name)
        return FAIL(error, HUNCH_INVALID, "\"kind_of\" must be a text");
    TRY(deck_match_thing(&kind, on->whole.deck, name, name, error));
    if (kind != HUNCH_NONE && kind >= on->whole.base_things)
        TRY(find_thing(&kind, on, on->whole.deck->things[kind].key, error));
    TRY(deck_name_kind(on->base.deck, thing, name, error));
    return deck_check_kinds(on->base.deck, error);
}

static hunch_status change_thing(editing *on, const json_t *edit, hunch_error *error)
{
    size_t index;
    TRY(free_name(on, field_text(edit, "name"), error));
    TRY(find_thing(&index, on, field_text(edit, "thing"), error));
    TRY(check_picture(field_text(edit, "picture"), error));
    deck_thing thing = on->base.deck->things[index];
    const struct {
        const char *name, **text;
    } fields[] = {{"name", &thing.name},
                  {"aliases", &thing.aliases},
                  {"emoji", &thing.emoji},
                  {"description", &thing.description},
                  {"picture", &thing.picture}};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        const json_t *given = json_object_get(edit, fields[i].name);
        if (given && !json_is_string(given))
            return FAIL(error, HUNCH_INVALID, "\"%s\" must be a text", fields[i].name);
        *fields[i].text = given ? json_string_value(given) : *fields[i].text;
    }
    if (strcmp(thing.name, on->base.deck->things[index].name) != 0)
        thing.article = NULL;
    const json_t *popularity = json_object_get(edit, "popularity");
    if (popularity) {
        thing.popularity = json_number_value(popularity);
        TRY(deck_check_popularity(thing.popularity, error));
    }
    TRY(read_grown_up(&thing.is_grown_up, edit, error));
    TRY(deck_replace_thing(on->base.deck, index, &thing, error));
    return change_kind(on, index, json_object_get(edit, "kind_of"), error);
}

static hunch_status remove_thing(editing *on, const json_t *edit, hunch_error *error)
{
    size_t thing;
    TRY(find_thing(&thing, on, field_text(edit, "thing"), error));
    TRY(lessons_forget(on->db, on->name, on->base.deck, thing, HUNCH_NONE, error));
    return base_edit_remove_thing(&on->base, thing, error);
}

static hunch_status add_worded(editing *on, buffer *text, buffer *key, const json_t *edit,
                               hunch_error *error)
{
    hunch_deck *deck = on->base.deck;
    const char *typed = field_text(edit, "text");
    cell usual;
    TRY(read_cell(&usual, edit, error));
    TRY(language_add_typed(text, deck->language, typed, error));
    TRY(free_wording(on, text->bytes, error));
    TRY(make_key(key, &deck->question_keys, deck_fold_question(text->bytes), error));
    TRY(deck_add_question(deck, buffer_text(key), text->bytes, error));
    if (language_is_heading(typed))
        TRY(deck_set_made_from(deck, deck->question_count - 1, typed, error));
    for (size_t thing = 0; thing < deck->thing_count; thing++)
        TRY(base_edit_set_cell(&on->base, thing, deck->question_count - 1, usual, error));
    return HUNCH_OK;
}

static hunch_status add_question(editing *on, const json_t *edit, hunch_error *error)
{
    buffer text = {0}, key = {0};
    const hunch_status status = add_worded(on, &text, &key, edit, error);
    buffer_free(&text);
    buffer_free(&key);
    return status;
}

static hunch_status change_question(editing *on, const json_t *edit, hunch_error *error)
{
    size_t question;
    buffer text = {0};
    TRY(free_wording(on, field_text(edit, "text"), error));
    TRY(find_question(&question, on, field_text(edit, "question"), error));
    TRY(read_grown_up(&on->base.deck->questions[question].is_grown_up, edit, error));
    hunch_status status =
        language_add_typed(&text, on->base.deck->language, field_text(edit, "text"), error);
    if (status == HUNCH_OK)
        status = deck_reword_question(on->base.deck, question, text.bytes, error);
    buffer_free(&text);
    return status;
}

static hunch_status remove_question(editing *on, const json_t *edit, hunch_error *error)
{
    size_t question;
    TRY(find_question(&question, on, field_text(edit, "question"), error));
    TRY(lessons_forget(on->db, on->name, on->base.deck, HUNCH_NONE, question, error));
    return base_edit_remove_question(&on->base, question, error);
}

static hunch_status set_cell(editing *on, const json_t *edit, hunch_error *error)
{
    size_t thing, question;
    cell value;
    if (!json_object_get(edit, "cell"))
        return FAIL(error, HUNCH_INVALID, "set_cell needs its \"cell\"");
    TRY(read_cell(&value, edit, error));
    TRY(find_thing(&thing, on, field_text(edit, "thing"), error));
    TRY(find_question(&question, on, field_text(edit, "question"), error));
    return base_edit_set_cell(&on->base, thing, question, value, error);
}

static hunch_status set_language(editing *on, const json_t *edit, hunch_error *error)
{
    return deck_change_language(on->base.deck, field_text(edit, "language"), error);
}

static hunch_status make_edit(editing *on, const json_t *edit, hunch_error *error)
{
    static const struct {
        const char *name;
        hunch_status (*make)(editing *, const json_t *, hunch_error *);
    } kinds[] = {{"add_thing", add_thing},
                 {"add_photo", add_photo},
                 {"change_thing", change_thing},
                 {"remove_thing", remove_thing},
                 {"add_question", add_question},
                 {"change_question", change_question},
                 {"remove_question", remove_question},
                 {"set_cell", set_cell},
                 {"set_language", set_language}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (field_is(edit, "edit", kinds[i].name))
            return kinds[i].make(on, edit, error);
    return FAIL(error, HUNCH_INVALID,
                "\"edit\" must be add_, change_ or remove_ a thing or question, add_photo, "
                "set_cell or set_language");
}

static hunch_status make_edits(store *db, void *context, hunch_error *error)
{
    editing *on = context;
    TRY(decks_find(&(deck_row){0}, db, on->name, error));
    TRY(knowledge_catch_up(db, on->name, &on->whole, error));
    TRY(base_edit_begin(&on->base, db, on->name, error));
    for (size_t i = 0; i < json_array_size(on->edits); i++)
        TRY(make_edit(on, json_array_get(on->edits, i), error));
    return base_edit_write(&on->base, db, error);
}

hunch_status workshop_edit(json_t *notes, core *app, const actor *who, const char *name,
                           const json_t *edits, const char *receipt, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    enum { MOST_EDITS = 1000 };
    if (json_array_size(edits) == 0 || json_array_size(edits) > MOST_EDITS)
        return FAIL(error, HUNCH_INVALID, "\"edits\" must be a list of 1 to %d edits", MOST_EDITS);
    editing on = {app->db, name, edits, notes, .whole = {.form = KNOWLEDGE_CATALOGUE}};
    const hunch_status status = deck_change_once(app, receipt, make_edits, &on, error);
    base_edit_free(&on.base);
    knowledge_free(&on.whole);
    return status;
}
