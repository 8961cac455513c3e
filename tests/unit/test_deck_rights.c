#include "support.h"

#include "core/deck_list.h"
#include "core/deck_upload.h"
#include "core/decks.h"
#include "core/evaluation.h"
#include "core/findings.h"
#include "core/packed_decks.h"
#include "core/pictures.h"
#include "core/sheets.h"
#include "core/workshop.h"
#include "core/workshop_view.h"

static const actor NOBODY = {0}, PLAYER = {.role = ACTOR_PLAYER}, BOT = {.role = ACTOR_BOT};

#define assert_for_owner(call) assert_refused(call, HUNCH_INVALID, "only the owner may")
#define assert_for_players(call) assert_refused(call, HUNCH_INVALID, "only a player may")

static void refuse_owners_calls(store *db, const actor *who)
{
    core app = {.db = db};
    const import_target target = {"pets", true, ""};
    importer work = {.is_preview = true};
    buffer file = {0};
    json_t *shown;
    built_key key;
    assert_for_owner(deck_import(&app, who, &target, &work, &problem));
    assert_for_owner(deck_upload(&shown, &app, who, &work, &(uploaded_deck){0}, &problem));
    assert_for_owner(deck_export(&file, &app, who, "faces", NULL, EXPORT_JSON, &problem));
    assert_for_owner(packed_deck_show(&(json_t *){0}, &app, who, "faces", &problem));
    assert_for_owner(packed_deck_open(&file, &app, who, "{}", CLASH_ASK, &problem));
    assert_for_owner(deck_export_handout(&file, &app, who, "faces", true, &problem));
    assert_for_owner(workshop_show(&shown, &app, who, "faces", &(page_query){0}, &problem));
    assert_for_owner(workshop_show_findings(&shown, &app, who, "faces", &problem));
    assert_for_owner(workshop_edit(NULL, &app, who, "faces", NULL, "", &problem));
    assert_for_owner(deck_rename(&app, who, "faces", "heads", &problem));
    assert_for_owner(deck_remove(&app, who, "faces", &problem));
    assert_for_owner(deck_set_hidden(&app, who, "faces", false, &problem));
    assert_for_owner(deck_find_faults(&shown, &app, who, "faces", &problem));
    assert_for_owner(deck_evaluate(&shown, &app, who, "faces", (rehearsal_plan){0},
                                   &(rehearsal_scope){0}, &problem));
    assert_for_owner(deck_print_board(&(buffer){0}, &app, who, "faces", NULL, 1, &problem));
    assert_for_owner(deck_print_key(&shown, &app, who, "faces", NULL, &problem));
    assert_for_owner(deck_build_key(&key, &app, who, "faces", &problem));
}

static void only_the_owner_reads_or_changes_a_whole_deck(void **state)
{
    store *db = ((scratch_store *)*state)->db;
    refuse_owners_calls(db, &NOBODY);
    refuse_owners_calls(db, &PLAYER);
    refuse_owners_calls(db, &BOT);
}

static void a_zero_actor_is_refused_what_a_player_may_do(void **state)
{
    core app = {.db = ((scratch_store *)*state)->db};
    json_t *decks;
    deck_link link;
    buffer bytes = {0};
    const char *type;
    assert_for_players(deck_list(&decks, &app, &NOBODY, NULL, &problem));
    assert_for_players(deck_find_link(&link, &app, &NOBODY, "faces", NULL, &problem));
    assert_for_players(picture_read(&bytes, &type, &app, &NOBODY, "0", &problem));
    assert_ok(deck_find_link(&link, &app, &PLAYER, "faces", NULL, &problem));
    assert_ok(deck_list(&decks, &app, &PLAYER, NULL, &problem));
    json_decref(decks);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        store_test(only_the_owner_reads_or_changes_a_whole_deck),
        store_test(a_zero_actor_is_refused_what_a_player_may_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
