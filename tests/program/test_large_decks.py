"""What keeps a large deck cheap: the memory budget and the prepared form."""

import random
import re
import sqlite3
from contextlib import closing

from serving import Serving
from support import PATIENCE, only_on_sqlite

# The smallest deck whose prepared form is kept has 200,000 cells.
PREPARED_SIZE = (1000, 200)


def table(things, questions, seed=1):
    chance = random.Random(seed)
    rows = [["name", *(f"Trait {number}?" for number in range(questions))]]
    rows += ([f"item {number}", *chance.choices("ynn", k=questions)] for number in range(things))
    return "\n".join(map(",".join, rows))


def gauge(client, name):
    return int(re.search(rf"^{name} (\d+)$", client.request("GET", "/metrics"), re.M)[1])


class Memory(Serving):
    def test_listing_decks_loads_none(self):
        self.import_deck()
        owner = self.serve()
        loaded, size = gauge(owner, "hunch_decks_loaded"), gauge(owner, "hunch_deck_bytes")
        self.assertIn("pets", [deck["name"] for deck in owner.get("decks")["decks"]])
        self.assertEqual(gauge(owner, "hunch_decks_loaded"), loaded)
        self.assertEqual(gauge(owner, "hunch_deck_bytes"), size)
        owner.create(deck="pets")
        self.assertEqual(gauge(owner, "hunch_decks_loaded"), loaded + 1)
        self.assertGreater(gauge(owner, "hunch_deck_bytes"), size)

    def test_decks_beyond_the_budget_are_unloaded_and_their_games_go_on(self):
        decks = ["first", "second", "third"]
        for seed, name in enumerate(decks):
            self.import_deck(name, table(*PREPARED_SIZE, seed))

        def play_each_in_turn(client):
            views = [client.create(deck=name, learn=False) for name in decks]
            for answer in ("yes", "no"):
                views = [client.move(view, "answer", answer=answer) for view in views]
            return [{**view, "id": None} for view in views]

        roomy, tight = self.serve(), self.serve("--memory", 1)
        self.assertEqual(play_each_in_turn(tight), play_each_in_turn(roomy))
        self.assertGreater(gauge(roomy, "hunch_deck_bytes"), 1 << 20)
        self.assertGreaterEqual(gauge(roomy, "hunch_decks_loaded"), len(decks))
        # The deck in use may stay even if it is over the budget by itself.
        self.eventually(lambda: gauge(tight, "hunch_deck_bytes") <= 1 << 20
                        or gauge(tight, "hunch_decks_loaded") == 1)


def flip_middle_byte(data):
    damaged = bytearray(data)
    if damaged:
        damaged[len(data) // 2] ^= 0x55
    return bytes(damaged)


@only_on_sqlite
class Prepared(Serving):
    def play(self, deck="big"):
        """Every view of a seeded game that teaches nothing."""
        game = self.lines("play", "--deck", deck, "--seed", 1)
        views = [game.view]
        for answer in ("yes", "no", "no", "probably", "no", "yes"):
            views.append(game.send("answer", answer=answer))
        self.assertEqual(game.close(), 0)
        return views

    def rows(self):
        with closing(sqlite3.connect(self.db, timeout=PATIENCE)) as db:
            return db.execute("SELECT deck, part, stamp, bytes FROM prepared"
                              " ORDER BY deck, part").fetchall()

    def put_rows(self, rows):
        with closing(sqlite3.connect(self.db, timeout=PATIENCE)) as db, db:
            db.execute("DELETE FROM prepared")
            db.executemany("INSERT INTO prepared (deck, part, stamp, bytes) VALUES (?, ?, ?, ?)",
                           rows)

    def test_it_is_kept_only_for_large_imported_decks_from_their_first_play(self):
        things, questions = PREPARED_SIZE
        self.import_deck("big", table(things, questions))
        self.import_deck("smaller", table(things - 1, questions))
        self.play("smaller")
        self.play("things")
        self.assertEqual(len(self.rows()), 0)
        self.play()
        self.assertGreater(len(self.rows()), 0)

    def test_losing_or_damaging_it_changes_no_game(self):
        self.import_deck("big", table(*PREPARED_SIZE))
        expected = self.play()
        sound = self.rows()

        def damaged(change):
            return [(*row, change(data)) for *row, data in sound]

        for name, rows in {"sound": sound,
                           "deleted": [],
                           "without its last part": sound[:-1],
                           "emptied": damaged(lambda data: b""),
                           "cut short": damaged(lambda data: data[:len(data) // 2]),
                           "overwritten": damaged(lambda data: b"\xff" * len(data)),
                           "with a wrong byte": damaged(flip_middle_byte)}.items():
            with self.subTest(name):
                self.put_rows(rows)
                self.assertEqual(self.play(), expected)

    def test_one_from_before_an_edit_is_not_used(self):
        self.import_deck("big", table(*PREPARED_SIZE))
        before = self.play()
        stale = self.rows()
        owner = self.serve()
        page = owner.get("decks/big?things=0")
        asked = owner.get("decks/big")["questions"]
        question = next(each for each in asked if each["text"] == before[0]["question"]["text"])
        owner.post("decks/big/edits?things=0", edits=[
            {"edit": "set_cell", "thing": thing["key"], "question": question["key"], "cell": "yes"}
            for thing in page["things"]])
        self.put_rows([])
        expected = self.play()
        self.assertNotEqual(expected, before)
        self.put_rows(stale)
        self.assertEqual(self.play(), expected)
