#include "support.h"

#include "core/installation.h"
#include "store/sql/sql.h"

#include <stdio.h>
#include <unistd.h>

hunch_error problem;

void fail_at(const char *file, int line)
{
    print_error("unexpected result; the last message was: %s\n", problem.message);
    _fail(file, line);
    abort();
}

hunch_deck *deck_from_csv(const char *table)
{
    hunch_deck *deck;
    assert_ok(hunch_deck_read(&deck, table, strlen(table), NULL, &problem));
    return deck;
}

void assert_deck_is(const hunch_deck *deck, const char *table)
{
    char *written;
    assert_ok(hunch_deck_write(&written, NULL, deck, HUNCH_DECK_CSV, &problem));
    assert_string_equal(written, table);
    hunch_free(written);
}

hunch_deck *random_deck(rng *generator, size_t things, size_t questions, size_t one_in)
{
    hunch_deck *deck;
    char text[40];
    assert_ok(hunch_deck_new(&deck, &problem));
    for (size_t question = 0; question < questions; question++) {
        snprintf(text, sizeof text, "Trait %zu?", question);
        assert_ok(hunch_deck_add_question(deck, text, &problem));
    }
    for (size_t thing = 0; thing < things; thing++) {
        snprintf(text, sizeof text, "thing %zu", thing);
        assert_ok(hunch_deck_add_thing(deck, text, &problem));
        for (size_t question = 0; question < questions; question++) {
            hunch_answer answer = rng_below(generator, one_in) ? HUNCH_NO : HUNCH_YES;
            assert_ok(hunch_deck_add_answer(deck, thing, question, answer, &problem));
        }
    }
    return deck;
}

int scratch_store_open(void **state)
{
    static scratch_store scratch;
    scratch = (scratch_store){.folder = "/tmp/hunch-test-XXXXXX"};
    assert_non_null(mkdtemp(scratch.folder));
    const char *postgres = getenv("HUNCH_TEST_POSTGRES");
    snprintf(scratch.path, sizeof scratch.path, "%s%s", postgres ? postgres : scratch.folder,
             postgres ? "" : "/hunch.db");
    assert_ok(core_open_store(&scratch.db, scratch.path, &problem));
    *state = &scratch;
    return 0;
}

int scratch_store_close(void **state)
{
    scratch_store *scratch = *state;
    const bool is_remote = store_is_remote(scratch->path);
    if (is_remote) {
        store_begin(scratch->db, STORE_WRITE);
        sql_run(scratch->db, "DROP SCHEMA hunch CASCADE", NULL);
        assert_ok(store_end(scratch->db, HUNCH_OK, &problem));
    }
    store_close(scratch->db);
    return (!is_remote && unlink(scratch->path)) || rmdir(scratch->folder);
}
