/* Users' databases have run these migrations: add one, and never edit one. They are written for
 * SQLite, and the PostgreSQL driver translates their types. copy.c lists every column that is not a
 * cache. */
#include "store/schema.h"

#include "base/memory.h"

static const char DECKS_AND_LESSONS[] =
    /* `revision` rises with every change. A reader that is behind `reload_revision` cannot catch
     * up row by row. `built_in` is the fingerprint of the embedded deck that the base came from. */
    "CREATE TABLE deck ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  name TEXT NOT NULL UNIQUE,"
    "  built_in TEXT,"
    "  revision BIGINT NOT NULL,"
    "  reload_revision BIGINT NOT NULL);"

    "CREATE TABLE base_thing ("
    "  deck BIGINT NOT NULL REFERENCES deck ON DELETE CASCADE,"
    "  position INTEGER NOT NULL,"
    "  key TEXT NOT NULL,"
    "  name TEXT NOT NULL,"
    "  article TEXT,"
    "  aliases TEXT NOT NULL,"
    "  emoji TEXT NOT NULL,"
    "  description TEXT NOT NULL,"
    "  PRIMARY KEY (deck, position));"

    /* `cells` is in the form of column.h. */
    "CREATE TABLE base_question ("
    "  deck BIGINT NOT NULL REFERENCES deck ON DELETE CASCADE,"
    "  position INTEGER NOT NULL,"
    "  key TEXT NOT NULL,"
    "  text TEXT NOT NULL,"
    "  cells BLOB NOT NULL,"
    "  PRIMARY KEY (deck, position));"

    /* `answers` is in the form of lessons.h. */
    "CREATE TABLE lesson ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  deck BIGINT NOT NULL REFERENCES deck ON DELETE CASCADE,"
    "  game TEXT NOT NULL,"
    "  player TEXT NOT NULL,"
    "  given_at BIGINT NOT NULL,"
    "  status TEXT NOT NULL CHECK (status IN ('pending', 'live', 'withdrawn')),"
    "  answers TEXT NOT NULL,"
    "  UNIQUE (deck, game));"

    /* The sums of the live lessons. `taught` counts those for which the base lacked the entry. */
    "CREATE TABLE thing_sum ("
    "  deck BIGINT NOT NULL REFERENCES deck ON DELETE CASCADE,"
    "  key TEXT NOT NULL,"
    "  name TEXT NOT NULL,"
    "  article TEXT,"
    "  games BIGINT NOT NULL,"
    "  taught BIGINT NOT NULL,"
    "  revision BIGINT NOT NULL,"
    "  PRIMARY KEY (deck, key)) WITHOUT ROWID;"

    "CREATE TABLE question_sum ("
    "  deck BIGINT NOT NULL REFERENCES deck ON DELETE CASCADE,"
    "  key TEXT NOT NULL,"
    "  text TEXT NOT NULL,"
    "  taught BIGINT NOT NULL,"
    "  revision BIGINT NOT NULL,"
    "  PRIMARY KEY (deck, key)) WITHOUT ROWID;"

    "CREATE TABLE cell_sum ("
    "  deck BIGINT NOT NULL REFERENCES deck ON DELETE CASCADE,"
    "  question TEXT NOT NULL,"
    "  thing TEXT NOT NULL,"
    "  yes BIGINT NOT NULL,"
    "  answers BIGINT NOT NULL,"
    "  PRIMARY KEY (deck, question, thing)) WITHOUT ROWID;";

static const char SCORES[] = "CREATE TABLE score ("
                             "  player_key TEXT NOT NULL,"
                             "  game TEXT NOT NULL,"
                             "  player TEXT NOT NULL,"
                             "  points INTEGER NOT NULL,"
                             "  won INTEGER NOT NULL,"
                             "  lost INTEGER NOT NULL,"
                             "  PRIMARY KEY (player_key, game));";

