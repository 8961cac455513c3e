"""Neither another process nor another client keeps the server from everyone else."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

from load import Load
from serving import API, GAMES, Client, Serving
from support import PATIENCE, PETS, only_on_sqlite


@only_on_sqlite
class ForeignWriteLock(Serving):
    def setUp(self):
        super().setUp()
        self.import_deck()

    @contextmanager
    def write_lock(self):
        with closing(sqlite3.connect(self.db, timeout=PATIENCE, isolation_level=None)) as db:
            db.execute("BEGIN IMMEDIATE")
            yield

    def begin_move(self, pool, player, view, key):
        """Gives the future of an answer, once the server has it in hand."""
        moved = pool.submit(player.request, "POST", f"{GAMES}/{view['id']}/moves",
                            {"move": "answer", "answer": "no"}, **{"Idempotency-Key": key})
        self.eventually(lambda: moved.done() or player.get(f"progress/{key}", None) == 200)
        return moved

    def test_reads_are_answered_while_moves_wait(self):
        owner = self.serve()
        views = [owner.create(deck="pets") for _ in range(3)]
        with ThreadPoolExecutor(len(views)) as pool, self.write_lock():
            moves = [self.begin_move(pool, owner, view, view["id"]) for view in views]
            for path in ("/healthz", "/metrics", f"{API}/decks", f"{API}/trees"):
                owner.request("GET", path)
            shown = owner.get("decks/pets?things=0")
            self.assertEqual(shown["page"]["things"]["total"], 6)
            self.assertEqual([move.done() for move in moves], [False] * len(moves))
        for view, move in zip(views, moves):
            self.assertEqual(move.result()["revision"], view["revision"] + 1)
            self.assertEqual(owner.reload(view)["answers"], move.result()["answers"])

    def test_a_game_is_shown_while_another_waits_to_move(self):
        player = self.serve()
        moving, watched = player.create(deck="pets"), player.create(deck="pets")
        with ThreadPoolExecutor(1) as pool, self.write_lock():
            move = self.begin_move(pool, player, moving, "first")
            self.assertEqual(player.reload(watched), watched)
            self.assertIn("known", player.get(f"games/{watched['id']}/names?typed=owl"))
            self.assertFalse(move.done())
        move.result()

    def test_only_its_sender_sees_the_progress_of_a_request(self):
        player = self.serve("--public")
        other = Client(self, player.port)
        for browser in (player, other):
            browser.get("session")
        view = player.create(deck="pets")
        player.get("progress/mine", 404)
        with ThreadPoolExecutor(1) as pool, self.write_lock():
            move = self.begin_move(pool, player, view, "mine")
            self.assertEqual(player.get("progress/mine"), {"task": "", "done": 0, "total": 0})
            player.get("progress/another", 404)
            other.get("progress/mine", 404)
        move.result()
        self.eventually(lambda: player.get("progress/mine", None) == 404)


class PutOff(Serving):
    """A request that is put off runs more than once, and must count and take effect once."""

    def test_a_cold_deck_and_a_deal_each_cost_one_new_game(self):
        self.import_deck()
        player = self.serve("--public", "--player-limits", "0,2,0")
        player.get("session")
        player.create(deck="pets")
        player.create("who")
        player.create(deck="pets", status=429)

    def test_an_undo_that_reloads_the_deck_takes_back_one_move(self):
        self.import_deck()
        owner = self.serve()
        answered = owner.move(owner.create(deck="pets"), "answer", answer="no")
        taught = owner.move(answered, "reveal", name="yak")
        undone = owner.move(taught, "undo")
        self.assertEqual(undone["revision"], taught["revision"] + 1)
        self.assertEqual(undone["answers"], answered["answers"])
        self.assertFalse(owner.knows("yak"))

    def test_a_large_tree_costs_one_game_and_one_lesson_and_undo_takes_that_back(self):
        def subtree(name, depth):
            if depth == 0:
                return f"A:\n{name}\n"
            branches = "".join(subtree(name + reply, depth - 1) for reply in "yn")
            return f"Q:\nIs it {name}?\n{branches}"

        planted = subtree("x", 13)
        player = self.serve("--public", "--player-limits", "0,1,1")
        owner = self.holder(player)
        owner.request("PUT", f"{API}/trees/large/file", planted)
        player.get("session")
        view = player.create("tree", tree="large")
        while view["state"] != "stumped":
            view = player.move(view, "answer", answer="no")
        self.assertEqual((view["revision"], view["guess"]["answer"]), (15, "x" + "n" * 13))
        taught = player.move(view, "teach", name="x" + "y" * 13, question="Is it odd?",
                             answer="yes")
        self.assertEqual(taught["known_elsewhere"]["question"], "Is it x?")
        self.assertEqual(player.reload(view), taught)
        self.hunch("lesson", "approve", "--status", "pending")
        self.assertEqual(owner.get("trees/large/file").count("Is it odd?"), 1)
        self.assertEqual(player.move(taught, "undo")["revision"], taught["revision"] + 1)
        self.assertEqual(owner.get("trees/large/file"), planted)
        player.create("tree", tree="large", status=429)

    def test_a_deal_that_is_asked_for_twice_at_once_starts_one_game(self):
        port = self.serve().port

        def deal(key):
            return Client(self, port).request("POST", GAMES, {"game": "friends"}, status=201,
                                              **{"Idempotency-Key": key})["id"]

        with ThreadPoolExecutor(4) as pool:
            for key in ("first", "second", "third"):
                self.assertEqual(len(set(pool.map(deal, [key] * 4))), 1)


class Crowd(Serving):
    ROUNDS = 5

    def test_teaching_viewing_editing_and_importing_at_once_lose_nothing(self):
        self.import_deck()
        owner, load = self.serve(), Load()
        watched = owner.create(deck="pets")

        def teach(client, _):
            load.play_once(client)

        def view(client, _):
            self.assertEqual(client.reload(watched)["revision"], watched["revision"])
            client.get(f"games/{watched['id']}/candidates")
            for path in ("decks", "decks/pets?things=0", "decks/pets/findings", "lessons"):
                client.get(path)

        def add_thing(client, number):
            client.post("decks/pets/edits?things=0",
                        edits=[{"edit": "add_thing", "name": f"toy {number}"}])

        def add_question(client, number):
            client.post("decks/pets/edits",
                        edits=[{"edit": "add_question", "text": f"Is it in box {number}?"}])

        def replace(client, number):
            client.post("decks", 201, name="spare", replace=True,
                        text=f"{PETS}kite {number},yes,no,no,no,no,no\n")
            self.assertTrue(client.knows(f"kite%20{number}", "spare"))

        def repeat(job):
            client = Client(self, owner.port)
            for number in range(self.ROUNDS):
                job(client, number)

        jobs = [teach, teach, teach, view, view, add_thing, add_question, replace]
        with ThreadPoolExecutor(len(jobs)) as pool:
            list(pool.map(repeat, jobs))

        table = self.export()
        for number in range(self.ROUNDS):
            self.assertIn(f"Is it in box {number}?", table[f"toy {number}"])
        self.assertIn(f"kite {self.ROUNDS - 1}", self.export("spare"))
        self.assertEqual(self.lessons(), 3 * self.ROUNDS)
        load.verify_games(self, owner)
        load.verify_the_rest(self, owner)  # It ends with `db check`.
