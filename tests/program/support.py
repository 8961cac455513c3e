"""Drives the built program from outside, in a scratch folder with a database of its own."""

import base64
import csv
import fcntl
import functools
import io
import json
import os
import pty
import re
import select
import shutil
import sqlite3
import struct
import subprocess
import tempfile
import termios
import unittest
from contextlib import closing
from pathlib import Path

from postgres import psql

ROOT = Path(__file__).parents[2]
BUILD = Path(os.environ["HUNCH_BUILD"])
HUNCH = str(BUILD / "hunch")
# This only ends a test that hangs. Six sanitised programs on one busy core must fit in it.
PATIENCE = 240
POSTGRES = os.environ.get("HUNCH_TEST_POSTGRES")
only_on_sqlite = unittest.skipIf(POSTGRES, "it is about the database's file")

PHOTO = "data:image/png;base64," + base64.b64encode(
    (ROOT / "fuzz/seeds/picture/red.png").read_bytes()).decode()
PETS = """\
name,Can it fly?,Does it purr?,Does it swim?,Does it bark?,Is it green?,Is it big?
owl,yes,no,no,no,no,no
cat,no,yes,no,no,no,no
goldfish,no,no,yes,no,no,no
dog,no,no,probably,yes,no,maybe
parrot,yes,no,no,no,yes,no
giraffe,no,no,no,no,no,yes
"""


def can_unshare(unshare, *command):
    """Whether this system lets a test do that in a namespace of its own."""
    return shutil.which("unshare") and not subprocess.run([*unshare, *command],
                                                          capture_output=True).returncode


class Lines:
    """A game played with --json."""

    def __init__(self, process):
        self.process = process
        self.view = json.loads(process.stdout.readline())

    def send_line(self, line):
        self.process.stdin.write(line + "\n")
        self.process.stdin.flush()
        reply = json.loads(self.process.stdout.readline())
        if "error" not in reply:
            self.view = reply
        return reply

    def send(self, move, **fields):
        return self.send_line(json.dumps({"move": move, **fields}))

    def close(self):
        self.process.communicate(timeout=PATIENCE)
        return self.process.returncode


class Screen:
    """The program on a pseudo-terminal of 80 by 24."""

    def __init__(self, arguments, env, cwd):
        self.keys, self.device = pty.openpty()
        fcntl.ioctl(self.device, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        self.process = subprocess.Popen(
            arguments, env=env, cwd=cwd, stdin=self.device, stdout=self.device, stderr=self.device,
            start_new_session=True, preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        self.output, self.seen = b"", 0

    def expect(self, pattern):
        """Waits for the pattern, and returns all that was printed up to its end."""
        while not (found := re.search(pattern.encode(), self.output[self.seen:])):
            if not select.select([self.keys], [], [], PATIENCE)[0]:
                raise AssertionError(f"no {pattern!r} in {self.output[self.seen:]!r}")
            self.output += os.read(self.keys, 65536)
        start, self.seen = self.seen, self.seen + found.end()
        return self.output[start:self.seen].decode()

    def type(self, text):
        """Waits until the line editor has the terminal, as a person would for the prompt."""
        for _ in range(PATIENCE * 100):
            if not self.is_cooked():
                break
            select.select([], [], [], 0.01)
        os.write(self.keys, text.encode())

    def is_cooked(self):
        return bool(termios.tcgetattr(self.device)[3] & termios.ICANON)

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.keys)
        os.close(self.device)


@functools.cache
def new_database():
    """Installing the built-in decks is most of a short test, so it is done once and copied."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "hunch.db"
        subprocess.run([HUNCH, "--db", path, "token"], check=True, stdout=subprocess.DEVNULL)
        with closing(sqlite3.connect(path)) as db, db:
            db.execute("DELETE FROM setting")
        return path.read_bytes()


class ProgramTest(unittest.TestCase):
    maxDiff = None
    starts_with_database = True

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.db = self.folder / "hunch.db"
        self.env = {**os.environ, "HUNCH_DB": POSTGRES or str(self.db), "TERM": "xterm"}
        for name in ("NO_COLOR", "LANGUAGE", "LC_ALL", "LC_MESSAGES"):
            self.env.pop(name, None)
        self.env.update(LANG="C.UTF-8", no_proxy="127.0.0.1,localhost")
        if POSTGRES:
            self.addCleanup(psql, POSTGRES, "DROP SCHEMA IF EXISTS hunch CASCADE")
        elif self.starts_with_database:
            self.db.write_bytes(new_database())

    def sql(self, statement):
        """Runs it behind Hunch's back, and gives the rows as texts."""
        if POSTGRES:
            return psql(POSTGRES, statement)
        with closing(sqlite3.connect(self.db, timeout=PATIENCE)) as db, db:
            return [tuple(map(str, row)) for row in db.execute(statement)]

    def write(self, name, contents):
        path = self.folder / name
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return path

    def hunch(self, *arguments, stdin="", status=0, program=HUNCH, **options):
        done = subprocess.run(
            [program, *map(str, arguments)], capture_output=True, env=self.env, cwd=self.folder,
            input=stdin if isinstance(stdin, bytes) else stdin.encode(), timeout=PATIENCE,
            **options,
        )
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def spawn(self, *arguments, within=(), **options):
        pipe = subprocess.PIPE
        process = subprocess.Popen(
            [*within, HUNCH, *map(str, arguments)], env=self.env, cwd=self.folder, stdin=pipe,
            stdout=pipe, stderr=pipe, encoding="utf-8", **options,
        )
        self.addCleanup(self.finish, process)
        return process

    def finish(self, process):
        if process.returncode is None:
            complaint = process.communicate(timeout=PATIENCE)[1]
            self.assertEqual(process.returncode, 0, complaint)

    def lines(self, *arguments, **options):
        return Lines(self.spawn(*arguments, "--json", **options))

    def screen(self, *arguments):
        screen = Screen([HUNCH, *arguments], self.env, self.folder)
        self.addCleanup(screen.close)
        return screen

    def import_deck(self, name="pets", table=PETS):
        self.hunch("deck", "import", self.write(f"{name}.csv", table))

    def export(self, name="pets"):
        rows = csv.DictReader(io.StringIO(self.hunch("deck", "export", name).stdout))
        return {row.pop("name"): row for row in rows}

    def live_export(self, name):
        """The JSON export, with only the lessons that count."""
        deck = json.loads(self.hunch("deck", "export", name, "--format", "json").stdout)
        return {**deck, "lessons": [each for each in deck["lessons"] if each["status"] == "live"]}

    def lessons(self, name="pets"):
        decks = json.loads(self.hunch("deck", "list", "--json").stdout)["decks"]
        return next(deck["lessons"] for deck in decks if deck["name"] == name)

    def without_privileges(self):
        """Options that make file modes count even when the tests run as root."""
        if os.geteuid() != 0:
            return {}
        program = self.write("hunch", Path(HUNCH).read_bytes())
        program.chmod(0o755)
        self.folder.chmod(0o777)
        return {"user": 65534, "group": 65534, "extra_groups": [], "program": program}
