"""An owner can always get back what they had, and is never told that a lost lesson was saved."""

import os
import shutil
import signal
import unittest

from serving import Serving
from support import POSTGRES, only_on_sqlite


class Backups(Serving):
    def setUp(self):
        super().setUp()
        self.import_deck()
        self.hunch("db", "backup", "monday.db")

    def names(self, database):
        return self.hunch("deck", "export", "pets", "--db", database).stdout

    def test_a_restore_after_a_crash_is_whole_and_keeps_what_it_replaces(self):
        before, backup = self.export(), (self.folder / "monday.db").read_bytes()
        client = self.serve()
        client.teach("yak")
        self.kill(client)
        kept = "monday.replaced-1.db" if POSTGRES else "hunch.replaced-1.db"
        self.assertIn(kept, self.hunch("db", "restore", "monday.db").stderr)
        self.assertEqual(self.export(), before)
        self.hunch("db", "check")
        self.assertIn("yak", self.names(kept))
        self.assertEqual((self.folder / "monday.db").read_bytes(), backup)

    def test_a_bad_backup_is_refused(self):
        whole = (self.folder / "monday.db").read_bytes()
        for contents in (b"", b"my diary\n" * 50, whole[:len(whole) // 2]):
            self.hunch("db", "restore", self.write("bad.db", contents), status=1)
        self.assertIn("cat", self.export())
        self.assertEqual(list(self.folder.glob("*replaced*")), [])

    def test_a_terminal_is_asked_first(self):
        self.hunch("deck", "remove", "pets")
        screen = self.screen("db", "restore", "monday.db")
        screen.expect("in place of the database")
        screen.type("\n")
        screen.expect("Nothing was changed")
        self.hunch("deck", "export", "pets", status=1)

    def test_a_running_server_is_refused_or_follows(self):
        client = self.serve()
        client.teach("yak")
        done = self.hunch("db", "restore", "monday.db", status=0 if POSTGRES else 1)
        self.assertIn("Restored" if POSTGRES else "stop the server", done.stderr)
        self.assertEqual(client.knows("yak"), not POSTGRES)

    @only_on_sqlite
    def test_a_damaged_database_is_replaced_and_kept(self):
        self.db.write_bytes(b"my diary\n" * 50)
        self.hunch("db", "restore", "monday.db")
        self.assertIn("cat", self.export())
        self.assertEqual((self.folder / "hunch.replaced-1.db").read_bytes(), b"my diary\n" * 50)

    @only_on_sqlite
    def test_a_backup_opens_in_a_read_only_folder(self):
        options, disc = self.without_privileges(), self.folder / "disc"
        disc.mkdir()
        # The second is in WAL mode, as the backups of version 1.0.0 are.
        for name in ("monday.db", "hunch.db"):
            os.chmod(shutil.copy(self.folder / name, disc), 0o666)
        disc.chmod(0o555)
        self.addCleanup(disc.chmod, 0o755)
        for path in disc.iterdir():
            self.assertIn("No faults", self.hunch("db", "check", "--db", path, **options).stdout)

    def assert_unavailable(self, client, view, cause):
        self.assertIn(cause, client.move(view, "reveal", 503, name="emu"))
        self.eventually(lambda: client.request("GET", "/healthz", status=None) == 503)

    @only_on_sqlite
    def test_a_server_whose_file_is_gone_acknowledges_nothing(self):
        backup = self.folder / "monday.db"
        for name, harm in {
            "deleted": self.db.unlink,
            "replaced": lambda: os.replace(shutil.copy(backup, self.folder / "next"), self.db),
            "overwritten": lambda: shutil.copy(backup, self.db),
        }.items():
            with self.subTest(name):
                client = self.serve()
                view = client.create(deck="pets")
                client.teach("yak")
                harm()
                self.assert_unavailable(client, view, "deleted or replaced")
                self.kill(client)
                if name == "replaced":
                    self.assertNotIn("yak", self.export())
                    self.hunch("db", "check")
                self.hunch("db", "restore", backup)

    @unittest.skipUnless(POSTGRES, "it is about PostgreSQL")
    def test_a_read_only_postgres_is_unhealthy(self):
        def make_read_only(value):
            self.sql("BEGIN READ WRITE;"
                     f"ALTER ROLE hunch SET default_transaction_read_only = {value};"
                     "COMMIT; SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
                     " WHERE application_name = 'hunch'")

        client = self.serve()
        view = client.create(deck="pets")
        make_read_only("on")
        try:
            self.eventually(lambda: client.request("GET", "/healthz", status=None) == 503)
            self.assert_unavailable(client, view, "read-only")
        finally:
            make_read_only("off")
        self.eventually(lambda: client.request("GET", "/healthz", status=None) == 200)

    def test_an_interrupted_backup_leaves_nothing(self):
        def drafts():
            return list(self.folder.glob(".hunch-*"))

        def interrupt(how):
            """Stops it while its draft is there, which may take more than one try."""
            while True:
                (self.folder / "tuesday.db").unlink(missing_ok=True)
                saving = self.spawn("db", "backup", "tuesday.db")
                while not drafts() and saving.poll() is None:
                    continue
                saving.send_signal(how)
                saving.communicate()
                if not (self.folder / "tuesday.db").exists():
                    return

        for how in (signal.SIGINT, signal.SIGTERM):
            interrupt(how)
            self.assertEqual(drafts(), [])
        interrupt(signal.SIGKILL)
        self.assertEqual(len(drafts()), 1)
        self.hunch("db", "backup", "tuesday.db")
        self.assertEqual(drafts(), [])
