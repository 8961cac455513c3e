"""Several servers on one PostgreSQL, which these tests start, stop and fill for themselves."""

import base64
import json
import os
import signal
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from load import Load
from postgres import Postgres, find_program, psql
from serving import GAMES, Client, Serving
from support import ROOT


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'"
                            " AND name NOT IN ('sqlite_sequence', 'prepared', 'deck_size')"
                            ).fetchall()
        return {name: sorted(db.execute(f"SELECT * FROM {name}"), key=repr) for [name] in tables}


class Servers(Serving):
    def setUp(self):
        self.postgres = Postgres()
        self.addCleanup(self.postgres.remove)
        super().setUp()

    def use_postgres(self):
        self.env["HUNCH_DB"] = self.postgres.address

    def test_play_goes_on_while_a_lesson_waits_for_the_lock(self):
        self.use_postgres()
        self.import_deck()
        owner = self.serve()
        teaching = owner.move(owner.create(deck="pets"), "answer", answer="no")
        with ThreadPoolExecutor(1) as pool, subprocess.Popen(
                [find_program("psql"), "-XAtq", self.postgres.address], text=True,
                stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
            print("SELECT pg_advisory_lock(1215655523);", file=holder.stdin, flush=True)
            holder.stdout.readline()
            taught = pool.submit(owner.request, "POST", f"{GAMES}/{teaching['id']}/moves",
                                 {"move": "reveal", "name": "yak"}, **{"Idempotency-Key": "yak"})
            self.eventually(lambda: taught.done() or owner.get("progress/yak", None) == 200)
            owner.move(owner.create(deck="pets"), "answer", answer="no")
            self.assertFalse(taught.done())
        self.assertEqual(taught.result()["revision"], teaching["revision"] + 1)
        self.assertTrue(owner.knows("yak"))

    def test_two_servers_share_everything_through_a_kill_and_a_restart(self):
        self.use_postgres()
        self.import_deck()
        first, second, load = self.serve(), self.serve(), Load()
        view = first.create(deck="pets")
        for turn, client in enumerate((second, first, second), 1):
            view = client.move(view, "answer", answer="unknown", revision=turn)
        first.teach("yak")
        self.eventually(lambda: "known" in second.get(f"games/{view['id']}/names?typed=yak"))
        invited = first.create("friends", talking=True)
        joined = second.post(f"invites/{invited['invite']}")

        with ThreadPoolExecutor(4) as pool:
            players = [pool.submit(load.play, Client(self, first.port)) for _ in range(4)]
            for _ in range(5):
                load.play_once(second)
            self.kill(first)
        for player in players:
            player.result()
        load.verify_games(self, second)

        first = self.serve()
        self.postgres.crash()
        for client in (first, second):
            client.move(view, "undo", 503)
            client.create(status=503)
            self.eventually(lambda: client.request("GET", "/healthz", status=None) == 503)
            self.assertIn("\nhunch_database_up 0\n", client.request("GET", "/metrics"))
            client.get("openapi.json")
        self.postgres.start()
        for client in (first, second):
            self.eventually(lambda: client.request("GET", "/healthz", status=None) == 200)
        self.assertEqual(second.reload(view)["revision"], view["revision"])
        with ThreadPoolExecutor() as pool:
            heard = pool.submit(second.get, f"games/{joined['id']}?after={joined['revision']}")
            self.eventually(lambda: "_waiting 1\n" in second.request("GET", "/metrics"))
            first.move(invited, "guess", face=joined["you"])
            self.assertEqual(heard.result(15)["state"], "lost")
        load.play_once(first)
        load.verify_the_rest(self, second)

    def test_a_database_that_has_frozen_gets_503_too(self):
        self.use_postgres()
        client = self.serve()
        view = client.create("tree")
        backends = psql(self.postgres.address,
                        "SELECT pid FROM pg_stat_activity WHERE application_name = 'hunch'")
        frozen = [int((self.postgres.folder / "data/postmaster.pid").read_text().split()[0]),
                  *(int(pid) for [pid] in backends)]
        try:
            for pid in frozen:
                os.kill(pid, signal.SIGSTOP)
            client.move(view, "answer", 503, answer="no")
        finally:
            for pid in frozen:
                os.kill(pid, signal.SIGCONT)
        self.eventually(lambda: client.move(view, "answer", None, answer="no") == 200)

    def test_copy_moves_every_row_there_and_back(self):
        self.import_deck()
        user = self.serve()
        picture = base64.b64encode((ROOT / "fuzz/seeds/picture/red.png").read_bytes()).decode()
        user.post("decks/pets/edits", edits=[
            {"edit": "add_photo", "file": "owl.png", "picture": f"data:image/png;base64,{picture}"},
            {"edit": "set_language", "language": "es"}])
        self.hunch("deck", "link", "pets", "--hidden", "yes")
        Load().play_once(user)
        user.teach_tree("emu", "yes")
        user.teach("ñu")
        user.move(user.create("ask"), "ask", text="zxqv")
        given = json.loads(self.hunch("lesson", "list", "--deck", "pets", "--json").stdout)
        self.hunch("lesson", "withdraw", given["lessons"][0]["id"])
        joined = user.post(f"invites/{user.create('friends')['invite']}")
        self.kill(user)
        self.hunch("deck", "import", self.write("old.csv", "name\nkite\n"))
        self.hunch("deck", "rename", "old", "new")
        self.sql("INSERT INTO receipt VALUES ('request', 'done', 1)")
        original = dump(self.db)
        self.assertEqual([name for name, rows in original.items() if not rows], [])

        self.hunch("db", "copy", self.postgres.address)
        self.hunch("db", "copy", self.postgres.address, "back.db")
        self.assertEqual(dump(self.folder / "back.db"), original)
        self.assertIn("of its own",
                      self.hunch("db", "copy", self.postgres.address, status=1).stderr)
        self.use_postgres()
        user = self.serve()
        self.assertEqual(user.reload(joined), joined)
        Load().play_once(user)
        user.teach_tree("gnu", "no")
        user.post("decks", 201, name="more", text="name,Big?\na,y\nb,n")
        self.assertEqual(json.loads(self.hunch("lesson", "list", "--json").stdout)["total"], 5)
        self.hunch("db", "check")

    def test_messages_never_hold_the_password(self):
        for address in (f"postgresql://ann:sesame@/absent?host={self.postgres.folder}",
                        "postgresql://ann:sesame@[/hunch"):
            said = self.hunch("deck", "list", "--db", address, status=1).stderr
            self.assertIn("database", said)
            self.assertNotIn("sesame", said)
        self.use_postgres()
        self.assertIn("nothing in", self.hunch("db", "check", status=1).stderr)
        self.import_deck()
        psql(self.postgres.address, "INSERT INTO schema_version VALUES (999)")
        self.assertIn("newer version", self.hunch("deck", "list", status=1).stderr)
