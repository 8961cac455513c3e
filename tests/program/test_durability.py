"""Nothing that was acknowledged is lost."""

import os
import random
import resource
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from load import Load
from serving import Client, Serving
from support import can_unshare, only_on_sqlite

OWN_MOUNTS = ["unshare", "--map-root-user", "--mount"]


class Durability(Serving):
    def setUp(self):
        super().setUp()
        self.import_deck()

    def test_50_kills_under_load_lose_nothing(self):
        load, chance, client = Load(), random.Random(50), self.serve()
        for _ in range(50):
            load.progress = threading.Semaphore(0)
            with ThreadPoolExecutor(6) as pool:
                players = [pool.submit(load.play, Client(self, client.port)) for _ in range(6)]
                has_played = all(load.progress.acquire(timeout=30)
                                 for _ in range(chance.randrange(5, 60)))
                self.kill(client)
            for player in players:
                player.result()
            self.assertTrue(has_played)
            client = self.serve()
            load.verify_games(self, client)
            self.hunch("db", "check")
        load.verify_the_rest(self, client)

    def test_a_backup_while_serving_is_whole(self):
        load, client = Load(), self.serve()
        load.play_once(client)
        with ThreadPoolExecutor(3) as pool:
            for _ in range(3):
                pool.submit(load.play, Client(self, client.port))
            try:
                before = (set(load.taught), dict(load.points))
                self.hunch("db", "backup", "backup.db")
                self.hunch("db", "check")
            finally:
                self.kill(client)
        self.assertIn("exists already", self.hunch("db", "backup", "backup.db", status=1).stderr)
        self.assertEqual([path.name for path in self.folder.glob("backup*")], ["backup.db"])
        self.env["HUNCH_DB"] = "backup.db"
        load.taught, load.points = before
        load.verify_the_rest(self, self.serve())

    def test_check_finds_counts_and_trees_that_differ_from_the_journal(self):
        user = self.serve()
        user.teach("yak", question="Is it woolly?", answer="yes")
        user.teach_tree("emu", "yes")
        before = self.export()
        for damage, fault in (("DELETE FROM digest", "deck pets"),
                              ("DELETE FROM thing_sum", "deck pets"),
                              ("UPDATE question_sum SET taught = 0", "is it woolly"),
                              ("UPDATE tree SET file = base", "tree animal")):
            self.sql(damage)
            self.assertIn(fault, self.hunch("db", "check", status=1).stdout)
            self.assertIn("No faults", self.hunch("db", "check", "--recount").stdout)
            self.assertEqual(self.export(), before)
        self.sql("DELETE FROM game_piece WHERE id = 2")
        self.assertIn("a game cannot be read", self.hunch("db", "check", status=1).stderr)
        self.assertIn("no database", self.hunch("db", "check", "--db", "typo.db", status=1).stderr)

    def survive(self, client, fill, free):
        views = [client.create(deck="pets") for _ in range(20)]
        fill()
        with ThreadPoolExecutor(len(views)) as pool:
            refusals = list(pool.map(
                lambda view: Client(self, client.port).move(view, "reveal", 503, name="zorilla"),
                views))
        self.assertEqual([client.reload(view) for view in views], views)
        free()
        self.assertTrue(client.move(views[0], "reveal", name="zorilla")["new"])
        return refusals

    @only_on_sqlite
    def test_writes_beyond_a_quota_are_refused_and_leave_no_trace(self):
        client = self.serve("--public")
        usual = resource.prlimit(client.server.pid, resource.RLIMIT_FSIZE)
        refusals = self.survive(
            client,
            lambda: resource.prlimit(client.server.pid, resource.RLIMIT_FSIZE, (0, usual[1])),
            lambda: resource.prlimit(client.server.pid, resource.RLIMIT_FSIZE, usual))
        self.assertEqual(set(refusals),
                         {"the server cannot read or save just now; try again later"})
        self.hunch("db", "check")
        self.assertIn("File too large", self.kill(client))

    @only_on_sqlite
    @unittest.skipUnless(can_unshare(OWN_MOUNTS, "mount", "-t", "tmpfs", "small", "/tmp"),
                         "this system allows no private mount to fill")
    def test_a_full_disk_is_reported_and_survived(self):
        os.mkdir(self.folder / "disk")
        script = 'mount -t tmpfs -o size=8m small disk && cp hunch.db disk && exec "$@"'
        client = self.serve("--db", "disk/hunch.db", within=[*OWN_MOUNTS, "sh", "-c", script, "-"])
        ballast = Path(f"/proc/{client.server.pid}/root{self.folder}/disk/ballast")

        def fill():
            with self.assertRaisesRegex(OSError, "No space"):
                ballast.write_bytes(bytes(9 << 20))

        for refusal in self.survive(client, fill, ballast.unlink):
            self.assertIn("the disk is full", refusal)
        self.assertIn("the disk is full", self.kill(client))
