/* hunch db: check, backup and copy. */
#include "base/text.h"
#include "cli/system.h"
#include "store/audit.h"
#include "store/copy.h"

#include <inttypes.h>

typedef hunch_status task(store *db, const call *given, hunch_error *error);

static int run_on(const char *place, task *work, const call *given)
{
    buffer usual = {0};
    store *db = NULL;
    hunch_error error;
    hunch_status status = place ? HUNCH_OK : system_database_path(&usual, given, &error);
    if (status == HUNCH_OK)
        status = store_open_as_it_is(&db, place ? place : usual.bytes, &error);
    if (status == HUNCH_OK)
        status = work(db, given, &error);
    store_close(db);
    buffer_free(&usual);
    return report(status, &error);
}

static void say_count(int64_t count, const char *noun, const char *after)
{
    say("%" PRId64 " %s%s%s", count, noun, text_plural((size_t)count), after);
}

static hunch_status check(store *db, const call *given, hunch_error *error)
{
    audit found = {0};
    if (call_flag(given, "recount"))
        TRY(store_recount(db, error));
    hunch_status status = store_audit(&found, db, error);
    say("%s", buffer_text(&found.faults));
    if (status == HUNCH_OK && found.faults.size > 0)
        status = FAIL(error, HUNCH_STORAGE,
                      "the database has faults; --recount mends counts and trees, and anything "
                      "else needs a backup");
    buffer_free(&found.faults);
    TRY(status);
    say(GREEN "No faults" PLAIN " in ");
    say_count(found.decks, "deck", ", ");
    say_count(found.trees, "tree", ", ");
    say_count(found.lessons, "lesson", " and ");
    say_count(found.games, "game", ".\n");
    return HUNCH_OK;
}

static hunch_status back_up(store *db, const call *given, hunch_error *error)
{
    if (store_is_remote(given->operands[0]))
        return FAIL(error, HUNCH_INVALID, "a backup is a file; 'db copy' writes to PostgreSQL");
    TRY(store_back_up(db, given->operands[0], error));
    notice("Backed up to %s.\n", given->operands[0]);
    return HUNCH_OK;
}

static hunch_status copy(store *db, const call *given, hunch_error *error)
{
    TRY(store_copy(db, given->operands[given->operand_count - 1], error));
    notice("Copied everything. The original is as it was.\n");
    return HUNCH_OK;
}

static int run_check(const call *given)
{
    return run_on(NULL, check, given);
}

static int run_backup(const call *given)
{
    return run_on(NULL, back_up, given);
}

static int run_copy(const call *given)
{
    return run_on(given->operand_count == 2 ? given->operands[0] : NULL, copy, given);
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
    .details = "Writes one moment of the database to a new SQLite file. To restore it, use that\n"
               "file as the database, or 'db copy' it into a new one.",
    .operands = "FILE",
    .examples = "hunch db backup monday.db",
    .run = run_backup,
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