static const char GAMES_AND_TREES[] =
    /* A game's record is the chain of pieces from `last_piece` back to `first_piece`. Pieces are
     * only appended, and games are in the order they began, so many moves share few pages. */
    "CREATE TABLE game ("
    "  number INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  id TEXT NOT NULL UNIQUE,"
    "  revision BIGINT NOT NULL,"
    "  moved_at BIGINT NOT NULL,"
    "  first_piece BIGINT NOT NULL,"
    "  last_piece BIGINT NOT NULL);"

    "CREATE TABLE game_piece ("
    "  id INTEGER PRIMARY KEY,"
    "  game BIGINT NOT NULL,"
    "  previous BIGINT NOT NULL,"
    "  record TEXT NOT NULL);"

    "CREATE TABLE tree ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  name TEXT NOT NULL UNIQUE,"
    "  revision BIGINT NOT NULL,"
    "  answers BIGINT NOT NULL,"
    "  file TEXT NOT NULL);"

    /* The lessons since a tree was uploaded. */
    "CREATE TABLE tree_lesson ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  tree BIGINT NOT NULL REFERENCES tree ON DELETE CASCADE,"
    "  game TEXT NOT NULL,"
    "  path TEXT NOT NULL,"
    "  wrong TEXT NOT NULL,"
    "  thing TEXT NOT NULL,"
    "  question TEXT NOT NULL,"
    "  yes INTEGER NOT NULL,"
    "  UNIQUE (tree, game));";

static const char LANGUAGES_AND_PICTURES[] =
    "ALTER TABLE deck ADD COLUMN language TEXT NOT NULL DEFAULT 'en';"
    /* The id of a picture, or empty. */
    "ALTER TABLE base_thing ADD COLUMN picture TEXT NOT NULL DEFAULT '';"

    "CREATE TABLE picture ("
    "  id TEXT PRIMARY KEY,"
    "  type TEXT NOT NULL,"
    "  bytes BLOB NOT NULL);";

static const char OTHER_PEOPLE[] =
    "CREATE TABLE setting ("
    "  name TEXT PRIMARY KEY,"
    "  value TEXT NOT NULL);"

    /* The secret in a hidden deck's link, or empty. */
    "ALTER TABLE deck ADD COLUMN link_key TEXT NOT NULL DEFAULT '';"

    /* `id` and `player` are NULL until the friend has joined. */
    "CREATE TABLE friend ("
    "  game BIGINT PRIMARY KEY REFERENCES game ON DELETE CASCADE,"
    "  invite TEXT NOT NULL UNIQUE,"
    "  id TEXT UNIQUE,"
    "  player TEXT);"

    /* `base` is the file before any lesson. `grown_at` is the revision on which a lesson first went
     * live, or 0. */
    "ALTER TABLE tree ADD COLUMN base TEXT NOT NULL DEFAULT '';"
    "UPDATE tree SET base = file;"
    "DELETE FROM tree_lesson;"
    "ALTER TABLE tree_lesson ADD COLUMN player TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE tree_lesson ADD COLUMN given_at BIGINT NOT NULL DEFAULT 0;"
    "ALTER TABLE tree_lesson ADD COLUMN status TEXT NOT NULL DEFAULT 'live';"
    "ALTER TABLE tree_lesson ADD COLUMN grown_at BIGINT NOT NULL DEFAULT 0;"

    "CREATE INDEX lesson_status ON lesson (status, deck);"
    "CREATE VIEW any_lesson AS"
    "  SELECT 'd' AS kind, lesson.id AS number, name AS place, player, given_at, status"
    "  FROM lesson JOIN deck ON deck.id = lesson.deck"
    "  UNION ALL SELECT 't', tree_lesson.id, name, player, given_at, status"
    "  FROM tree_lesson JOIN tree ON tree.id = tree_lesson.tree;";

static const char KINDS_AND_POPULARITY[] =
    "ALTER TABLE deck ADD COLUMN think_of TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE deck ADD COLUMN consensus INTEGER NOT NULL DEFAULT 0;"
    /* `kind_of` is a thing's key, or empty. `popularity` is a decimal number. */
    "ALTER TABLE base_thing ADD COLUMN kind_of TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE base_thing ADD COLUMN popularity TEXT NOT NULL DEFAULT '1';"
    "ALTER TABLE thing_sum ADD COLUMN kind_of TEXT NOT NULL DEFAULT '';"
    /* In the form of deck/requirements.h. */
    "ALTER TABLE base_question ADD COLUMN requires TEXT NOT NULL DEFAULT '';";

