#include "support.h"

#include "core/audit.h"
#include "core/database.h"
#include "core/report.h"
#include "core/review.h"
#include "core/settings.h"
#include "core/trees.h"

#define assert_owner_only(call) assert_refused(call, HUNCH_INVALID, "only the owner")

/* The core has no database, so a call that went on would crash. */
static void assert_kept_out(const actor *who)
{
    core app = {0};
    const lesson_filter all = {.status = "pending"};
    json_t *listed;
    int64_t count;
    char secret[SECRET_SIZE];
    assert_owner_only(review_list(&listed, &app, who, &all, 0, 1, &problem));
    assert_owner_only(review_judge(&count, &app, who, &all, LESSON_LIVE, &problem));
    assert_owner_only(review_judge_each(&count, &app, who, all, NULL, 0, LESSON_LIVE, &problem));
    assert_owner_only(review_restore(&count, &app, who, &all, &problem));
    assert_owner_only(report_on_deck(&listed, &app, who, "things", &problem));
    assert_owner_only(stored_tree_put(&app, who, "animal", NULL, true, &problem));
    assert_owner_only(stored_tree_remove(&app, who, "animal", &problem));
    assert_owner_only(stored_tree_plant_first(&app, who, &problem));
    assert_owner_only(settings_read(&(stored_settings){0}, &app, who, &problem));
    assert_owner_only(settings_make_secret(secret, &app, who, SECRET_PLAY_KEY, true, &problem));
    assert_owner_only(settings_flip(&app, who, (switches){SWITCH_OFF, SWITCH_OFF}, &problem));
    assert_owner_only(settings_count_pending(&count, &app, who, &problem));
    assert_owner_only(settings_check_health(&app, who, &problem));
    assert_owner_only(settings_check_writable(&app, who, &problem));
    assert_owner_only(audit_run(&(audit){0}, &app, who, &problem));
    assert_owner_only(audit_recount(&app, who, &problem));
    assert_owner_only(database_open(&app, who, "", false, &problem));
    assert_owner_only(database_open_backup(&app, who, "", &problem));
    assert_owner_only(database_back_up(&app, who, "", &problem));
    assert_owner_only(database_copy(&app, who, "", &problem));
    assert_owner_only(database_restore(&(buffer){0}, &app, who, "", "", &problem));
}

static void nobody_may_do_anything(void **state)
{
    (void)state;
    const actor nobody = {0};
    const hunch_tree *tree;
    json_t *listed;
    assert_kept_out(&nobody);
    assert_refused(stored_tree_list(&listed, &(core){0}, &nobody, &problem), HUNCH_INVALID,
                   "only a player");
    assert_refused(stored_tree_view(&tree, &(core){0}, &nobody, "animal", false, &problem),
                   HUNCH_INVALID, "only a player");
}

static void players_and_bots_are_not_the_owner(void **state)
{
    (void)state;
    assert_kept_out(&(actor){.role = ACTOR_PLAYER, .name = "ann"});
    assert_kept_out(&(actor){.role = ACTOR_BOT, .name = "bot"});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_may_do_anything),
        cmocka_unit_test(players_and_bots_are_not_the_owner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
