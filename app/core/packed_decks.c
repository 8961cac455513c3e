#include "core/packed_decks.h"

#include "base/memory.h"
#include "base/text.h"
#include "core/deck_access.h"
#include "core/handout.h"
#include "core/transfer.h"
#include "format/deck_packed.h"
#include "json/values.h"

#include <stdio.h>
#include <string.h>

enum { LAST_NUMBER = 99 };

static bool has_photos(const hunch_deck *deck)
{
    for (size_t thing = 0; thing < deck->thing_count; thing++)
        if (*deck->things[thing].picture)
            return true;
    return false;
}

static hunch_status add_text(json_t *reply, store *db, const char *name, hunch_error *error)
{
    hunch_deck *deck;
    buffer text = {0};
    TRY(handout_load_base(&deck, db, name, error));
    hunch_status status = deck_pack(&text, deck, name, error);
    if (status == HUNCH_OK)
        status = pack_merge(reply, error, "{s:s}", "text", buffer_text(&text));
    if (status == HUNCH_OK || status == HUNCH_TOO_LARGE)
        status = pack_merge(reply, error, "{s:b}", "has_photos", has_photos(deck));
    buffer_free(&text);
    hunch_deck_free(deck);
    return status;
}

static hunch_status look_up(bool *is_built_in, bool *has_lessons, store *db, const char *name,
                            hunch_error *error)
{
    deck_row row;
    deck_details stored;
    TRY(decks_follow(&row, db, name, error));
    *is_built_in = deck_row_details(&stored, db, row.id) && stored.fingerprint;
    *has_lessons = deck_row_count_lessons(db, row.id) > 0;
    return HUNCH_OK;
}

hunch_status packed_deck_show(json_t **out, core *app, const actor *who, const char *name,
                              hunch_error *error)
{
    json_t *reply;
    bool is_built_in = false, has_lessons = false;
    TRY(actor_require(who, ACTOR_OWNER, error));
    store_begin(app->db, STORE_READ);
    TRY(store_end(app->db, look_up(&is_built_in, &has_lessons, app->db, name, error), error));
    TRY(pack(&reply, error, "{s:b, s:b, s:b}", "built_in", is_built_in, "has_lessons", has_lessons,
             "has_photos", false));
    return hand_over(out, reply, is_built_in ? HUNCH_OK : add_text(reply, app->db, name, error));
}

typedef enum holder { HELD_BY_NONE, HELD_BY_SAME, HELD_BY_OTHER } holder;

/* `packed` is the deck that has come, packed with no name. */
static hunch_status find_holder(holder *out, store *db, const char *name, const buffer *packed,
                                hunch_error *error)
{
    hunch_deck *deck;
    buffer own = {0};
    hunch_status status = handout_load_base(&deck, db, name, error);
    *out = HELD_BY_NONE;
    if (status != HUNCH_OK)
        return status == HUNCH_NOT_FOUND ? HUNCH_OK : status;
    status = deck_pack(&own, deck, "", error);
    const bool is_same = status == HUNCH_OK && strcmp(buffer_text(&own), buffer_text(packed)) == 0;
    *out = is_same ? HELD_BY_SAME : HELD_BY_OTHER;
    buffer_free(&own);
    hunch_deck_free(deck);
    return status == HUNCH_TOO_LARGE ? HUNCH_OK : status;
}

/* "pets (2)". A long name gives up its end for the number. */
static void write_numbered(char out[LONGEST_DECK_NAME + 1], const char *name, unsigned number)
{
    size_t size = text_valid_prefix(name, MIN(strlen(name), LONGEST_DECK_NAME - strlen(" (99)")));
    size -= name[size - 1] == ' ';
    snprintf(out, LONGEST_DECK_NAME + 1, "%.*s (%u)", (int)size, name, number);
}

/* Finds the number under which the deck was kept beside its namesake, or else the first free one.
 */
static hunch_status find_number(unsigned *out, holder *held, store *db, const char *name,
                                const buffer *packed, hunch_error *error)
{
    *held = HELD_BY_OTHER;
    for (unsigned number = 2; number <= LAST_NUMBER && *held != HELD_BY_SAME; number++) {
        char numbered[LONGEST_DECK_NAME + 1];
        holder found;
        write_numbered(numbered, name, number);
        TRY(find_holder(&found, db, numbered, packed, error));
        if (found == HELD_BY_SAME || (found == HELD_BY_NONE && *held == HELD_BY_OTHER)) {
            *out = number;
            *held = found;
        }
    }
    return HUNCH_OK;
}

/* Leaves in `name` where the deck is or belongs, and in `held` what is there now. */
static hunch_status find_place(buffer *name, holder *held, store *db, const buffer *packed,
                               name_clash clash, hunch_error *error)
{
    unsigned number = 0;
    holder beside;
    TRY(name_check(buffer_text(name), error));
    TRY(find_holder(held, db, buffer_text(name), packed, error));
    if (*held == HELD_BY_SAME || clash == CLASH_REPLACE)
        return HUNCH_OK;
    TRY(find_number(&number, &beside, db, buffer_text(name), packed, error));
    if (*held == HELD_BY_NONE && beside != HELD_BY_SAME)
        return HUNCH_OK;
    if (clash == CLASH_ASK && beside != HELD_BY_SAME)
        return FAIL(error, HUNCH_CONFLICT, "there is a different deck named \"%s\" already",
                    buffer_text(name));
    if (beside == HELD_BY_OTHER)
        return FAIL(error, HUNCH_TOO_LARGE, "there are %d decks named \"%s\"; remove one first",
                    LAST_NUMBER, buffer_text(name));
    char numbered[LONGEST_DECK_NAME + 1];
    write_numbered(numbered, buffer_text(name), number);
    buffer_resize(name, 0);
    buffer_add_text(name, numbered);
    *held = beside;
    return name->failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

hunch_status packed_deck_open(buffer *name, core *app, const actor *who, const char *text,
                              name_clash clash, hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    importer work = {0};
    buffer packed = {0};
    holder held = HELD_BY_NONE;
    hunch_status status = import_nothing(&work, error);
    if (status == HUNCH_OK)
        status = deck_unpack(work.deck, name, text, error);
    if (status == HUNCH_OK)
        status = deck_pack(&packed, work.deck, "", error);
    if (status == HUNCH_OK)
        status = find_place(name, &held, app->db, &packed, clash, error);
    if (status == HUNCH_OK && held != HELD_BY_SAME) {
        const import_target target = {buffer_text(name), clash == CLASH_REPLACE, ""};
        status = deck_import(app, who, &target, &work, error);
    }
    buffer_free(&packed);
    import_free(&work);
    return status;
}
