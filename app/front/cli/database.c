/* hunch db: check, backup, restore and copy. */
#include "core/database.h"
#include "base/text.h"
#include "cli/system.h"
#include "core/audit.h"
#include "files/file.h"

#include <inttypes.h>

typedef hunch_status task(core *app, const call *given, hunch_error *error);

static int run_on(const char *place, task *work, bool will_write, const call *given)
{
    buffer usual = {0};
    core app = system_core();
    hunch_error error;
    hunch_status status = place ? HUNCH_OK : system_database_path(&usual, given, &error);
    if (status == HUNCH_OK)
        status = database_open(&app, &LOCAL_OWNER, place ? place : usual.bytes, will_write, &error);
    if (status == HUNCH_OK)
        status = work(&app, given, &error);
    core_close(&app);
    buffer_free(&usual);
    return report(status, &error);
}

static void say_count(int64_t count, const char *noun, const char *after)
{
    say("%" PRId64 " %s%s%s", count, noun, text_plural((size_t)count), after);
}

static void say_sound(const audit *found)
{
    say(GREEN "No faults" PLAIN " in ");
    say_count(found->decks, "deck", ", ");
    say_count(found->trees, "tree", ", ");
    say_count(found->lessons, "lesson", " and ");
    say_count(found->games, "game", ".\n");
}

static hunch_status check(core *app, const call *given, hunch_error *error)
{
    audit found = {0};
    if (call_flag(given, "recount"))
        TRY(audit_recount(app, &LOCAL_OWNER, error));
    hunch_status status = audit_run(&found, app, &LOCAL_OWNER, error);
    say("%s", buffer_text(&found.faults));
    if (status == HUNCH_OK && found.faults.size > 0)
        status = FAIL(error, HUNCH_STORAGE,
                      "the database has faults; --recount mends counts and trees, and anything "
                      "else needs a backup");
    buffer_free(&found.faults);
    TRY(status);
    say_sound(&found);
    return HUNCH_OK;
}

static hunch_status back_up(core *app, const call *given, hunch_error *error)
{
    TRY(database_back_up(app, &LOCAL_OWNER, given->operands[0], error));
    notice("Backed up to %s.\n", given->operands[0]);
    return HUNCH_OK;
}

static hunch_status copy(core *app, const call *given, hunch_error *error)
{
    TRY(database_copy(app, &LOCAL_OWNER, given->operands[given->operand_count - 1], error));
    notice("Copied everything. The original has lost nothing.\n");
    return HUNCH_OK;
}

static hunch_status check_backup(core *backup, const char *path, hunch_error *error)
{
    audit found = {0};
    hunch_status status = audit_run(&found, backup, &LOCAL_OWNER, error);
    say("%s", buffer_text(&found.faults));
    if (status == HUNCH_OK && found.faults.size > 0)
        status = FAIL(error, HUNCH_STORAGE, "%s has faults, so nothing was restored", path);
    buffer_free(&found.faults);
    if (status == HUNCH_OK)
        say_sound(&found);
    return status;
}

static hunch_status restore(core *backup, const char *place, const call *given, hunch_error *error)
{
    const char *path = given->operands[0];
    buffer kept = {0};
    TRY(check_backup(backup, path, error));
    if (terminal_is_interactive() && !call_flag(given, "yes")) {
        terminal_start();
        if (!ask_to_confirm("Put this backup in place of the database?", false)) {
            notice("Nothing was changed.\n");
            return HUNCH_OK;
        }
    }
    const hunch_status status = database_restore(&kept, backup, &LOCAL_OWNER, path, place, error);
    if (status == HUNCH_OK)
        notice("Restored %s.\n", path);
    if (kept.size > 0 && file_has_contents(kept.bytes))
        notice("The database as it was is kept as %s.\n", kept.bytes);
    buffer_free(&kept);
    return status;
}

static int run_restore(const call *given)
{
    buffer place = {0};
    core backup = system_core();
    hunch_error error;
    if (database_is_remote(given->operands[0]))
        return call_misuse(given, "a backup is a file; 'db copy' reads from PostgreSQL");
    hunch_status status = system_database_path(&place, given, &error);
    if (status == HUNCH_OK)
        status = database_open_backup(&backup, &LOCAL_OWNER, given->operands[0], &error);
    if (status == HUNCH_OK)
        status = restore(&backup, place.bytes, given, &error);
    core_close(&backup);
    buffer_free(&place);
    return report(status, &error);
}

static int run_check(const call *given)
{
    return run_on(NULL, check, call_flag(given, "recount"), given);
}

static int run_backup(const call *given)
{
    return run_on(NULL, back_up, false, given);
}

static int run_copy(const call *given)
{
    return run_on(given->operand_count == 2 ? given->operands[0] : NULL, copy, false, given);
}

const command DB_CHECK_COMMAND = {
    .name = "db check",
    .summary = "verify the database",
    .details = "Reads the whole database, and holds its counts and trees against the lessons\n"
               "that they came from. It may run beside a server. A fault makes it exit with 1.",
    .options = {{"recount", NULL, "first make the counts and trees again from the lessons"}},
    .examples = "hunch db check",
    .run = run_check,
};

const command DB_BACKUP_COMMAND = {
    .name = "db backup",
    .summary = "save the database to a file, even while serving",
    .details = "Writes one moment of the database to a new SQLite file.\n"
               "'db restore' puts it back.",
    .operands = "FILE",
    .examples = "hunch db backup monday.db",
    .run = run_backup,
};

const command DB_RESTORE_COMMAND = {
    .name = "db restore",
    .summary = "put a backup in place of the database",
    .details = "Checks a backup, and makes the database a copy of it. What it replaces is kept,\n"
               "even if it is damaged, as a file whose name has \"replaced\" in it. A server on\n"
               "a SQLite database must be stopped first.",
    .operands = "FILE",
    .options = {{"yes", NULL, "do not ask first, even on a terminal"}},
    .examples = "hunch db restore monday.db",
    .run = run_restore,
};

const command DB_COPY_COMMAND = {
    .name = "db copy",
    .summary = "move everything to PostgreSQL, or back",
    .details = "Copies a whole database into one that is new or unused. Each is a SQLite file or\n"
               "a postgresql:// address. FROM is the usual database unless it is given.",
    .operands = "[FROM] TO",
    .examples = "hunch db copy postgresql://hunch@db.example.org/hunch",
    .run = run_copy,
};