static const char CHILDREN[] =
    /* 0 is the usual number. */
    "ALTER TABLE deck ADD COLUMN turns INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE base_thing ADD COLUMN grown_up INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE base_question ADD COLUMN grown_up INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE base_question ADD COLUMN subject TEXT NOT NULL DEFAULT '';"

    /* `has_typed` says that a lesson brings a name or question of the player's own, and `approved`
     * that the owner has approved those very words. */
    "ALTER TABLE lesson ADD COLUMN has_typed INTEGER NOT NULL DEFAULT 0;"
    "UPDATE lesson SET has_typed = 1 WHERE answers LIKE '%\"taught\":true%';"
    "CREATE INDEX lesson_typed ON lesson (deck, id) WHERE has_typed = 1;"
    "ALTER TABLE lesson ADD COLUMN approved INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE tree_lesson ADD COLUMN approved INTEGER NOT NULL DEFAULT 0;"
    "DROP VIEW any_lesson;"
    "CREATE VIEW any_lesson AS"
    "  SELECT 'd' AS kind, lesson.id AS number, name AS place, player, given_at, status,"
    "  has_typed, approved FROM lesson JOIN deck ON deck.id = lesson.deck"
    "  UNION ALL SELECT 't', tree_lesson.id, name, player, given_at, status, 1, approved"
    "  FROM tree_lesson JOIN tree ON tree.id = tree_lesson.tree;";

static const char NOTHING_LOST[] =
    /* A `taught` row holds the owner's edits of something that a player taught. It counts only
       while a live lesson teaches that. */
    "ALTER TABLE base_thing ADD COLUMN taught INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE base_question ADD COLUMN taught INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE base_question ADD COLUMN made_from TEXT NOT NULL DEFAULT '';"

    /* Links and games under way find a renamed deck by this. */
    "CREATE TABLE former_name ("
    "  name TEXT PRIMARY KEY,"
    "  deck BIGINT NOT NULL REFERENCES deck ON DELETE CASCADE);"

    /* The requests that must not take effect twice, and what came of each. */
    "CREATE TABLE receipt ("
    "  request TEXT PRIMARY KEY,"
    "  result TEXT NOT NULL,"
    "  given_at BIGINT NOT NULL) WITHOUT ROWID;";

static const char PREPARED_DECKS[] =
    /* The revision at which the base last changed. */
    "ALTER TABLE deck ADD COLUMN base_revision BIGINT NOT NULL DEFAULT 0;"
    /* A cache, in the form of guess/prepared.h. `stamp` is the base_revision that it was made from.
     */
    "CREATE TABLE prepared ("
    "  deck BIGINT NOT NULL REFERENCES deck ON DELETE CASCADE,"
    "  part INTEGER NOT NULL,"
    "  stamp BIGINT NOT NULL,"
    "  bytes BLOB NOT NULL,"
    "  PRIMARY KEY (deck, part));"

    "CREATE INDEX lesson_player ON lesson (player);"
    "CREATE INDEX tree_lesson_player ON tree_lesson (player);"
    "CREATE INDEX friend_player ON friend (player);"

    /* The list of decks asks whether each has any such row. */
    "CREATE INDEX base_thing_taught ON base_thing (deck) WHERE taught = 1;"
    "CREATE INDEX base_question_taught ON base_question (deck) WHERE taught = 1;";

static const char DIGESTS[] =
    /* `bytes` is in the form of core/digest.h, or NULL until it has been made from the lesson. A
     * row outlasts its lesson, to tell readers that the lesson has gone. */
    "CREATE TABLE digest ("
    "  lesson INTEGER PRIMARY KEY,"
    "  deck BIGINT NOT NULL REFERENCES deck ON DELETE CASCADE,"
    "  revision BIGINT NOT NULL,"
    "  bytes BLOB);"
    "INSERT INTO digest (lesson, deck, revision) SELECT id, deck, 1 FROM lesson"
    "  WHERE status = 'live';"
    "CREATE INDEX digest_revision ON digest (deck, revision);"
    "CREATE INDEX digest_unmade ON digest (lesson) WHERE bytes IS NULL;"
    "DROP TABLE cell_sum;"
    "ALTER TABLE thing_sum DROP COLUMN games;";

