"""Holds this version to what every release in tests/releases offered and stored."""

import json
import lzma
import re
import subprocess
import time
from contextlib import contextmanager

from postgres import find_program
from promises import RELEASES, Promises, exported_symbols, routes
from support import POSTGRES, ROOT, only_on_sqlite

FOLDERS = sorted(RELEASES.iterdir())


def pinned(name):
    return {line for folder in FOLDERS for line in (folder / name).read_text().splitlines()}


def without_additions(now, then):
    """A later version may add fields."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: without_additions(now[name], then[name]) for name in then if name in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_additions, now, then))
    return now


class Interfaces(Promises):
    def assert_kept(self, name, offered):
        self.assertGreater(len(pinned(name)), 20)
        self.assertEqual(pinned(name) - offered, set())

    def test_the_library_exports_what_was_released_and_what_its_headers_declare(self):
        self.assert_kept("symbols.txt", exported_symbols())
        headers = "".join(path.read_text() for path in (ROOT / "include/hunch").iterdir())
        declared = set(re.findall(r"^HUNCH_API [^(]*\b(hunch_\w+)\(", headers, re.MULTILINE))
        self.assertEqual(exported_symbols(), declared)

    def test_commands_and_flags_stay(self):
        self.assert_kept("commands.txt", self.commands())

    def test_routes_stay(self):
        self.assert_kept("routes.txt", routes())


class Stored:
    def assert_whole(self, now, then):
        self.assertEqual(without_additions(now, then), then)

    def restore(self):
        if POSTGRES:
            subprocess.run([find_program("psql"), "-Xq", "-v", "ON_ERROR_STOP=1", POSTGRES],
                           input=lzma.decompress((self.release / "postgres.sql.xz").read_bytes()),
                           check=True, stdout=subprocess.DEVNULL)
        else:
            self.db.write_bytes(lzma.decompress((self.release / "hunch.db.xz").read_bytes()))
        # Games expire a week after their last move.
        self.sql(f"UPDATE game SET moved_at = {int(time.time())}")

    def test_its_database_opens_whole_and_play_goes_on(self):
        then = json.loads((self.release / "contents.json").read_text())
        games = then["games"]
        self.restore()
        self.hunch("db", "check")
        owner = self.holder(self.serve("--public"))
        self.assert_whole(self.contents(owner, {name: games[name]["id"] for name in games}), then)
        self.assertTrue(owner.knows("zorblax", "things"))

        self.assertEqual(owner.move(games["guess"], "undo")["answers"], [])
        self.assertEqual(owner.move(games["tree"], "answer", answer="yes")["state"], "won")
        duel = games["who"]
        self.assertEqual(len(owner.move(duel, "answer", answer=self.truth(duel))["turns"]), 2)
        asked = games["asked friend"]
        self.assertEqual(owner.move(asked, "answer", answer=self.truth(asked))["state"], "turn")
        self.assertIn("secret", owner.move(games["talking friend"], "guess", face=1))
        self.hunch("lesson", "approve", "--status", "pending")
        self.assertIn("toad", owner.get("trees/animal/file"))
        self.assertIn("waiting thing", self.export())
        self.hunch("db", "check")

    @only_on_sqlite
    def test_its_database_opens_where_it_cannot_be_written(self):
        self.restore()
        before = self.db.read_bytes()
        options = self.without_privileges()
        self.db.chmod(0o444)
        table = json.loads((self.release / "contents.json").read_text())["table"]
        self.assertEqual(self.hunch("deck", "export", "pets", **options).stdout, table)
        self.assertEqual(self.db.read_bytes(), before)

    @contextmanager
    def older_server_writing(self):
        """Holds what a server holds in the middle of a lesson. Whoever needs it would stall one."""
        if not POSTGRES:
            yield
            return
        with subprocess.Popen([find_program("psql"), "-XAtq", POSTGRES], text=True,
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
            print("BEGIN; UPDATE hunch.deck SET name = name;"
                  " SELECT pg_advisory_xact_lock(1215655523);", file=server.stdin, flush=True)
            server.stdout.readline()
            yield

    def test_its_database_is_checked_and_copied_without_an_upgrade(self):
        self.restore()
        version = "SELECT max(version) FROM schema_version" if POSTGRES else "PRAGMA user_version"
        before = self.sql(version)
        table = json.loads((self.release / "contents.json").read_text())["table"]
        with self.older_server_writing():
            self.hunch("db", "check")
            for command in ("backup", "copy"):
                self.hunch("db", command, f"{command}.db")
        for command in ("backup", "copy"):
            exported = self.hunch("deck", "export", "pets", "--db", f"{command}.db")
            self.assertEqual(exported.stdout, table)
        self.assertEqual(self.sql(version), before)

    @staticmethod
    def truth(view):
        own = next(face for face in view["faces"] if face["name"] == view["you"])
        return "yes" if view["question"]["number"] in own["traits"] else "no"

    def test_its_deck_imports_whole(self):
        then = json.loads((self.release / "contents.json").read_text())
        self.hunch("deck", "import", self.release / "deck.json", "--name", "pets")
        exported = json.loads(self.hunch("deck", "export", "pets", "--format", "json").stdout)
        self.assert_whole(exported, json.loads((self.release / "deck.json").read_text()))
        self.assertEqual(self.hunch("deck", "export", "pets").stdout, then["table"])


class BusyDecks(Promises):
    def test_a_deck_in_version_2_imports_whole(self):
        files = sorted(RELEASES.glob("*/busy-deck.json.xz"))
        self.assertTrue(files)
        for file in files:
            then = lzma.decompress(file.read_bytes()).decode()
            self.hunch("deck", "import", self.write("busy.json", then), "--replace")
            now = json.loads(self.hunch("deck", "export", "busy", "--format", "json").stdout)
            # A difference between two such decks would take minutes to print.
            self.assertTrue(without_additions(now, json.loads(then)) == json.loads(then), file)


def load_tests(loader, tests, _):
    for folder in FOLDERS:
        case = type(f"StoredBy{folder.name}", (Stored, Promises), {"release": folder})
        tests.addTests(loader.loadTestsFromTestCase(case))
    return tests
