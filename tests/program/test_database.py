import resource
import sqlite3
from contextlib import closing

from support import ProgramTest


class Database(ProgramTest):
    starts_with_database = False

    def execute(self, script):
        with closing(sqlite3.connect(self.db)) as db:
            db.executescript(script)

    def assert_refused(self, cause, **options):
        before = self.db.read_bytes()
        self.assertIn(cause, self.hunch("play", "--deck", "pets", status=1, **options).stderr)
        self.assertEqual(self.db.read_bytes(), before)

    def test_a_damaged_file_is_left_alone(self):
        self.import_deck()
        whole = self.db.read_bytes()
        for damaged in (b"x", b"my diary\n" * 100, whole[:len(whole) // 2],
                        whole[:8192] + b"\xff" * 8192 + whole[16384:]):
            self.db.write_bytes(damaged)
            self.assert_refused("is damaged")

    def test_damaged_cells_are_noticed(self):
        self.import_deck()
        self.execute("UPDATE base_question SET cells = x'01ff'")
        self.assert_refused("is damaged")

    def test_a_newer_database_is_left_alone(self):
        self.import_deck()
        self.execute("PRAGMA user_version = 999")
        self.assert_refused("newer version")

    def test_another_programs_database_is_left_alone(self):
        self.execute("CREATE TABLE recipes (name)")
        self.assert_refused("not a Hunch database")

    def test_a_read_only_database_plays_but_does_not_learn(self):
        self.import_deck()
        self.db.chmod(0o444)
        user = self.without_privileges()
        self.assert_refused("read-only", **user)
        self.assertIn("1/20", self.hunch("play", "--deck", "pets", "--no-learn", **user).stdout)

    def test_a_lesson_that_cannot_be_written_is_refused_and_can_be_given_again(self):
        self.import_deck()
        game = self.lines("play", "--deck", "pets")
        usual = resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
        self.assertIn("File too large", game.send("reveal", name="bat")["error"])
        resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, usual)
        self.assertEqual(self.lessons(), 0)
        self.assertTrue(game.send("reveal", name="bat")["new"])
        self.assertEqual((game.close(), self.lessons()), (1, 1))

    def test_many_first_runs_at_once(self):
        runs = [self.spawn("play", "--json") for _ in range(6)]
        for number, run in enumerate(runs):
            run.stdin.write('{"move": "reveal", "name": "gadget %d"}\n' % number)
            run.stdin.flush()
        for run in runs:
            self.finish(run)
        self.assertEqual(self.lessons("things"), 6)