static const char DECK_SIZES[] =
    /* A cache, which holds unless the deck's reload_revision is above its `revision`. A lesson that
     * teaches something new makes the counts NULL. */
    "CREATE TABLE deck_size ("
    "  deck BIGINT PRIMARY KEY REFERENCES deck ON DELETE CASCADE,"
    "  revision BIGINT NOT NULL,"
    "  things INTEGER,"
    "  questions INTEGER);";

static const char LASTING_POSITIONS[] =
    /* Both are explained in base_layout.h. `usual` is a cell's text, or empty unless the thing came
     * late. */
    "ALTER TABLE deck ADD COLUMN width INTEGER NOT NULL DEFAULT 0;"
    "UPDATE deck SET width = (SELECT count(*) FROM base_thing WHERE base_thing.deck = deck.id);"
    "ALTER TABLE base_thing ADD COLUMN usual TEXT NOT NULL DEFAULT '';";

static const char WHOSE_LESSONS[] =
    /* `origin` stands for the network that a guest played from, or is empty. `outcome` is a
     * lesson_outcome. */
    "ALTER TABLE lesson ADD COLUMN origin TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE lesson ADD COLUMN outcome INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE digest ADD COLUMN player TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE digest ADD COLUMN origin TEXT NOT NULL DEFAULT '';"
    "UPDATE digest SET player = coalesce((SELECT player FROM lesson WHERE id = digest.lesson), "
    "'');";

static const char AUTHORS[] =
    /* The lesson that brought a taught entry, or 0. */
    "ALTER TABLE thing_sum ADD COLUMN lesson BIGINT NOT NULL DEFAULT 0;"
    "ALTER TABLE question_sum ADD COLUMN lesson BIGINT NOT NULL DEFAULT 0;"
    /* The lesson keeps a taught name without having typed it. */
    "ALTER TABLE lesson ADD COLUMN keeps_name INTEGER NOT NULL DEFAULT 0;"
    "CREATE INDEX lesson_keeping ON lesson (deck, id) WHERE keeps_name = 1;";

static const char PHRASEBOOKS[] =
    /* In the form of deck/phrasebook.h. It is long, and the deck's own row changes with every
       lesson. */
    "CREATE TABLE phrasebook ("
    "  deck BIGINT PRIMARY KEY REFERENCES deck ON DELETE CASCADE,"
    "  text TEXT NOT NULL);";

static const char UNHEARD[] =
    /* Questions that were not understood. `latest` rises with each that is asked of the deck, and
       the wordings that differ only in case or final marks have one `key`. */
    "CREATE TABLE unheard ("
    "  deck BIGINT NOT NULL REFERENCES deck ON DELETE CASCADE,"
    "  latest BIGINT NOT NULL,"
    "  key TEXT NOT NULL,"
    "  text TEXT NOT NULL,"
    "  asked BIGINT NOT NULL,"
    "  PRIMARY KEY (deck, latest));";

static const char *const MIGRATIONS[] = {DECKS_AND_LESSONS, SCORES,
                                         GAMES_AND_TREES,   LANGUAGES_AND_PICTURES,
                                         OTHER_PEOPLE,      KINDS_AND_POPULARITY,
                                         CHILDREN,          NOTHING_LOST,
                                         PREPARED_DECKS,    DIGESTS,
                                         DECK_SIZES,        LASTING_POSITIONS,
                                         WHOSE_LESSONS,     AUTHORS,
                                         PHRASEBOOKS,       UNHEARD};

const schema SCHEMA = {MIGRATIONS, COUNT_OF(MIGRATIONS)};

hunch_status schema_upgrade(sql *db, const schema *wanted, hunch_error *error)
{
    store_begin(db, STORE_READ);
    int version = sql_version(db);
    TRY(store_end(db, HUNCH_OK, error));
    if (version == wanted->version)
        return HUNCH_OK;

    TRY(sql_prepare_to_migrate(db, error));
    /* Another process may have got there first, so look again under the lock. */
    store_begin(db, STORE_WRITE);
    version = sql_version(db);
    if (version < 0)
        return store_end(db, store_damaged(db, "its schema version is negative"), error);
    for (; version < wanted->version; version++)
        sql_migrate(db, wanted->migrations[version], version + 1);
    return store_end(db, HUNCH_OK, error);
}
